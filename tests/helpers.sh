# What the test scripts share. They run from the top of the repository.
# shellcheck shell=sh

# need PACKAGE COMMAND...: notes the package as missing unless the command succeeds.
missing=
need() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}

# Stops if a package is missing, and otherwise makes the folder $work. Given --missing, only lists them.
begin() {
    if [ "${1:-}" = --missing ]; then
        echo "$missing"
        exit
    fi
    [ -z "$missing" ] || fail "this needs these Debian packages, or their like:$missing"
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    unset MAKEFLAGS MAKELEVEL PREFIX LIBDIR DESTDIR prefix libdir includedir
    export LDCONFIG=true
}

fail() {
    echo "$0: $*" >&2
    exit 1
}

# Shows a command's output only if it fails. It stays in $work/log.
quietly() { "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2 && fail "failed: $*"; }; }

# refused TEXT COMMAND...: the command must fail, and say the text.
refused() {
    text=$1
    shift
    if "$@" >"$work/log" 2>&1; then fail "should have failed: $*"; fi
    tr -s ' \n' ' ' <"$work/log" | grep -qF -- "$text" || { cat "$work/log" >&2 && fail "should have said '$text': $*"; }
}

# Copies the files of the working tree that git does not ignore to a new repository.
snapshot() {
    mkdir -p "$1"
    git ls-files -z --cached --others --exclude-standard | tar -c --null -T - --ignore-failed-read | tar -x -C "$1"
    git -C "$1" init --quiet
    git -C "$1" add --all
    git -C "$1" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet -m snapshot
}
