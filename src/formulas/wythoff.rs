//! Wythoff's game. With φ the golden ratio, the lost pairs are ⌊nφ⌋ and ⌊nφ⌋ + n (Wythoff), and each heap is in
//! just one. In Zeckendorf's digits the larger is the smaller with a 0 appended, and the smaller ends in an even
//! number of zeros (Silber).

use super::zeckendorf::{FIBONACCI, places};

/// What a winning move takes from each of two heaps in Wythoff's game, if one wins. A turn takes any number of
/// stones from one heap, or as many from both.
///
/// ```
/// assert_eq!(nim::wythoff_move(4, 6), Some([1, 1]));
/// assert_eq!(nim::wythoff_move(3, 5), None);
/// ```
pub fn wythoff_move(a: u64, b: u64) -> Option<[u64; 2]> {
    if a > b {
        return wythoff_move(b, a).map(|[from_b, from_a]| [from_a, from_b]);
    }
    match u128::from(b).checked_sub(partner(a)) {
        Some(0) => None,
        Some(excess) => Some([0, excess as u64]),
        // The heaps are too close, so the lost pair with their difference lies below them.
        None => Some([a - times_golden_ratio(b - a) as u64; 2]),
    }
}

/// The heap that makes a lost pair with this one.
fn partner(heap: u64) -> u128 {
    match places(heap).last() {
        Some(least) if least % 2 == 1 => with_zero_appended(heap),
        _ => places(heap).map(|place| FIBONACCI[place - 1]).sum(),
    }
}

fn with_zero_appended(number: u64) -> u128 {
    places(number).map(|place| FIBONACCI[place + 1]).sum()
}

/// ⌊nφ⌋, exactly.
fn times_golden_ratio(n: u64) -> u128 {
    n.checked_sub(1)
        .map_or(0, |before| with_zero_appended(before) + 1)
}
