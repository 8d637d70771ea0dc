//! Forecasts and grades by looking ahead, which knows no theory.

use super::lists::{Lists, results};
use nim::{Choice, Forecast, Outcome, Play};
use proptest::{collection::vec, prelude::*};
use std::collections::HashMap;

type Forecasts = HashMap<Vec<u64>, Forecast>;

/// The forecast of every position that can follow. It looks one move further ahead in each until nothing changes.
fn look_ahead(lists: &Lists, play: Play, heaps: &[u64]) -> Forecasts {
    let mut moves = HashMap::new();
    let mut unseen = vec![heaps.to_vec()];
    while let Some(position) = unseen.pop() {
        moves.entry(position).or_insert_with_key(|position| {
            let results = results(lists, position);
            unseen.extend(results.iter().map(|(_, result)| result.clone()));
            results
        });
    }
    let with_no_move = |outcome, length| Forecast {
        outcome,
        length,
        choice: None,
    };
    let finished = match play {
        Play::Normal => with_no_move(Outcome::Loss, Some(0)),
        Play::Misere => with_no_move(Outcome::Win, Some(0)),
    };
    let draw = with_no_move(Outcome::Draw, None);
    let mut seen = Forecasts::from_iter(moves.keys().map(|position| (position.clone(), draw)));
    loop {
        let further = Forecasts::from_iter(moves.iter().map(|(position, results)| {
            let best = sorted_grades(results, &seen).first().copied();
            (position.clone(), best.unwrap_or(finished))
        }));
        if further == seen {
            return seen;
        }
        seen = further;
    }
}

fn sorted_grades(results: &[(Choice, Vec<u64>)], seen: &Forecasts) -> Vec<Forecast> {
    let mut grades = Vec::from_iter(results.iter().map(|(choice, result)| Forecast {
        outcome: match seen[result].outcome {
            Outcome::Loss => Outcome::Win,
            Outcome::Win => Outcome::Loss,
            draw => draw,
        },
        length: seen[result].length.map(|length| length + 1),
        choice: Some(*choice),
    }));
    grades.sort_by_key(|grade| match grade.outcome {
        Outcome::Win => (0, grade.length.unwrap() as i64),
        Outcome::Loss => (2, -(grade.length.unwrap() as i64)),
        _ => (1, 0),
    });
    grades
}

pub fn by_looking_ahead(lists: &Lists, play: Play, heaps: &[u64]) -> Forecast {
    look_ahead(lists, play, heaps)[heaps]
}

pub fn grades_by_looking_ahead(lists: &Lists, play: Play, heaps: &[u64]) -> Vec<Forecast> {
    sorted_grades(&results(lists, heaps), &look_ahead(lists, play, heaps))
}

/// An option with one part leads anywhere in its heap's half or the lower one. Only the upper half splits, into
/// the lower, so there are few positions.
pub fn lists_with_cycles(heaps: u64, most_parts: usize) -> impl Strategy<Value = Lists> {
    let parts = prop_oneof![8 => vec(any::<u64>(), 1), 1 => vec(any::<u64>(), 0..=most_parts)];
    vec(vec(parts, 0..4), heaps as usize).prop_map(move |mut lists| {
        for (options, heap) in lists.iter_mut().zip(0..) {
            for parts in options {
                if heap < heaps / 2 {
                    parts.truncate(1);
                }
                let bound = if heap < heaps / 2 || parts.len() > 1 {
                    heaps / 2
                } else {
                    heaps
                };
                parts.iter_mut().for_each(|part| *part %= bound);
            }
        }
        lists
    })
}
