//! Every answer and the move lists, mostly through the C interface, against a search of the game tree.

mod oracle;

use nim::Move;
use oracle::{Rules, Search, code, octal, play, seeded};
use proptest::{collection::vec, prelude::*};
use std::{
    ffi::{CString, c_char, c_void},
    ptr,
};

type Handle = *mut c_void;
type CMove = [u64; 3];
type List = unsafe extern "C" fn(
    Handle,
    *const u64,
    usize,
    *const CMove,
    *mut CMove,
    usize,
    *mut usize,
) -> i32;

unsafe extern "C" {
    fn nim_game_new_range(min: u64, max: u64, play: i32, game: *mut Handle) -> i32;
    fn nim_game_new_set(takes: *const u64, count: usize, play: i32, game: *mut Handle) -> i32;
    fn nim_game_new_octal(code: *const c_char, game: *mut Handle) -> i32;
    fn nim_game_new_grundy(game: *mut Handle) -> i32;
    fn nim_game_new_octal_misere(code: *const c_char, game: *mut Handle) -> i32;
    fn nim_game_new_grundy_misere(game: *mut Handle) -> i32;
    fn nim_game_free(game: Handle);
    fn nim_game_can_win(game: Handle, heaps: *const u64, count: usize, wins: *mut bool) -> i32;
    fn nim_game_best_move(game: Handle, heaps: *const u64, count: usize, best: *mut CMove) -> i32;
    fn nim_game_check_move(
        game: Handle,
        heaps: *const u64,
        count: usize,
        turn: *const CMove,
    ) -> i32;
    fn nim_game_winning_moves(
        game: Handle,
        heaps: *const u64,
        count: usize,
        after: *const CMove,
        moves: *mut CMove,
        capacity: usize,
        written: *mut usize,
    ) -> i32;
    fn nim_game_legal_moves(
        game: Handle,
        heaps: *const u64,
        count: usize,
        after: *const CMove,
        moves: *mut CMove,
        capacity: usize,
        written: *mut usize,
    ) -> i32;
}

const ILLEGAL_MOVE: i32 = 7;
const GAME_OVER: i32 = 8;

struct Position<'a> {
    game: Handle,
    heaps: &'a [u64],
}

impl<'a> Position<'a> {
    fn new(rules: &Rules, misere: bool, heaps: &'a [u64]) -> Self {
        let (mut game, play) = (ptr::null_mut(), misere.into());
        // SAFETY: every pointer is to live memory of the stated size.
        let status = unsafe {
            match rules {
                Rules::Range(min, max) => nim_game_new_range(*min, *max, play, &mut game),
                Rules::Set(takes) => nim_game_new_set(takes.as_ptr(), takes.len(), play, &mut game),
                Rules::Octal(digits) if misere => nim_game_new_octal_misere(
                    CString::new(code(digits)).unwrap().as_ptr(),
                    &mut game,
                ),
                Rules::Grundy if misere => nim_game_new_grundy_misere(&mut game),
                Rules::Octal(digits) => {
                    nim_game_new_octal(CString::new(code(digits)).unwrap().as_ptr(), &mut game)
                }
                Rules::Grundy => nim_game_new_grundy(&mut game),
            }
        };
        assert_eq!(status, 0);
        Self { game, heaps }
    }

    fn ask<T>(
        &self,
        call: unsafe extern "C" fn(Handle, *const u64, usize, *mut T) -> i32,
        mut answer: T,
    ) -> Result<T, i32> {
        // SAFETY: as in `new`.
        match unsafe {
            call(
                self.game,
                self.heaps.as_ptr(),
                self.heaps.len(),
                &mut answer,
            )
        } {
            0 => Ok(answer),
            status => Err(status),
        }
    }

    fn check(&self, turn: CMove) -> i32 {
        // SAFETY: as in `new`.
        unsafe { nim_game_check_move(self.game, self.heaps.as_ptr(), self.heaps.len(), &turn) }
    }

    /// A whole list. From the second page on, `after` points into the page.
    fn list(&self, call: List, after: Option<&CMove>, capacity: usize) -> Vec<CMove> {
        let (mut all, mut page) = (Vec::new(), vec![[0; 3]; capacity]);
        let (page, mut written) = (page.as_mut_ptr(), capacity);
        let mut after = after.map_or(ptr::null(), ptr::from_ref);
        while written == capacity {
            // SAFETY: as in `new`.
            unsafe {
                assert_eq!(
                    call(
                        self.game,
                        self.heaps.as_ptr(),
                        self.heaps.len(),
                        after,
                        page,
                        capacity,
                        &mut written
                    ),
                    0
                );
                all.extend_from_slice(std::slice::from_raw_parts(page, written));
                after = page.add(capacity - 1);
            }
        }
        all
    }
}

impl Drop for Position<'_> {
    fn drop(&mut self) {
        // SAFETY: the game is ours, and is not used again.
        unsafe { nim_game_free(self.game) }
    }
}

fn compare(rules: &Rules, misere: bool, heaps: &[u64], after: CMove) {
    let position = Position::new(rules, misere, heaps);
    let mut search = Search::new(rules, misere);
    let (mut legal, mut winning) = (Vec::new(), Vec::new());
    for turn @ Move { heap, take, split } in rules.moves(heaps) {
        legal.push([heap, take, split]);
        if !search.wins(&play(heaps, turn)) {
            winning.push([heap, take, split]);
        }
    }

    assert_eq!(
        position.ask(nim_game_can_win, false),
        Ok(search.wins(heaps))
    );
    assert_eq!(
        position.ask(nim_game_best_move, [0; 3]),
        winning.first().or(legal.first()).copied().ok_or(GAME_OVER)
    );
    for (call, expected) in [
        (nim_game_legal_moves as List, &legal),
        (nim_game_winning_moves, &winning),
    ] {
        let later: Vec<_> = expected
            .iter()
            .copied()
            .filter(|&turn| turn > after)
            .collect();
        for capacity in [1, 2, 3, 7, 1000] {
            assert_eq!(&position.list(call, None, capacity), expected);
            assert_eq!(position.list(call, Some(&after), capacity), later);
        }
    }

    let values = rules.values(heaps.iter().max().map_or(0, |&heap| heap as usize + 1));
    let (game, after) = (
        rules.game_for(misere),
        Move {
            heap: after[0],
            take: after[1],
            split: after[2],
        },
    );
    for value in (0..9).chain([64, 256, u64::MAX]) {
        let mut expected = rules.moves(heaps);
        expected.retain(|&turn| {
            play(heaps, turn)
                .iter()
                .fold(0, |xor, &heap| xor ^ values[heap as usize])
                == value
        });
        assert_eq!(
            Vec::from_iter(game.moves_to(heaps, value, None).unwrap()),
            expected
        );
        expected.retain(|&turn| turn > after);
        assert_eq!(
            Vec::from_iter(game.moves_to(heaps, value, Some(after)).unwrap()),
            expected
        );
    }

    let mut accepted = legal.clone();
    let splits = legal.iter().filter(|turn| turn[2] > 0);
    accepted.extend(
        splits.map(|&[heap, take, split]| [heap, take, heaps[heap as usize] - take - split]),
    );
    let around = |top: u64| (0..=top + 1).chain([u64::MAX]);
    for heap in around(heaps.len() as u64) {
        let stones = heaps.get(heap as usize).copied().unwrap_or(1);
        for turn in
            around(stones).flat_map(|take| around(stones).map(move |split| [heap, take, split]))
        {
            let expected = if accepted.contains(&turn) {
                0
            } else {
                ILLEGAL_MOVE
            };
            assert_eq!(position.check(turn), expected, "{turn:?}");
        }
    }
}

fn any_move() -> impl Strategy<Value = CMove> {
    let up_to = |top: u64| prop_oneof![6 => 0..=top, 1 => Just(u64::MAX)];
    [up_to(3), up_to(6), up_to(3)]
}

/// Several small heaps, or few larger ones.
fn position(small: u64, large: u64) -> impl Strategy<Value = Vec<u64>> {
    prop_oneof![vec(0..=small, 0..=5), vec(0..=large, 1..=2)]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn range_games(
        min in 1..6u64,
        more in prop_oneof![5 => 0..8u64, 1 => u64::MAX - 9..],
        misere: bool,
        heaps in position(9, 40),
        after in any_move(),
    ) {
        compare(&Rules::Range(min, min.saturating_add(more)), misere, &heaps, after);
    }

    #[test]
    fn set_games(
        takes in vec(prop_oneof![12 => 1..12u64, 3 => 12..40u64, 1 => u64::MAX - 1..], 1..6),
        misere: bool,
        heaps in position(10, 70),
        after in any_move(),
    ) {
        compare(&Rules::Set(takes), misere, &heaps, after);
    }

    #[test]
    fn octal_games(rules in octal(0..6), heaps in position(6, 16), after in any_move()) {
        compare(&rules, false, &heaps, after);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn grundys_game(misere: bool, heaps in position(8, 18), after in any_move()) {
        compare(&Rules::Grundy, misere, &heaps, after);
    }

    #[test]
    fn misere_octal_games(rules in octal(0..6), mut heaps in position(6, 14), after in any_move()) {
        let reach = rules.game_for(true).reach();
        heaps.iter_mut().for_each(|heap| *heap = reach.min(*heap));
        compare(&rules, true, &heaps, after);
    }
}
