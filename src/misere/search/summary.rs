//! What can be said of a position, and of each of its moves, from sums over its heaps.

use super::{
    memo::{Memo, Outcome},
    names::{Name, Names},
};
use crate::{
    error::Error,
    misere::monoid::{Element, Monoid, ONE},
};

/// All that settles a position without searching it.
pub struct Known<'a> {
    pub names: &'a Names,
    pub monoid: &'a Monoid,
    pub memo: &'a mut Memo,
}

/// So many heaps with one name. A position is a run of these, by ascending name.
#[derive(Clone, Copy)]
pub struct Group {
    pub name: Name,
    pub count: u32,
}

#[derive(Clone, Copy)]
pub struct Summary {
    pub hash: u64,
    /// The position's class, if every heap is in the quotient's reach. The classes of small heaps
    /// say nothing while a larger one is present, since it can tell them apart.
    pub class: Option<Element>,
    /// Its nim-value in normal play.
    value: u32,
    /// The sum of its squared heaps. It wraps, which could only spoil the order of the search.
    squares: u64,
}

impl Summary {
    pub fn of(position: &[Group], known: &Known) -> Self {
        let mut summary = Self {
            hash: 0,
            class: class_of(position, known),
            value: 0,
            squares: 0,
        };
        for group in position {
            summary.add(group.name, group.count.into(), known.names);
        }
        summary
    }

    /// The other heaps, beside one of the group at `index`. Their class is left out unless that one
    /// is all that lies past the quotient, for otherwise no move in it can reach the quotient.
    pub fn without_one(mut self, position: &[Group], index: usize, known: &Known) -> Self {
        let group = position[index];
        // In wrapping sums, adding 2^64 - 1 heaps takes one away.
        self.add(group.name, u64::MAX, known.names);
        // Later names have later heaps, so only the last can be alone past the quotient.
        if index + 1 == position.len() && group.count == 1 {
            self.class = class_of(&position[..index], known);
        }
        self
    }

    #[inline]
    pub fn with(mut self, parts: &[Name], known: &Known) -> Self {
        for &part in parts {
            self.add(part, 1, known.names);
            self.class = match (self.class, known.names.facts(part).class) {
                (Some(rest), Some(class)) => Some(known.monoid.times(rest, class)),
                _ => None,
            };
        }
        self
    }

    /// Adds heaps to all but the class.
    #[inline]
    fn add(&mut self, name: Name, count: u64, names: &Names) {
        let facts = names.facts(name);
        let square = u64::from(facts.heap).pow(2);
        self.hash = self.hash.wrapping_add(facts.weight.wrapping_mul(count));
        self.squares = self.squares.wrapping_add(square.wrapping_mul(count));
        if count % 2 == 1 {
            self.value ^= facts.value;
        }
    }

    /// Orders the results of moves for searching, lowest first. Most lost positions have the
    /// normal-play value 0, and most others 1. Among those, smaller heaps are quicker to decide. One
    /// that the memo seems to know as won matters only if no other move wins.
    pub fn rank(&self, guess: Option<Outcome>) -> u64 {
        const SQUARE_BITS: u32 = 60;
        let tier = match (guess, self.value) {
            (Some(Outcome::Won), _) => 3,
            (_, 0) => 0,
            (_, 1) => 1,
            _ => 2,
        };
        tier << SQUARE_BITS | self.squares.min((1 << SQUARE_BITS) - 1)
    }
}

fn class_of(position: &[Group], known: &Known) -> Option<Element> {
    let mut product = ONE;
    for group in position.iter().rev() {
        let class = known.names.facts(group.name).class?;
        product = known
            .monoid
            .times(product, known.monoid.power(class, group.count));
    }
    Some(product)
}

/// Writes a position whole, so that no other's key starts with it. For each group it has twice the
/// step from the name before, plus 1 if a count follows. A 0 ends it.
pub fn write_key(position: &[Group], key: &mut Vec<u8>) -> Result<(), Error> {
    /// Two numbers of up to 33 bits, at 7 bits to a byte.
    const MOST_BYTES_A_GROUP: usize = 10;
    key.clear();
    key.try_reserve(MOST_BYTES_A_GROUP * position.len() + 1)?;
    let mut name_before = 0;
    for group in position {
        let step = u64::from(group.name - name_before);
        write_number(2 * step + u64::from(group.count > 1), key);
        if group.count > 1 {
            write_number(group.count.into(), key);
        }
        name_before = group.name;
    }
    key.push(0);
    Ok(())
}

/// Seven bits to a byte, low bits first. A byte's top bit says that another follows.
#[inline]
fn write_number(mut number: u64, key: &mut Vec<u8>) {
    while number >= 0x80 {
        key.push(number as u8 | 0x80);
        number >>= 7;
    }
    key.push(number as u8);
}
