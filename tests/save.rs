//! Saved games: the stored samples, going on after a load, and damaged or forged bytes.

use nim::{Error, Game, Play, UNLIMITED};

fn saved(game: &Game) -> Vec<u8> {
    game.to_bytes().unwrap()
}

fn extended(game: Result<Game, Error>, heap: u64) -> Game {
    let mut game = game.unwrap();
    assert!(matches!(game.extend(heap), Ok(()) | Err(Error::TooComplex)));
    game
}

fn sieved(takes: &[u64], play: Play, heap: u64) -> Game {
    let mut game = Game::set(takes, play).unwrap();
    assert!((0..1000).any(|_| game.prepare_lost_heaps(heap).unwrap()));
    game
}

/// The first two are in format 2, and the others in format 1. These files are never regenerated.
fn samples() -> [(&'static [u8], Game); 10] {
    let wide_takes = Vec::from_iter(1..=300);
    [
        (
            include_bytes!("saves/sieved.nim"),
            sieved(&[1, 3, 40, 9000], Play::Misere, 6000),
        ),
        (
            include_bytes!("saves/sieved-period.nim"),
            sieved(&[2, 5, 9000], Play::Normal, UNLIMITED),
        ),
        (
            include_bytes!("saves/range.nim"),
            Game::range(2, 5, Play::Misere).unwrap(),
        ),
        (
            include_bytes!("saves/set.nim"),
            Game::set(&[10, 1, 4], Play::Misere).unwrap(),
        ),
        (
            include_bytes!("saves/wide-set.nim"),
            Game::set(&wide_takes, Play::Normal).unwrap(),
        ),
        (
            include_bytes!("saves/octal.nim"),
            Game::octal("0.77").unwrap(),
        ),
        (
            include_bytes!("saves/grundy.nim"),
            extended(Game::grundy(), 5000),
        ),
        (
            include_bytes!("saves/octal-misere.nim"),
            Game::octal_misere("0.77").unwrap(),
        ),
        (
            include_bytes!("saves/stuck-misere.nim"),
            extended(Game::octal_misere("0.354"), 9),
        ),
        (
            include_bytes!("saves/grundy-misere.nim"),
            Game::grundy_misere().unwrap(),
        ),
    ]
}

/// CI runs this on every platform.
#[test]
fn the_samples_load_and_are_what_their_games_save() {
    for (bytes, game) in samples() {
        let loaded = Game::load(bytes).unwrap();
        assert_eq!(format!("{loaded:?}"), format!("{game:?}"));
        assert_eq!(loaded.rules(), game.rules());
        for heap in (0..200).chain([5000, 5001, UNLIMITED]) {
            assert_eq!(loaded.best_move(&[heap, 3]), game.best_move(&[heap, 3]));
            assert_eq!(loaded.can_win(&[heap]), game.can_win(&[heap]));
        }
        assert!(saved(&game) == bytes && saved(&loaded) == bytes, "{game:?}");
    }
}

/// This period is past the hunt that a huge heap starts.
#[test]
fn a_save_keeps_the_period_of_the_lost_heaps() {
    let game = sieved(&[1, 2, 9_999_999], Play::Normal, 1 << 27);
    let loaded = Game::load(&saved(&game)).unwrap();
    for heap in 10u64.pow(18)..10u64.pow(18) + 9 {
        assert_eq!(
            loaded.best_move(&[heap]).unwrap(),
            game.best_move(&[heap]).unwrap()
        );
    }
}

#[test]
fn bytes_are_written_only_if_they_fit() {
    let game = Game::octal("0.77").unwrap();
    let expected = saved(&game);
    let mut room = vec![9; expected.len() + 1];
    assert_eq!(game.save(&mut room[2..]), expected.len());
    assert!(room.iter().all(|&byte| byte == 9));
    game.save(&mut room);
    assert_eq!(room, [expected, vec![9]].concat());
}

/// It is saved and loaded again and again, and so in mid-stage, and where its cells widen.
#[test]
fn a_loaded_game_goes_on_as_if_never_stopped() {
    let runs = Vec::from_iter((1..=255).chain(5000..5300));
    let games = [
        (Game::octal("0.127"), 100_000),
        (Game::octal("0.007"), 12_000),
        (Game::set(&runs, Play::Normal), 30_000),
        (Game::octal_misere("0.07"), 30),
    ];
    for (game, last) in games {
        let mut game = game.unwrap();
        let expected = extended(game.try_clone(), last);
        for step in 0.. {
            assert!(step < 1000);
            if game.reach() >= last {
                break;
            }
            let goal = last.min(game.reach() + last / 7);
            game.extend(game.reach() + 1).unwrap();
            game.step(goal).unwrap();
            game = Game::load(&saved(&game)).unwrap();
        }
        game.extend(last).unwrap();
        assert!(saved(&game) == saved(&expected), "{game:?}");
    }
}

/// Every take is odd, so the period is 2.
/// With the takes 1 to k, the value of heap n is n mod (k + 1).
#[test]
fn the_largest_value_may_be_the_first_of_a_wider_kind() {
    for most in [4096, 1 << 16] {
        let takes = Vec::from_iter(1..=most);
        let game = extended(Game::set(&takes, Play::Normal), most);
        let loaded = extended(Game::load(&saved(&game)), most + 100);
        let values = loaded.values(0, most as usize + 101).unwrap();
        assert!(values.eq((0..=most).chain(0..100)));
    }
}

#[test]
fn a_period_that_steps_had_passed_is_proved_after_loading() {
    let takes = Vec::from_iter((1..=16_501).filter(|take| take % 17 != 0));
    let mut game = Game::set(&takes, Play::Normal).unwrap();
    assert!((0..1000).any(|_| game.step(1 << 30).is_ok() && game.reach() > 16_520));
    let mut loaded = Game::load(&saved(&game)).unwrap();
    assert_eq!(loaded.period(), None);
    loaded.extend(16_520).unwrap();
    assert_eq!(loaded.period().unwrap().period, 17);
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    for (bytes, _) in samples()
        .into_iter()
        .filter(|(bytes, _)| bytes.len() < 1000)
    {
        let mut bytes = bytes.to_vec();
        for place in 0..bytes.len() {
            assert_eq!(Game::load(&bytes[..place]).err(), Some(Error::BadSave));
            for bit in 0..8 {
                bytes[place] ^= 1 << bit;
                assert_eq!(Game::load(&bytes).err(), Some(Error::BadSave));
                bytes[place] ^= 1 << bit;
            }
        }
        bytes.push(0);
        assert_eq!(Game::load(&bytes).err(), Some(Error::BadSave));
    }
}

/// Appends the CRC-32, bit by bit.
fn sealed(mut body: Vec<u8>) -> Vec<u8> {
    let mut crc = u32::MAX;
    for &byte in &body {
        crc ^= u32::from(byte);
        for _ in 0..8 {
            crc = crc >> 1 ^ (0xedb8_8320 * (crc & 1));
        }
    }
    body.extend((!crc).to_le_bytes());
    body
}

/// Grundy's game or an octal one in normal play, written from `docs/format.md`.
fn forged(digits: &[u8], period: u64, len: u64, width: u8, cells: &[u8]) -> Vec<u8> {
    let kind = if digits.is_empty() { 3 } else { 2 };
    let head = [1, 0, 0, 0, kind, 0, digits.len() as u8, 0, 0, 0];
    let (period, len) = (period.to_le_bytes(), len.to_le_bytes());
    sealed(
        [
            &b"nim-game"[..],
            &head,
            digits,
            &period,
            &len,
            &[width],
            cells,
        ]
        .concat(),
    )
}

#[test]
fn sizes_and_rules_are_checked_behind_a_right_checksum() {
    // A value may be anything below twice the number of heaps.
    let loaded = Game::load(&forged(&[], 0, 4, 1, &[0, 0, 0, 7]));
    assert_eq!(loaded.unwrap().reach(), 3);
    for bytes in [
        forged(&[], 0, 0, 1, &[]),
        forged(&[], 0, 1 << 30, 4, &[0]),
        forged(&[], 0, u64::MAX, 2, &[0]),
        forged(&[], 2, 1, 1, &[0]),
        forged(&[], 0, 1, 1, &[1]),
        forged(&[], 0, 3, 1, &[0, 0, 6]),
        forged(&[], 0, 1, 1, &[0, 0]),
        forged(&[], 0, 1, 2, &[0, 0]),
        forged(&[], 0, 2, 4, &[0, 0, 0, 0, 0, 0, 0, 128]),
        forged(&[1, 7], 0, 1, 1, &[0]),
        forged(&[0, 8], 0, 1, 1, &[0]),
        forged(&[0, 7, 0], 0, 1, 1, &[0]),
    ] {
        assert_eq!(Game::load(&bytes).err(), Some(Error::BadSave), "{bytes:?}");
    }
}

#[test]
fn the_frame_and_the_takes_are_checked_behind_a_right_checksum() {
    let changed = |game: Result<Game, Error>, change: fn(&mut Vec<u8>)| {
        let mut body = saved(&game.unwrap());
        body.truncate(body.len() - 4);
        change(&mut body);
        Game::load(&sealed(body)).err()
    };
    let set = || Game::set(&[1, 2], Play::Normal);
    assert_eq!(changed(set(), |_| {}), None);
    // The places are those of docs/format.md.
    const VERSION: usize = 8;
    const KIND: usize = 12;
    const RULES_LEN: usize = 14;
    const RULES: usize = 18;
    for refusal in [
        changed(set(), |body| body[0] = b'N'),
        changed(set(), |body| body[VERSION] = 2),
        changed(set(), |body| body[VERSION] = 3),
        changed(set(), |body| body[RULES] = 0),
        changed(set(), |body| body[RULES] = 2),
        changed(set(), |body| {
            body[RULES_LEN] += 1;
            body.insert(RULES + 16, 0);
        }),
        changed(Game::octal("0.6"), |body| body[KIND] = 3),
    ] {
        assert_eq!(refusal, Some(Error::BadSave));
    }
}

/// As a release would have saved it whose quotient got to `reach`, and perhaps ended there.
fn with_quotient(game: Result<Game, Error>, reach: u64, has_ended: bool) -> Result<Game, Error> {
    let mut body = saved(&game.unwrap());
    body.truncate(body.len() - 4 - 9);
    body.extend(reach.to_le_bytes());
    body.push(has_ended.into());
    Game::load(&sealed(body))
}

#[test]
fn a_quotient_may_get_further_than_it_did_in_the_release_that_saved_it() {
    let kayles = || Game::octal_misere("0.77");
    assert_eq!(
        with_quotient(kayles(), 900, false).unwrap().reach(),
        UNLIMITED
    );
    let mut ended = with_quotient(kayles(), 20, true).unwrap();
    assert_eq!((ended.extend(1000), ended.reach()), (Ok(()), UNLIMITED));

    let stuck = || Game::octal_misere("0.354");
    assert_eq!(
        with_quotient(stuck(), 4, true).unwrap().extend(UNLIMITED),
        Err(Error::TooComplex)
    );
    assert_eq!(with_quotient(stuck(), 5, false).err(), Some(Error::BadSave));
    assert_eq!(
        with_quotient(kayles(), UNLIMITED, true).err(),
        Some(Error::BadSave)
    );
}

/// Changes a few bytes, makes the checksum right, and uses whatever loads. Gives how many did.
fn fuzz(rounds: usize) -> usize {
    let mut state = 1u64;
    let mut draw = |bound: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let mut seeds = Vec::from_iter(samples().map(|(bytes, _)| bytes.to_vec()));
    seeds.push(saved(&Game::set(&[1, 3, 40, 9000], Play::Normal).unwrap()));
    seeds.push(saved(&Game::octal("0.6").unwrap()));
    let mut loaded = 0;
    for round in 0..rounds {
        let seed = &seeds[round % seeds.len()];
        let mut body = seed[..seed.len() - 4].to_vec();
        for _ in 0..=draw(3) {
            let place = [draw(body.len()), draw(body.len().min(64))][draw(2)];
            body[place] = [0, 1, 2, 4, 7, 255, draw(256) as u8][draw(7)];
        }
        match Game::load(&sealed(body)) {
            Ok(game) => exercise(game, draw(6000) as u64),
            Err(error) => {
                assert_eq!(error, Error::BadSave);
                continue;
            }
        }
        loaded += 1;
    }
    loaded
}

fn exercise(mut game: Game, heap: u64) {
    let stepped = game.step(game.reach().saturating_add(500));
    assert!(matches!(stepped, Ok(()) | Err(Error::TooComplex)));
    if !game.is_misere() || game.quotient().is_err() {
        assert!(game.prepare_lost_heaps(heap + 6000).is_ok());
        assert_ne!(game.best_move(&[heap + 4000]), Err(Error::Internal));
    }
    for heaps in [[heap % 30, 2], [heap, game.reach()], [UNLIMITED, 1]] {
        assert_ne!(game.prepare(&[heaps[0] % 30, 2]), Err(Error::Internal));
        if let Ok(best) = game.best_move(&heaps) {
            assert_eq!(game.check_move(&heaps, best), Ok(()));
        }
        if let Ok(mut moves) = game.moves_to(&heaps, 1, None) {
            assert!(
                moves
                    .next()
                    .is_none_or(|turn| game.check_move(&heaps, turn).is_ok())
            );
        }
    }
}

#[test]
fn forged_saves_crash_nothing() {
    assert!(fuzz(200) > 20);
}

#[test]
#[ignore = "takes a minute: `make test-long` runs it"]
fn many_forged_saves_crash_nothing() {
    assert!(fuzz(20_000) > 2000);
}
