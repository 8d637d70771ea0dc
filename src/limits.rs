//! The stated limits.

/// As a greatest take, no limit; as a reach, every heap.
pub const UNLIMITED: u64 = u64::MAX;

/// The largest heap that a table is computed to. A larger one needs a proved period.
pub const MAX_TABLE: u64 = 1 << 30;

/// The most takes that a set game may be given, repeats included.
pub const MAX_TAKES: usize = 1 << 20;

/// The most digits after the point of an octal code, trailing zeros aside.
pub const MAX_DIGITS: usize = 255;

/// The most classes that a misere quotient may have.
pub const MAX_ORDER: usize = 1024;

/// The most numbers in the list of one heap's options: a count for each option, and its parts.
pub const MAX_LIST: usize = 1 << 25;

/// The longest play that a search of the caller's rules follows. This stops a game that never ends.
pub const MAX_MOVES: usize = 1 << 21;

/// The bytes that a game which lists on demand may hold, until it is given another limit.
pub const DEFAULT_MEMORY: u64 = 2 << 30;
