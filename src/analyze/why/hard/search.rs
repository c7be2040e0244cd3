//! What a puzzle costs plain backtracking, and how much of that is only the luck of how it lies.

use std::ops::ControlFlow;

use serde::Serialize;

use crate::grid::{Cage, Cell, CellSet, Digit, DigitSet, Grid, Marks, Puzzle, Rules};
use crate::solve::{Algorithm, Solver};
use crate::trace::{self, Event, Outcome, Sink, Tally, WrongGuesses};

/// The guesses that plain backtracking gets, on the puzzle and on each copy.
const LIMIT: u64 = 5_000_000;

/// The guesses that the search with singles gets. Each is far more work.
const LIMIT_WITH_SINGLES: u64 = 20_000;

#[derive(Debug, Serialize)]
pub(super) struct SearchReport {
    limit: u64,
    #[serde(flatten)]
    pub count: Count,
    /// The wrong guesses that only right ones enclose, the costliest first.
    pub wrong_guesses: Vec<WrongGuess>,
    copies: Vec<Copied>,
    /// The count of `propagate`, for comparison.
    pub with_singles: Count,
}

#[derive(Debug, Serialize)]
pub(super) struct Count {
    guesses: u64,
    /// False if the limit came first.
    pub is_finished: bool,
}

#[derive(Debug, Serialize)]
pub(super) struct WrongGuess {
    cell: Cell,
    digit: Digit,
    step: u64,
    /// The guesses until it was taken back, itself included.
    guesses: u64,
    is_finished: bool,
}

#[derive(Debug, Serialize)]
struct Copied {
    change: Change,
    puzzle: Grid,
    #[serde(flatten)]
    count: Count,
}

/// A change that leaves the puzzle the same to a person.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Change {
    TurnedRight,
    UpsideDown,
    TurnedLeft,
    Mirrored,
    DigitsReversed,
    /// The digits are renamed so that the first empty cells hold the smallest.
    DigitsLucky,
}

impl SearchReport {
    pub fn of(puzzle: &Puzzle, solution: &Grid) -> Self {
        let mut watcher =
            Watcher { solution, tally: Tally::default(), guesses: WrongGuesses::default() };
        let is_finished = run(puzzle, Algorithm::Backtrack, LIMIT, &mut watcher);
        let count = Count { guesses: watcher.tally.totals().guesses, is_finished };

        let copy = |change: Change| {
            let copy = change.apply(puzzle, solution);
            let count = Count::of(&copy, Algorithm::Backtrack, LIMIT);
            Copied { change, puzzle: copy.position().clone(), count }
        };
        let fits = |change: &Change| change.keeps(puzzle.rules());
        Self {
            limit: LIMIT,
            count,
            wrong_guesses: watcher.into_wrong_guesses(),
            copies: Change::ALL.into_iter().filter(fits).map(copy).collect(),
            with_singles: Count::of(puzzle, Algorithm::Propagate, LIMIT_WITH_SINGLES),
        }
    }

    /// The fewest guesses that finish any of the copies.
    pub fn best_copy(&self) -> Option<u64> {
        let counts = self.copies.iter().map(|copy| &copy.count);
        counts.filter(|count| count.is_finished).map(|count| count.guesses).min()
    }
}

/// Tells whether the search came to the solution.
fn run(puzzle: &Puzzle, algorithm: Algorithm, limit: u64, sink: &mut impl Sink) -> bool {
    let solver = Solver::new(puzzle).map(|solver| solver.algorithm(algorithm).max_guesses(limit));
    solver.is_ok_and(|solver| solver.run(sink) == Some(Outcome::Solved))
}

impl Count {
    fn of(puzzle: &Puzzle, algorithm: Algorithm, limit: u64) -> Self {
        let mut tally = Tally::default();
        let is_finished = run(puzzle, algorithm, limit, &mut tally);
        Self { guesses: tally.totals().guesses, is_finished }
    }
}

/// Knows the solution, so it sees a guess go wrong long before the search does.
struct Watcher<'a> {
    solution: &'a Grid,
    tally: Tally,
    guesses: WrongGuesses,
}

impl Watcher<'_> {
    /// Where the outermost wrong guess is among the open ones.
    fn wrong_depth(&self) -> Option<usize> {
        self.guesses.open_guesses().position(|guess| !self.solution.holds(guess))
    }

    fn into_wrong_guesses(mut self) -> Vec<WrongGuess> {
        if let Some(depth) = self.wrong_depth() {
            self.guesses.cut_short(depth, &self.tally.totals());
        }
        let report = |trace::WrongGuess {
                          candidate, number: step, guesses, is_finished, ..
                      }| {
            WrongGuess { cell: candidate.cell, digit: candidate.digit, step, guesses, is_finished }
        };
        self.guesses.costliest_first(|guess| guess.guesses).into_iter().map(report).collect()
    }
}

impl Sink for Watcher<'_> {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        self.tally.count(event);
        self.guesses.follow(event, &self.tally.totals());
        ControlFlow::Continue(())
    }

    fn takes_folds(&self) -> bool {
        self.wrong_depth().is_some()
    }
}

impl Change {
    const ALL: [Self; 6] = [
        Self::TurnedRight,
        Self::UpsideDown,
        Self::TurnedLeft,
        Self::Mirrored,
        Self::DigitsReversed,
        Self::DigitsLucky,
    ];

    /// The cell whose digit moves to `cell`.
    fn source(self, cell: Cell, rules: &Rules) -> Cell {
        let last = rules.side() - 1;
        match self {
            Self::TurnedRight => Cell::new(last - cell.column(), cell.row()),
            Self::UpsideDown => Cell::new(last - cell.row(), last - cell.column()),
            Self::TurnedLeft => Cell::new(cell.column(), last - cell.row()),
            Self::Mirrored => Cell::new(cell.row(), last - cell.column()),
            Self::DigitsReversed | Self::DigitsLucky => cell,
        }
    }

    /// Whether the copy obeys the same rules. Wide boxes cannot be turned on end, for example, and
    /// digits that have to add up cannot be renamed.
    fn keeps(self, rules: &Rules) -> bool {
        let moved =
            |cells: CellSet| CellSet::from_iter(cells.iter().map(|it| self.source(it, rules)));
        let houses = rules.houses().map(|house| rules.cells_in(house));
        let renames = matches!(self, Self::DigitsReversed | Self::DigitsLucky);
        houses.map(moved).all(|cells| rules.house_holding(cells).is_some())
            && rules.cages().iter().all(|cage| {
                let has_twin = rules.cages().contains(&Cage { cells: moved(cage.cells), ..*cage });
                has_twin && !(renames && cage.sum.is_some())
            })
    }

    fn apply(self, puzzle: &Puzzle, solution: &Grid) -> Puzzle {
        let (size, source) = (puzzle.size(), |cell| self.source(cell, puzzle.rules()));
        let order = self.order_of_digits(puzzle, solution);
        let rename = |old| Digit::from_index(order.iter().take_while(|&&d| d != old).count());
        let mut grid = Grid::blank(puzzle.rules());
        for cell in size.cells() {
            grid.set(cell, puzzle.position().get(source(cell)).map(rename));
        }
        let board = puzzle.board();
        let marks = |cell| board.candidates(source(cell)).iter().map(rename).collect::<DigitSet>();
        Puzzle::new(grid).with_marks(Marks::from_fn(size, marks))
    }

    /// The old digits, in the order of their new names.
    fn order_of_digits(self, puzzle: &Puzzle, solution: &Grid) -> Vec<Digit> {
        let mut order: Vec<_> = puzzle.size().digits().iter().collect();
        let empty = puzzle.size().cells() - puzzle.position().filled();
        let first_need = |&digit: &Digit| empty.iter().find(|&c| solution.get(c) == Some(digit));
        match self {
            Self::DigitsReversed => order.reverse(),
            Self::DigitsLucky => order.sort_by_key(|d| (first_need(d).is_none(), first_need(d))),
            _ => {}
        }
        order
    }
}
