//! The classic game for arrays of heaps.

use super::{
    guard::guard,
    pointers::{inputs, outputs},
    size_t,
    status::nim_status,
};
use crate::kernels::Cpu;

/// Answers count separate games: sets wins[i] to nim_can_win(heaps[i]). It allocates nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_can_win_many(
    heaps: *const u32,
    count: size_t,
    wins: *mut bool,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (heaps, wins) = unsafe { (inputs(heaps, count)?, outputs(wins, count)?) };
        Cpu::detect().off_fours(heaps, wins);
        Ok(())
    })
}
