//! Whole games through `examples/c/play.c`.

mod common;
mod oracle;

use common::{Build, Run, compile, program, run};
use nim::Move;
use oracle::{Rules, Search};
use std::{path::PathBuf, sync::LazyLock};

static PLAY: LazyLock<PathBuf> = LazyLock::new(|| compile("examples/c/play.c", Build::Shared));

fn play(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(program(&PLAY).args(arguments.split_whitespace()), input)
}

fn transcript(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let Run { code, out, err } = play(arguments, input);
    assert_eq!((code, err.as_str()), (Some(0), ""), "{out}");
    out
}

/// Plays the search's moves, reading each position from the drawing, and gives the last line.
fn outcome(arguments: &str, rules: Rules) -> String {
    let mut search = Search::new(&rules, arguments.contains("--misere"));
    let mut input = String::new();
    loop {
        assert!(input.lines().count() < 100, "the game does not end");
        let out = transcript(arguments, &input);
        if !out.ends_with("Goodbye.\n") {
            return out.lines().last().unwrap().into();
        }
        let drawing = out.rsplit("\n\n").next().unwrap().lines();
        let heaps: Vec<u64> = (drawing.filter(|line| line.starts_with("  heap")))
            .map(|line| line.matches('o').count() as u64)
            .collect();
        let best = (rules.moves(&heaps).into_iter())
            .min_by_key(|&turn| search.wins(&oracle::play(&heaps, turn)));
        let Move { heap, take, split } = best.unwrap();
        input += &match rules {
            Rules::Grundy => format!("{} {split}\n", heap + 1),
            Rules::Octal(_) => format!("{} {take} {split}\n", heap + 1),
            _ => format!("{} {take}\n", heap + 1),
        };
    }
}

#[test]
fn each_side_wins_the_games_that_it_can() {
    for (arguments, rules, heaps) in [
        ("", Rules::Range(1, 3), &[21][..]),
        (
            "1 3 5 7 --take any --misere",
            Rules::Range(1, u64::MAX),
            &[1, 3, 5, 7],
        ),
        ("--take 2..4 9 13", Rules::Range(2, 4), &[9, 13]),
        (
            "--take=4,1,3 10 7 --misere",
            Rules::Set(vec![1, 3, 4]),
            &[10, 7],
        ),
        ("--octal ·77 11 4", Rules::Octal(vec![0, 7, 7]), &[11, 4]),
        ("--grundy 13", Rules::Grundy, &[13]),
        ("--octal 0.77 --misere 9", Rules::Octal(vec![0, 7, 7]), &[9]),
        (
            "--octal 0.354 --misere 14 6",
            Rules::Octal(vec![0, 3, 5, 4]),
            &[14, 6],
        ),
        ("--misere --grundy 13", Rules::Grundy, &[13]),
    ] {
        let first_wins = Search::new(&rules, arguments.contains("--misere")).wins(heaps);
        for (order, you_win) in [("", first_wins), (" --second", !first_wins)] {
            let expected = format!(
                "No move is left. {} win.",
                if you_win { "You" } else { "I" }
            );
            assert_eq!(
                outcome(&format!("{arguments}{order}"), rules.clone()),
                expected,
                "{arguments}{order}"
            );
        }
    }
}

#[test]
fn skill_chooses_between_the_best_move_and_a_random_one() {
    // One move of 10^18 wins.
    let best = |skill| {
        transcript(
            &format!("1000000000000000000 --take any --second --skill {skill}"),
            "",
        )
        .contains("I win")
    };
    assert_eq!([best("100"), best("100%"), best("0")], [true, true, false]);
}

#[test]
fn moves_as_people_type_them() {
    assert_eq!(transcript("5", " +1 \r\n03"), transcript("5", "1\n3\n"));
    assert_eq!(transcript("3 4", "2, 1\r\n"), transcript("3 4", "2\t1\n"));
    assert_eq!(transcript("5", "Quit\n1\n"), transcript("5", ""));
}

#[test]
fn a_comma_may_group_digits_unless_that_is_ambiguous() {
    let unclear = transcript("2000 --take any", "1,500\n");
    assert!(unclear.contains("Is that comma") && !unclear.contains("You take"));
    assert!(transcript("--octal 0.77 2000", "1 1,500\n").contains("You take 1 and split off 500"));
    for (heaps, typed, take) in [
        ("600", "1,500", 500),
        ("3000", "2,500", 2500),
        ("2000", "1,000", 1000),
        ("2000 7", "1,500", 500),
        ("2000 7", "1 1,500", 1500),
    ] {
        let out = transcript(&format!("{heaps} --take any"), typed);
        assert!(
            out.contains(&format!("You take {take} from heap 1")),
            "{out}"
        );
    }
    assert!(transcript("--take 1,500", "").starts_with("Take 1, 500."));
}

#[test]
fn arguments_as_people_type_them() {
    let clean = transcript("5 --take any --misere", "4\n");
    for typed in [
        "5 --take Any --misere\r",
        "--misere 5 --take ANY\r",
        "5 --take any --misere \r",
    ] {
        let out = run(program(&PLAY).args(typed.split(' ')), "4\n").out;
        assert_eq!(out.to_lowercase(), clean.to_lowercase());
    }
}

#[test]
fn explains_a_bad_move_and_asks_again() {
    let long = "9".repeat(100_000);
    for (arguments, line, explanation) in [
        (
            "5",
            &b"two"[..],
            "Please type whole numbers: stones to take.",
        ),
        ("5", b"", "Please type"),
        ("5", b"-1", "Please type"),
        ("25 --take any", b"1\x002", "Please type"),
        ("5", b"quite so", "Please type"),
        ("5", b"1.5", "Please type"),
        ("5", b"\xff\xfe", "Please type"),
        ("5", long.as_bytes(), "Please type"),
        ("5", b"4", "You may play: 1; 2; 3."),
        ("5", b"0", "You may play: 1; 2; 3."),
        ("5", b"6", "more than the heap's 5."),
        (
            "5 2",
            b"1",
            "Please type whole numbers: heap, stones to take.",
        ),
        ("5 2", b"1 1 1", "Please type"),
        (
            "5 2",
            b"0 1",
            "There is no heap 0: the heaps run from 1 to 2.",
        ),
        ("5 2", b"3 1", "There is no heap 3"),
        ("--grundy 6 2", b"1 3", "You may play: 1 1; 1 2."),
        ("--grundy 6 2", b"2 1", "That heap has no move."),
        (
            "--octal 0.77 4",
            b"1 3",
            "You may play: 1 1; 1 1 1; 1 2; 1 2 1.",
        ),
    ] {
        let out = transcript(arguments, [line, b"\n"].concat());
        assert!(
            out.contains(explanation) && !out.contains("from heap"),
            "{out}"
        );
        assert_eq!(out.matches("Your move").count(), 2, "{out}");
    }
}

#[test]
fn plays_a_huge_heap_once_the_period_is_proved() {
    let out = transcript("--octal 0.127 1000000000000000000 --second", "");
    assert!(
        out.contains("ooo... (1000000000000000000)\nI take"),
        "{out}"
    );
}

#[test]
fn names_what_is_wrong_with_its_arguments() {
    for (arguments, cause) in [
        ("five", "five: a heap is a number"),
        ("18446744073709551616", "a heap is a number"),
        ("--take 3-1", "3-1: bad takes"),
        ("--take 0,1", "0,1: bad takes"),
        ("--take 1-", "write the takes as"),
        ("--take 1, 3", "ends in a comma"),
        ("--octal 0.78", "0.78: not an octal code"),
        ("--octal 0.354 --misere 5 1000", "too complex: try fewer"),
        ("--grundy --take any", "give one of"),
        ("--grundy 1073741825", "too large for a table"),
        ("--skill 101", "from 0 to 100"),
        ("--skill easy", "easy: a skill is"),
        ("--takes", "usage: play"),
    ] {
        let run = play(arguments, "");
        assert_eq!((run.code, run.out.as_str()), (Some(2), ""), "{arguments}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
}
