//! What is known of one heap, and what the search may ask about it.
//!
//! A heap *reaches* a number if one of its options has that nim-value. Its own value is the least
//! number that it does not reach. So one option of value 0 shows that a heap is won, and the other
//! options need never be searched. In the same way, one option of value 2 shows that a heap's value is
//! not 2. This is the method of Lemoine and Viennot, "Nimbers are inevitable".

use crate::custom::alone::Alone;

/// The numbers below this are asked about one at a time. Each costs a pass over a heap's options, and a
/// heap with a high value leaves little to skip. So past these, all its options are valued.
pub const LOW: u32 = u8::BITS;
const NO_VALUE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
pub enum Query {
    /// Only its list of options.
    Options,
    /// Whether its value is this number, which is below [`LOW`].
    HasValue(u8),
    Value,
    /// Who wins it in misere play, if it stands alone.
    Alone,
    /// That all that it can lead to has got so far.
    Extent(Extent),
}

/// How far a heap, and all that it can lead to, has got.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Extent {
    Partial,
    /// Every one is listed, and has its value.
    Complete,
    /// Every one is also in the game that solves misere sums.
    Numbered,
}

/// One way to go through a heap's options.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    /// Until one has this value.
    Reach(u8),
    /// Until one is lost in misere play.
    Alone,
    /// To the end, valuing every part.
    Values,
    /// To the end, bringing every part so far.
    Extend(Extent),
}

#[derive(Clone, Copy)]
pub struct Facts {
    value: u32,
    /// A bit for each low number that it is known to reach, and for each that it is known not to.
    reached: u8,
    missed: u8,
    pub alone: Option<Alone>,
    pub extent: Extent,
}

impl Facts {
    pub const UNKNOWN: Self = Self {
        value: NO_VALUE,
        reached: 0,
        missed: 0,
        alone: None,
        extent: Extent::Partial,
    };

    pub const NO_MOVE: Self = Self {
        value: 0,
        alone: Some(Alone::NoMove),
        extent: Extent::Complete,
        ..Self::UNKNOWN
    };

    #[inline]
    pub fn value(self) -> Option<u32> {
        (self.value != NO_VALUE).then_some(self.value)
    }

    #[inline]
    pub fn reaches(self, number: u32) -> bool {
        number < LOW && self.reached >> number & 1 == 1
    }

    /// Whether it is known to reach every number that has a bit in `numbers`.
    #[inline]
    pub fn reaches_all(self, numbers: u8) -> bool {
        self.reached & numbers == numbers
    }

    /// Whether a move to this heap may settle the heap that has it, with no search.
    #[inline]
    pub fn is_decisive(self) -> bool {
        self.value().is_some() || self.alone == Some(Alone::Lost)
    }

    pub fn set_value(&mut self, value: Option<u32>) {
        self.value = value.unwrap_or(NO_VALUE);
    }

    /// Notes the value of an option.
    #[inline]
    pub fn reach(&mut self, number: u32) {
        if number < LOW {
            self.reached |= 1 << number;
        }
    }

    /// Notes that no option has this value.
    pub fn miss(&mut self, number: u8) {
        self.missed |= 1 << number;
    }

    /// Sets the value, if what is reached and missed now shows it.
    pub fn conclude(&mut self) {
        let least = self.reached.trailing_ones();
        if least < LOW && self.missed >> least & 1 == 1 {
            self.value = least;
        }
    }

    #[inline]
    pub fn answers(self, query: Query) -> bool {
        match query {
            Query::Options => true,
            Query::HasValue(number) => self.value().is_some() || self.reaches(number.into()),
            Query::Value => self.value().is_some(),
            Query::Alone => self.alone.is_some(),
            Query::Extent(extent) => self.extent >= extent,
        }
    }

    /// The pass that comes next for a query that is not answered yet.
    #[inline]
    pub fn next_pass(self, query: Query) -> Pass {
        let least = self.reached.trailing_ones();
        match query {
            Query::Alone => Pass::Alone,
            Query::Extent(extent) => Pass::Extend(extent),
            // Reaching the number itself is the quickest way to a no.
            Query::HasValue(number) if self.missed >> number & 1 == 0 => Pass::Reach(number),
            _ if least < LOW => Pass::Reach(least as u8),
            _ => Pass::Values,
        }
    }
}
