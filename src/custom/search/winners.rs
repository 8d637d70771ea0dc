//! All that the search has found, and the answers that follow from it.

use super::{
    circling::Circling,
    facts::{Outcome, Table, Want},
    lookup::{
        Lookup::{Known, Needs},
        View,
    },
    pass::Pass,
    position::Verdict,
};
use crate::{
    custom::{
        graph::{Graph, Id},
        moves::Choice,
    },
    error::Error,
    memory::held,
    rules::Play,
};
use std::iter;

#[derive(Default)]
pub struct Winners {
    pub(super) table: Table,
    pub(super) circling: Circling,
}

held!(Winners { table, circling });

impl Winners {
    /// Defines the next of the heaps 0, 1, 2 and so on, from earlier ones, and finds its value and its misere outcome.
    /// A failure adds nothing.
    pub fn add(&mut self, graph: &mut Graph, list: &[u64]) -> Result<(), Error> {
        let id = graph.len() as Id;
        self.table.reserve_for_next(graph, list.len())?;
        graph.define(id.into(), list)?;
        self.table.catch_up(graph)?;
        for want in [Want::Value, Want::Misere] {
            if !self.table.get(id).answers(want)
                && let Some(mut pass) = Pass::begin(id, want, graph, &mut self.table)
            {
                pass.go_on(graph, &mut self.table)?;
            }
        }
        Ok(())
    }

    pub(super) fn view<'a>(&'a self, graph: &'a Graph) -> View<'a> {
        View {
            graph,
            table: &self.table,
        }
    }

    pub fn value(&self, graph: &Graph, position: &[u64]) -> Option<u32> {
        self.view(graph).value(position)
    }

    pub fn can_win(&self, graph: &Graph, play: Play, position: &[u64]) -> Option<bool> {
        let outcome = Verdict::new(self.view(graph), play, position, 0)
            .result()?
            .outcome;
        (outcome != Outcome::Splits).then_some(outcome == Outcome::Won)
    }

    /// Each winning move from `first` on, or `None` where the facts do not show whether the next move wins.
    pub fn winning_moves<'a>(
        &'a self,
        graph: &'a Graph,
        play: Play,
        position: &[u64],
        first: Choice,
    ) -> impl Iterator<Item = Option<Choice>> + Clone + Send {
        let view = self.view(graph);
        let mut verdict = Verdict::new(view, play, position, 0).result();
        if let Some(verdict) = &mut verdict {
            verdict.next = first;
        }
        iter::from_fn(move || {
            let Some(verdict) = verdict
                .as_mut()
                .filter(|verdict| verdict.outcome != Outcome::Splits)
            else {
                return Some(None);
            };
            while verdict.outcome == Outcome::Won {
                match verdict.judge_next(view, position, 0) {
                    Known(Some((_, Outcome::Won))) => {}
                    Known(Some((choice, Outcome::Lost))) => return Some(Some(choice)),
                    Known(Some((_, Outcome::Splits))) | Needs(_) => return Some(None),
                    Known(None) => break,
                }
            }
            None
        })
    }
}
