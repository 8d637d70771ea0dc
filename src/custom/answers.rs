//! The questions of a [`Custom`] game. They only read what its work has found.

use super::{
    forecast::{Forecast, Grades},
    game::{Custom, Kind},
    graph::{Graph, Parts},
    moves::{Choice, Either, walk},
    solvers::Findings,
};
use crate::{error::Error, memory, random};

impl Custom {
    /// The options that [`define`](Self::define) was given for a heap, each as its parts. Fails with
    /// [`Error::OutOfReach`] if it has none yet.
    pub fn options(
        &self,
        heap: u64,
    ) -> Result<impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = u64>>, Error> {
        let list = self
            .graph_on_demand()?
            .list_of(heap)
            .ok_or(Error::OutOfReach)?;
        Ok(list.options().map(Parts::each))
    }

    /// The heaps that a move leaves in its heap's place. Fails as [`options`](Self::options) does, and with
    /// [`Error::IllegalMove`] if there is no such move.
    pub fn leaves(
        &self,
        heaps: &[u64],
        choice: Choice,
    ) -> Result<impl ExactSizeIterator<Item = u64>, Error> {
        let &heap = heaps.get(choice.index()).ok_or(Error::IllegalMove)?;
        let list = self
            .graph_on_demand()?
            .list_of(heap)
            .ok_or(Error::OutOfReach)?;
        if choice.option >= list.len as u64 {
            return Err(Error::IllegalMove);
        }
        Ok(list.option(choice.option as usize).each())
    }

    /// The position's nim-value in normal play, whatever the game's play.
    ///
    /// This and the questions below never compute or allocate. If the answer is not known, they fail
    /// with [`Error::OutOfReach`].
    pub fn value(&self, heaps: &[u64]) -> Result<u64, Error> {
        let value = match &self.kind {
            Kind::AddedNormal(game) => game.value(heaps),
            _ => self.findings().winners.value(self.graph(), heaps),
        };
        value.map(u64::from).ok_or(Error::OutOfReach)
    }

    /// Whether the player to move can force a win.
    pub fn can_win(&self, heaps: &[u64]) -> Result<bool, Error> {
        match &self.kind {
            Kind::AddedNormal(_) => Ok(self.value(heaps)? != 0),
            _ => {
                let Findings { winners, sums, .. } = self.findings();
                let by_search = winners.can_win(self.graph(), self.workshop.play, heaps);
                by_search
                    .or_else(|| sums.can_win(heaps))
                    .ok_or(Error::OutOfReach)
            }
        }
    }

    /// Who wins, how long best play lasts, and the move that an opponent should make. Play may go round in
    /// circles, and a tie is a heap whose only option is itself. This needs [`Goal::Forecast`](crate::Goal::Forecast).
    ///
    /// Several heaps are judged as one whole position. The work for that fails with [`Error::TooLarge`] if one has
    /// more than 64 different heaps with moves.
    pub fn forecast(&self, heaps: &[u64]) -> Result<Forecast, Error> {
        self.known_grades(heaps)?
            .forecast()
            .ok_or(Error::OutOfReach)
    }

    /// The *grade* of each legal move: the forecast of the position, given that this move is played. Wins come first,
    /// from the soonest, then draws, moves whose outcome is not known, and losses from the latest. Moves that tie
    /// keep their order.
    ///
    /// It says what is certain so far, and needs only the options of the position's own heaps. After work for
    /// [`Goal::Grades`](crate::Goal::Grades) that is everything. Unlike the other questions, it allocates.
    pub fn grades(&self, heaps: &[u64]) -> Result<Vec<Forecast>, Error> {
        let grades = self.known_grades(heaps)?;
        let mut sorted = Vec::new();
        for choice in self.legal_moves(heaps, None)? {
            memory::push(&mut sorted, (grades.key(choice), choice))?;
        }
        sorted.sort_unstable();
        memory::collect(sorted.iter().map(|&(_, choice)| grades.of(choice)))
    }

    /// The forecast if it is certain, and otherwise the first of the [`grades`](Self::grades). This is the move to
    /// make when the time is up.
    pub fn forecast_so_far(&self, heaps: &[u64]) -> Result<Forecast, Error> {
        let grades = self.known_grades(heaps)?;
        match self
            .legal_moves(heaps, None)?
            .min_by_key(|&choice| grades.key(choice))
        {
            Some(best) => Ok(grades.of(best)),
            None => self.forecast(heaps),
        }
    }

    pub(crate) fn known_grades<'a>(&'a self, heaps: &'a [u64]) -> Result<Grades<'a>, Error> {
        let grades =
            self.findings()
                .forecasts
                .grades(self.graph_on_demand()?, self.workshop.play, heaps);
        grades.ok_or(Error::OutOfReach)
    }

    /// The first winning move, or from a lost position the first legal one. Fails with [`Error::GameOver`] if
    /// there is no move. Work for [`Goal::Move`](crate::Goal::Move) before each move, since that is what finds a winner who would
    /// go round in circles. For an opponent, use the [`forecast`](Self::forecast).
    pub fn best_move(&self, heaps: &[u64]) -> Result<Choice, Error> {
        match self.first_winning_move(heaps)? {
            Some(choice) => Ok(choice),
            None => self.legal_moves(heaps, None)?.next().ok_or(Error::GameOver),
        }
    }

    /// One of the legal moves, each as likely as any other. The same seed gives the same move on every
    /// platform. It needs only the options of the position's heaps, and fails as `best_move` does.
    pub fn random_move(&self, heaps: &[u64], seed: u64) -> Result<Choice, Error> {
        let counts = heaps
            .iter()
            .map(|&heap| self.count_options(heap).map(u128::from));
        let mut place =
            random::below(counts.sum::<Result<_, _>>()?, seed).ok_or(Error::GameOver)? as u64;
        for (&heap, index) in heaps.iter().zip(0..) {
            match place.checked_sub(self.count_options(heap)?) {
                Some(rest) => place = rest,
                None => {
                    return Ok(Choice {
                        heap: index,
                        option: place,
                    });
                }
            }
        }
        Err(Error::Internal)
    }

    /// The legal moves ordered after `after`. This needs only the options of the position's heaps.
    pub fn legal_moves(
        &self,
        heaps: &[u64],
        after: Option<Choice>,
    ) -> Result<impl Iterator<Item = Choice> + Send, Error> {
        heaps
            .iter()
            .try_for_each(|&heap| self.count_options(heap).and(Ok(())))?;
        Ok(walk(heaps, Choice::following(after), |heap, from| {
            (from < self.count_options(heap).ok()?).then_some(from)
        }))
    }

    fn count_options(&self, heap: u64) -> Result<u64, Error> {
        let count = match &self.kind {
            Kind::AddedNormal(game) => game.count_options(heap),
            _ => self.graph().list_of(heap).map(|list| list.len),
        };
        Ok(count.ok_or(Error::OutOfReach)? as u64)
    }

    /// The first winning move, if there is one. [`Goal::Move`](crate::Goal::Move) is enough for this.
    pub fn first_winning_move(&self, heaps: &[u64]) -> Result<Option<Choice>, Error> {
        Ok(self.page_of_winning_moves(heaps, None, 1)?.next())
    }

    /// Every winning move, in order. This needs [`Goal::Moves`](crate::Goal::Moves).
    pub fn all_winning_moves(
        &self,
        heaps: &[u64],
    ) -> Result<impl Iterator<Item = Choice> + Send, Error> {
        self.winning_moves(heaps, None)
    }

    /// The winning moves ordered after `after`, which need not be a move. This needs [`Goal::Moves`](crate::Goal::Moves).
    pub fn winning_moves(
        &self,
        heaps: &[u64],
        after: Option<Choice>,
    ) -> Result<impl Iterator<Item = Choice> + Send, Error> {
        self.page_of_winning_moves(heaps, after, usize::MAX)
    }

    /// Up to `most` of the winning moves. What comes after those need not be known.
    pub fn page_of_winning_moves(
        &self,
        heaps: &[u64],
        after: Option<Choice>,
        most: usize,
    ) -> Result<impl Iterator<Item = Choice> + Send, Error> {
        let first = Choice::following(after);
        let moves = match &self.kind {
            Kind::AddedNormal(game) => game.winning_moves(heaps, first).map(Either::Left),
            _ => self
                .searched_winning_moves(heaps, first, most)
                .map(Either::Right),
        };
        Ok(moves.ok_or(Error::OutOfReach)?.take(most))
    }

    /// The winning moves from `first` on, if at least the first `most` of them are known.
    fn searched_winning_moves(
        &self,
        heaps: &[u64],
        first: Choice,
        most: usize,
    ) -> Option<impl Iterator<Item = Choice> + Send> {
        let Findings { winners, sums, .. } = self.findings();
        let by_search = winners.winning_moves(self.graph(), self.workshop.play, heaps, first);
        let mut page = by_search.clone().take(most.max(1));
        if page.all(|found| found.is_some()) {
            return Some(Either::Left(by_search.map_while(|found| found)));
        }
        sums.winning_moves(heaps, first).map(Either::Right)
    }

    fn graph(&self) -> &Graph {
        &self.workshop.contents.graph
    }

    fn graph_on_demand(&self) -> Result<&Graph, Error> {
        self.require_on_demand().and(Ok(self.graph()))
    }

    fn findings(&self) -> &Findings {
        &self.workshop.contents.findings
    }
}
