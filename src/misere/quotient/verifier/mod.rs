//! Accepts a monoid, and a class for each heap in turn, only if they give the winner of every
//! position. It trusts nothing that is proposed to it. `docs/engine.md` says why it is sound.

mod shapes;

pub use shapes::SET_WORK;

use crate::misere::monoid::{Element, Elements, Monoid, ONE};
use crate::{error::Error, memory, misere::rules::MisereRules, work::Work};
use shapes::{Shape, Shapes};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    Accepted,
    Rejected,
    /// More work is needed: call again with the same class.
    Pending,
}

/// What is known of the heap that awaits a class, whichever class is proposed for it.
#[derive(Clone, Copy)]
struct NewHeap {
    /// The classes that its moves reach.
    options: Elements,
    /// The classes of other heaps beside which one of those moves leaves a lost position.
    wins_beside: Elements,
}

/// Adding a heap to the shape of each position, and to each shape that results.
#[derive(Clone, Copy)]
struct Trial {
    heap: Shape,
    /// How many shapes there were before the trial.
    old_shapes: usize,
    /// How many shapes the heap has been added to.
    shapes_done: usize,
}

pub struct Verifier {
    monoid: Monoid,
    /// The classes of the accepted heaps, from heap 0 up.
    classes: Vec<Element>,
    /// For each element, those whose product with it is lost.
    lost_beside: Vec<Elements>,
    /// What the rules keep for [`MisereRules::option_classes`].
    notes: Vec<Elements>,
    new_heap: Option<NewHeap>,
    /// The heaps that passed a trial.
    passed: Vec<Shape>,
    /// Those of all positions of the accepted heaps.
    shapes: Shapes,
    trial: Option<Trial>,
}

memory::try_clone!(Verifier: monoid, classes, lost_beside, notes, passed, shapes);
memory::held!(Verifier {
    monoid,
    classes,
    lost_beside,
    notes,
    passed,
    shapes
});

impl Verifier {
    /// `None` unless the table is closed and commutative, with `ONE` its identity and not lost.
    pub fn new(monoid: Monoid) -> Result<Option<Self>, Error> {
        if !is_commutative_with_identity(&monoid) || monoid.is_lost(ONE) {
            return Ok(None);
        }
        let lost_beside = (0..monoid.order as Element).map(|x| {
            let is_lost = |&y: &Element| monoid.is_lost(monoid.times(x, y));
            monoid.elements().filter(is_lost).collect()
        });
        Ok(Some(Self {
            classes: Vec::new(),
            lost_beside: memory::collect(lost_beside)?,
            notes: Vec::new(),
            new_heap: None,
            passed: Vec::new(),
            shapes: Shapes::new(monoid.order)?,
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
        self.lost_beside = Vec::new();
        self.notes = Vec::new();
        self.passed = Vec::new();
        self.shapes = Shapes::default();
    }

    /// Does a little towards a ruling on `class` for the new heap, which joins the classes if it is
    /// accepted. A failure changes nothing.
    pub fn admit(
        &mut self,
        rules: &dyn MisereRules,
        class: Element,
        work: &mut Work,
    ) -> Result<Ruling, Error> {
        self.classes.try_reserve(1)?;
        self.notes.try_reserve(1)?;
        self.passed.try_reserve(1)?;
        self.shapes.reserve_one()?;
        let ruling = match self.trial {
            Some(trial) => self.continue_trial(trial, work),
            None => self.first_checks(rules, class, work),
        };
        if ruling == Ruling::Accepted {
            self.classes.push(class);
            self.new_heap = None;
        }
        Ok(ruling)
    }

    /// Rules on `class` if that needs no trial, and otherwise opens one.
    fn first_checks(&mut self, rules: &dyn MisereRules, class: Element, work: &mut Work) -> Ruling {
        let new_heap = match self.new_heap {
            Some(known) => known,
            None => self.look_at_new_heap(rules, work),
        };
        self.new_heap = Some(new_heap);
        work.spend(4 * SET_WORK);
        if usize::from(class) >= self.monoid.order {
            return Ruling::Rejected;
        }

        // A heap with no move is as good as none.
        if new_heap.options.len() == 0 {
            return match class {
                ONE => Ruling::Accepted,
                _ => Ruling::Rejected,
            };
        }

        // No move may lead from a lost position to a lost one.
        if self.lost_beside[usize::from(class)].meets(&new_heap.wins_beside) {
            return Ruling::Rejected;
        }

        // Every other position needs a move to a lost one. More options can only help with that,
        // so a heap passes if one of its class has passed with only some of its options.
        work.spend(self.passed.len() * SET_WORK);
        let mut class_is_new = true;
        for passed in self.passed.iter().filter(|passed| passed.class == class) {
            if passed.options.is_within(&new_heap.options) {
                return Ruling::Accepted;
            }
            class_is_new = false;
        }
        if class_is_new && !self.associates(class, work) {
            return Ruling::Rejected;
        }
        self.trial = Some(Trial {
            heap: Shape {
                class,
                options: new_heap.options,
            },
            old_shapes: self.shapes.len(),
            shapes_done: 0,
        });
        Ruling::Pending
    }

    fn look_at_new_heap(&mut self, rules: &dyn MisereRules, work: &mut Work) -> NewHeap {
        let options = rules.option_classes(&self.monoid, &self.classes, &mut self.notes, work);
        let mut wins_beside = Elements::default();
        for option in options.iter() {
            wins_beside.add_all(&self.lost_beside[option]);
        }
        work.spend(options.len() * SET_WORK);
        NewHeap {
            options,
            wins_beside,
        }
    }

    /// Light's test: whether (x * middle) * y = x * (middle * y) for all x and y. If every heap's
    /// class passes, their products do not depend on the order.
    fn associates(&self, middle: Element, work: &mut Work) -> bool {
        let monoid = &self.monoid;
        monoid.elements().all(|x| {
            work.spend(monoid.order);
            let times_x = monoid.row(x);
            let left_first = monoid.row(monoid.times(x, middle));
            let right_first = monoid.row(middle).iter().map(|&y| &times_x[usize::from(y)]);
            right_first.eq(left_first)
        })
    }

    /// Adds the heap to one more shape. The result must be lost, or have a move to a lost class.
    fn continue_trial(&mut self, mut trial: Trial, work: &mut Work) -> Ruling {
        work.spend(2 * SET_WORK);
        let index = trial.shapes_done;
        if index == self.shapes.len() {
            self.trial = None;
            self.passed.push(trial.heap);
            self.shapes.drop_outdone(work);
            return Ruling::Accepted;
        }
        trial.shapes_done += 1;
        self.trial = Some(trial);
        let Some(rest) = self.shapes.unless_outdone(index) else {
            return Ruling::Pending;
        };

        let sum = rest.plus(&trial.heap, &self.monoid, work);
        if !self.monoid.is_lost(sum.class) && !sum.options.meets(&self.monoid.lost) {
            self.trial = None;
            self.shapes.go_back_to(trial.old_shapes, work);
            return Ruling::Rejected;
        }
        self.shapes.add(sum, work);
        Ruling::Pending
    }
}

fn is_commutative_with_identity(monoid: &Monoid) -> bool {
    let is_element = |&product: &Element| usize::from(product) < monoid.order;
    if !monoid.products.iter().all(is_element) {
        return false;
    }
    monoid.elements().all(|x| {
        let commutes = |y| monoid.times(x, y) == monoid.times(y, x);
        monoid.times(ONE, x) == x && (0..x).all(commutes)
    })
}
