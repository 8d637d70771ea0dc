//! Every move's grade, and what is known when the work stops early. Steps stand for time here.

mod oracle;

use nim::{Custom, Forecast, Goal, Outcome, Play};
use oracle::{
    boards::{EMPTY_BOARD, connect_four},
    lengths::{by_looking_ahead, grades_by_looking_ahead, lists_with_cycles},
    lists::{Lists, serve},
};
use proptest::{collection::vec, prelude::*};
use std::time::Duration;

/// What is stated is true, and wins, draws, unknown moves and losses come in that order.
fn assert_true(so_far: &[Forecast], truth: &[Forecast]) {
    assert_eq!(so_far.len(), truth.len());
    for grade in so_far {
        let full = truth
            .iter()
            .find(|full| full.choice == grade.choice)
            .unwrap();
        assert!([full.outcome, Outcome::Unknown].contains(&grade.outcome));
        assert!([full.length, None].contains(&grade.length));
    }
    let order = [Outcome::Win, Outcome::Draw, Outcome::Unknown, Outcome::Loss];
    assert!(so_far.is_sorted_by_key(|grade| order.iter().position(|&kind| kind == grade.outcome)));
}

fn agrees_after_every_step(lists: &Lists, positions: &[Vec<u64>]) {
    let options = |heap| &lists[heap as usize];
    for play in [Play::Normal, Play::Misere] {
        let mut game = Custom::on_demand(play).unwrap();
        for (heaps, goal) in positions
            .iter()
            .zip([Goal::Grades, Goal::Forecast].into_iter().cycle())
        {
            let truth = grades_by_looking_ahead(lists, play, heaps);
            game.solve(heaps, Goal::Options, options).unwrap();
            assert!((0..10_000).any(|_| {
                assert_true(&game.grades(heaps).unwrap(), &truth);
                let next = game.work_in_time(heaps, goal).unwrap();
                serve(&mut game, next, options).unwrap()
            }));
            let forecast = by_looking_ahead(lists, play, heaps);
            assert_eq!(
                (game.forecast(heaps), game.forecast_so_far(heaps)),
                (Ok(forecast), Ok(forecast))
            );
            assert!(goal == Goal::Forecast || game.grades(heaps) == Ok(truth));
        }
    }
}

proptest! {
    #![proptest_config(oracle::seeded(300))]

    #[test]
    fn single_heaps(lists in lists_with_cycles(80, 1), positions in vec(vec(0..80u64, 1), 6)) {
        agrees_after_every_step(&lists, &positions);
    }

    #[test]
    fn sums_and_splits(lists in lists_with_cycles(8, 2), positions in vec(vec(0..8u64, 0..4), 4)) {
        agrees_after_every_step(&lists, &positions);
    }
}

fn best_after(game: &mut Custom, board: u64, goal: Goal, steps: usize) -> Forecast {
    _ = (0..steps).any(|_| {
        let next = game.work_in_time(&[board], goal).unwrap();
        serve(game, next, connect_four).unwrap()
    });
    game.solve_within(&[board], goal, Duration::ZERO, connect_four)
        .unwrap();
    game.forecast_so_far(&[board]).unwrap()
}

fn after(board: u64, best: Forecast) -> u64 {
    connect_four(board)[best.choice.unwrap().option as usize][0]
}

/// Three pieces stand in one column, and every other move loses at once.
#[test]
fn a_move_that_loses_soon_is_known_early_wherever_it_stands() {
    for (column, goal) in (0..7).zip([Goal::Grades, Goal::Forecast].into_iter().cycle()) {
        let columns = [column, (column + 3) % 7, column, (column + 2) % 7, column];
        let board = columns
            .iter()
            .fold(EMPTY_BOARD, |board, &column| connect_four(board)[column][0]);
        let mut game = Custom::on_demand(Play::Normal).unwrap();
        let best = best_after(&mut game, board, goal, 100);
        assert_eq!(
            (best.outcome, best.choice.unwrap().option),
            (Outcome::Unknown, column as u64)
        );
        let grades = game.grades(&[board]).unwrap();
        assert!(grades[1..].iter().all(|grade| grade.length == Some(2)));
    }
}

/// The limit is met many times. Once a win is found, the winner gets no more steps, or else enough to meet it again.
#[test]
fn an_opponent_never_fails_and_goes_on_to_win() {
    let mut wins = 0;
    for seed in 0..12 {
        let mut game = Custom::on_demand(Play::Normal).unwrap();
        game.limit_memory(400_000).unwrap();
        let mut board = EMPTY_BOARD;
        let mut has_found_a_win = false;
        for turn in 0..21 {
            let steps = if has_found_a_win && seed % 2 == 0 {
                0
            } else {
                3000
            };
            let best = best_after(&mut game, board, Goal::Grades, steps);
            assert!(best.outcome == Outcome::Win || !has_found_a_win);
            has_found_a_win = best.outcome == Outcome::Win;
            board = after(board, best);
            let replies = connect_four(board);
            if replies.is_empty() {
                wins += 1;
                break;
            }
            board = replies[(seed * 31 + turn * turn * seed + turn) % replies.len()][0];
            if connect_four(board).is_empty() {
                assert!(!has_found_a_win);
                break;
            }
        }
    }
    assert!(wins >= 10);
}
