//! Lengths and draws.

use super::{
    best::keep_best,
    custom::{nim_choice, nim_custom},
    guard::guard,
    pointers::{input, inputs, output, outputs, zeroed},
    size_t,
    status::nim_status,
};
use crate::{
    custom::{Forecast, Outcome},
    limits::UNLIMITED,
};

/// How best play ends for the player to move.
pub const NIM_OUTCOME_LOSS: i32 = 0;
pub const NIM_OUTCOME_WIN: i32 = 1;
pub const NIM_OUTCOME_DRAW: i32 = 2;
/// Only in a grade that is not certain yet. Since 1.5.
pub const NIM_OUTCOME_UNKNOWN: i32 = 3;

/// Best play, in which the winner hurries and the loser holds out. In a draw it never ends.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct nim_forecast {
    /// The moves of both players: 0 in a finished game, and NIM_UNLIMITED in a draw or if not certain.
    length: u64,
    /// Unless length is 0, the first move that wins soonest, or else draws, or else loses latest.
    r#move: nim_choice,
    /// One of the NIM_OUTCOME_ values.
    outcome: i32,
}

impl From<Forecast> for nim_forecast {
    fn from(found: Forecast) -> Self {
        Self {
            length: found.length.unwrap_or(UNLIMITED),
            r#move: found.choice.unwrap_or_default().into(),
            outcome: match found.outcome {
                Outcome::Loss => NIM_OUTCOME_LOSS,
                Outcome::Win => NIM_OUTCOME_WIN,
                Outcome::Draw => NIM_OUTCOME_DRAW,
                Outcome::Unknown => NIM_OUTCOME_UNKNOWN,
            },
        }
    }
}

/// Writes the forecast, after work for NIM_GOAL_FORECAST. Play may go round in circles, and a tie is a
/// heap whose only option is itself. Several heaps are judged as one whole position, which may have 64
/// different heaps with moves. Since 1.4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_forecast(
    game: *const nim_custom,
    heaps: *const u64,
    count: size_t,
    forecast: *mut nim_forecast,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, heaps, forecast) =
            unsafe { (input(game)?, inputs(heaps, count)?, output(forecast)?) };
        forecast.write(game.0.forecast(heaps)?.into());
        Ok(())
    })
}

/// Writes the grades of as many of the best moves as fit in capacity, and their number to *written. A move's
/// grade is the forecast, given that it is played. Wins come first, from the soonest, then draws, unknown
/// moves, and losses from the latest. A length that is not certain counts as the longest that it may be, and
/// moves that tie keep their order. It says what is certain so far, and needs only the options of the
/// position's own heaps. After work for NIM_GOAL_GRADES, everything is certain. Since 1.5.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_grades(
    game: *const nim_custom,
    heaps: *const u64,
    count: size_t,
    grades: *mut nim_forecast,
    capacity: size_t,
    written: *mut size_t,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, heaps) = unsafe { (input(game)?, inputs(heaps, count)?) };
        // SAFETY: as above.
        let (room, written) = unsafe { (outputs(grades, capacity)?, output(written)?) };
        let known = game.0.known_grades(heaps)?;
        let len = game.0.legal_moves(heaps, None)?.take(capacity).count();
        let room = zeroed(&mut room[..len]);
        let all = game
            .0
            .legal_moves(heaps, None)?
            .map(|choice| known.of(choice).into());
        keep_best(room, all, |grade: &nim_forecast| {
            known.key(grade.r#move.into())
        });
        written.write(len);
        Ok(())
    })
}
