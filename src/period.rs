//! The search for a period, in time linear in the table.

use crate::{error::Error, memory, rules::octal::Octal};

/// How many of the table's last cells are looked for before a whole window is compared.
const PROBE: usize = 8;

/// value(n + `period`) = value(n) for every n >= `preperiod`, with the least such `period` and,
/// for it, the least `preperiod`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    /// The first heap from which the values repeat.
    pub preperiod: u64,
    /// The length of one cycle.
    pub period: u64,
}

/// A period p is proved if the last `window` values also stand p heaps earlier, starting at heap
/// `lowest` or above. `window` is at least 1.
pub struct Proof {
    pub window: usize,
    pub lowest: usize,
}

impl Proof {
    /// Guy-Smith: with largest take t, period p holds from heap v >= 1 on if it holds for the heaps
    /// v <= n < 2v + p + t. Those reach to the table's end when v + p = (len - t) / 2, and no
    /// larger v + p fits. The theorem is false for v = 0, and does not cover Grundy's game.
    pub fn guy_smith(rules: &Octal, len: usize) -> Option<Self> {
        let start = len.checked_sub(rules.largest_take())? / 2;
        rules.equal_parts.then_some(Self {
            window: len - start,
            lowest: 1,
        })
    }
}

/// Every period is a multiple of the least and holds from the same heap on, so the nearest
/// repeat of the window gives the least period.
pub fn find<C: Copy + Eq>(cells: &[C], proof: Proof) -> Result<Option<Period>, Error> {
    let Some(period) = nearest_repeat(&cells[proof.lowest..], proof.window)? else {
        return Ok(None);
    };
    let last_miss = (cells.iter().zip(&cells[period..])).rposition(|(early, late)| early != late);
    Ok(Some(Period {
        preperiod: last_miss.map_or(0, |heap| heap as u64 + 1),
        period: period as u64,
    }))
}

/// The least shift at which the last `window` cells stand again: Knuth-Morris-Pratt, read from the
/// end. Its table is built only as far as a mismatch needs it, which is seldom far.
fn nearest_repeat<C: Copy + Eq>(cells: &[C], window: usize) -> Result<Option<usize>, Error> {
    let back = |steps: usize| cells[cells.len() - 1 - steps];
    // borders[i]: the longest proper match of the last i + 1 cells with the table's end.
    let mut borders: Vec<u32> = Vec::new();
    let fall_back = |borders: &[u32], mut matched: usize, cell: C| loop {
        if cell == back(matched) {
            break matched + 1;
        } else if matched == 0 {
            break 0;
        }
        matched = borders[matched - 1] as usize;
    };

    let (mut read, mut matched) = (1, 0);
    while read + (window - matched) <= cells.len() {
        if matched == 0 && window >= PROBE {
            // A repeat ends as the table does. Skipping to such a place mispredicts few branches.
            let places = &cells[window - PROBE..cells.len() - read];
            match cells_after_last(places, cells.last_chunk().expect("a window fits")) {
                Some(skipped) => read += skipped,
                None => break,
            }
        }
        if back(read) == back(matched) {
            matched += 1;
        } else if matched > 0 {
            while borders.len() < matched {
                let cell = back(borders.len());
                let border = borders
                    .last()
                    .map_or(0, |&last| fall_back(&borders, last as usize, cell));
                memory::push(&mut borders, border as u32)?;
            }
            matched = fall_back(&borders, matched, back(read));
        }
        read += 1;
        if matched == window {
            return Ok(Some(read - window));
        }
    }
    Ok(None)
}

/// How many of `cells` follow the last place where `probe` stands.
fn cells_after_last<C: Copy + Eq>(cells: &[C], probe: &[C; PROBE]) -> Option<usize> {
    const STRETCH: usize = 64;
    let mut end = cells.len();
    // With no early exit inside a stretch, the compiler compares its places side by side.
    while let Some(stretch) = cells[..end].last_chunk::<{ STRETCH + PROBE - 1 }>() {
        let stands_at =
            |i: usize| (0..PROBE).fold(true, |all, j| all & (stretch[i + j] == probe[j]));
        if (0..STRETCH).fold(false, |any, i| any | stands_at(i)) {
            break;
        }
        end -= STRETCH;
    }
    let place = cells[..end]
        .windows(PROBE)
        .rposition(|place| place == probe)?;
    Some(cells.len() - place - PROBE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_a_probe_wherever_it_stands() {
        let probe = [1, 2, 3, 4, 5, 6, 7, 8];
        for after in 0..200 {
            for before in [0, 1, 63, 64, 100] {
                let mut cells = [&vec![0u8; before][..], &probe, &vec![0; after]].concat();
                assert_eq!(cells_after_last(&cells, &probe), Some(after));
                cells[before + after % PROBE] = 0;
                assert_eq!(cells_after_last(&cells, &probe), None);
            }
        }
    }

    #[test]
    fn finds_the_nearest_repeat_in_every_short_binary_table() {
        for bits in 0..1u32 << 14 {
            let cells: Vec<u32> = (0..14).map(|i| bits >> i & 1).collect();
            for window in 1..=14 {
                let end = &cells[14 - window..];
                let expected = cells
                    .windows(window)
                    .rev()
                    .skip(1)
                    .position(|other| other == end);
                assert_eq!(
                    nearest_repeat(&cells, window),
                    Ok(expected.map(|skipped| skipped + 1))
                );
            }
        }
    }
}
