//! Lengths and draws.

use super::{
    custom::{nim_choice, nim_custom},
    guard::guard,
    pointers::{input, inputs, output},
    size_t,
    status::nim_status,
};
use crate::{custom::Outcome, limits::UNLIMITED};

/// How best play ends for the player to move.
pub const NIM_OUTCOME_LOSS: i32 = 0;
pub const NIM_OUTCOME_WIN: i32 = 1;
pub const NIM_OUTCOME_DRAW: i32 = 2;

/// Best play, in which the winner hurries and the loser holds out. In a draw it never ends.
#[repr(C)]
pub struct nim_forecast {
    /// The moves of both players: 0 in a finished game, and NIM_UNLIMITED in a draw.
    length: u64,
    /// Unless length is 0, the first move that wins soonest, or else draws, or else loses latest.
    r#move: nim_choice,
    /// One of the NIM_OUTCOME_ values.
    outcome: i32,
}

/// Writes the forecast, after work for NIM_GOAL_FORECAST. Play may go round in circles, and a tie is a
/// heap whose only option is itself. Several heaps are judged as one whole position, within the limits
/// of NIM_ERR_TOO_LARGE. Since 1.4.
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
        let found = game.0.forecast(heaps)?;
        forecast.write(nim_forecast {
            length: found.length.unwrap_or(UNLIMITED),
            r#move: found.choice.unwrap_or_default().into(),
            outcome: match found.outcome {
                Outcome::Loss => NIM_OUTCOME_LOSS,
                Outcome::Win => NIM_OUTCOME_WIN,
                Outcome::Draw => NIM_OUTCOME_DRAW,
                Outcome::Unknown => 3,
            },
        });
        Ok(())
    })
}
