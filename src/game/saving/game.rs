//! A game as bytes, in the order of `docs/format.md`.

use crate::{
    error::Error,
    game::{Game, Rules},
    limits::MAX_TAKES,
    memory::{self, TryClone},
    misere::Solver,
    ready::Computed,
    rules::{Play, octal::Octal, range::Range, set::Set},
    save::{Format, Reader, Writer, require},
    sieve::LostTable,
    values::{Kind, table::Table},
};

/// The kinds of rules, as a save numbers them.
const RANGE: u64 = 0;
const SET: u64 = 1;
const OCTAL: u64 = 2;
const GRUNDY: u64 = 3;

impl Game {
    /// The game with its tables, for [`load`](Self::load). The bytes are the same on every platform, and
    /// every later release loads them.
    ///
    /// ```
    /// let game = nim::Game::octal("0.77")?;
    /// let bytes = game.to_bytes()?;
    /// assert_eq!(nim::Game::load(&bytes)?.period(), game.period());
    /// # Ok::<(), nim::Error>(())
    /// ```
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut bytes = memory::zeroed(self.save(&mut []))?;
        self.save(&mut bytes);
        Ok(bytes)
    }

    /// As [`to_bytes`](Self::to_bytes), without allocating. Gives the size of the save, and writes it to
    /// the start of `bytes` if it fits.
    pub fn save(&self, bytes: &mut [u8]) -> usize {
        let format = match self.computed.lost.reach() {
            Some(_) => Format::WithLostHeaps,
            None => Format::Plain,
        };
        Writer::save(bytes, format, |writer| {
            self.save_rules(writer);
            match &self.computed.values {
                Kind::Range(_) => {}
                Kind::Set(table) => table.save(writer),
                Kind::Octal(table) => table.save(writer),
            }
            if format == Format::WithLostHeaps {
                self.computed.lost.save(writer);
            }
            if let Some(misere) = &self.computed.misere {
                writer.number(misere.quotient.reach(), 8);
                writer.number(misere.quotient.is_stuck().into(), 1);
            }
        })
    }

    /// A game with the rules, play, reach, period and answers of the saved one. What a search found
    /// is not kept, and a misere quotient is worked out again, in a few seconds at most. Fails with
    /// [`Error::BadSave`]. The values are trusted once the checksum holds.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let (mut reader, format) = Reader::open(bytes)?;
        let kind = reader.number(1)?;
        let play = if reader.flag()? {
            Play::Misere
        } else {
            Play::Normal
        };
        let rules_len = reader.number(4)?;
        let rules = reader.bytes(rules_len)?;
        let values = match kind {
            RANGE => Kind::Range(load_range(rules)?),
            SET => Kind::Set(Table::load(load_set(rules)?, &mut reader)?),
            OCTAL => Kind::Octal(Table::load(Octal::from_digits(rules)?, &mut reader)?),
            GRUNDY if rules.is_empty() => Kind::Octal(Table::load(Octal::grundy()?, &mut reader)?),
            _ => return Err(Error::BadSave),
        };
        let misere = match (&values, play) {
            (Kind::Octal(table), Play::Misere) => Some(load_misere(&table.rules, &mut reader)?),
            _ => None,
        };
        let mut computed = Computed::new(values, misere, play);
        if format == Format::WithLostHeaps {
            let Kind::Set(table) = &computed.values else {
                return Err(Error::BadSave);
            };
            computed.lost = LostTable::load(&table.rules, play, &mut reader)?;
        }
        require(reader.is_empty())?;
        Ok(Self { computed, play })
    }

    fn save_rules(&self, writer: &mut Writer) {
        let rules = self.rules();
        let (kind, takes, digits): (_, &[u64], &[u8]) = match &rules {
            Rules::Range(bounds) => (RANGE, bounds, &[]),
            Rules::Set(takes) => (SET, takes, &[]),
            Rules::Octal(digits) => (OCTAL, &[], digits),
            Rules::Grundy => (GRUNDY, &[], &[]),
        };
        writer.number(kind, 1);
        writer.number(self.is_misere().into(), 1);
        writer.number(memory::bytes(takes) + memory::bytes(digits), 4);
        for &take in takes {
            writer.number(take, 8);
        }
        writer.cells(digits, 1);
    }
}

fn load_takes(bytes: &[u8]) -> Result<Vec<u64>, Error> {
    let (takes, rest) = bytes.as_chunks();
    require(rest.is_empty() && takes.len() <= MAX_TAKES)?;
    memory::collect(takes.iter().map(|&take| u64::from_le_bytes(take)))
}

fn load_range(bytes: &[u8]) -> Result<Range, Error> {
    match load_takes(bytes)?[..] {
        [min, max] => Range::new(min, max).or(Err(Error::BadSave)),
        _ => Err(Error::BadSave),
    }
}

fn load_set(bytes: &[u8]) -> Result<Set, Error> {
    let takes = load_takes(bytes)?;
    require(takes.first().is_some_and(|&least| least > 0))?;
    require(takes.is_sorted_by(|a, b| a < b))?;
    Ok(Set { takes })
}

/// The quotient is worked out and verified afresh, so the bytes only say how far to take it. This
/// release may get further than the one that saved it, or prove a period sooner.
fn load_misere(rules: &Octal, reader: &mut Reader) -> Result<Solver<Octal>, Error> {
    let reach = reader.number(8)?;
    let had_ended = reader.flag()?;
    // Trying one more heap finds the same end again, unless this release gets past it.
    let goal = reach.checked_add(had_ended.into()).ok_or(Error::BadSave)?;
    let mut solver = Solver::new(rules.try_clone()?)?;
    let quotient = &mut solver.quotient;
    while quotient.reach() < goal && !quotient.is_stuck() {
        quotient.step(rules, goal)?;
    }
    require(quotient.reach() >= reach)?;
    Ok(solver)
}
