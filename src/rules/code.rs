//! Reads an octal code as books print it and people paste it.

use crate::{error::Error, limits::MAX_DIGITS, memory};

/// The full stop, and the raised and centred points that typesetters use for it.
const POINTS: [char; 17] = [
    '.', '\u{b7}', '\u{2d9}', '\u{387}', '\u{1427}', '\u{16eb}', '\u{2022}', '\u{2024}',
    '\u{2027}', '\u{2219}', '\u{22c5}', '\u{2981}', '\u{2e31}', '\u{2e33}', '\u{30fb}', '\u{a78f}',
    '\u{ff65}',
];

/// White space, and the code points that Unicode calls default ignorable: byte order marks, zero
/// widths, marks of direction and their like.
fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}')
}

/// The digits, from the one before the point to the last that is not 0.
pub fn digits(code: &str) -> Result<Vec<u8>, Error> {
    let code = code.trim_matches(is_invisible);
    let (before, after) = code.split_once(POINTS).unwrap_or((code, ""));
    let first = match before {
        "0" => 0,
        "4" => 4,
        "" if !after.is_empty() => 0,
        _ => return Err(Error::BadCode),
    };
    if !after.chars().all(|digit| digit.is_digit(8)) {
        return Err(Error::BadCode);
    }
    let after = after.trim_end_matches('0').as_bytes();
    if after.len() > MAX_DIGITS {
        return Err(Error::TooLarge);
    }
    let digit = |place| {
        if place == 0 {
            first
        } else {
            after[place - 1] - b'0'
        }
    };
    memory::collect((0..after.len() + 1).map(digit))
}
