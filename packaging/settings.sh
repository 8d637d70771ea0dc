#!/bin/sh
# The compiler and cargo settings in the environment, which tell `make install` whether to build again.
#
#   settings.sh record FILE   writes them to the file
#   settings.sh check FILE    touches the file if it lacks one of them
set -eu
action=$1 file=$2

# The first line keeps the file from being empty, which not every grep reads alike.
settings() {
    echo "# settings"
    env | grep -E '^(CARGO_(BUILD|PROFILE|TARGET)_[A-Z0-9_]*|[A-Z_]*RUSTFLAGS|RUSTC|RUSTUP_TOOLCHAIN|CC|CFLAGS|LD|LDFLAGS|AR|OBJCOPY)=.' || true
}

case $action in
record) settings >"$file" ;;
check)
    mkdir -p "${file%/*}"
    [ -e "$file" ] || touch "$file"
    if settings | grep -qvxFf "$file"; then touch "$file"; fi
    ;;
esac
