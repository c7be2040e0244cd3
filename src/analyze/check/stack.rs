//! The model of a depth-first search.
//!
//! What a board adds to the one before is a *write*: a guess, perhaps with singles. The writes on
//! the board form a stack, and such a search only ever pops some and then pushes one.

use super::fault::{Fault, Kind};
use super::step::{Step, digest, digits_in};
use crate::grid::{Candidate, Cell, CellSet, Grid};

/// How many tries of one position are remembered.
const MOST_TRIES: usize = 1_000;

pub(super) struct Stack {
    /// The puzzle, and then each write that is on the board.
    writes: Vec<Write>,
    /// The board that the writes make. It is not the latest while one is being erased bit by bit.
    held: Grid,
    /// The depth of that write, and the fault should the erasing stop here.
    erasing: Option<(usize, Box<Fault>)>,
}

#[derive(Default)]
struct Write {
    cells: CellSet,
    /// A digest of each write that was tried on top of it, with its board.
    tried: Vec<(u64, u64)>,
    /// The cell of the latest of those.
    tried_in: Option<Cell>,
}

/// What a board does to the stack.
pub(super) struct Change {
    /// How many writes stay.
    pub kept: usize,
    /// The cells of the new write, if there is one.
    pub cells: CellSet,
}

impl Stack {
    pub fn new(puzzle: &Grid) -> Self {
        let root = Write { cells: puzzle.filled(), ..Write::default() };
        Self { writes: vec![root], held: puzzle.clone(), erasing: None }
    }

    /// Takes the next board, which keeps the givens, and `has_new_digits` or only lacks some.
    ///
    /// A solver that fills in singles may find a digit again just after it took it back, which
    /// looks as if the digit had stayed. `could_follow` says whether these cells could be what one
    /// guess leads to, on top of so many writes.
    pub fn follow(
        &mut self,
        number: u64,
        next: &Grid,
        has_new_digits: bool,
        could_follow: impl FnOnce(usize, CellSet) -> bool,
    ) -> Result<Option<Change>, Box<Fault>> {
        let (gone, erasing) = (Step::between(&self.held, next).erased, self.erasing.take());
        let first_touched = self.writes.iter().position(|write| !(write.cells & gone).is_empty());
        let depths = first_touched.into_iter().chain(erasing.as_ref().map(|(depth, _)| *depth));
        let depth = depths.min().unwrap_or(self.writes.len());
        let below = self.writes[..depth].iter().fold(CellSet::EMPTY, |all, it| all | it.cells);
        let (cells, staying) = (next.filled() - below, self.held.filled() - below - gone);

        if !(staying.is_empty() || has_new_digits && could_follow(depth - 1, cells)) {
            let fault = match erasing {
                Some((_, fault)) if staying.contains(fault.cell) => fault,
                _ => self.not_undone(number, next, depth, gone, staying),
            };
            if has_new_digits {
                return Err(fault);
            }
            self.erasing = Some((depth, fault));
            return Ok(None);
        }
        self.writes.truncate(depth);
        self.held.clone_from(next);
        self.push(number, cells)?;
        Ok(Some(Change { kept: depth - 1, cells }))
    }

    /// The fault of a run that ends here with a later guess left behind.
    pub fn unerased(self) -> Option<Box<Fault>> {
        let fault = self.erasing.map(|(_, fault)| fault);
        fault.filter(|fault| matches!(fault.kind, Kind::NotUndone { came_with_it: false, .. }))
    }

    fn push(&mut self, number: u64, cells: CellSet) -> Result<(), Box<Fault>> {
        let digits = || digits_in(&self.held, cells);
        let parent = self.writes.last_mut().expect("the puzzle is never popped");
        let retried = digits().find(|it| parent.tried_in == Some(it.cell));
        let Some(guess) = retried.or(digits().next()) else { return Ok(()) };
        let digest = digest(digits());
        if let Some(&(_, first)) = parent.tried.iter().find(|(tried, _)| *tried == digest) {
            return Err(Fault::new(Kind::Repeated { first }, number, guess, &self.held));
        } else if parent.tried.len() < MOST_TRIES {
            parent.tried.push((digest, number));
        }
        parent.tried_in = Some(guess.cell);
        self.writes.push(Write { cells, ..Write::default() });
        Ok(())
    }

    fn not_undone(
        &self,
        number: u64,
        next: &Grid,
        depth: usize,
        gone: CellSet,
        staying: CellSet,
    ) -> Box<Fault> {
        let own = self.writes[depth].cells;
        let mut later = self.writes[depth + 1..].iter().map(|write| write.cells & staying);
        let later = later.find(|cells| !cells.is_empty());
        let guessed = self.writes[depth - 1].tried_in.map(CellSet::from);
        let changed = [guessed.unwrap_or_default() & gone, own & gone, own];
        let changed = self.held_in(changed.into_iter().find(|it| !it.is_empty()).unwrap_or(own));
        let changed_to = next.get(changed.cell);
        let kind = Kind::NotUndone { changed, changed_to, came_with_it: later.is_none() };
        Fault::new(kind, number, self.held_in(later.unwrap_or(staying)), next)
    }

    fn held_in(&self, cells: CellSet) -> Candidate {
        digits_in(&self.held, cells).next().expect("the cells are those of a write")
    }
}
