//! Reading octal codes, through the C interface, which takes any bytes.

mod oracle;

use nim::{Error, Game, MAX_DIGITS, Move};
use oracle::{Rules, seeded};
use proptest::{collection::vec, prelude::*, sample::select};
use std::{
    ffi::{CString, c_char, c_void},
    ptr,
};

unsafe extern "C" {
    fn nim_game_new_octal(code: *const c_char, game: *mut *mut c_void) -> i32;
    fn nim_game_free(game: *mut c_void);
}

fn status(code: &[u8]) -> i32 {
    let (code, mut game) = (CString::new(code).unwrap(), ptr::dangling_mut());
    // SAFETY: the code ends with a NUL, and the constructor sets `game` to a game or to NULL.
    unsafe {
        let status = nim_game_new_octal(code.as_ptr(), &mut game);
        assert_eq!(game.is_null(), status != 0);
        nim_game_free(game);
        status
    }
}

/// The grammar as a machine that reads one character at a time.
fn is_code(text: &str) -> bool {
    let end = text
        .trim()
        .chars()
        .try_fold("start", |state, next| match (state, next) {
            ("start", '0' | '4') => Some("first digit"),
            ("start", '.' | '·') => Some("bare point"),
            ("first digit", '.' | '·') | ("bare point" | "digits", '0'..='7') => Some("digits"),
            _ => None,
        });
    matches!(end, Some("first digit" | "digits"))
}

#[test]
fn codes_as_books_print_them() {
    let heaps = [1, 2, 3, 4, 9];
    for (digits, codes) in [
        (
            &[0, 7, 7][..],
            &[
                "0.77",
                ".77",
                "·77",
                "0·77",
                "0.770",
                " 0.77\r\n",
                "\u{a0}.77\t",
                "0\u{22c5}77",
                "\u{2219}77",
                "0\u{2022}77",
                "0\u{387}77",
                "0\u{30fb}77",
                "\u{feff}0.77",
                "\u{200b} 0.77 \u{200b}\n",
                "\u{202a}.77\u{202c}",
                "\u{2060}0.77\u{200e}\u{ad}",
            ][..],
        ),
        (&[4], &["4", "4.", "4.0", "4·"]),
        (&[0], &["0", "0.", ".0"]),
        (&[4, 1, 2], &["4.12"]),
        (&[0, 0, 7], &[".07"]),
    ] {
        for code in codes {
            let moves: Vec<Move> = Game::octal(code)
                .unwrap()
                .legal_moves(&heaps, None)
                .collect();
            assert_eq!(moves, Rules::Octal(digits.to_vec()).moves(&heaps), "{code}");
            assert_eq!(status(code.as_bytes()) == 0, code.len() > 1, "{code}");
        }
    }
}

#[test]
fn c_refuses_utf16() {
    for code in ["0.77", "4.7", ".77", " 0.77"] {
        let first_character = &code.as_bytes()[..1];
        assert_eq!(status(first_character), Error::BadCode as i32);
    }
}

#[test]
fn other_text_is_refused() {
    for code in [
        "77",
        "0.78",
        "1.7",
        "00.7",
        ".",
        "·",
        "",
        " ",
        "0,77",
        "0.7 7",
        "0.7.7",
        "-0.7",
        "0.７",
        "\u{feff}",
        "0.7\u{200b}7",
        "0\u{2022}7\u{2022}7",
        "\u{2022}",
    ] {
        assert_eq!(status(code.as_bytes()), Error::BadCode as i32, "{code}");
    }
    assert_eq!(
        status(b"\xb777"),
        Error::BadCode as i32,
        "a middle dot in Latin-1"
    );
}

#[test]
fn the_limit_on_digits_is_exact() {
    let longest = format!("0.{}", "3".repeat(MAX_DIGITS));
    assert_eq!(
        status(format!("{longest}{}", "0".repeat(100_000)).as_bytes()),
        0
    );
    assert_eq!(
        status(format!("{longest}1").as_bytes()),
        Error::TooLarge as i32
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_are_a_code_or_refused(
        pieces in vec(prop_oneof![
            9 => select(&["0", "4", ".", "·", "0.", "3", "7", "8", " "][..]).prop_map(Vec::from),
            1 => vec(1..=255u8, 1..4),
        ], 0..6),
    ) {
        let bytes = pieces.concat();
        let valid = bytes.len() > 1 && str::from_utf8(&bytes).is_ok_and(is_code);
        prop_assert_eq!(status(&bytes), if valid { 0 } else { Error::BadCode as i32 });
    }
}
