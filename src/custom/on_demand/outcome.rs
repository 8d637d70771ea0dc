//! Judges a position, and then its moves one at a time, from the facts about its heaps.

use super::{
    facts::Query,
    heaps::Heaps,
    lists::Packed,
    lookup::{Lookup, Sum, Task},
};
use crate::{
    custom::{Choice, alone::Alone},
    rules::Play,
};

/// How a position, or what a move leaves, ends for the player to move.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
    /// It depends on a misere sum, which the facts cannot judge.
    Splits,
}

impl Outcome {
    fn lost_if(is_lost: bool) -> Self {
        if is_lost { Self::Lost } else { Self::Won }
    }

    fn of(alone: Alone) -> Self {
        match alone {
            Alone::NoMove | Alone::Won => Self::Won,
            Alone::Lost => Self::Lost,
            Alone::Splits => Self::Splits,
        }
    }
}

/// What is kept of a position for judging its moves.
#[derive(Clone, Copy)]
enum Rest {
    Normal(Sum),
    /// Only one heap has a move, so the others do not matter.
    Misere,
}

/// Stands at one move of a position.
#[derive(Clone, Copy)]
pub struct MoveCursor {
    rest: Rest,
    /// The move, and where its option lies in its heap's list.
    choice: Choice,
    offset: usize,
}

/// The outcome of a position, and a cursor at its first move.
pub fn judge(
    heaps: &Heaps,
    position: &[u64],
    play: Play,
    from: usize,
) -> Lookup<(Outcome, MoveCursor)> {
    let (outcome, rest) = match play {
        Play::Normal => {
            let outcome = Outcome::lost_if(heaps.has_value(position, 0, from)?);
            (outcome, Rest::Normal(heaps.sum(position, 0)?))
        }
        Play::Misere => (Outcome::of(heaps.alone(position, from)?), Rest::Misere),
    };
    let cursor = MoveCursor {
        rest,
        choice: Choice::default(),
        offset: 0,
    };
    Ok((outcome, cursor))
}

impl MoveCursor {
    /// Goes to the first move that is not ordered before `choice`.
    pub fn seek(&mut self, choice: Choice, heaps: &Heaps, position: &[u64]) {
        self.choice = choice;
        let heap = position.get(choice.index());
        if let Some(index) = heap.and_then(|&heap| heaps.find(heap)) {
            let skipped = usize::try_from(choice.option).unwrap_or(usize::MAX);
            let option = heaps.list(index).options().nth(skipped);
            self.offset = option.map_or(usize::MAX, |(offset, _)| offset);
        }
    }

    /// Gives the move and the outcome of what it leaves, and goes on to the next. `None` at the end.
    pub fn judge_move(
        &mut self,
        heaps: &Heaps,
        position: &[u64],
        from: usize,
    ) -> Lookup<Option<(Choice, Outcome)>> {
        while self.choice.heap < position.len() as u64 {
            let heap = position[self.choice.heap as usize];
            let index = heaps.find(heap).ok_or(Task {
                heap,
                query: Query::Options,
                part: 0,
            })?;
            if let Some((parts, next)) = heaps.list(index).option(self.offset) {
                let judged = (self.choice, self.outcome(heaps, position, parts, from)?);
                self.choice.option += 1;
                self.offset = next;
                return Ok(Some(judged));
            }
            self.choice.heap += 1;
            self.choice.option = 0;
            self.offset = 0;
        }
        Ok(None)
    }

    fn outcome(
        &self,
        heaps: &Heaps,
        position: &[u64],
        parts: Packed,
        from: usize,
    ) -> Lookup<Outcome> {
        let Rest::Normal(sum) = self.rest else {
            return heaps.alone(parts, from).map(Outcome::of);
        };
        let moved = self.choice.heap as usize;
        if sum.unvalued == Some(moved) {
            return heaps.has_value(parts, sum.xor, from).map(Outcome::lost_if);
        }
        let others = sum.xor ^ heaps.value(&position[moved..=moved], 0)?;
        let hardest = sum.unvalued.map_or(&[][..], |at| &position[at..=at]);
        let is_lost = match heaps.value(hardest, 0) {
            Ok(value) => heaps.has_value(parts, others ^ value, from),
            // The hardest heap is only asked whether it cancels all the rest.
            Err(_) => heaps.has_value(hardest, others ^ heaps.value(parts, from)?, 0),
        };
        is_lost.map(Outcome::lost_if)
    }
}
