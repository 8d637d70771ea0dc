//! Games with points: a search that does not prune, published results, and bad rules.

mod oracle;

use nim::{Error, Goal, Grade, Next, Scored, Turn};
use proptest::{collection::vec, prelude::*};
use std::iter;

const GOALS: [Goal; 3] = [Goal::Value, Goal::Move, Goal::Grades];

fn turn(state: u64, points: i64, again: bool) -> Turn {
    Turn {
        state,
        points,
        again,
    }
}

/// The grade of each turn of each state, by looking at them all. Turns lead to earlier states.
fn plain_grades(lists: &[Vec<Turn>]) -> Vec<Vec<i128>> {
    let mut all: Vec<Vec<i128>> = Vec::new();
    for turns in lists {
        let grade = |turn: &Turn| {
            let after = all[turn.state as usize].iter().max().unwrap_or(&0);
            i128::from(turn.points) + if turn.again { *after } else { -after }
        };
        all.push(turns.iter().map(grade).collect());
    }
    all
}

/// Turns go at most `longest` states down, so a short one makes a long game with many ways to each state.
fn random_lists(states: usize) -> impl Strategy<Value = Vec<Vec<Turn>>> {
    let sizes = prop::sample::select(vec![1, 5, 1000, 1 << 56, i64::MAX]);
    (sizes, prop::sample::select(vec![3, 12, 999])).prop_flat_map(move |(most, longest)| {
        let points = prop_oneof![20 => -most..=most, 1 => Just(most), 1 => Just(-most - 1)];
        let turns = vec((0..longest as u64, points, prop::bool::weighted(0.3)), 0..6);
        vec(turns, states).prop_map(|lists| {
            let of_state = |(turns, state): (Vec<_>, u64)| {
                let lower = |(down, points, again)| {
                    Some(turn(
                        state.checked_sub(1 + down % state.max(1))?,
                        points,
                        again,
                    ))
                };
                turns.into_iter().filter_map(lower).collect()
            };
            lists.into_iter().zip(0..).map(of_state).collect()
        })
    })
}

/// Every answer is right or not ready, and those of a goal that is met are ready.
fn agrees(game: &Scored, state: u64, turns: &[Turn], grades: &[i128], met: Option<Goal>) {
    fn check<T: PartialEq + std::fmt::Debug>(
        answer: Result<T, Error>,
        expected: Result<T, Error>,
        is_due: bool,
    ) {
        assert!(
            answer == expected || (!is_due && answer.as_ref().is_err()),
            "{answer:?} {expected:?}"
        );
    }
    let fit = |margin: i128| i64::try_from(margin).or(Err(Error::TooLarge));
    let mut order = Vec::from_iter(0..turns.len());
    order.sort_by_key(|&option| -grades[option]);
    let grade = |&option: &usize| {
        Ok(Grade {
            option: option as u64,
            turn: turns[option],
            margin: fit(grades[option])?,
        })
    };
    check(
        game.margin(state),
        fit(*grades.iter().max().unwrap_or(&0)),
        met.is_some(),
    );
    check(
        game.best_move(state),
        order.first().map_or(Err(Error::GameOver), grade),
        matches!(met, Some(Goal::Move | Goal::Grades)),
    );
    check(
        game.grades(state),
        order.iter().map(grade).collect(),
        met == Some(Goal::Grades),
    );
}

proptest! {
    #![proptest_config(oracle::seeded(400))]

    /// A question may be left after some calls.
    #[test]
    fn random_questions_agree_with_the_game_tree(
        lists in random_lists(200),
        questions in vec((0..200usize, 0..3usize, proptest::option::weighted(0.3, 0..30usize)), 10),
    ) {
        let grades = plain_grades(&lists);
        let mut game = Scored::new().unwrap();
        for (state, goal, calls) in questions {
            let is_met = (0..calls.unwrap_or(1000)).any(|_| {
                let next = game.work(state as u64, GOALS[goal]).unwrap();
                if let Next::Options(wanted) = next {
                    game.define(wanted, &lists[wanted as usize]).unwrap();
                }
                next == Next::Ready
            });
            assert!(is_met || calls.is_some());
            agrees(&game, state as u64, &lists[state], &grades[state], is_met.then_some(GOALS[goal]));
        }
    }
}

fn margin<Turns: IntoIterator<Item = Turn>>(
    state: u64,
    turns: impl Fn(u64) -> Turns,
) -> Result<i64, Error> {
    let mut game = Scored::new()?;
    game.solve(state, Goal::Value, turns)?;
    game.margin(state)
}

/// A state has six bits for each of the mover's pits, and then the other's.
fn kalah(pits: usize, state: u64) -> Vec<Turn> {
    let seeds_in = |pit: usize| (state >> (6 * pit) & 63) as i64;
    let sow = |pit: usize| {
        let mut board = Vec::from_iter((0..2 * pits).map(seeds_in));
        board.insert(pits, 0);
        board[pit] = 0;
        let last = (pit + seeds_in(pit) as usize) % board.len();
        (1..=seeds_in(pit) as usize).for_each(|step| board[(pit + step) % (2 * pits + 1)] += 1);
        if last < pits && board[last] == 1 {
            board[pits] +=
                std::mem::take(&mut board[last]) + std::mem::take(&mut board[2 * pits - last]);
        }
        let (mine, yours) = (&board[..pits], &board[pits + 1..]);
        let [my_seeds, your_seeds] = [mine, yours].map(|side| side.iter().sum::<i64>());
        if my_seeds == 0 || your_seeds == 0 {
            return turn(0, board[pits] + my_seeds - your_seeds, false);
        }
        let sides = if last == pits {
            [mine, yours]
        } else {
            [yours, mine]
        };
        let after = sides
            .concat()
            .iter()
            .rfold(0, |bits, &seeds| bits << 6 | seeds as u64);
        turn(after, board[pits], last == pits)
    };
    let mut turns = Vec::from_iter((0..pits).rev().filter(|&pit| seeds_in(pit) > 0).map(sow));
    turns.sort_by_key(|turn| (!turn.again, -turn.points));
    turns
}

/// Figures: Irving, Donkers and Uiterwijk, "Solving Kalah".
#[test]
fn kalah_is_won_and_pruned() {
    for (pits, most_listed) in [(4, 12_000), (5, 60_000)] {
        let start = (0..2 * pits).map(|pit| 3 << (6 * pit)).sum();
        let mut game = Scored::new().unwrap();
        game.solve(start, Goal::Value, |state| kalah(pits, state))
            .unwrap();
        assert!(game.margin(start) == Ok(8) && game.state_count() < most_listed);
    }
}

/// Figures: Wilson's analysis. A state is the lines that are drawn.
#[test]
fn dots_and_boxes() {
    for (rows, columns, expected) in [(2, 2, 2), (2, 3, -2)] {
        let across = (rows + 1) * columns;
        let sides = |cell: u64| (1 | 1 << columns) << cell | 3 << (across + cell + cell / columns);
        let turns = |drawn: u64| {
            let free = (0..across + rows * (columns + 1))
                .map(|line| 1 << line)
                .filter(move |line| drawn & line == 0);
            free.map(move |line| {
                let closed = (0..rows * columns)
                    .filter(|&cell| sides(cell) & !drawn == line)
                    .count();
                turn(drawn | line, closed as i64, closed > 0)
            })
        };
        assert_eq!(margin(0, turns), Ok(expected));
    }
}

/// Figures: the samples of LeetCode 1406 and AtCoder DP L.
#[test]
fn piles() {
    for (piles, expected) in [([1, 2, 3, 7], -1), ([1, 2, 3, 6], 0)] {
        let turns = |gone: u64| {
            (gone + 1..=4.min(gone + 3))
                .map(move |end| turn(end, piles[gone as usize..end as usize].iter().sum(), false))
        };
        assert_eq!(margin(0, turns), Ok(expected));
    }
    let piles = [10, 80, 90, 30];
    let turns = |state: u64| match (state as usize / 8, state as usize % 8) {
        (first, end) if first == end => Vec::new(),
        (first, end) => vec![
            turn(state + 8, piles[first], false),
            turn(state - 1, piles[end - 1], false),
        ],
    };
    assert_eq!(margin(4, turns), Ok(10));
}

/// Tests alone would read every state some forty times.
#[test]
fn a_game_with_little_to_prune_takes_linear_work() {
    const PILES: u64 = 200_000;
    let mut game = Scored::new().unwrap();
    for gone in 0..=PILES {
        let ends = gone + 1..=PILES.min(gone + 3);
        let turns = ends.map(|end| {
            turn(
                end,
                (gone..end)
                    .map(|pile| (pile * pile % 2003) as i64 - 1000)
                    .sum(),
                false,
            )
        });
        game.define(gone, &Vec::from_iter(turns)).unwrap();
    }
    assert!((0..200).any(|_| game.work(0, Goal::Grades) == Ok(Next::Ready)));
}

#[test]
fn a_margin_may_be_any_64_bits_whatever_lies_between() {
    let line = |points: &'static [i64]| {
        move |state: u64| {
            points
                .get(state as usize)
                .map(|&points| turn(state + 1, points, true))
        }
    };
    assert_eq!(margin(0, line(&[i64::MAX])), Ok(i64::MAX));
    assert_eq!(margin(0, line(&[i64::MIN])), Ok(i64::MIN));
    assert_eq!(margin(0, line(&[i64::MAX, 1])), Err(Error::TooLarge));
    assert_eq!(
        margin(0, line(&[i64::MIN, i64::MIN, i64::MAX, i64::MAX])),
        Ok(-2)
    );
}

#[test]
fn bad_rules_get_an_error_and_the_game_goes_on() {
    let mut game = Scored::new().unwrap();
    for (points, again) in [(0, false), (1, true), (-1, true), (i64::MAX, true)] {
        game.give_up();
        let round = |state: u64| {
            [turn((state + 1) % 3, points, again), turn(9, -5, false)]
                .into_iter()
                .filter(move |_| state != 9)
        };
        assert_eq!(game.solve(0, Goal::Grades, round), Err(Error::Cycle));
    }
    assert_eq!(game.define(0, &[]), Err(Error::DefinedTwice));
    assert_eq!(game.work(0, Goal::Forecast), Err(Error::BadGoal));
    game.limit_memory(1 << 20);
    assert_eq!(
        game.solve(10, Goal::Value, |state| [turn(state + 1, 1, false)]),
        Err(Error::MemoryLimit)
    );
    assert_eq!(game.state_count(), 0);
    game.solve(1, Goal::Move, |state| {
        iter::repeat_n(turn(0, 7, false), state as usize)
    })
    .unwrap();
    assert_eq!(
        (game.margin(1), game.best_move(0)),
        (Ok(7), Err(Error::GameOver))
    );
}

#[test]
fn the_limits_stop_what_never_ends() {
    assert_eq!(
        margin(0, |state| [turn(state + 1, 1, false)]),
        Err(Error::Endless)
    );
    assert_eq!(
        margin(0, |_| iter::repeat(turn(1, 1, false))),
        Err(Error::TooLarge)
    );
}
