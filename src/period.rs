//! The search for a period, in time linear in the table and with no allocation.
//!
//! Take the table `5 0 1 2 0 1 2 0 1`, and a proof whose window is 4. The last four cells,
//! `1 2 0 1`, stand again 3 cells earlier and no nearer, so the period is 3. Comparing the table
//! with itself at that shift, from the end, first fails at the 5, so the preperiod is 1.

use crate::rules::octal::Octal;

/// How many of the table's last cells are looked for before a whole window is compared.
const PROBE: usize = 8;

/// A run's cycle is over 5/3 of that of the run before, so no table has more runs than this.
const MOST_RUNS: usize = 48;

/// From heap `preperiod` on, the nim-values repeat every `period` heaps. In a misere quotient it is the
/// classes that do. It has the least such `period` and, for that, the least `preperiod`.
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
        if rules.is_grundys() {
            return None;
        }
        let start = len.checked_sub(rules.largest_take())? / 2;
        Some(Self {
            window: len - start,
            lowest: 1,
        })
    }
}

/// Every period is a multiple of the least and holds from the same heap on, so the nearest
/// repeat of the window gives the least period.
pub fn find<C: Copy + Eq>(cells: &[C], proof: Proof) -> Option<Period> {
    let period = nearest_repeat(&cells[proof.lowest..], proof.window)?;
    let earlier = &cells[..cells.len() - period];
    Some(Period {
        preperiod: (earlier.len() - common_end(earlier, cells)) as u64,
        period: period as u64,
    })
}

/// The table's last `length` cells, and no more, are three or more rounds of one `cycle`.
#[derive(Clone, Copy, Default)]
struct Run {
    cycle: usize,
    length: usize,
}

/// The least shift at which the last `window` cells stand again, after Galil and Seiferas.
///
/// Say that m cells match at one shift and the next does not. A repeat less than m / 3 further on
/// would make the table's last m cells part of a [`Run`]. By Fine and Wilf it would be whole cycles
/// further, and so meet the same mismatch, unless the run is exactly m long. So those shifts are
/// skipped, but for the few lengths at which a run ends.
fn nearest_repeat<C: Copy + Eq>(cells: &[C], window: usize) -> Option<usize> {
    let shifted = |shift: usize| &cells[..cells.len() - shift];
    let mut runs = [Run::default(); MOST_RUNS];
    let mut run_count = 0;
    let mut shift = 1;
    while shift + window <= cells.len() {
        if shift >= PROBE && window >= PROBE {
            // A repeat ends as the table does. Skipping to such a place mispredicts few branches.
            let probe = cells.last_chunk()?;
            shift += cells_after_last(&shifted(shift)[window - PROBE..], probe)?;
        }
        let matched = common_end(shifted(shift), &cells[cells.len() - window..]);
        if matched == window {
            return Some(shift);
        }
        if matched >= 2 * shift {
            runs[run_count] = Run {
                cycle: shift,
                length: shift + matched,
            };
            run_count += 1;
        }

        // If the same run goes on for longer here, only its last `matched` cells can start a repeat.
        let mismatch = shift + matched;
        let longer_by = match runs[..run_count].iter().find(|run| run.length == matched) {
            Some(run) => common_end(shifted(mismatch), shifted(mismatch - run.cycle)),
            None => 0,
        };
        if longer_by > 0 {
            shift += longer_by;
        } else {
            shift += matched / 3 + 1;
        }
    }
    None
}

/// How many cells at their ends two slices share.
fn common_end<C: Copy + Eq>(a: &[C], b: &[C]) -> usize {
    /// So many cells are compared at once, with vectors.
    const CHUNK: usize = 32;
    let (_, a_chunks) = a.as_rchunks::<CHUNK>();
    let (_, b_chunks) = b.as_rchunks::<CHUNK>();
    let chunks = a_chunks.iter().rev().zip(b_chunks.iter().rev());
    let whole = CHUNK * chunks.take_while(|(a, b)| a == b).count();
    let rest = a.iter().rev().skip(whole).zip(b.iter().rev().skip(whole));
    whole + rest.take_while(|(a, b)| a == b).count()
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

    fn agrees_with_trying_each_shift(cells: &[u32]) {
        for window in 1..=cells.len() {
            let end = &cells[cells.len() - window..];
            let expected = cells
                .windows(window)
                .rev()
                .skip(1)
                .position(|other| other == end);
            assert_eq!(
                nearest_repeat(cells, window),
                expected.map(|skipped| skipped + 1),
                "{window} of {cells:?}"
            );
        }
    }

    #[test]
    fn finds_the_nearest_repeat_in_every_short_binary_table() {
        for bits in 0..1u32 << 14 {
            agrees_with_trying_each_shift(&Vec::from_iter((0..14).map(|i| bits >> i & 1)));
        }
    }

    #[test]
    fn finds_the_nearest_repeat_among_runs_within_runs() {
        for seed in 0..1500 {
            let mut seeds = 1000 * seed..;
            let mut draw = |bound: usize| {
                crate::random::below(bound as u128, seeds.next().unwrap()).unwrap() as usize
            };
            let mut cells = vec![0];
            while cells.len() < 200 {
                let cycle = 1 + draw(cells.len());
                for _ in 0..draw(5 * cycle) {
                    cells.push(cells[cells.len() - cycle]);
                }
                cells.extend((0..draw(2)).map(|_| draw(2) as u32));
            }
            cells.truncate(200);
            agrees_with_trying_each_shift(&cells);
            cells.reverse();
            agrees_with_trying_each_shift(&cells);
        }
    }
}
