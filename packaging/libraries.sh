#!/bin/sh
# Makes the two libraries that `make install` installs, from cargo's archive.
#
#   libraries.sh ARCHIVE EXPORTS FOLDER VERSION
#
# The shared one is not cargo's. A SONAME given through cargo would leak into the libraries of
# dependent crates, and programs linked against target/release would not start.
# shellcheck disable=SC2086 # Tools and flags are lists of words.
set -eu
archive=$1 exports=$2 to=$3 version=$4
. packaging/link.conf
export CC="${CC:-cc}"
export AR="${AR:-$($CC -print-prog-name=ar)}"

mkdir -p "$to"
rm -f "$to/libnim.a" "$to/libnim.so.$version"
sh packaging/slim.sh "$archive" "$exports" "$to/nim.o"
$AR rcs "$to/libnim.a" "$to/nim.o"
libraries=$(printf ' -l%s' $elf_libraries)
# Flags that make a parent's programs static cannot apply to a shared library.
flags=$(printf '%s\n' ${CFLAGS:-} ${LDFLAGS:-} | grep -vxE -e '--?static(-pie)?' || true)
$CC -shared -Wl,-soname,"libnim.so.${version%%.*}",--version-script=packaging/exports.map $elf_shared_flags \
    $flags "$to/nim.o" -o "$to/libnim.so.$version" $libraries
