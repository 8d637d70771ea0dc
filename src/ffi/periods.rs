//! Periods, and hunting for them.

use super::{
    game::nim_game,
    guard::guard,
    pointers::{changed, input},
    status::nim_status,
};
use crate::error::Error;

/// Writes how the nim-values repeat: value(n + period) = value(n) for every heap n >= preperiod. It
/// gives the least such period, and the least preperiod for it.
///
/// It writes 0 and 0 if no period is proved. It does the same if the period does not fit in 64 bits,
/// as in Nim proper, but then the reach is NIM_UNLIMITED.
///
/// In misere play the lost heaps may repeat differently. "0.241" has the period 2, but its lost
/// misere heaps repeat every 10.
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

/// Computes until max_heap is in reach, and stops early if it proves a period. If the values up to
/// max_heap are enough for a proof, the period is proved when it returns. It never searches a misere
/// position.
///
/// It returns NIM_ERR_TOO_LARGE if max_heap is above both the reach and NIM_MAX_TABLE. It returns
/// NIM_ERR_TOO_COMPLEX if the reach of a misere game stops below max_heap. The work is kept either
/// way.
///
/// It may run for a long time, and only nim_game_step can be stopped. Each call may scan the whole
/// table, so do not extend by a few heaps at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_extend(game: *mut nim_game, max_heap: u64) -> nim_status {
    // SAFETY: the header's contract, by which no other call is using the game.
    guard(|| unsafe { changed(game) }?.0.extend(max_heap))
}

/// Does one short step of the work of nim_game_extend, so that you can show progress and stop:
///
///     while (nim_game_reach(game) < heap && !cancelled)
///         if (nim_game_step(game, heap) != NIM_OK) break;
///
/// A step need not raise the reach, but the loop ends. It never computes past max_heap, which may be
/// any size. It returns NIM_ERR_TOO_LARGE only once the table has reached NIM_MAX_TABLE.
///
/// Steps look for a period only now and then. So if you stop early, the table may already hold a
/// proof that was not noticed. To find it, call nim_game_extend with the reach. Since 1.1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_step(game: *mut nim_game, max_heap: u64) -> nim_status {
    // SAFETY: the header's contract, by which no other call is using the game.
    guard(|| unsafe { changed(game) }?.0.step(max_heap))
}
