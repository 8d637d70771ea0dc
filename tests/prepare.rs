//! Getting ready for a position: tables, hunts, and the misere search.

mod oracle;
mod ready;

use nim::{Error, Game, MAX_TABLE, Move, Play, UNLIMITED};
use oracle::{Rules, Search, play, short_code};
use ready::{MOST_CALLS, prepare};

fn winning_moves(game: &Game, heaps: &[u64]) -> Vec<Move> {
    game.all_winning_moves(heaps).unwrap().collect()
}

fn agrees(game: &mut Game, search: &mut Search, rules: &Rules, heaps: &[u64]) {
    prepare(game, heaps).unwrap();
    let reversed = Vec::from_iter(heaps.iter().rev().copied());
    let mut winning = rules.moves(&reversed);
    winning.retain(|&turn| !search.wins(&play(&reversed, turn)));
    assert_eq!(
        winning_moves(game, &reversed),
        winning,
        "{rules:?}, {heaps:?}"
    );
    assert_eq!(
        game.can_win(heaps),
        Ok(search.wins(heaps)),
        "{rules:?}, {heaps:?}"
    );
}

/// Holds positions just past a code's quotient to the game tree. False if those are too large for it.
fn agrees_past_the_quotient(rules: &Rules) -> bool {
    let mut game = rules.game_for(true);
    if game.extend(18).is_ok() {
        return false;
    }
    let mut search = Search::new(rules, true);
    let past = game.reach() + 1;
    for heaps in [
        vec![past],
        vec![past + 7],
        vec![1, past, 0, 1, 2, 1],
        vec![3, past + 1, 3, 2],
        vec![past.min(13), 1, past],
    ] {
        agrees(&mut game, &mut search, rules, &heaps);
    }
    true
}

#[test]
fn positions_past_the_quotient_agree_with_the_game_tree() {
    let codes = (0..576).rev().step_by(13).map(short_code);
    assert!(codes.filter(agrees_past_the_quotient).count() >= 8);

    let rules = Rules::Octal(vec![0, 3, 1, 2, 2]);
    let mut search = Search::new(&rules, true);
    let mut game = rules.game_for(true);
    for heaps in [&[7][..], &[500], &[30, 30, 29], &[9, 8, 7, 7, 7, 7, 1]] {
        agrees(&mut game, &mut search, &rules, heaps);
    }
}

#[test]
#[ignore = "takes a minute: `make test-long` runs it"]
fn every_short_code_agrees_past_its_quotient() {
    let codes = (0..576).map(short_code);
    assert!(codes.filter(agrees_past_the_quotient).count() >= 100);
}

fn lost_heaps(mut game: Game, last: u64) -> Vec<u64> {
    let is_lost = |&heap: &u64| {
        prepare(&mut game, &[heap]).unwrap();
        !game.can_win(&[heap]).unwrap()
    };
    (0..=last).filter(is_lost).collect()
}

/// Figures: a separate memoised search, with and without a quotient. Those up to 20 are also in
/// CGSuite's tests.
#[test]
fn dawsons_kayles_to_100() {
    let lost = [
        2, 3, 7, 8, 12, 16, 17, 21, 22, 26, 30, 31, 35, 36, 40, 45, 49, 50, 54, 55, 59, 63, 64, 68,
        69, 73, 77, 83, 93, 97,
    ];
    assert_eq!(lost_heaps(Game::octal_misere("0.07").unwrap(), 100), lost);
}

/// Figures: as above.
#[test]
fn grundys_game_is_played_from_94_to_its_end() {
    let lost = Vec::from_iter((3..=45).step_by(3).chain([50]));
    assert_eq!(lost_heaps(Game::grundy_misere().unwrap(), 70), lost);

    let mut game = Game::grundy_misere().unwrap();
    let mut heaps = vec![94];
    for turn in 0.. {
        prepare(&mut game, &heaps).unwrap();
        assert_eq!(game.can_win(&heaps), Ok(turn % 2 == 1), "{heaps:?}");
        match game.best_move(&heaps) {
            Ok(best) => heaps = play(&heaps, best),
            Err(_) => break,
        }
    }
    assert!(heaps.iter().all(|&heap| heap <= 2));
}

#[test]
fn a_game_that_never_splits_gets_far() {
    let rules = Rules::Octal(vec![0, 3, 1, 2, 2]);
    let mut search = Search::new(&rules, true);
    // Going up keeps the oracle's recursion shallow.
    (1..100_000).for_each(|heap| _ = search.wins(&[heap]));
    agrees(&mut rules.game_for(true), &mut search, &rules, &[100_000]);
    agrees(&mut rules.game_for(true), &mut search, &rules, &[100; 3]);
}

#[test]
fn a_search_holds_for_its_own_position_alone() {
    let mut game = Game::octal_misere("0.354").unwrap();
    assert_eq!(game.can_win(&[9, 9, 2]), Err(Error::OutOfReach));
    prepare(&mut game, &[9, 9, 2]).unwrap();
    // Later searches leave it ready.
    (10..20).for_each(|heap| _ = prepare(&mut game, &[heap]).unwrap());
    assert_eq!((game.reach(), game.can_win(&[2, 9, 9]).is_ok()), (4, true));
    assert_eq!(game.prepare(&[2, 9, 0, 9]), Ok(true));
    assert_eq!(game.prepare(&[4, 4]), Ok(true));
    let copy = game.try_clone().unwrap();
    assert_eq!(
        winning_moves(&copy, &[9, 2, 9]),
        winning_moves(&game, &[9, 2, 9])
    );
    for other in [
        &[9, 2, 2][..],
        &[9, 9],
        &[9, 9, 2, 2],
        &[9, 9, 3],
        &[9, 9, 2 + (1 << 32)],
    ] {
        assert_eq!(game.can_win(other), Err(Error::OutOfReach));
    }

    let normal = Game::octal("0.354").unwrap();
    assert_eq!(game.value(&[9, 9, 2]), normal.value(&[9, 9, 2]));
    let moves_to_1 = |game: &Game| Vec::from_iter(game.moves_to(&[9, 9, 2], 1, None).unwrap());
    assert_eq!(moves_to_1(&game), moves_to_1(&normal));
}

#[test]
fn a_cursor_past_every_cut_goes_on_in_the_next_heap() {
    let mut game = Game::octal_misere("4.77").unwrap();
    let heaps = [11, 20, 8];
    prepare(&mut game, &heaps).unwrap();
    let all = winning_moves(&game, &heaps);
    assert!(all.len() > 1);
    for take in [0, 1, 2, 1 << 32, u64::MAX] {
        for split in [0, 3, 1 << 32, u64::MAX] {
            let after = Move {
                heap: 0,
                take,
                split,
            };
            let expected = all.iter().copied().filter(|&turn| turn > after);
            assert!(
                game.winning_moves(&heaps, Some(after))
                    .unwrap()
                    .eq(expected)
            );
        }
    }
}

#[test]
fn two_searches_may_take_turns() {
    let positions = [[58], [57]];
    let mut game = Game::octal_misere("0.354").unwrap();
    let mut answers = [None, None];
    for call in 0..MOST_CALLS {
        let heaps = &positions[call % 2];
        if answers[call % 2].is_none() && game.prepare(heaps).unwrap() {
            answers[call % 2] = Some(winning_moves(&game, heaps));
        }
    }
    for (heaps, answer) in positions.iter().zip(answers) {
        let mut fresh = Game::octal_misere("0.354").unwrap();
        assert!(prepare(&mut fresh, heaps).unwrap() > 10);
        assert_eq!(answer, Some(winning_moves(&fresh, heaps)));
    }
}

#[test]
fn a_heap_that_no_search_could_hold_is_refused_with_no_table() {
    for (code, heap) in [
        ("0.354", 313),
        ("0.354", 1 << 29),
        ("0.3122", (1 << 21) + 1),
        ("0.3122", u64::MAX),
    ] {
        let mut game = Game::octal_misere(code).unwrap();
        assert_eq!(game.extend(100), Err(Error::TooComplex));
        assert_eq!(game.prepare(&[heap]), Err(Error::TooComplex));
        assert!(prepare(&mut game, &[20]).is_ok());
    }
}

#[test]
#[ignore = "takes half a minute: `make test-long` runs it"]
fn the_limit_leaves_the_game_usable() {
    let rules = Rules::Octal(vec![4, 7, 7]);
    let mut game = rules.game_for(true);
    prepare(&mut game, &[40]).unwrap();
    assert_eq!(prepare(&mut game, &[150]), Err(Error::TooComplex));
    assert_eq!(game.prepare(&[150]), Err(Error::TooComplex));
    agrees(&mut game, &mut Search::new(&rules, true), &rules, &[20, 3]);
}

/// Figures: Flammenkamp's tables.
#[test]
fn a_table_is_computed_to_the_heap_or_hunted_for_a_period() {
    let mut game = Game::octal("0.16").unwrap();
    assert_eq!(prepare(&mut game, &[4096, 7]), Ok(1));
    assert_eq!(game.value(&[229_790]), Err(Error::OutOfReach));
    prepare(&mut game, &[0, 229_790]).unwrap();
    assert_eq!((game.reach(), game.value(&[229_790])), (229_790, Ok(23)));
    assert_eq!(game.value(&[229_790, 5, 229_790, 5]), Ok(0));
    prepare(&mut game, &[MAX_TABLE + 1]).unwrap();
    assert_eq!(game.reach(), UNLIMITED);

    let mut game = Game::set(&[1, 1 << 40], Play::Misere).unwrap();
    assert_eq!(prepare(&mut game, &[MAX_TABLE + 1]), Err(Error::OutOfReach));
    assert_eq!(game.reach(), 1 << 20);

    let mut game = Game::grundy().unwrap();
    assert_eq!(game.prepare(&[MAX_TABLE + 1]), Err(Error::OutOfReach));
    assert_eq!(game.reach(), 4096);

    let mut game = Game::octal_misere("0.644").unwrap();
    prepare(&mut game, &[u64::MAX]).unwrap();
    assert_eq!(game.reach(), UNLIMITED);
}

#[test]
fn rising_heaps_do_not_stop_the_table_at_each() {
    let mut game = Game::grundy().unwrap();
    let mut stops = 0;
    for heap in 0..50_000 {
        stops += usize::from(heap > game.reach());
        prepare(&mut game, &[heap]).unwrap();
    }
    assert!(stops < 40, "{stops}");
}

/// Every take is odd, so the odd heaps are won.
#[test]
fn earlier_questions_do_not_spoil_a_hunt() {
    let takes = Vec::from_iter((0..3000).map(|i| 1 + 346 * i).chain([1_040_001]));
    let mut game = Game::set(&takes, Play::Normal).unwrap();
    for heap in [1_000_000, 1_050_000, 10u64.pow(18)] {
        prepare(&mut game, &[heap]).unwrap();
        assert_eq!(game.can_win(&[heap]), Ok(false));
    }
}

#[test]
fn values_need_no_quotient_and_no_search() {
    let mut game = Game::grundy_misere().unwrap();
    let reach = game.reach();
    assert_eq!(game.value(&[5000]), Err(Error::OutOfReach));
    assert!((0..100).any(|_| game.prepare_values(5000).unwrap()));
    assert_eq!(game.value(&[5000]), Ok(Rules::Grundy.values(5001)[5000]));
    assert_eq!(game.reach(), reach);
    assert_eq!(game.prepare_values(MAX_TABLE + 1), Err(Error::OutOfReach));
}

/// At the real limits. A new game answers each of these but the second.
#[test]
#[ignore = "takes a minute: `make test-long` runs it"]
fn long_searches_may_be_left_or_take_turns() {
    let mut game = Game::octal_misere("0.3122").unwrap();
    for (heaps, calls) in [(&[250; 3][..], 3), (&[700_000; 2], 180)] {
        (0..calls).for_each(|_| assert_eq!(game.prepare(heaps), Ok(false)));
    }
    assert!(prepare(&mut game, &[250; 3]).is_ok());

    let mut waiting = vec![&[300; 3][..], &[3000; 2], &[2900, 3100]];
    for _ in 0..MOST_CALLS {
        waiting.retain(|heaps| !game.prepare(heaps).unwrap());
    }
    assert!(waiting.is_empty());
}
