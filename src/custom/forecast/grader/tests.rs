//! Tests, working back and the change between them, against plain working back over the whole graph.

use super::*;
use crate::{
    custom::{Goal, Outcome, forecast::Forecasts},
    random,
    rules::Play,
};

const HEAPS: usize = 400;

/// Some have only options that lead down, some have ties or long chains, and some have options that lead anywhere.
fn random_lists(seed: u64) -> Vec<Vec<usize>> {
    let mut seeds = seed << 32..;
    let mut draw =
        |bound: usize| random::below(bound as u128, seeds.next().unwrap()).unwrap() as usize;
    let [ties, cycles, ends] =
        [[0, 0, 5], [0, 3, 30], [1, 5, 20]].map(|percents| percents[draw(3)]);
    let longest_step = [3, 30, HEAPS][draw(3)];
    let most_options = 1 + draw(6);
    let list = |heap: usize| match draw(100) {
        luck if heap == 0 || luck < ends => Vec::new(),
        luck if luck < ends + ties => vec![heap],
        _ => {
            let count = 1 + draw(most_options);
            let option = |_| match draw(100) < cycles {
                true => draw(HEAPS),
                false => heap - 1 - draw(longest_step.min(heap)),
            };
            (0..count).map(option).collect()
        }
    };
    (0..HEAPS).map(list).collect()
}

fn is_won(length: u64, play: Play) -> bool {
    (length % 2 == 1) == (play == Play::Normal)
}

/// The length of best play from each heap, or none in a draw.
fn plain_lengths(lists: &[Vec<usize>], play: Play) -> Vec<Option<u64>> {
    let mut lengths = Vec::from_iter(lists.iter().map(|list| list.is_empty().then_some(0)));
    for length in 1.. {
        let is_decided = |&heap: &usize| {
            let mut wins = lists[heap]
                .iter()
                .map(|&left| lengths[left].map(|length| is_won(length, play)));
            lengths[heap].is_none()
                && (wins.clone().any(|won| won == Some(false)) || wins.all(|won| won == Some(true)))
        };
        let decided = Vec::from_iter((0..HEAPS).filter(is_decided));
        if decided.is_empty() {
            break;
        }
        decided
            .into_iter()
            .for_each(|heap| lengths[heap] = Some(length));
    }
    lengths
}

#[derive(Debug, Default)]
struct Endings {
    by_tests_alone: usize,
    by_working_back: usize,
    by_tests_after_that: usize,
}

fn solve(
    lists: &[Vec<usize>],
    asked: Asked,
    graph: &mut Graph,
    table: &mut Table<Lengths>,
    endings: &mut Endings,
) {
    let mut grader = Grader::new(asked, Vec::new());
    let mut reading_at_last_round = None;
    for _ in 0..1_000_000 {
        let progress = grader.step(
            asked.heaps[0],
            Lengths(asked.play),
            graph,
            table,
            &mut Work::in_step_of(200),
        );
        if grader.is_working_back {
            reading_at_last_round = Some(grader.test.all_reading());
        }
        match progress.unwrap() {
            Progress::Wants(heap) => {
                let list = lists[heap as usize]
                    .iter()
                    .flat_map(|&left| [1, left as u64]);
                graph.define(heap, &Vec::from_iter(list)).unwrap();
            }
            Progress::Done => {
                return *match reading_at_last_round {
                    None => &mut endings.by_tests_alone,
                    Some(reading) if reading == grader.test.all_reading() => {
                        &mut endings.by_working_back
                    }
                    Some(_) => &mut endings.by_tests_after_that,
                } += 1;
            }
            progress => assert_eq!(progress, Progress::Paused),
        }
    }
    panic!("it does not end");
}

#[test]
fn every_way_gives_the_same_forecast() {
    let mut endings = Endings::default();
    for (seed, play) in (0..600).zip([Play::Normal, Play::Misere].into_iter().cycle()) {
        let lists = random_lists(seed);
        let lengths = plain_lengths(&lists, play);
        let mut graph = Graph::default();
        let mut forecasts = Forecasts::default();
        for question in 0..12 {
            let heap = random::below(HEAPS as u128, 99 * seed + question).unwrap() as usize;
            let heaps = &[heap as u64];
            let goal = if (seed + question) % 5 == 0 {
                Goal::Grades
            } else {
                Goal::Forecast
            };
            let asked = Asked {
                heaps,
                goal,
                play,
                is_timed: question % 4 == 3,
            };
            solve(
                &lists,
                asked,
                &mut graph,
                &mut forecasts.of_heaps,
                &mut endings,
            );

            let found = forecasts
                .grades(&graph, play, heaps)
                .unwrap()
                .forecast()
                .unwrap();
            let length = lengths[heap];
            let outcome = length.map_or(Outcome::Draw, |length| {
                [Outcome::Loss, Outcome::Win][usize::from(is_won(length, play))]
            });
            let keeps_it = |&left: &usize| lengths[left].map(|left| left + 1) == length;
            let option = lists[heap].iter().position(keeps_it);
            let chosen = found.choice.map(|choice| choice.option as usize);
            assert_eq!(
                (found.outcome, found.length, chosen),
                (outcome, length, option),
                "seed {seed}"
            );
            assert!(forecasts.are_certain(&graph, asked));
        }
    }
    let Endings {
        by_tests_alone,
        by_working_back,
        by_tests_after_that,
    } = endings;
    assert!(
        by_tests_alone > 1000 && by_working_back > 100 && by_tests_after_that > 10,
        "{endings:?}"
    );
}
