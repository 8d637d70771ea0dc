#!/bin/sh
# Installs what slim.sh made, or removes it. Writes nothing in the source tree.
#
#   PREFIX=... LIBDIR=... DESTDIR=... install.sh install|uninstall FOLDER VERSION
set -eu
umask 022
action=$1 from=$2 version=$3
major=${version%%.*}

# A path made absolute from a base. Not every shell expands the ~ in PREFIX=~/.local.
absolute() {
    case $1 in
    \~ | \~/*) realpath -ms "$HOME${1#\~}" ;;
    /* | '') realpath -ms "/$1" ;;
    *) realpath -ms "$2/$1" ;;
    esac
}
prefix=$(absolute "${PREFIX?}" .)
libdir=$(absolute "${LIBDIR?}" "$prefix")
stage=${DESTDIR:+$(absolute "$DESTDIR" .)}
lib=$stage$libdir
include=$stage${prefix%/}/include

# pkg-config splits its flags as a shell does.
escaped() { printf '%s\n' "$1" | sed 's/[ "#'\''\\]/\\&/g'; }

filled() { sed "s/@VERSION@/$version/; s/@MAJOR@/$major/" "packaging/$1.in"; }

# Writes standard input to a file, in place of whatever was there.
put() {
    mkdir -p "${1%/*}"
    rm -f "$1"
    cat >"$1"
}

put_files() {
    put "$include/nim.h" <include/nim.h
    put "$lib/libnim.a" <"$from/libnim.a"
    install -m 755 "$from/libnim.so.$version" "$lib"
    ln -sf "libnim.so.$version" "$lib/libnim.so.$major"
    ln -sf "libnim.so.$major" "$lib/libnim.so"

    case $libdir in
    "$prefix"/*) pc_libdir="\${prefix}$(escaped "${libdir#"$prefix"}")" ;;
    *) pc_libdir=$(escaped "$libdir") ;;
    esac
    {
        printf 'prefix=%s\nlibdir=%s\n' "$(escaped "${prefix%/}")" "$pc_libdir"
        filled nim.pc
    } | put "$lib/pkgconfig/nim.pc"

    # The CMake package finds the files from where it stands, so the prefix may move.
    mkdir -p "$lib/cmake/nim"
    {
        printf 'set(_nim_lib "%s")\n' "$(realpath --relative-to="$lib/cmake/nim" "$lib")"
        printf 'set(_nim_include "%s")\n' "$(realpath --relative-to="$lib/cmake/nim" "$include")"
        filled nim-config.cmake
    } | put "$lib/cmake/nim/nim-config.cmake"
    filled nim-config-version.cmake | put "$lib/cmake/nim/nim-config-version.cmake"
}

remove_files() {
    rm -f "$include/nim.h" "$lib/libnim.a" "$lib/libnim.so" "$lib/libnim.so.$major" "$lib/libnim.so.$version" \
        "$lib/pkgconfig/nim.pc" "$lib/cmake/nim/nim-config.cmake" "$lib/cmake/nim/nim-config-version.cmake"
    # The other folders may be older than the install, and are shared with other libraries.
    if [ -d "$lib/cmake/nim" ]; then rmdir --ignore-fail-on-non-empty "$lib/cmake/nim"; fi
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
