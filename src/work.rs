//! Work is counted, not timed: WebAssembly has no clock, and a count is the same on every machine.

/// The work of one step so far. A unit is about one load and store of a plain loop.
#[derive(Default)]
pub struct Work(u64);

impl Work {
    /// One short step: a hundredth of a second or so. WebAssembly is half as fast.
    pub const STEP: u64 = if cfg!(target_family = "wasm") {
        1 << 22
    } else {
        1 << 23
    };

    pub fn spend(&mut self, units: usize) {
        self.0 += units as u64;
    }

    pub fn spent(&self) -> u64 {
        self.0
    }

    pub fn is_spent(&self) -> bool {
        self.0 >= Self::STEP
    }
}
