//! Getting a game ready for a position.

use super::{
    game::nim_game,
    guard::guard,
    pointers::{changed, input, inputs, output},
    size_t,
    status::nim_status,
};

/// Most games answer from a table, with an entry for each size of heap. This is the largest heap
/// that a table can hold.
#[allow(clippy::unnecessary_cast)] // The cast gives the macro its type in C.
pub const NIM_MAX_TABLE: u64 = (1 as u64) << 30;
const _: () = assert!(NIM_MAX_TABLE == crate::limits::MAX_TABLE);

/// Does one short step of the work that a position needs, and writes whether the position is ready.
/// Call it until it is. You may show progress or stop between calls, and the work is kept:
///
///     for (bool ready = false; !ready && !cancelled;)
///         if (nim_game_prepare(game, heaps, count, &ready) != NIM_OK) break;
///
/// Once the position is ready, you can ask who wins it and with which moves. Its heaps may then come
/// in any order.
///
/// For a heap up to NIM_MAX_TABLE, the loop computes the table that far. In some games that takes
/// years. A larger heap needs a period, which means that the table is proved to repeat for ever. The
/// loop looks for one up to heap 2^20, and returns NIM_ERR_OUT_OF_REACH if it proves none.
/// nim_game_step can look further.
///
/// A game from a _misere constructor may have to search the position. It keeps the latest 8 MB of
/// such answers, which is about 50,000. If the position is too large to search, the call returns
/// NIM_ERR_TOO_COMPLEX, and the game stays usable. docs/engine.md gives the limits.
///
/// Earlier calls never change an answer. If this loop succeeds on a new game, it succeeds on one
/// that has been used. You may also take turns between any number of unfinished positions, and each
/// will end. Since 1.2.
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

/// The game's reach: every position of heaps up to this size is ready now. It is 0 for NULL.
///
/// It is NIM_UNLIMITED for a range game, and for other games once a period is proved. A constructor
/// computes to heap 4096, which proves the period of most textbook games. In a game from a _misere
/// constructor, the reach may start lower and stop for good at a small heap: 33 for "0.07". That
/// heap is the same on every machine, and a later release may raise it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_reach(game: *const nim_game) -> u64 {
    // SAFETY: the header's contract.
    unsafe { input(game) }.map_or(0, |game| game.0.reach())
}
