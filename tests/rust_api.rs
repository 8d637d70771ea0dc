//! What Rust callers of 1.x rely on, checked as this file compiles. Add a line for each addition,
//! and change none but to raise a limit.

use nim::{
    Choice, Custom, Error, Game, Goal, Grade, Move, Next, Period, Play, Quotient, Rules, Scored,
    Turn,
};
use std::{
    collections::TryReserveError,
    fmt::Debug,
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
};

type Answer<T> = Result<T, Error>;

const _: (bool, Option<u32>) = (nim::can_win(4), nim::winning_take(5));
const _: fn(u32) -> bool = nim::can_win;
const _: fn(u32) -> Option<u32> = nim::winning_take;
const _: fn(&[u32], &mut [bool]) = nim::can_win_many;

const _: fn(u64, u64, Play) -> Answer<Game> = Game::range;
const _: fn(&[u64], Play) -> Answer<Game> = Game::set;
const _: fn(&str) -> Answer<Game> = Game::octal;
const _: fn() -> Answer<Game> = Game::grundy;
const _: fn(&Game) -> u64 = Game::reach;
const _: fn(&mut Game, u64) -> Answer<()> = Game::extend;
const _: fn(&Game) -> Option<Period> = Game::period;
const _: fn(&Game, &[u64]) -> Answer<bool> = Game::can_win;
const _: fn(&Game, &[u64]) -> Answer<Move> = Game::best_move;
const _: fn(&Game, &[u64], Move) -> Answer<()> = Game::check_move;
const _: fn(&mut Game, u64) -> Answer<()> = Game::step;
const _: fn(&Game) -> Answer<Game> = Game::try_clone;
const _: fn(&Game, &[u64], u64) -> Answer<Move> = Game::random_move;
const _: fn(&str) -> Answer<Game> = Game::octal_misere;
const _: fn() -> Answer<Game> = Game::grundy_misere;
const _: fn(&mut Game, &[u64]) -> Answer<bool> = Game::prepare;
const _: fn(&Game, &[u64]) -> Answer<u64> = Game::value;
const _: fn(&Game, &mut [u8]) -> usize = Game::save;
const _: fn(&[u8]) -> Answer<Game> = Game::load;
const _: fn(&mut Game, u64) -> Answer<bool> = Game::prepare_values;
const _: [fn(&Game) -> bool; 2] = [Game::is_misere, Game::may_prove_period];
const _: fn(&Game) -> Vec<u64> = |game| match game.rules() {
    Rules::Range([min, max]) => vec![min, max],
    Rules::Set(takes) => takes.to_vec(),
    Rules::Octal(digits) => digits.iter().map(|&digit: &u8| digit.into()).collect(),
    Rules::Grundy => Vec::new(),
    _ => unreachable!(),
};
const _: fn(TryReserveError) -> Error = Error::from;

const _: fn(&Game, &[u64], Option<Move>) -> Answer<()> = |game, heaps, after| {
    fn yields<T>(_: impl Iterator<Item = T> + Unpin + Send) {}
    yields::<u64>(game.values(0u64, 0usize)?);
    yields::<Move>(game.winning_moves(heaps, after)?);
    yields::<u64>(game.lost_heaps(0u64..9)?);
    yields::<Move>(game.legal_moves(heaps, after));
    yields::<Move>(game.moves_to(heaps, 0u64, after)?);
    Ok(())
};

const _: fn(&Game) -> Answer<Vec<usize>> = |game| {
    let quotient: Quotient<'static> = game.quotient()?.try_clone()?;
    let _: (u64, Option<Period>) = (quotient.reach(), quotient.period());
    let class: usize = quotient.times(quotient.order(), quotient.class_of(&[5u64])?)?;
    Ok(quotient.lost().chain([class]).collect())
};

const _: fn(Play) -> Answer<Custom> = Custom::new;
const _: fn(&mut Custom, &[u64]) -> Answer<()> = Custom::add;
const _: fn(&mut Custom, &[u64]) -> Answer<bool> = Custom::prepare;
const _: fn(&Custom, &[u64]) -> Answer<u64> = Custom::value;
const _: fn(&Custom, &[u64]) -> Answer<bool> = Custom::can_win;
const _: fn(&Custom, &[u64], Choice) -> Answer<[u64; 2]> = |game, heaps, after| {
    fn yields<T>(_: impl Iterator<Item = T> + Unpin + Send) {}
    yields::<Choice>(game.winning_moves(heaps, Some(after))?);
    let Choice { heap, option } = after;
    Ok([heap, option])
};
const _: () = assert!(nim::END == u64::MAX);

const _: fn(Play) -> Answer<Custom> = Custom::on_demand;
const _: fn(&mut Custom, &[u64], Goal) -> Answer<Next> = Custom::work;
const _: fn(&mut Custom, u64, &[u64]) -> Answer<()> = Custom::define;
const _: fn(&Custom, &[u64]) -> Answer<Option<Choice>> = Custom::first_winning_move;
const _: fn(&mut Custom, Next) -> Answer<Vec<u64>> = |game, next| {
    for goal in [
        Goal::Winner,
        Goal::Move,
        Goal::Moves,
        Goal::Value,
        Goal::Everything,
    ] {
        game.solve(&[], goal, |heap: u64| [[heap]])?;
        game.solve(&[], goal, |heap: u64| vec![vec![heap]])?;
    }
    match next {
        Next::Ready | Next::Work => Ok(Vec::new()),
        Next::Options(heap) | Next::Cycle(heap) => Ok(game.options(heap)?.flatten().collect()),
    }
};
const _: () = assert!(nim::MAX_LIST == 1usize << 25);

const _: fn(&mut Game, &[u64]) -> Answer<()> = Game::prepare_fully;
const _: fn(&Game, &mut Vec<u64>, Move) -> Answer<()> = Game::play;
const _: fn(&Game) -> Answer<Vec<u8>> = Game::to_bytes;
const _: fn(&Game) -> Game = Game::clone;
const _: fn(Move) -> usize = Move::index;
const _: fn(Choice) -> usize = Choice::index;
const _: fn(&Custom, &[u64]) -> Answer<Choice> = Custom::best_move;
const _: fn(&Custom, &[u64], u64) -> Answer<Choice> = Custom::random_move;
const _: fn(&Custom, Choice) -> Answer<Vec<u64>> =
    |game, choice| Ok(game.leaves(&[], choice)?.collect());
const _: fn(&Custom, &[u64]) -> Answer<nim::Forecast> = Custom::forecast;
const _: fn(&mut Game, u64) -> Answer<bool> = Game::prepare_lost_heaps;
const _: fn(&mut Game, &[u64]) -> Answer<bool> = Game::prepare_winner;
const _: fn(&Game) -> u64 = Game::lost_heaps_reach;
const _: fn(u64, u64) -> Option<[u64; 2]> = nim::wythoff_move;
const _: fn(u64, u64) -> Option<u64> = nim::fibonacci_take;
const _: fn(&[u64], u64, &mut [u64]) -> Answer<bool> = nim::moore_move;
const _: fn(&Custom) -> u64 = Custom::heap_count;
const _: fn(&mut Custom) = Custom::give_up;
const _: fn(&Quotient) -> Answer<Quotient<'static>> =
    |quotient| Quotient::load(&quotient.to_bytes()?);
const _: fn(&mut Custom, &[u64]) -> Answer<u64> = Custom::add_heap;
const _: fn(&mut Custom, &[u64]) -> Answer<()> = Custom::prepare_fully;
const _: fn(&Game, &Custom, &[u64]) -> Answer<()> = |game, custom, heaps| {
    fn yields<T>(_: impl Iterator<Item = T> + Unpin + Send) {}
    yields::<Move>(game.all_winning_moves(heaps)?);
    yields::<Move>(game.all_legal_moves(heaps));
    yields::<Choice>(custom.all_winning_moves(heaps)?);
    Ok(())
};

const _: fn(&mut Custom, u64) -> Answer<()> = Custom::limit_memory;
const _: fn(&mut Custom, &[u64], Goal) -> Answer<Next> = Custom::work_in_time;
const _: fn(&Custom, &[u64]) -> Answer<Vec<nim::Forecast>> = Custom::grades;
const _: fn(&Custom, &[u64]) -> Answer<nim::Forecast> = Custom::forecast_so_far;
const _: fn(&mut Custom, std::time::Duration) -> Answer<()> =
    |game, time| game.solve_within(&[], Goal::Grades, time, |heap: u64| [[heap]]);
const _: () = assert!(nim::DEFAULT_MEMORY == 1u64 << 31);

const _: fn() -> Answer<Scored> = Scored::new;
const _: fn(&mut Scored, u64) = Scored::limit_memory;
const _: fn(&mut Scored) = Scored::give_up;
const _: fn(&mut Scored, u64, Goal) -> Answer<Next> = Scored::work;
const _: fn(&mut Scored, u64, &[Turn]) -> Answer<()> = Scored::define;
const _: fn(&Scored) -> u64 = Scored::state_count;
const _: fn(&Scored, u64) -> Answer<i64> = Scored::margin;
const _: fn(&Scored, u64) -> Answer<Grade> = Scored::best_move;
const _: fn(&Scored, u64) -> Answer<Vec<Grade>> = Scored::grades;

/// Callers may build these types and match them whole, so none can gain a field or a variant.
const _: fn(Move, Period, Play) -> [u64; 6] = |turn, cycle, play| {
    let (Move { heap, take, split }, Period { preperiod, period }) = (turn, cycle);
    let play = match play {
        Play::Normal => 0,
        Play::Misere => 1,
    };
    [heap, take, split, preperiod, period, play]
};

const _: () = {
    const fn shared<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Debug + 'static>() {}
    const fn plain<
        T: Copy + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Debug,
    >() {
    }
    const fn ordered<T: Ord + Default>() {}
    const fn error<T: std::error::Error>() {}
    shared::<Game>();
    plain::<(Move, Period, Play, Error)>();
    ordered::<Move>();
    shared::<(Custom, Quotient, Scored)>();
    plain::<(Choice, Goal, Next, Rules)>();
    ordered::<Choice>();
    error::<Error>();
};

#[test]
fn constants_keep_their_types_and_values() {
    assert_eq!((nim::UNLIMITED, nim::MAX_TABLE), (u64::MAX, 1u64 << 30));
    assert_eq!((nim::MAX_TAKES, nim::MAX_DIGITS), (1usize << 20, 255usize));
    assert_eq!([Play::Normal as i32, Play::Misere as i32], [0, 1]);
    let errors = [
        Error::NullPointer,
        Error::BadTakes,
        Error::BadCode,
        Error::BadPlay,
        Error::OutOfReach,
        Error::TooLarge,
        Error::IllegalMove,
        Error::GameOver,
        Error::NoMemory,
        Error::Internal,
        Error::TooComplex,
        Error::BadOption,
        Error::BadSave,
        Error::Cycle,
        Error::Endless,
        Error::DefinedTwice,
        Error::BadGoal,
        Error::WrongKind,
        Error::NoQuotient,
        Error::BadClass,
        Error::MemoryLimit,
    ];
    for (error, number) in errors.into_iter().zip(1..) {
        assert_eq!(error as i32, number);
        let message = error.to_string();
        assert!(
            message.len() > 20 && !["nim_", "NIM_", "NULL"].iter().any(|c| message.contains(c))
        );
    }
}
