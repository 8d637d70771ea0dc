//! The meaning of an octal code's digits.

pub struct Turns {
    /// Digit k says what taking k stones may leave: +1 nothing, +2 one heap, +4 two heaps.
    /// There are from 1 to 256, and only a lone digit may end them with a 0.
    pub digits: Vec<u8>,
    /// Whether the two heaps may be of one size. False for Grundy's game alone.
    pub equal_parts: bool,
}

impl Turns {
    pub fn largest_take(&self) -> usize {
        self.digits.len() - 1
    }

    /// Whether a take may leave `left` stones, perhaps none, unsplit.
    pub fn may_leave_whole(&self, take: usize, left: u64) -> bool {
        self.digits[take] & if left == 0 { 1 } else { 2 } != 0
    }

    pub fn may_split(&self, take: usize) -> bool {
        self.digits[take] & 4 != 0
    }

    /// How many ways `sum` stones can be split. The smaller part runs from 1 to this.
    pub fn splits_of(&self, sum: u64) -> u64 {
        sum.saturating_sub(u64::from(!self.equal_parts)) / 2
    }
}
