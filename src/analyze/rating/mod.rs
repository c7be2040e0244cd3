//! How hard a puzzle's hardest step is.

mod walk;

pub(crate) use walk::Walk;

use crate::grid::{Board, Grid, Marks, Puzzle};
use crate::solve::{Ladder, Level, Solutions, Technique, solutions};

/// Givens that are known to have exactly one solution. Only such a puzzle can be rated.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UniquePuzzle {
    givens: Grid,
    /// The candidates of a sukaku, which stand in for givens.
    marks: Option<Marks>,
    solution: Grid,
}

impl UniquePuzzle {
    /// Counts the solutions of `givens`.
    ///
    /// # Errors
    /// The count, unless it is one.
    pub fn new(givens: Grid) -> Result<Self, Solutions> {
        match solutions(&Board::new(&givens)) {
            Solutions::One(solution) => Ok(Self::counted(givens, *solution)),
            other => Err(other),
        }
    }

    /// For callers that have counted already.
    pub(crate) fn counted(givens: Grid, solution: Grid) -> Self {
        Self { givens, marks: None, solution }
    }

    /// Takes the givens, unless they are too few to be a puzzle and there are pencil marks. That is
    /// a sukaku, whose candidates are its clues.
    pub(crate) fn of(puzzle: &Puzzle) -> Result<Self, Solutions> {
        // A variant needs few givens or none, so there marks are a player's own.
        let has_few_givens = puzzle.rules().is_classic()
            && puzzle.givens().filled().len() * 5 < puzzle.size().cell_count();
        match Self::new(puzzle.givens().clone()) {
            Err(Solutions::Many(_) | Solutions::Undecided)
                if has_few_givens && puzzle.marks().is_some() => {}
            counted => return counted,
        }
        match solutions(&puzzle.board()) {
            Solutions::One(solution) => Ok(Self {
                marks: puzzle.marks().cloned(),
                ..Self::counted(puzzle.position().clone(), *solution)
            }),
            other => Err(other),
        }
    }

    /// The board that solving starts from.
    pub(crate) fn board(&self) -> Board {
        match &self.marks {
            Some(marks) => Puzzle::new(self.givens.clone()).with_marks(marks.clone()).board(),
            None => Board::new(&self.givens),
        }
    }

    /// The digits that it comes with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Its solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The highest rung that the default ladder needs, taking the easiest step each time.
    pub fn hardest_step(&self) -> HardestStep {
        self.hardest_step_on(&Ladder::default())
    }

    /// The level of its hardest step.
    pub fn level(&self) -> Level {
        self.level_on(&Ladder::default())
    }

    pub(crate) fn level_on(&self, ladder: &Ladder) -> Level {
        // Whatever gets past the expert techniques is extreme, so the slowest finders need not run.
        let is_in_order = ladder.rungs().is_sorted_by_key(Technique::level);
        self.hardest_step_on(&ladder.only(|it| !is_in_order || it.level() < Level::Extreme)).level()
    }

    pub(crate) fn hardest_step_on(&self, ladder: &Ladder) -> HardestStep {
        let mut walk = Walk::new(self.board(), ladder);
        match walk.by_ref().max_by_key(|&technique| ladder.rung_of(technique)) {
            _ if !walk.board.is_full() => HardestStep::Guess,
            Some(technique) => HardestStep::Technique(technique),
            None => HardestStep::Nothing,
        }
    }
}

/// The most that a puzzle asks of its solver.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HardestStep {
    /// The grid is already full.
    Nothing,
    /// This technique, and none above it on the ladder.
    Technique(Technique),
    /// The ladder runs out before the grid is full.
    Guess,
}

impl HardestStep {
    /// The technique's name, or `none`, or `guess`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nothing => "none",
            Self::Technique(technique) => technique.name(),
            Self::Guess => "guess",
        }
    }

    /// The band that it belongs to.
    pub fn level(self) -> Level {
        match self {
            Self::Nothing => Level::Easy,
            Self::Technique(technique) => technique.level(),
            Self::Guess => Level::Extreme,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hardest(text: &str) -> &'static str {
        UniquePuzzle::new(text.parse().unwrap()).unwrap().hardest_step().name()
    }

    #[test]
    fn a_full_grid_needs_nothing_and_one_blank_needs_a_full_house() {
        assert_eq!(hardest("1234341221434321"), "none");
        assert_eq!(hardest(".234341221434321"), "full-house");
    }

    #[test]
    fn a_broken_puzzle_is_not_proper() {
        assert_eq!(UniquePuzzle::new("11..............".parse().unwrap()), Err(Solutions::None));
        let open = UniquePuzzle::new("1...............".parse().unwrap());
        assert!(matches!(open, Err(Solutions::Many(_))));
    }
}
