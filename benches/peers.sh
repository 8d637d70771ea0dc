#!/bin/sh
# The benchmarks that need another program. `make bench` runs this. It names any that it has to leave out.
#
#   peers.sh BUILD PEER
set -eu
build=$1 peer=$2 cargo=${CARGO:-cargo}

package=target/npm/package
make --silent npm >/dev/null || { package= && echo "NOT MEASURED: WebAssembly, which needs what \`make npm\` does"; }
RUSTFLAGS='-C target-cpu=native' $cargo install --quiet ogsolve@0.0.7 igsolve@0.1.2 --root "$peer" --target-dir "$peer/build"
"$build/bench-octal" "$peer/bin/ogsolve" $package
"$build/bench-boards" "$peer/bin/igsolve"
for form in strings numbers; do
    [ -z "$package" ] || node benches/boards.mjs "$package" $form
done
for bench in forecast points sieve; do
    [ -z "$package" ] || node benches/$bench.mjs "$package"
done

if python3 -m venv "$peer/venv"; then
    CARGO_TARGET_DIR=$PWD/target/python "$peer/venv/bin/pip" install --quiet --disable-pip-version-check .
    for bench in python boards forecast pruning points; do
        "$peer/venv/bin/python" benches/$bench.py
    done
else
    echo "NOT MEASURED: the Python package, which needs python3 and its venv"
fi
