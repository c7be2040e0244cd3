//! A puzzle as someone brought it: its givens, and how far they have got.

use super::{Alphabet, Board, Candidate, CellSet, Digit, DigitSet, Grid, Marks, Rules, Size};

/// Givens, with a player's digits and pencil marks kept apart from them.
///
/// Pencil marks are of one of two kinds. [Marks](Self::marks) list every candidate, so they rule
/// out what they leave out. [Notes](Self::notes), such as a digit's two places in a box, rule
/// nothing out: they are never a mistake, and never the evidence for a step.
///
/// A puzzle may be broken in any way, even by a repeated digit: see [`Grid::find_breach`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    position: Grid,
    /// Boxed, since most puzzles have none and a batch moves many.
    marks: Option<Box<Marks>>,
    are_marks_notes: bool,
    title: Option<String>,
    alphabet: Alphabet,
    /// What its setter wrote of its rules, until the user has been shown that.
    pub(crate) rules_in_words: Option<String>,
    /// Until its rules have been read: the cells with one digit among pencil marks, which is a given
    /// or a mark according to their peers.
    pub(crate) lone_marks: CellSet,
}

impl Puzzle {
    /// A fresh puzzle.
    pub fn new(givens: Grid) -> Self {
        Self {
            position: givens.clone(),
            givens,
            marks: None,
            are_marks_notes: false,
            title: None,
            alphabet: Alphabet::default(),
            rules_in_words: None,
            lone_marks: CellSet::EMPTY,
        }
    }

    /// Adds a player's digits, in the cells that have no given.
    ///
    /// # Panics
    /// If `entries` is of another size.
    #[must_use]
    pub fn with_entries(mut self, entries: &Grid) -> Self {
        assert_eq!(entries.size(), self.size(), "the player's digits are for another size");
        for Candidate { cell, digit } in entries.iter() {
            self.position.set(cell, self.givens.get(cell).or(Some(digit)));
        }
        self
    }

    /// Adds marks, in place of any marks or notes. What a blank cell's marks leave out is ruled out.
    ///
    /// # Panics
    /// If `marks` is of another size.
    #[must_use]
    pub fn with_marks(self, marks: Marks) -> Self {
        assert_eq!(marks.size(), self.size(), "the pencil marks are for another size");
        Self { marks: Some(Box::new(marks)), are_marks_notes: false, ..self }
    }

    /// Adds notes, in place of any marks or notes. Those in filled cells are left out.
    ///
    /// # Panics
    /// If `notes` is of another size.
    #[must_use]
    pub fn with_notes(self, notes: &Marks) -> Self {
        assert_eq!(notes.size(), self.size(), "the notes are for another size");
        let empty = self.empty_cells();
        let kept = |cell| if empty.contains(cell) { notes.get(cell) } else { DigitSet::EMPTY };
        let has_any = empty.iter().any(|cell| !notes.get(cell).is_empty());
        let marks = has_any.then(|| Box::new(Marks::from_fn(notes.size(), kept)));
        Self { marks, are_marks_notes: has_any, ..self }
    }

    /// Adds what a player pencilled in, after their digits. It is taken for marks if every empty
    /// cell has some, and otherwise for notes.
    ///
    /// # Panics
    /// If `written` is of another size.
    #[must_use]
    pub fn with_written_marks(self, written: &Marks) -> Self {
        let is_complete = self.empty_cells().iter().all(|cell| !written.get(cell).is_empty());
        let noted = self.with_notes(written);
        if is_complete { noted.with_notes_as_marks() } else { noted }
    }

    /// Takes any notes for marks. A cell without notes may still take any digit.
    #[must_use]
    pub fn with_notes_as_marks(self) -> Self {
        let Some(notes) = self.notes() else { return self };
        let marks = Marks::from_fn(self.size(), |cell| match self.position.get(cell) {
            Some(digit) => digit.into(),
            None if notes.get(cell).is_empty() => self.size().digits(),
            None => notes.get(cell),
        });
        self.with_marks(marks)
    }

    /// Takes any marks for notes.
    #[must_use]
    pub fn with_marks_as_notes(mut self) -> Self {
        match self.marks.take() {
            Some(marks) => self.with_notes(&marks),
            None => self,
        }
    }

    /// Puts it under other rules.
    ///
    /// # Panics
    /// If `rules` are for another size.
    #[must_use]
    pub fn with_rules(self, rules: &Rules) -> Self {
        let (givens, position) = (self.givens.with_rules(rules), self.position.with_rules(rules));
        Self { givens, position, ..self }
    }

    /// Gives it a title or an id.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Sets the symbols that explanations use for its digits.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// The same puzzle before the player began.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self { position: self.givens.clone(), marks: None, are_marks_notes: false, ..self.clone() }
    }

    /// The same puzzle with other givens. The player keeps their digits and marks.
    #[must_use]
    pub(crate) fn with_givens(self, givens: Grid) -> Self {
        let mut played = self.position.clone();
        self.givens.filled().iter().for_each(|cell| played.set(cell, None));
        Self { position: givens.clone(), givens, ..self }.with_entries(&played)
    }

    /// How large it is.
    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// What its digits must obey.
    pub fn rules(&self) -> &Rules {
        self.givens.rules()
    }

    /// The digits that it came with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the player's digits together.
    pub fn position(&self) -> &Grid {
        &self.position
    }

    /// The cells that have neither a given nor a player's digit.
    pub(crate) fn empty_cells(&self) -> CellSet {
        self.size().cells() - self.position.filled()
    }

    /// The player's pencil marks, if they rule digits out.
    pub fn marks(&self) -> Option<&Marks> {
        self.marks.as_deref().filter(|_| !self.are_marks_notes)
    }

    /// The player's pencil marks, if they are only notes. A cell without a note has an empty set.
    pub fn notes(&self) -> Option<&Marks> {
        self.marks.as_deref().filter(|_| self.are_marks_notes)
    }

    /// Its title or id. This is the user's own text, and may hold anything.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The symbols that it came in.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// A grid of this puzzle, such as its solution, on one line in the symbols that the puzzle
    /// came in. The numbers 1 to 16 have spaces between them.
    pub fn written(&self, grid: &Grid) -> String {
        if self.alphabet == Alphabet::Standard {
            return grid.to_string();
        }
        let symbol = |cell| grid.get(cell).map_or(".", |digit| self.alphabet.symbol(digit));
        let gap = if self.alphabet == Alphabet::Decimal { " " } else { "" };
        Vec::from_iter(grid.size().cells().iter().map(symbol)).join(gap)
    }

    /// The puzzle on one line that reads back: its cells, with `+5` for a player's digit, the
    /// candidates that its marks have removed, and its rules unless they are classic.
    pub fn to_line(&self) -> String {
        let symbol = |cell| match (self.givens.get(cell), self.position.get(cell)) {
            (None, Some(digit)) => format!("+{digit}"),
            (given, _) => given.map_or('.', Digit::symbol).into(),
        };
        let mut line: String = self.size().cells().iter().map(symbol).collect();
        let removed = self.marks().map(|_| self.removed()).unwrap_or_default();
        if !removed.is_empty() {
            line += " removed:";
            line.extend(removed.iter().map(|candidate| format!(" {candidate}")));
        }
        self.rules().after(line)
    }

    /// The candidates that only the marks rule out, digit by digit.
    pub(crate) fn removed(&self) -> Vec<Candidate> {
        let (unmarked, marked) = (Board::new(&self.position), self.board());
        let of = |digit| Candidate::each(unmarked.spots(digit) - marked.spots(digit), digit.into());
        self.size().digits().iter().flat_map(of).collect()
    }

    /// The board that solving starts from: the position, less what the marks rule out.
    pub fn board(&self) -> Board {
        let mut board = Board::new(&self.position);
        if let Some(marks) = self.marks() {
            for cell in board.empty_cells() {
                for digit in board.candidates(cell) - marks.get(cell) {
                    board.eliminate(Candidate::new(cell, digit));
                }
            }
        }
        board
    }
}
