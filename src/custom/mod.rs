//! Who wins and which moves, for rules that the caller supplies.

mod alone;
mod misere;
mod recent;
mod values;

use crate::{error::Error, limits::MAX_TABLE, verdict::Play};
use misere::{MisereGame, MisereVerdict};
use std::{fmt, iter};
use values::{HeapValues, OptionValues};

/// One turn of a [`Custom`] game. Choices are ordered by `heap`, then `option`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Choice {
    /// The index of the heap in the position.
    pub heap: u64,
    /// The number of that heap's option, from 0, in the order in which they were given.
    pub option: u64,
}

/// Any impartial game, given as a list of options for each heap. A "heap" may stand for any state of
/// a game, such as a board. A position is a slice of heaps, and a turn changes one.
///
/// ```
/// use nim::{Choice, Custom, END, Play};
///
/// let mut game = Custom::new(Play::Normal)?;
/// game.add(&[])?; // heap 0 has no move
/// game.add(&[0, END])?; // heap 1 becomes heap 0
/// game.add(&[1, END, 1, 1, END])?; // heap 2 becomes a 1, or two of them
/// assert_eq!(game.value(&[2])?, 2);
/// assert!(game.winning_moves(&[1, 2], None)?.eq([Choice { heap: 1, option: 0 }]));
/// # Ok::<(), nim::Error>(())
/// ```
pub struct Custom {
    values: HeapValues,
    judge: Judge,
}

#[allow(clippy::large_enum_variant)] // Making a box aborts when memory runs out.
enum Judge {
    Normal(OptionValues),
    Misere(MisereGame),
}

/// What a judge has found out about one position.
enum Verdict<'a> {
    Normal {
        options: &'a OptionValues,
        value: u32,
    },
    Misere(MisereVerdict<'a>),
}

impl Custom {
    /// A game with no heaps so far.
    pub fn new(play: Play) -> Result<Self, Error> {
        Ok(Self {
            values: HeapValues::default(),
            judge: match play {
                Play::Normal => Judge::Normal(OptionValues::default()),
                Play::Misere => Judge::Misere(MisereGame::new()?),
            },
        })
    }

    /// Defines the next heap, numbered from 0, by what a turn may leave in its place. Each option is
    /// any number of earlier heaps and then [`END`](crate::END). Fails with [`Error::BadOption`] if that is not
    /// so, and with [`Error::TooLarge`] past [`MAX_TABLE`] heaps. A failure adds nothing.
    pub fn add(&mut self, options: &[u64]) -> Result<(), Error> {
        if self.values.len() == MAX_TABLE {
            return Err(Error::TooLarge);
        }
        self.values.reserve_one()?;
        let value = match &mut self.judge {
            Judge::Normal(option_values) => option_values.add(options, &self.values)?,
            Judge::Misere(misere) => {
                let mut count = 0;
                let value = self.values.of_new_heap(options, |_| count += 1)?;
                misere.add(options, count)?;
                value
            }
        };
        self.values.push(value);
        Ok(())
    }

    /// Does one short piece of whatever work the position needs, and says whether it is ready. In
    /// normal play it always is. Misere play has the limits of [`Game::prepare`](crate::Game::prepare).
    pub fn prepare(&mut self, heaps: &[u64]) -> Result<bool, Error> {
        self.check_added(heaps)?;
        match &mut self.judge {
            Judge::Normal(_) => Ok(true),
            Judge::Misere(misere) => misere.prepare(heaps.iter().copied()),
        }
    }

    /// The position's normal-play nim-value, whatever the game's play. Here and in every other call,
    /// a heap that was not added is [`Error::OutOfReach`].
    pub fn value(&self, heaps: &[u64]) -> Result<u64, Error> {
        self.check_added(heaps)?;
        Ok(self.xor(heaps).into())
    }

    /// Whether the player to move can force a win.
    pub fn can_win(&self, heaps: &[u64]) -> Result<bool, Error> {
        Ok(!self.verdict(heaps)?.is_lost())
    }

    /// The winning moves ordered after `after`, which need not be a move. Each is found on demand.
    pub fn winning_moves(
        &self,
        heaps: &[u64],
        after: Option<Choice>,
    ) -> Result<impl Iterator<Item = Choice> + Send, Error> {
        let verdict = self.verdict(heaps)?;
        let mut next = after.map_or(Choice::default(), |after| Choice {
            heap: after.heap,
            // No heap has so many options.
            option: after.option.saturating_add(1),
        });
        Ok(iter::from_fn(move || {
            while !verdict.is_lost() && next.heap < heaps.len() as u64 {
                let heap = heaps[next.heap as usize];
                if let Some(option) = self.first_winning_option(&verdict, heap, next.option) {
                    next.option = option + 1;
                    return Some(Choice { option, ..next });
                }
                next.heap += 1;
                next.option = 0;
            }
            None
        }))
    }

    fn first_winning_option(&self, verdict: &Verdict, heap: u64, from: u64) -> Option<u64> {
        match verdict {
            Verdict::Normal { options, value } => {
                options.find(heap, from, value ^ self.values.get(heap))
            }
            Verdict::Misere(verdict) => verdict.first_winning_option(heap, from),
        }
    }

    fn verdict(&self, heaps: &[u64]) -> Result<Verdict<'_>, Error> {
        self.check_added(heaps)?;
        Ok(match &self.judge {
            Judge::Normal(options) => Verdict::Normal {
                options,
                value: self.xor(heaps),
            },
            Judge::Misere(misere) => Verdict::Misere(misere.judge(heaps.iter().copied())?),
        })
    }

    fn xor(&self, heaps: &[u64]) -> u32 {
        heaps
            .iter()
            .fold(0, |xor, &heap| xor ^ self.values.get(heap))
    }

    fn check_added(&self, heaps: &[u64]) -> Result<(), Error> {
        if heaps.iter().any(|&heap| heap >= self.values.len()) {
            return Err(Error::OutOfReach);
        }
        Ok(())
    }
}

impl Verdict<'_> {
    fn is_lost(&self) -> bool {
        match self {
            Self::Normal { value, .. } => *value == 0,
            Self::Misere(verdict) => verdict.is_lost(),
        }
    }
}

impl fmt::Debug for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let play = match self.judge {
            Judge::Normal(_) => Play::Normal,
            Judge::Misere(_) => Play::Misere,
        };
        f.debug_struct("Custom")
            .field("play", &play)
            .field("heaps", &self.values.len())
            .finish_non_exhaustive()
    }
}
