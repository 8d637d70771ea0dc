#!/bin/sh
# Installs the C++, Python and JavaScript packages outside the checkout, and tests each there.
# `make test-packages` runs this after `make all web`. PACKAGES picks some of cpp, python and js.
set -eu
. tests/helpers.sh
need clang clang++ --version
need g++-mingw-w64-x86-64-win32 x86_64-w64-mingw32-g++ --version
need python3-venv python3 -c 'import ensurepip'
need npm npm --version
need chromium "${CHROMIUM:-chromium}" --version
need firefox-esr "${FIREFOX:-firefox-esr}" --version
need git git --version
begin "$@"
export REPOSITORY="$PWD"

cpp() {
    quietly make install prefix="$work/prefix"
    set -- -Wall -Wextra -pedantic -Werror -I"$work/prefix/include" tests/cpp/game.cpp
    for compiler in "g++ -std=c++17 -fsanitize=address,undefined -fno-sanitize-recover" "g++ -std=c++20" "clang++ -std=c++20"; do
        $compiler "$@" "$work/prefix/lib/libnim.a" -pthread -ldl -o "$work/game"
        quietly "$work/game"
    done
    x86_64-w64-mingw32-g++ -std=c++17 -fsyntax-only "$@"
    refused "needs C++17" g++ -std=c++14 -fsyntax-only -xc++ include/nim.hpp
    [ "$(grep -c 'error:' "$work/log")" = 1 ] || fail "an older standard gets more than one error"
    printf '#include <nim.hpp>\nint main() { nim::Game::grundy().play({3}, {0, 0, 1}); }' >"$work/discards.cpp"
    refused nodiscard g++ -std=c++17 -Werror -Iinclude -fsyntax-only "$work/discards.cpp"
    echo "ok: nim.hpp runs with GCC and Clang, and compiles with MinGW"
}

# The wheel that docs/contributing.md says how to build has a tag that the index takes, and every notice. It is
# built from the source distribution, which shows that to be whole.
publishable() {
    (cd source && quietly maturin sdist --out "$work/sdist")
    tar -xzf sdist/*.tar.gz -C sdist
    (cd sdist/*/ && quietly maturin build --release --compatibility pypi --out "$work/wheel")
    quietly python3 -m zipfile --extract "$work"/wheel/*manylinux*.whl "$work/unzipped"
    crates=$(cargo tree --manifest-path source/bindings/python/Cargo.toml --edges normal,no-proc-macro --prefix none)
    for crate in $(echo "$crates" | cut -d ' ' -f 1 | grep -v '^nim-'); do
        grep -q "^  $crate " "$work"/unzipped/*.dist-info/licenses/packaging/NOTICES.txt || fail "no notice for $crate"
    done
    echo "ok: a manylinux wheel with its notices"
}

python() {
    export CARGO_TARGET_DIR="$REPOSITORY/target/python" PYTHONDONTWRITEBYTECODE=1
    snapshot "$work/source"
    cd "$work"
    python3 -m venv venv
    PATH=$work/venv/bin:$PATH
    quietly pip install maturin pandas pytest matplotlib tqdm mypy cattrs pydantic
    # This install is not tested further, and so need not wait for the optimiser.
    MATURIN_PEP517_ARGS="--config '$REPOSITORY/tests/fixtures/unoptimised.toml'" \
        quietly pip install --no-cache-dir "git+file://$work/source"
    python3 -c 'import nim_heaps; assert nim_heaps.Game.octal("0.77").period == (71, 12)'
    echo "ok: pip install from the repository"
    quietly pip uninstall --yes nim-heaps
    publishable
    quietly pip install wheel/*.whl
    rm -rf source sdist
    # What happens at exit differs between versions of Python.
    OTHER_PYTHONS=$(find "${PYENV_ROOT:-$HOME/.pyenv}/versions" -maxdepth 3 -path '*/3.1[0-9].*/bin/python3' 2>/dev/null || true)
    echo "other Pythons: ${OTHER_PYTHONS:-none}"
    export OTHER_PYTHONS
    pytest -q -p no:cacheprovider --import-mode=importlib "$REPOSITORY/bindings/python/tests"
    # A tuple with an attribute is a "disjoint base" in some versions of Python only, so no annotation fits all.
    # Only some have `__replace__`, too.
    echo 'nim_heaps._types.Choice(.__replace__)?' >allowed
    quietly python3 -m mypy.stubtest nim_heaps --allowlist allowed --ignore-unused-allowlist
    python3 "$REPOSITORY/tests/readme_programs.py" python python3 "$REPOSITORY/README.md" "$REPOSITORY/docs/own-rules.md" \
        "$REPOSITORY/bindings/python/README.md"
    quietly python3 "$REPOSITORY/bindings/python/examples/survey.py" survey.png
    [ -s survey.png ] || fail "the survey drew no picture"
    # A player who tries every cell of two boards in turn moves first, and so must lose.
    for board in 1 2; do seq -f "$board %g" 9; done | python3 "$REPOSITORY/bindings/python/examples/notakto.py" 2 | grep -q 'I win'
    # A player who always takes the leftmost column that has room loses.
    for column in $(seq 7); do yes "$column" | head -n 6; done | (echo hint && cat) |
        python3 "$REPOSITORY/bindings/python/examples/connect_four.py" 0.1 | grep -q 'I win'
    echo "ok: the Python package, its stubs, its README and its examples"
}

js() {
    package=$(echo "$PWD"/target/npm/nim-heaps-*.tgz)
    [ "$(wc -c <"$package")" -le 250000 ] || fail "$package is over 250 KB"
    cp -R bindings/js/tests "$work/js"
    cd "$work/js"
    quietly npm install --no-audit --no-fund "$package"
    grep -q dlmalloc node_modules/nim-heaps/NOTICES.txt || fail "the package has no notices"
    npx tsc --noEmit --strict --target es2022 --module nodenext types.ts
    node --test --test-timeout=600000 --test-concurrency=1 --test-reporter=spec ./*.test.js
    python3 "$REPOSITORY/tests/readme_programs.py" js "node --input-type=module" "$REPOSITORY/README.md" \
        node_modules/nim-heaps/README.md
    echo "ok: the npm package, its types, its README and the page"
}

for language in ${PACKAGES:-cpp python js}; do ("$language"); done
