//! The calls that only Rust has, against the game tree.

mod oracle;

use nim::{Custom, END, Error, Game, Move, Play};
use oracle::{Rules, Search, octal, play, seeded};
use proptest::{collection::vec, prelude::*};

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn every_legal_move_is_played(rules in octal(0..4), heaps in vec(0..9u64, 0..4)) {
        let game = rules.game();
        prop_assert!(game.all_legal_moves(&heaps).eq(rules.moves(&heaps)));
        for turn in rules.moves(&heaps) {
            let mut after = heaps.clone();
            game.play(&mut after, turn).unwrap();
            after.retain(|&heap| heap > 0);
            after.sort_unstable();
            prop_assert_eq!(after, play(&heaps, turn));
        }
    }
}

#[test]
fn an_illegal_move_changes_nothing() {
    let kayles = Game::octal("0.77").unwrap();
    let mut heaps = vec![5, 7];
    for [heap, take, split] in [[0, 3, 1], [0, 1, 4], [2, 1, 0], [1 << 32, 1, 0]] {
        let turn = Move { heap, take, split };
        assert_eq!(kayles.play(&mut heaps, turn), Err(Error::IllegalMove));
        assert_eq!(heaps, [5, 7]);
    }
}

#[test]
fn a_position_is_prepared_to_the_end_and_a_copy_keeps_it() {
    let rules = Rules::Octal(vec![0, 3, 5, 4]);
    let mut game = rules.game_for(true);
    let heaps = [9, 9, 2];
    assert_eq!(game.can_win(&heaps), Err(Error::OutOfReach));
    game.prepare_fully(&heaps).unwrap();
    let wins = Search::new(&rules, true).wins(&heaps);
    assert_eq!(game.clone().can_win(&heaps), Ok(wins));
    assert_eq!(game.prepare_fully(&[1 << 40]), Err(Error::TooComplex));
}

/// Bouton: in misere Nim two heaps of 2 are lost, and so is one heap of 1.
#[test]
fn added_heaps_are_numbered_in_turn() {
    let mut nim = Custom::new(Play::Misere).unwrap();
    assert_eq!(nim.add_heap(&[]), Ok(0));
    assert_eq!(nim.add_heap(&[7, END]), Err(Error::BadOption));
    assert_eq!(nim.add_heap(&[0, END]), Ok(1));
    assert_eq!(nim.add_heap(&[0, END, 1, END]), Ok(2));
    nim.prepare_fully(&[2, 2]).unwrap();
    assert_eq!(nim.can_win(&[2, 2]), Ok(false));
    let winning = nim.first_winning_move(&[0, 0, 2]).unwrap().unwrap();
    assert_eq!((winning.index(), winning.option), (2, 1));
}
