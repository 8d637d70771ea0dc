//! The lost single heaps of a range, prepared as any question is.

use crate::{
    asker::Asker,
    errors::{error, too_large},
    shared::Shared,
};
use nim::{Error, Game, MAX_TABLE};
use pyo3::prelude::*;
use std::ops::Range;

/// So many heaps are read between two looks for Ctrl-C.
const PIECE: u64 = 1 << 20;

pub fn lost_heaps(py: Python, shared: &Shared<Game>, heaps: Range<u64>) -> PyResult<Vec<u64>> {
    let mut lost = Vec::new();
    let Some(last) = heaps.clone().next_back() else {
        return Ok(lost);
    };
    if last - heaps.start > MAX_TABLE {
        return Err(too_large("lost_heaps reads at most 2^30 heaps at once"));
    }
    // The last comes first, since it is the likeliest to be refused.
    shared.prepare_winner(py, &[last])?;
    shared.prepare_lost_heaps(py, last, Asker::question())?;

    for start in heaps.clone().step_by(PIECE as usize) {
        let piece = start..heaps.end.min(start.saturating_add(PIECE));
        let read = shared.read(py, |game| {
            game.lost_heaps(piece)?
                .try_for_each(|heap| push(&mut lost, heap))
        });
        read.map_err(error)?;
        py.check_signals()?;
    }
    Ok(lost)
}

fn push(heaps: &mut Vec<u64>, heap: u64) -> Result<(), Error> {
    heaps.try_reserve(1)?;
    heaps.push(heap);
    Ok(())
}
