//! Splits of heaps too large for a search of the game tree.

mod oracle;

use nim::{Error, Game, Move};
use oracle::{octal, play, seeded};
use proptest::prelude::*;

const ROW: u64 = 10u64.pow(18);

#[test]
fn a_kayles_row_of_any_length_is_won_by_halving_it() {
    let kayles = Game::octal("0.77").unwrap();
    let halve = Move {
        heap: 0,
        take: 2,
        split: ROW / 2 - 1,
    };
    let just_before = Move {
        split: halve.split - 1,
        ..halve
    };
    assert!(
        kayles
            .winning_moves(&[ROW], Some(just_before))
            .unwrap()
            .eq([halve])
    );

    let first: Vec<Move> = kayles
        .winning_moves(&[ROW], None)
        .unwrap()
        .take(1000)
        .collect();
    assert_eq!(
        (first.len(), kayles.best_move(&[ROW])),
        (1000, Ok(first[0]))
    );
    for turn in first {
        assert_eq!(kayles.check_move(&[ROW], turn), Ok(()));
        assert_eq!(kayles.can_win(&play(&[ROW], turn)), Ok(false));
    }
}

#[test]
fn two_equal_rows_have_no_winning_move() {
    let kayles = Game::octal("0.77").unwrap();
    for row in [ROW, u64::MAX] {
        assert_eq!(
            kayles.winning_moves(&[row, row], None).unwrap().next(),
            None
        );
        assert_eq!(
            kayles.best_move(&[row, row]),
            Ok(Move {
                heap: 0,
                take: 1,
                split: 0
            })
        );
    }
}

#[test]
fn legal_splits_need_no_table() {
    let grundy = Game::grundy().unwrap();
    let split = |split| Move {
        heap: 0,
        take: 0,
        split,
    };
    assert_eq!(grundy.can_win(&[ROW]), Err(Error::OutOfReach));
    assert_eq!(grundy.check_move(&[ROW], split(ROW - 1)), Ok(()));
    assert_eq!(
        grundy.check_move(&[ROW], split(ROW / 2)),
        Err(Error::IllegalMove)
    );
    assert!(
        grundy
            .legal_moves(&[ROW], Some(split(ROW / 2 - 2)))
            .eq([split(ROW / 2 - 1)])
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The heaps run well past the preperiod and period of most short codes.
    #[test]
    fn lists_hold_every_move_to_a_value_of_zero(
        rules in octal(3..4),
        heaps in [0..1500u64, 0..200u64],
    ) {
        let values = rules.values(1500);
        let mut expected = rules.moves(&heaps);
        expected.retain(|&turn| play(&heaps, turn).iter().fold(0, |xor, &heap| xor ^ values[heap as usize]) == 0);
        prop_assert_eq!(Vec::from_iter(rules.game().winning_moves(&heaps, None).unwrap()), expected);
    }
}
