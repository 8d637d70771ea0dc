//! Finds a class for the next heap, by the first of three proposals that the verifier accepts: an
//! element that there is already, a doubling, or a rebuild.

use super::{
    diagrams::Diagrams,
    doubling::double,
    monoid::{Element, Monoid, ONE},
    rebuild::Rebuild,
    verifier::Verifier,
};
use crate::{error::Error, memory, rules::octal::Octal, work::Work};

/// A new monoid, against which every heap is verified afresh.
struct Proposal {
    verifier: Verifier,
    classes: Vec<Element>,
}

memory::try_clone!(Proposal: verifier, classes);

impl Proposal {
    fn new(monoid: Monoid, classes: Vec<Element>, work: &mut Work) -> Result<Option<Self>, Error> {
        let cells = monoid.products.len();
        let verifier = Verifier::new(monoid)?;
        work.spend(12 * cells + classes.len());
        Ok(verifier.map(|verifier| Self { verifier, classes }))
    }
}

#[derive(Default)]
pub struct Search {
    /// The old element to try next.
    old: Element,
    proposal: Option<Proposal>,
    /// Set once a doubling has been proposed, or found too large.
    rebuild: Option<Rebuild>,
    /// Whether the proposal is the rebuild's.
    rebuilt: bool,
    /// Kept from heap to heap, for the results that it remembers.
    diagrams: Diagrams,
}

memory::try_clone!(Search: proposal, rebuild, diagrams);

impl Search {
    /// Does a little, and says whether `accepted` has gained the heap. A failure changes nothing.
    pub fn advance(
        &mut self,
        rules: &Octal,
        accepted: &mut Verifier,
        work: &mut Work,
    ) -> Result<bool, Error> {
        let heap = accepted.classes().len();
        let found = if usize::from(self.old) < accepted.monoid().order {
            let verdict = accepted.admit(rules, self.old, work)?;
            self.old += Element::from(verdict == Some(false));
            verdict == Some(true)
        } else if let Some(Proposal { verifier, classes }) = &mut self.proposal {
            match verifier.admit(rules, classes[verifier.classes().len()], work)? {
                Some(true) if verifier.classes().len() > heap => std::mem::swap(accepted, verifier),
                Some(false) if self.rebuilt => return Err(Error::Internal),
                Some(false) => self.proposal = None,
                _ => {}
            }
            accepted.classes().len() > heap
        } else if let Some(rebuild) = &mut self.rebuild {
            self.diagrams.cover(rules, heap)?;
            if rebuild.advance(rules, &mut self.diagrams, work)? {
                let (monoid, classes) = rebuild.quotient(&self.diagrams)?;
                self.proposal = Some(Proposal::new(monoid, classes, work)?.ok_or(Error::Internal)?);
                self.rebuilt = true;
            }
            false
        } else {
            if let Some((monoid, class)) = double(accepted.monoid())? {
                let mut classes = memory::collect(accepted.classes().iter().copied())?;
                memory::push(&mut classes, class)?;
                self.proposal = Proposal::new(monoid, classes, work)?;
            }
            self.rebuild = Some(Rebuild::default());
            false
        };
        if found {
            (self.old, self.proposal, self.rebuild, self.rebuilt) = (ONE, None, None, false);
        }
        Ok(found)
    }
}
