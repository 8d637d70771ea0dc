//! The quotients themselves, and the verifier's refusals.

use super::{
    Element, Monoid,
    proposer::doubling,
    verifier::{Ruling, Verifier},
};
use crate::{
    error::Error, game::Game, limits::UNLIMITED, memory::TryClone, misere::Solver, period::Period,
    rules::octal::Octal, work::Work,
};

/// An even number of single pins is won by taking any of them.
#[test]
fn a_million_heaps_are_read_once() {
    let game = Game::octal_misere("0.77").unwrap();
    let mut heaps = vec![1; 1_000_000];
    crate::misere::monoid::PRODUCTS_LEFT.set(10 * heaps.len() as u64);
    let moves = game.winning_moves(&heaps, None).unwrap();
    assert_eq!(moves.count(), heaps.len());
    heaps.push(1);
    assert_eq!(game.can_win(&heaps), Ok(false));
}

fn quotient(rules: Result<Octal, Error>, heap: u64) -> Solver<Octal> {
    let mut game = Solver::new(rules.unwrap()).unwrap();
    grow(&mut game, heap);
    game
}

/// Gives the order, and how many classes are lost.
fn grow(game: &mut Solver<Octal>, heap: u64) -> (usize, usize) {
    let quotient = &mut game.quotient;
    let mut steps = 0;
    while quotient.reach() < heap {
        steps += 1;
        assert!(!quotient.is_stuck() && steps < 1000);
        quotient.step(&game.rules, heap).unwrap();
    }
    (quotient.monoid().order, quotient.monoid().lost.len())
}

/// Figures: Siegel's MisereSolver.
#[test]
fn solved_games_have_the_known_quotients() {
    for (code, size, preperiod, period) in [
        ("0.77", (40, 9), 71, 12),
        ("0.15", (42, 12), 66, 10),
        ("0.34", (12, 3), 7, 8),
        ("0.53", (16, 3), 21, 9),
        ("0.75", (8, 2), 8, 2),
        ("0.644", (172, 7), 3256, 442),
    ] {
        let mut quotient = quotient(Octal::new(code), 0);
        assert_eq!(grow(&mut quotient, UNLIMITED), size, "{code}");
        assert_eq!(
            quotient.quotient.classes().period,
            Some(Period { preperiod, period }),
            "{code}"
        );
    }
    assert_eq!(grow(&mut quotient(Octal::grundy(), 0), 28), (48, 7));
}

/// Figures: Plambeck, "Taming the wild in impartial combinatorial games", and Plambeck and Siegel.
#[test]
fn published_quotients() {
    let mut wild = quotient(Octal::new("0.123"), 0);
    assert_eq!(grow(&mut wild, UNLIMITED), (20, 5));
    assert_eq!(wild.quotient.classes().period.unwrap().period, 5);

    let mut dawson = quotient(Octal::new("0.07"), 0);
    let orders = [24, 26, 29, 30, 31, 32].map(|heap| grow(&mut dawson, heap).0);
    assert_eq!(orders, [24, 144, 176, 360, 520, 552]);
    assert_eq!(grow(&mut dawson, 33), (638, 109));
}

/// These counts fix every reach, so they must be the same on every platform, and for a copy that is
/// made at any point. They are a record, not a result: change them only with `make test-long`.
#[test]
fn the_count_of_work_is_on_record() {
    let spent = [("0.07", 30), ("0.644", 400), ("0.145", 40)].map(|(code, heap)| {
        let mut game = quotient(Octal::new(code), 0);
        for _ in 0..100 {
            game.quotient.step(&game.rules, heap).unwrap();
            game = game.try_clone().unwrap();
        }
        game.quotient.spent()
    });
    assert_eq!(spent, [81_872_286, 68_214_141, 60_817_597]);
}

/// The numbers below `order` under addition, which wraps.
fn cyclic_group(order: usize) -> Monoid {
    let mut group = Monoid::blank(order, Default::default()).unwrap();
    for (cell, product) in group.products.iter_mut().enumerate() {
        *product = ((cell / order + cell % order) % order) as Element;
    }
    group
}

/// A group is its own kernel.
#[test]
fn a_doubling_may_have_1024_elements_and_no_more() {
    let doubled = |order| doubling::double(&cyclic_group(order)).unwrap();
    assert_eq!(doubled(512).unwrap().0.order, 1024);
    assert!(doubled(513).is_none());
}

#[test]
fn a_table_must_commute() {
    let mut table = cyclic_group(3);
    assert!(Verifier::new(table.try_clone().unwrap()).unwrap().is_some());
    table.products[5] = 1;
    assert!(Verifier::new(table).unwrap().is_none());
}

fn accepts(rules: &Octal, monoid: Monoid, classes: &[Element]) -> bool {
    Verifier::new(monoid).unwrap().is_some_and(|mut verifier| {
        classes.iter().all(|&class| {
            for _ in 0..100_000 {
                match verifier.admit(rules, class, &mut Work::default()).unwrap() {
                    Ruling::Pending => {}
                    ruling => return ruling == Ruling::Accepted,
                }
            }
            panic!("no ruling")
        })
    })
}

/// No two classes of a quotient play alike, so any one change makes some answer wrong. The last
/// heaps here bring no new class, which a symmetry of the table could give another name.
#[test]
fn the_verifier_rejects_every_damaged_table() {
    for (rules, heap) in [
        (Octal::new("0.77"), 11),
        (Octal::new("0.123"), 20),
        (Octal::grundy(), 17),
    ] {
        let solver = quotient(rules, heap);
        let (original, classes) = (solver.quotient.monoid(), solver.quotient.classes().entries);
        let order = original.order;
        let survives = |damage: &dyn Fn(&mut Monoid, &mut [Element])| {
            let (mut monoid, mut classes) = (original.try_clone().unwrap(), classes.to_vec());
            damage(&mut monoid, &mut classes);
            accepts(&solver.rules, monoid, &classes)
        };
        assert!(survives(&|_, _| ()));
        for x in 0..order {
            assert!(!survives(&|monoid, _| monoid.lost.0[0] ^= 1 << x));
        }
        // One past the last element is tried too.
        for wrong in 0..=order as Element {
            for heap in (0..classes.len()).filter(|&heap| classes[heap] != wrong) {
                assert!(!survives(&|_, classes| classes[heap] = wrong));
            }
            for cell in (0..order * order).filter(|&cell| original.products[cell] != wrong) {
                let mirror = cell % order * order + cell / order;
                assert!(!survives(&|monoid, _| monoid.products[cell] = wrong));
                assert!(!survives(&|monoid, _| (
                    monoid.products[cell],
                    monoid.products[mirror]
                ) = (wrong, wrong)));
            }
        }
    }
}
