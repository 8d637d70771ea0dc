//! Games that ask the caller for a heap's options.

use super::{
    custom::nim_custom,
    game::{checked, nim_play},
    guard::guard,
    handle::hand_over,
    pointers::{changed, input, inputs, output, outputs, write_all},
    size_t,
    status::nim_status,
};
use crate::{
    custom::{Custom, Goal, Next},
    error::Error,
};
use std::{iter, mem::MaybeUninit};

/// Who wins, for nim_custom_can_win.
pub const NIM_GOAL_WINNER: nim_goal = 0;
/// Who wins, nim_custom_best_move, and the first of nim_custom_winning_moves.
pub const NIM_GOAL_MOVE: nim_goal = 1;
/// Who wins, and all of nim_custom_winning_moves.
pub const NIM_GOAL_MOVES: nim_goal = 2;
/// The nim-value, for nim_custom_value.
pub const NIM_GOAL_VALUE: nim_goal = 3;
/// All of these. It asks for the options of every heap that can follow, and so finds any cycle.
pub const NIM_GOAL_EVERYTHING: nim_goal = 4;
/// The forecast, for nim_custom_forecast. No cycle stops it. Since 1.4.
pub const NIM_GOAL_FORECAST: nim_goal = 5;
/// The grades of all the moves, for nim_custom_grades, and so the forecast too. Since 1.5.
pub const NIM_GOAL_GRADES: nim_goal = 6;
/// Only the options of the position's own heaps. Since 1.5.
pub const NIM_GOAL_OPTIONS: nim_goal = 7;
/// Add this to NIM_GOAL_FORECAST or _GRADES if you will stop at some time, and take the grades so far. A limit
/// then ends the work as if the goal were met. To have room, the game may forget as such a question begins,
/// but never once the position is known to be won. Work for NIM_GOAL_OPTIONS before you ask. Since 1.5.
pub const NIM_GOAL_IN_TIME: nim_goal = 256;

/// The most numbers in the list that nim_custom_define is given.
pub const NIM_MAX_LIST: u32 = 1 << 25;
const _: () = assert!(NIM_MAX_LIST as usize == crate::limits::MAX_LIST);

/// What you want to know about a position: one of the NIM_GOAL_ values.
pub type nim_goal = i32;

/// What a question needs next. If neither flag is set, call nim_custom_work again.
#[repr(C)]
pub struct nim_next {
    /// The heap whose options are wanted.
    heap: u64,
    /// Call nim_custom_define for that heap, and then nim_custom_work again.
    wants_options: bool,
    /// The goal is met, so ask your question.
    ready: bool,
}

/// Makes a game that asks for a heap's options only when a question needs them. A heap is any 64-bit
/// number that you like, such as a board's mask. This is usually the kind that you want. Since 1.3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_new_on_demand(
    play: nim_play,
    game: *mut *mut nim_custom,
) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { hand_over(game, || Custom::on_demand(checked(play)?).map(nim_custom)) }
}

/// Does one short step of the work towards a goal, and writes what it needs next. Call it until the
/// goal is met. You may stop at any time, and take turns between any number of questions.
///
/// If heaps can lead back to themselves, a goal other than the forecast and the grades gets either the
/// right answer or NIM_ERR_CYCLE, with such a heap in next->heap. Which it gets may depend on earlier
/// questions. NIM_GOAL_MOVE also reports a winner who would go round in circles. A question that follows
/// play for 2^21 moves past what the game knows returns NIM_ERR_ENDLESS. In misere play, once two heaps with
/// moves stand side by side, it asks for every heap that can follow, and may return NIM_ERR_TOO_COMPLEX.
///
/// The game stays usable after any error. After NIM_ERR_ENDLESS, _MEMORY_LIMIT or _NO_MEMORY it is empty.
/// A game from nim_custom_new has no forecast, and there this call acts as nim_custom_prepare. Since 1.3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_work(
    game: *mut nim_custom,
    heaps: *const u64,
    count: size_t,
    goal: nim_goal,
    next: *mut nim_next,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract, by which no other call is using the game.
        let (game, heaps, next) = unsafe { (changed(game)?, inputs(heaps, count)?, output(next)?) };
        let needed = match goal & NIM_GOAL_IN_TIME {
            0 => game.0.work(heaps, checked_goal(goal)?)?,
            _ => game
                .0
                .work_in_time(heaps, checked_goal(goal - NIM_GOAL_IN_TIME)?)?,
        };
        write_next(needed, next)
    })
}

pub(super) fn write_next(needed: Next, next: &mut MaybeUninit<nim_next>) -> Result<(), Error> {
    next.write(nim_next {
        heap: match needed {
            Next::Options(heap) | Next::Cycle(heap) => heap,
            Next::Ready | Next::Work => 0,
        },
        wants_options: matches!(needed, Next::Options(_)),
        ready: needed == Next::Ready,
    });
    match needed {
        Next::Cycle(_) => Err(Error::Cycle),
        _ => Ok(()),
    }
}

/// Gives the game a heap's options. Write each option as its number of parts, and then the parts. So
/// {1, 7, 2, 3, 4, 0} is three options: a 7, a 3 beside a 4, or nothing. A length of 0 means that
/// the heap has no move. There is no end mark, so a heap may be any number, even UINT64_MAX.
///
/// You may define a heap that was not asked for, but defining one twice is NIM_ERR_DEFINED_TWICE. A
/// count that passes the end of the list is NIM_ERR_BAD_OPTION. More than NIM_MAX_LIST numbers, or
/// NIM_MAX_TABLE heaps, is NIM_ERR_TOO_LARGE. A call that fails defines nothing. Since 1.3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_define(
    game: *mut nim_custom,
    heap: u64,
    list: *const u64,
    length: size_t,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract, by which no other call is using the game.
        let (game, list) = unsafe { (changed(game)?, inputs(list, length)?) };
        game.0.define(heap, list)
    })
}

/// Gives back the list that a heap was defined with, so that you need not keep it. It writes the
/// list's length to *length, and as much of the list as fits in capacity. A heap that is not defined
/// is NIM_ERR_OUT_OF_REACH. Since 1.3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_options(
    game: *const nim_custom,
    heap: u64,
    list: *mut u64,
    capacity: size_t,
    length: *mut size_t,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, room, length) =
            unsafe { (input(game)?, outputs(list, capacity)?, output(length)?) };
        let options = game.0.options(heap)?;
        let mut numbers = options.flat_map(|parts| iter::once(parts.len() as u64).chain(parts));
        length.write(write_all(room, &mut numbers) + numbers.count());
        Ok(())
    })
}

/// Sets how many bytes the game may hold, by a count of its own. It starts at 2 GiB, and NIM_UNLIMITED lifts
/// it. If earlier work is in a question's way, the game forgets everything and goes on. So it may want a heap
/// again, and a position that was ready may need work again. A question that does not fit alone returns
/// NIM_ERR_MEMORY_LIMIT. Since 1.5.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_limit_memory(game: *mut nim_custom, bytes: u64) -> nim_status {
    // SAFETY: the header's contract, by which no other call is using the game.
    guard(|| unsafe { changed(game) }?.0.limit_memory(bytes))
}

/// Empties the game, and frees its memory. Call it if your own code runs out. Since 1.5.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_give_up(game: *mut nim_custom) -> nim_status {
    // SAFETY: the header's contract, by which no other call is using the game.
    guard(|| unsafe { changed(game) }.map(|game| game.0.give_up()))
}

pub(super) fn checked_goal(goal: nim_goal) -> Result<Goal, Error> {
    match goal {
        NIM_GOAL_WINNER => Ok(Goal::Winner),
        NIM_GOAL_MOVE => Ok(Goal::Move),
        NIM_GOAL_MOVES => Ok(Goal::Moves),
        NIM_GOAL_VALUE => Ok(Goal::Value),
        NIM_GOAL_EVERYTHING => Ok(Goal::Everything),
        NIM_GOAL_FORECAST => Ok(Goal::Forecast),
        NIM_GOAL_GRADES => Ok(Goal::Grades),
        NIM_GOAL_OPTIONS => Ok(Goal::Options),
        _ => Err(Error::BadGoal),
    }
}
