//! The limit of memory, against a count of what is really allocated.

mod oracle;

use nim::{Custom, Error, Goal, Outcome, Play, UNLIMITED};
use oracle::{
    Rules,
    lists::{lists_of, serve},
};
use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

const LIMIT: u64 = 4 << 20;

thread_local! {
    /// The bytes that this thread holds, and the most that it has.
    static HELD: Cell<i64> = const { Cell::new(0) };
    static PEAK: Cell<i64> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every block comes from `System` and goes back to it.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.set(HELD.get() + layout.size() as i64);
        PEAK.set(PEAK.get().max(HELD.get()));
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as i64);
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}

fn limited(play: Play, bytes: u64) -> Custom {
    let mut game = Custom::on_demand(play).unwrap();
    game.limit_memory(bytes).unwrap();
    HELD.set(0);
    PEAK.set(0);
    game
}

fn assert_peak_within(limit: u64) {
    assert!(PEAK.get() as u64 <= limit * 3 / 2, "{}", PEAK.get());
}

type Options = fn(u64) -> Vec<Vec<u64>>;

/// Gives each question so many calls in its turn, until all have ended. A ready one gives what `ask` does.
fn in_turns<T>(
    game: &mut Custom,
    positions: &[Vec<u64>],
    goal: Goal,
    calls: usize,
    options: impl Fn(u64) -> Vec<Vec<u64>>,
    ask: fn(&Custom, &[u64]) -> Result<T, Error>,
) -> Vec<Result<T, Error>> {
    let mut results = Vec::from_iter(positions.iter().map(|_| None));
    for _ in 0..20_000_000 / calls {
        for (heaps, result) in positions.iter().zip(&mut results) {
            for _ in 0..calls {
                if result.is_some() {
                    break;
                }
                let served = game
                    .work(heaps, goal)
                    .and_then(|next| serve(game, next, &options));
                *result = (served != Ok(false)).then(|| served.and_then(|_| ask(game, heaps)));
            }
        }
        if results.iter().all(Option::is_some) {
            return results.into_iter().flatten().collect();
        }
    }
    panic!("they never end");
}

fn chain(heap: u64) -> Vec<Vec<u64>> {
    Vec::from_iter((!heap.is_multiple_of(1 << 32)).then(|| vec![heap - 1]))
}

#[test]
fn what_does_not_fit_is_refused_and_freed() {
    let tree: Options = |n| vec![vec![n.wrapping_mul(2)], vec![n.wrapping_mul(2) + 1]];
    let no_end: Options = |n| (1..=3).map(|take| vec![n.wrapping_sub(take)]).collect();
    let vanish: Options = |_| vec![vec![]];
    for (options, heaps, goal) in [
        (tree, vec![1], Goal::Forecast),
        (tree, vec![1, 3], Goal::Grades),
        (no_end, vec![9], Goal::Forecast),
        (no_end, vec![9], Goal::Winner),
        (no_end, vec![9], Goal::Everything),
        (vanish, Vec::from_iter(0..64), Goal::Forecast),
    ] {
        let mut game = limited(Play::Normal, LIMIT);
        let results = in_turns(&mut game, &[heaps], goal, 1, options, Custom::can_win);
        assert_eq!(
            (results[0], game.heap_count()),
            (Err(Error::MemoryLimit), 0)
        );
        assert_peak_within(LIMIT);
        assert!(PEAK.get() as u64 > LIMIT * 9 / 10 && HELD.get() < 1000);
        game.solve(&[7], Goal::Winner, chain).unwrap();
        assert_eq!(game.can_win(&[7]), Ok(true));
    }
}

#[test]
fn a_misere_sum_counts_its_quotient_and_its_search() {
    let lists = lists_of(&Rules::Octal(vec![0, 0, 7]), 200);
    let mut game = limited(Play::Misere, 4 * LIMIT);
    let solved = game.solve(&[200, 199], Goal::Winner, |heap| &lists[heap as usize]);
    assert_eq!(solved, Err(Error::MemoryLimit));
    assert_peak_within(4 * LIMIT);
}

#[test]
fn small_questions_are_answered_for_ever() {
    let mut game = limited(Play::Normal, LIMIT / 8);
    for index in 0..9000 {
        let stones = index % 20;
        let heaps = [index << 32 | stones];
        match index % 3 {
            0 => {
                game.solve(&heaps, Goal::Winner, chain).unwrap();
                assert_eq!(game.can_win(&heaps), Ok(stones % 2 == 1));
            }
            1 => {
                game.solve(&[heaps[0], 3], Goal::Forecast, chain).unwrap();
                assert_eq!(
                    game.forecast(&[heaps[0], 3]).unwrap().length,
                    Some(stones + 3)
                );
            }
            // This one is left unfinished.
            _ => _ = game.work(&heaps, Goal::Grades).unwrap(),
        }
    }
    for heap in 1 << 60..(1 << 60) + 100_000 {
        game.define(heap, &[0]).unwrap();
        assert!(game.random_move(&[heap], 0).is_ok());
    }
    assert_peak_within(LIMIT / 8);
}

#[test]
fn a_question_is_refused_only_if_it_does_not_fit_alone() {
    let fits = |game: &mut Custom, stones| game.solve(&[stones], Goal::Forecast, chain).is_ok();
    let sizes = Vec::from_iter(0..20_000);
    let most = sizes.partition_point(|&stones| fits(&mut limited(Play::Normal, LIMIT / 8), stones))
        as u64
        - 1;
    assert!((3000..19_000).contains(&most));
    // The earlier chain has wider numbers, so it must be shorter to fit.
    for earlier in [1, 100, most / 2, most * 9 / 10] {
        let mut game = limited(Play::Normal, LIMIT / 8);
        assert!(fits(&mut game, 1 << 32 | earlier), "{earlier}");
        assert!(fits(&mut game, most), "after {earlier}");
    }
    let mut game = limited(Play::Normal, 0);
    assert!(!fits(&mut game, 1000));
    game.limit_memory(UNLIMITED).unwrap();
    assert!(fits(&mut game, 1000));
}

/// Each chain takes over half the limit, and the last is endless.
#[test]
fn questions_that_take_turns_end() {
    for (count, calls) in [(2, 1), (40, 1), (3, 100), (3, 2000)] {
        let mut game = limited(Play::Normal, LIMIT / 8);
        let mut tops =
            Vec::from_iter((0..count).map(|index| vec![index << 32 | (6001 + 2 * index)]));
        tops.push(vec![u64::MAX]);
        let mut results = in_turns(
            &mut game,
            &tops,
            Goal::Winner,
            calls,
            chain,
            Custom::can_win,
        );
        assert_eq!(results.pop(), Some(Err(Error::MemoryLimit)));
        assert_eq!(results, vec![Ok(true); count as usize]);
        assert_peak_within(LIMIT / 8);
    }
}

#[test]
fn so_does_one_between_whose_steps_others_are_asked() {
    let mut game = limited(Play::Normal, LIMIT / 32);
    let refusal = (1..100_000).find_map(|index: u64| {
        if index.is_multiple_of(100) {
            game.solve(&[index << 32 | 1], Goal::Forecast, chain)
                .unwrap();
            assert_eq!(
                game.forecast(&[index << 32 | 1]).unwrap().outcome,
                Outcome::Win
            );
        }
        let next = game.work(&[u64::MAX], Goal::Winner);
        next.and_then(|next| serve(&mut game, next, chain)).err()
    });
    assert_eq!(refusal, Some(Error::MemoryLimit));
}
