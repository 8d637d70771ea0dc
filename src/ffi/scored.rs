//! Games with points.

use super::{
    best::keep_best,
    guard::guard,
    handle::{free, hand_over},
    on_demand::{checked_goal, nim_goal, nim_next, write_next},
    pointers::{changed, input, inputs, output, outputs, zeroed},
    size_t,
    status::nim_status,
};
use crate::custom::{Grade, Scored, Turn};

/// A game with points, whose calls follow those of a nim_custom that lists on demand. A state is any 64-bit
/// number. It is seen from the player to move, and holds no score. A state with no turns ends the game. The
/// margin is the mover's points from here on, less the other player's, when each makes their own as large as
/// possible. One that does not fit 64 bits is NIM_ERR_TOO_LARGE. All of this section is since 1.5.
pub struct nim_scored(pub(super) Scored);

/// The mover gains the points, and the state follows. The other player moves next, unless again is set.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct nim_turn {
    state: u64,
    points: i64,
    again: bool,
}

/// A turn, its place among those of its state, and the margin of that state if it is played.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct nim_grade {
    option: u64,
    margin: i64,
    turn: nim_turn,
}

impl From<Grade> for nim_grade {
    fn from(
        Grade {
            option,
            turn,
            margin,
        }: Grade,
    ) -> Self {
        let Turn {
            state,
            points,
            again,
        } = turn;
        Self {
            option,
            margin,
            turn: nim_turn {
                state,
                points,
                again,
            },
        }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_scored_new(game: *mut *mut nim_scored) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { hand_over(game, || Scored::new().map(nim_scored)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_scored_free(game: *mut nim_scored) {
    // SAFETY: the header's contract.
    unsafe { free(game) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_scored_limit_memory(game: *mut nim_scored, bytes: u64) -> nim_status {
    // SAFETY: the header's contract, by which no other call is using the game.
    guard(|| unsafe { changed(game) }.map(|game| game.0.limit_memory(bytes)))
}

/// The goal is NIM_GOAL_VALUE for the margin, NIM_GOAL_MOVE for the best move too, or NIM_GOAL_GRADES for all
/// three. Play must end: if a state can lead back to itself, a goal gets the right answer or NIM_ERR_CYCLE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_scored_work(
    game: *mut nim_scored,
    state: u64,
    goal: nim_goal,
    next: *mut nim_next,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract, by which no other call is using the game.
        let (game, next) = unsafe { (changed(game)?, output(next)?) };
        write_next(game.0.work(state, checked_goal(goal)?)?, next)
    })
}

/// Gives the game up to NIM_MAX_LIST turns of a state. It tries them in this order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_scored_define(
    game: *mut nim_scored,
    state: u64,
    turns: *const nim_turn,
    count: size_t,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract, by which no other call is using the game.
        let (game, turns) = unsafe { (changed(game)?, inputs(turns, count)?) };
        let to_turn = |&nim_turn {
                           state,
                           points,
                           again,
                       }| Turn {
            state,
            points,
            again,
        };
        game.0.define_each(state, turns.iter().map(to_turn))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_scored_margin(
    game: *const nim_scored,
    state: u64,
    margin: *mut i64,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, margin) = unsafe { (input(game)?, output(margin)?) };
        margin.write(game.0.margin(state)?);
        Ok(())
    })
}

/// Writes the first turn that gives the margin. If there is no turn, it returns NIM_ERR_GAME_OVER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_scored_best_move(
    game: *const nim_scored,
    state: u64,
    r#move: *mut nim_grade,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, best) = unsafe { (input(game)?, output(r#move)?) };
        best.write(game.0.best_move(state)?.into());
        Ok(())
    })
}

/// Writes as many of the best turns as fit, the best first. Turns that tie keep their order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_scored_grades(
    game: *const nim_scored,
    state: u64,
    grades: *mut nim_grade,
    capacity: size_t,
    written: *mut size_t,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, room, written) =
            unsafe { (input(game)?, outputs(grades, capacity)?, output(written)?) };
        let all = game.0.unsorted_grades(state)?.map(nim_grade::from);
        let len = all.len().min(capacity);
        keep_best(zeroed(&mut room[..len]), all, |grade| {
            Grade::key(grade.option, grade.margin)
        });
        written.write(len);
        Ok(())
    })
}
