#!/bin/sh
# Prints the path by which cargo should be given this crate.
#
#   manifest.sh FOLDER
#
# Below another project's Cargo.toml, cargo refuses a crate that is not a member of its workspace. A
# [workspace] of our own would instead break the projects of which it is one. But cargo looks for no
# workspace above a folder named target/package, so there it is given the crate through a link in
# FOLDER. workspace.cmake does the same.
set -eu
here=$(pwd -P)
above=$here
while [ -n "$above" ]; do
    above=${above%/*}
    if [ -e "$above/Cargo.toml" ]; then
        link=$1/target/package/nim
        mkdir -p "${link%/*}"
        [ "$(readlink "$link")" = "$here" ] || ln -sfn "$here" "$link"
        echo "$link/Cargo.toml"
        exit
    fi
done
echo Cargo.toml
