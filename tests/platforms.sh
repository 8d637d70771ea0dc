#!/bin/sh
# Runs the library on other processors and systems, under emulators. `make test-platforms` runs this,
# with the arguments that select the quick Rust tests.
#
# TARGETS picks some of the triples. OLDEST_RUST is the bin folder of the declared oldest Rust, if
# rustup does not have it.
# shellcheck disable=SC2086 # Flags are lists of words.
set -eu
. tests/helpers.sh
need cmake cmake --version
need nodejs node --version
need qemu-user qemu-s390x --version
need wine wine --version
need wine64 sh -c 'command -v wine64 || test -x /usr/lib/wine/wine64'
need gcc-mingw-w64-x86-64-win32 x86_64-w64-mingw32-gcc --version
for names in aarch64:arm64 i686:i386 s390x:s390x; do
    need "gcc-${names%:*}-linux-gnu" "${names%:*}-linux-gnu-gcc" --version
    need "libc6-dev-${names#*:}-cross" test -f "/usr/${names%:*}-linux-gnu/include/stdio.h"
done
need "gcc-$(gcc -dumpversion)-multilib" test -f "$(gcc -print-file-name=32)/libgcc.a"
begin "$@"
quick_tests=$*
out=$PWD/target/platforms
export CARGO_TARGET_DIR="$out/cargo"

# These take seconds even with no emulator.
slow_tests=all_576_short_codes
slow_when_emulated='larger_positions the_last_reach a_refusal_keeps dawsons_kayles_to_100 played_from_94 positions_past_the_quotient'
slow_when_emulated="$slow_when_emulated two_searches spoil_a_hunt built_in_games_agree one_state_of_a_million cram_with the_limits_stop may_take_turns starts_anywhere"
# These solve one game again for each allocation that can fail, which is the same on every processor.
slow_when_emulated="$slow_when_emulated a_game_on_demand a_forecast values_of_a_sieve"
echo "note: other platforms leave out $slow_tests"

quick_dependencies=--config=tests/fixtures/quick-dependencies.toml
# The header is the same for every target, so cbindgen need not be built again.
no_header='--no-default-features --features exports'

# Sets build_std to the flag that builds a target's standard library, if it is not installed.
find_std() {
    build_std=
    [ ! -d "$(rustc --print target-libdir --target "$1")" ] || return 0
    [ -d "$(rustc --print sysroot)/lib/rustlib/src/rust" ] || fail "Rust lacks a target: rustup target add $1"
    build_std=-Zbuild-std
    export RUSTC_BOOTSTRAP=1
}

# run TRIPLE SYSTEM COMPILER EMULATOR...
run() {
    triple=$1 cc=$3 cross="-DCMAKE_SYSTEM_NAME=$2 -DCMAKE_C_COMPILER=$3"
    shift 3
    variable=CARGO_TARGET_$(echo "$triple" | tr 'a-z-' 'A-Z_')
    export "${variable}_LINKER=$cc" "${variable}_RUNNER=$*"

    quietly cmake -B "$work/$triple" $cross -DNIM_TESTS=ON -DCMAKE_C_FLAGS='-O2 -Wall -Wextra -pedantic -Werror' \
        -DCMAKE_CROSSCOMPILING_EMULATOR="$(echo "$*" | tr ' ' ';')" -DCMAKE_INSTALL_LIBDIR=lib \
        -DNIM_TARGET_DIR="$CARGO_TARGET_DIR" -DNIM_CARGO_FLAGS="$quick_dependencies;$build_std"
    quietly cmake --build "$work/$triple" --parallel 2
    quietly ctest --test-dir "$work/$triple" --output-on-failure --no-tests=error
    quietly cmake --install "$work/$triple" --prefix "$work/prefix"
    links_with_the_install "$@"

    # shellcheck disable=SC2046 # Each name is a word.
    quietly cargo test --release --target "$triple" $no_header $quick_dependencies $build_std $quick_tests -- $(printf -- ' --skip %s' $slow_tests)
    echo "ok: $triple runs the C tests, shared and static, and $(grep -c '^test .* ok$' "$work/log") Rust tests"

    # The builds that follow run only short programs.
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=0
    case $triple in
    aarch64-*)
        CARGO_BUILD_TARGET=$triple quietly make install BUILD="$work/make" prefix="$work/prefix" CARGO="cargo $build_std"
        links_with_the_install "$@"
        echo "ok: $triple installs with make"
        ;;
    i686-*)
        $cc -Iinclude tests/c/address_space.c "$work/$triple/libnim.a" -pthread -o "$work/address_space"
        quietly "$@" "$work/address_space"
        (unset "${variable}_LINKER" && with_m32)
        echo "ok: $triple runs out of address space safely, and builds with -m32"
        ;;
    esac
}

# The machine's own GCC builds for i686 when its flags say so. Here it names itself as Red Hat's does.
with_m32() {
    # shellcheck disable=SC2016 # The script expands these.
    printf '#!/bin/sh\n[ "$1" != -dumpmachine ] || exec echo x86_64-redhat-linux\nexec gcc "$@"\n' >"$work/redhat-cc"
    chmod +x "$work/redhat-cc"
    export CC="$work/redhat-cc" CFLAGS=-m32
    quietly cmake -B "$work/m32" -DNIM_TARGET_DIR="$CARGO_TARGET_DIR" -DNIM_CARGO_FLAGS="$build_std"
    quietly cmake --build "$work/m32"
    quietly make BUILD="$work/m32/make" CARGO="cargo $build_std"
    for folder in "$work/m32" "$work/m32/make/lib"; do
        gcc -m32 -Iinclude examples/c/game.c "$folder/libnim.a" -pthread -o "$work/m32/game"
        quietly "$work/m32/game"
    done
}

links_with_the_install() {
    quietly cmake -S tests/cmake -B "$work/consumer" $cross -DCMAKE_PREFIX_PATH="$work/prefix"
    quietly cmake --build "$work/consumer"
    for program in "$work"/consumer/with_*; do quietly "$@" "$program"; done
    rm -r "$work/consumer" "$work/prefix"
}

# QEMU is slow, and Wine runs the same instructions as `make test`. Each property gets only its first seeded cases.
with_fewer_tests() {
    export PROPTEST_CASES=50
    slow_tests="$slow_tests $slow_when_emulated"
    echo "note: $1 leaves out $slow_when_emulated"
}

check() {
    [ "$1" = oldest ] || find_std "$1"
    tools=${1%%-*}-linux-gnu
    case $1 in
    i686-*-linux-gnu) run "$1" Linux "$tools-gcc" "/usr/$tools/lib/ld-linux.so.2" --library-path "/usr/$tools/lib" ;;
    *-linux-gnu)
        with_fewer_tests "$1"
        run "$1" Linux "$tools-gcc" "qemu-${1%%-*}" -L "/usr/$tools"
        ;;
    *-windows-gnu)
        with_fewer_tests "$1"
        export WINEPREFIX="$out/wine" WINEDEBUG=-all WINEPATH="$work;$work/prefix/bin"
        x86_64-w64-mingw32-gcc -shared tests/fixtures/bcryptprimitives.c -ladvapi32 -o "$work/bcryptprimitives.dll"
        run "$1" Windows x86_64-w64-mingw32-gcc wine
        x86_64-w64-mingw32-objdump -p "$work/$1/nim.dll" | sed -n '/Ordinal\/Name Pointer/,/^$/s/.*[0-9]\] //p' |
            diff - packaging/exports.txt
        ;;
    wasm32-*)
        # The npm package's tests run the optimised module.
        CARGO_PROFILE_RELEASE_OPT_LEVEL=0 quietly cargo build --release --target "$1" $no_header $build_std
        node tests/fixtures/bare.mjs "$CARGO_TARGET_DIR/$1/release/nim.wasm"
        echo "ok: $1 answers in Node"
        ;;
    oldest)
        version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
        export PATH="${OLDEST_RUST:+$OLDEST_RUST:}$PATH" RUSTUP_TOOLCHAIN="$version" RUSTUP_AUTO_INSTALL=0
        rustc --version 2>&1 | grep -qF "rustc $version." || fail "the oldest Rust is missing: rustup toolchain install $version"
        quietly cargo build --locked --target-dir "$out/oldest"
        echo "ok: Rust $version builds the crate"
        ;;
    *)
        quietly cargo clippy --release --target "$1" $no_header $build_std -- -D warnings
        echo "ok: $1 passes clippy, and is not run"
        ;;
    esac
}

for target in ${TARGETS:-wasm32-unknown-unknown aarch64-unknown-linux-gnu x86_64-pc-windows-gnu i686-unknown-linux-gnu \
    s390x-unknown-linux-gnu aarch64-apple-darwin x86_64-apple-darwin x86_64-pc-windows-msvc oldest}; do
    (check "$target")
done
