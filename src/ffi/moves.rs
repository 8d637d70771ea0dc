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

/// One turn. Moves are ordered by heap, then take, then split. When a move leaves two parts, the
/// library names the smaller one as split, and does not list the mirror image. To play a move m:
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
    /// Stones set apart as a new heap, or 0.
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

/// Can the player to move force a win? If no move is left, that is false in normal play and true in
/// misere play. If the position is not ready, this and the calls below return NIM_ERR_OUT_OF_REACH.
/// Those that say "at any size of heap" need no preparing.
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

/// Writes the first winning move, which is one that leaves the opponent no forced win. From a lost
/// position it writes the first legal move. If no move is left, it returns NIM_ERR_GAME_OVER.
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

/// Writes one of the legal moves, each as likely as any other, at any size of heap. A seed gives the
/// same move on every platform, and the seeds 0, 1, 2 and so on give unrelated moves. If no move is
/// left, it returns NIM_ERR_GAME_OVER. Since 1.1.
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

/// Returns NIM_OK if the rules allow the move, at any size of heap, and otherwise NIM_ERR_ILLEGAL_MOVE.
/// If the move leaves two parts, split may name either. If it leaves one or none, split must be 0.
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

/// Lists the winning moves a page at a time, since a position can have 10^18. It writes up to capacity
/// moves, and their number to *written. A page that is not full is the last.
///
/// For the first page, pass NULL as after. For the next, pass the last move that you got, which may
/// still lie in moves. Any other move will do as well, legal or not: the page starts after it.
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

/// Lists the legal moves, in pages as above, at any size of heap.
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

/// Lists the moves that leave a position with the given nim-value, in pages as above. No move keeps a
/// position's own value, so that list is empty. Since 1.1.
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
