//! Moore's Nim. A position is lost when each binary digit is 1 in a multiple of k + 1 heaps (Moore).

use crate::error::Error;

/// Says whether the player to move wins Moore's Nim, where a turn takes any number of stones from each of up
/// to `k` heaps. It sets `takes` to what a winning move takes from each heap, or else to zeros. Fails with
/// [`Error::BadTakes`] if `k` is 0.
///
/// ```
/// let mut takes = [0; 3];
/// assert_eq!(nim::moore_move(&[3, 5, 7], 2, &mut takes), Ok(true));
/// assert_eq!(takes, [0, 2, 4]);
/// ```
///
/// # Panics
/// If the two slices differ in length.
pub fn moore_move(heaps: &[u64], k: u64, takes: &mut [u64]) -> Result<bool, Error> {
    assert_eq!(heaps.len(), takes.len(), "one take for each heap");
    if k == 0 {
        return Err(Error::BadTakes);
    }
    let k = k.min(heaps.len() as u64) as usize;
    takes.fill(0);
    // A heap that has lost a digit is *cut*. Its lower digits are cleared, and may be set at will.
    let mut cut = 0;
    for digit in (0..u64::BITS).rev().map(|place| 1 << place) {
        let has_digit = |heap: u64, take: u64| take == 0 && heap & digit != 0;
        let ones = heaps
            .iter()
            .zip(&*takes)
            .filter(|&(&heap, &take)| has_digit(heap, take));
        let excess = ones.count() % (k + 1);
        let pairs = heaps.iter().zip(&mut *takes);
        if cut + excess > k {
            // The cut heaps are enough to make the count up to the next multiple.
            for (_, take) in pairs.filter(|(_, take)| **take > 0).take(k + 1 - excess) {
                *take -= digit;
            }
        } else {
            for (heap, take) in pairs
                .filter(|(heap, take)| has_digit(**heap, **take))
                .take(excess)
            {
                *take = heap & (digit | (digit - 1));
            }
            cut += excess;
        }
    }
    Ok(cut > 0)
}
