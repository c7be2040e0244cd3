//! What each cell holds, made into a puzzle.

use crate::grid::{Alphabet, Cell, CellSet, Digit, DigitSet, Grid, Marks, Puzzle, Rules, Size};
use crate::input::error::{Entry, Error, ErrorKind};
use crate::input::text::Span;

/// What one cell holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Blank,
    Given(Digit),
    /// A player's digit.
    Played(Digit),
    Marks(DigitSet),
}

/// Every cell's content in reading order, with the text that it was read from.
pub(crate) struct Draft {
    pub size: Size,
    pub alphabet: Alphabet,
    pub cells: Vec<(Content, Span)>,
    /// See [`Puzzle::lone_marks`].
    pub lone_marks: CellSet,
}

impl Draft {
    /// A draft for the formats that know only 9×9.
    pub fn nine(cells: Vec<(Content, Span)>) -> Self {
        Self { size: Size::Nine, alphabet: Alphabet::Standard, cells, lone_marks: CellSet::EMPTY }
    }

    /// Where a cell lists every digit and none lists just some, that is how blanks are written.
    pub fn clear_full_marks(mut self) -> Self {
        let full = self.size.digits();
        let lists = || {
            self.cells.iter().filter(|it| matches!(it.0, Content::Marks(marks) if marks.len() != 1))
        };
        if lists().next().is_some() && lists().all(|it| it.0 == Content::Marks(full)) {
            for (content, _) in &mut self.cells {
                if let Content::Marks(marks) = *content {
                    *content = marks.only().map_or(Content::Blank, Content::Given);
                }
            }
        }
        self
    }

    /// Makes each lone digit among pencil marks `placed`, if classic rules say that it is.
    pub fn place_lone_marks(mut self, placed: fn(Digit) -> Content) -> Self {
        let (rules, marks) = (Rules::classic(self.size), self.marks());
        let are_notes = self.has_blanks();
        for (cell, (content, _)) in rules.cells().iter().zip(&mut self.cells) {
            let Content::Marks(lone) = *content else { continue };
            let Some(digit) = lone.only() else { continue };
            if placed(digit) == Content::Given(digit) {
                self.lone_marks.insert(cell);
            }
            if is_placed(cell, &marks, &rules, are_notes) {
                *content = placed(digit);
            }
        }
        self
    }

    pub fn finish(self) -> Entry {
        let (mut givens, mut played) = (Grid::empty(self.size), Grid::empty(self.size));
        let mut has_marks = false;
        for (cell, &(content, _)) in self.size.cells().iter().zip(&self.cells) {
            match content {
                Content::Blank => {}
                Content::Given(digit) => givens.set(cell, Some(digit)),
                Content::Played(digit) => played.set(cell, Some(digit)),
                Content::Marks(_) => has_marks = true,
            }
        }
        let puzzle = Puzzle::new(givens).with_entries(&played).with_alphabet(self.alphabet);
        let mut puzzle = match has_marks {
            true if self.has_blanks() => puzzle.with_notes(&self.marks()),
            true => puzzle.with_marks(self.marks()),
            false => puzzle,
        };
        puzzle.lone_marks = self.lone_marks;
        checked(puzzle, |cell| Some(&self.get(cell).1))
    }

    fn has_blanks(&self) -> bool {
        self.cells.iter().any(|(content, _)| *content == Content::Blank)
    }

    fn marks(&self) -> Marks {
        Marks::from_fn(self.size, |cell| match self.get(cell).0 {
            Content::Blank => DigitSet::EMPTY,
            Content::Given(digit) | Content::Played(digit) => digit.into(),
            Content::Marks(marks) => marks,
        })
    }

    fn get(&self, cell: Cell) -> &(Content, Span) {
        &self.cells[cell.row() * self.size.side() + cell.column()]
    }
}

/// The entry under other rules than those it was read with, which decide what a lone pencil mark
/// is, and which givens clash.
pub(crate) fn under(rules: &Rules, entry: Entry) -> Entry {
    let puzzle = entry.as_ref().map_or_else(Error::broken_puzzle, Some);
    let Some(puzzle) = puzzle.filter(|puzzle| puzzle.rules() != rules) else { return entry };
    let clash = puzzle.givens().find_repeat().map(|repeat| repeat.cells);
    let mut puzzle = puzzle.clone().with_rules(rules);
    if !puzzle.lone_marks.is_empty() {
        let (marks, mut givens) = (written(&puzzle), puzzle.givens().clone());
        let are_notes =
            puzzle.marks().is_none() && rules.cells().iter().any(|it| marks.get(it).is_empty());
        for cell in puzzle.lone_marks {
            givens.set(
                cell,
                marks.get(cell).only().filter(|_| is_placed(cell, &marks, rules, are_notes)),
            );
        }
        puzzle = puzzle.with_givens(givens);
        if are_notes || puzzle.marks().is_some() {
            puzzle = if are_notes { puzzle.with_notes(&marks) } else { puzzle.with_marks(marks) };
        }
    }
    match entry {
        // Only the first error knows where the cell was written.
        Err(error)
            if clash == puzzle.givens().find_repeat().map(|it| it.cells)
                && rules.box_shape().is_some() =>
        {
            Err(error.about(puzzle))
        }
        _ => checked(puzzle, |_| None),
    }
}

/// Among pencil marks, a lone digit is placed unless a peer still lists it. Among notes, it may
/// also be one of the digit's places in its box.
fn is_placed(cell: Cell, marks: &Marks, rules: &Rules, are_notes: bool) -> bool {
    let lists_it = |peer| match marks.get(peer) {
        listed if listed == marks.get(cell) => are_notes && rules.box_peers(cell).contains(peer),
        listed => !(listed & marks.get(cell)).is_empty(),
    };
    !rules.peers(cell).iter().any(lists_it)
}

/// The puzzle, unless two of its givens clash.
fn checked<'a>(puzzle: Puzzle, place_of: impl Fn(Cell) -> Option<&'a Span>) -> Entry {
    let Some(repeat) = puzzle.givens().find_repeat() else { return Ok(puzzle) };
    let (digit, [first, second]) = (puzzle.alphabet().symbol(repeat.digit), repeat.cells);
    let message = format!("digit {digit} is given twice {}: {first} and {second}", repeat.place());
    let help = match puzzle.rules().box_peers(first).contains(second) {
        true => "check both against the original; if they are notes, put [Marks] above the grid",
        false => "check both cells against the original: one is mistyped or out of place",
    };
    let error = Error::new(ErrorKind::RepeatedGiven, message).suggest(help);
    Err(place_of(second).into_iter().fold(error, Error::at).about(puzzle))
}

/// All that is written in each cell, be it a digit, marks or notes.
pub(crate) fn written(puzzle: &Puzzle) -> Marks {
    let marks = puzzle.marks().or(puzzle.notes());
    Marks::from_fn(puzzle.size(), |cell| match puzzle.position().get(cell) {
        Some(digit) => digit.into(),
        None => marks.map(|marks| marks.get(cell)).unwrap_or_default(),
    })
}
