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
    /// The nim-value, or in a game with points the margin.
    Value,
    /// All of these, by listing every heap that can follow. That finds any cycle, and no later position
    /// of that play needs more options.
    Everything,
    /// The [forecast](crate::Custom::forecast), which is no part of `Everything`. No cycle stops it.
    Forecast,
    /// The [grades](crate::Custom::grades) of all the moves, and so the forecast too.
    Grades,
    /// Only the options of the position's own heaps, which is all that its legal moves need.
    Options,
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
    /// Another goal: this heap can lead back to itself, so only [`Goal::Forecast`] has an answer.
    Cycle(u64),
}
