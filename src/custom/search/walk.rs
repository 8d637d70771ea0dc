//! Does one task and all that it needs, depth first. The stack is our own, so it cannot overflow, and
//! the work can stop wherever a heap has to be listed.

use super::{
    facts::Table,
    lookup::{Lookup, Task},
    pass::Pass,
};
use crate::{
    custom::{
        Next,
        graph::{Graph, Id},
    },
    error::Error,
    limits::MAX_MOVES,
    memory,
    work::Work,
};

/// The work of going on with a heap, and of reading one of its options for the first time.
const HEAP_WORK: usize = 64;
const OPTION_WORK: usize = 12;

/// The stack is read for a cycle after so many passes, and one more for each two that it holds. A pass over
/// a long list counts as several. So the reading costs little, and a cycle wastes little.
const PASSES_BETWEEN_LOOKS: usize = 64;
const OPTIONS_FOR_A_PASS: usize = 32;

#[derive(Default)]
pub struct Walk {
    /// Each heap here is a part of an option of the one before.
    stack: Vec<Pass>,
    /// The task that comes before the top of the stack can go on.
    pub task: Option<Task>,
    passes_since_look: usize,
}

impl Walk {
    pub fn bytes(&self) -> u64 {
        memory::bytes(&self.stack)
    }

    /// Goes on with its task, which is done when it gives [`Next::Ready`].
    #[inline]
    pub fn go_on(
        &mut self,
        graph: &Graph,
        table: &mut Table,
        work: &mut Work,
    ) -> Result<Next, Error> {
        while !work.is_spent() {
            work.spend(HEAP_WORK);
            if let Some(task) = self.task {
                let Some(id) = graph.find(task.heap) else {
                    return Ok(Next::Options(task.heap));
                };
                self.task = None;
                if !table.get(id).answers(task.want) {
                    let options = graph.list(id).len;
                    work.spend(OPTION_WORK * options);
                    if let Some(pass) = Pass::begin(id, task.want, graph, table)
                        && let Some(cycle) = self.push(pass, options)?
                    {
                        return Ok(Next::Cycle(graph.heap(cycle)));
                    }
                }
            }
            let Some(pass) = self.stack.last_mut() else {
                return Ok(Next::Ready);
            };
            match pass.go_on(graph, table)? {
                Lookup::Known(()) => _ = self.stack.pop(),
                Lookup::Needs(task) => self.task = Some(task),
            }
        }
        Ok(Next::Work)
    }

    /// Gives a heap that leads back to itself, if it notices one. A walk that needs such a heap goes round and
    /// round, so it need not look each time. That leaves no mark on a heap for other walks to mistake.
    #[inline]
    fn push(&mut self, pass: Pass, options: usize) -> Result<Option<Id>, Error> {
        let is_too_deep = self.stack.len() > MAX_MOVES;
        memory::reserve_sparingly(&mut self.stack, 1)?;
        self.stack.push(pass);
        self.passes_since_look += 1 + options / OPTIONS_FOR_A_PASS;
        if self.passes_since_look < PASSES_BETWEEN_LOOKS + self.stack.len() / 2 && !is_too_deep {
            return Ok(None);
        }
        self.passes_since_look = 0;
        match self.find_cycle() {
            None if is_too_deep => Err(Error::Endless),
            cycle => Ok(cycle),
        }
    }

    /// If the top heap stands lower down too, gives the heap at which that round was first begun.
    #[cold]
    fn find_cycle(&self) -> Option<Id> {
        let (top, lower) = self.stack.split_last()?;
        let round = 1 + lower.iter().rev().position(|pass| pass.id == top.id)?;
        let mut pairs = self.stack.iter().zip(&self.stack[round..]);
        pairs
            .find(|(pass, later)| pass.id == later.id)
            .map(|(pass, _)| pass.id)
    }
}
