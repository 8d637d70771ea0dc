//! The bounds that forecasts have found, and the answers that follow from them.

use super::{
    lengths::{Lengths, Score, rank, to_forecast},
    outcome::Forecast,
    positions::{Position, Positions},
};
use crate::{
    custom::{
        bounds::{Bounds, Moves, Table},
        goal::Goal,
        graph::{Graph, Id, List},
        moves::{Choice, Either},
        steps::Asked,
    },
    memory::held,
    rules::Play,
};
use std::cmp::Reverse;

#[derive(Default)]
pub struct Forecasts {
    pub(super) of_heaps: Table<Lengths>,
    pub(super) positions: Positions,
    pub(super) of_positions: Table<Lengths>,
}

held!(Forecasts {
    of_heaps,
    of_positions,
    positions
});

impl Forecasts {
    /// What is known of a position's moves, if its own heaps are listed.
    pub fn grades<'a>(
        &'a self,
        graph: &'a Graph,
        play: Play,
        heaps: &'a [u64],
    ) -> Option<Grades<'a>> {
        if heaps.iter().any(|&heap| graph.find(heap).is_none()) {
            return None;
        }
        let as_sum = || {
            let position = Position::of(graph, heaps).ok()?;
            let list = self
                .positions
                .graph
                .list_of(self.positions.find(&position)?)?;
            Some((position, list))
        };
        let sum = if self.positions.graph.len() > 0 {
            as_sum()
        } else {
            None
        };
        Some(Grades {
            forecasts: self,
            graph,
            lengths: Lengths(play),
            heaps,
            sum,
        })
    }

    /// Whether a question needs no more work.
    pub fn are_certain(&self, graph: &Graph, asked: Asked) -> bool {
        let grades = self.grades(graph, asked.play, asked.heaps);
        grades.is_some_and(|grades| grades.are_certain(asked.goal))
    }
}

pub struct Grades<'a> {
    forecasts: &'a Forecasts,
    graph: &'a Graph,
    lengths: Lengths,
    heaps: &'a [u64],
    /// The whole position and its options, if it has been listed as one.
    sum: Option<(Position, List<'a>)>,
}

impl Grades<'_> {
    /// The bounds on the grade of each option of one of the position's heaps.
    fn of_options(&self, id: Id) -> impl Fn(usize) -> Bounds<Score> {
        let Forecasts {
            of_heaps,
            positions,
            of_positions,
        } = self.forecasts;
        let list = self.graph.list(id);
        let sum = self
            .sum
            .as_ref()
            .map(|(position, list)| (position.first_option(self.graph, id), *list));
        move |option| {
            let alone = match self.heaps {
                [_] => of_heaps.grade(self.lengths, self.graph, list.get(option)),
                _ => self.lengths.of_any_move(),
            };
            let in_sum = |(first, list): (usize, List)| {
                of_positions.grade(self.lengths, &positions.graph, list.get(first + option))
            };
            sum.map(in_sum).map_or(alone, |bounds| bounds.and(alone))
        }
    }

    /// The moves in order. It may leave out those of a heap that is the same as an earlier one.
    fn distinct(&self) -> impl Iterator<Item = (Choice, Bounds<Score>)> {
        let ids = self.heaps.iter().filter_map(|&heap| self.graph.find(heap));
        let heaps = match &self.sum {
            Some((position, _)) => Either::Left(position.first_copies(self.graph, self.heaps)),
            None => Either::Right(ids.enumerate()),
        };
        heaps.flat_map(|(index, id)| {
            let grade = self.of_options(id);
            let choice = move |option| Choice {
                heap: index as u64,
                option: option as u64,
            };
            (0..self.graph.list(id).len).map(move |option| (choice(option), grade(option)))
        })
    }

    /// The forecast, if it is certain: the first move that may be the best is sure to be that good.
    pub fn forecast(&self) -> Option<Forecast> {
        // Of a sum that is not listed, nothing is known. It may have very many moves.
        let mut moves = self.distinct().peekable();
        if self.heaps.len() > 1 && self.sum.is_none() && moves.peek().is_some() {
            return None;
        }
        let Some((choice, grade)) = moves.min_by_key(|(_, grade)| Reverse(grade.high)) else {
            return Some(to_forecast(
                Bounds::exactly(self.lengths.of_finished()),
                None,
            ));
        };
        grade.exact().and(Some(to_forecast(grade, Some(choice))))
    }

    pub fn are_certain(&self, goal: Goal) -> bool {
        match goal {
            Goal::Grades => self.distinct().all(|(_, grade)| grade.exact().is_some()),
            _ => self.forecast().is_some(),
        }
    }

    pub fn has_a_win(&self) -> bool {
        self.distinct().any(|(_, grade)| grade.low > 0)
    }

    fn bounds(&self, choice: Choice) -> Bounds<Score> {
        let id = self
            .graph
            .find(self.heaps[choice.index()])
            .expect("it is listed");
        self.of_options(id)(choice.option as usize)
    }

    /// What is known of a legal move.
    pub fn of(&self, choice: Choice) -> Forecast {
        to_forecast(self.bounds(choice), Some(choice))
    }

    /// The key that sorts legal moves, the best first.
    pub fn key(&self, choice: Choice) -> impl Ord + use<> {
        (Reverse(rank(self.bounds(choice))), choice)
    }
}
