//! `examples/c/chomp.c`, played as a person would.

mod common;
use common::{Build, compile, program, run};
use std::{collections::HashMap, path::Path};

/// The length of each row.
type Bar = [u8; 4];
const FULL: Bar = [7; 4];
const POISON: Bar = [1, 0, 0, 0];

/// Each move as it is typed, and what it leaves.
fn moves(bar: Bar) -> Vec<(String, Bar)> {
    let squares = (0..4).flat_map(|row| (0..bar[row]).map(move |column| (row, column)));
    let eat = |(row, column): (usize, u8)| {
        let left = std::array::from_fn(|at| {
            if at < row {
                bar[at]
            } else {
                bar[at].min(column)
            }
        });
        (format!("{}{}", char::from(b'a' + column), row + 1), left)
    };
    squares.skip(1).map(eat).collect()
}

/// How long best play lasts. It is odd if the player to move wins.
fn length(bar: Bar, known: &mut HashMap<Bar, u32>) -> u32 {
    if !known.contains_key(&bar) {
        let after = Vec::from_iter(moves(bar).into_iter().map(|(_, left)| length(left, known)));
        let soonest_win = after.iter().filter(|&length| length % 2 == 0).min();
        known.insert(
            bar,
            soonest_win
                .or(after.iter().max())
                .map_or(0, |best| best + 1),
        );
    }
    known[&bar]
}

/// Plays a whole game. Gives each bar that the computer had with what it left, and the last line.
fn play(chomp: &Path, mut choose: impl FnMut(Bar) -> (String, Bar)) -> (Vec<(Bar, Bar)>, String) {
    let mut typed = String::new();
    let mut turns = Vec::new();
    let mut bar = FULL;
    loop {
        let (square, given) = choose(bar);
        typed += &format!("{square}\n");
        let out = run(&mut program(chomp), &typed).out;
        if given != POISON {
            let reply = &out.rsplit_once("I eat ").unwrap().1[..2];
            bar = moves(given)
                .into_iter()
                .find(|(square, _)| square == reply)
                .unwrap()
                .1;
            turns.push((given, bar));
        }
        if given == POISON || bar == POISON {
            return (turns, out.lines().last().unwrap().into());
        }
    }
}

#[test]
fn it_wins_soonest_and_loses_latest() {
    let chomp = compile("examples/c/chomp.c", Build::Shared);
    let known = &mut HashMap::new();
    let whole_game = length(FULL, known);
    let best = |bar| {
        moves(bar)
            .into_iter()
            .find(|(_, left)| known[left] + 1 == known[&bar])
            .unwrap()
    };

    let (mut turns, end) = play(&chomp, best);
    assert!(end.ends_with("You win."), "{end}");
    assert_eq!(2 * turns.len() as u32 + 1, whole_game);
    for pick in [0, 5, 6, 11] {
        let (more, end) = play(&chomp, |bar| {
            moves(bar).into_iter().cycle().nth(pick).unwrap()
        });
        assert_eq!(end, "I win.");
        turns.extend(more);
    }
    for (given, left) in turns {
        assert_eq!(left, best(given).1);
    }
}

#[test]
fn squares_as_people_type_them() {
    let chomp = compile("examples/c/chomp.c", Build::Shared);
    let clean = run(&mut program(&chomp), "c2\n").out;
    for typed in [" C 2 \r\n", "2c\nq\n", "c,2"] {
        assert_eq!(run(&mut program(&chomp), typed).out, clean);
    }
    for bad in [
        "a1\n",
        "c22\n",
        "h1\n",
        "c5\n",
        "\n",
        "square c2\n",
        "c2\0\n",
    ] {
        let out = run(&mut program(&chomp), bad).out;
        assert!(
            out.contains("Give the letter") && !out.contains("I eat"),
            "{bad}"
        );
    }
}
