//! Games with the caller's rules.

use super::{
    guard::guard,
    handle::free,
    pointers::{input, inputs, output, outputs, write_all},
    size_t,
    status::nim_status,
};
use crate::custom::{Choice, Custom};

/// A game with your own rules, from nim_custom_new_on_demand or nim_custom_new.
///
/// Here a heap is a number that stands for any state of the game, such as a board. An option is what
/// one move leaves in a heap's place: one heap, several or none. Those heaps are the option's parts. A
/// position is your own array of heaps, and a turn changes one.
///
/// Calls that take a const game never compute or allocate, and many threads may make them at once. If
/// the answer is not known yet, they return NIM_ERR_OUT_OF_REACH. Any other call must have the game to
/// itself.
pub struct nim_custom(pub(super) Custom);

/// One turn. Choices are ordered by heap, then option.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct nim_choice {
    /// An index into the position.
    heap: u64,
    /// The number of that heap's option, from 0, in the order in which they were given.
    option: u64,
}

impl From<Choice> for nim_choice {
    fn from(Choice { heap, option }: Choice) -> Self {
        Self { heap, option }
    }
}

impl From<nim_choice> for Choice {
    fn from(nim_choice { heap, option }: nim_choice) -> Self {
        Self { heap, option }
    }
}

/// Frees a game. NULL is fine. Since 1.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_free(game: *mut nim_custom) {
    // SAFETY: the header's contract.
    unsafe { free(game) }
}

/// Writes the position's nim-value, which always describes normal play. Since 1.2.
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

/// Can the player to move force a win? Since 1.2.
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

/// As nim_game_best_move, after work for NIM_GOAL_MOVE. For an opponent, use the forecast. Since 1.4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_best_move(
    game: *const nim_custom,
    heaps: *const u64,
    count: size_t,
    r#move: *mut nim_choice,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, heaps, best) = unsafe { (input(game)?, inputs(heaps, count)?, output(r#move)?) };
        best.write(game.0.best_move(heaps)?.into());
        Ok(())
    })
}

/// As nim_game_random_move. It needs only the options of the position's own heaps. Since 1.4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_random_move(
    game: *const nim_custom,
    heaps: *const u64,
    count: size_t,
    seed: u64,
    r#move: *mut nim_choice,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, heaps, pick) = unsafe { (input(game)?, inputs(heaps, count)?, output(r#move)?) };
        pick.write(game.0.random_move(heaps, seed)?.into());
        Ok(())
    })
}

/// Lists the winning moves, in pages as nim_game_winning_moves does. It needs to know only the moves
/// up to the end of the page, so after NIM_GOAL_MOVE ask for a page of 1. Since 1.2.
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
        let after = unsafe { after.as_ref() }.map(|&after| after.into());
        // SAFETY: the header's contract.
        let (game, heaps) = unsafe { (input(game)?, inputs(heaps, count)?) };
        // SAFETY: as above.
        let (moves, written) = unsafe { (outputs(moves, capacity)?, output(written)?) };
        let choices = game.0.page_of_winning_moves(heaps, after, capacity)?;
        written.write(write_all(moves, choices.map(nim_choice::from)));
        Ok(())
    })
}
