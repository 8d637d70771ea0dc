//! The takes below 64, which lead from one heap of a word to another.

use crate::{error::Error, memory};

/// The bits of a place in the cache.
const PLACE_BITS: u32 = 9;

/// What comes of a word's free heaps: those that are lost, and the heaps of the next word that can move to them.
#[derive(Clone, Copy, Default)]
pub struct Settled {
    free: u64,
    pub lost: u64,
    pub won_next: u64,
}

pub struct Near {
    /// Bit k is the take k. Bit 0 is set too, so that a lost heap clears its own bit.
    takes: u64,
    /// Values nearly repeat long before they do for good, so most words have been met before.
    cache: Box<[Settled; 1 << PLACE_BITS]>,
}

impl Near {
    pub fn new(takes: &[u64]) -> Result<Self, Error> {
        let near = takes.iter().take_while(|&&take| take < 64);
        Ok(Self {
            takes: near.fold(1, |bits, take| bits | 1 << take),
            cache: memory::zeroed(1 << PLACE_BITS)?
                .try_into()
                .or(Err(Error::Internal))?,
        })
    }

    /// `free` has the heaps that cannot move to a lost heap of an earlier word. The lowest is lost, which
    /// makes some others won, and so on.
    #[inline]
    pub fn settle(&mut self, free: u64) -> Settled {
        let place = free.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - PLACE_BITS);
        let settled = &mut self.cache[place as usize];
        if settled.free != free {
            let (mut left, mut lost, mut won_next) = (free, 0, 0);
            while left != 0 {
                let heap = left.trailing_zeros();
                left &= !(self.takes << heap);
                lost |= 1 << heap;
                won_next |= self.takes >> 1 >> (63 - heap);
            }
            *settled = Settled {
                free,
                lost,
                won_next,
            };
        }
        *settled
    }
}
