//! Within 1.x a built program needs no new link: `tests/abi` records what that takes.

mod common;
use common::{Build, compiler, global_symbols, library_folder, promised_symbols, succeed};

#[test]
fn the_header_keeps_its_signatures_constants_and_layout() {
    succeed(compiler(Build::Shared).args(["-std=c11", "-fsyntax-only", "tests/abi/promise.c"]));
}

#[test]
fn the_exports_are_the_listed_ones() {
    let library = library_folder().join("libnim.so");
    assert_eq!(global_symbols(&library), promised_symbols());
}

#[test]
fn every_export_has_its_signature_on_record() {
    for symbol in promised_symbols() {
        let entry = format!(", {symbol}, ");
        assert!(include_str!("abi/promise.c").contains(&entry), "{symbol}");
    }
}
