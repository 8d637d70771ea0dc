//! Reach, nim-values and periods.

use super::{
    game::nim_game,
    guard::guard,
    pointers::{input, outputs, write_all},
    size_t,
    status::nim_status,
};
use crate::error::Error;

/// The largest heap that a table is computed to. A larger heap needs a proved period, which may
/// never come.
#[allow(clippy::unnecessary_cast)] // The cast gives the macro its type in C.
pub const NIM_MAX_TABLE: u64 = (1 as u64) << 30;
const _: () = assert!(NIM_MAX_TABLE == crate::limits::MAX_TABLE);

/// The largest heap that the game can answer for now; 0 for NULL. It is NIM_UNLIMITED for a range
/// game, and for others once a period is proved. A constructor extends to heap 4096, which proves
/// the period of most textbook games. The two _misere constructors may stop sooner, and their games
/// need more than that period: misere "0.07" has one, but its reach ends at 33.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_reach(game: *const nim_game) -> u64 {
    // SAFETY: the header's contract.
    unsafe { input(game) }.map_or(0, |game| game.0.reach())
}

/// Computes until max_heap is in reach, and stops early on proving a period. If the values up to
/// max_heap suffice for the proof, the period is proved by the time it returns. Work is kept, and
/// after a failure the game is still whole. A max_heap out of reach and above NIM_MAX_TABLE is
/// NIM_ERR_TOO_LARGE. For NIM_ERR_TOO_COMPLEX, see nim_game_new_octal_misere.
///
/// It may run for a long time, and cannot be stopped: see nim_game_step. Each call may also scan
/// the whole table, so do not extend by a few heaps at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_extend(game: *mut nim_game, max_heap: u64) -> nim_status {
    // SAFETY: the header's contract, by which no other call is using the game.
    let game = unsafe { game.as_mut() };
    guard(|| game.ok_or(Error::NullPointer)?.0.extend(max_heap))
}

/// Does one short piece of the work of nim_game_extend, so that you can show progress and stop:
///
///     while (nim_game_reach(game) < heap && !cancelled)
///         if (nim_game_step(game, heap) != NIM_OK) break;
///
/// max_heap may be any size. A step never computes past it, and does nothing if it is in reach. It
/// is NIM_ERR_TOO_LARGE only when the table stands at NIM_MAX_TABLE. One step need not raise the
/// reach, but the loop ends, with the same answers as one nim_game_extend. The two calls may be
/// mixed. Steps towards a larger heap can pass max_heap without looking for a period: to be sure
/// of the one that its values prove, end with nim_game_extend.
///
/// A step is a fixed amount of work, some hundredths of a second. Past 2^25 heaps it may grow with
/// the table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_step(game: *mut nim_game, max_heap: u64) -> nim_status {
    // SAFETY: the header's contract, by which no other call is using the game.
    let game = unsafe { game.as_mut() };
    guard(|| game.ok_or(Error::NullPointer)?.0.step(max_heap))
}

/// Writes the nim-values of count heaps, from first_heap on. A position's nim-value is the XOR of
/// its heaps', and in normal play the player to move loses exactly when it is 0. The values are
/// those of normal play whatever the game's: in misere play, ask nim_game_can_win. A last heap
/// past 2^64 - 1 is NIM_ERR_TOO_LARGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_values(
    game: *const nim_game,
    first_heap: u64,
    count: size_t,
    values: *mut u64,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, values) = unsafe { (input(game)?, outputs(values, count)?) };
        write_all(values, game.0.values(first_heap, count)?);
        Ok(())
    })
}

/// Writes the least period, and for it the least preperiod, such that
/// value(n + period) = value(n) for every n >= preperiod, counted from heap 0. Writes 0 and 0 when
/// no period is proved, or none fits in 64 bits (Nim proper): nim_game_reach tells the two apart.
/// Like the values, it is that of normal play. In misere play the lost heaps may repeat otherwise:
/// "0.241" has the period 2, and its lost misere heaps repeat every 10.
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
