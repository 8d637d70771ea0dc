//! Misere play in games that split heaps: published results, the game tree, and the limits.

mod oracle;

use nim::{Error, Game, UNLIMITED};
use oracle::{Rules, Search, play, short_code};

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

fn agrees_with_the_game_tree(rules: &Rules, game: &Game, stones: u64) {
    let mut search = Search::new(rules, true);
    for heaps in positions(stones, game.reach()) {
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
        assert_eq!(
            Vec::from_iter((0..=20).filter(|&heap| !game.can_win(&[heap]).unwrap())),
            lost
        );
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
