//! The values and periods of games that split heaps.

mod oracle;

use nim::{Game, Period, UNLIMITED};
use oracle::{Rules, apparent_period, octal, seeded, values};
use proptest::{collection::vec, prelude::*};

fn extended(code: &str, max_heap: u64) -> Game {
    let mut game = Game::octal(code).unwrap();
    game.extend(max_heap).unwrap();
    game
}

/// The largest value of the first `len` heaps, and the first heap that has it.
fn record(game: &Game, len: usize) -> (u64, usize) {
    let values = values(game, len);
    let largest = *values.iter().max().unwrap();
    (
        largest,
        values.iter().position(|&value| value == largest).unwrap(),
    )
}

/// Figures: Tomek Czajka, github.com/tczajka/octal-games, TrivialGames.md. One digit is one heap.
#[test]
fn published_sequences() {
    for (code, preperiod, period, digits) in [
        ("4", 1, 2, "001"),
        ("0.1", 2, 1, "010"),
        (
            "0.4",
            54,
            34,
            "0001120311033224052233011302110452740112031103322445523301130211045374811203110332244559",
        ),
        ("0.02", 1, 4, "00011"),
        ("0.15", 1, 10, "01101122122"),
        ("0.34", 7, 8, "010120103121203"),
        ("0.52", 4, 4, "01022103"),
        (
            "0.77",
            71,
            12,
            "01231432142641271432146741285472186741231472182741281472142741281472186741281472182",
        ),
        ("4.3", 2, 2, "0120"),
        (
            "0.017",
            15,
            60,
            "001112023114045132021114026164041112026154046132021118026164041112026114046",
        ),
        ("0.115", 1, 14, "011101112221222"),
        ("0.123", 5, 5, "0102210021"),
        (
            "0.173",
            21,
            40,
            "0112231043201122351432211023741322104627401223104620112275147",
        ),
        ("0.226", 21, 5, "00123401234512345123051234"),
        ("0.316", 4, 12, "0120212301030123"),
    ] {
        let game = Game::octal(code).unwrap();
        assert_eq!(game.period(), Some(Period { preperiod, period }), "{code}");
        let (start, cycle) = digits.split_at(preperiod as usize);
        let expected = start
            .bytes()
            .chain(cycle.bytes().cycle())
            .map(|digit| u64::from(digit - b'0'));
        assert!(
            game.values(0, 10_000).unwrap().eq(expected.take(10_000)),
            "{code}"
        );
    }
}

/// Figures: Achim Flammenkamp's tables of octal games.
#[test]
fn published_periods_and_records() {
    for (code, preperiod, period, largest) in [
        ("0.07", 53, 34, None),
        ("0.137", 52, 34, None),
        ("0.45", 498, 20, Some((8, 37))),
        ("0.156", 3_479, 349, Some((23, 1_032))),
        ("0.644", 3_256, 442, Some((64, 333))),
        ("0.127", 46_578, 4, Some((56, 24_734))),
        ("0.16", 105_351, 149_459, Some((23, 229_790))),
    ] {
        // Guy-Smith needs the heaps up to this one, and no fewer will do.
        let needed = 2 * (preperiod + period) + (code.len() as u64 - 2) - 1;
        let mut game = extended(code, needed - 1);
        assert!(needed <= 4096 || game.period().is_none(), "{code}");
        game.extend(needed).unwrap();
        assert_eq!(game.period(), Some(Period { preperiod, period }), "{code}");
        assert_eq!(game.reach(), UNLIMITED);
        if let Some(largest) = largest {
            assert_eq!(record(&game, 300_000), largest, "{code}");
        }
    }
}

/// Figure: as Czajka's table confirms it. The game has no known period, though it starts with four zeros.
#[test]
fn the_published_record_of_a_dense_game() {
    let game = extended("0.04", 1 << 17);
    assert_eq!(game.period(), None);
    assert_eq!(record(&game, 1 << 17), (1_024, 109_363));
}

/// Project Euler 306.
#[test]
fn forty_of_the_first_fifty_paper_strips_are_won() {
    let game = Game::octal("0.07").unwrap();
    assert_eq!(
        (1..=50)
            .filter(|&heap| game.can_win(&[heap]).unwrap())
            .count(),
        40
    );
}

#[test]
fn grundys_game_follows_the_definition_and_claims_no_period() {
    let mut game = Game::grundy().unwrap();
    game.extend(30_000).unwrap();
    assert_eq!((game.reach(), game.period()), (30_000, None));
    assert!(values(&game, 30_001) == Rules::Grundy.values(30_001));
}

#[test]
fn games_with_sparse_space_follow_the_definition() {
    for digits in [
        &[0, 6][..],
        &[0, 1, 4],
        &[0, 1, 2, 7],
        &[0, 3, 7, 6],
        &[0, 7, 7, 4],
        &[4, 0, 0, 7],
    ] {
        let rules = Rules::Octal(digits.to_vec());
        let mut game = rules.game();
        game.extend(16_000).unwrap();
        assert!(values(&game, 16_001) == rules.values(16_001), "{digits:?}");
    }
}

#[test]
fn values_outgrow_8_and_16_bits() {
    let rules = Rules::Octal([vec![4], vec![7; 255]].concat());
    let mut game = rules.game();
    game.extend(42_000).unwrap();
    let values = values(&game, 42_001);
    assert!(values[..1500] == rules.values(1500));

    // The definition, on the heaps where the cells widen and on a spread of others.
    let first_above = |top| values.iter().position(|&value| value > top).unwrap();
    let edges = [255, 65_535]
        .map(first_above)
        .into_iter()
        .flat_map(|heap| heap - 2..heap + 3);
    for heap in edges.chain((42_000 % 1_999..=42_000).step_by(1_999)) {
        let mut seen = vec![false; 1 << 18];
        rules.each_cut(heap as u64, |take, split| {
            seen[(values[split as usize] ^ values[heap - (take + split) as usize]) as usize] = true;
        });
        assert_eq!(
            seen.iter().position(|&seen| !seen),
            Some(values[heap] as usize),
            "{heap}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The mask is chosen afresh each time the table grows by a quarter: some fifteen times here.
    #[test]
    fn tables_follow_the_definition_in_any_steps(
        rules in prop_oneof![8 => octal(1..5), 1 => octal(5..20)],
        steps in vec(4096..8000u64, 0..8),
    ) {
        let (mut stepped, mut at_once) = (rules.game(), rules.game());
        for step in steps.into_iter().chain([8000]) {
            stepped.extend(step).unwrap();
        }
        at_once.extend(8000).unwrap();
        prop_assert_eq!((stepped.reach(), stepped.period()), (at_once.reach(), at_once.period()));
        let expected = rules.values(8001);
        prop_assert_eq!(at_once.period(), apparent_period(&expected));
        prop_assert!(values(&stepped, 8001) == expected);
        prop_assert!(values(&at_once, 8001) == expected);
    }
}

#[test]
fn every_two_digit_code_has_its_least_period_or_none() {
    let mut periodic = 0;
    for number in 0..128u8 {
        let digits = [number >> 6 << 2, number >> 3 & 7, number & 7];
        let rules = Rules::Octal(digits.to_vec());
        let (game, expected) = (rules.game(), rules.values(4094));
        assert_eq!(game.period(), apparent_period(&expected), "{digits:?}");
        assert!(values(&game, 4094) == expected, "{digits:?}");
        periodic += usize::from(game.period().is_some());
    }
    assert!(periodic > 64);
}
