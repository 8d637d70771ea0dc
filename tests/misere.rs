//! Misere play in games that split heaps: published results, the game tree, and the limits.

mod oracle;

use nim::{Error, Game, Quotient, UNLIMITED};
use oracle::{Rules, Search, play, short_code};
use std::collections::BTreeSet;

/// Every position of at most `stones`, in heaps of at most `largest`.
fn positions(stones: u64, largest: u64) -> Vec<Vec<u64>> {
    let mut all = vec![vec![]];
    for last in 1..=stones.min(largest) {
        all.extend(
            positions(stones - last, last)
                .into_iter()
                .map(|rest| [rest, vec![last]].concat()),
        );
    }
    all
}

/// The table is a commutative monoid that the heaps generate, and some third class tells any two apart.
fn is_a_reduced_monoid(quotient: &Quotient) {
    let classes = || 0..quotient.order();
    let times = |x, y| quotient.times(x, y).unwrap();
    let heaps = 0..=quotient
        .period()
        .map_or(quotient.reach(), |found| found.preperiod + found.period);
    let generators = BTreeSet::from_iter(heaps.map(|heap| quotient.class_of(&[heap]).unwrap()));
    let mut generated = vec![quotient.class_of(&[]).unwrap()];
    for index in classes() {
        let products = BTreeSet::from_iter(generators.iter().map(|&y| times(generated[index], y)));
        generated.extend(Vec::from_iter(
            products.into_iter().filter(|x| !generated.contains(x)),
        ));
    }
    assert_eq!(generated[0], 0);

    for (x, y) in classes().flat_map(|x| classes().map(move |y| (x, y))) {
        assert!(times(0, x) == x && times(x, y) == times(y, x));
        // If generators associate with all classes, so do their products.
        assert!(
            generators
                .iter()
                .all(|&z| times(times(x, z), y) == times(x, times(z, y)))
        );
    }
    let lost = BTreeSet::from_iter(quotient.lost());
    let outcomes = |x| Vec::from_iter(classes().map(|z| lost.contains(&times(x, z))));
    assert_eq!(
        BTreeSet::from_iter(classes().map(outcomes)).len(),
        quotient.order()
    );
}

fn agrees_with_the_game_tree(rules: &Rules, game: &Game, stones: u64) {
    let mut search = Search::new(rules, true);
    let quotient = game.quotient().unwrap();
    is_a_reduced_monoid(&quotient);
    for heaps in positions(stones, game.reach()) {
        let class = quotient.class_of(&heaps).unwrap();
        assert_eq!(
            quotient.lost().all(|lost| lost != class),
            search.wins(&heaps)
        );
        assert_eq!(
            game.can_win(&heaps),
            Ok(search.wins(&heaps)),
            "{rules:?}, {heaps:?}"
        );
        let mut winning = rules.moves(&heaps);
        winning.retain(|&turn| !search.wins(&play(&heaps, turn)));
        assert!(
            game.winning_moves(&heaps, None).unwrap().eq(winning),
            "{rules:?}, {heaps:?}"
        );
    }
}

#[test]
fn all_576_short_codes_agree_with_the_game_tree() {
    for rules in (0..576).map(short_code) {
        let mut game = rules.game_for(true);
        assert!(matches!(game.extend(12), Ok(()) | Err(Error::TooComplex)) && game.reach() >= 4);
        agrees_with_the_game_tree(&rules, &game, 15);
    }
}

#[test]
fn larger_positions_agree_with_the_game_tree() {
    let codes = [vec![0, 7, 7], vec![0, 0, 7], vec![0, 6, 4, 4], vec![4, 7]];
    for rules in codes.map(Rules::Octal).into_iter().chain([Rules::Grundy]) {
        let mut game = rules.game_for(true);
        game.extend(28).unwrap();
        agrees_with_the_game_tree(&rules, &game, 28);
    }
}

/// Figures: CGSuite's tests.
#[test]
fn lost_single_heaps() {
    for (game, lost) in [
        (Game::octal_misere("0.77"), &[1, 4, 9, 12, 20][..]),
        (Game::octal_misere("0.07"), &[2, 3, 7, 8, 12, 16, 17]),
        (Game::grundy_misere(), &[3, 6, 9, 12, 15, 18]),
    ] {
        let mut game = game.unwrap();
        game.extend(20).unwrap();
        assert_eq!(Vec::from_iter(game.lost_heaps(0..21).unwrap()), lost);
    }
}

/// By the definition: the winning moves are those that leave a lost position, and a won one has some.
#[test]
fn huge_heaps_have_the_moves_that_they_should() {
    let mut game = Game::octal_misere("0.644").unwrap();
    game.extend(8192).unwrap();
    for game in [game, Game::octal_misere("0.77").unwrap()] {
        assert_eq!(game.reach(), UNLIMITED);
        for heap in (9000..9012)
            .chain(10u64.pow(18)..10u64.pow(18) + 12)
            .chain([u64::MAX])
        {
            let heaps = [5, heap, 5, 333];
            let wins = |turn: &_| game.can_win(&play(&heaps, *turn)) == Ok(false);
            let listed = Vec::from_iter(game.winning_moves(&heaps, None).unwrap().take(2000));
            assert!(listed.iter().all(wins) && listed.is_sorted());
            assert_eq!(game.can_win(&heaps), Ok(!listed.is_empty()));
            let early = Vec::from_iter(
                game.legal_moves(&heaps, None)
                    .take(20_000)
                    .filter(wins)
                    .take(2000),
            );
            assert!(listed.starts_with(&early));
        }
    }
}

/// Figures: the game tree. The period that a game reports is normal play's.
#[test]
fn lost_heaps_need_not_repeat_with_the_period() {
    let rules = Rules::Octal(vec![0, 2, 4, 1]);
    let game = rules.game_for(true);
    let mut search = Search::new(&rules, true);
    let wins = Vec::from_iter((20..45).map(|heap| search.wins(&[heap])));
    let repeats = |period: &usize| wins[*period..] == wins[..wins.len() - period];
    assert_eq!((1..).find(repeats), Some(10));
    assert_eq!(game.period().unwrap().period, 2);
}

/// Plambeck and Siegel solved Dawson's Kayles to heap 33, and its values have period 34 from heap 53.
#[test]
fn a_refusal_keeps_the_game_whole() {
    let mut game = Game::octal_misere("0.07").unwrap();
    assert_eq!(game.extend(u64::MAX), Err(Error::TooLarge));
    assert_eq!(
        (game.extend(31), game.step(31), game.reach()),
        (Ok(()), Ok(()), 31)
    );
    assert_eq!(
        (game.extend(34), game.reach()),
        (Err(Error::TooComplex), 33)
    );
    for heap in [34, 5000, u64::MAX] {
        assert_eq!(
            (game.extend(heap), game.step(heap)),
            (Err(Error::TooComplex), Err(Error::TooComplex))
        );
    }
    assert_eq!((game.extend(33), game.step(33)), (Ok(()), Ok(())));

    let normal = Game::octal("0.07").unwrap();
    assert!(
        game.values(0, 1000)
            .unwrap()
            .eq(normal.values(0, 1000).unwrap())
    );
    assert_eq!(game.period(), normal.period());
    assert_eq!(game.can_win(&[17]), Ok(false));
    assert_eq!(game.can_win(&[3, 34]), Err(Error::OutOfReach));
    assert!(game.winning_moves(&[34], None).is_err());
    let moves_to_0 = |game: &Game| Vec::from_iter(game.moves_to(&[36], 0, None).unwrap());
    assert_eq!(moves_to_0(&game), moves_to_0(&normal));
    assert_eq!(
        game.check_move(&[99], game.random_move(&[99], 0).unwrap()),
        Ok(())
    );
}

/// The reach of this game is ended by the count of work, and not by the size of its quotient.
#[test]
fn the_last_reach_is_the_same_however_it_is_extended() {
    let new = || Game::octal_misere("0.145").unwrap();
    let (mut at_once, mut by_heaps) = (new(), new());
    assert_eq!(at_once.extend(8192), Err(Error::TooComplex));
    let mut steps = 0;
    while by_heaps.step(by_heaps.reach() + 1).is_ok() {
        steps += 1;
        assert!(steps < 1000, "the limit on work does not end the game");
        if steps % 10 == 0 {
            by_heaps = by_heaps.try_clone().unwrap();
        }
    }
    assert!(steps > 50);
    assert_eq!(by_heaps.reach(), at_once.reach());
}

#[test]
fn lost_heaps_agree_with_the_game_tree_in_both_plays() {
    let octal = [vec![0, 7, 7], vec![0, 1, 2, 3], vec![4, 7]].map(Rules::Octal);
    let others = [
        Rules::Range(2, 5),
        Rules::Range(1, 99),
        Rules::Set(vec![1, 4, 10]),
        Rules::Grundy,
    ];
    for rules in octal.into_iter().chain(others) {
        for misere in [false, true] {
            let mut game = rules.game_for(misere);
            game.extend(24).unwrap();
            let mut search = Search::new(&rules, misere);
            let lost = (2..25).filter(|&heap| !search.wins(&[heap]));
            assert!(
                game.lost_heaps(2..25).unwrap().eq(lost),
                "{rules:?}, {misere}"
            );
        }
    }
}

/// Figures: Plambeck, "Taming the wild in impartial combinatorial games", and Plambeck and Siegel.
#[test]
fn published_quotients_can_be_read() {
    for (code, last, order, lost, period) in [
        ("0.77", 1000, 40, 9, Some(12)),
        ("0.123", 1000, 20, 5, Some(5)),
        ("0.07", 33, 638, 109, None),
    ] {
        let mut game = Game::octal_misere(code).unwrap();
        let first = game.quotient().unwrap().try_clone().unwrap();
        game.extend(last).unwrap();
        let quotient = game.quotient().unwrap();
        is_a_reduced_monoid(&quotient);
        assert_eq!((quotient.order(), quotient.lost().count()), (order, lost));
        assert_eq!(quotient.period().map(|found| found.period), period);
        assert_eq!(quotient.reach(), period.map_or(last, |_| UNLIMITED));
        assert_eq!(first.reach() < last, period.is_none());
        assert_eq!(
            quotient.class_of(&[1, 34]).err(),
            period.is_none().then_some(Error::OutOfReach)
        );
        assert_eq!(
            [quotient.times(0, order), quotient.times(order, 0)],
            [Err(Error::BadClass); 2]
        );
    }
    for game in [
        Game::octal("0.77"),
        Game::set(&[1, 3, 4], nim::Play::Misere),
    ] {
        assert_eq!(game.unwrap().quotient().err(), Some(Error::NoQuotient));
    }
}
