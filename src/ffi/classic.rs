//! The two calls that cannot fail.

/// One heap of n stones. A turn takes 1, 2 or 3, and whoever takes the last stone wins.
/// Can the player to move force a win? False for 0.
///
/// Constant time, no allocation, no state. The result is one byte: a binding that reads four
/// may see false as true.
#[unsafe(no_mangle)]
pub extern "C" fn nim_can_win(n: u32) -> bool {
    crate::classic::can_win(n)
}

/// The take, from 1 to 3, that wins that game from n stones; 0 if none does.
#[unsafe(no_mangle)]
pub extern "C" fn nim_winning_take(n: u32) -> u32 {
    crate::classic::winning_take(n).unwrap_or(0)
}
