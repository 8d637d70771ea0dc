//! Which question goes first, once the game has had to forget.
//!
//! Two questions that take turns may each fit the limit, but not together. Both would start over for ever. So the
//! one that met the limit is *favoured*: until it ends, a call for any other does nothing. The caller may have left
//! it for good, though, or be waiting for the other. So the others wait only for some calls after its last.
//!
//! If they get in and fill the memory all the same, it starts over, and they wait longer. In the end it is refused.

/// The calls that others wait, and how much longer they wait each time that the favoured one starts over.
const FIRST_PATIENCE: u64 = 16;
const PATIENCE_GROWTH: u64 = 16;
const MOST_RESTARTS: u32 = 3;

/// A question is known here by a *ticket*, which outlasts the forgetting.
#[derive(Default)]
pub struct Rota {
    favoured: Option<Favoured>,
}

struct Favoured {
    ticket: u64,
    /// How often it has started over since it was favoured.
    restarts: u32,
    /// Whether it has had a call since it last started over.
    is_pursued: bool,
    /// The calls for other questions since its last.
    calls_missed: u64,
}

impl Rota {
    pub fn is_in_use(&self) -> bool {
        self.favoured.is_some()
    }

    /// Notes a call for a question, and says whether it must do nothing.
    pub fn must_wait(&mut self, ticket: u64) -> bool {
        let Some(favoured) = &mut self.favoured else {
            return false;
        };
        if favoured.ticket == ticket {
            favoured.is_pursued = true;
            favoured.calls_missed = 0;
            return false;
        }
        favoured.calls_missed += 1;
        favoured.calls_missed <= FIRST_PATIENCE * PATIENCE_GROWTH.pow(favoured.restarts)
    }

    /// Whether a question that has met the limit has started over too often to do so again.
    pub fn is_crowded_out(&self, ticket: u64) -> bool {
        let is_it =
            |favoured: &Favoured| favoured.ticket == ticket && favoured.restarts == MOST_RESTARTS;
        self.favoured.as_ref().is_some_and(is_it)
    }

    /// The game forgets, because this question has met the limit.
    pub fn start_over(&mut self, ticket: u64) {
        let (ticket, restarts) = match &self.favoured {
            Some(earlier) if earlier.is_pursued => (earlier.ticket, earlier.restarts + 1),
            _ => (ticket, 0),
        };
        self.favoured = Some(Favoured {
            ticket,
            restarts: restarts.min(MOST_RESTARTS),
            is_pursued: false,
            calls_missed: 0,
        });
    }

    pub fn end(&mut self, ticket: u64) {
        self.favoured.take_if(|favoured| favoured.ticket == ticket);
    }
}
