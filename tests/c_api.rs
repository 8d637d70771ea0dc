//! Runs the C tests in `tests/c`.

mod common;
use common::{Build, compile, compiler, program, succeed};

fn passes(source: &str, build: Build) {
    assert_eq!(succeed(&mut program(&compile(source, build))), "ok\n");
}

#[test]
fn the_header_compiles_alone_as_c99_and_cpp11() {
    for build in [Build::Shared, Build::Cpp] {
        succeed(compiler(build).args(["-fsyntax-only", "include/nim.h"]));
    }
}

#[test]
fn classic_game() {
    passes("tests/c/classic.c", Build::Shared);
}

#[test]
fn every_game_export() {
    passes("tests/c/game.c", Build::Shared);
    passes("tests/c/game.c", Build::Static);
}

#[test]
fn every_custom_export() {
    passes("tests/c/custom.c", Build::Shared);
}

#[test]
fn running_out_of_address_space() {
    passes("tests/c/address_space.c", Build::Shared);
}
