//! Three games with a formula.

use super::{
    guard::guard,
    pointers::{inputs, outputs, write_all, zeroed},
    size_t,
    status::nim_status,
};
use crate::formulas::{fibonacci_take, moore_move, wythoff_move};

/// Wythoff's game: a turn takes from one heap, or as many from both. Writes what a winning move takes
/// from each to takes[0] and takes[1], or zeros if none wins. Since 1.4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_wythoff_move(a: u64, b: u64, takes: *mut u64) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let takes = unsafe { outputs(takes, 2)? };
        write_all(takes, wythoff_move(a, b).unwrap_or_default().into_iter());
        Ok(())
    })
}

/// Fibonacci Nim: this turn takes up to `most` of n stones, which is n - 1 at the start, and each later
/// one up to twice the last take. The least take that wins, or 0 if none does. Since 1.4.
#[unsafe(no_mangle)]
pub extern "C" fn nim_fibonacci_take(n: u64, most: u64) -> u64 {
    fibonacci_take(n, most).unwrap_or(0)
}

/// Moore's Nim: a turn takes from at least one heap and at most k. Writes what a winning move takes from
/// each of the count heaps, or zeros if none wins. A k of 0 is NIM_ERR_BAD_TAKES. Since 1.4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_moore_move(
    heaps: *const u64,
    count: size_t,
    k: u64,
    takes: *mut u64,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (heaps, takes) = unsafe { (inputs(heaps, count)?, outputs(takes, count)?) };
        // A refusal must come before anything is written.
        moore_move(&[], k, &mut [])?;
        moore_move(heaps, k, zeroed(takes)).and(Ok(()))
    })
}
