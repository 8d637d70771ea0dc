#!/bin/sh
# The packaged crate builds from a read-only, vendored tree, installs, and works with its source gone.
set -eu
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT

cargo package --quiet --allow-dirty --no-verify --target-dir target/crate
version=$(cargo pkgid | sed 's/.*[#@]//')
tar -xzf "target/crate/package/nim-game-$version.crate" -C "$work"
cp examples/c/game.c "$work"

cd "$work/nim-game-$version"
mkdir .cargo
cargo vendor --locked >"$work/config.toml" 2>"$work/log" || { cat "$work/log" >&2 && exit 1; }
mv "$work/config.toml" .cargo
chmod -R a-w .

# Root may write anywhere, unless it gives that power up.
bound=
if [ "$(id -u)" = 0 ]; then bound="setpriv --bounding-set -dac_override --inh-caps -dac_override"; fi
if $bound touch probe 2>/dev/null; then
    echo "the tree is not read-only" >&2
    exit 1
fi
export CARGO_PROFILE_RELEASE_OPT_LEVEL=0 # Nothing here needs speed.
export CARGO_TARGET_DIR="$work/target" CARGO_NET_OFFLINE=true CARGO_TERM_QUIET=true
$bound make BUILD="$work/target/make"
$bound make install BUILD="$work/target/make" PREFIX="$work/prefix" LIBDIR=lib DESTDIR= LDCONFIG=true CARGO=false

cd "$work"
chmod -R u+w .
rm -r "nim-game-$version" target
${CC:-cc} game.c -Iprefix/include -Lprefix/lib -lnim -o game
LD_LIBRARY_PATH=prefix/lib ./game
echo "ok: the packaged crate"
