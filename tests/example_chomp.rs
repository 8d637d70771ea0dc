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

fn wins(bar: Bar, known: &mut HashMap<Bar, bool>) -> bool {
    if !known.contains_key(&bar) {
        let is_won = moves(bar).into_iter().any(|(_, left)| !wins(left, known));
        known.insert(bar, is_won);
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
fn it_wins_at_once_if_it_can_and_when_lost_leaves_the_fewest_wins() {
    let chomp = compile("examples/c/chomp.c", Build::Shared);
    let known = &mut HashMap::new();
    wins(FULL, known);
    let mut winning = |bar| {
        Vec::from_iter(
            moves(bar)
                .into_iter()
                .filter(|(_, left)| !wins(*left, known)),
        )
    };

    let (mut turns, end) = play(&chomp, |bar| winning(bar).remove(0));
    assert!(end.ends_with("You win.") && turns.len() > 4, "{end}");
    for pick in [0, 5, 6, 11] {
        let (more, end) = play(&chomp, |bar| {
            moves(bar).into_iter().cycle().nth(pick).unwrap()
        });
        assert_eq!(end, "I win.");
        turns.extend(more);
    }
    for (given, left) in turns {
        let results = Vec::from_iter(moves(given).into_iter().map(|(_, left)| left));
        assert_eq!(left == POISON, results.contains(&POISON));
        let fewest = results
            .into_iter()
            .map(|result| winning(result).len())
            .min();
        assert_eq!(Some(winning(left).len()), fewest);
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
