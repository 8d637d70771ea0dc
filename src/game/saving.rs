//! A game as bytes, in the order of `docs/format.md`.

use super::{Game, verdict::Judge};
use crate::{
    error::Error,
    limits::MAX_TAKES,
    memory::{self, TryClone},
    misere::Solver,
    rules::{Play, octal::Octal, range::Range, set::Set},
    save::{Reader, Writer, require},
    values::{Kind, table::Table},
};

/// The kinds of rules, as a save numbers them.
const RANGE: u64 = 0;
const SET: u64 = 1;
const OCTAL: u64 = 2;
const GRUNDY: u64 = 3;

/// What a game was made from. For the packages, and no part of the interface that is kept.
#[doc(hidden)]
pub enum MadeFrom<'a> {
    Range([u64; 2]),
    Set(&'a [u64]),
    /// The digits, from the one before the point.
    Octal(&'a [u8]),
    Grundy,
}

impl Game {
    /// Gives the size of the saved game, and writes it to the start of `bytes` if it fits. The bytes
    /// are the same on every platform, and every later release loads them.
    ///
    /// ```
    /// let game = nim::Game::octal("0.77")?;
    /// let mut bytes = vec![0; game.save(&mut [])];
    /// game.save(&mut bytes);
    /// assert_eq!(nim::Game::load(&bytes)?.period(), game.period());
    /// # Ok::<(), nim::Error>(())
    /// ```
    pub fn save(&self, bytes: &mut [u8]) -> usize {
        Writer::save(bytes, |writer| {
            self.save_rules(writer);
            match &self.values {
                Kind::Range(_) => {}
                Kind::Set(table) => table.save(writer),
                Kind::Octal(table) => table.save(writer),
            }
            if let Judge::Misere(misere) = &self.judge {
                writer.number(misere.quotient.reach(), 8);
                writer.number(misere.quotient.is_stuck().into(), 1);
            }
        })
    }

    /// A game with the rules, play, reach, period and answers of the saved one. What a search found
    /// is not kept, and a misere quotient is worked out again, in a few seconds at most. Fails with
    /// [`Error::BadSave`]. The values are trusted once the checksum holds.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let mut reader = Reader::open(bytes)?;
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
        let judge = match (&values, play) {
            (Kind::Range(_) | Kind::Set(_), _) => Judge::for_tame_game(play),
            (Kind::Octal(_), Play::Normal) => Judge::Normal,
            (Kind::Octal(table), Play::Misere) => {
                Judge::Misere(load_misere(&table.rules, &mut reader)?)
            }
        };
        require(reader.is_empty())?;
        Ok(Self::new(values, judge))
    }

    /// For the packages, and no part of the interface that is kept.
    #[doc(hidden)]
    pub fn made_from(&self) -> (MadeFrom<'_>, Play) {
        let rules = match &self.values {
            Kind::Range(range) => MadeFrom::Range([range.min, range.max]),
            Kind::Set(table) => MadeFrom::Set(&table.rules.takes),
            Kind::Octal(table) if table.rules.is_grundys() => MadeFrom::Grundy,
            Kind::Octal(table) => MadeFrom::Octal(table.rules.digits()),
        };
        (rules, self.judge.play())
    }

    fn save_rules(&self, writer: &mut Writer) {
        let (rules, play) = self.made_from();
        let (kind, takes, digits): (_, &[u64], &[u8]) = match &rules {
            MadeFrom::Range(bounds) => (RANGE, bounds, &[]),
            MadeFrom::Set(takes) => (SET, takes, &[]),
            MadeFrom::Octal(digits) => (OCTAL, &[], digits),
            MadeFrom::Grundy => (GRUNDY, &[], &[]),
        };
        writer.number(kind, 1);
        writer.number((play == Play::Misere).into(), 1);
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

/// The quotient is verified afresh, so the bytes can only say where it ends.
fn load_misere(rules: &Octal, reader: &mut Reader) -> Result<Solver<Octal>, Error> {
    let reach = reader.number(8)?;
    let is_stuck = reader.flag()?;
    let mut misere = Solver::new(rules.try_clone()?)?;
    let quotient = &mut misere.quotient;
    while quotient.reach() < reach && !quotient.is_stuck() {
        quotient.step(rules, reach)?;
    }
    if is_stuck {
        quotient.stop_growing();
    }
    require(quotient.reach() == reach && quotient.is_stuck() == is_stuck)?;
    Ok(misere)
}
