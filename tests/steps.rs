//! Extending in steps, and copying a game.

mod oracle;

use nim::{Error, Game, MAX_TABLE, Period, Play, UNLIMITED};
use oracle::{Rules, values};

/// Runs the documented loop, and counts its steps.
fn steps(game: &mut Game, heap: u64) -> usize {
    let mut count = 0;
    while game.reach() < heap {
        game.step(heap).unwrap();
        count += 1;
        assert!(count < 1000, "the loop does not end");
    }
    count
}

/// Figures: Flammenkamp's tables. Steps count work, so their number shows whether sparse space is
/// in use: without it, this proof reads 6 x 10^10 splits and takes hundreds.
#[test]
fn a_period_is_hunted_from_any_heap_in_few_steps() {
    let mut game = Game::octal("0.16").unwrap();
    assert_eq!(game.extend(u64::MAX), Err(Error::TooLarge));
    let count = steps(&mut game, u64::MAX);
    assert!((2..40).contains(&count), "{count} steps");
    assert_eq!(
        game.period(),
        Some(Period {
            preperiod: 105_351,
            period: 149_459
        })
    );
    assert_eq!(game.step(u64::MAX), Ok(()));
}

/// The two heaps are the last that does not prove the period of 0.127, and the first that does.
#[test]
fn steps_stop_at_the_heap_and_prove_what_its_values_can() {
    let mut game = Game::octal("0.127").unwrap();
    steps(&mut game, 93_165);
    game.step(93_165).unwrap();
    game.step(0).unwrap();
    assert_eq!((game.reach(), game.period()), (93_165, None));
    assert_eq!(steps(&mut game, 93_166), 1);
    assert_eq!(game.reach(), UNLIMITED);
}

#[test]
fn extend_proves_a_period_that_steps_have_passed() {
    // Each heap has thousands of takes, and there are too many values for planes, so
    // steps stop often within the stage that holds the proof.
    let takes = Vec::from_iter((1..=16_501).filter(|take| take % 17 != 0));
    let mut game = Game::set(&takes, Play::Normal).unwrap();
    for step in 0.. {
        assert!(step < 1000);
        game.step(MAX_TABLE).unwrap();
        if game.reach() >= 16_520 {
            break;
        }
    }
    assert_eq!(game.period(), None);
    game.extend(16_520).unwrap();
    // A move changes the remainder modulo 17 to any other, so that is the value.
    assert_eq!(
        game.period(),
        Some(Period {
            preperiod: 0,
            period: 17
        })
    );
}

#[test]
fn steps_extend_and_copies_may_be_mixed() {
    const LAST: u64 = 24_000;
    let scattered = (1..=4000)
        .map(|i| 1 + i * i * i % 13_001)
        .chain([LAST])
        .collect();
    for rules in [
        Rules::Octal(vec![0, 0, 0, 7]),
        Rules::Octal(vec![0, 3, 7, 3, 7]),
        Rules::Set(scattered),
    ] {
        let (mut game, expected) = (rules.game(), rules.values(LAST as usize + 1));
        game.step(LAST).unwrap();
        let reach = game.reach();
        assert!(reach < LAST, "one step did it all");
        let mut copy = game.try_clone().unwrap();
        assert_eq!(copy.reach(), reach);

        game.step(reach + 1).unwrap();
        game.step(LAST).unwrap();
        game.extend(LAST.min(game.reach() + 100)).unwrap();
        for game in [&mut game, &mut copy] {
            steps(game, LAST);
            assert_eq!(game.reach(), LAST);
            assert!(values(game, expected.len()) == expected);
        }
    }
}

#[test]
fn a_copy_keeps_the_rules_the_play_and_the_period() {
    for game in [
        Game::range(1, 3, Play::Misere),
        Game::set(&[1, 2, 3], Play::Misere),
    ] {
        let copy = game.unwrap().try_clone().unwrap();
        assert_eq!(
            (copy.reach(), copy.can_win(&[4001])),
            (UNLIMITED, Ok(false))
        );
        assert!(format!("{copy:?}").contains("Misere"));
    }
}
