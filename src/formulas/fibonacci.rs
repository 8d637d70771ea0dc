//! Fibonacci Nim.

use super::zeckendorf::{FIBONACCI, places};

/// The least take that wins Fibonacci Nim, if one does. This turn may take up to `most` of the stones, and each
/// later one up to twice the take before it. At the start of a game `most` is `stones - 1`.
///
/// ```
/// assert_eq!(nim::fibonacci_take(20, 19), Some(2));
/// assert_eq!(nim::fibonacci_take(21, 20), None);
/// ```
pub fn fibonacci_take(stones: u64, most: u64) -> Option<u64> {
    // Whinihan: the least Zeckendorf term wins, and no smaller take does.
    let least_term = FIBONACCI[places(stones).last()?] as u64;
    (least_term <= most).then_some(least_term)
}
