//! How far a step gets: what the basics can do once it is taken.

use serde::Serialize;

use super::lookahead::candidate_count;
use crate::grid::{Board, CellSet, Literal};
use crate::solve::techniques::Position;
use crate::solve::{Ladder, Level};

/// The singles, locked candidates and subsets of a ladder.
pub(crate) struct Basics {
    ladder: Ladder,
    has_singles: bool,
}

/// What follows from a step without another hard one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Payoff {
    /// The cells that the step and then singles alone fill.
    pub by_singles: usize,
    /// The cells that the step and then all the basics fill.
    pub by_basics: usize,
    /// The cells that are still empty then, and their candidates.
    pub cells_left: usize,
    pub candidates_left: usize,
}

impl Basics {
    pub fn of(ladder: &Ladder) -> Self {
        let singles = Ladder::up_to(Level::Easy).only(|it| it.name() != "last-in-cage");
        let has_singles = singles.rungs().iter().all(|single| ladder.rungs().contains(single));
        Self { ladder: ladder.only(|it| it.level() <= Level::Medium), has_singles }
    }

    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    /// The board after `conclusions` and all the basics, unless that breaks the rules.
    pub fn after(&self, board: &Board, conclusions: &[Literal]) -> Option<Board> {
        let (mut board, mut conclusions) = (board.clone(), conclusions.to_vec());
        loop {
            conclusions.iter().for_each(|&literal| board.apply(literal));
            if self.has_singles && !board.fill_singles() || board.find_broken().is_some() {
                return None;
            }
            // No basic technique asks about the givens or uniqueness.
            let position = Position::new(&board, CellSet::EMPTY, false);
            match self.ladder.easiest(&position, |_, finding| finding.conclusions.to_vec()) {
                Some(more) => conclusions = more,
                None => return Some(board),
            }
        }
    }

    pub fn payoff(&self, board: &Board, conclusions: &[Literal]) -> Payoff {
        let mut singles = board.clone();
        conclusions.iter().for_each(|&literal| singles.apply(literal));
        singles.fill_singles();
        let basics = self.after(&singles, &[]).unwrap_or_else(|| singles.clone());
        let filled = |after: &Board| board.empty_cells().len() - after.empty_cells().len();
        Payoff {
            by_singles: filled(&singles),
            by_basics: filled(&basics),
            cells_left: basics.empty_cells().len(),
            candidates_left: candidate_count(&basics),
        }
    }
}
