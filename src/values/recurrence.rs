//! What a table asks of the rules whose values it holds.

use crate::{
    error::Error,
    kernels::{Cell, Cpu},
    memory::TryClone,
    period::Proof,
    rules::{Cut, Cuts},
    sequence::Sequence,
    work::Work,
};

/// Rules under which a heap's value follows from those of smaller heaps.
pub trait Recurrence: Cuts + TryClone {
    /// A stage grows the table by 1 / `STAGES` of its length, which keeps the sum of the searches
    /// linear. The dearer a value, the more it pays to stop soon after a proof.
    const STAGES: usize;

    type Engine<C: Cell>: Engine<Self, C>;

    /// What proves a period in a table of `len` values, if anything can.
    fn proof(&self, len: usize) -> Option<Proof>;

    /// Whether anything can, in a table of any length.
    fn has_period_theorem(&self) -> bool {
        true
    }

    /// The first cut of `heap`, from `from` on, whose result has `value`.
    fn first_cut_to<C: Cell>(
        &self,
        values: Sequence<C>,
        heap: u64,
        from: Cut,
        value: C,
    ) -> Option<Cut>;
}

/// Growth to `len` cells, with values below `span`, a power of two from 64 up.
#[derive(Clone, Copy)]
pub struct Stage {
    pub cpu: Cpu,
    pub len: usize,
    pub span: usize,
}

/// How an engine's filling of cells ended.
#[derive(PartialEq)]
pub enum Filled {
    /// It can go on from here.
    SoFar,
    /// The next heap's value is not below the span.
    Outgrown,
}

/// Computes values. It holds nothing that it cannot work out again from the cells.
pub trait Engine<R, C>: Default + Sync {
    fn prepare(&mut self, rules: &R, cells: &[C], stage: Stage) -> Result<(), Error>;

    /// Appends values until there are `len` or the work is spent. `len` is
    /// within the stage, and `cells` has room.
    fn fill(
        &mut self,
        rules: &R,
        cells: &mut Vec<C>,
        len: usize,
        work: &mut Work,
    ) -> Result<Filled, Error>;

    /// Frees what only this stage needed.
    fn rest(&mut self);
}
