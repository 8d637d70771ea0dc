//! The search's count of work, and its limits, made small.

use super::{
    attempt::Attempt,
    summary::{Group, write_key},
    *,
};
use crate::{misere::Solver, rules::octal::Octal};

const SMALL: Limits = Limits {
    work: 1 << 23,
    bytes: 200_000,
    bytes_in_all: 230_000,
    step: 1 << 16,
};
const MOST_CALLS: usize = 20_000;

/// With its last quotient.
fn solver(code: &str, limits: Limits) -> Solver<Octal> {
    let mut solver = Solver::new(Octal::new(code).unwrap()).unwrap();
    for _ in 0..1000 {
        solver.quotient.step(&solver.rules, u64::MAX).unwrap();
    }
    solver.search.limits = limits;
    solver
}

fn prepare(solver: &mut Solver<Octal>, heaps: &[u64]) -> Result<bool, Error> {
    solver.prepare(heaps.iter().copied())
}

/// Counts the calls.
fn finish(solver: &mut Solver<Octal>, heaps: &[u64]) -> Result<usize, Error> {
    for calls in 1..MOST_CALLS {
        if prepare(solver, heaps)? {
            return Ok(calls);
        }
    }
    panic!("{heaps:?} is never ready");
}

/// The work and the bytes of a search on an empty memo.
fn cost(code: &str, heaps: &[u64]) -> (u64, u64) {
    let limits = Limits::default();
    let mut solver = solver(code, limits);
    finish(&mut solver, heaps).unwrap();
    let position = Multiset::new(heaps.iter().copied()).unwrap();
    let mut attempt = Attempt::new(position, Memo::default());
    let (names, monoid) = (&solver.search.names, solver.quotient.monoid());
    assert!((0..100).any(|_| {
        let progress = attempt.go_on(&solver.rules, names, monoid, limits, &mut Work::default());
        matches!(progress, Ok(Progress::Done))
    }));
    (attempt.spent(), attempt.finish().1.bytes())
}

/// These counts and limits decide which positions are answered, so no count may rise, and no limit fall.
#[test]
fn the_count_of_work_stays_within_its_bounds() {
    let limits = Limits::default();
    assert!(limits.work >= 1 << 33 && limits.bytes >= 144_000_000);
    for (code, heaps, most_work, most_bytes) in [
        ("0.354", &[40][..], 4_205_062, 170_772),
        ("0.07", &[60, 3], 225_044, 10_187),
        ("0.3122", &[60, 60, 59], 16_216_125, 672_601),
        ("4.77", &[20, 9, 1, 1], 2_291_350, 84_039),
    ] {
        let (work, bytes) = cost(code, heaps);
        assert!(
            work <= most_work && bytes <= most_bytes,
            "{code}: {work}, {bytes}"
        );
    }
}

#[test]
fn each_limit_refuses_what_passes_it() {
    let with = |work, bytes| {
        finish(
            &mut solver(
                "0.354",
                Limits {
                    work,
                    bytes,
                    ..SMALL
                },
            ),
            &[40],
        )
    };
    let (work, bytes) = cost("0.354", &[40]);
    assert!(with(work, 2 * bytes).is_ok());
    assert_eq!(with(work - 1, 2 * bytes), Err(Error::TooComplex));
    assert_eq!(with(2 * work, bytes * 99 / 100), Err(Error::TooComplex));

    let mut solver = solver("0.354", SMALL);
    assert_eq!(finish(&mut solver, &[60]), Err(Error::TooComplex));
    assert_eq!(prepare(&mut solver, &[60]), Err(Error::TooComplex));
}

#[test]
fn a_search_gains_from_the_one_before() {
    let mut solver = solver("0.354", SMALL);
    let first = finish(&mut solver, &[38]).unwrap();
    solver.search.answers = Answers::default();
    assert!(first > 20 && finish(&mut solver, &[38]) == Ok(1));
    solver.search.answers = Answers::default();
    solver.search.free_memo();
    assert!(finish(&mut solver, &[38]).unwrap() > 20);
}

/// No two of these fit in memory together.
#[test]
fn any_number_of_searches_may_take_turns() {
    let mut solver = solver("0.354", SMALL);
    let mut waiting = vec![[38, 1], [39, 0], [40, 0], [60, 0], [38, 2]];
    let mut refused = Vec::new();
    let mut peak = 0;
    for _ in 0..MOST_CALLS {
        waiting.retain(|heaps| {
            let prepared = prepare(&mut solver, heaps);
            peak = peak.max(solver.search.unfinished.bytes());
            refused.extend(prepared.is_err().then_some(*heaps));
            prepared == Ok(false)
        });
    }
    assert_eq!((waiting, refused), (vec![], vec![[60, 0]]));
    assert!((SMALL.bytes..SMALL.bytes_in_all + 40_000).contains(&peak));
}

#[test]
fn a_search_that_is_left_holds_up_no_other() {
    let alone = finish(&mut solver("0.354", SMALL), &[40]).unwrap();
    let mut solver = solver("0.354", SMALL);
    for _ in 0..alone - 5 {
        assert_eq!(prepare(&mut solver, &[60]), Ok(false));
    }
    assert!(finish(&mut solver, &[40]).unwrap() <= alone);
}

#[test]
fn short_searches_between_its_steps_cost_a_long_one_nothing() {
    for heap in [40, 60] {
        let mut solvers = [(); 2].map(|_| solver("0.354", SMALL));
        let [alone, shared] = &mut solvers;
        finish(alone, &[60, 60]).unwrap_err();
        finish(shared, &[60, 60]).unwrap_err();
        for call in 0.. {
            let expected = prepare(alone, &[heap]);
            assert!(prepare(shared, &[heap]) == expected && call < MOST_CALLS);
            if expected != Ok(false) {
                break;
            }
            finish(shared, &[20 + call as u64 % 3]).unwrap();
        }
    }
}

/// The memo compares keys only when two hashes are equal, so no search shows a fault in them.
#[test]
fn no_key_starts_with_that_of_another_position() {
    let numbers = [1, 2, 3, 4, 63, 64, 65, 128, 129, 256, 16_384, 16_385];
    let groups = numbers
        .iter()
        .flat_map(|&name| numbers.map(|count| Group { name, count }));
    let mut positions = vec![vec![]];
    for first in groups.clone() {
        positions.push(vec![first]);
        let later = groups.clone().filter(|second| second.name > first.name);
        positions.extend(later.map(|second| vec![first, second]));
    }
    let mut keys = Vec::from_iter(positions.iter().map(|position| {
        let mut key = Vec::new();
        write_key(position, &mut key).unwrap();
        key
    }));
    keys.sort();
    assert!(keys.windows(2).all(|pair| !pair[1].starts_with(&pair[0])));
}
