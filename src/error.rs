//! Why a call fails. `build.rs` reads this list too, for the header's `NIM_ERR_` constants.

use std::{collections::TryReserveError, fmt};

/// A line is `Name = status: message`, then the message for C callers if it differs.
macro_rules! errors {
    (@last $text:literal) => { $text };
    (@last $first:literal $text:literal) => { $text };
    ($($name:ident = $status:literal: $message:literal $(in C $in_c:literal)?,)*) => {
        /// Why a call failed. Each variant has the number of its status in the C interface.
        /// `NullPointer`, `BadPlay` and `BadGoal` arise only there.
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
        #[cfg(all(feature = "exports", not(target_family = "wasm")))]
        pub const IN_C: &[(Error, &str)] =
            &[$((Error::$name, concat!(errors!(@last $message $($in_c)?), "\0")),)*];

        /// WebAssembly is called from JavaScript, where advice about C would mislead.
        #[cfg(all(feature = "exports", target_family = "wasm"))]
        pub const IN_C: &[(Error, &str)] = &[$((Error::$name, concat!($message, "\0")),)*];
    };
}

errors! {
    NullPointer = 1: "a required pointer is null" in C "a required pointer is NULL",
    BadTakes = 2: "bad takes: give at least one take, none of them 0, and a min_take no greater than max_take. \
        In Moore's Nim, k must be at least 1",
    BadCode = 3: "not an octal code: write 0 or 4, a point, then digits from 0 to 7, as in 0.77"
        in C "not an octal code: write 0 or 4, a point, then digits from 0 to 7, as in 0.77. \
        If only one character arrived, either its point is missing, or it was passed as UTF-16 and not as UTF-8",
    BadPlay = 4: "bad play: it is neither normal nor misere"
        in C "bad play: use NIM_PLAY_NORMAL (0) or NIM_PLAY_MISERE (1)",
    OutOfReach = 5: "the position is not ready: call prepare on a Game, or solve on a Custom that lists on demand. \
        If that call itself failed, a heap was not added, or is too large for a table and no period is proved. \
        For one heap of a set game, prepare_lost_heaps(MAX_TABLE) hunts further"
        in C "the position is not ready: call nim_game_prepare or nim_custom_work until it is. \
        If that call itself failed, a heap was not added, or is above NIM_MAX_TABLE and no period is proved. \
        For one heap of a set game, nim_game_prepare_lost_heaps with NIM_MAX_TABLE hunts further",
    TooLarge = 6: "past a limit: tables end at heap 2^30, sets at 2^20 takes, octal codes at 255 digits, \
        a heap's options at 2^25 numbers, heaps at 2^64 - 1, margins at 64 bits, and the forecast of a sum at 64 different heaps",
    IllegalMove = 7: "illegal move: the rules do not allow it in this position",
    GameOver = 8: "the game is over: no legal move is left",
    NoMemory = 9: "out of memory: the game stays usable, so free some memory or ask for less",
    Internal = 10: "a bug in the nim library: please report the call that met it",
    TooComplex = 11: "misere play of heaps this large is too complex: the game still answers for heaps up to its reach, \
        and for positions that are small enough to search"
        in C "misere play of heaps this large is too complex: the game still answers for heaps up to its reach \
        (nim_game_reach), and for positions that are small enough for nim_game_prepare to search",
    BadOption = 12: "bad option: one that is added is earlier heaps and then the end mark, and one that is \
        defined is a count and then that many heaps"
        in C "bad option: for nim_custom_add each is earlier heaps and then NIM_END, and for nim_custom_define \
        each is a count and then that many heaps",
    BadSave = 13: "not a saved game: the bytes are something else, or cut short, damaged, or from a later release",
    Cycle = 14: "a heap can lead back to itself, so play need not end: ask for the forecast, which knows draws"
        in C "a heap can lead back to itself, so play need not end: nim_custom_forecast knows draws",
    Endless = 15: "past a limit: play may last 2^21 moves, so perhaps this game never ends",
    DefinedTwice = 16: "this heap has its options already: define each heap once",
    BadGoal = 17: "bad goal: it is none that this call takes" in C "bad goal: use one of the NIM_GOAL_ values that this call takes",
    WrongKind = 18: "this call is for the other kind of custom game: one kind adds its heaps, and the other \
        defines them on demand and has forecasts"
        in C "this call is for the other kind of nim_custom: nim_custom_add needs a game from nim_custom_new, and \
        nim_custom_define, _options, _forecast, _grades and _limit_memory need one from nim_custom_new_on_demand",
    NoQuotient = 19: "this game has no misere quotient: only octal games and Grundy's game in misere play do. \
        A set of small takes can be written as an octal code, such as 0.3033 for the takes 1, 3 and 4",
    BadClass = 20: "no such class: a quotient's classes are numbered from 0 to its order less 1",
    MemoryLimit = 21: "this question does not fit the game's limit of memory, and the game is now empty: raise the limit \
        with limit_memory. For a sum of heaps, can_win needs no whole positions, and so far less than a forecast"
        in C "this question does not fit the game's limit of memory, and the game is now empty: raise the limit with \
        nim_custom_limit_memory. For a sum of heaps, nim_custom_can_win needs no whole positions, and so far less \
        than a forecast",
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::NoMemory
    }
}
