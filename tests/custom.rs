//! Games whose heaps the caller adds: the game tree, the built-in games, and published results.

mod oracle;

use nim::{Choice, Custom, END, Error, Game, Play};
use oracle::{
    Rules,
    lists::{Lists, Tree, lists_of, random_lists},
};
use proptest::prelude::*;

fn custom(lists: &Lists, play: Play) -> Custom {
    let mut game = Custom::new(play).unwrap();
    lists.iter().for_each(|options| add(&mut game, options));
    game
}

fn add(game: &mut Custom, options: &[Vec<u64>]) {
    let list = options
        .iter()
        .flat_map(|parts| parts.iter().copied().chain([END]));
    game.add(&Vec::from_iter(list)).unwrap();
}

fn winning_moves(game: &mut Custom, heaps: &[u64]) -> Vec<Choice> {
    assert!(
        (0..5000).any(|_| game.prepare(heaps).unwrap()),
        "never ready"
    );
    game.all_winning_moves(heaps).unwrap().collect()
}

fn is_lost(game: &mut Custom, heaps: &[u64]) -> bool {
    winning_moves(game, heaps);
    !game.can_win(heaps).unwrap()
}

fn agrees(tree: &mut Tree, game: &mut Custom, heaps: &[u64]) {
    let winning = tree.winning_moves(heaps);
    assert_eq!(winning_moves(game, heaps), winning, "{heaps:?}");
    assert_eq!(game.can_win(heaps), Ok(tree.wins(heaps)), "{heaps:?}");
    for (index, &after) in winning.iter().enumerate() {
        let rest = game.winning_moves(heaps, Some(after)).unwrap();
        assert!(rest.eq(winning[index + 1..].iter().copied()));
    }
}

proptest! {
    #![proptest_config(oracle::seeded(30))]

    /// Questions come between the additions.
    #[test]
    fn random_games_agree_with_the_game_tree(lists in random_lists(7, 3)) {
        for play in [Play::Normal, Play::Misere] {
            let mut game = Custom::new(play).unwrap();
            let mut tree = Tree::new(&lists, play);
            for (options, heap) in lists.iter().zip(0..) {
                add(&mut game, options);
                agrees(&mut tree, &mut game, &[heap]);
                for other in 0..=heap {
                    agrees(&mut tree, &mut game, &[other, heap, other / 2]);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(oracle::seeded(8))]

    /// The first heaps are those of 0.354, whose quotient ends among them.
    #[test]
    fn random_heaps_past_the_quotient_agree_with_the_game_tree(random in random_lists(14, 3)) {
        let mut lists = lists_of(&Rules::Octal(vec![0, 3, 5, 4]), 7);
        lists.extend_from_slice(&random[lists.len()..]);
        let mut game = custom(&lists, Play::Misere);
        let mut tree = Tree::new(&lists, Play::Misere);
        for heap in 8..14 {
            agrees(&mut tree, &mut game, &[heap, 1, 5]);
            assert_eq!(game.can_win(&[heap, 5, 5]), Err(Error::OutOfReach));
        }
    }
}

#[test]
fn built_in_games_agree_with_their_lists() {
    for rules in [
        Rules::Octal(vec![0, 7, 7]),
        Rules::Set(vec![1, 4, 10]),
        Rules::Range(1, 290),
    ] {
        for play in [Play::Normal, Play::Misere] {
            let last = if play == Play::Normal { 300 } else { 30 };
            let mut game = custom(&lists_of(&rules, last), play);
            let built_in: Game = rules.game_for(play == Play::Misere);
            for heap in 0..=last {
                let heaps = [heap, heap * 7 % last, 9];
                let as_move = |choice: &Choice| {
                    let moves = rules.moves(&heaps).into_iter();
                    moves
                        .filter(|turn| turn.heap == choice.heap)
                        .nth(choice.option as usize)
                        .unwrap()
                };
                let moves = winning_moves(&mut game, &heaps);
                assert!(
                    built_in
                        .winning_moves(&heaps, None)
                        .unwrap()
                        .eq(moves.iter().map(as_move))
                );
                assert_eq!(game.can_win(&heaps), built_in.can_win(&heaps));
                assert_eq!(game.value(&heaps), built_in.value(&heaps));
            }
        }
    }
}

/// Figures: Ferguson, Game Theory, part I.
#[test]
fn laskers_nim() {
    let options = |heap: u64| {
        let takes = (0..heap).map(|left| vec![left]);
        takes
            .chain((1..=heap / 2).map(|part| vec![part, heap - part]))
            .collect()
    };
    let lists: Lists = (0..=12).map(options).collect();
    let mut game = custom(&lists, Play::Normal);
    let values = (0..=12).map(|heap| game.value(&[heap]).unwrap());
    assert!(values.eq([0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11]));
    let best = winning_moves(&mut game, &[2, 5, 7])[0];
    assert_eq!(
        (best.heap, &lists[7][best.option as usize][..]),
        (2, &[1, 6][..])
    );
}

#[test]
fn wythoffs_game() {
    const SIDE: u64 = 14;
    let options = |state: u64| {
        let (a, b) = (state / SIDE, state % SIDE);
        let ways = [(a, SIDE), (b, 1), (a.min(b), SIDE + 1)].into_iter();
        ways.flat_map(|(most, step)| (1..=most).map(move |take| vec![state - take * step]))
            .collect()
    };
    let mut game = custom(&(0..SIDE * SIDE).map(options).collect(), Play::Normal);
    let lost = (1..SIDE * SIDE).filter(|&state| is_lost(&mut game, &[state]));
    let pairs = lost
        .map(|state| (state / SIDE, state % SIDE))
        .filter(|(a, b)| a < b);
    assert!(pairs.eq([(1, 2), (3, 5), (4, 7), (6, 10), (8, 13)]));
}

/// A state is the stones left and the most that may be taken, which is twice the last take.
#[test]
fn fibonacci_nim() {
    const SIDE: u64 = 100;
    let options = |state: u64| {
        let (stones, most) = (state / SIDE, state % SIDE);
        let result = |take: u64| vec![(stones - take) * SIDE + (2 * take).min(SIDE - 1)];
        (1..=most.min(stones)).map(result).collect()
    };
    let mut game = custom(&(0..SIDE * SIDE).map(options).collect(), Play::Normal);
    let lost = (1..SIDE).filter(|&stones| is_lost(&mut game, &[stones * SIDE + stones - 1]));
    assert!(lost.eq([1, 2, 3, 5, 8, 13, 21, 34, 55, 89]));
}

/// Figures: Plambeck and Whitehead, "The Secrets of Notakto". Heap h has a bit for each empty cell.
#[test]
fn notakto() {
    const LINES: [u64; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    const EMPTY_BOARD: u64 = 0o777;
    let options = |empty: u64| {
        let is_dead = LINES.iter().any(|line| line & empty == 0);
        let cells = (0..9).filter(|cell| !is_dead && empty >> cell & 1 == 1);
        cells.map(|cell| vec![empty ^ 1 << cell]).collect()
    };
    let mut game = custom(&(0..=EMPTY_BOARD).map(options).collect(), Play::Misere);
    assert_eq!(
        winning_moves(&mut game, &[EMPTY_BOARD]),
        [Choice { heap: 0, option: 4 }]
    );
    assert!(is_lost(&mut game, &[EMPTY_BOARD; 2]));
}

#[test]
fn one_state_of_a_million_is_always_answered() {
    let mut game = Custom::new(Play::Misere).unwrap();
    let mut wins: Vec<bool> = vec![];
    let mut options = vec![];
    for state in 0..1_000_000u64 {
        let earlier = (1..=10).filter_map(|i| state.checked_sub(1 + (state * i * i) % (97 * i)));
        options = Vec::from_iter(earlier);
        wins.push(options.is_empty() || options.iter().any(|&option| !wins[option as usize]));
        game.add(&Vec::from_iter(
            options.iter().flat_map(|&option| [option, END]),
        ))
        .unwrap();
        assert_eq!(game.prepare(&[state]), Ok(true));
        assert_eq!(game.can_win(&[state]), Ok(wins[state as usize]));
    }
    let winning = (0..10).filter(|&option| !wins[options[option as usize] as usize]);
    assert!(
        winning_moves(&mut game, &[999_999])
            .iter()
            .map(|choice| choice.option)
            .eq(winning)
    );
}

/// Bouton: a heap of Nim has its size as its value. These sizes do not fit a byte.
#[test]
fn equal_parts_cancel_whatever_their_value() {
    let mut lists = lists_of(&Rules::Range(1, 300), 300);
    lists.push(vec![vec![300, 300]]);
    for play in [Play::Normal, Play::Misere] {
        let game = custom(&lists, play);
        assert_eq!((game.value(&[300]), game.value(&[301])), (Ok(300), Ok(1)));
    }
}

#[test]
fn bad_input_adds_nothing() {
    for play in [Play::Normal, Play::Misere] {
        let mut game = custom(&vec![vec![], vec![vec![0]]], play);
        for bad in [
            &[2, END][..],
            &[1, END, 0],
            &[0],
            &[1, END, END - 1, END],
            &[1 << 32, END],
        ] {
            assert_eq!(game.add(bad), Err(Error::BadOption));
        }
        for heap in [2, 1 << 32, END] {
            assert_eq!(game.prepare(&[heap]), Err(Error::OutOfReach));
            assert_eq!(game.value(&[heap]), Err(Error::OutOfReach));
            assert_eq!(game.can_win(&[0, heap]), Err(Error::OutOfReach));
        }
        game.add(&[END, 1, END]).unwrap();
        assert_eq!(game.value(&[2]), Ok(2));
        let option = u64::from(play == Play::Misere);
        assert_eq!(
            winning_moves(&mut game, &[0, 2]),
            [Choice { heap: 1, option }]
        );
        for (heap, expected) in [(0, 1), (1, 0), (END, 0)] {
            let after = Some(Choice { heap, option: END });
            assert_eq!(
                game.winning_moves(&[0, 2], after).unwrap().count(),
                expected
            );
        }
    }
}

/// The rules of 0.354 end the quotient at its heap 5. Kayles comes after them, from heap 9.
#[test]
fn unrelated_heaps_do_not_make_a_sum_too_complex() {
    const FIRST_ROW: u64 = 9;
    let kayles = Rules::Octal(vec![0, 7, 7]);
    let mut lists = lists_of(&Rules::Octal(vec![0, 3, 5, 4]), FIRST_ROW - 1);
    lists.extend(lists_of(&kayles, 20));
    for part in lists[FIRST_ROW as usize..].iter_mut().flatten().flatten() {
        *part += FIRST_ROW;
    }
    let mut game = custom(&lists, Play::Misere);
    agrees(&mut Tree::new(&lists, Play::Misere), &mut game, &[8, 8]);

    let rows = Vec::from_iter((1..=20).flat_map(|row| [row; 3]));
    let heaps = Vec::from_iter(rows.iter().map(|row| FIRST_ROW + row));
    assert!((0..20).any(|_| game.prepare(&heaps).unwrap()));
    let built_in = kayles.game_for(true);
    assert_eq!(game.can_win(&heaps), built_in.can_win(&rows));
    let moves = winning_moves(&mut game, &heaps).into_iter();
    let expected = built_in.winning_moves(&rows, None).unwrap();
    assert!(
        moves
            .map(|choice| choice.heap)
            .eq(expected.map(|turn| turn.heap))
    );

    agrees(
        &mut Tree::new(&lists, Play::Misere),
        &mut game,
        &[FIRST_ROW + 9, FIRST_ROW + 5],
    );
    assert!(
        game.can_win(&[4, 4, 3]).is_ok(),
        "the first quotient is kept"
    );
}
