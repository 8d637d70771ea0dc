//! Games that ask for their options: the game tree, published results, the work done, and bad rules.

mod oracle;

use nim::{Choice, Custom, Error, Goal, MAX_LIST, Next, Play};
use oracle::{
    Rules,
    lists::{Lists, Tree, lists_of, random_lists, serve},
};
use proptest::{collection::vec, prelude::*};
use std::iter;

const GOALS: [Goal; 5] = [
    Goal::Winner,
    Goal::Move,
    Goal::Moves,
    Goal::Value,
    Goal::Everything,
];
const PLAYS: [Play; 2] = [Play::Normal, Play::Misere];

/// No question of these tests takes more calls.
const MOST_CALLS: usize = 10_000;

fn counted(parts: &[u64]) -> Vec<u64> {
    [&[parts.len() as u64], parts].concat()
}

/// Says whether the goal is met within so many calls. Defining a heap twice would fail.
fn work(game: &mut Custom, lists: &Lists, heaps: &[u64], goal: Goal, calls: usize) -> bool {
    (0..calls).any(|_| {
        let next = game.work(heaps, goal).unwrap();
        serve(game, next, |heap| &lists[heap as usize]).unwrap()
    })
}

fn solved(lists: &Lists, play: Play, heaps: &[u64], goal: Goal) -> Custom {
    let mut game = Custom::on_demand(play).unwrap();
    assert!(work(&mut game, lists, heaps, goal, MOST_CALLS));
    game
}

fn listed(game: &Custom, lists: &Lists) -> Vec<u64> {
    let is_listed = |&heap: &u64| game.options(heap).is_ok();
    (0..lists.len() as u64).filter(is_listed).collect()
}

/// Every answer is right or refused, and those of a goal that is met are not refused.
fn agrees(game: &Custom, tree: &mut Tree, heaps: &[u64], met: Option<Goal>) {
    use Goal::*;
    fn check<T: PartialEq + std::fmt::Debug>(answer: Result<T, Error>, expected: T, is_due: bool) {
        if is_due || answer != Err(Error::OutOfReach) {
            assert_eq!(answer, Ok(expected));
        }
    }
    let is_due = |goals: &[Goal]| met.is_some_and(|met| met == Everything || goals.contains(&met));
    let winning = tree.winning_moves(heaps);
    check(
        game.can_win(heaps),
        tree.wins(heaps),
        is_due(&[Winner, Move, Moves]),
    );
    check(game.value(heaps), tree.value(heaps), is_due(&[Value]));
    check(
        game.first_winning_move(heaps),
        winning.first().copied(),
        is_due(&[Move, Moves]),
    );
    let legal = tree.legal_moves(heaps);
    let best = winning
        .first()
        .or(legal.first())
        .ok_or(Error::GameOver)
        .copied();
    let found = game.best_move(heaps);
    assert!(found == best || (found == Err(Error::OutOfReach) && !is_due(&[Move, Moves])));
    let afters = iter::once(None).chain(winning.iter().copied().map(Some));
    for (skipped, after) in afters.enumerate() {
        let rest = game.winning_moves(heaps, after).map(Vec::from_iter);
        check(rest, winning[skipped..].to_vec(), is_due(&[Moves]));
    }
}

/// A position, a goal, and perhaps the number of calls after which it is left.
fn questions(heaps: u64) -> impl Strategy<Value = Vec<(Vec<u64>, usize, Option<usize>)>> {
    vec(
        (
            vec(0..heaps, 0..4),
            0..GOALS.len(),
            proptest::option::of(0..6usize),
        ),
        12,
    )
}

fn answers_in_turn(lists: &Lists, questions: &[(Vec<u64>, usize, Option<usize>)]) {
    for play in PLAYS {
        let mut game = Custom::on_demand(play).unwrap();
        let mut tree = Tree::new(lists, play);
        // The second time round, those that were left are taken up again.
        for (turn, (heaps, goal, stop)) in
            questions.iter().chain(questions.iter().rev()).enumerate()
        {
            let goal = GOALS[*goal];
            let calls = stop
                .filter(|_| turn < questions.len())
                .unwrap_or(MOST_CALLS);
            let is_met = work(&mut game, lists, heaps, goal, calls);
            assert!(is_met || calls < MOST_CALLS);
            agrees(&game, &mut tree, heaps, is_met.then_some(goal));
            agrees(
                &solved(lists, play, heaps, goal),
                &mut tree,
                heaps,
                Some(goal),
            );
        }
    }
}

proptest! {
    #![proptest_config(oracle::seeded(40))]

    #[test]
    fn random_questions_agree_with_the_game_tree(lists in random_lists(7, 3), questions in questions(7)) {
        answers_in_turn(&lists, &questions);
    }

    #[test]
    fn so_do_they_where_nothing_splits(lists in random_lists(20, 1), questions in questions(20)) {
        answers_in_turn(&lists, &questions);
    }

    /// The last heap may get its value while the moves of the others are judged.
    #[test]
    fn every_move_of_a_fresh_game_is_judged(games in vec((random_lists(7, 2), vec(0..7u64, 3)), 10)) {
        for (lists, heaps) in games {
            let game = solved(&lists, Play::Normal, &heaps, Goal::Moves);
            agrees(&game, &mut Tree::new(&lists, Play::Normal), &heaps, Some(Goal::Moves));
        }
    }

    #[test]
    fn no_heap_is_listed_that_the_plain_search_would_not_list(lists in random_lists(60, 1)) {
        for (play, goal) in PLAYS.into_iter().flat_map(|play| [(play, Goal::Winner), (play, Goal::Move)]) {
            let mut plain = Tree::new(&lists, play);
            plain.wins(&[59]);
            for heap in listed(&solved(&lists, play, &[59], goal), &lists) {
                assert!(plain.has_met(heap) || lists[heap as usize].is_empty());
            }
        }
    }
}

/// These values pass the numbers that are asked about one at a time.
#[test]
fn high_values_agree_with_the_game_tree() {
    let mut lists = lists_of(&Rules::Range(1, 12), 30);
    for _ in 0..2 {
        let mut tree = Tree::new(&lists, Play::Normal);
        for (heaps, goal) in (0..=30)
            .map(|heap| [heap * 7 % 31, heap])
            .zip(GOALS.into_iter().cycle())
        {
            agrees(
                &solved(&lists, Play::Normal, &heaps, goal),
                &mut tree,
                &heaps,
                Some(goal),
            );
        }
        lists.iter_mut().for_each(|options| options.reverse());
    }
}

/// The last heap has no value when the moves of the others are first judged.
#[test]
fn every_move_of_three_heaps_is_judged() {
    for rules in [Rules::Range(1, 6), Rules::Octal(vec![0, 7, 7])] {
        let lists = lists_of(&rules, 6);
        let mut tree = Tree::new(&lists, Play::Normal);
        for number in 0..7 * 7 * 7 {
            let heaps = [number / 49, number / 7 % 7, number % 7];
            let game = solved(&lists, Play::Normal, &heaps, Goal::Moves);
            agrees(&game, &mut tree, &heaps, Some(Goal::Moves));
        }
    }
}

#[test]
fn each_goal_does_only_its_own_work() {
    // Heap 5 has the value 1. Its options are 0 (lost), 2 (lost), 3 (won by its first move) and 4.
    let lists = vec![
        vec![],
        vec![vec![0]],
        vec![vec![1]],
        vec![vec![0], vec![1], vec![6]],
        vec![vec![0], vec![1]],
        vec![vec![0], vec![2], vec![3], vec![4]],
        vec![vec![7]],
        vec![],
    ];
    for (goal, heaps) in [
        (Goal::Winner, &[0, 5][..]),
        (Goal::Move, &[0, 5]),
        (Goal::Moves, &[0, 1, 2, 3, 4, 5]),
        (Goal::Value, &[0, 1, 2, 3, 4, 5]),
        (Goal::Everything, &[0, 1, 2, 3, 4, 5, 6, 7]),
    ] {
        assert_eq!(
            listed(&solved(&lists, Play::Normal, &[5], goal), &lists),
            heaps
        );
    }

    // An option that is known to be lost settles a heap, wherever it stands in the list.
    let lists = vec![vec![], vec![vec![0]], vec![vec![1]], vec![vec![2], vec![1]]];
    let mut game = solved(&lists, Play::Misere, &[1], Goal::Winner);
    assert!(work(&mut game, &lists, &[3], Goal::Winner, MOST_CALLS));
    assert_eq!(listed(&game, &lists), [0, 1, 3]);
    assert_eq!(game.first_winning_move(&[3]), Err(Error::OutOfReach));
    assert_eq!(game.prepare(&[3]), Err(Error::OutOfReach));
    assert!(Error::OutOfReach.to_string().contains("solve"));
}

/// Figures: OEIS A344227. A state is the mask of the safe squares, which on 8x8 starts as `u64::MAX`.
#[test]
fn queens() {
    for (side, value) in (0..=8i32).zip([0, 1, 1, 2, 1, 3, 1, 2, 3]) {
        let mask = |is_in: &dyn Fn(i32) -> bool| {
            (0..side * side)
                .filter(|&at| is_in(at))
                .map(|at| 1u64 << at)
                .sum()
        };
        let is_spared = |a: i32, b: i32| {
            let (rows, columns) = (a / side - b / side, a % side - b % side);
            rows != 0 && columns != 0 && rows.abs() != columns.abs()
        };
        let spared: Vec<u64> = (0..side * side)
            .map(|a| mask(&|b| is_spared(a, b)))
            .collect();
        let options = |safe: u64| {
            let moves = spared
                .iter()
                .enumerate()
                .filter(move |(at, _)| safe >> at & 1 == 1);
            moves.map(move |(_, spared)| [safe & spared])
        };
        let board = [mask(&|_| true)];
        let mut game = Custom::on_demand(Play::Normal).unwrap();
        game.solve(&board, Goal::Value, options).unwrap();
        assert_eq!(game.value(&board), Ok(value));
    }
}

/// Figures: Lemoine and Viennot, "Nimbers are inevitable". A state has a byte for each row.
#[test]
fn cram_with_its_parts_split() {
    fn parts(mut free: u64) -> Vec<u64> {
        let grown = |part: u64| part | part << 1 | part >> 1 | part << 8 | part >> 8;
        let mut parts = Vec::new();
        while free != 0 {
            let seed = 1 << free.trailing_zeros();
            let part = (0..free.count_ones()).fold(seed, |part, _| grown(part) & free);
            parts.push(part);
            free ^= part;
        }
        parts.sort_by_key(|part| part.count_ones());
        parts
    }
    let options = |free: u64| {
        let dominoes = (0..48).flat_map(|cell| [3 << cell, 0x101 << cell]);
        dominoes
            .filter(move |domino| free & domino == *domino)
            .map(move |domino| parts(free ^ domino))
    };
    for (rows, columns, value) in [(3, 6, 4), (4, 5, 2), (5, 5, 0)] {
        let board = [(0..rows).map(|row| ((1 << columns) - 1) << (8 * row)).sum()];
        let mut game = Custom::on_demand(Play::Normal).unwrap();
        game.solve(&board, Goal::Value, options).unwrap();
        assert_eq!(game.value(&board), Ok(value));
    }
}

#[test]
fn lists_come_back_as_they_were_given() {
    let mut game = Custom::on_demand(Play::Normal).unwrap();
    for bits in 0..64 {
        let wide = u64::MAX >> bits;
        let singles = vec![vec![wide], vec![0], vec![wide / 3]];
        let mixed = vec![vec![], vec![wide; 127 + bits], vec![1, wide], vec![]];
        for (options, heap) in [(singles, wide), (mixed, wide - 1)] {
            let counted = options
                .iter()
                .flat_map(|parts| [&[parts.len() as u64], &parts[..]].concat());
            game.define(heap, &Vec::from_iter(counted)).unwrap();
            assert_eq!(
                Vec::from_iter(game.options(heap).unwrap().map(Vec::from_iter)),
                options
            );
        }
    }
}

/// Gives the rounds that the questions take, with one call for each in a round.
fn in_turns(
    game: &mut Custom,
    positions: &[Vec<u64>],
    goal: Goal,
    options: impl Fn(u64) -> Vec<u64>,
    most: usize,
) -> usize {
    let mut waiting = Vec::from_iter(positions);
    let has_ended = |_: &usize| {
        waiting.retain(|heaps| match game.work(heaps, goal).unwrap() {
            Next::Options(heap) => game.define(heap, &options(heap)).is_ok(),
            next => next != Next::Ready,
        });
        waiting.is_empty()
    };
    (1..most).find(has_ended).expect("they never end")
}

#[test]
fn any_number_of_deep_questions_may_take_turns() {
    const DEPTH: u64 = 200_000;
    let chain = |heap: u64| {
        if heap.is_multiple_of(1 << 20) {
            vec![]
        } else {
            vec![1, heap - 1]
        }
    };
    for (count, are_listed) in [(3, false), (3, true), (20, true)] {
        let mut game = Custom::on_demand(Play::Normal).unwrap();
        let tops = Vec::from_iter((0..count).map(|index| vec![(index << 20) + DEPTH + index]));
        for top in tops.iter().filter(|_| are_listed) {
            (top[0] >> 20 << 20..=top[0]).for_each(|heap| game.define(heap, &chain(heap)).unwrap());
        }
        let most = if are_listed {
            100
        } else {
            DEPTH as usize + 100
        };
        assert!(in_turns(&mut game, &tops, Goal::Winner, chain, most) > 2);
        for (top, index) in tops.iter().zip(0..) {
            assert_eq!(game.can_win(top), Ok(index % 2 == 1));
        }
    }
}

#[test]
fn misere_sums_may_take_turns_and_all_stay_ready() {
    let rules = Rules::Octal(vec![0, 3, 5, 4]);
    let lists = lists_of(&rules, 44);
    let options =
        |heap: u64| Vec::from_iter(lists[heap as usize].iter().flat_map(|parts| counted(parts)));
    let positions = [vec![44, 3], vec![43, 5], vec![42, 7], vec![41, 9]];
    let mut game = Custom::on_demand(Play::Misere).unwrap();
    in_turns(&mut game, &positions, Goal::Moves, options, 1000);
    let mut built_in = rules.game_for(true);
    for heaps in positions {
        built_in.prepare_fully(&heaps).unwrap();
        let expected = built_in.all_winning_moves(&heaps).unwrap().count();
        assert_eq!(
            game.all_winning_moves(&heaps).map(Iterator::count),
            Ok(expected)
        );
    }
}

/// Whether the player to move wins by best moves against every reply, or is told of a cycle first.
fn wins_or_is_told(
    game: &mut Custom,
    lists: &Lists,
    heaps: &[u64],
    line: &mut Vec<Vec<u64>>,
) -> bool {
    // A circle may have to be played once, so that all its heaps are listed.
    if line.iter().filter(|&earlier| earlier == heaps).count() == 2 {
        return false;
    }
    if game.solve(heaps, Goal::Move, |heap| &lists[heap as usize]) == Err(Error::Cycle) {
        return true;
    }
    let play = |heaps: &[u64], choice: Choice| {
        let parts = &lists[heaps[choice.index()] as usize][choice.option as usize];
        [
            &heaps[..choice.index()],
            parts,
            &heaps[choice.index() + 1..],
        ]
        .concat()
    };
    assert_eq!(game.can_win(heaps), Ok(true));
    let Ok(best) = game.best_move(heaps) else {
        return true; // Misere play is won with no move.
    };
    let left = play(heaps, best);
    line.push(heaps.to_vec());
    let replies = Tree::new(lists, Play::Normal).legal_moves(&left);
    let wins = replies
        .into_iter()
        .all(|reply| wins_or_is_told(game, lists, &play(&left, reply), line));
    line.pop();
    wins
}

#[test]
fn a_winner_is_never_sent_round_in_circles() {
    let lists = [vec![], vec![vec![2], vec![0]], vec![vec![1]]];
    let mut game = Custom::on_demand(Play::Normal).unwrap();
    let mut solve = |heap, goal| game.solve(&[heap], goal, |heap| &lists[heap as usize]);
    assert_eq!([0, 1, 2].map(|heap| solve(heap, Goal::Winner)), [Ok(()); 3]);
    assert_eq!(solve(1, Goal::Move), Err(Error::Cycle));
}

proptest! {
    #![proptest_config(oracle::seeded(3000))]

    #[test]
    fn nor_on_any_graph(
        mut lists in vec(vec(vec(0..6u64, 1), 0..4), 6),
        earlier in vec(0..6u64, 0..12),
        heaps in vec(0..6u64, 1..3),
    ) {
        lists[0].clear();
        for play in PLAYS {
            let mut game = Custom::on_demand(play).unwrap();
            for (&heap, goal) in earlier.iter().zip([Goal::Winner, Goal::Winner, Goal::Value].into_iter().cycle()) {
                _ = game.solve(&[heap], goal, |heap| &lists[heap as usize]);
            }
            _ = game.solve(&heaps, Goal::Winner, |heap| &lists[heap as usize]);
            if game.can_win(&heaps) == Ok(true) {
                assert!(wins_or_is_told(&mut game, &lists, &heaps, &mut Vec::new()));
            }
        }
    }
}

/// Nim on the numbers of options has one move for each of this game's.
#[test]
fn a_seed_gives_the_move_that_it_gives_in_nim() {
    let lists = lists_of(&Rules::Range(1, 9), 9);
    let heaps = [3, 0, 9, 5];
    let game = solved(&lists, Play::Normal, &heaps, Goal::Everything);
    let nim = nim::Game::range(1, 9, Play::Normal).unwrap();
    for seed in 0..100 {
        let (choice, turn) = (
            game.random_move(&heaps, seed).unwrap(),
            nim.random_move(&heaps, seed).unwrap(),
        );
        assert_eq!((choice.heap, choice.option + 1), (turn.heap, turn.take));
        assert_eq!(
            game.leaves(&heaps, choice).unwrap().sum::<u64>(),
            heaps[turn.index()] - turn.take
        );
    }
    assert_eq!(game.random_move(&[0], 0), Err(Error::GameOver));
    assert_eq!(game.random_move(&[10], 0), Err(Error::OutOfReach));
}

/// Reading the list from its start for each page would take hours.
#[test]
fn a_page_of_winning_moves_starts_anywhere_at_once() {
    let mut game = Custom::on_demand(Play::Normal).unwrap();
    let options = |heap| iter::repeat_n([0, 0], 1_000_000 * heap as usize);
    game.solve(&[1], Goal::Move, options).unwrap();
    let pages =
        (0..1_000_000).map(|option| game.leaves(&[1], Choice { heap: 0, option }).unwrap().len());
    assert_eq!(pages.sum::<usize>(), 2_000_000);
    let after = Some(Choice {
        heap: 0,
        option: 999_997,
    });
    assert!((0..1_000_000).all(|_| game.winning_moves(&[1], after).unwrap().count() == 2));
}

/// They pass between the array and the hash table in both directions.
#[test]
fn heaps_are_found_however_they_lie() {
    let rising = |step: u64| (0..3000).map(move |index: u64| index.wrapping_mul(step));
    let scattered = (0..3000).map(|index| u64::MAX - index * 1597 % 3000);
    for heaps in [
        Vec::from_iter(rising(46_368)),
        rising(u64::MAX).collect(),
        rising(3).chain([1 << 40]).collect(),
        scattered.collect(),
    ] {
        let mut game = Custom::on_demand(Play::Normal).unwrap();
        for &heap in &heaps {
            assert!(game.options(heap).is_err());
            game.define(heap, &[1, heap]).unwrap();
        }
        assert!(
            heaps
                .iter()
                .all(|&heap| game.options(heap).unwrap().flatten().eq([heap]))
        );
    }
}

/// The walks of questions that were left must leave nothing that reads as a cycle.
#[test]
fn many_questions_may_be_left_unfinished() {
    let lists = lists_of(&Rules::Set(vec![1]), 40);
    let mut game = Custom::on_demand(Play::Normal).unwrap();
    for heap in (30..=40).rev() {
        assert!(!work(&mut game, &lists, &[heap], Goal::Value, 2));
    }
    assert!(work(&mut game, &lists, &[40], Goal::Winner, MOST_CALLS));
    assert_eq!(game.can_win(&[40]), Ok(false));
}

#[test]
fn a_question_that_is_left_holds_up_no_other_and_hides_no_cycle() {
    let mut lists = lists_of(&Rules::Set(vec![1]), 40);
    lists.extend([vec![vec![42]], vec![vec![41]]]);
    let mut game = Custom::on_demand(Play::Normal).unwrap();
    assert!(!work(&mut game, &lists, &[40], Goal::Winner, 2));
    assert!(work(&mut game, &lists, &[1], Goal::Winner, MOST_CALLS));
    assert!(!work(&mut game, &lists, &[41], Goal::Winner, 2));
    assert_eq!(game.work(&[41], Goal::Winner), Ok(Next::Cycle(41)));
    assert!(!listed(&game, &lists).contains(&38));
}

/// Reading either from its start for each heap would take hours.
#[test]
fn a_position_and_an_option_may_each_have_many_heaps() {
    let many = Vec::from_iter(1..=300_001);
    let options = |heap| {
        if heap == 0 {
            vec![many.clone()]
        } else {
            vec![vec![]]
        }
    };
    for (heaps, wins) in [(&many[..], true), (&[0], false)] {
        let mut game = Custom::on_demand(Play::Normal).unwrap();
        game.solve(heaps, Goal::Move, options).unwrap();
        assert_eq!(game.can_win(heaps), Ok(wins));
    }
}

/// A long position is not compared in every call, yet no other is ever called ready in its place.
#[test]
fn a_long_position_may_be_changed_between_two_calls() {
    let lists = lists_of(&Rules::Range(1, 9), 9);
    let mut heaps = vec![0; 1000];
    let mut game = Custom::on_demand(Play::Normal).unwrap();
    for _ in 0..2 {
        assert_eq!(game.work(&heaps, Goal::Value), Ok(Next::Options(0)));
    }
    game.define(0, &[]).unwrap();
    heaps[500] = 9;
    assert!(work(&mut game, &lists, &heaps, Goal::Value, MOST_CALLS));
    assert_eq!(game.value(&heaps), Ok(9));
}

#[test]
fn bad_rules_get_an_error_and_lose_nothing() {
    for play in PLAYS {
        let mut game = Custom::on_demand(play).unwrap();
        let round = |heap: u64| [[if heap == 9 { 7 } else { heap + 1 }]];
        assert_eq!(game.solve(&[5], Goal::Winner, round), Err(Error::Cycle));
        assert_eq!(game.work(&[5], Goal::Value), Ok(Next::Cycle(7)));
        assert_eq!(game.prepare(&[8]), Err(Error::Cycle));
        assert_eq!(game.define(7, &[]), Err(Error::DefinedTwice));
        for bad in [
            &[1][..],
            &[0, 2, 5],
            &[1, 5, 1],
            &[u64::MAX, 5],
            &[1 << 32 | 1, 5],
        ] {
            assert_eq!(game.define(0, bad), Err(Error::BadOption));
        }
        game.solve(&[0], Goal::Move, |_| [[0; 0]]).unwrap();
        let first = (play == Play::Normal).then_some(Choice { heap: 0, option: 0 });
        assert_eq!(game.first_winning_move(&[0]), Ok(first));
    }
}

#[test]
fn the_limits_stop_what_never_ends() {
    let mut game = Custom::on_demand(Play::Normal).unwrap();
    let chain = |heap: u64| heap.checked_sub(1).map(|left| [left]);
    assert_eq!(
        game.solve(&[(1 << 21) + 2], Goal::Winner, chain),
        Err(Error::Endless)
    );
    game.solve(&[(1 << 21) + 1], Goal::Winner, chain).unwrap();
    assert_eq!(game.can_win(&[(1 << 21) + 1]), Ok(true));

    let long = [0; MAX_LIST / 1024 - 1];
    let mut solve = |lists| game.solve(&[u64::MAX], Goal::Winner, |_| iter::repeat_n(&long, lists));
    assert_eq!(
        (solve(usize::MAX), solve(1024)),
        (Err(Error::TooLarge), Ok(()))
    );
    assert_eq!(
        game.define(1 << 40, &vec![0; MAX_LIST + 1]),
        Err(Error::TooLarge)
    );
}
