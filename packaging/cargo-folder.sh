#!/bin/sh
# Runs a cargo build and prints the folder that it put the library in. Only cargo knows: a target
# named in the environment or in any of its config files adds a level to the path.
#
#   cargo-folder.sh CARGO build ARGUMENT...
set -eu
messages=$("$@" --message-format=json-render-diagnostics)
printf '%s\n' "$messages" | sed -n 's|.*"\([^"]*\)[/\\]libnim\.rlib".*|\1|p' | grep .
