//! What a question to a [`Game`](crate::Game) still needs, and one step of that. Nothing else decides whether
//! such a game is ready. A game with the caller's rules has no table, and `custom/` does this for it.
//!
//! A [`Need`] is never stored. It is read afresh from what has been computed, so no earlier question can
//! leave a game in a mode. A position's needs come in this order, and each is skipped if it is met:
//!
//! ```text
//! Quotient --> Search --> Table, or for a heap past any table:  Hunt --> LastLook --> Nothing
//!                |                                                          |
//!                +--> Refusal(TooComplex)            Refusal(OutOfReach) <--+
//! ```
//!
//! Only misere play of a game that may split has the first two. The values come last, so that none is
//! computed for a position that is refused.
//!
//! Lost heaps need no values in a set game, which has a `Sieve` for them, or in misere play of a game that may split.

use crate::{
    error::Error,
    limits::{MAX_TABLE, UNLIMITED},
    memory::try_clone,
    misere::{Lack, Solver},
    rules::{Play, octal::Octal},
    sieve::LostTable,
    values::{Kind, Values},
};

/// How far a heap above [`MAX_TABLE`] has its game hunt for a period.
const HUNT: u64 = 1 << 20;

/// Each stop scans the table, so questions about rising heaps must not stop at each. The table
/// grows by one part in this many at least.
const LEAST_GROWTH: u64 = 8;

/// What a caller wants to be able to ask.
#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// Anything about this position.
    Position(&'a [u64]),
    /// The nim-values of the heaps up to this.
    Values(u64),
    /// Which of the single heaps up to this are lost.
    LostHeaps(u64),
    /// Anything about any position of heaps up to this, with no search.
    Reach(u64),
}

#[derive(Clone, Copy, PartialEq)]
enum Need {
    Nothing,
    /// The misere quotient must grow to this heap, or end.
    Quotient(u64),
    /// The quotient has ended short of the position, or of the next single heap, and no search has answered it.
    Search,
    /// The table of a set game's lost heaps must reach this heap.
    Sieve(u64),
    /// The values must reach this heap, and may go a little further.
    Table(u64),
    /// The values must reach this heap, and go no further.
    ExactTable(u64),
    /// The values must reach [`HUNT`], in the hope of a period.
    Hunt,
    /// The hunt is over, but its last values have not been searched for a period.
    LastLook,
    /// No work can help.
    Refusal(Error),
}

/// All that a game with built-in rules has computed.
pub struct Computed {
    pub values: Kind,
    /// For misere play of a game that may split. Other games are decided by their values.
    pub misere: Option<Solver<Octal>>,
    /// Only a set game uses this.
    pub lost: LostTable,
    /// The heap that the last [`Need::Table`] set out for. It decides only where the table stops.
    aim: u64,
}

try_clone!(Computed: values, misere, lost);

impl Computed {
    pub fn new(values: Kind, misere: Option<Solver<Octal>>, play: Play) -> Self {
        Self {
            values,
            misere,
            lost: LostTable::new(play),
            aim: 0,
        }
    }

    /// The largest heap for which every position is ready.
    pub fn reach(&self) -> u64 {
        let of_quotient = self
            .misere
            .as_ref()
            .map_or(UNLIMITED, |solver| solver.quotient.reach());
        self.values.get().reach().min(of_quotient)
    }

    /// The largest heap up to which it is known which single heaps are lost.
    pub fn lost_reach(&self) -> u64 {
        match &self.misere {
            Some(solver) => solver.lost_reach(),
            None => self.reach().max(self.lost.reach().unwrap_or(0)),
        }
    }

    /// Fails with [`Error::OutOfReach`] unless nothing is needed.
    #[inline]
    pub fn check(&self, wanted: Wanted) -> Result<(), Error> {
        // Most games reach every heap, and then a long position need not be read.
        if self.reach() == UNLIMITED || self.need(wanted) == Need::Nothing {
            return Ok(());
        }
        Err(Error::OutOfReach)
    }

    fn need(&self, wanted: Wanted) -> Need {
        let values = self.values.get();
        match (wanted, &self.misere) {
            (Wanted::Values(heap), _) => need_for_values(values, heap),
            (Wanted::LostHeaps(heap), _) if heap <= self.lost_reach() => Need::Nothing,
            (Wanted::LostHeaps(heap), None) => match &self.values {
                Kind::Set(_) if heap <= MAX_TABLE => Need::Sieve(heap),
                Kind::Set(_)
                    if self.lost.reach() < Some(LostTable::HUNT)
                        && values.has_proof_within(LostTable::HUNT) =>
                {
                    Need::Sieve(LostTable::HUNT)
                }
                Kind::Set(_) => Need::Refusal(Error::OutOfReach),
                _ => need_for_values(values, heap),
            },
            (Wanted::LostHeaps(heap), Some(solver)) => {
                need_in_misere(values, solver, &[heap]).unwrap_or(Need::Search)
            }
            (Wanted::Position(heaps), None) => need_for_values(values, largest(heaps)),
            (Wanted::Position(heaps), Some(solver)) => need_in_misere(values, solver, heaps)
                .unwrap_or_else(|| need_for_values(values, largest(heaps))),
            (Wanted::Reach(heap), None) => exact_table(values, heap).unwrap_or(Need::Nothing),
            (Wanted::Reach(heap), Some(solver)) => {
                // The values follow the quotient, which may end at any heap.
                let covered = solver.quotient.reach().min(heap);
                exact_table(values, covered).unwrap_or(match covered == heap {
                    true => Need::Nothing,
                    false if solver.quotient.is_stuck() => Need::Refusal(Error::TooComplex),
                    false => Need::Quotient(heap),
                })
            }
        }
    }

    /// Does one short piece of the work that is needed, and says whether nothing more is.
    pub fn step(&mut self, wanted: Wanted) -> Result<bool, Error> {
        let need = self.need(wanted);
        let values = self.values.get_mut();
        match need {
            Need::Nothing => return Ok(true),
            Need::Refusal(error) => return Err(error),
            Need::Table(heap) => self.step_past(heap)?,
            Need::ExactTable(heap) => values.step(heap)?,
            Need::Hunt => values.step(HUNT)?,
            Need::LastLook => values.look_for_period(MAX_TABLE),
            Need::Quotient(heap) => {
                let solver = self.misere.as_mut().ok_or(Error::Internal)?;
                solver.quotient.step(&solver.rules, heap)?;
            }
            Need::Search => match (wanted, &mut self.misere) {
                (Wanted::Position(heaps), Some(solver)) => {
                    _ = solver.prepare(heaps.iter().copied())?
                }
                (Wanted::LostHeaps(_), Some(solver)) => solver.search_next_heap()?,
                _ => return Err(Error::Internal),
            },
            Need::Sieve(heap) => match &self.values {
                Kind::Set(table) => self.lost.step(&table.rules, heap)?,
                _ => return Err(Error::Internal),
            },
        }
        Ok(self.need(wanted) == Need::Nothing)
    }

    /// Every step towards a reach, and then the period if those values prove one.
    pub fn extend(&mut self, max_heap: u64) -> Result<(), Error> {
        // A quotient that can grow no further has a better reason to give.
        let has_ended = self
            .misere
            .as_ref()
            .is_some_and(|solver| solver.quotient.is_stuck());
        if max_heap > self.reach().max(MAX_TABLE) && !has_ended {
            return Err(Error::TooLarge);
        }
        while self.reach() < max_heap {
            self.step(Wanted::Reach(max_heap))?;
        }
        self.values.get_mut().look_for_period(max_heap);
        Ok(())
    }

    /// One step towards a heap of at most [`MAX_TABLE`], or a little further.
    fn step_past(&mut self, heap: u64) -> Result<(), Error> {
        let values = self.values.get_mut();
        let with_room = |heap: u64| (heap + heap / LEAST_GROWTH).min(MAX_TABLE);
        if !(heap..=with_room(heap)).contains(&self.aim) {
            self.aim = heap.max(with_room(values.reach()));
        }
        match values.step(self.aim) {
            // There may still be memory for what is needed.
            Err(Error::NoMemory) if self.aim > heap => {
                self.aim = heap;
                Ok(())
            }
            stepped => stepped,
        }
    }
}

/// What a position needs of the quotient and the search, if anything.
fn need_in_misere(values: &dyn Values, solver: &Solver<Octal>, heaps: &[u64]) -> Option<Need> {
    // The reach that a refusal leaves must be the whole of the last quotient's.
    let table = exact_table(values, solver.quotient.reach());
    match solver.lack(heaps.iter().copied()) {
        Lack::Nothing => None,
        Lack::Quotient => Some(Need::Quotient(largest(heaps))),
        Lack::Search => table.or(Some(Need::Search)),
        Lack::Hopeless => table.or(Some(Need::Refusal(Error::TooComplex))),
    }
}

fn need_for_values(values: &dyn Values, heap: u64) -> Need {
    if heap <= values.reach() {
        Need::Nothing
    } else if heap <= MAX_TABLE {
        Need::Table(heap)
    } else if !values.has_period_theorem() {
        Need::Refusal(Error::OutOfReach)
    } else if values.reach() < HUNT {
        Need::Hunt
    } else if values.has_unsearched_cells() {
        Need::LastLook
    } else {
        Need::Refusal(Error::OutOfReach)
    }
}

fn exact_table(values: &dyn Values, heap: u64) -> Option<Need> {
    (values.reach() < heap).then_some(Need::ExactTable(heap))
}

pub fn largest(heaps: &[u64]) -> u64 {
    heaps.iter().copied().max().unwrap_or(0)
}
