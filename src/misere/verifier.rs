//! Accepts a monoid, and a class for each heap in turn, only if they give the winner of every
//! position. It trusts nothing that is proposed to it. `docs/engine.md` says why it is sound.

use super::monoid::{Element, Elements, Monoid, ONE};
use crate::{
    error::Error,
    memory,
    rules::{
        Cut,
        octal::{Octal, splits_of},
    },
    work::Work,
};

/// The work of one operation on [`Elements`].
const SET_WORK: usize = 8;

/// A heap or a position, as the monoid sees it.
#[derive(Clone, Copy, Default)]
struct Shape {
    class: Element,
    /// The classes that its moves reach.
    options: Elements,
}

#[derive(Clone, Copy, Default)]
struct Position {
    shape: Shape,
    /// The index of the position of this class before it, or 0.
    previous: usize,
    /// Another of this class has only some of its options, and so would fail first.
    outdone: bool,
}

/// Adding a heap to each position, and to each that results.
#[derive(Clone, Copy)]
struct Trial {
    heap: Shape,
    positions_before: usize,
    next: usize,
}

pub struct Verifier {
    monoid: Monoid,
    /// The classes of the accepted heaps, from heap 0 up.
    classes: Vec<Element>,
    /// For each element, those whose product with it is lost.
    losers: Vec<Elements>,
    /// For each number of stones, the classes of its splits.
    splits: Vec<Elements>,
    /// The next heap's options, and the elements whose product with any of them is lost.
    next: Option<(Elements, Elements)>,
    /// The heaps that passed a trial.
    tried: Vec<Shape>,
    /// The empty position, then each that no other outdoes.
    positions: Vec<Position>,
    /// For each class, the index of its last position, or 0.
    last: Vec<usize>,
    trial: Option<Trial>,
}

memory::try_clone!(Verifier: monoid, classes, losers, splits, tried, positions, last);

impl Verifier {
    /// `None` unless the table is closed and commutative, with `ONE` its identity and not lost.
    pub fn new(monoid: Monoid) -> Result<Option<Self>, Error> {
        let is_sound = |x| {
            let commutes = |y| monoid.times(x, y) == monoid.times(y, x);
            monoid.times(ONE, x) == x && (0..x).all(commutes)
        };
        let closed = (monoid.products.iter()).all(|&x| usize::from(x) < monoid.order);
        if !closed || monoid.is_lost(ONE) || !monoid.elements().all(is_sound) {
            return Ok(None);
        }
        let losers = (0..monoid.order as Element).map(|x| {
            let loses = |&y: &Element| monoid.is_lost(monoid.times(x, y));
            monoid.elements().filter(loses).collect()
        });
        Ok(Some(Self {
            classes: Vec::new(),
            losers: memory::collect(losers)?,
            splits: Vec::new(),
            next: None,
            tried: Vec::new(),
            positions: memory::zeroed(1)?,
            last: memory::zeroed(monoid.order)?,
            trial: None,
            monoid,
        }))
    }

    pub fn monoid(&self) -> &Monoid {
        &self.monoid
    }

    pub fn classes(&self) -> &[Element] {
        &self.classes
    }

    /// Frees all that only further heaps need.
    pub fn retire(&mut self) {
        (self.losers, self.splits, self.tried, self.positions) = Default::default();
    }

    /// Does a little towards a verdict on `class` for the next heap, which joins the classes if it is
    /// accepted. Until the verdict, call again with the same class. A failure changes nothing.
    pub fn admit(
        &mut self,
        rules: &Octal,
        class: Element,
        work: &mut Work,
    ) -> Result<Option<bool>, Error> {
        self.classes.try_reserve(1)?;
        self.splits.try_reserve(1)?;
        self.tried.try_reserve(1)?;
        self.positions.try_reserve(1)?;
        let verdict = match self.trial {
            Some(trial) => self.go_on(trial, work),
            None => self.begin(rules, class, work),
        };
        if verdict == Some(true) {
            self.classes.push(class);
            self.next = None;
        }
        Ok(verdict)
    }

    fn begin(&mut self, rules: &Octal, class: Element, work: &mut Work) -> Option<bool> {
        let (options, losers) = match self.next {
            Some(next) => next,
            None => self.look_at_next_heap(rules, work),
        };
        work.spend(4 * SET_WORK);
        if options.len() == 0 {
            return Some(class == ONE);
        }
        // No move may lead from a lost position to a lost one.
        if (self.losers.get(usize::from(class))).is_none_or(|own| own.meets(&losers)) {
            return Some(false);
        }
        // Every other position needs a move to a lost one. More options can only help with that.
        work.spend(self.tried.len() * SET_WORK);
        let mut alike = self
            .tried
            .iter()
            .filter(|heap| heap.class == class)
            .peekable();
        let is_new = alike.peek().is_none();
        if alike.any(|heap| heap.options.is_within(&options)) {
            return Some(true);
        }
        if is_new && !self.associates(class, work) {
            return Some(false);
        }
        self.trial = Some(Trial {
            heap: Shape { class, options },
            positions_before: self.positions.len(),
            next: 0,
        });
        None
    }

    fn look_at_next_heap(&mut self, rules: &Octal, work: &mut Work) -> (Elements, Elements) {
        let (heap, classes) = (self.classes.len(), &self.classes);
        let parts = 1..splits_of(heap as u64, rules.equal_parts) as usize + 1;
        let splits = parts.map(|part| self.monoid.times(classes[part], classes[heap - part]));
        self.splits.push(splits.collect());

        let (mut options, mut losers) = <(Elements, Elements)>::default();
        for (take, parts) in rules.cuts(heap as u64, Cut::default()) {
            let left = heap - take as usize;
            if *parts.start() == 0 {
                options.insert(classes[left].into());
            }
            if *parts.end() > 0 {
                options.add_all(&self.splits[left]);
            }
        }
        options
            .iter()
            .for_each(|option| losers.add_all(&self.losers[option]));
        work.spend(2 * heap + (rules.largest_take() + options.len()) * SET_WORK);
        *self.next.insert((options, losers))
    }

    /// Light's test. If every heap's class passes, their products do not depend on the order.
    fn associates(&self, middle: Element, work: &mut Work) -> bool {
        let monoid = &self.monoid;
        monoid.elements().all(|x| {
            work.spend(monoid.order);
            let (row, left_first) = (monoid.row(x), monoid.row(monoid.times(x, middle)));
            let right_first = monoid.row(middle).iter().map(|&y| &row[usize::from(y)]);
            right_first.eq(left_first)
        })
    }

    fn go_on(&mut self, trial: Trial, work: &mut Work) -> Option<bool> {
        work.spend(2 * SET_WORK);
        let Some(&Position { shape, outdone, .. }) = self.positions.get(trial.next) else {
            self.tried.push(trial.heap);
            self.positions.retain(|position| !position.outdone);
            self.end_trial(work);
            return Some(true);
        };
        self.trial = Some(Trial {
            next: trial.next + 1,
            ..trial
        });
        if outdone {
            return None;
        }
        let (monoid, heap) = (&self.monoid, trial.heap);
        let class = monoid.times(shape.class, heap.class);
        let mut options = monoid.times_each(heap.class, &shape.options);
        options.add_all(&monoid.times_each(shape.class, &heap.options));
        work.spend(8 * SET_WORK + 3 * (shape.options.len() + heap.options.len()));
        if !monoid.is_lost(class) && !options.meets(&monoid.lost) {
            self.positions.truncate(trial.positions_before);
            self.end_trial(work);
            return Some(false);
        }
        self.store(Shape { class, options }, work);
        None
    }

    fn store(&mut self, shape: Shape, work: &mut Work) {
        let last = &mut self.last[usize::from(shape.class)];
        let mut index = *last;
        while index > 0 {
            let other = &mut self.positions[index];
            work.spend(SET_WORK);
            if !other.outdone {
                if other.shape.options.is_within(&shape.options) {
                    return;
                }
                other.outdone = shape.options.is_within(&other.shape.options);
            }
            index = other.previous;
        }
        let previous = std::mem::replace(last, self.positions.len());
        self.positions.push(Position {
            shape,
            previous,
            outdone: false,
        });
    }

    fn end_trial(&mut self, work: &mut Work) {
        self.trial = None;
        self.last.fill(0);
        for (index, position) in self.positions.iter_mut().enumerate().skip(1) {
            position.previous =
                std::mem::replace(&mut self.last[usize::from(position.shape.class)], index);
            position.outdone = false;
        }
        work.spend(self.positions.len() * SET_WORK + self.last.len() / 4);
    }
}
