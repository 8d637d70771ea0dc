//! Lengths and draws: the game tree, published results, the work done, and the limits.

mod oracle;

use nim::{Custom, Error, Forecast, Goal, Next, Outcome, Play};
use oracle::lists::{Lists, results};
use proptest::{collection::vec, prelude::*};
use std::collections::HashMap;

/// Does a forecast's work within so many calls, and says whether that was enough. Listing a heap twice fails.
fn work(
    game: &mut Custom,
    options: &impl Fn(u64) -> Vec<Vec<u64>>,
    heaps: &[u64],
    calls: usize,
) -> Result<bool, Error> {
    for _ in 0..calls {
        match game.work(heaps, Goal::Forecast)? {
            Next::Ready => return Ok(true),
            Next::Options(heap) => {
                let counted = |parts: Vec<u64>| [vec![parts.len() as u64], parts].concat();
                game.define(
                    heap,
                    &Vec::from_iter(options(heap).into_iter().flat_map(counted)),
                )?;
            }
            _ => {}
        }
    }
    Ok(false)
}

fn forecast(
    game: &mut Custom,
    options: &impl Fn(u64) -> Vec<Vec<u64>>,
    heaps: &[u64],
) -> Result<Forecast, Error> {
    assert!(work(game, options, heaps, 10_000_000)?);
    game.forecast(heaps)
}

fn normal() -> Custom {
    Custom::on_demand(Play::Normal).unwrap()
}

fn lone(heaps: impl IntoIterator<Item = u64>) -> Vec<Vec<u64>> {
    heaps.into_iter().map(|heap| vec![heap]).collect()
}

/// Lists every position that can follow, and looks one move further ahead in each until nothing changes.
fn by_looking_ahead(lists: &Lists, play: Play, heaps: &[u64]) -> Forecast {
    let mut moves = HashMap::new();
    let mut unseen = vec![heaps.to_vec()];
    while let Some(position) = unseen.pop() {
        moves.entry(position).or_insert_with_key(|position| {
            let results = results(lists, position);
            unseen.extend(results.iter().map(|(_, result)| result.clone()));
            results
        });
    }
    let (outcome, length, choice) = (Outcome::Draw, None, None);
    let mut seen = HashMap::<_, _>::from_iter(moves.keys().map(|key| {
        (
            key,
            Forecast {
                outcome,
                length,
                choice,
            },
        )
    }));
    loop {
        let further = HashMap::from_iter(moves.iter().map(|(position, results)| {
            let after = results.iter().map(|(choice, result)| {
                let Forecast {
                    outcome, length, ..
                } = seen[result];
                let (outcome, rank) = match outcome {
                    Outcome::Loss => (Outcome::Win, length.unwrap() as i64 - i64::MAX),
                    Outcome::Draw => (Outcome::Draw, i64::MIN / 2),
                    Outcome::Win => (Outcome::Loss, -(length.unwrap() as i64)),
                };
                let (length, choice) = (length.map(|length| length + 1), Some(*choice));
                (
                    rank,
                    Forecast {
                        outcome,
                        length,
                        choice,
                    },
                )
            });
            let outcome = if play == Play::Normal {
                Outcome::Loss
            } else {
                Outcome::Win
            };
            let finished = Forecast {
                outcome,
                length: Some(0),
                choice: None,
            };
            (
                position,
                after
                    .min_by_key(|&(rank, _)| rank)
                    .map_or(finished, |(_, best)| best),
            )
        }));
        if further == seen {
            return seen[&heaps.to_vec()];
        }
        seen = further;
    }
}

/// An option with one part leads anywhere in its heap's half or the lower one. Only the upper half splits, into
/// the lower, so there are few positions.
fn lists_with_cycles(heaps: u64, most_parts: usize) -> impl Strategy<Value = Lists> {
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

/// Each question is a position, and perhaps the number of calls after which it is left.
fn agrees(lists: &Lists, questions: &[(Vec<u64>, Option<usize>)]) {
    let options = |heap| lists[heap as usize].clone();
    for play in [Play::Normal, Play::Misere] {
        let mut game = Custom::on_demand(play).unwrap();
        for (heaps, calls) in questions {
            let expected = by_looking_ahead(lists, play, heaps);
            if let Some(calls) = *calls {
                work(&mut game, &options, heaps, calls).unwrap();
                assert!([Ok(expected), Err(Error::OutOfReach)].contains(&game.forecast(heaps)));
                continue;
            }
            assert_eq!(forecast(&mut game, &options, heaps), Ok(expected));

            // Played against itself, it lasts as long as it says.
            let mut heaps = heaps.clone();
            for left in (0..=expected.length.unwrap_or(5)).rev() {
                let now = forecast(&mut game, &options, &heaps).unwrap();
                assert_eq!(now.length, expected.length.and(Some(left)));
                if let Some(choice) = now.choice {
                    let leaves = Vec::from_iter(game.leaves(&heaps, choice).unwrap());
                    heaps.splice(choice.heap as usize..=choice.heap as usize, leaves);
                }
            }
            assert_eq!(results(lists, &heaps).is_empty(), expected.length.is_some());
        }
    }
}

fn questions(
    heaps: u64,
    sizes: std::ops::Range<usize>,
) -> impl Strategy<Value = Vec<(Vec<u64>, Option<usize>)>> {
    vec(
        (
            vec(0..heaps, sizes),
            proptest::option::weighted(0.3, 0..9usize),
        ),
        12,
    )
}

proptest! {
    #![proptest_config(oracle::seeded(500))]

    #[test]
    fn single_heaps_agree_with_the_game_tree(lists in lists_with_cycles(60, 1), questions in questions(60, 1..2)) {
        agrees(&lists, &questions);
    }

    #[test]
    fn sums_and_splits_agree_with_the_game_tree(lists in lists_with_cycles(8, 2), questions in questions(8, 0..3)) {
        agrees(&lists, &questions);
    }
}

/// A heap is the mover's cells and then the other's, on a square board with lines of three.
fn three_in_a_row(side: u64) -> impl Fn(u64) -> Vec<Vec<u64>> {
    let cells =
        Vec::from_iter((0..side * side).map(|cell| 1 << (cell / side * (side + 1) + cell % side)));
    move |heap| {
        let (mine, yours) = (heap >> 32, heap & 0xffff_ffff);
        if [1, side, side + 1, side + 2]
            .iter()
            .any(|step| yours & yours >> step & yours >> (2 * step) != 0)
        {
            return Vec::new();
        }
        let free = cells.iter().filter(|&cell| (mine | yours) & cell == 0);
        let options = lone(free.map(|cell| yours << 32 | mine | cell));
        if options.is_empty() {
            lone([heap])
        } else {
            options
        }
    }
}

#[test]
fn tic_tac_toe_is_a_tie_with_5478_positions() {
    let mut game = normal();
    let found = forecast(&mut game, &three_in_a_row(3), &[0]).unwrap();
    assert_eq!((found.outcome, found.length), (Outcome::Draw, None));
    assert_eq!(game.heap_count(), 5478);
}

#[test]
fn a_quick_win_lists_little_of_a_large_board() {
    let mut game = normal();
    // The mover has the centre of 25 cells, and the other has a corner.
    let found = forecast(&mut game, &three_in_a_row(5), &[1 << 14 << 32 | 1]).unwrap();
    assert_eq!((found.outcome, found.length), (Outcome::Win, Some(3)));
    assert!(game.heap_count() < 10_000);
}

/// Figures: GamesCrafters. A heap is the mover's places and then the other's, on a ring of 8 and a centre.
#[test]
fn mu_torere() {
    let options = |heap: u64| {
        let (mine, yours) = (heap >> 9 & 511, heap & 511);
        let gap = (mine | yours).trailing_ones();
        let beside = |place: u32| 1 << ((place + 1) % 8) | 1 << ((place + 7) % 8);
        let may_move = |&place: &u32| match gap {
            8 => yours & beside(place) != 0,
            _ => place == 8 || beside(gap) >> place & 1 == 1,
        };
        let sources = (0..9)
            .filter(|place| mine >> place & 1 == 1)
            .filter(may_move);
        let turn = !heap & 1 << 18;
        lone(sources.map(|place| turn | yours << 9 | mine ^ 1 << place ^ 1 << gap))
    };
    let (mut game, mut heaps, mut outcomes) = (normal(), vec![0x0f << 9 | 0xf0], Vec::new());
    while let Some(&heap) = heaps.get(outcomes.len()) {
        outcomes.push(forecast(&mut game, &options, &[heap]).unwrap().outcome);
        let new = Vec::from_iter(
            options(heap)
                .concat()
                .into_iter()
                .filter(|heap| !heaps.contains(heap)),
        );
        heaps.extend(new);
    }
    let count = |outcome| outcomes.iter().filter(|&&found| found == outcome).count();
    assert_eq!(
        [Outcome::Win, Outcome::Loss, Outcome::Draw].map(count),
        [208, 128, 844]
    );
}

/// Figures: Codeforces 786A. A heap is twice the place, and whose turn it is.
#[test]
fn a_ring_where_each_player_has_steps_of_their_own() {
    use Outcome::{Draw, Loss, Win};
    let steps: [&[u64]; 2] = [&[3, 2], &[1, 2, 3]];
    let options = |heap: u64| {
        let steps = steps[heap as usize % 2].iter().filter(|_| heap >= 2);
        lone(steps.map(|step| (heap / 2 + step) % 5 * 2 + 1 - heap % 2))
    };
    let mut game = normal();
    let outcomes = [2, 4, 6, 8, 3, 5, 7, 9]
        .map(|heap| forecast(&mut game, &options, &[heap]).unwrap().outcome);
    assert_eq!(outcomes, [Loss, Win, Win, Draw, Draw, Win, Win, Win]);
}

/// Figures: OEIS A006019. Add or remove the largest triangular number that fits, so heaps grow without end.
#[test]
fn tribulations() {
    const LENGTHS: [u64; 38] = [
        0, 1, 2, 1, 6, 3, 1, 5, 3, 2, 1, 2, 3, 4, 3, 1, 9, 3, 6, 7, 8, 1, 10, 3, 2, 3, 4, 5, 1, 4,
        3, 8, 7, 5, 9, 7, 1, 14,
    ];
    let options = |heap: u64| {
        let side = ((8 * heap + 1).isqrt() - 1) / 2;
        let triangle = side * (side + 1) / 2;
        lone(
            [heap - triangle, heap + triangle]
                .into_iter()
                .filter(|_| heap > 0),
        )
    };
    let mut game = normal();
    for (length, heap) in LENGTHS.into_iter().zip(0..) {
        assert_eq!(
            forecast(&mut game, &options, &[heap]).unwrap().length,
            Some(length)
        );
    }
    // Under a ceiling of 10^8 this seems to last 25 moves.
    assert_eq!(
        forecast(&mut game, &options, &[7398]).unwrap().length,
        Some(23)
    );
}

/// Nearly every heap can reach every other within a few moves, so each question could read them all again.
#[test]
fn asking_about_every_heap_takes_linear_work() {
    const HEAPS: u64 = 30_000;
    let options = |heap: u64| match heap {
        0 => Vec::new(),
        _ => lone((1..=8).map(|step| (heap * 7 + step) % HEAPS)),
    };
    let (mut game, mut steps) = (normal(), 0);
    for heap in 0..HEAPS {
        while !work(&mut game, &options, &[heap], 1).unwrap() {
            steps += 1;
            assert!(steps < 2 * HEAPS);
        }
    }
    assert_eq!(game.heap_count(), HEAPS);
}

#[test]
fn what_is_past_a_limit_is_refused_and_the_game_goes_on() {
    let take_one = |heap: u64| lone(heap.checked_sub(1));
    let mut game = normal();
    assert_eq!(
        forecast(&mut game, &take_one, &Vec::from_iter(1..=65)),
        Err(Error::TooLarge)
    );
    assert_eq!(
        forecast(&mut game, &take_one, &[1; 1000]).unwrap().length,
        Some(1000)
    );
    assert_eq!(
        forecast(&mut game, &take_one, &[3, 4]).unwrap().length,
        Some(7)
    );
    assert_eq!(
        Custom::new(Play::Normal).unwrap().work(&[], Goal::Forecast),
        Err(Error::WrongKind)
    );
}

#[test]
#[ignore = "takes many seconds and a gigabyte: `make test-long` runs it"]
fn endless_play_and_a_huge_sum_are_refused() {
    let mut game = normal();
    assert_eq!(
        forecast(&mut game, &|heap| lone([heap + 1]), &[0]),
        Err(Error::Endless)
    );
    let heaps = Vec::from_iter(20..30);
    assert_eq!(
        forecast(&mut normal(), &|heap| lone(heap.checked_sub(1)), &heaps),
        Err(Error::TooLarge)
    );
}
