//! Games as lists of options, and a search of their game tree that knows no theory.

use super::Rules;
use nim::{Choice, Custom, Error, Next, Play};
use proptest::{collection::vec, prelude::*};
use std::collections::HashMap;

/// For each heap, its options, each a list of parts.
pub type Lists = Vec<Vec<Vec<u64>>>;

/// Gives a game the options that it wants, if it wants any. Says whether its question is ready.
pub fn serve<Options: IntoIterator<Item: AsRef<[u64]>>>(
    game: &mut Custom,
    next: Next,
    options: impl Fn(u64) -> Options,
) -> Result<bool, Error> {
    if let Next::Options(heap) = next {
        let counted =
            |parts: Options::Item| [&[parts.as_ref().len() as u64], parts.as_ref()].concat();
        game.define(
            heap,
            &Vec::from_iter(options(heap).into_iter().flat_map(counted)),
        )?;
    }
    Ok(next == Next::Ready)
}

/// Each move, and the position that it leaves: sorted, and without the heaps that have no move.
pub fn results(lists: &Lists, heaps: &[u64]) -> Vec<(Choice, Vec<u64>)> {
    let mut results = Vec::new();
    for (index, &stones) in heaps.iter().enumerate() {
        for (parts, option) in lists[stones as usize].iter().zip(0..) {
            let mut result = [&heaps[..index], parts, &heaps[index + 1..]].concat();
            result.retain(|&heap| !lists[heap as usize].is_empty());
            result.sort_unstable();
            let heap = index as u64;
            results.push((Choice { heap, option }, result));
        }
    }
    results
}

pub struct Tree<'a> {
    lists: &'a Lists,
    play: Play,
    wins: HashMap<Vec<u64>, bool>,
    values: HashMap<Vec<u64>, u64>,
}

impl<'a> Tree<'a> {
    pub fn new(lists: &'a Lists, play: Play) -> Self {
        Self {
            lists,
            play,
            wins: HashMap::new(),
            values: HashMap::new(),
        }
    }

    pub fn wins(&mut self, heaps: &[u64]) -> bool {
        if let Some(&known) = self.wins.get(heaps) {
            return known;
        }
        let results = results(self.lists, heaps);
        let wins = (results.is_empty() && self.play == Play::Misere)
            || results.iter().any(|(_, result)| !self.wins(result));
        self.wins.insert(heaps.to_vec(), wins);
        wins
    }

    pub fn legal_moves(&self, heaps: &[u64]) -> Vec<Choice> {
        results(self.lists, heaps)
            .into_iter()
            .map(|(choice, _)| choice)
            .collect()
    }

    pub fn winning_moves(&mut self, heaps: &[u64]) -> Vec<Choice> {
        let mut results = results(self.lists, heaps);
        results.retain(|(_, result)| !self.wins(result));
        results.into_iter().map(|(choice, _)| choice).collect()
    }

    /// The least number that no move's result has.
    pub fn value(&mut self, heaps: &[u64]) -> u64 {
        if let Some(&known) = self.values.get(heaps) {
            return known;
        }
        let results = results(self.lists, heaps);
        let reached = Vec::from_iter(results.iter().map(|(_, result)| self.value(result)));
        let value = (0..).find(|value| !reached.contains(value)).unwrap();
        self.values.insert(heaps.to_vec(), value);
        value
    }

    /// Whether [`wins`](Self::wins) has been asked about a heap that stands alone.
    pub fn has_met(&self, heap: u64) -> bool {
        self.wins.contains_key(&[heap][..])
    }
}

pub fn random_lists(heaps: usize, most_parts: usize) -> impl Strategy<Value = Lists> {
    vec(vec(vec(any::<u64>(), 0..=most_parts), 0..5), heaps).prop_map(|mut lists| {
        for (options, heap) in lists.iter_mut().zip(0..) {
            for parts in options {
                *parts = parts
                    .iter()
                    .filter_map(|part| part.checked_rem(heap))
                    .collect();
            }
        }
        lists
    })
}

pub fn lists_of(rules: &Rules, last: u64) -> Lists {
    let options = |heap| {
        let moves = rules.moves(&[heap]).into_iter();
        moves.map(|turn| super::play(&[heap], turn)).collect()
    };
    (0..=last).map(options).collect()
}
