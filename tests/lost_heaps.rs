//! `prepare_lost_heaps`, and the values that the same sieve gives, against their definitions.

mod oracle;

use nim::{Error, Game, MAX_TABLE, Play, UNLIMITED};
use oracle::{Rules, Search};
use proptest::{collection::vec, prelude::*};

const LAST: u64 = 40_000;

fn prepare(game: &mut Game, heap: u64) -> Result<(), Error> {
    for _ in 0..5000 {
        if game.prepare_lost_heaps(heap)? {
            return Ok(());
        }
    }
    panic!("heap {heap} is never ready");
}

/// A heap is lost if no move leads to a lost one, except that in misere play it must have a move.
fn by_definition(takes: &[u64], misere: bool, last: u64) -> Vec<bool> {
    let mut is_lost: Vec<bool> = Vec::new();
    for heap in 0..=last {
        let mut left = takes
            .iter()
            .filter_map(|&take| heap.checked_sub(take))
            .peekable();
        let is_stuck = left.peek().is_none();
        is_lost.push(if is_stuck {
            !misere
        } else {
            !left.any(|left| is_lost[left as usize])
        });
    }
    is_lost
}

fn agrees(game: &Game, rules: &Rules, is_lost: &[bool], last: u64) {
    let expected = (0..=last).filter(|&heap| is_lost[heap as usize]);
    assert!(game.lost_heaps(0..last + 1).unwrap().eq(expected));
    for heap in last.saturating_sub(3)..=last {
        let position = [0, heap];
        let mut winning = rules.moves(&position);
        let best = winning.first().copied();
        winning.retain(|turn| is_lost[(heap - turn.take) as usize]);
        assert_eq!(game.can_win(&position), Ok(!is_lost[heap as usize]));
        assert_eq!(
            game.best_move(&position).ok(),
            winning.first().copied().or(best)
        );
        assert_eq!(
            Vec::from_iter(game.all_winning_moves(&position).unwrap()),
            winning
        );
    }
}

/// Takes on each side of the ends of bytes, words and blocks, and anywhere. Some sets have few, and some
/// have more than there are lost heaps.
fn takes() -> impl Strategy<Value = Vec<u64>> {
    let beside =
        |size: u64, most: u64| (1..most, 0..3u64).prop_map(move |(n, side)| n * size + side - 1);
    let take = prop_oneof![
        1..70u64,
        beside(8, 20),
        beside(64, 40),
        beside(2048, 12),
        1..LAST
    ]
    .boxed();
    prop_oneof![4 => vec(take.clone(), 1..12), 1 => vec(take, 100..500), 1 => vec(2000..9000u64, 1..40)]
}

proptest! {
    #![proptest_config(oracle::seeded(120))]

    /// Each stop asks for the lost heaps or for the values, and may go on with a copy or a save.
    #[test]
    fn sets_agree_with_the_definition(takes in takes(), stops in vec((0..LAST, 0..6), 0..5)) {
        let rules = Rules::Set(takes.clone());
        let values = rules.values(LAST as usize + 1);
        for misere in [false, true] {
            let is_lost = by_definition(&takes, misere, LAST);
            let mut game = rules.game_for(misere);
            for &(heap, action) in stops.iter().chain(&[(LAST, 0), (LAST, 3)]) {
                let known = game.lost_heaps_reach();
                match action {
                    0..3 => prepare(&mut game, heap).unwrap(),
                    3 => game.extend(heap).unwrap(),
                    4 => game = game.clone(),
                    _ => game = Game::load(&game.to_bytes().unwrap()).unwrap(),
                }
                agrees(&game, &rules, &is_lost, game.lost_heaps_reach().min(heap));
                assert!(game.lost_heaps_reach() >= known);
                assert!(action > 3 || game.lost_heaps_reach() >= heap);
            }
            assert!(oracle::values(&game, values.len()) == values);
        }
    }
}

#[test]
fn the_sieve_computes_no_values_and_serves_no_sum() {
    let squares = Vec::from_iter((1..=1000).map(|root| root * root));
    let mut game = Game::set(&squares, Play::Normal).unwrap();
    let reach = game.reach();
    prepare(&mut game, 1_000_000).unwrap();
    assert_eq!(game.reach(), reach);
    assert_eq!(game.can_win(&[1_000_000, 1]), Err(Error::OutOfReach));
    // OEIS A030193.
    assert!(
        game.lost_heaps(0..45)
            .unwrap()
            .eq([0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44])
    );
    agrees(
        &game,
        &Rules::Set(squares.clone()),
        &by_definition(&squares, false, 200_000),
        200_000,
    );
}

#[test]
fn a_period_of_the_lost_heaps_answers_for_every_heap() {
    for takes in [vec![2, 5, 9000], vec![4999], Vec::from_iter(3..=5000)] {
        for misere in [false, true] {
            let rules = Rules::Set(takes.clone());
            let (mut game, mut by_values) = (rules.game_for(misere), rules.game_for(misere));
            prepare(&mut game, u64::MAX).unwrap();
            assert_eq!((game.period(), game.lost_heaps_reach()), (None, UNLIMITED));
            agrees(
                &game,
                &rules,
                &by_definition(&takes, misere, 150_000),
                150_000,
            );

            by_values.prepare_fully(&[u64::MAX]).unwrap();
            assert!(by_values.period().is_some());
            let top = |game| Game::lost_heaps(game, u64::MAX - 20_000..u64::MAX).unwrap();
            assert!(top(&game).eq(top(&by_values)));
        }
    }
}

#[test]
fn a_heap_past_any_table_is_refused_without_a_period() {
    let mut game = Game::set(&[1, 1 << 24], Play::Normal).unwrap();
    assert_eq!(
        game.prepare_lost_heaps(MAX_TABLE + 1),
        Err(Error::OutOfReach)
    );
    // This one's period is past the values' hunt, and within that of the lost heaps.
    let mut game = Game::set(&[1, 3, 4, 3_000_000], Play::Normal).unwrap();
    assert_eq!(game.prepare_fully(&[1 << 40]), Err(Error::OutOfReach));
    assert!((0..100).any(|_| game.prepare_winner(&[1 << 40]).unwrap()));
    assert!(game.can_win(&[1 << 40]).is_ok());

    let mut game = Game::set(&[2, 5, 9000], Play::Normal).unwrap();
    assert!((0..100).any(|_| game.prepare_winner(&[u64::MAX]).unwrap()));
    assert_eq!(game.reach(), 4096, "a winner needs no values");
}

#[test]
fn other_games_are_ready_too_and_misere_ones_are_searched() {
    let mut grundy = Game::grundy().unwrap();
    prepare(&mut grundy, 5000).unwrap();
    assert!(
        grundy
            .lost_heaps(0..5001)
            .unwrap()
            .take(5)
            .eq([0, 1, 2, 4, 7])
    );

    let rules = Rules::Octal(vec![0, 3, 5, 4]);
    let (mut game, mut search) = (rules.game_for(true), Search::new(&rules, true));
    prepare(&mut game, 25).unwrap();
    assert!(game.reach() < 20);
    let expected = (0..=25).filter(|&heap| !search.wins(&[heap]));
    assert!(game.clone().lost_heaps(0..26).unwrap().eq(expected));
    assert_eq!(game.lost_heaps(0..27).err(), Some(Error::OutOfReach));
    assert_eq!(game.prepare_lost_heaps(1_000_000), Err(Error::TooComplex));
}
