//! Games with the caller's rules.

use super::{
    game::{checked, nim_play},
    guard::guard,
    handle::{free, hand_over},
    pointers::{changed, input, inputs, output, outputs, write_all},
    size_t,
    status::nim_status,
};
use crate::custom::{Choice, Custom};

/// Ends each option in the list that nim_custom_add is given.
#[allow(dead_code)] // For the header.
pub const NIM_END: u64 = u64::MAX;

/// Any impartial game, from a list of options for each heap. A "heap" may stand for any state of a
/// game, such as a board. You own it: make one with nim_custom_new, and free it with
/// nim_custom_free. You own the rules too, so you list, check and play moves, and it judges them.
/// No period is claimed for these games.
///
/// A position is your own array of heap numbers. In every call, a heap that was not added is
/// NIM_ERR_OUT_OF_REACH.
///
/// nim_custom_add, nim_custom_prepare and nim_custom_free must overlap no other call on that game.
/// The others may run on one game from many threads at once, and never allocate.
pub struct nim_custom(Custom);

/// One turn. Choices are ordered by heap, then option.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct nim_choice {
    /// An index into the position.
    heap: u64,
    /// The number of that heap's option, from 0, in the order in which they were given.
    option: u64,
}

/// A game with no heaps so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_new(play: nim_play, game: *mut *mut nim_custom) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { hand_over(game, || Custom::new(checked(play)?).map(nim_custom)) }
}

/// Frees a game. NULL is fine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_free(game: *mut nim_custom) {
    // SAFETY: the header's contract.
    unsafe { free(game) }
}

/// Defines the next heap, numbered from 0, by what a turn may leave in its place. Each option is
/// any number of earlier heaps, then NIM_END. So {2, NIM_END, 1, 1, NIM_END, NIM_END} is three
/// options: a 2, two 1s, or nothing. A length of 0 is a heap with no move. The parts need not sum
/// to less than the heap, and options may repeat.
///
/// In normal play equal heaps cancel in pairs, so a split into k equal heaps need list only one of
/// them if k is odd, and none if it is even. In misere play list them all.
///
/// It takes time in proportion to length, and keeps about 5 bytes for each number at most. Past
/// NIM_MAX_TABLE heaps, or about 2^32 options or parts in all, it is NIM_ERR_TOO_LARGE. A call that
/// fails adds nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_add(
    game: *mut nim_custom,
    options: *const u64,
    length: size_t,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract, by which no other call is using the game.
        let (game, options) = unsafe { (changed(game)?, inputs(options, length)?) };
        game.0.add(options)
    })
}

/// As nim_game_prepare. In normal play every position is ready at once, and in misere play so is a
/// single heap from which play never leaves two that have moves.
///
/// Otherwise it extends a quotient, heap by heap, which answers for any number of heaps. Past that
/// it searches, within the limits of nim_game_prepare plus a copy of the options. A call also takes
/// time for the whole list of any heap that it works on. Prepare again after nim_custom_add.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_prepare(
    game: *mut nim_custom,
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

/// Writes the position's nim-value in normal play, whatever the game's. It needs no preparing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_value(
    game: *const nim_custom,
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

/// Can the player to move force a win? A misere position that is not ready is
/// NIM_ERR_OUT_OF_REACH, here and in nim_custom_winning_moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_can_win(
    game: *const nim_custom,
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

/// Lists the winning moves, in pages as nim_game_winning_moves does. The whole list takes time in
/// proportion to the options of the position's heaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_winning_moves(
    game: *const nim_custom,
    heaps: *const u64,
    count: size_t,
    after: *const nim_choice,
    moves: *mut nim_choice,
    capacity: size_t,
    written: *mut size_t,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract. `after` may lie in `moves`, so it is copied out first.
        let after =
            unsafe { after.as_ref() }.map(|&nim_choice { heap, option }| Choice { heap, option });
        // SAFETY: the header's contract.
        let (game, heaps) = unsafe { (input(game)?, inputs(heaps, count)?) };
        // SAFETY: as above.
        let (moves, written) = unsafe { (outputs(moves, capacity)?, output(written)?) };
        let choices = game.0.winning_moves(heaps, after)?;
        let choices = choices.map(|Choice { heap, option }| nim_choice { heap, option });
        written.write(write_all(moves, choices));
        Ok(())
    })
}
