#!/bin/sh
# Turns cargo's archive into one ELF object in which only the listed exports are global.
#
#   slim.sh ARCHIVE EXPORTS OBJECT
#
# Cargo's archive holds all of Rust's runtime as global symbols. They collide with other Rust
# libraries and shadow libm, so that a caller's sqrt stops setting errno.
#
# LD, OBJCOPY and AR default to those of CC, so that naming a cross-compiler is enough. CFLAGS
# may choose among that compiler's targets, as -m32 does.
# shellcheck disable=SC2086 # Tools and flags are lists of words.
set -eu
archive=$1 exports=$2 object=$3
: "${CC:=cc}"
: "${LD:=$($CC -print-prog-name=ld)}" "${OBJCOPY:=$($CC -print-prog-name=objcopy)}" "${AR:=$($CC -print-prog-name=ar)}"
trap 'rm -f "$object.first"' EXIT

# lld learns the target from an object, never from an archive. The library's own is the first member.
$AR p "$archive" "$($AR t "$archive" | sed -n 1p)" >"$object.first"

# With -r, gold cannot drop unused code, and lld drops what a panic needs to unwind.
case $($LD --version) in
"GNU ld"*) drop_unused=--gc-sections ;;
*) drop_unused= ;;
esac
roots=$(sed 's/^/-u /' "$exports")
# The compiler knows what its linker calls the target.
emulation=$($CC ${CFLAGS:-} -### -r -nostdlib "$object.first" 2>&1 | tr -d '"' | sed -n 's/.* -m \([^ ]*\).*/-m \1/p' | tail -n 1)
$LD -r $emulation $drop_unused $roots "$object.first" "$archive" -o "$object" || {
    echo "nim: $LD cannot link cargo's output. To cross-compile, set CC to the target's C compiler." >&2
    exit 1
}
$OBJCOPY --keep-global-symbols="$exports" -R .group -R .llvmbc -R .llvmcmd -R .llvm_addrsig "$object"

# The runtime always comes with debug info, so the library's own code tells whether any was asked for.
# Dropped code leaves its imports behind, and with -static the linker warns of some.
if tr '\0' '\n' <"$object.first" | grep -q '\.debug_info$'; then
    $OBJCOPY -w --strip-unneeded --keep-section='.debug*' --keep-section='.rel*.debug*' -K '_ZN*' -K '_R*' "$object"
else
    $OBJCOPY --strip-debug "$object"
    $OBJCOPY --strip-unneeded "$object"
fi
