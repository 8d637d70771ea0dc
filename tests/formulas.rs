//! Wythoff's game, Fibonacci Nim and Moore's Nim: the game tree, and the top of the range.

mod oracle;

use nim::{Error, fibonacci_take, moore_move, wythoff_move};
use proptest::{collection::vec, prelude::*};
use std::{collections::HashSet, iter};

#[test]
fn wythoffs_game_agrees_with_the_game_tree() {
    let mut lost = HashSet::new();
    for (a, b) in (0..150).flat_map(|a| (0..150).map(move |b| (a, b))) {
        let takes = (1..150).flat_map(|take| [[take, 0], [0, take], [take, take]]);
        let winning = Vec::from_iter(
            takes.filter(|&[x, y]| x <= a && y <= b && lost.contains(&(a - x, b - y))),
        );
        match wythoff_move(a, b) {
            Some(takes) => assert!(winning.contains(&takes)),
            None => assert!(winning.is_empty() && lost.insert((a, b))),
        }
    }
    assert!(
        [(1, 2), (3, 5), (4, 7), (6, 10), (8, 13)]
            .iter()
            .all(|pair| lost.contains(pair))
    );
}

#[test]
fn fibonacci_nim_agrees_with_the_game_tree() {
    let mut least_wins: Vec<Option<u64>> = Vec::new();
    for stones in 0..700 {
        let wins =
            |&take: &u64| least_wins[(stones - take) as usize].is_none_or(|reply| reply > 2 * take);
        let least = (1..=stones).find(wins);
        for most in (0..=stones).chain([u64::MAX]) {
            assert_eq!(
                fibonacci_take(stones, most),
                least.filter(|&take| take <= most)
            );
        }
        least_wins.push(least);
    }
}

#[test]
fn the_lost_starts_of_fibonacci_nim_are_the_fibonacci_numbers() {
    let pairs = iter::successors(Some((5u64, 8u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    let numbers = Vec::from_iter(pairs.map(|(_, b)| b));
    assert_eq!(numbers.last(), Some(&12_200_160_415_121_876_738));
    for (place, &number) in numbers.iter().enumerate() {
        assert_eq!(fibonacci_take(number, number - 1), None);
        for &smaller in &numbers[..place.saturating_sub(1)] {
            assert_eq!(fibonacci_take(number + smaller, smaller), Some(smaller));
        }
    }
}

/// What a move leaves, if it wins. It must be legal.
fn after_moore_move(heaps: &[u64], k: u64) -> Option<Vec<u64>> {
    let mut takes = vec![9; heaps.len()];
    let wins = moore_move(heaps, k, &mut takes).unwrap();
    let changed = takes.iter().filter(|&&take| take > 0).count() as u64;
    assert!(changed <= k && wins == (changed > 0));
    wins.then(|| {
        iter::zip(heaps, takes)
            .map(|(heap, take)| heap.checked_sub(take).unwrap())
            .collect()
    })
}

#[test]
fn moores_nim_agrees_with_the_game_tree() {
    for k in [1, 2, 3, 4, u64::MAX] {
        let mut lost: Vec<Vec<u64>> = Vec::new();
        for number in 0..1 << 12 {
            let heaps = Vec::from(([0, 3, 6, 9]).map(|shift| number >> shift & 7));
            let is_one_move_away = |other: &Vec<u64>| {
                let pairs = iter::zip(&heaps, other);
                pairs.clone().all(|(a, b)| a >= b)
                    && pairs.filter(|(a, b)| a > b).count() as u64 <= k
            };
            match after_moore_move(&heaps, k) {
                Some(after) => assert!(lost.contains(&after)),
                None => {
                    assert!(!lost.iter().any(is_one_move_away));
                    lost.push(heaps);
                }
            }
        }
    }
    assert_eq!(moore_move(&[1], 0, &mut [0]), Err(Error::BadTakes));
}

/// Whether x ≤ nφ, which is so when x² ≤ xn + n². That sum may pass 128 bits.
fn is_at_most_golden(x: u128, n: u128) -> bool {
    x <= n || x * (x - n) <= n * n
}

fn is_lost_pair(a: u64, b: u64) -> bool {
    let (small, n) = (u128::from(a.min(b)), u128::from(a.abs_diff(b)));
    is_at_most_golden(small, n) && !(n > 0 && is_at_most_golden(small + 1, n))
}

fn large() -> impl Strategy<Value = u64> {
    prop_oneof![any::<u64>(), u64::MAX - 20..=u64::MAX]
}

proptest! {
    #![proptest_config(oracle::seeded(2000))]

    #[test]
    fn wythoffs_game_is_exact_for_large_heaps(a in large(), b in large()) {
        let [x, y] = wythoff_move(a, b).unwrap_or_default();
        assert!((x == 0 || y == 0 || x == y) && is_lost_pair(a - x, b - y));
        let (a, b) = (a - x, b - y);
        for near in [b.saturating_sub(1), b, b.saturating_add(1)] {
            assert_eq!(wythoff_move(a, near).is_none(), near == b);
        }
    }

    #[test]
    fn fibonacci_nim_leaves_no_reply_in_large_heaps(stones in large()) {
        let take = fibonacci_take(stones, u64::MAX).unwrap();
        assert_eq!(fibonacci_take(stones - take, take.saturating_mul(2)), None);
    }

    #[test]
    fn moores_nim_is_exact_for_large_heaps(heaps in vec(large(), 0..12), k in 1..7u64) {
        let after = after_moore_move(&heaps, k).unwrap_or(heaps);
        assert!((0..64).all(|place| after.iter().map(|heap| heap >> place & 1).sum::<u64>() % (k + 1) == 0));
        assert_eq!(after_moore_move(&after, k), None);
    }
}
