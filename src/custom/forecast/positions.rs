//! A second graph, in which each heap stands for a whole position, and each option leaves one such.
//!
//! Neither the order of a position's heaps matters, nor those that have no move. So a position is kept as
//! its different heaps that have moves, in the order of their ids, each with a count. Its options are those of
//! each such heap in turn.

use crate::{
    custom::{
        graph::{Graph, Id, Names, Parts},
        steps::Progress,
    },
    error::Error,
    limits::MAX_LIST,
    memory::held,
    work::Work,
};

/// The most different heaps with moves in a position. Any of them can be played out first, so a sum with
/// this many has far too many positions, unless nearly all are ties.
const MOST_DIFFERENT: usize = 64;

/// The work of making and finding the position that an option leaves, and for each of its heaps.
const OPTION_WORK: usize = 256;
const COPIES_WORK: usize = 8;

/// A heap's id, and how often it stands in a position. Both are bytes, so that a position is its own name.
type Copies = [[u8; 4]; 2];

fn id_of([id, _]: Copies) -> Id {
    Id::from_le_bytes(id)
}

fn count_of([_, count]: Copies) -> u32 {
    u32::from_le_bytes(count)
}

/// It has a fixed size, since no question may allocate.
#[derive(Clone)]
pub struct Position {
    room: [Copies; MOST_DIFFERENT],
    len: usize,
}

impl Position {
    /// Every heap must be listed.
    pub fn of(graph: &Graph, heaps: &[u64]) -> Result<Self, Error> {
        let mut position = Self::named(&[]);
        position.add(graph, heaps)?;
        Ok(position)
    }

    fn named(name: &[u8]) -> Self {
        let mut room = [Copies::default(); MOST_DIFFERENT];
        room.as_flattened_mut().as_flattened_mut()[..name.len()].copy_from_slice(name);
        Self {
            room,
            len: name.len() / size_of::<Copies>(),
        }
    }

    fn copies(&self) -> &[Copies] {
        &self.room[..self.len]
    }

    fn name(&self) -> &[u8] {
        self.copies().as_flattened().as_flattened()
    }

    fn place(&self, id: Id) -> Result<usize, usize> {
        self.copies()
            .binary_search_by_key(&id, |&copies| id_of(copies))
    }

    fn remove_one(&mut self, place: usize) {
        let count = count_of(self.room[place]) - 1;
        self.room[place][1] = count.to_le_bytes();
        if count == 0 {
            self.room.copy_within(place + 1..self.len, place);
            self.len -= 1;
        }
    }

    fn add(&mut self, graph: &Graph, heaps: impl Parts) -> Result<(), Error> {
        for heap in heaps.each() {
            let id = graph.find(heap).ok_or(Error::OutOfReach)?;
            if graph.list(id).len == 0 {
                continue;
            }
            match self.place(id) {
                Ok(place) => {
                    let count = count_of(self.room[place]).checked_add(1);
                    self.room[place][1] = count.ok_or(Error::TooLarge)?.to_le_bytes();
                }
                Err(_) if self.len == MOST_DIFFERENT => return Err(Error::TooLarge),
                Err(place) => {
                    self.room.copy_within(place..self.len, place + 1);
                    self.room[place] = [id, 1].map(u32::to_le_bytes);
                    self.len += 1;
                }
            }
        }
        Ok(())
    }

    fn count_options(&self, graph: &Graph) -> usize {
        self.first_option(graph, Id::MAX)
    }

    /// Where the options of one of its heaps begin among its own.
    pub fn first_option(&self, graph: &Graph, id: Id) -> usize {
        let earlier = self
            .copies()
            .iter()
            .take_while(|&&copies| id_of(copies) < id);
        earlier.map(|&copies| graph.list(id_of(copies)).len).sum()
    }

    /// The index and the id of each heap with moves that is the first of its kind in `heaps`, which it was made of.
    pub fn first_copies(&self, graph: &Graph, heaps: &[u64]) -> impl Iterator<Item = (usize, Id)> {
        let mut is_met = [false; MOST_DIFFERENT];
        heaps.iter().enumerate().filter_map(move |(index, &heap)| {
            let id = graph.find(heap)?;
            let was_met = std::mem::replace(&mut is_met[self.place(id).ok()?], true);
            (!was_met).then_some((index, id))
        })
    }
}

#[derive(Default)]
pub struct Positions {
    pub graph: Graph,
    names: Names,
}

held!(Positions { names, graph });

impl Positions {
    pub fn find(&self, position: &Position) -> Option<u64> {
        self.names.find(position.name()).map(u64::from)
    }

    /// A position's number, which is the next one if it is new.
    pub fn number(&mut self, position: &Position) -> Result<u64, Error> {
        self.names.add(position.name()).map(u64::from)
    }
}

/// The listing of one position. Every heap that its options leave must be listed first.
pub struct Listing {
    number: u64,
    /// The place among its heaps that the listing has come to, the option of that heap, and the part of that.
    place: usize,
    option: usize,
    part: usize,
    list: Vec<u64>,
}

held!(Listing { list });

impl Listing {
    pub fn new(number: u64) -> Self {
        Self {
            number,
            place: 0,
            option: 0,
            part: 0,
            list: Vec::new(),
        }
    }

    pub fn step(
        &mut self,
        graph: &Graph,
        positions: &mut Positions,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        let before = Position::named(positions.names.get(self.number as Id));
        if self.list.capacity() == 0 {
            let count = before.count_options(graph);
            if count > MAX_LIST / 2 {
                return Err(Error::TooLarge);
            }
            self.list.try_reserve_exact(2 * count)?;
        }
        while let Some(&copies) = before.copies().get(self.place) {
            let list = graph.list(id_of(copies));
            let parts = list.option(self.option);
            while self.part < parts.count() {
                if graph.find(parts.part(self.part)).is_none() {
                    return Ok(Progress::Wants(parts.part(self.part)));
                }
                self.part += 1;
            }
            if work.is_spent() {
                return Ok(Progress::Paused);
            }
            let mut after = before.clone();
            after.remove_one(self.place);
            after.add(graph, parts)?;
            self.list.extend([1, positions.number(&after)?]);
            work.spend(OPTION_WORK + COPIES_WORK * (after.len + parts.count()));
            self.part = 0;
            self.option += 1;
            if self.option == list.len {
                self.option = 0;
                self.place += 1;
            }
        }
        // Another question may have listed it meanwhile.
        if positions.graph.find(self.number).is_none() {
            positions.graph.define(self.number, &self.list)?;
        }
        Ok(Progress::Done)
    }
}
