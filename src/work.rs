//! Work is counted, not timed: WebAssembly has no clock, and a count is the same on every machine.

/// The work of one step so far. A unit is about one load and store of a plain loop.
pub struct Work {
    spent: u64,
    step: u64,
}

impl Default for Work {
    fn default() -> Self {
        Self::in_step_of(Self::STEP)
    }
}

impl Work {
    /// One short step: a hundredth of a second or so. WebAssembly is half as fast.
    pub const STEP: u64 = if cfg!(target_family = "wasm") {
        1 << 22
    } else {
        1 << 23
    };

    pub fn in_step_of(step: u64) -> Self {
        Self { spent: 0, step }
    }

    pub fn spend(&mut self, units: usize) {
        self.spent += units as u64;
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.step
    }
}
