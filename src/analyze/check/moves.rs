//! Sorts the digits that one board adds into guesses and singles.

use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Grid};
use crate::solve::count::first_solutions;

#[derive(Clone, Copy)]
pub(super) enum Move {
    Guess(Candidate),
    Single(Candidate, Constraint),
}

/// An order in which to write some digits, with as few guesses as can be found.
#[derive(Clone)]
pub(super) struct Moves {
    pub list: Vec<Move>,
    /// The digits that have no place in it, because they are not candidates.
    pub unplaced: Vec<Candidate>,
    board: Board,
}

impl Moves {
    /// For `cells` of `grid`, from `board`. `retried` is the cell of a guess that has just failed.
    /// If the digits are a first mistake, the first guess will be a wrong one.
    pub fn new(
        board: &Board,
        grid: &Grid,
        cells: CellSet,
        retried: Option<Cell>,
        is_first_mistake: bool,
    ) -> Self {
        let is_new = |digit: &Candidate| cells.contains(digit.cell) && !board.grid().holds(*digit);
        let unplaced: Vec<_> = grid.iter().filter(is_new).collect();
        let is_retry = unplaced.iter().any(|digit| Some(digit.cell) == retried);
        let mut moves = Self { list: Vec::new(), unplaced, board: board.clone() };
        if !is_retry {
            moves.fill_singles();
        }
        loop {
            let mut options = moves.unplaced.clone();
            options.retain(|&it| moves.board.is_open(it));
            if is_first_mistake && moves.guesses() == 0 {
                options.retain(|&it| moves.is_wrong(it));
            }
            options.sort_by_key(|it| {
                (Some(it.cell) != retried, moves.board.candidates(it.cell).len())
            });
            let mut outcomes = options.iter().map(|&guess| moves.with_guess(guess));
            let Some(first) = outcomes.next() else { return moves };
            let is_whole = |outcome: &Self| outcome.unplaced.is_empty();
            moves = if is_whole(&first) { first } else { outcomes.find(is_whole).unwrap_or(first) };
        }
    }

    pub fn guesses(&self) -> usize {
        self.list.iter().filter(|it| matches!(it, Move::Guess(_))).count()
    }

    fn is_wrong(&self, guess: Candidate) -> bool {
        let mut board = self.board.clone();
        board.place(guess);
        first_solutions(&board, 1).grids.is_empty()
    }

    fn with_guess(&self, guess: Candidate) -> Self {
        let mut moves = self.clone();
        moves.write(guess, Move::Guess(guess));
        moves.fill_singles();
        moves
    }

    fn fill_singles(&mut self) {
        let forced = |moves: &Self| {
            let naked = moves
                .unplaced
                .iter()
                .find(|it| moves.board.candidates(it.cell).only() == Some(it.digit));
            let hidden =
                || moves.unplaced.iter().find_map(|&it| Some((it, forcing(&moves.board, it)?)));
            naked.map(|&it| (it, Constraint::Cell(it.cell))).or_else(hidden)
        };
        while let Some((digit, constraint)) = forced(self) {
            self.write(digit, Move::Single(digit, constraint));
        }
    }

    fn write(&mut self, digit: Candidate, how: Move) {
        self.board.place(digit);
        self.unplaced.retain(|&other| other != digit);
        self.list.push(how);
    }
}

/// Whether naked singles, and hidden ones if they are allowed, fill the board.
pub(super) fn singles_finish(grid: &Grid, with_hidden: bool) -> bool {
    let (mut board, houses) = (Board::new(grid), grid.rules().houses().filter(|_| with_hidden));
    loop {
        let single = board.unmet(houses.clone()).find(|&it| board.option_count(it) == 1);
        let Some(digit) = single.and_then(|it| board.options(it).next()) else {
            return board.is_full();
        };
        board.place(digit);
    }
}

/// Whether singles alone fill in the digits that `end` adds to `start`.
pub(super) fn singles_lead(start: &Grid, end: &Grid) -> bool {
    Moves::new(&Board::new(start), end, end.filled(), None, false).guesses() == 0
}

/// The constraint, if any, whose only option is `candidate`.
fn forcing(board: &Board, candidate: Candidate) -> Option<Constraint> {
    let constraints = board.rules().constraints_of(candidate);
    constraints.filter(|_| board.is_open(candidate)).find(|&it| board.options(it).nth(1).is_none())
}
