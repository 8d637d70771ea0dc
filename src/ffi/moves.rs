//! Who wins a position, and its moves.

use super::{
    game::nim_game,
    guard::guard,
    pointers::{input, inputs, output, outputs, write_all},
    size_t,
    status::nim_status,
};
use crate::{
    error::Error,
    game::{Game, Move},
};

/// One turn. Moves are ordered by heap, then take, then split. To play one, with a spare slot in
/// the array:
///
///     heaps[m.heap] -= m.take + m.split;
///     if (m.split) heaps[count++] = m.split;
#[repr(C)]
#[derive(Clone, Copy)]
pub struct nim_move {
    /// An index into the position.
    heap: u64,
    /// Stones removed.
    take: u64,
    /// Stones set apart as a new heap, or 0. The library names the smaller part.
    split: u64,
}

impl From<Move> for nim_move {
    fn from(Move { heap, take, split }: Move) -> Self {
        Self { heap, take, split }
    }
}

impl From<nim_move> for Move {
    fn from(nim_move { heap, take, split }: nim_move) -> Self {
        Self { heap, take, split }
    }
}

/// Can the player to move force a win? In a finished game, true in misere play alone. Takes time
/// in proportion to count.
///
/// In every call that does not say "at any size of heap", a heap above nim_game_reach is
/// NIM_ERR_OUT_OF_REACH, never a guess, until nim_game_prepare has made the position ready.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_can_win(
    game: *const nim_game,
    heaps: *const u64,
    count: size_t,
    wins: *mut bool,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, heaps, wins) = unsafe { (input(game)?, inputs(heaps, count)?, output(wins)?) };
        wins.write(game.0.can_win(heaps)?);
        Ok(())
    })
}

/// Writes the first winning move (one that leaves the opponent no forced win), or from a lost
/// position the first legal move. A finished game is NIM_ERR_GAME_OVER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_best_move(
    game: *const nim_game,
    heaps: *const u64,
    count: size_t,
    r#move: *mut nim_move,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, heaps, best) = unsafe { (input(game)?, inputs(heaps, count)?, output(r#move)?) };
        best.write(game.0.best_move(heaps)?.into());
        Ok(())
    })
}

/// Writes one of the legal moves, each as likely as any other, at any size of heap. A seed gives
/// the same move on every platform, and seeds 0, 1, 2 and so on give unrelated picks. A finished
/// game is NIM_ERR_GAME_OVER. For an opponent of any strength, toss a coin each turn between this
/// and nim_game_best_move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_random_move(
    game: *const nim_game,
    heaps: *const u64,
    count: size_t,
    seed: u64,
    r#move: *mut nim_move,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, heaps, pick) = unsafe { (input(game)?, inputs(heaps, count)?, output(r#move)?) };
        pick.write(game.0.random_move(heaps, seed)?.into());
        Ok(())
    })
}

/// NIM_OK if the rules allow the move. Otherwise, and for an index outside the position,
/// NIM_ERR_ILLEGAL_MOVE. Works at any size of heap.
///
/// If the move leaves two parts, split may name either. If not, split must be 0: from a heap of 5,
/// take 1 with split 4 is illegal, since no other part is left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_check_move(
    game: *const nim_game,
    heaps: *const u64,
    count: size_t,
    r#move: *const nim_move,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, heaps, &turn) = unsafe { (input(game)?, inputs(heaps, count)?, input(r#move)?) };
        game.0.check_move(heaps, turn.into())
    })
}

/// Lists winning moves a page at a time, since a position can have 10^18. Writes up to capacity
/// moves that are ordered after *after (from the start if after is NULL), and their number to
/// *written. Fewer than capacity means that the list has ended; a capacity of 0 says nothing.
/// after may point into moves, and need not be a legal move.
///
/// Each call reads the whole position, so many heaps want large pages. Once reach is unlimited,
/// the time is bounded by count, capacity, the rules and the figures from nim_game_period,
/// whatever the heaps' sizes; for a range game, by count and capacity alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_winning_moves(
    game: *const nim_game,
    heaps: *const u64,
    count: size_t,
    after: *const nim_move,
    moves: *mut nim_move,
    capacity: size_t,
    written: *mut size_t,
) -> nim_status {
    let page = Page {
        after,
        moves,
        capacity,
        written,
    };
    // SAFETY: the header's contract.
    guard(|| unsafe { page.fill(game, heaps, count, Game::winning_moves) })
}

/// Lists legal moves, in pages as above. Works at any size of heap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_legal_moves(
    game: *const nim_game,
    heaps: *const u64,
    count: size_t,
    after: *const nim_move,
    moves: *mut nim_move,
    capacity: size_t,
    written: *mut size_t,
) -> nim_status {
    let page = Page {
        after,
        moves,
        capacity,
        written,
    };
    // SAFETY: the header's contract.
    guard(|| unsafe {
        page.fill(game, heaps, count, |game, heaps, after| {
            Ok(game.legal_moves(heaps, after))
        })
    })
}

/// Lists, in pages as above, the moves after which the position's nim-value (see nim_game_values)
/// is value, whatever the game's play. No move keeps a position's value, so that list is empty.
///
/// To play several different games at once, in normal play, look in each for a move to the XOR of
/// the others' values: those are the winning moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_moves_to(
    game: *const nim_game,
    heaps: *const u64,
    count: size_t,
    value: u64,
    after: *const nim_move,
    moves: *mut nim_move,
    capacity: size_t,
    written: *mut size_t,
) -> nim_status {
    let page = Page {
        after,
        moves,
        capacity,
        written,
    };
    // SAFETY: the header's contract.
    guard(|| unsafe {
        page.fill(game, heaps, count, |game, heaps, after| {
            game.moves_to(heaps, value, after)
        })
    })
}

/// The paging arguments of every list.
struct Page {
    after: *const nim_move,
    moves: *mut nim_move,
    capacity: size_t,
    written: *mut size_t,
}

impl Page {
    /// # Safety
    /// The header's contract, for the arguments and the fields.
    unsafe fn fill<'a, I: Iterator<Item = Move>>(
        self,
        game: *const nim_game,
        heaps: *const u64,
        count: size_t,
        list: impl FnOnce(&'a Game, &'a [u64], Option<Move>) -> Result<I, Error>,
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise. `after` may lie in `moves`, so it is copied out first.
        let (after, game, heaps, moves, written) = unsafe {
            (
                self.after.as_ref().map(|&after| after.into()),
                input(game)?,
                inputs(heaps, count)?,
                outputs(self.moves, self.capacity)?,
                output(self.written)?,
            )
        };
        written.write(write_all(
            moves,
            list(&game.0, heaps, after)?.map(nim_move::from),
        ));
        Ok(())
    }
}
