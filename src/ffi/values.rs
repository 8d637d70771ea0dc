//! Reach, nim-values and periods.

use super::{
    game::nim_game,
    guard::guard,
    pointers::{changed, input, inputs, output, outputs, write_all},
    size_t,
    status::nim_status,
};
use crate::{error::Error, game::last_heap};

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

/// Does one short piece of whatever work this position needs, and says whether it is all done:
///
///     for (bool ready = false; !ready && !cancelled;)
///         if (nim_game_prepare(game, heaps, count, &ready) != NIM_OK) break;
///
/// Once it is ready, every question answers for that position, with its heaps in any order. On a
/// position in reach it does nothing. A call is as short as a nim_game_step, plus one pass over the
/// position. What a fresh game can be made ready for, so can any other.
///
/// A heap up to NIM_MAX_TABLE is computed to, which in some games takes years: "0.007" needs
/// a minute for heap 10^6, and a hundred times as long for each further digit. A larger heap starts
/// a hunt for a period up to heap 2^20, and is NIM_ERR_OUT_OF_REACH if none is proved; in Grundy's
/// game, at once. nim_game_step can hunt further.
///
/// A game from a _misere constructor is first extended. If its reach ends below a heap, the
/// position is searched, and stays ready until another is prepared. That answers every position of
/// up to 50 stones for the codes 0.xyz and 4.xy, one heap of 100 in "0.07", and of 94 in Grundy's
/// game. A game that never splits a heap gets much further: "0.3122" to one heap of 100000.
///
/// The search's limit is a count of work, the same on every machine, that comes to about 10 s and
/// at most 256 MB. Past it the call is NIM_ERR_TOO_COMPLEX, and the game stays usable. So is, with
/// no search, a heap above 256 + 8 * (reach + digits of the code), or above 2^21 if no move splits.
/// The game keeps the search's memory, for later positions, until it is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_prepare(
    game: *mut nim_game,
    heaps: *const u64,
    count: size_t,
    ready: *mut bool,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract, by which no other call is using the game.
        let (game, heaps, ready) =
            unsafe { (changed(game)?, inputs(heaps, count)?, output(ready)?) };
        ready.write(game.0.prepare(heaps)?);
        Ok(())
    })
}

/// As nim_game_prepare, but only for the nim-values of the heaps up to max_heap. Use it before
/// nim_game_values, nim_game_value and nim_game_moves_to in a misere game, where it is far less work.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_prepare_values(
    game: *mut nim_game,
    max_heap: u64,
    ready: *mut bool,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract, by which no other call is using the game.
        let (game, ready) = unsafe { (changed(game)?, output(ready)?) };
        ready.write(game.0.prepare_values(max_heap)?);
        Ok(())
    })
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
    guard(|| unsafe { changed(game) }?.0.extend(max_heap))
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
    guard(|| unsafe { changed(game) }?.0.step(max_heap))
}

/// Writes the nim-values of count heaps, from first_heap on. A position's nim-value is the XOR of
/// its heaps', and in normal play the player to move loses exactly when it is 0. The values are
/// those of normal play whatever the game's: in misere play, use nim_game_lost_heaps. A last heap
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

/// Says which single heaps are lost for the player to move, in the game's own play. It sets lost[i]
/// for the heap first_heap + i. Every heap must be in reach. Past the last reach of a misere game,
/// prepare each heap in turn and ask nim_game_can_win.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_lost_heaps(
    game: *const nim_game,
    first_heap: u64,
    count: size_t,
    lost: *mut bool,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, lost) = unsafe { (input(game)?, outputs(lost, count)?) };
        let is_lost = game.0.lost_up_to(last_heap(first_heap, count)?)?;
        write_all(lost, (0..count as u64).map(|i| is_lost(first_heap + i)));
        Ok(())
    })
}

/// Writes the position's nim-value: the XOR of its heaps'. It is that of normal play whatever the
/// game's, and so needs no search: a misere game may give it past its reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_value(
    game: *const nim_game,
    heaps: *const u64,
    count: size_t,
    value: *mut u64,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, heaps, value) = unsafe { (input(game)?, inputs(heaps, count)?, output(value)?) };
        value.write(game.0.value(heaps)?);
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
