//! The stack of a search that goes depth first. It is our own, so it cannot overflow, and the search can stop
//! wherever a heap has to be listed.
//!
//! A search that needs a heap which leads back to itself goes round and round. So it is enough to look for that now
//! and then, which leaves no mark on a heap for other searches to mistake.

use crate::{
    custom::graph::Id,
    error::Error,
    limits::MAX_MOVES,
    memory::{self, held},
};

/// The stack is read for a cycle after so many frames, and one more for each two that it holds. A frame for a long
/// list counts as several. So the reading costs little, and a cycle wastes little.
const FRAMES_BETWEEN_LOOKS: usize = 64;
const OPTIONS_FOR_A_FRAME: usize = 32;

/// A search's place among one heap's options.
pub trait Frame: Copy {
    fn id(&self) -> Id;
}

/// Each frame's heap is a part of an option of the one before.
pub struct Path<F> {
    frames: Vec<F>,
    frames_since_look: usize,
}

held!(Path<F: Frame> { frames });

impl<F> Default for Path<F> {
    fn default() -> Self {
        Self {
            frames: Vec::new(),
            frames_since_look: 0,
        }
    }
}

impl<F: Frame> Path<F> {
    pub fn top(&mut self) -> Option<&mut F> {
        self.frames.last_mut()
    }

    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    pub fn clear(&mut self) {
        self.frames.clear();
    }

    pub fn pop(&mut self) {
        self.frames.pop();
    }

    /// Adds a frame for a heap with so many options. Gives a heap that leads back to itself, if it notices one.
    #[inline]
    pub fn push(&mut self, frame: F, options: usize) -> Result<Option<Id>, Error> {
        let is_too_deep = self.frames.len() > MAX_MOVES;
        memory::reserve_sparingly(&mut self.frames, 1)?;
        self.frames.push(frame);
        self.frames_since_look += 1 + options / OPTIONS_FOR_A_FRAME;
        if self.frames_since_look < FRAMES_BETWEEN_LOOKS + self.frames.len() / 2 && !is_too_deep {
            return Ok(None);
        }
        self.frames_since_look = 0;
        match self.find_cycle() {
            None if is_too_deep => Err(Error::Endless),
            cycle => Ok(cycle),
        }
    }

    /// If the top heap stands lower down too, gives the heap at which that round was first begun.
    #[cold]
    fn find_cycle(&self) -> Option<Id> {
        let (top, lower) = self.frames.split_last()?;
        let round = 1 + lower
            .iter()
            .rev()
            .position(|frame| frame.id() == top.id())?;
        let mut pairs = self.frames.iter().zip(&self.frames[round..]);
        let (first, _) = pairs.find(|(frame, later)| frame.id() == later.id())?;
        Some(first.id())
    }
}
