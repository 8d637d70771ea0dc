//! A game that asks for a heap's options only when a question needs them.
//!
//! From the top down: `question` says what a question needs, `walk` does each task depth first, and
//! `pass` goes through one heap's options. `outcome` and `lookup` draw results from `facts`, which
//! `heaps` keeps beside the caller's `lists`. `sums` takes over where misere play splits.

mod facts;
mod heaps;
mod index;
mod lists;
mod lookup;
mod outcome;
mod pass;
mod question;
mod sums;
mod walk;

use super::{
    Choice, Goal, Next,
    moves::{Either, walk},
    recent::Recent,
};
use crate::{error::Error, rules::Play};
use heaps::Heaps;
use lists::Parts;
use outcome::Outcome;
use question::Question;
use std::iter;
use sums::Sums;
use walk::Walk;

/// All that has been listed and found out.
struct Known {
    play: Play,
    heaps: Heaps,
    sums: Sums,
}

pub struct OnDemand {
    known: Known,
    questions: Recent<Question>,
}

impl OnDemand {
    pub fn new(play: Play) -> Result<Self, Error> {
        let known = Known {
            play,
            heaps: Heaps::new()?,
            sums: Sums::new()?,
        };
        let questions = Recent::default();
        Ok(Self { known, questions })
    }

    pub fn play(&self) -> Play {
        self.known.play
    }

    pub fn len(&self) -> u64 {
        self.known.heaps.len() as u64
    }

    pub fn define(&mut self, heap: u64, list: &[u64]) -> Result<(), Error> {
        self.known.heaps.define(heap, list)
    }

    /// The parts of each of a heap's options.
    pub fn options(
        &self,
        heap: u64,
    ) -> Result<impl Iterator<Item = impl ExactSizeIterator<Item = u64>>, Error> {
        let heaps = &self.known.heaps;
        let index = heaps.find(heap).ok_or(Error::OutOfReach)?;
        Ok(heaps.list(index).options().map(|(_, parts)| parts.each()))
    }

    pub fn work(&mut self, position: &[u64], goal: Goal) -> Result<Next, Error> {
        let heaps = &self.known.heaps;
        let latest = self.questions.latest();
        if !latest.is_some_and(|question| question.seems_to_be(position, goal, heaps)) {
            self.turn_to(position, goal)?;
        }
        let question = self.questions.latest().ok_or(Error::Internal)?;
        let next = question.go_on(&mut self.known);
        if matches!(
            next,
            Ok(Next::Work | Next::Options(_)) | Err(Error::NoMemory)
        ) {
            return next;
        }

        // That question is over. If it only seemed to be the caller's, the caller's comes next.
        let question = self.questions.take(|_| true).ok_or(Error::Internal)?;
        let was_asked = question.is(position, goal);
        question.walk.abandon(&mut self.known.heaps);
        if was_asked { next } else { Ok(Next::Work) }
    }

    /// Makes a question the latest: as it was left, or a new one.
    #[cold]
    fn turn_to(&mut self, position: &[u64], goal: Goal) -> Result<(), Error> {
        let question = match self.questions.take(|question| question.is(position, goal)) {
            Some(question) => question,
            None => {
                let used = self
                    .questions
                    .iter()
                    .fold(0, |marks, other| marks | other.walk.mark);
                Question::new(position, goal, Walk::new(1 << used.trailing_ones()))?
            }
        };
        if let Some(dropped) = self.questions.keep(question) {
            dropped.walk.abandon(&mut self.known.heaps);
        }
        Ok(())
    }

    pub fn value(&self, position: &[u64]) -> Result<u64, Error> {
        let value = self.known.heaps.value(position, 0);
        value.map(u64::from).or(Err(Error::OutOfReach))
    }

    pub fn can_win(&self, position: &[u64]) -> Result<bool, Error> {
        let Known { play, heaps, sums } = &self.known;
        match outcome::judge(heaps, position, *play, 0) {
            Ok((Outcome::Won, _)) => Ok(true),
            Ok((Outcome::Lost, _)) => Ok(false),
            _ => Ok(!sums.judge(position)?.is_lost()),
        }
    }

    /// The winning moves from `first` on, if at least the first `most` of them are known.
    pub fn winning_moves(
        &self,
        position: &[u64],
        first: Choice,
        most: usize,
    ) -> Result<impl Iterator<Item = Choice> + Send, Error> {
        let by_facts = self.moves_by_facts(position, first);
        if by_facts
            .clone()
            .take(most.max(1))
            .all(|found| found.is_some())
        {
            return Ok(Either::Left(by_facts.map_while(|found| found)));
        }
        let sums = &self.known.sums;
        let verdict = sums.judge(position)?;
        Ok(Either::Right(walk(position, first, move |heap, from| {
            verdict.first_winning_option(sums.number(heap), from)
        })))
    }

    /// Each winning move in turn, or `None` where the facts do not show whether the next move wins.
    fn moves_by_facts(
        &self,
        position: &[u64],
        first: Choice,
    ) -> impl Iterator<Item = Option<Choice>> + Clone + Send {
        let heaps = &self.known.heaps;
        let mut judged = outcome::judge(heaps, position, self.known.play, 0);
        if let Ok((_, cursor)) = &mut judged {
            cursor.seek(first, heaps, position);
        }
        iter::from_fn(move || {
            let cursor = match &mut judged {
                Ok((Outcome::Won, cursor)) => cursor,
                Ok((Outcome::Lost, _)) => return None,
                Ok((Outcome::Splits, _)) | Err(_) => return Some(None),
            };
            loop {
                match cursor.judge_move(heaps, position, 0) {
                    Ok(Some((_, Outcome::Won))) => {}
                    Ok(Some((choice, Outcome::Lost))) => return Some(Some(choice)),
                    Ok(Some((_, Outcome::Splits))) | Err(_) => return Some(None),
                    Ok(None) => return None,
                }
            }
        })
    }
}
