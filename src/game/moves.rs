//! Moves: finding, checking and playing them.

use super::Game;
use crate::{error::Error, memory, random, ready::largest, rules::Cut};
use std::iter;

/// One turn, for [`Game::play`]. Moves are ordered by `heap`, then `take`, then `split`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The index of the heap in the position.
    pub heap: u64,
    /// Stones removed.
    pub take: u64,
    /// Stones set apart as a new heap, or 0. The library names the smaller part, so of two moves that are
    /// mirror images it lists only one.
    pub split: u64,
}

impl Move {
    /// [`heap`](Self::heap) as an index, for `heaps[turn.index()]`.
    pub fn index(self) -> usize {
        usize::try_from(self.heap).unwrap_or(usize::MAX)
    }

    /// The next triple in order, legal or not.
    fn successor(self) -> Option<Self> {
        let Self { heap, take, split } = self;
        let (heap, take, split) = if split < u64::MAX {
            (heap, take, split + 1)
        } else if take < u64::MAX {
            (heap, take + 1, 0)
        } else {
            (heap.checked_add(1)?, 0, 0)
        };
        Some(Self { heap, take, split })
    }
}

impl Game {
    /// The first winning move, or from a lost position the first legal one.
    /// Fails with [`Error::GameOver`] if there is no move.
    pub fn best_move(&self, heaps: &[u64]) -> Result<Move, Error> {
        if let Some(winning) = self.all_winning_moves(heaps)?.next() {
            return Ok(winning);
        }
        self.all_legal_moves(heaps).next().ok_or(Error::GameOver)
    }

    /// One of the legal moves, each as likely as any other. The same seed gives the same move on
    /// every platform. Works at any size. Fails with [`Error::GameOver`] if there is no move.
    pub fn random_move(&self, heaps: &[u64], seed: u64) -> Result<Move, Error> {
        let rules = self.values_so_far().rules();
        let total = heaps.iter().map(|&stones| rules.count_cuts(stones)).sum();
        let mut place = random::below(total, seed).ok_or(Error::GameOver)?;
        for (&stones, heap) in heaps.iter().zip(0..) {
            match place.checked_sub(rules.count_cuts(stones)) {
                Some(rest) => place = rest,
                None => {
                    let Cut { take, split } = rules.nth_cut(stones, place);
                    return Ok(Move { heap, take, split });
                }
            }
        }
        unreachable!("the place is below the total")
    }

    /// Fails with [`Error::IllegalMove`] unless the rules allow `turn`. If it leaves two parts,
    /// `split` may name either; if not, `split` must be 0. Works at any size.
    pub fn check_move(&self, heaps: &[u64], turn: Move) -> Result<(), Error> {
        let stones = *heaps.get(turn.index()).ok_or(Error::IllegalMove)?;
        let rules = self.values_so_far().rules();
        if !rules.allows(stones, turn.take, turn.split) {
            return Err(Error::IllegalMove);
        }
        Ok(())
    }

    /// Plays a move. If it splits a heap, the `split` stones become a new heap at the end of `heaps`.
    /// Fails with [`Error::IllegalMove`] unless the rules allow it, and then changes nothing.
    pub fn play(&self, heaps: &mut Vec<u64>, turn: Move) -> Result<(), Error> {
        self.check_move(heaps, turn)?;
        if turn.split > 0 {
            memory::push(heaps, turn.split)?;
        }
        heaps[turn.index()] -= turn.take + turn.split;
        Ok(())
    }

    /// Every winning move, in order. Each is found when you ask for it.
    pub fn all_winning_moves(
        &self,
        heaps: &[u64],
    ) -> Result<impl Iterator<Item = Move> + Send, Error> {
        self.winning_moves(heaps, None)
    }

    /// Every legal move, in order. Works at any size.
    pub fn all_legal_moves(&self, heaps: &[u64]) -> impl Iterator<Item = Move> + Send {
        self.legal_moves(heaps, None)
    }

    /// The winning moves ordered after `after`, which need not be legal. Each is found on demand.
    pub fn winning_moves(
        &self,
        heaps: &[u64],
        after: Option<Move>,
    ) -> Result<impl Iterator<Item = Move> + Send, Error> {
        let verdict = self.verdict(heaps)?;
        Ok(walk(heaps, after, move |stones, from| {
            verdict.first_winning_cut(stones, from)
        }))
    }

    /// The moves, ordered after `after`, that leave a position whose normal-play nim-value is
    /// `value`, whatever the game's play. No move keeps a position's value.
    pub fn moves_to(
        &self,
        heaps: &[u64],
        value: u64,
        after: Option<Move>,
    ) -> Result<impl Iterator<Item = Move> + Send, Error> {
        let values = self.values_to(largest(heaps))?;
        let change = values.tally(heaps).xor ^ value;
        Ok(walk(heaps, after, move |stones, from| {
            if change == 0 {
                return None;
            }
            values.first_cut_to(stones, from, values.value(stones) ^ change)
        }))
    }

    /// The legal moves ordered after `after`, which need not be legal. Works at any size.
    pub fn legal_moves(
        &self,
        heaps: &[u64],
        after: Option<Move>,
    ) -> impl Iterator<Item = Move> + Send {
        let rules = self.values_so_far().rules();
        walk(heaps, after, |stones, from| rules.first_cut(stones, from))
    }
}

/// The moves ordered after `after`. `first_cut` gives a heap's first move from a given one on.
fn walk(
    heaps: &[u64],
    after: Option<Move>,
    first_cut: impl Fn(u64, Cut) -> Option<Cut>,
) -> impl Iterator<Item = Move> {
    let mut cursor = after.map_or(Some(Move::default()), Move::successor);
    iter::from_fn(move || {
        let first = cursor.take()?;
        let Move { heap, take, split } = first;
        let mut from = Cut { take, split };
        let heaps_left = heaps.get(first.index()..)?;
        for (&stones, heap) in heaps_left.iter().zip(heap..) {
            if let Some(Cut { take, split }) = first_cut(stones, from) {
                let found = Move { heap, take, split };
                cursor = found.successor();
                return Some(found);
            }
            from = Cut::default();
        }
        None
    })
}
