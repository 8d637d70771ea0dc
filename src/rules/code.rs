//! Reads an octal code as books print it.

use crate::{error::Error, limits::MAX_DIGITS, memory};

/// The digits, from the one before the point to the last that is not 0.
pub fn digits(code: &str) -> Result<Vec<u8>, Error> {
    let code = code.trim();
    let (before, after) = code.split_once(['.', '·']).unwrap_or((code, ""));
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
