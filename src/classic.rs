//! One heap, take 1 to 3, the last stone wins.
//!
//! Every take from a multiple of 4 leaves a heap that is not one, and every other heap has a take
//! that leaves one. So the multiples of 4, down to 0, are the lost heaps.

use crate::kernels::Cpu;

/// Whether the player to move wins the classic game: one heap, take 1 to 3, the last stone wins.
#[inline]
pub const fn can_win(stones: u32) -> bool {
    winning_take(stones).is_some()
}

/// The take that wins the classic game, if one does.
#[inline]
pub const fn winning_take(stones: u32) -> Option<u32> {
    match stones % 4 {
        0 => None,
        take => Some(take),
    }
}

/// Answers many separate games: sets `wins[i]` to `can_win(heaps[i])`.
///
/// # Panics
/// If the two slices differ in length.
pub fn can_win_many(heaps: &[u32], wins: &mut [bool]) {
    assert_eq!(heaps.len(), wins.len(), "one answer for each heap");
    Cpu::detect().overwrite_off_fours(heaps, wins);
}
