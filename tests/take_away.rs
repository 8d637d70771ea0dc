//! Range and set games: published results, the edges of 64 bits, tables and periods.

mod oracle;

use nim::{Error, Game, MAX_TABLE, MAX_TAKES, Move, Period, Play, UNLIMITED};
use oracle::{Rules, apparent_period, seeded, values};
use proptest::{collection::vec, prelude::*};

fn set(takes: &[u64]) -> Game {
    Game::set(takes, Play::Normal).unwrap()
}

fn range(min: u64, max: u64) -> Game {
    Game::range(min, max, Play::Normal).unwrap()
}

fn take(heap: u64, take: u64) -> Move {
    Move {
        heap,
        take,
        split: 0,
    }
}

#[test]
fn published_positions() {
    // CSES 1098.
    assert_eq!(range(1, 3).can_win(&[5, 7, 2, 5]), Ok(true));
    assert_eq!(range(1, 3).can_win(&[4, 1]), Ok(true));
    assert_eq!(range(1, 3).can_win(&[4, 4, 4]), Ok(false));
    // LeetCode 292 and 1908.
    assert_eq!(range(1, 3).best_move(&[5]), Ok(take(0, 1)));
    assert_eq!(range(1, UNLIMITED).can_win(&[1, 2, 3]), Ok(false));
    // Marienbad, and HackerRank's misere Nim.
    let misere = Game::range(1, UNLIMITED, Play::Misere).unwrap();
    assert_eq!(misere.can_win(&[1, 3, 5, 7]), Ok(false));
    assert_eq!(misere.can_win(&[1, 1]), Ok(true));
}

#[test]
fn published_set_games() {
    // Textbook subtraction games.
    assert_eq!(values(&set(&[4, 1, 3, 1]), 7), [0, 1, 0, 1, 2, 3, 2]);
    for (takes, preperiod, period) in [([1, 3, 4], 0, 7), ([2, 5, 7], 0, 22), ([1, 4, 10], 16, 11)]
    {
        assert_eq!(set(&takes).period(), Some(Period { preperiod, period }));
    }
    // OEIS A030193.
    let squares = set(&Vec::from_iter((1..=1000).map(|root| root * root)));
    let lost = (0..=22).filter(|&heap| !squares.can_win(&[heap]).unwrap());
    assert!(lost.eq([0, 2, 5, 7, 10, 12, 15, 17, 20, 22]));
}

#[test]
fn ranges_whose_cycle_overflows() {
    const HALF: u64 = 1 << 63;
    let nim = range(1, UNLIMITED);
    assert_eq!((nim.reach(), nim.period()), (UNLIMITED, None));
    assert!(
        nim.values(u64::MAX - 1, 2)
            .unwrap()
            .eq([u64::MAX - 1, u64::MAX])
    );
    assert_eq!(nim.values(u64::MAX, 2).err(), Some(Error::TooLarge));
    assert_eq!(nim.best_move(&[u64::MAX]), Ok(take(0, u64::MAX)));
    assert_eq!(nim.best_move(&[5, u64::MAX]), Ok(take(1, u64::MAX - 5)));

    // One move ends this game, so every legal move wins.
    let once = range(HALF, u64::MAX);
    assert_eq!(once.can_win(&[HALF - 1]), Ok(false));
    let after = Some(take(0, u64::MAX - 2));
    assert!(
        once.winning_moves(&[u64::MAX], after)
            .unwrap()
            .eq([take(0, u64::MAX - 1), take(0, u64::MAX)])
    );
    assert_eq!(
        range(u64::MAX, u64::MAX).best_move(&[7, u64::MAX]),
        Ok(take(1, u64::MAX))
    );

    // The longest cycle that fits: any take from its end can be answered with the rest.
    let longest = range(1, u64::MAX - 1);
    assert_eq!(
        longest.period(),
        Some(Period {
            preperiod: 0,
            period: u64::MAX
        })
    );
    assert_eq!(longest.can_win(&[u64::MAX]), Ok(false));
}

#[test]
fn a_huge_take_works_up_to_the_reach() {
    let mut game = set(&[1, 10u64.pow(18)]);
    assert_eq!((game.reach(), game.period()), (4096, None));
    assert_eq!(game.can_win(&[4097]), Err(Error::OutOfReach));
    assert_eq!(game.values(u64::MAX, 0).map(Iterator::count), Ok(0));
    assert_eq!(game.extend(MAX_TABLE + 1), Err(Error::TooLarge));
    game.extend(100_001).unwrap();
    game.extend(5).unwrap();
    assert_eq!(game.reach(), 100_001);
    assert_eq!(game.best_move(&[100_001]), Ok(take(0, 1)));
    assert!(
        game.legal_moves(&[u64::MAX], None)
            .eq([take(0, 1), take(0, 10u64.pow(18))])
    );
    assert_eq!(game.check_move(&[u64::MAX], take(0, 10u64.pow(18))), Ok(()));
}

#[test]
fn the_limit_on_takes_is_exact() {
    assert_eq!(set(&vec![2; MAX_TAKES]).period().unwrap().period, 4);
    assert_eq!(
        Game::set(&vec![2; MAX_TAKES + 1], Play::Normal).err(),
        Some(Error::TooLarge)
    );
}

#[test]
fn a_period_is_proved_as_soon_as_a_window_repeats() {
    // 3000 zeros, 3000 ones, and 3000 zeros again.
    let mut game = set(&[3000]);
    game.extend(8998).unwrap();
    assert_eq!(game.period(), None);
    game.extend(8999).unwrap();
    assert_eq!(
        game.period(),
        Some(Period {
            preperiod: 0,
            period: 6000
        })
    );
    assert_eq!(game.extend(u64::MAX), Ok(()));
}

#[test]
fn values_outgrow_8_and_16_bits() {
    // Any take is allowed, so a heap of n can move to each smaller one and has the value n.
    let mut game = set(&Vec::from_iter(1..=66_000));
    game.extend(66_000).unwrap();
    assert!(game.values(0, 66_001).unwrap().eq(0..=66_000));
}

proptest! {
    #![proptest_config(seeded(150))]

    /// With every size a multiple of one unit, the first winning move is a multiple too.
    #[test]
    fn huge_ranges_play_as_their_scale_models(min in 1..15u64, more in 0..15u64, heaps in vec(0..16u64, 1..4), misere: bool) {
        const UNIT: u64 = 1 << 60;
        let max = (min + more).min(15);
        let rules = Rules::Range(min, max);
        let game = Game::range(min * UNIT, max * UNIT, if misere { Play::Misere } else { Play::Normal }).unwrap();
        let mut search = oracle::Search::new(&rules, misere);
        let huge: Vec<u64> = heaps.iter().map(|heap| heap * UNIT).collect();
        prop_assert_eq!(game.can_win(&huge), Ok(search.wins(&heaps)));
        for turn in rules.moves(&heaps) {
            let just_before = take(turn.heap, turn.take * UNIT - 1);
            let listed = game.winning_moves(&huge, Some(just_before)).unwrap().next() == Some(take(turn.heap, turn.take * UNIT));
            prop_assert_eq!(listed, !search.wins(&oracle::play(&heaps, turn)));
        }
    }

    #[test]
    fn range_values_and_periods(min in 1..20u64, more in 0..20u64) {
        let rules = Rules::Range(min, min + more);
        let expected = rules.values(300);
        prop_assert_eq!(rules.game().period(), apparent_period(&expected));
        prop_assert_eq!(values(&rules.game(), 300), expected);
    }

    #[test]
    fn set_periods_are_least_and_answer_any_heap(takes in vec(1..25u64, 1..5), heap in 1u64 << 20..) {
        let rules = Rules::Set(takes);
        let (game, expected) = (rules.game(), rules.values(10_000));
        let Period { preperiod, period } = apparent_period(&expected).unwrap();
        prop_assert_eq!(game.period(), Some(Period { preperiod, period }));
        let twin = preperiod + (heap - preperiod) % period;
        prop_assert!(game.values(heap, 1).unwrap().eq([expected[twin as usize]]));
        prop_assert_eq!(values(&game, 10_000), expected);
    }

    #[test]
    fn set_tables_in_any_steps(
        takes in prop_oneof![vec(1..6000u64, 1..100), vec(1..1500u64, 100..2500)],
        run in prop_oneof![Just(0), 60..70u64, 70..300u64],
        steps in vec(4096..8000u64, 0..5),
    ) {
        // A run from 1 takes the values as high as it is long.
        let rules = Rules::Set((1..=run).chain(takes).collect());
        let (mut stepped, mut at_once) = (rules.game(), rules.game());
        for step in steps.into_iter().chain([8000]) {
            stepped.extend(step).unwrap();
        }
        at_once.extend(8000).unwrap();
        prop_assert_eq!(stepped.period(), at_once.period());
        prop_assert!(values(&stepped, 8001) == rules.values(8001));
    }
}

#[test]
fn the_classic_game_in_bulk() {
    let mut wins = [true, false, false, false, true, false];
    nim::can_win_many(&[0, 1, 2, 3, 4, u32::MAX], &mut wins);
    assert_eq!(wins, [false, true, true, true, false, true]);
    assert_eq!([4, 5, 7].map(nim::winning_take), [None, Some(1), Some(3)]);
    assert_eq!([4, 5].map(nim::can_win), [false, true]);
}
