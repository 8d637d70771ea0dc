//! The games as their rules read, and answers by exhaustive search. Shares nothing with the library.

#![allow(dead_code)] // Each test crate uses a part of this module.

pub mod boards;
pub mod lengths;
pub mod lists;

use nim::{Game, Move, Period, Play};
use proptest::{
    collection::vec,
    strategy::Strategy,
    test_runner::{Config, RngSeed},
};
use std::collections::HashMap;

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

#[derive(Clone, Debug)]
pub enum Rules {
    Range(u64, u64),
    Set(Vec<u64>),
    /// The digits, from the one before the point.
    Octal(Vec<u8>),
    Grundy,
}

/// Any octal game with so many digits after the point.
pub fn octal(digits: std::ops::Range<usize>) -> impl Strategy<Value = Rules> {
    (0..2u8, vec(0..8u8, digits))
        .prop_map(|(first, rest)| Rules::Octal([vec![4 * first], rest].concat()))
}

/// The codes 0.xyz and 4.xy.
pub fn short_code(number: usize) -> Rules {
    let digits = [6, 3, 0].map(|shift| (number >> shift & 7) as u8);
    Rules::Octal(match number {
        0..512 => [&[0], &digits[..]].concat(),
        _ => [&[4], &digits[1..]].concat(),
    })
}

pub fn code(digits: &[u8]) -> String {
    let after_point: String = digits[1..].iter().map(u8::to_string).collect();
    format!("{}.{after_point}", digits[0])
}

impl Rules {
    pub fn game(&self) -> Game {
        self.game_for(false)
    }

    pub fn game_for(&self, misere: bool) -> Game {
        let play = if misere { Play::Misere } else { Play::Normal };
        match self {
            Self::Range(min, max) => Game::range(*min, *max, play),
            Self::Set(takes) => Game::set(takes, play),
            Self::Octal(digits) if misere => Game::octal_misere(&code(digits)),
            Self::Octal(digits) => Game::octal(&code(digits)),
            Self::Grundy if misere => Game::grundy_misere(),
            Self::Grundy => Game::grundy(),
        }
        .unwrap()
    }

    /// Visits each move of a heap as (take, smaller part or 0), in no set order.
    pub fn each_cut(&self, heap: u64, mut visit: impl FnMut(u64, u64)) {
        match self {
            Self::Range(min, max) => (*min..=heap.min(*max)).for_each(|take| visit(take, 0)),
            Self::Set(takes) => takes
                .iter()
                .filter(|&&take| take <= heap)
                .for_each(|&take| visit(take, 0)),
            Self::Octal(digits) => {
                for (take, digit) in (0..=heap).zip(digits) {
                    let left = heap - take;
                    if (left == 0 && digit & 1 != 0) || (left > 0 && digit & 2 != 0) {
                        visit(take, 0);
                    }
                    if digit & 4 != 0 {
                        (1..left / 2 + 1).for_each(|part| visit(take, part));
                    }
                }
            }
            Self::Grundy => (1..heap.div_ceil(2)).for_each(|part| visit(0, part)),
        }
    }

    pub fn moves(&self, heaps: &[u64]) -> Vec<Move> {
        let mut moves = Vec::new();
        for (&stones, heap) in heaps.iter().zip(0..) {
            self.each_cut(stones, |take, split| moves.push(Move { heap, take, split }));
        }
        moves.sort_by_key(|turn| (turn.heap, turn.take, turn.split));
        moves.dedup();
        moves
    }

    /// Nim-values by their definition: the least number that no move's result has.
    pub fn values(&self, len: usize) -> Vec<u64> {
        let mut values: Vec<u64> = Vec::new();
        let mut seen_from = vec![u64::MAX; 2];
        for heap in 0..len as u64 {
            self.each_cut(heap, |take, split| {
                let result = values[split as usize] ^ values[(heap - take - split) as usize];
                seen_from[result as usize] = heap;
            });
            let value = seen_from.iter().position(|&from| from != heap).unwrap();
            seen_from.resize(seen_from.len().max(2 * value + 2), u64::MAX);
            values.push(value as u64);
        }
        values
    }
}

pub fn play(heaps: &[u64], turn: Move) -> Vec<u64> {
    let mut heaps = heaps.to_vec();
    heaps[turn.heap as usize] -= turn.take + turn.split;
    heaps.push(turn.split);
    heaps.retain(|&heap| heap > 0);
    heaps.sort_unstable();
    heaps
}

/// A search of the game tree that knows no nim-values.
pub struct Search<'a> {
    rules: &'a Rules,
    misere: bool,
    known: HashMap<Vec<u64>, bool>,
}

impl<'a> Search<'a> {
    pub fn new(rules: &'a Rules, misere: bool) -> Self {
        Self {
            rules,
            misere,
            known: HashMap::new(),
        }
    }

    pub fn wins(&mut self, heaps: &[u64]) -> bool {
        if let Some(&known) = self.known.get(heaps) {
            return known;
        }
        let moves = self.rules.moves(heaps);
        let wins = (moves.is_empty() && self.misere)
            || moves.iter().any(|&turn| !self.wins(&play(heaps, turn)));
        self.known.insert(heaps.to_vec(), wins);
        wins
    }
}

/// The least period that holds over at least the last half of `values`, by trying each.
pub fn apparent_period(values: &[u64]) -> Option<Period> {
    (1..values.len() / 2).find_map(|period| {
        let last_miss =
            (0..values.len() - period).rfind(|&heap| values[heap] != values[heap + period]);
        let preperiod = last_miss.map_or(0, |heap| heap + 1);
        (preperiod + period <= values.len() / 2).then_some(Period {
            preperiod: preperiod as u64,
            period: period as u64,
        })
    })
}

pub fn values(game: &Game, len: usize) -> Vec<u64> {
    game.values(0, len).unwrap().collect()
}
