//! Fails each allocation in turn. None may abort, and a game that met one must be whole.

use nim::{Custom, END, Error, Game, Goal, Next, Play, Scored, Turn};
use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    ffi::c_void,
    ptr,
};

unsafe extern "C" {
    fn nim_game_new_range(min: u64, max: u64, play: i32, game: *mut *mut c_void) -> i32;
}

thread_local! {
    /// How many more allocations this thread may make.
    static RATION: Cell<usize> = const { Cell::new(usize::MAX) };
}

struct Rationed;

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

// SAFETY: every block comes from `System` and goes back to it, and a refusal is allowed.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match RATION.replace(RATION.get().saturating_sub(1)) {
            0 => ptr::null_mut(),
            // SAFETY: the caller's promise.
            _ => unsafe { System.alloc(layout) },
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}

fn rationed<T>(allocations: usize, work: impl FnOnce() -> T) -> T {
    RATION.set(allocations);
    let result = work();
    RATION.set(usize::MAX);
    result
}

fn survives(new: impl Fn() -> Result<Game, Error>) {
    const LAST: u64 = 9050;
    let mut expected = new().unwrap();
    expected.extend(LAST).unwrap();
    let agrees = |game: &Game| {
        let len = game.reach().min(LAST) as usize + 1;
        game.values(0, len)
            .unwrap()
            .eq(expected.values(0, len).unwrap())
    };

    let failure = |allocations| rationed(allocations, &new).err();
    let errors: Vec<Error> = (0..).map_while(failure).collect();
    assert!(!errors.is_empty() && errors.iter().all(|&error| error == Error::NoMemory));

    let failure = |allocations| rationed(allocations, || expected.try_clone()).err();
    assert!(
        (0..)
            .map_while(failure)
            .all(|error| error == Error::NoMemory)
    );

    let mut bytes = vec![0; expected.save(&mut [])];
    rationed(0, || expected.save(&mut bytes));
    let failure = |allocations| rationed(allocations, || Game::load(&bytes)).err();
    assert!(
        (0..)
            .map_while(failure)
            .all(|error| error == Error::NoMemory)
    );

    for allocations in 0.. {
        let mut game = new().unwrap();
        let result = rationed(allocations, || game.extend(LAST));
        assert!(agrees(&game), "after {allocations} allocations");
        game.extend(LAST).unwrap();
        assert!(
            agrees(&game) && game.period() == expected.period(),
            "after {allocations} allocations"
        );
        if result.is_ok() {
            assert!(allocations > 0);
            break;
        }
        assert_eq!(result, Err(Error::NoMemory));
    }
}

#[test]
fn a_set_game_that_proves_its_period() {
    survives(|| Game::set(&[3000], Play::Normal));
}

#[test]
fn a_set_game_whose_cells_widen() {
    let takes = Vec::from_iter((1..=255).chain(5000..5300));
    survives(|| Game::set(&takes, Play::Misere));
}

#[test]
fn the_lost_heaps_and_the_values_of_a_sieve() {
    const LAST: u64 = 30_000;
    let many = Vec::from_iter((1..900).map(|i| 1 + i * i % 20_011));
    for takes in [&[2, 5, 3000][..], &[1, 3, 4, 100, 20_000], &many] {
        let new = || Game::set(takes, Play::Normal).unwrap();
        let work = |game: &mut Game| {
            while !game.prepare_lost_heaps(LAST)? {}
            let lost_sum = game.try_clone()?.lost_heaps(0..LAST)?.sum::<u64>();
            game.extend(LAST)?;
            Ok::<_, Error>((lost_sum, game.values(0, LAST as usize)?.sum::<u64>()))
        };
        let expected = work(&mut new());
        for allocations in 0.. {
            let mut game = new();
            let result = rationed(allocations, || work(&mut game));
            assert_eq!(work(&mut game), expected);
            if result != Err(Error::NoMemory) {
                assert_eq!(result, expected);
                break;
            }
        }
    }
}

#[test]
fn games_that_split() {
    survives(|| Game::octal("0.156"));
    survives(Game::grundy);
}

/// Here the failures add up: each call gets a few allocations, and must go on where the last stopped.
#[test]
fn misere_games() {
    let failure = |allocations| rationed(allocations, || Game::octal_misere("0.123")).err();
    assert!(
        (0..)
            .map_while(failure)
            .all(|error| error == Error::NoMemory)
    );

    let bytes = include_bytes!("saves/stuck-misere.nim");
    let failure = |allocations| rationed(allocations, || Game::load(bytes)).err();
    assert!(
        (0..)
            .map_while(failure)
            .all(|error| error == Error::NoMemory)
    );

    for (code, last) in [("0.07", 30), ("0.644", 8192), ("0.106", 100)] {
        let mut expected = Game::octal_misere(code).unwrap();
        let failure = |allocations| rationed(allocations, || expected.try_clone()).err();
        assert!(
            (0..)
                .map_while(failure)
                .all(|error| error == Error::NoMemory)
        );
        let mut game = expected.try_clone().unwrap();
        let (end, mut allocations, mut failures) = (expected.extend(last), 0, 0);
        loop {
            let reach = game.reach();
            let result = rationed(allocations, || game.extend(last));
            let heaps = [game.reach().min(last), 7, 7];
            assert!(game.reach() >= reach && game.best_move(&heaps) == expected.best_move(&heaps));
            if result != Err(Error::NoMemory) {
                assert_eq!((result, game.reach()), (end, expected.reach()), "{code}");
                break;
            }
            failures += 1;
            assert!(failures < 100_000, "{code} does not go on");
            // Mostly too few for any one stage of the search, so that each of its allocations fails.
            allocations = (allocations + 1) % 20;
        }
        assert!(failures > 20, "{code}");
    }
}

/// Each allocation of a search fails in turn, and the search must then go on to the same moves.
#[test]
fn the_misere_search() {
    let heaps = [11, 6, 1];
    let mut stuck = Game::octal_misere("0.354").unwrap();
    assert_eq!(stuck.extend(5), Err(Error::TooComplex));
    let prepare = |game: &mut Game| {
        for _ in 0..100 {
            if game.prepare(&heaps)? {
                return Ok(());
            }
        }
        Err(Error::Internal)
    };
    let mut expected = stuck.try_clone().unwrap();
    prepare(&mut expected).unwrap();

    for allocations in 0.. {
        let mut game = stuck.try_clone().unwrap();
        let result = rationed(allocations, || prepare(&mut game));
        prepare(&mut game).unwrap();
        let moves = |game| Game::winning_moves(game, &heaps, None).unwrap();
        assert!(rationed(0, || moves(&game).eq(moves(&expected))));
        if result.is_ok() {
            assert!(allocations > 50);
            break;
        }
        assert_eq!(result, Err(Error::NoMemory));
    }
}

/// Gives a call one more allocation until it succeeds. It must have lost nothing.
fn persist<T>(mut call: impl FnMut() -> Result<T, Error>) -> T {
    for allocations in 0..10_000 {
        match rationed(allocations, &mut call) {
            Err(Error::NoMemory) => {}
            result => return result.unwrap(),
        }
    }
    panic!("no ration is enough");
}

/// The documented loop. Only the library's own allocations count against the ration.
fn solve(
    game: &mut Custom,
    heaps: &[u64],
    goal: Goal,
    options: impl Fn(u64) -> Vec<u64>,
) -> Result<(), Error> {
    for _ in 0..5000 {
        match game.work(heaps, goal)? {
            Next::Options(heap) => {
                let left = RATION.replace(usize::MAX);
                let list = options(heap);
                RATION.set(left);
                game.define(heap, &list)?;
            }
            Next::Ready => return Ok(()),
            _ => {}
        }
    }
    Err(Error::Internal)
}

/// A question that fails empties the game. Asked again, it gets the same moves.
///
/// Lasker's Nim below heap 100. From there on a heap takes 1, or takes 2 or 3 and splits, which ends
/// the misere quotient early.
#[test]
fn a_game_on_demand() {
    let options = |heap: u64| -> Vec<u64> {
        let Some(stones) = heap.checked_sub(100) else {
            let splits = (1..=heap / 2).flat_map(|part| [2, part, heap - part]);
            return (0..heap).flat_map(|left| [1, left]).chain(splits).collect();
        };
        let rests = [2, 3]
            .into_iter()
            .filter_map(|take| stones.checked_sub(take));
        let splits = rests
            .flat_map(|rest| (1..=rest / 2).map(move |part| [2, 100 + part, 100 + rest - part]));
        let mut list = Vec::from_iter(splits.flatten());
        if stones > 0 {
            list.extend([1, heap - 1]);
        }
        list.extend((stones == 2).then_some(0));
        list
    };
    for (play, heaps) in [
        (Play::Normal, [39, 30, 5]),
        (Play::Normal, [120, 3, 109]),
        (Play::Misere, [108, 108, 103]),
    ] {
        let mut expected = Custom::on_demand(play).unwrap();
        solve(&mut expected, &heaps, Goal::Moves, options).unwrap();
        // Past the first few, most allocations are those of the quotient, which has a test of its own.
        for allocations in (0..200).chain((200..).step_by(97)) {
            let mut game = Custom::on_demand(play).unwrap();
            solve(&mut game, &[2], Goal::Everything, options).unwrap();
            let result = rationed(allocations, || {
                solve(&mut game, &heaps, Goal::Moves, options)
            });
            if result.is_err() {
                assert_eq!(
                    (result, game.heap_count(), game.value(&[2])),
                    (Err(Error::NoMemory), 0, Err(Error::OutOfReach))
                );
            }
            solve(&mut game, &heaps, Goal::Moves, options).unwrap();
            let moves = |game| Custom::winning_moves(game, &heaps, None).unwrap();
            assert!(rationed(0, || moves(&game).eq(moves(&expected))));
            assert_eq!(
                rationed(0, || game.best_move(&heaps)),
                expected.best_move(&heaps)
            );
            if result.is_ok() {
                assert!(allocations > 5);
                break;
            }
        }
    }
}

/// Heaps go round a ring of 40 until they come to 0.
#[test]
fn a_forecast() {
    let options = |heap: u64| {
        Vec::from_iter(
            [3, 7]
                .iter()
                .flat_map(|step| [1, (heap + step) % 40])
                .filter(|_| heap > 0),
        )
    };
    for heaps in [&[5][..], &[5, 6]] {
        let mut expected = Custom::on_demand(Play::Normal).unwrap();
        solve(&mut expected, heaps, Goal::Forecast, options).unwrap();
        for allocations in 0.. {
            let mut game = Custom::on_demand(Play::Normal).unwrap();
            let result = rationed(allocations, || {
                solve(&mut game, heaps, Goal::Forecast, options)
            });
            solve(&mut game, heaps, Goal::Forecast, options).unwrap();
            assert_eq!(
                rationed(0, || game.forecast(heaps)).unwrap(),
                expected.forecast(heaps).unwrap()
            );
            if result.is_ok() {
                assert!(allocations > 5);
                break;
            }
            assert_eq!(result, Err(Error::NoMemory));
        }
    }
}

/// Take the first one, two or three of 700 piles. There is little to prune, so both ways of searching allocate.
#[test]
fn a_game_with_points() {
    let turns = |gone: u64| {
        let ends = gone + 1..=700.min(gone + 3);
        ends.map(move |state| Turn {
            state,
            points: (state * state % 97) as i64,
            again: false,
        })
    };
    let mut expected = Scored::new().unwrap();
    expected.solve(0, Goal::Move, turns).unwrap();
    for allocations in 0.. {
        let mut game = Scored::new().unwrap();
        let result = rationed(allocations, || game.solve(0, Goal::Move, turns));
        assert!(result.is_ok() || (result, game.state_count()) == (Err(Error::NoMemory), 0));
        game.solve(0, Goal::Move, turns).unwrap();
        assert_eq!(rationed(0, || game.best_move(0)), expected.best_move(0));
        if result.is_ok() {
            assert!(allocations > 5);
            break;
        }
    }
}

/// Lasker's Nim.
#[test]
fn a_custom_game() {
    for (play, heaps) in [(Play::Normal, [99, 70, 5]), (Play::Misere, [9, 7, 5])] {
        let mut game = persist(|| Custom::new(play));
        let mut expected = Custom::new(play).unwrap();
        for heap in 0..100 {
            let takes = (0..heap).flat_map(|left| [left, END]);
            let splits = (1..=heap / 2).flat_map(|part| [part, heap - part, END]);
            let list = Vec::from_iter(takes.chain(splits));
            persist(|| game.add(&list));
            expected.add(&list).unwrap();
        }
        let prepare = |game: &mut Custom| solve(game, &heaps, Goal::Moves, |_| unreachable!());
        for allocations in 0..200 {
            let result = rationed(allocations, || prepare(&mut game));
            assert!(matches!(result, Ok(()) | Err(Error::NoMemory)) && game.heap_count() == 100);
        }
        prepare(&mut game).unwrap();
        prepare(&mut expected).unwrap();
        let moves = |game| Custom::winning_moves(game, &heaps, None).unwrap();
        assert!(rationed(0, || moves(&game).eq(moves(&expected))));
        assert_eq!(game.value(&[99]), expected.value(&[99]));
    }
}

/// A range game allocates nothing, so the allocation that fails is the handle's.
#[test]
fn the_handle_of_a_game() {
    let mut game = ptr::dangling_mut();
    // SAFETY: `game` is room for a pointer.
    let status = rationed(0, || unsafe { nim_game_new_range(1, 3, 0, &mut game) });
    assert_eq!((status, game), (Error::NoMemory as i32, ptr::null_mut()));
}

#[test]
fn questions_allocate_nothing() {
    let formulas = || {
        (
            nim::wythoff_move(3, 5),
            nim::fibonacci_take(8, 7),
            nim::moore_move(&[7, 7], 1, &mut [0; 2]),
        )
    };
    assert_eq!(rationed(0, formulas), (None, None, Ok(false)));
    for game in [Game::octal("0.77"), Game::octal_misere("0.77")] {
        let (game, heaps) = (game.unwrap(), [20, 7]);
        let answers = rationed(0, || {
            let best = game.best_move(&heaps)?;
            game.check_move(&heaps, best)?;
            game.check_move(&heaps, game.random_move(&heaps, 0)?)?;
            game.moves_to(&heaps, 1, None)?.count();
            game.value(&heaps)?;
            game.lost_heaps(0..99)?.count();
            if game.is_misere() {
                game.quotient()?.class_of(&heaps)?;
            }
            let listed = game.legal_moves(&heaps, None).any(|turn| turn == best);
            Ok::<_, Error>((game.can_win(&heaps)?, listed))
        });
        assert_eq!(answers, Ok((true, true)));
    }
}
