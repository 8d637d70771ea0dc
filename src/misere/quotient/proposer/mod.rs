//! Finds a class for the next heap, by the first of three proposals that the verifier accepts: an
//! element that there is already, a doubling, or a rebuild.

mod diagrams;
pub(super) mod doubling;
mod lists;
mod rebuild;

use super::{
    Element, Monoid, ONE,
    verifier::{Ruling, Verifier},
};
use crate::{
    error::Error,
    memory::{self, TryClone},
    misere::rules::MisereRules,
    work::Work,
};
use diagrams::Diagrams;
use doubling::double;
use rebuild::Rebuild;

/// The work of making one cell of a multiplication table, and of the verifier's first look at it.
const CELL_WORK: usize = 12;

/// What a piece of work did for the accepted quotient.
pub enum Advance {
    GainedHeap,
    NotYet,
}

/// Each heap goes through these in order, until one finds its class.
enum Phase {
    /// Trying this element of the accepted monoid. Those before it were rejected.
    TryElement(Element),
    /// No element fits, so the next piece of work doubles the monoid.
    Double,
    VerifyDoubled(Proposal),
    /// Working out the exact quotient.
    Rebuild(Rebuild),
    VerifyRebuilt(Proposal),
}

pub struct Proposer {
    phase: Phase,
    /// Kept from heap to heap, for the results that it remembers.
    diagrams: Diagrams,
}

memory::try_clone!(Proposer: phase, diagrams);
memory::held!(Proposer { diagrams });

impl Proposer {
    pub fn new() -> Self {
        Self {
            phase: Phase::TryElement(ONE),
            diagrams: Diagrams::default(),
        }
    }

    /// Does a little towards the heap that follows those of `accepted`. Fails with
    /// [`Error::TooComplex`] if that needs too many classes. Any other failure changes nothing.
    pub fn advance(
        &mut self,
        rules: &dyn MisereRules,
        accepted: &mut Verifier,
        work: &mut Work,
    ) -> Result<Advance, Error> {
        let heap = accepted.classes().len();
        match &mut self.phase {
            Phase::TryElement(element) => match accepted.admit(rules, *element, work)? {
                Ruling::Rejected if usize::from(*element) + 1 < accepted.monoid().order => {
                    *element += 1;
                }
                Ruling::Rejected => self.phase = Phase::Double,
                Ruling::Accepted | Ruling::Pending => {}
            },
            Phase::Double => {
                self.phase = match Proposal::doubled(accepted, work)? {
                    Some(proposal) => Phase::VerifyDoubled(proposal),
                    None => Phase::Rebuild(Rebuild::default()),
                };
            }
            Phase::VerifyDoubled(proposal) => match proposal.verify(rules, work)? {
                Ruling::Accepted => std::mem::swap(accepted, &mut proposal.verifier),
                Ruling::Rejected => self.phase = Phase::Rebuild(Rebuild::default()),
                Ruling::Pending => {}
            },
            Phase::Rebuild(rebuild) => {
                self.diagrams.cover(rules, heap)?;
                if rebuild.is_complete(&self.diagrams) {
                    let (monoid, classes) = rebuild.quotient(&self.diagrams)?;
                    let proposal = Proposal::new(monoid, classes, work)?;
                    self.phase = Phase::VerifyRebuilt(proposal.ok_or(Error::Internal)?);
                } else {
                    rebuild.advance(rules, &mut self.diagrams, work)?;
                }
            }
            Phase::VerifyRebuilt(proposal) => match proposal.verify(rules, work)? {
                Ruling::Accepted => std::mem::swap(accepted, &mut proposal.verifier),
                // A rebuild is exact, so only a bug can make it wrong.
                Ruling::Rejected => return Err(Error::Internal),
                Ruling::Pending => {}
            },
        }

        if accepted.classes().len() == heap {
            return Ok(Advance::NotYet);
        }
        self.phase = Phase::TryElement(ONE);
        Ok(Advance::GainedHeap)
    }
}

/// A new monoid and a class for each heap, all of which are verified afresh.
struct Proposal {
    verifier: Verifier,
    classes: Vec<Element>,
}

memory::try_clone!(Proposal: verifier, classes);

impl Proposal {
    /// `None` if the verifier refuses the table at first sight.
    fn new(monoid: Monoid, classes: Vec<Element>, work: &mut Work) -> Result<Option<Self>, Error> {
        let cells = monoid.products.len();
        let verifier = Verifier::new(monoid)?;
        work.spend(CELL_WORK * cells + classes.len());
        Ok(verifier.map(|verifier| Self { verifier, classes }))
    }

    /// The accepted monoid with its kernel doubled, unless that is too large or is refused at once.
    fn doubled(accepted: &Verifier, work: &mut Work) -> Result<Option<Self>, Error> {
        let Some((monoid, new_class)) = double(accepted.monoid())? else {
            return Ok(None);
        };
        let mut classes = memory::collect(accepted.classes().iter().copied())?;
        memory::push(&mut classes, new_class)?;
        Self::new(monoid, classes, work)
    }

    /// Does a little towards a ruling on the whole proposal.
    fn verify(&mut self, rules: &dyn MisereRules, work: &mut Work) -> Result<Ruling, Error> {
        let heap = self.verifier.classes().len();
        let ruling = self.verifier.admit(rules, self.classes[heap], work)?;
        let heaps_remain = heap + 1 < self.classes.len();
        if ruling == Ruling::Accepted && heaps_remain {
            return Ok(Ruling::Pending);
        }
        Ok(ruling)
    }
}

impl TryClone for Phase {
    fn try_clone(&self) -> Result<Self, Error> {
        Ok(match self {
            Self::TryElement(element) => Self::TryElement(*element),
            Self::Double => Self::Double,
            Self::VerifyDoubled(proposal) => Self::VerifyDoubled(proposal.try_clone()?),
            Self::Rebuild(rebuild) => Self::Rebuild(rebuild.try_clone()?),
            Self::VerifyRebuilt(proposal) => Self::VerifyRebuilt(proposal.try_clone()?),
        })
    }
}
