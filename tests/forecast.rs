//! Lengths and draws: the game tree, published results, the work done, and the limits.

mod oracle;

use nim::{Custom, Error, Forecast, Goal, Outcome, Play};
use oracle::{
    lengths::{by_looking_ahead, lists_with_cycles},
    lists::{Lists, results, serve},
};
use proptest::{collection::vec, prelude::*};

/// Does a forecast's work within so many calls, and says whether that was enough. Listing a heap twice fails.
fn work(
    game: &mut Custom,
    options: &impl Fn(u64) -> Vec<Vec<u64>>,
    heaps: &[u64],
    calls: usize,
) -> Result<bool, Error> {
    for _ in 0..calls {
        let next = game.work(heaps, Goal::Forecast)?;
        if serve(game, next, options)? {
            return Ok(true);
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
    assert!(game.heap_count() < 5478 / 2, "it prunes");
    let to_the_end = |heap| {
        three_in_a_row(3)(heap)
            .into_iter()
            .filter(move |left| left != &[heap])
    };
    let mut game = normal();
    game.solve(&[0], Goal::Everything, to_the_end).unwrap();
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

/// From 10^18 on, a heap wins by a chain of 8, and its other option is an endless tree.
#[test]
fn a_question_that_is_answered_lists_nothing_further() {
    const TOP: i64 = 10i64.pow(18);
    let options = |heap: u64| {
        let after = match heap as i64 {
            TOP.. => vec![-8, 1],
            n @ ..0 => vec![n + 1],
            0 => vec![],
            n => vec![3 * n - 1, 3 * n, 3 * n + 1],
        };
        lone(after.into_iter().map(|n| n as u64))
    };
    let mut game = normal();
    for heap in (TOP as u64..).take(200) {
        assert_eq!(
            forecast(&mut game, &options, &[heap]).unwrap().length,
            Some(9)
        );
    }
    assert!(game.heap_count() < 1000);
}

/// Tests alone would need thousands of steps. Every seventh heap is lost.
#[test]
fn a_long_game_takes_linear_work() {
    let options = |heap: u64| {
        lone(
            [1, 3, 4]
                .into_iter()
                .filter_map(|take| heap.checked_sub(take)),
        )
    };
    let mut game = normal();
    assert_eq!(work(&mut game, &options, &[70_000], 70_000 + 100), Ok(true));
    assert_eq!(game.forecast(&[70_000]).unwrap().outcome, Outcome::Loss);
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
#[ignore = "takes seconds: `make test-long` runs it"]
fn endless_play_is_refused_and_forgotten() {
    let mut game = normal();
    assert_eq!(
        forecast(&mut game, &|heap| lone([heap + 1]), &[0]),
        Err(Error::Endless)
    );
    assert_eq!(game.heap_count(), 0);
}
