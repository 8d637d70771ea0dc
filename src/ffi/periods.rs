//! Periods, and hunting for them.

use super::{
    game::nim_game,
    guard::guard,
    pointers::{changed, input},
    status::nim_status,
};
use crate::error::Error;

/// Writes how the nim-values repeat: value(n + period) = value(n) for every heap n >= preperiod. It
/// gives the least such period, and the least preperiod for it. It writes 0 and 0 if none is proved, or
/// if the period does not fit in 64 bits, as in Nim proper. Misere play may repeat differently.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_period(
    game: *const nim_game,
    preperiod: *mut u64,
    period: *mut u64,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let found = unsafe { input(game) }?.0.period();
        if preperiod.is_null() || period.is_null() {
            return Err(Error::NullPointer);
        }
        // SAFETY: as above. The two may be one place, so neither becomes a reference.
        unsafe {
            preperiod.write(found.map_or(0, |found| found.preperiod));
            period.write(found.map_or(0, |found| found.period));
        }
        Ok(())
    })
}

/// Computes until max_heap is in reach, and stops early at a period. If the values up to max_heap are
/// enough for a proof, the period is proved when it returns. Each call may scan the whole table.
///
/// It returns NIM_ERR_TOO_LARGE if max_heap is above both the reach and NIM_MAX_TABLE, and
/// NIM_ERR_TOO_COMPLEX if the reach of a misere game stops below max_heap. The work is kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_extend(game: *mut nim_game, max_heap: u64) -> nim_status {
    // SAFETY: the header's contract, by which no other call is using the game.
    guard(|| unsafe { changed(game) }?.0.extend(max_heap))
}

/// Does one short step of the work of nim_game_extend. Call it while the reach is below max_heap, which
/// may be any size. A step need not raise the reach, and never computes past max_heap. It returns
/// NIM_ERR_TOO_LARGE only once the table has reached NIM_MAX_TABLE. Steps look for a period only now
/// and then, so if you stop early, call nim_game_extend with the reach. Since 1.1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_step(game: *mut nim_game, max_heap: u64) -> nim_status {
    // SAFETY: the header's contract, by which no other call is using the game.
    guard(|| unsafe { changed(game) }?.0.step(max_heap))
}
