//! Endless sets of positions, and among them the set of all lost ones.
//!
//! The heaps that have a move are levels 1, 2 and so on. A set at level 0 is [`NONE`] or [`ALL`]. A
//! set at a higher level is a list of sets one level down: entry k holds the rest of its positions
//! that have exactly k heaps of that level's size.
//!
//! Each operation calls others, as deep as there are levels. The calls are kept on a stack of our
//! own, which cannot overflow and lets the work pause anywhere.

use super::lists::{List, Lists, Node};
use crate::{
    error::Error,
    limits::MAX_ORDER,
    memory::{self, Map, TryClone},
    rules::{Cut, Rules, octal::Octal},
    work::Work,
};

/// These have the same number at every level.
const NONE: Node = 0;
const ALL: Node = 1;
/// The empty position alone, above level 0.
const EMPTY: Node = 2;

/// The work of a few looks into a map, and that of storing a result, which also bounds the memory.
const LOOK_WORK: usize = 64;
const STORE_WORK: usize = 192;

#[derive(Clone, Copy)]
enum Operation {
    Union(Node, Node),
    /// The positions that are in the set once they gain a heap of the given level.
    Shift(Node, u32),
    /// The positions that are in the set once they gain what a move leaves of the heap one level up.
    Moved(Node),
    /// The lost positions, if those of the set count as won.
    Solve(Node),
}

impl Operation {
    /// Two words, where the enum has three. The limit on work keeps every number below 2^30.
    fn key(self) -> [u32; 2] {
        match self {
            Self::Union(a, b) => [a.min(b), a.max(b)],
            Self::Shift(set, level) => [set, 1 << 30 | level],
            Self::Moved(set) => [set, 2 << 30],
            Self::Solve(set) => [set, 3 << 30],
        }
    }
}

/// An operation whose result is not known yet.
#[derive(Clone, Copy)]
pub struct Call {
    level: usize,
    operation: Operation,
}

#[derive(Clone, Copy)]
struct Frame {
    call: Call,
    /// Where its list starts in `entries`.
    start: usize,
    /// For `Moved`: the union so far, and the first cut that it lacks.
    union: Node,
    from: Cut,
}

enum Progress {
    Entry(Node),
    List { prefix: usize, len: usize },
    Union(Node, Cut),
    Done(Node),
}

#[derive(Default)]
struct Level {
    heap: u64,
    lists: Lists,
    results: Map<[u32; 2], Node>,
    /// The results of `Solve` and `Shift`. Each is what makes some position lost, of the heaps up to
    /// this level. So the quotient has at least as many classes, which shows long before it is found.
    classes: Map<Node, ()>,
}

memory::try_clone!(Level: lists, results, classes);

#[derive(Default)]
pub struct Diagrams {
    levels: Vec<Level>,
    /// The level of each heap, or 0 if it has no move.
    level_of: Vec<u32>,
    frames: Vec<Frame>,
    /// The unfinished lists of all frames.
    entries: Vec<Node>,
}

impl TryClone for Diagrams {
    fn try_clone(&self) -> Result<Self, Error> {
        let mut levels: Vec<Level> = memory::collect(self.levels.iter().map(|_| Level::default()))?;
        for (copy, level) in levels.iter_mut().zip(&self.levels) {
            *copy = level.try_clone()?;
        }
        Ok(Self {
            levels,
            level_of: self.level_of.try_clone()?,
            frames: self.frames.try_clone()?,
            entries: self.entries.try_clone()?,
        })
    }
}

impl Diagrams {
    /// Allows every heap up to `last`.
    pub fn cover(&mut self, rules: &Octal, last: usize) -> Result<(), Error> {
        for heap in self.level_of.len() as u64..=last as u64 {
            self.level_of.try_reserve(1)?;
            if heap > 0 && rules.first_cut(heap, Cut::default()).is_none() {
                self.level_of.push(0);
                continue;
            }
            let mut level = Level {
                heap,
                ..Level::default()
            };
            for entries in [[NONE, NONE], [ALL, ALL], [self.empty(self.top()), NONE]] {
                level.lists.number(List {
                    entries: &entries,
                    prefix: 1,
                })?;
            }
            memory::push(&mut self.levels, level)?;
            self.level_of.push(self.top() as u32);
        }
        Ok(())
    }

    pub fn top(&self) -> usize {
        self.levels.len().saturating_sub(1)
    }

    pub fn level_of(&self) -> &[u32] {
        &self.level_of
    }

    fn empty(&self, level: usize) -> Node {
        if level == 0 { ALL } else { EMPTY }
    }

    /// The lost positions: in misere play the empty position is won.
    pub fn lost(&self) -> Result<Node, Call> {
        self.result(self.top(), Operation::Solve(self.empty(self.top())))
    }

    /// The positions that are in `set` once they gain a heap of `level`.
    pub fn shift(&self, set: Node, level: u32) -> Result<Node, Call> {
        self.result(self.top(), Operation::Shift(set, level))
    }

    pub fn has_empty_position(&self, set: Node) -> bool {
        let levels = self.levels[1..].iter().rev();
        levels.fold(set, |set, level| level.lists.get(set).get(0)) == ALL
    }

    fn result(&self, level: usize, operation: Operation) -> Result<Node, Call> {
        use Operation::*;
        match operation {
            Union(a, b) if a == b => Ok(a),
            Union(NONE, set) | Union(set, NONE) | Shift(set, 0) => Ok(set),
            Union(ALL, _) | Union(_, ALL) => Ok(ALL),
            Shift(set @ (NONE | ALL), _) | Moved(set @ (NONE | ALL)) => Ok(set),
            Solve(ALL) => Ok(NONE),
            Solve(_) if level == 0 => Ok(ALL),
            _ => (self.levels[level].results.get(&operation.key()).copied())
                .ok_or(Call { level, operation }),
        }
    }

    /// Does a little towards `wanted`, which is the same until its result is known. A failure
    /// changes nothing.
    pub fn work_on(&mut self, rules: &Octal, wanted: Call, work: &mut Work) -> Result<(), Error> {
        self.frames.try_reserve(2)?;
        self.entries.try_reserve(1)?;
        if self.frames.is_empty() {
            self.call(wanted);
        }
        let frame = self.frames[self.frames.len() - 1];
        let Call { level, operation } = frame.call;
        let result = match self.progress(rules, frame) {
            Err(call) => {
                self.call(call);
                None
            }
            Ok(Progress::Entry(entry)) => {
                self.entries.push(entry);
                None
            }
            Ok(Progress::Union(union, from)) => {
                self.frames.pop();
                self.frames.push(Frame {
                    union,
                    from,
                    ..frame
                });
                None
            }
            Ok(Progress::List { prefix, len }) => {
                let entries = &self.entries[frame.start..][..len];
                Some(self.levels[level].lists.number(List { entries, prefix })?)
            }
            Ok(Progress::Done(set)) => Some(set),
        };
        if let Some(result) = result {
            let Level {
                results, classes, ..
            } = &mut self.levels[level];
            results.try_reserve(1)?;
            if let Operation::Solve(_) | Operation::Shift(..) = operation {
                classes.try_reserve(1)?;
                classes.insert(result, ());
                if classes.len() > MAX_ORDER {
                    return Err(Error::TooComplex);
                }
            }
            results.insert(operation.key(), result);
            self.frames.pop();
            self.entries.truncate(frame.start);
            work.spend(STORE_WORK);
        }
        let scanned = if let Operation::Solve(_) = operation {
            self.entries.len() - frame.start
        } else {
            0
        };
        work.spend(LOOK_WORK + scanned);
        Ok(())
    }

    fn call(&mut self, call: Call) {
        self.frames.push(Frame {
            call,
            start: self.entries.len(),
            union: NONE,
            from: Cut::default(),
        });
    }

    /// What comes next in `frame`, or the call that it waits for.
    fn progress(&self, rules: &Octal, frame: Frame) -> Result<Progress, Call> {
        use Operation::*;
        let Call { level, operation } = frame.call;
        let (list, made) = (
            |set| self.levels[level].lists.get(set),
            &self.entries[frame.start..],
        );
        let (below, len) = (|operation| self.result(level - 1, operation), made.len());
        let ends = |list: List| len >= list.entries.len();
        Ok(match operation {
            Union(a, b) => {
                let (a, b) = (list(a), list(b));
                let prefix = a.prefix.max(b.prefix);
                if len > prefix
                    && [a, b]
                        .iter()
                        .all(|list| (len - prefix).is_multiple_of(list.cycle()))
                {
                    Progress::List { prefix, len }
                } else {
                    Progress::Entry(below(Union(a.get(len), b.get(len)))?)
                }
            }
            Shift(set, _) if ends(list(set)) => Progress::List {
                prefix: list(set).prefix,
                len,
            },
            Shift(set, by) if by as usize == level => Progress::Entry(list(set).get(len + 1)),
            Shift(set, by) => Progress::Entry(below(Shift(list(set).get(len), by))?),
            Moved(set) => {
                let heap = self.levels[level + 1].heap;
                let Some(Cut { take, split }) = rules.first_cut(heap, frame.from) else {
                    return Ok(Progress::Done(frame.union));
                };
                let shift =
                    |set, part: u64| self.result(level, Shift(set, self.level_of[part as usize]));
                let moved = shift(shift(set, heap - take - split)?, split)?;
                Progress::Union(
                    self.result(level, Union(frame.union, moved))?,
                    Cut {
                        take,
                        split: split + 1,
                    },
                )
            }
            // With k heaps of this level, a position is won if a move in one of them reaches a lost
            // one with k - 1. So an entry follows from the one before and that of `won`.
            Solve(won) => {
                let won = list(won);
                let Some((&last, earlier)) = made.split_last() else {
                    return Ok(Progress::Entry(below(Solve(won.get(0)))?));
                };
                let mut in_step = (won.prefix..len).rev().step_by(won.cycle()).skip(1);
                match in_step.find(|&place| earlier[place] == last) {
                    Some(prefix) => Progress::List {
                        prefix,
                        len: len - 1,
                    },
                    None => Progress::Entry(below(Solve(below(Union(
                        won.get(len),
                        below(Moved(last))?,
                    ))?))?),
                }
            }
        })
    }
}
