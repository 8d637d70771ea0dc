//! Does one task and all that it needs, depth first.

use super::{
    facts::Table,
    lookup::{Lookup, Task},
    pass::Pass,
};
use crate::{
    custom::{
        graph::Graph,
        steps::{Path, Progress},
    },
    error::Error,
    memory::held,
    work::Work,
};

/// The work of going on with a heap, and of reading one of its options for the first time.
const HEAP_WORK: usize = 64;
const OPTION_WORK: usize = 12;

#[derive(Default)]
pub struct Walk {
    path: Path<Pass>,
    /// The task that comes before the top of the path can go on.
    pub task: Option<Task>,
}

held!(Walk { path });

impl Walk {
    #[inline]
    pub fn step(
        &mut self,
        graph: &Graph,
        table: &mut Table,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        while !work.is_spent() {
            work.spend(HEAP_WORK);
            if let Some(task) = self.task {
                let Some(id) = graph.find_wanted(task.heap) else {
                    return Ok(Progress::Wants(task.heap));
                };
                self.task = None;
                if !table.get(id).answers(task.want) {
                    let options = graph.list(id).len;
                    work.spend(OPTION_WORK * options);
                    if let Some(pass) = Pass::begin(id, task.want, graph, table) {
                        let cycle = self.path.push(pass, options)?;
                        if let Some(id) = cycle {
                            return Ok(Progress::Cycle(graph.heap(id)));
                        }
                    }
                }
            }
            let Some(pass) = self.path.top() else {
                return Ok(Progress::Done);
            };
            match pass.go_on(graph, table)? {
                Lookup::Known(()) => self.path.pop(),
                Lookup::Needs(task) => self.task = Some(task),
            }
        }
        Ok(Progress::Paused)
    }
}
