//! Endlessly many positions, as the finitely many shapes that the verifier must try.

use crate::{
    error::Error,
    memory,
    misere::quotient::{Element, Elements, Monoid},
    work::Work,
};

/// The work of one operation on [`Elements`].
pub const SET_WORK: usize = 8;

/// A heap or a position, as the monoid sees it. The default is the empty position.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub class: Element,
    /// The classes that its moves reach.
    pub options: Elements,
}

impl Shape {
    /// The two side by side: a move is made in one, and leaves the other as it is.
    pub fn plus(&self, other: &Self, monoid: &Monoid, work: &mut Work) -> Self {
        let mut options = monoid.times_each(other.class, &self.options);
        options.add_all(&monoid.times_each(self.class, &other.options));
        work.spend(8 * SET_WORK + 3 * (self.options.len() + other.options.len()));
        Self {
            class: monoid.times(self.class, other.class),
            options,
        }
    }
}

/// The index of the empty position. It is in no class's chain, so it also marks a chain's end.
const NO_ENTRY: usize = 0;

#[derive(Clone, Copy, Default)]
struct Entry {
    shape: Shape,
    /// The index of the entry of this class before it, or [`NO_ENTRY`].
    previous: usize,
    /// Another of this class has only some of its options, and so would fail first.
    outdone: bool,
}

/// The empty position, then the shapes of others, chained by class.
#[derive(Default)]
pub struct Shapes {
    entries: Vec<Entry>,
    /// For each class, the index of its last entry, or [`NO_ENTRY`].
    last_of_class: Vec<usize>,
}

memory::try_clone!(Shapes: entries, last_of_class);
memory::held!(Shapes {
    entries,
    last_of_class
});

impl Shapes {
    /// The empty position alone, in a monoid of `order` elements.
    pub fn new(order: usize) -> Result<Self, Error> {
        Ok(Self {
            entries: memory::zeroed(1)?,
            last_of_class: memory::zeroed(order)?,
        })
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn unless_outdone(&self, index: usize) -> Option<&Shape> {
        let entry = &self.entries[index];
        (!entry.outdone).then_some(&entry.shape)
    }

    /// Makes room for one call of [`add`](Self::add).
    pub fn reserve_one(&mut self) -> Result<(), Error> {
        Ok(self.entries.try_reserve(1)?)
    }

    /// Adds `shape` unless another outdoes it, and marks those that it outdoes.
    pub fn add(&mut self, shape: Shape, work: &mut Work) {
        let class = usize::from(shape.class);
        let mut index = self.last_of_class[class];
        while index != NO_ENTRY {
            let other = &mut self.entries[index];
            work.spend(SET_WORK);
            if !other.outdone {
                if other.shape.options.is_within(&shape.options) {
                    return;
                }
                other.outdone = shape.options.is_within(&other.shape.options);
            }
            index = other.previous;
        }
        self.entries.push(Entry {
            shape,
            previous: self.last_of_class[class],
            outdone: false,
        });
        self.last_of_class[class] = self.entries.len() - 1;
    }

    /// Keeps what a trial added, and drops what that has outdone.
    pub fn drop_outdone(&mut self, work: &mut Work) {
        self.entries.retain(|entry| !entry.outdone);
        self.chain_afresh(work);
    }

    /// Undoes a trial that began with `len` shapes.
    pub fn go_back_to(&mut self, len: usize, work: &mut Work) {
        self.entries.truncate(len);
        self.chain_afresh(work);
    }

    fn chain_afresh(&mut self, work: &mut Work) {
        self.last_of_class.fill(NO_ENTRY);
        for (index, entry) in self.entries.iter_mut().enumerate().skip(1) {
            let last = &mut self.last_of_class[usize::from(entry.shape.class)];
            entry.previous = *last;
            entry.outdone = false;
            *last = index;
        }
        work.spend(self.entries.len() * SET_WORK + self.last_of_class.len() / 4);
    }
}
