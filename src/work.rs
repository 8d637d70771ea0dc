//! Work is counted, not timed: WebAssembly has no clock, and a count is the same on every machine.

/// What is left of an allowance. A unit is about one load and store of a plain loop.
pub struct Work(u64);

impl Work {
    /// One short step: a hundredth of a second or so.
    pub const STEP: Self = Self(1 << 23);

    pub fn spend(&mut self, units: usize) {
        self.0 = self.0.saturating_sub(units as u64);
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
