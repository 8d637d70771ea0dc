//! A sum is refused only once every way has failed. Small limits make the whole game's search fail.

use super::MisereGame;
use crate::{error::Error, game::Game, rules::listed::END};

const HEAP: u64 = 12;

/// The heaps of 0.354. If its options leave heap 0 out, a subgame is not the start of the whole game.
fn is_lost(lists_heap_0: bool) -> Result<bool, Error> {
    let rules = Game::octal("0.354")?;
    let mut game = MisereGame::new()?;
    for heap in 0..=HEAP {
        let moves = Vec::from_iter(rules.all_legal_moves(&[heap]));
        let list = moves
            .iter()
            .flat_map(|turn| [heap - turn.take - turn.split, turn.split, END])
            .filter(|&part| lists_heap_0 || part != 0);
        game.add(&Vec::from_iter(list), moves.len())?;
    }
    game.whole.search.limits.work = 1;
    for _ in 0..1000 {
        if game.prepare([HEAP; 2].into_iter())? {
            return Ok(game.judge([HEAP; 2].into_iter())?.is_lost());
        }
    }
    panic!("never ready");
}

#[test]
fn a_subgame_is_tried_unless_it_would_do_the_same() {
    let mut built_in = Game::octal_misere("0.354").unwrap();
    built_in.prepare_fully(&[HEAP; 2]).unwrap();
    assert_eq!(
        is_lost(false),
        built_in.can_win(&[HEAP; 2]).map(|wins| !wins)
    );
    assert_eq!(is_lost(true), Err(Error::TooComplex));
}
