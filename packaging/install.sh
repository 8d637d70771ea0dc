#!/bin/sh
# Installs what libraries.sh made, or removes it. Writes nothing in the source tree.
#
#   prefix=... libdir=... includedir=... DESTDIR=... install.sh install|uninstall FOLDER VERSION
set -eu
umask 022
action=$1 from=$2 version=$3
major=${version%%.*}
. packaging/link.conf

# A path made absolute and tidy, with its links left alone; the root is empty. Not every shell
# expands the ~ in PREFIX=~/.local.
absolute() (
    case $1 in
    \~ | \~/*) path=$HOME${1#\~} ;;
    /* | '') path=$1 ;;
    *) path=$PWD/$1 ;;
    esac
    set -f
    IFS=/ tidy=
    for name in $path; do
        case $name in
        '' | .) ;;
        ..) tidy=${tidy%/*} ;;
        *) tidy=$tidy/$name ;;
        esac
    done
    printf '%s\n' "$tidy"
)
prefix=$(absolute "${prefix?}")
libdir=$(absolute "${libdir?}")
includedir=$(absolute "${includedir?}")
stage=${DESTDIR:+$(absolute "$DESTDIR")}
lib=$stage$libdir
include=$stage$includedir

# A folder as nim.pc names it. pkg-config splits its flags as a shell does.
for_pc() {
    case $1 in
    "$prefix"/*) set -- "\${prefix}${1#"$prefix"}" ;;
    esac
    printf '%s\n' "$1" | sed 's/[ "#'\''\\]/\\&/g'
}

# The sed commands that fill the templates. install.cmake fills the same names.
values() {
    # The fifth byte of an ELF file is 1 for 32 bits and 2 for 64.
    class=$(od -An -j4 -N1 -tu1 "$from/libnim.so.$version")
    # shellcheck disable=SC2086 # A list of words.
    sed 's/[\\&|]/\\&/g; s/^\([A-Z_]*\)=\(.*\)/s|@\1@|\2|g/' <<END
VERSION=$version
MAJOR=$major
POINTER_SIZE=$((4 * class))
INCLUDEDIR=${includedir:-/}
LIBDIR=${libdir:-/}
SHARED_DIR=${libdir:-/}
SHARED=libnim.so.$version
SONAME=libnim.so.$major
IMPLIB=
LINK_NAME=nim
PC_RPATH=
STATIC=libnim.a
LIBRARIES=$(echo "$elf_libraries" | tr ' ' ';')
PC_PREFIX=$(for_pc "$prefix")
PC_LIBDIR=$(for_pc "$libdir")
PC_INCLUDEDIR=$(for_pc "$includedir")
PC_LIBRARIES=$(printf ' -l%s' $elf_libraries)
END
}

# Writes standard input to a file, in place of whatever was there.
put() {
    mkdir -p "${1%/*}"
    rm -f "$1"
    cat >"$1"
}

headers="nim.h nim.hpp"
filled="pkgconfig/nim.pc cmake/nim/nim-config.cmake cmake/nim/nim-config-version.cmake"

put_files() {
    for file in $headers; do put "$include/$file" <"include/$file"; done
    put "$lib/libnim.a" <"$from/libnim.a"
    install -m 755 "$from/libnim.so.$version" "$lib"
    ln -sf "libnim.so.$version" "$lib/libnim.so.$major"
    ln -sf "libnim.so.$major" "$lib/libnim.so"
    script=$(values)
    for file in $filled; do sed "$script" "packaging/${file##*/}.in" | put "$lib/$file"; done
}

remove_files() {
    for file in $headers; do rm -f "$include/$file"; done
    for file in libnim.a libnim.so "libnim.so.$major" "libnim.so.$version" $filled; do rm -f "$lib/$file"; done
    # The other folders may be older than the install, and are shared with other libraries.
    rmdir "$lib/cmake/nim" 2>/dev/null || true
}

case $action in
install) put_files ;;
uninstall) remove_files ;;
esac
echo "nim $version: ${action}ed in $lib and $include"

# The loader finds /usr/local/lib only through its cache. A stale cache does not undo the work.
if [ -z "$stage" ] && [ "$(id -u)" = 0 ]; then
    PATH=$PATH:/sbin:/usr/sbin ${LDCONFIG:-ldconfig} || echo "nim: the loader's cache is not refreshed" >&2
fi
