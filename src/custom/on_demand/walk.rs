//! Does one task and all that it needs, depth first. The stack is our own, so it cannot overflow, and
//! the work can stop wherever a heap has to be listed.

use super::{Next, heaps::Heaps, lookup::Task, pass::Frame, sums::Sums};
use crate::{error::Error, limits::MAX_MOVES, memory, work::Work};

/// The work of going on with a heap, and of reading one byte of its list for the first time.
const HEAP_WORK: usize = 64;
const BYTE_WORK: usize = 4;

pub struct Walk {
    /// Each heap here is a part of an option of the one before.
    stack: Vec<Frame>,
    /// The task that comes before the top of the stack can go on.
    waiting: Option<Task>,
    /// The bit that marks the heaps on this stack. No other walk of the game has it.
    pub mark: u8,
}

impl Walk {
    pub fn new(mark: u8) -> Self {
        Self {
            stack: Vec::new(),
            waiting: None,
            mark,
        }
    }

    /// The walk must have no task.
    pub fn begin(&mut self, task: Task) {
        self.waiting = Some(task);
    }

    /// Whether the caller has listed the heap that this stopped for.
    pub fn has_its_options(&self, heaps: &Heaps) -> bool {
        self.waiting
            .is_some_and(|task| heaps.find(task.heap).is_some())
    }

    /// Drops the stack. All that it found out is kept.
    pub fn abandon(self, heaps: &mut Heaps) {
        for frame in self.stack {
            *heaps.walks_mut(frame.index) &= !self.mark;
        }
    }

    /// Goes on with its task, which is done when it gives [`Next::Ready`]. After a failure it can go on.
    pub fn go_on(
        &mut self,
        heaps: &mut Heaps,
        sums: &mut Sums,
        work: &mut Work,
    ) -> Result<Next, Error> {
        while !work.is_spent() {
            if let Some(task) = self.waiting {
                let Some(index) = heaps.find(task.heap) else {
                    return Ok(Next::Options(task.heap));
                };
                if !heaps.facts(index).answers(task.query) {
                    if *heaps.walks_mut(index) & self.mark != 0 {
                        return Ok(Next::Cycle(task.heap));
                    }
                    self.push(Frame::new(index, task.query), heaps, work)?;
                }
                self.waiting = None;
            }

            let Some(frame) = self.stack.last_mut() else {
                return Ok(Next::Ready);
            };
            work.spend(HEAP_WORK);
            // Another question may have answered it while this one waited.
            if !heaps.facts(frame.index).answers(frame.query) {
                self.waiting = frame.advance(heaps, sums)?.err();
            }
            if self.waiting.is_none() && heaps.facts(frame.index).answers(frame.query) {
                *heaps.walks_mut(frame.index) &= !self.mark;
                self.stack.pop();
            }
        }
        Ok(Next::Work)
    }

    fn push(&mut self, frame: Frame, heaps: &mut Heaps, work: &mut Work) -> Result<(), Error> {
        if self.stack.len() > MAX_MOVES {
            return Err(Error::Endless);
        }
        memory::reserve_sparingly(&mut self.stack, 1)?;
        self.stack.push(frame);
        *heaps.walks_mut(frame.index) |= self.mark;
        work.spend(BYTE_WORK * heaps.list(frame.index).byte_len());
        Ok(())
    }
}
