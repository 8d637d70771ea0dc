#!/bin/sh
# Builds the npm package in FOLDER. `make npm` runs this.
#
#   pack.sh FOLDER CARGO_TARGET_DIR
set -eu
to=$1 target_dir=$2 triple=wasm32-unknown-unknown
if [ ! -d "$("${RUSTC:-rustc}" --print target-libdir --target $triple)" ]; then
    echo "nim: Rust lacks the target $triple. Add it with: rustup target add $triple" >&2
    exit 1
fi
# Less inlining and unrolling make the package a tenth smaller, and no slower.
export RUSTFLAGS='-Ctarget-feature=+simd128 -Cllvm-args=-inline-threshold=75 -Cllvm-args=-unroll-runtime=false'
${CARGO:-cargo} rustc --lib --crate-type cdylib --release --no-default-features --features exports --target $triple \
    --manifest-path "$(sh packaging/manifest.sh "$to")" --target-dir "$target_dir" \
    --config profile.release.lto=true --config profile.release.strip=true

rm -rf "$to/package" "$to"/nim-heaps-*.tgz
mkdir -p "$to/package"
cp bindings/js/*.js bindings/js/index.d.ts bindings/js/package.json bindings/js/README.md LICENSE packaging/NOTICES.txt \
    "$to/package"
# The module travels as text, so that no loader or bundler has a file to find. Hex compresses
# smaller than base64.
printf 'export default "%s";\n' "$(od -An -v -tx1 "$target_dir/$triple/release/nim.wasm" | tr -d ' \n')" >"$to/package/wasm.js"
# The statuses, the goals and the limit on a list are those of the header.
{
    echo 'export const Status = Object.freeze({'
    sed -nE 's/^#define NIM_(OK|ERR_([A-Z_]+)) ([0-9]+)$/  \1: \3,/p' include/nim.h | sed 's/ERR_//'
    echo '});'
    sed -nE 's/^#define NIM_(GOAL_[A-Z_]+|MAX_LIST) (.*)$/export const \1 = \2;/p' include/nim.h
} >"$to/package/status.js"
cd "$to"
echo "$to/$(npm pack --silent ./package)"
