//! Whatever a game has been asked, it answers all that a new game would, and in the same way.

use super::{Game, Move};
use crate::{error::Error, misere::Limits};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};

/// Within these, a search of 0.354 passes the limit on bytes near heap 30, and one of 0.3122 that on work.
const SMALL: Limits = Limits {
    work: 1 << 20,
    bytes: 45_000,
    bytes_in_all: 55_000,
    step: 1 << 16,
};
const MOST_CALLS: usize = 1000;

#[derive(Clone, Debug)]
enum Call {
    /// The position with this number, left after so many calls.
    Prepare(usize, usize),
    PrepareValues(u64),
    Extend(u64),
    Step(u64),
    SaveAndLoad,
    Copy,
}

fn call() -> impl Strategy<Value = Call> {
    let heap = || prop_oneof![0..12u64, 4000..6000u64];
    prop_oneof![
        12 => (0..5usize, 1..25usize).prop_map(|(position, calls)| Call::Prepare(position, calls)),
        1 => heap().prop_map(Call::PrepareValues),
        1 => heap().prop_map(Call::Extend),
        1 => heap().prop_map(Call::Step),
        1 => Just(Call::SaveAndLoad),
        1 => Just(Call::Copy),
    ]
}

fn limited(game: Result<Game, Error>) -> Game {
    let mut game = game.unwrap();
    if let Some(solver) = &mut game.computed.misere {
        solver.search.limits = SMALL;
    }
    game
}

fn make(game: &mut Game, call: &Call, positions: &[Vec<u64>]) -> Result<(), Error> {
    match *call {
        Call::Prepare(position, calls) => {
            (0..calls).try_for_each(|_| game.prepare(&positions[position]).and(Ok(())))?;
        }
        Call::PrepareValues(heap) => _ = game.prepare_values(heap)?,
        Call::Extend(heap) => game.extend(heap)?,
        Call::Step(heap) => game.step(heap)?,
        Call::SaveAndLoad => *game = limited(Game::load(&game.to_bytes()?)),
        Call::Copy => *game = game.try_clone()?,
    }
    Ok(())
}

fn answers(game: &mut Game, heaps: &[u64]) -> Result<(bool, u64, Vec<Move>), Error> {
    for _ in 0..MOST_CALLS {
        if game.prepare(heaps)? {
            let moves = game.winning_moves(heaps, None).unwrap().collect();
            return Ok((
                game.can_win(heaps).unwrap(),
                game.value(heaps).unwrap(),
                moves,
            ));
        }
    }
    panic!("{heaps:?} is never ready");
}

/// Gives how many of the positions a game refuses that has made no search.
fn agrees_after(new: &Game, unsearched: &Game, history: &[Call], positions: &[Vec<u64>]) -> usize {
    let mut used = new.try_clone().unwrap();
    for call in history {
        let made = make(&mut used, call, positions);
        assert!(matches!(made, Ok(()) | Err(Error::TooComplex)));
        assert!(
            used.values(0, 4097)
                .unwrap()
                .eq(new.values(0, 4097).unwrap())
        );
    }
    let is_refused = |heaps: &&Vec<u64>| {
        let expected = answers(&mut unsearched.try_clone().unwrap(), heaps);
        let found = answers(&mut used, heaps);
        // What earlier searches have found may bring a position within the limits.
        let has_gained = expected == Err(Error::TooComplex) && found.is_ok();
        assert!(found == expected || has_gained, "{heaps:?}: {found:?}");
        expected.is_err()
    };
    positions.iter().filter(is_refused).count()
}

#[test]
fn no_history_changes_an_answer_or_adds_a_refusal() {
    for (game, heaps, count, has_limits) in [
        (Game::octal_misere("0.354"), 26..35u64, 1..2, true),
        (Game::octal_misere("0.3122"), 10..28, 3..4, true),
        (Game::octal("0.6"), 3000..6000, 1..3, false),
    ] {
        let game = limited(game);
        // Every search begins by taking the quotient to its end, so that is done once.
        let mut unsearched = game.try_clone().unwrap();
        assert_eq!(unsearched.extend(20).is_err(), has_limits);
        let refusals = std::cell::Cell::new(0);
        let config = Config {
            cases: 12,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        };
        // Not `proptest!`, which lets the environment change the number of cases, and so of refusals.
        let cases = (vec(call(), 0..12), vec(vec(heaps, count), 5));
        let run = TestRunner::new(config).run(&cases, |(history, positions)| {
            refusals.set(refusals.get() + agrees_after(&game, &unsearched, &history, &positions));
            Ok(())
        });
        run.unwrap();
        assert_eq!(
            (5..55).contains(&refusals.get()),
            has_limits,
            "{game:?}, {refusals:?}"
        );
    }
}
