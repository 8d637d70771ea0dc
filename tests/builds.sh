#!/bin/sh
# Builds and installs a copy of the source as packagers and parent projects do. `make test-builds` runs this.
set -eu
. tests/helpers.sh
need cmake cmake --version
need ninja-build ninja --version
need pkg-config pkg-config --version
need busybox busybox true
need binutils ld.gold --version
need lld ld.lld --version
need ccache ccache --version
need git git --version
begin "$@"
unset CARGO_TARGET_DIR CARGO_BUILD_TARGET
# It compiles the library many times, and none of them for speed.
export CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_BUILD_OVERRIDE_DEBUG=false
host=$(cargo -vV | sed -n 's/^host: //p')

# Shells, globs and -Wl each read something into this name.
source="$work/the source[1],2"
snapshot "$work/origin"
git clone --quiet --config core.autocrlf=true "$work/origin" "$source"
# An earlier build saves compiling cbindgen again. The library itself is always built anew.
mkdir "$source/target"
[ ! -d target/release ] || cp -a target/release "$source/target"
cd "$source"
quietly cargo clean --release --package nim-game

is_clean() { ! git status --porcelain --ignored | grep -v '^!! target/$' || fail "$1 dirtied the tree"; }
compiled() { grep -q 'Compiling nim-game' "$work/log"; }
has_debug_info() { readelf --debug-dump=decodedline "$1" 2>/dev/null | grep -q classic.rs; }

# Changes a message of the library to one that it never had.
edits=0
edit() {
    edits=$((edits + 1))
    sed -i "s/\"bad takes[0-9]*:/\"bad takes$edits:/" src/error.rs
}
shows_the_edit() { "$@" | grep -q "bad takes$edits:" || fail "$* runs an old library"; }

# works PREFIX [SOURCE]: checks an install, through pkg-config and through CMake.
works() {
    for library in "$1/lib/libnim.a --extern-only" "$1/lib/libnim.so --dynamic"; do
        nm --defined-only --format=just-symbols "${library##* }" "${library% *}" | grep . | grep -v ':$' |
            LC_ALL=C sort | diff - packaging/exports.txt
    done
    flags=$(PKG_CONFIG_PATH="$1/lib/pkgconfig" pkg-config --static --cflags --libs nim)
    eval "quietly cc -static ${2:-examples/c/game.c} $flags -o '$work/game'"
    quietly "$work/game"
    found "$1"
}
found() {
    rm -rf "$work/consumer"
    quietly cmake -S tests/cmake -B "$work/consumer" -DCMAKE_PREFIX_PATH="$1"
    quietly cmake --build "$work/consumer"
    shows_the_edit "$work/consumer/with_nim"
    shows_the_edit "$work/consumer/with_nim_static"
}

rm include/nim.h
quietly cargo build --release
quietly cargo build --release
! compiled || fail "a missing header made cargo build twice"
quietly make
is_clean "make, with core.autocrlf"
echo "ok: a missing header, and a clone with core.autocrlf"

edit
CARGO_BUILD_TARGET=$host quietly make install prefix="$work/named"
works "$work/named"
edit
mkdir .cargo
printf '[build]\ntarget = "%s"\n' "$host" >.cargo/config.toml
quietly make install examples prefix="$work/named"
works "$work/named"
shows_the_edit target/make/game
rm -r .cargo
echo "ok: a target named in the environment or in cargo's config"

for linker in gold lld; do
    quietly make install LD=ld.$linker LDFLAGS=-fuse-ld=$linker prefix="$work/$linker"
    works "$work/$linker" tests/c/game.c
    rustc -O --edition 2024 --crate-type staticlib --crate-name nim tests/fixtures/panics.rs --out-dir "$work"
    echo nim_panic >"$work/exports"
    LD=ld.$linker packaging/slim.sh "$work/libnim.a" "$work/exports" "$work/panics.o"
    cc -Iinclude tests/c/panics.c "$work/panics.o" -pthread -ldl -o "$work/panics"
    quietly "$work/panics"
    echo "ok: $linker"
done

! has_debug_info "$work/lld/lib/libnim.so" || fail "debug info that nobody asked for"
CARGO_PROFILE_RELEASE_DEBUG=true quietly make install prefix="$work/debug"
quietly make install CARGO=false prefix="$work/debug"
for library in libnim.so libnim.a; do has_debug_info "$work/debug/lib/$library" || fail "no debug info in $library"; done
works "$work/debug"
echo "ok: debug info"

mkdir "$work/busybox"
for tool in $(busybox --list); do
    # Its ar cannot write an archive, so BusyBox systems have binutils'.
    [ "$tool" = ar ] || ln -s "$(command -v busybox)" "$work/busybox/$tool"
done
PATH=$work/busybox:$PATH quietly make all install prefix="$work/R&D's games"
works "$work/R&D's games"
PATH=$work/busybox:$PATH quietly make uninstall prefix="$work/R&D's games"
[ -z "$(find "$work/R&D's games" ! -type d)" ] || fail "uninstall left files"
echo "ok: BusyBox"

# /lib is a link on the system that runs the library, but not in the stage that it was installed to.
for lib in lib usr/lib; do
    rm -rf "$work/stage" "$work/root"
    quietly make install DESTDIR="$work/stage" PREFIX="$work/root/usr" LIBDIR="$work/root/$lib"
    mkdir -p "$work/root/usr/lib"
    ln -s usr/lib "$work/root/lib"
    tar -c -C "$work/stage$work/root" . | tar -x --keep-directory-symlink -C "$work/root"
    found "$work/root"
    rm -rf "$work/sysroot"
    mv "$work/root" "$work/sysroot"
    found "$work/sysroot/usr"
done
echo "ok: /lib as a link to /usr/lib"

# Only the real cargo has no rustc to fall back on: rustup's finds its own.
toolchain=$(rustc --print sysroot)/bin
no_rust=$(echo "$PATH" | tr : '\n' | while read -r folder; do [ -e "$folder/rustc" ] || echo "$folder"; done | paste -sd :)
edit
PATH=$no_rust quietly cmake -B "$work/elsewhere" -DNIM_CARGO="$toolchain/cargo" -DNIM_TARGET_DIR="$PWD/target"
PATH=$no_rust quietly cmake --build "$work/elsewhere"
PATH=$no_rust quietly make examples CARGO="$toolchain/cargo"
shows_the_edit target/make/game
echo "ok: a cargo that is not on PATH"

for goal in all install test; do refused "cmake -B build" make $goal CARGO_BUILD_TARGET=aarch64-apple-darwin; done
refused "cmake -B build" make example OS=Windows_NT
refused "Install Rust" env HOME=/nowhere CARGO_HOME= cmake -B "$work/no-cargo" -DCMAKE_IGNORE_PATH="$(
    which -a cargo | sed 's|/cargo$||' | paste -sd ';')"
echo "ok: what cannot work says what to do"

cargo_folder=-DNIM_TARGET_DIR=$PWD/target
quietly cmake -B "$work/top" -G Ninja "$cargo_folder" -DCMAKE_INSTALL_LIBDIR=lib
quietly cmake --build "$work/top"
edit
quietly cmake --build "$work/top"
quietly cmake --install "$work/top" --prefix "$work/by cmake"
works "$work/by cmake"
quietly make install prefix="$work/by make"
for file in $(cd "$work/by make" && find . ! -type d); do [ -e "$work/by cmake/$file" ] || fail "CMake left out $file"; done
sed 's/by\\ cmake/by\\ make/' "$work/by cmake/lib/pkgconfig/nim.pc" | diff - "$work/by make/lib/pkgconfig/nim.pc"
mv "$work/by cmake" "$work/moved"
found "$work/moved"
echo "ok: cmake --install"

# FetchContent itself reads brackets as a pattern, so it gets another name for the folder.
ln -s "$PWD" "$work/fetched"
for fetch in ON OFF; do
    if [ $fetch = ON ]; then from=$work/fetched; else from=$PWD; fi
    quietly cmake -S tests/cmake/parent -B "$work/parent" -DNIM_SOURCE="$from" -DFETCH=$fetch "$cargo_folder"
    quietly cmake --build "$work/parent" --parallel
    [ $fetch = ON ] || { edit && quietly cmake --build "$work/parent" --parallel; }
    shows_the_edit "$work/parent/nim"
    shows_the_edit "$work/parent/with_nim_static"
    quietly cmake --install "$work/parent" --prefix "$work/parents"
    [ "$(find "$work/parents" ! -type d | wc -l)" = 1 ] || fail "nim installed itself into its parent"
done
quietly cmake "$work/parent" -DNIM_INSTALL=ON -DCMAKE_INSTALL_LIBDIR=lib
quietly cmake --build "$work/parent"
quietly cmake --install "$work/parent" --prefix "$work/parents"
works "$work/parents"
(cd "$work/parent" && quietly cpack -G TGZ)
mkdir "$work/unpacked"
tar -x -f "$work"/parent/*.tar.gz --strip-components=1 -C "$work/unpacked"
rm -r "$work/parent/_CPack_Packages"
! grep -r _CPack_ "$work/unpacked/lib" || fail "CPack's package names its staging folder"
works "$work/unpacked"
git checkout --quiet src include
quietly cmake --build "$work/parent"
is_clean CMake
echo "ok: FetchContent, add_subdirectory, a parent's exports, and CPack"

# The source lies below a workspace that it is no member of, in a parent with a compiler and flags of its own.
mkdir -p "$work/workspace/app/src" "$work/bin"
printf '[workspace]\nresolver = "2"\n' >"$work/workspace/Cargo.toml"
git clone --quiet "$work/origin" "$work/workspace/nim"
ln -s "$(command -v cargo)" "$work/bin/cargo"
export CCACHE_DIR="$work/ccache"
CC="ccache cc" CFLAGS="-O1 -static" LDFLAGS=-static quietly cmake -S tests/cmake/parent -B "$work/guest" \
    -DNIM_SOURCE="$work/workspace/nim" -DONLY_STATIC=ON -DNIM_CARGO="$work/bin/cargo" -DCMAKE_INSTALL_PREFIX="$work/guests"
quietly cmake --build "$work/guest"
! grep 'Compiling cbindgen' "$work/log" || fail "CMake waits for cbindgen"
[ -z "$(find "$work/guest/library" -maxdepth 1 -name 'libnim.so*')" ] || fail "a shared library that nobody links"
quietly cmake "$work/guest" -DNIM_INSTALL=ON
quietly cmake --build "$work/guest"
rm "$work/bin/cargo"
quietly make -C "$work/guest" install
quietly "$work/guests/bin/with_nim_static"
quietly make -C "$work/workspace/nim" all example CARGO_TARGET_DIR="$PWD/target"
# A Rust project that depends on it there makes it a member, which must still work.
echo 'members = ["app"]' >>"$work/workspace/Cargo.toml"
printf '[package]\nname = "app"\nedition = "2024"\n[dependencies]\nnim-game = { path = "../nim", default-features = false }\n' \
    >"$work/workspace/app/Cargo.toml"
touch "$work/workspace/app/src/lib.rs"
quietly cargo check --manifest-path "$work/workspace/app/Cargo.toml"
echo "ok: below a Cargo workspace, with ccache and -static, and an install with no cargo"

quietly cargo new --lib --vcs none "$work/dependent"
printf 'nim-game = { path = "%s", default-features = false }\n[lib]\ncrate-type = ["cdylib"]\n' "$PWD" \
    >>"$work/dependent/Cargo.toml"
echo '#[unsafe(no_mangle)] extern "C" fn theirs() -> bool { nim::Game::grundy().is_ok() }' >"$work/dependent/src/lib.rs"
RUSTFLAGS=-Dwarnings quietly cargo build --manifest-path "$work/dependent/Cargo.toml"
! grep -E 'Compiling (libc|cbindgen)' "$work/log" || fail "a Rust user waits for the C interface"
[ "$(nm -D --defined-only --format=just-symbols "$work/dependent/target/debug/libdependent.so")" = theirs ] ||
    fail "a dependent crate exports the C interface"
echo "ok: a dependent crate without the C interface"

for role in packaged dependency; do
    echo stale >include/nim.h
    if [ $role = packaged ]; then
        touch Cargo.toml.orig src/ffi/mod.rs
        quietly cargo build --release
        rm Cargo.toml.orig
    else
        sed -i 's/, default-features = false//' "$work/dependent/Cargo.toml"
        # With the same versions and folder, cbindgen is built already.
        cp Cargo.lock "$work/dependent"
        quietly cargo build --release --manifest-path "$work/dependent/Cargo.toml" --target-dir target
    fi
    compiled || fail "a $role crate was not built"
    [ "$(cat include/nim.h)" = stale ] || fail "the build wrote to the source of a $role crate"
done
echo "ok: the source of a packaged crate or a dependency is not written"

mv target "$work/shared"
touch "$work/shared/release/theirs" "$work/shared/make/theirs"
CARGO_BUILD_TARGET_DIR=$work/shared quietly make clean
[ -e "$work/shared/release/libnim.a" ] || fail "make clean deleted what it did not build"
CARGO_TARGET_DIR=$work/shared quietly make clean BUILD="$work/shared/make"
[ ! -e "$work/shared/release/libnim.a" ] || fail "make clean left the library"
[ "$(ls "$work/shared/make")" = theirs ] || fail "make clean did not delete exactly its own files"
[ -e "$work/shared/release/theirs" ] || fail "make clean deleted another project's build"
echo "ok: make clean in a shared folder"
