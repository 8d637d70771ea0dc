#!/bin/sh
# Makes the libraries to install from those that cargo built.
#
#   slim.sh CARGO_OUTPUT FOLDER VERSION
#
# Cargo's archive holds all of Rust's runtime as global symbols. They collide with other Rust
# libraries and shadow libm, so that a caller's sqrt stops setting errno. This keeps the code that
# the exports reach, in one object where nothing else is global.
#
# The shared library is linked from that object. A SONAME given through cargo would leak into the
# libraries of dependent crates, and programs linked against target/release would not start.
set -eu
from=$1 to=$2 version=$3
mkdir -p "$to"

exports=$(${NM:-nm} -D --defined-only "$from/libnim.so" | awk '$3 ~ /^nim_/ { print "-u", $3 }')
# shellcheck disable=SC2086 # Lists of words.
{
    ${LD:-ld} -r --gc-sections $exports "$from/libnim.a" -o "$to/nim.o"
    ${OBJCOPY:-objcopy} -w --keep-global-symbol='nim_*' -R .group -R .llvmbc -R .llvmcmd --strip-debug "$to/nim.o"
    # Dropped code leaves its imports behind, and with -static the linker warns of some.
    ${OBJCOPY:-objcopy} --strip-unneeded "$to/nim.o"
    rm -f "$to/libnim.a"
    ${AR:-ar} rcs "$to/libnim.a" "$to/nim.o"
    ${CC:-cc} -shared -Wl,-soname,"libnim.so.${version%%.*}",--gc-sections,--as-needed,-z,defs,-z,relro,-z,now \
        ${LDFLAGS:-} "$to/nim.o" -o "$to/libnim.so.$version" -lpthread -ldl -lm
}
