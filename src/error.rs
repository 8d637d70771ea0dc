//! Why a call fails.

use std::{collections::TryReserveError, ffi::CStr, fmt};

/// Why a call failed. Each variant has the number of its `NIM_ERR_` status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// A required pointer is NULL. Only C callers meet this.
    NullPointer = 1,
    /// There are no takes, a take is 0, or the least take is above the greatest.
    BadTakes = 2,
    /// The text is not an octal code.
    BadCode = 3,
    /// The play is neither normal nor misere. Only C callers meet this.
    BadPlay = 4,
    /// A heap is above the game's reach.
    OutOfReach = 5,
    /// An argument is past a stated limit.
    TooLarge = 6,
    /// The rules do not allow the move in this position.
    IllegalMove = 7,
    /// No legal move is left.
    GameOver = 8,
    /// Memory ran out.
    NoMemory = 9,
    /// A panic was caught at the C boundary. Only C callers meet this.
    Internal = 10,
}

impl Error {
    #[cfg(feature = "capi")]
    pub(crate) const ALL: [Self; 10] = [
        Self::NullPointer,
        Self::BadTakes,
        Self::BadCode,
        Self::BadPlay,
        Self::OutOfReach,
        Self::TooLarge,
        Self::IllegalMove,
        Self::GameOver,
        Self::NoMemory,
        Self::Internal,
    ];

    pub(crate) const fn message(self) -> &'static CStr {
        match self {
            Self::NullPointer => c"a required pointer is NULL",
            Self::BadTakes => {
                c"bad takes: give at least one take, none of them 0, and a min_take no greater \
                  than max_take"
            }
            Self::BadCode => {
                c"not an octal code: write 0 or 4, a point, then digits from 0 to 7, as in 0.77"
            }
            Self::BadPlay => c"bad play: use NIM_PLAY_NORMAL (0) or NIM_PLAY_MISERE (1)",
            Self::OutOfReach => {
                c"a heap is above the game's reach: call nim_game_extend in steps until \
                  nim_game_reach covers it"
            }
            Self::TooLarge => {
                c"past a limit: tables end at heap 2^30, sets at 2^20 takes, octal codes at 255 \
                  digits, heaps at 2^64 - 1, and arrays must fit in memory"
            }
            Self::IllegalMove => c"illegal move: the rules do not allow it in this position",
            Self::GameOver => c"the game is over: no legal move is left",
            Self::NoMemory => {
                c"out of memory: work done so far is kept, so free some memory or ask for less"
            }
            Self::Internal => c"a bug in the nim library: please report the call that met it",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().to_string_lossy())
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::NoMemory
    }
}
