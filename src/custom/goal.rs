//! What a caller asks of [`Custom::work`](crate::Custom::work), and what it is asked for in return.

/// What you want to know about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Who wins.
    Winner,
    /// Who wins, and the first winning move.
    Move,
    /// Who wins, and every winning move.
    Moves,
    /// The nim-value.
    Value,
    /// All of these, by listing every heap that can follow. That finds any cycle, and no later position
    /// of that play needs more options.
    Everything,
}

/// What a question needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Next {
    /// Nothing: ask it now.
    Ready,
    /// Another call of [`work`](crate::Custom::work).
    Work,
    /// The options of this heap. Give them to [`define`](crate::Custom::define), and call `work` again.
    Options(u64),
    /// Other rules: this heap can lead back to itself, so the question has no answer.
    Cycle(u64),
}
