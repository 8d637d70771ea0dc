//! Getting a game ready for a position.

use super::{
    game::nim_game,
    guard::guard,
    pointers::{changed, input, inputs, output},
    size_t,
    status::nim_status,
};

/// The last heap of a table, which has an entry for each size of heap.
#[allow(clippy::unnecessary_cast)] // The cast gives the macro its type in C.
pub const NIM_MAX_TABLE: u64 = (1 as u64) << 30;
const _: () = assert!(NIM_MAX_TABLE == crate::limits::MAX_TABLE);

/// Does one short step of the work that a position needs, and writes whether the position is ready,
/// with its heaps in any order. Call it until it is. You may stop between calls, and the work is kept.
///
/// A heap above NIM_MAX_TABLE needs a period: a proof that the table repeats for ever. The steps look
/// for one up to heap 2^20, and return NIM_ERR_OUT_OF_REACH if they prove none.
///
/// A game from a _misere constructor may have to search the position, and keeps the latest 8 MB of such
/// answers. Past the limits in docs/engine.md it returns NIM_ERR_TOO_COMPLEX, and stays usable.
///
/// Earlier calls never change an answer or add a refusal. You may take turns between any number of
/// unfinished positions, and each will end. Since 1.2.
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

/// As nim_game_prepare, but only for the winner and the winning moves. For one heap of a set game that is
/// far less work, as at nim_game_prepare_lost_heaps. Since 1.5.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_prepare_winner(
    game: *mut nim_game,
    heaps: *const u64,
    count: size_t,
    ready: *mut bool,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract, by which no other call is using the game.
        let (game, heaps, ready) =
            unsafe { (changed(game)?, inputs(heaps, count)?, output(ready)?) };
        ready.write(game.0.prepare_winner(heaps)?);
        Ok(())
    })
}

/// The game's reach: every position of heaps up to this size is ready now. It is 0 for NULL. It starts
/// at 4096, and is NIM_UNLIMITED for a range game and once a period is proved. In a game from a _misere
/// constructor it may start lower, and stop for good at a heap that is the same on every machine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_reach(game: *const nim_game) -> u64 {
    // SAFETY: the header's contract.
    unsafe { input(game) }.map_or(0, |game| game.0.reach())
}
