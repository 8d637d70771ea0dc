//! What is known of misere sums.

use super::subgame::Subgame;
use crate::{
    custom::moves::{Choice, walk},
    memory::{Boxed, held},
};

#[derive(Default)]
pub struct Sums {
    /// It keeps every answer, wherever that was found.
    pub(super) shared: Option<Boxed<Subgame>>,
    /// The last own subgame that gave an answer. The next moves of that play are most likely in its quotient.
    pub(super) latest: Option<Boxed<Subgame>>,
    /// The last position that was too complex, which is refused at once from then on.
    pub(super) refused: Vec<u64>,
}

held!(Sums {
    shared,
    latest,
    refused
});

impl Sums {
    pub fn can_win(&self, position: &[u64]) -> Option<bool> {
        Some(!self.shared.as_ref()?.judge(position)?.is_lost())
    }

    pub fn winning_moves(
        &self,
        position: &[u64],
        first: Choice,
    ) -> Option<impl Iterator<Item = Choice> + Send> {
        let shared = self.shared.as_ref()?;
        let judged = shared.judge(position)?;
        let won_heaps = if judged.is_lost() { &[] } else { position };
        Some(walk(won_heaps, first, move |heap, from| {
            judged.first_winning_option(shared.number(heap), from)
        }))
    }
}
