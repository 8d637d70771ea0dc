//! Random moves are legal and even, at any size.

mod oracle;

use nim::{Error, Game, Play, UNLIMITED};
use oracle::{Rules, octal, seeded};
use proptest::{collection::vec, prelude::*};

/// Each count must lie within five standard deviations of its share.
fn assert_even(counts: &[u32]) {
    let share = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let near = |&count| (f64::from(count) - share).abs() < 5.0 * share.sqrt();
    assert!(counts.iter().all(near), "{counts:?}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_legal_move_is_as_likely(
        rules in prop_oneof![
            3 => octal(0..5),
            1 => Just(Rules::Grundy),
            1 => (1..5u64, 0..6u64).prop_map(|(min, more)| Rules::Range(min, min + more)),
            1 => vec(1..14u64, 1..5).prop_map(Rules::Set),
        ],
        heaps in vec(0..13u64, 0..4),
    ) {
        let (game, moves) = (rules.game(), rules.moves(&heaps));
        let mut counts = vec![0; moves.len()];
        for seed in 0..100 * moves.len() as u64 {
            counts[moves.binary_search(&game.random_move(&heaps, seed).unwrap()).unwrap()] += 1;
        }
        assert_even(&counts);
        prop_assert_eq!(game.random_move(&heaps, 0).err(), moves.is_empty().then_some(Error::GameOver));
    }
}

#[test]
fn more_moves_than_64_bits_can_count() {
    let heaps = [u64::MAX; 3];
    let nim = Game::range(1, UNLIMITED, Play::Normal).unwrap();
    let splitting = Game::octal("0.7777").unwrap();
    let (mut takes, mut splits) = ([0; 3 * 4], [0; 3 * 4 * 2]);
    for seed in 0..10_000 {
        let turn = nim.random_move(&heaps, seed).unwrap();
        assert_eq!(nim.check_move(&heaps, turn), Ok(()));
        takes[(turn.heap * 4 + (turn.take >> 62)) as usize] += 1;

        let turn = splitting.random_move(&heaps, seed).unwrap();
        assert_eq!(splitting.check_move(&heaps, turn), Ok(()));
        splits[(turn.heap * 8 + (turn.take - 1) * 2 + (turn.split >> 62)) as usize] += 1;
    }
    assert_even(&takes);
    assert_even(&splits);
}

#[test]
fn neighbouring_seeds_are_unrelated() {
    let game = Game::range(1, 4, Play::Normal).unwrap();
    let pick = |seed| game.random_move(&[9], seed).unwrap().take as usize - 1;
    let mut pairs = [0; 16];
    (0..10_000).for_each(|seed| pairs[4 * pick(2 * seed) + pick(2 * seed + 1)] += 1);
    assert_even(&pairs);
}
