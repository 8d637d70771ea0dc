//! Why a call fails. `build.rs` reads this list too, for the header's `NIM_ERR_` constants.

use std::{collections::TryReserveError, fmt};

/// A line is `Name = status: message`, then the message for C callers if it differs.
macro_rules! errors {
    (@last $text:literal) => { $text };
    (@last $first:literal $text:literal) => { $text };
    ($($name:ident = $status:literal: $message:literal $(in C $in_c:literal)?,)*) => {
        /// Why a call failed. Each variant has the number of its status in the C interface.
        /// `NullPointer` and `BadPlay` arise only there.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Error {
            $(#[doc = $message] $name = $status,)*
        }

        impl fmt::Display for Error {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self {
                    $(Self::$name => $message,)*
                })
            }
        }

        /// Every error, with its message for C callers, which ends in a NUL.
        #[cfg(feature = "exports")]
        pub const IN_C: &[(Error, &str)] =
            &[$((Error::$name, concat!(errors!(@last $message $($in_c)?), "\0")),)*];
    };
}

errors! {
    NullPointer = 1: "a required pointer is null" in C "a required pointer is NULL",
    BadTakes = 2: "bad takes: give at least one take, none of them 0, and a min_take no greater than max_take",
    BadCode = 3: "not an octal code: write 0 or 4, a point, then digits from 0 to 7, as in 0.77",
    BadPlay = 4: "bad play: it is neither normal nor misere"
        in C "bad play: use NIM_PLAY_NORMAL (0) or NIM_PLAY_MISERE (1)",
    OutOfReach = 5: "a heap is above the game's reach: prepare the position first. If that is what failed, \
        the heap is too large for a table and no period is proved"
        in C "a heap is above the game's reach: call nim_game_prepare first, which gets further than nim_game_extend \
        in misere play. If that is what failed, the heap is above NIM_MAX_TABLE and no period is proved. \
        A nim_custom needs the heap added, and in misere play nim_custom_prepare",
    TooLarge = 6: "past a limit: tables end at heap 2^30, sets at 2^20 takes, octal codes at 255 digits, \
        heaps at 2^64 - 1, and arrays must fit in memory",
    IllegalMove = 7: "illegal move: the rules do not allow it in this position",
    GameOver = 8: "the game is over: no legal move is left",
    NoMemory = 9: "out of memory: work done so far is kept, so free some memory or ask for less",
    Internal = 10: "a bug in the nim library: please report the call that met it",
    TooComplex = 11: "misere play of heaps this large is too complex: the game still answers for heaps up to its reach, \
        and for positions that are small enough to search"
        in C "misere play of heaps this large is too complex: the game still answers for heaps up to its reach \
        (nim_game_reach), and for positions that are small enough for nim_game_prepare to search",
    BadOption = 12: "bad option: each is any number of earlier heaps and then the end mark"
        in C "bad option: each is any number of earlier heaps and then NIM_END",
    BadSave = 13: "not a saved game: the bytes are something else, or cut short, damaged, or from a later release",
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::NoMemory
    }
}
