#!/bin/sh
# Installs the library in a temporary prefix, and runs each language's example against it as its
# first comment says to. `make test-languages` runs this.
set -eu
repository=$PWD
jna=${JNA_JAR:-/usr/share/java/jna.jar}

. tests/helpers.sh
need pkg-config pkg-config --version
need cmake cmake --version
need python3-venv python3 -c 'import ensurepip'
need nodejs node --version
need npm npm --version
need default-jdk-headless javac -version
need libjna-java test -f "$jna"
need golang-go go version
need mono-mcs mcs --version
need mono-runtime mono --version
begin "$@"

make --no-print-directory install PREFIX="$work/prefix"
cp -R examples "$work"
export PKG_CONFIG_PATH="$work/prefix/lib/pkgconfig" CMAKE_PREFIX_PATH="$work/prefix"
export LD_LIBRARY_PATH="$work/prefix/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"

cat >"$work/expected" <<'END'
4 stones lose, 5 win
take 999999999999999994 from heap 1
refused: bad takes: give at least one take, none of them 0, and a min_take no greater than max_take. In Moore's Nim, k must be at least 1
END

answers() {
    name=$1
    shift
    "$@" >"$work/output"
    diff "$work/expected" "$work/output"
    echo "ok: $name"
}

cd "$work/examples/c"
# shellcheck disable=SC2046 # Lists of flags.
{
    ${CC:-cc} game.c $(pkg-config --cflags --libs nim) -o game
    ${CC:-cc} -static game.c $(pkg-config --static --cflags --libs nim) -o game-static
}
answers "C" ./game
answers "C, static" ./game-static

cd "$work/examples/cpp"
quietly cmake -B build -DCMAKE_CXX_FLAGS='-Wall -Wextra -pedantic -Werror'
quietly cmake --build build
answers "C++" build/game

# Go's cache would keep the flags of an earlier prefix.
cd "$work/examples/go"
answers "Go" env GOCACHE="$work/go-cache" go run .

# The others load the library as they run, from what a runtime package holds.
mv "$work/prefix/lib/libnim.so" "$work"

cd "$work/examples/python"
python3 -m venv --system-site-packages venv
quietly venv/bin/pip install -r requirements.txt
answers "Python" venv/bin/python game.py

cd "$work/examples/node"
quietly npm install --no-audit --no-fund
answers "Node" node game.js

cd "$work/examples/java"
answers "Java" java -cp "$jna" Game.java

cd "$work/examples/csharp"
mcs Game.cs
answers "C#" mono Game.exe

mv "$work/prefix" "$work/moved prefix"
quietly cmake -S "$repository/tests/cmake" -B "$work/cmake" -DCMAKE_PREFIX_PATH="$work/moved prefix"
quietly cmake --build "$work/cmake"
answers "CMake's nim::nim, from a moved prefix" "$work/cmake/with_nim"
rm -r "$work/moved prefix"
answers "CMake's nim::nim_static, with the prefix gone" "$work/cmake/with_nim_static"
