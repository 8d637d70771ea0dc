//! Holds the last reach of misere games to `misere_reaches.txt`, and their search to 50 stones.

mod ready;

use nim::{Error, Game, UNLIMITED};
use ready::prepare;
use std::thread;

/// The limit on work ends every game in fewer steps than this.
const MOST_STEPS: usize = 1000;

fn recorded() -> Vec<(&'static str, u64)> {
    let lines = include_str!("misere_reaches.txt").lines();
    let entries = lines.filter(|line| !line.starts_with('#'));
    Vec::from_iter(entries.map(|line| match line.split_once(' ').unwrap() {
        (name, "every") => (name, UNLIMITED),
        (name, reach) => (name, reach.parse().unwrap()),
    }))
}

fn keeps_its_reach(&(name, promised): &(&str, u64)) {
    let mut game = match name {
        "grundy" => Game::grundy_misere().unwrap(),
        code => Game::octal_misere(code).unwrap(),
    };
    for _ in 0..MOST_STEPS {
        if game.reach() >= promised || game.step(promised) == Err(Error::TooComplex) {
            break;
        }
    }
    let reach = game.reach();
    assert!(reach >= promised, "{name} fell from {promised} to {reach}");

    for heaps in [&[50][..], &[26, 24], &[31, 12, 7]] {
        assert!(prepare(&mut game, heaps).is_ok(), "{name}, {heaps:?}");
    }
}

/// The count of work ends the first three, and the number of classes the next two.
#[test]
fn a_few_games_keep_their_reach() {
    let few = ["0.145", "0.260", "4.70", "0.070", "grundy", "0.644"];
    let mut games = recorded();
    games.retain(|(name, _)| few.contains(name));
    assert_eq!(games.len(), few.len());
    games.iter().for_each(keeps_its_reach);
}

#[test]
#[ignore = "takes minutes: `make test-long` runs it"]
fn every_game_keeps_its_reach() {
    let games = recorded();
    assert_eq!(games.len(), 577);
    thread::scope(|scope| {
        for half in games.chunks(games.len().div_ceil(2)) {
            scope.spawn(|| half.iter().for_each(keeps_its_reach));
        }
    });
}
