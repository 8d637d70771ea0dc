//! Chooses the next test of a position's moves.
//!
//! It sweeps over all the moves at one horizon before it goes further, so a move that soon wins or loses is found
//! early, wherever it stands. A move is *open* while its grade may still reach its *bar*. For grades, the bar is just
//! above what is known of that move. For a forecast, it is what the move needs to take the place of the *leader*,
//! which is the first move with the greatest lower bound. The work is done when no move is open.

use super::lengths::{Score, loss_in, win_in};
use crate::{
    custom::{bounds::Bounds, goal::Goal, steps::Asked},
    limits::MAX_MOVES,
    work::Work,
};

/// The work of reading one move's grade.
const MOVE_WORK: usize = 64;

/// A test's path stays within [`MAX_MOVES`].
const LAST_HORIZON: u32 = MAX_MOVES as u32 - 3;

/// What a sweep asks of each move. They come in this order.
#[derive(Clone, Copy, PartialEq)]
enum Sweep {
    /// Does it win within the horizon, and how soon?
    Wins,
    /// Does it lose within one move more?
    Losses,
    /// If so, how late?
    LengthsOfLosses,
}

pub enum Due {
    /// Whether the grade of the move at this place is at least this goal.
    Test(usize, Score),
    /// A move is open, but tests can look no further.
    NoMoreTests,
    Nothing,
}

pub struct Sweeps {
    is_for_grades: bool,
    /// A forecast needs only one move that holds out, unless its time may be up before it is certain.
    tests_every_loss: bool,
    horizon: u32,
    sweep: Sweep,
    /// The place of the move that the sweep has come to, or `None` before it has looked for the leader.
    place: Option<usize>,
    leader: usize,
    leaders_low: Score,
    /// All that the tests had read when this horizon was begun.
    reading_before: u64,
}

impl Sweeps {
    pub fn new(asked: Asked) -> Self {
        Self {
            is_for_grades: asked.goal == Goal::Grades,
            tests_every_loss: asked.goal == Goal::Grades || asked.is_timed,
            horizon: 1,
            sweep: Sweep::Wins,
            place: None,
            leader: 0,
            leaders_low: Score::MIN,
            reading_before: 0,
        }
    }

    /// Begins the sweep again, since any grade may have changed.
    pub fn look_again(&mut self) {
        self.place = None;
    }

    /// `grade` gives the bounds of each of `count` moves, in the caller's order. `reading` is all that tests have read.
    pub fn next(
        &mut self,
        count: usize,
        grade: impl Fn(usize) -> Bounds<Score>,
        reading: u64,
        work: &mut Work,
    ) -> Due {
        loop {
            if self.place.is_none() {
                work.spend(MOVE_WORK * count);
                (0..count).for_each(|place| self.note(place, grade(place)));
                if !(0..count).any(|place| self.is_open(place, grade(place))) {
                    return Due::Nothing;
                }
            }
            for place in self.place.unwrap_or(0)..count {
                let bounds = grade(place);
                self.note(place, bounds);
                if let Some(goal) = self.goal(place, bounds) {
                    self.place = Some(place);
                    return Due::Test(place, goal);
                }
                if self.sweep == Sweep::Losses
                    && !self.tests_every_loss
                    && bounds.low >= self.holding_out()
                {
                    break;
                }
            }
            self.place = None;
            self.sweep = match self.sweep {
                Sweep::Wins => Sweep::Losses,
                Sweep::Losses => Sweep::LengthsOfLosses,
                Sweep::LengthsOfLosses if self.horizon == LAST_HORIZON => return Due::NoMoreTests,
                Sweep::LengthsOfLosses => {
                    self.raise_horizon(reading);
                    Sweep::Wins
                }
            };
        }
    }

    fn note(&mut self, place: usize, grade: Bounds<Score>) {
        if grade.low >= self.to_lead(place) {
            self.leader = place;
            self.leaders_low = grade.low;
        }
    }

    /// An earlier move needs only to tie with the leader.
    fn to_lead(&self, place: usize) -> Score {
        self.leaders_low + Score::from(place >= self.leader)
    }

    fn bar(&self, place: usize, grade: Bounds<Score>) -> Score {
        if self.is_for_grades {
            grade.low + 1
        } else {
            self.to_lead(place)
        }
    }

    pub fn is_open(&self, place: usize, grade: Bounds<Score>) -> bool {
        grade.high >= self.bar(place, grade)
    }

    /// The goal that this sweep has for a move, if it has one that the bounds do not decide.
    fn goal(&self, place: usize, grade: Bounds<Score>) -> Option<Score> {
        let bar = self.bar(place, grade);
        let goal = match self.sweep {
            Sweep::Wins => bar.max(win_in(self.horizon)),
            Sweep::Losses if bar <= 0 => self.holding_out(),
            Sweep::LengthsOfLosses if bar <= self.holding_out() => bar,
            Sweep::Losses | Sweep::LengthsOfLosses => return None,
        };
        (self.is_open(place, grade) && !grade.decide(goal)).then_some(goal)
    }

    /// The least grade of a move that is not lost within one move more than the horizon.
    fn holding_out(&self) -> Score {
        loss_in(self.horizon + 2)
    }

    /// While each horizon at least doubles the reading, the earlier ones cost little, and it rises by one move for
    /// each player. Otherwise it rises by half.
    fn raise_horizon(&mut self, reading: u64) {
        let has_doubled = reading > 2 * self.reading_before;
        let pairs = if has_doubled {
            1
        } else {
            (self.horizon / 4).max(1)
        };
        self.horizon = (self.horizon + 2 * pairs).min(LAST_HORIZON);
        self.reading_before = reading;
    }
}
