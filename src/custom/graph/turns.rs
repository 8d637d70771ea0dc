//! Keeps the caller's lists of turns, in a game with points.
//!
//! A kept list has a header, and then each turn as its state, its points, and a byte that says whether the mover goes
//! again. The states have the width that the largest needs, and so have the points.

use super::blocks::{Address, Blocks, read, width_for, write};
use crate::{error::Error, limits::MAX_LIST};

/// Three bits for the width of a state less 1, three for that of the points, and the number of turns.
const HEADER: usize = 4;

/// One turn of a [`Scored`](crate::Scored) game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The state that follows, seen from the player who moves next.
    pub state: u64,
    /// What the mover gains, which may be negative.
    pub points: i64,
    /// Whether the mover moves next too.
    pub again: bool,
}

/// Points near 0 become small numbers, whatever their sign: 0, -1, 1, -2 and so on become 0, 1, 2, 3.
fn folded(points: i64) -> u64 {
    (points << 1 ^ points >> 63) as u64
}

fn unfolded(bits: u64) -> i64 {
    (bits >> 1) as i64 ^ -(bits as i64 & 1)
}

/// A failure adds nothing.
#[inline]
pub fn keep(
    blocks: &mut Blocks,
    turns: impl ExactSizeIterator<Item = Turn> + Clone,
) -> Result<Address, Error> {
    let count = turns.len();
    if count > MAX_LIST {
        return Err(Error::TooLarge);
    }
    let state_width = width_for(turns.clone().fold(0, |bits, turn| bits | turn.state));
    let points_width = width_for(
        turns
            .clone()
            .fold(0, |bits, turn| bits | folded(turn.points)),
    );
    let width = state_width + points_width + 1;
    let (address, room) = blocks.add(HEADER + count * width)?;
    write(
        room,
        0,
        (count << 6 | (points_width - 1) << 3 | (state_width - 1)) as u64,
    );
    for (number, turn) in turns.enumerate() {
        let start = HEADER + number * width;
        write(room, start, turn.state);
        write(room, start + state_width, folded(turn.points));
        room[start + width - 1] = turn.again.into();
    }
    Ok(address)
}

/// One state's turns, which are numbered from 0.
#[derive(Clone, Copy)]
pub struct Turns<'a> {
    bytes: &'a [u8],
    pub len: usize,
    state_width: usize,
    points_width: usize,
}

impl<'a> Turns<'a> {
    /// The list that these bytes start with.
    #[inline]
    pub(super) fn kept_in(bytes: &'a [u8]) -> Self {
        let header = read(bytes, 0, HEADER) as usize;
        Self {
            bytes: &bytes[HEADER..],
            len: header >> 6,
            state_width: (header & 7) + 1,
            points_width: (header >> 3 & 7) + 1,
        }
    }

    #[inline(always)]
    pub fn turn(self, number: usize) -> Turn {
        let width = self.state_width + self.points_width + 1;
        let start = number * width;
        Turn {
            state: read(self.bytes, start, self.state_width),
            points: unfolded(read(
                self.bytes,
                start + self.state_width,
                self.points_width,
            )),
            again: self.bytes[start + width - 1] != 0,
        }
    }
}
