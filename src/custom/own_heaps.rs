//! The smallest solver: it only has the position's own heaps listed.

use super::{
    graph::Graph,
    steps::{Asked, Progress, Solver},
};
use crate::{error::Error, memory::held, work::Work};

#[derive(Default)]
pub struct OwnHeaps {
    /// How many of them are known to be listed.
    listed: usize,
}

held!(OwnHeaps {});

impl Solver for OwnHeaps {
    type Findings = ();

    fn begin(_: Asked) -> Result<Self, Error> {
        Ok(Self::default())
    }

    fn step(
        &mut self,
        asked: Asked,
        graph: &Graph,
        _: &mut (),
        _: &mut Work,
    ) -> Result<Progress, Error> {
        while let Some(&heap) = asked.heaps.get(self.listed) {
            if graph.find(heap).is_none() {
                return Ok(Progress::Wants(heap));
            }
            self.listed += 1;
        }
        Ok(Progress::Done)
    }
}
