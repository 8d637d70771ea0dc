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

#[test]
fn every_export_after_the_first_release_says_since_when() {
    const FIRST_RELEASE: &str = "can_win winning_take status_message version can_win_many game_new_range \
        game_new_set game_new_octal game_new_grundy game_free game_can_win game_best_move game_check_move \
        game_winning_moves game_legal_moves game_reach game_extend game_values game_period";
    let header = include_str!("../include/nim.h").replace("\n//", "");
    for symbol in promised_symbols() {
        let is_first = FIRST_RELEASE
            .split(' ')
            .any(|name| symbol == format!("nim_{name}"));
        let declares = |line: &str| !line.starts_with(' ') && line.contains(&format!("{symbol}("));
        let comment = header.lines().take_while(|line| !declares(line)).last();
        assert_eq!(comment.unwrap().contains("Since 1."), !is_first, "{symbol}");
    }
}
