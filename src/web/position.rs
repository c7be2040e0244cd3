//! A game as the page holds it, and the changes to it that take the rules.
//!
//! Unlike a [`Puzzle`], it keeps the marks that the player's digits hide: those under a digit, and
//! those that a digit rules out. They are back when that digit is rubbed out.

use serde::{Deserialize, Serialize};

use crate::analyze::Mistakes;
use crate::commands::Error;
use crate::grid::{
    Alphabet, Board, Candidate, Cell, DigitSet, Grid, Marks, Puzzle, RuleSet, Rules, Size,
};
use crate::input::{Rule, Stated};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Position {
    givens: Grid,
    /// Their text, unless they are the classic ones. See [`apply_rules`](Self::apply_rules).
    rules: Option<String>,
    /// What a link said of its rules.
    pub words: Option<String>,
    /// What the player has yet to check against a picture.
    pub doubts: Option<String>,
    /// The player's digits alone.
    entries: Option<Grid>,
    /// As on paper, a cell without marks is one that the player has not got to yet.
    marks: Option<Marks>,
    /// What the marks are, if the player or a format has said.
    coverage: Option<Coverage>,
    /// The candidates that hints have removed while there were only notes, which cannot show that.
    removed: Option<Marks>,
    title: Option<String>,
    #[serde(default)]
    alphabet: Alphabet,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Coverage {
    /// They are notes, and rule nothing out.
    Partial,
    /// They rule out what they leave out.
    Complete,
}

impl Position {
    pub fn of(puzzle: &Puzzle) -> Self {
        let givens = puzzle.givens().clone();
        let mut entries = puzzle.position().clone();
        givens.filled().iter().for_each(|cell| entries.set(cell, None));
        let unmarked = Self {
            entries: (puzzle.position() != &givens).then_some(entries),
            givens,
            rules: (!puzzle.rules().is_classic()).then(|| puzzle.rules().to_string()),
            words: None,
            doubts: None,
            marks: None,
            coverage: None,
            removed: None,
            title: puzzle.title().map(str::to_owned),
            alphabet: puzzle.alphabet(),
        };
        let Some(marks) = puzzle.marks() else {
            return Self { marks: puzzle.notes().cloned(), ..unmarked }.keeping_notes();
        };
        let unmarked_board = Board::new(puzzle.position());
        unmarked.with_candidates_less(|cell| match puzzle.position().get(cell) {
            Some(_) => DigitSet::EMPTY,
            None => unmarked_board.candidates(cell) - marks.get(cell),
        })
    }

    /// Puts the givens, which come from the page as a classic grid, under their rules.
    pub fn apply_rules(&mut self) -> Result<(), Error> {
        let Some(text) = &self.rules else { return Ok(()) };
        let set = read_rules(self.givens.size(), text)?;
        let unfinished = |fault| Error::bad(format_args!("the rules are not finished: {fault}"));
        self.givens = self.givens.clone().with_rules(&Rules::try_from(set).map_err(unfinished)?);
        Ok(())
    }

    /// What the library is to reason from.
    pub fn to_puzzle(&self) -> Result<Puzzle, Error> {
        let written = self.as_written()?;
        let Some(removed) = &self.removed else { return Ok(written) };
        let size = written.size();
        let allowed = |cell| written.marks().map_or(size.digits(), |marks| marks.get(cell));
        let marks = Marks::from_fn(size, |cell| allowed(cell) - removed.get(cell));
        Ok(written.with_marks(marks))
    }

    /// The puzzle with the player's own marks or notes, whatever hints have removed.
    pub fn as_written(&self) -> Result<Puzzle, Error> {
        let size = self.givens.size();
        let pencilled = [&self.marks, &self.removed].into_iter().flatten().map(Marks::size);
        if pencilled.chain(self.entries.as_ref().map(Grid::size)).any(|other| other != size) {
            return Err(Error::bad(format!("the digits or marks are not for a {size} puzzle")));
        }
        let noted = self.marks.iter().fold(self.unmarked(), Puzzle::with_notes);
        Ok(if self.rules_out() { noted.with_notes_as_marks() } else { noted })
    }

    fn unmarked(&self) -> Puzzle {
        let puzzle = Puzzle::new(self.givens.clone()).with_alphabet(self.alphabet);
        let puzzle = self.entries.iter().fold(puzzle, Puzzle::with_entries);
        self.title.iter().fold(puzzle, Puzzle::with_title)
    }

    /// Whether there are marks that rule digits out. If nobody has said, only those in view count.
    pub fn rules_out(&self) -> bool {
        let Some(marks) = &self.marks else { return false };
        if let Some(coverage) = self.coverage {
            return coverage == Coverage::Complete;
        }
        let (puzzle, size) = (self.unmarked(), marks.size());
        let board = puzzle.board();
        let in_view = |cell| marks.get(cell) & (board.candidates(cell) - of(&self.removed, cell));
        puzzle.with_written_marks(&Marks::from_fn(size, in_view)).marks().is_some()
    }

    /// Its marks are known to be notes, so this says so if every empty cell happens to have one.
    fn keeping_notes(self) -> Self {
        let coverage = if self.rules_out() { Some(Coverage::Partial) } else { self.coverage };
        Self { coverage, ..self }
    }

    /// With every candidate marked, less those that are already ruled out.
    pub fn filled(&self) -> Self {
        let (all, rules_out) = (self.givens.size().digits(), self.rules_out());
        self.with_candidates_less(|cell| match of(&self.marks, cell) {
            marks if rules_out && !marks.is_empty() => (all - marks) | of(&self.removed, cell),
            _ => of(&self.removed, cell),
        })
    }

    /// Marks all that the givens allow, in every cell but theirs, except for what is `ruled_out`.
    fn with_candidates_less(&self, ruled_out: impl Fn(Cell) -> DigitSet) -> Self {
        let unplayed = Board::new(&self.givens);
        let marks = self.layer(|cell| match self.givens.get(cell) {
            Some(_) => DigitSet::EMPTY,
            None => unplayed.candidates(cell) - ruled_out(cell),
        });
        Self { marks, coverage: Some(Coverage::Complete), removed: None, ..self.clone() }
    }

    /// After a step of a solve. Marks lose the candidates that it removes, and notes stay as written.
    pub fn after_step(&self, placed: &[Candidate], removed: &[Candidate]) -> Self {
        let mut after = self.clone();
        for candidate in placed {
            let entries = after.entries.get_or_insert_with(|| Grid::empty(self.givens.size()));
            entries.set(candidate.cell, Some(candidate.digit));
        }
        if !self.rules_out() {
            after.removed = self.layer(|cell| of(&self.removed, cell) | digits_in(removed, cell));
            return after.keeping_notes();
        }
        let filled = self.filled();
        after.marks = self.layer(|cell| match digits_in(removed, cell) {
            lost if lost.is_empty() => of(&self.marks, cell),
            lost => of(&filled.marks, cell) - lost,
        });
        after
    }

    /// Rubs out the wrong digits, and writes back the marks that should have stayed.
    pub fn without_mistakes(&self, mistakes: &Mistakes) -> Self {
        let wrong = Vec::from_iter(mistakes.wrong_digits.iter().map(|it| (it.cell, it.digit)));
        let erased = mistakes.erased.iter().map(|it| Candidate::new(it.cell, it.digit));
        let (erased, mut after) = (Vec::from_iter(erased), self.clone());
        if let Some(entries) = &mut after.entries {
            wrong.iter().for_each(|&(cell, _)| entries.set(cell, None));
        }
        after.entries = after.entries.filter(|entries| !entries.filled().is_empty());
        after.removed = self.layer(|cell| of(&self.removed, cell) - digits_in(&erased, cell));
        if !self.rules_out() {
            return after.keeping_notes();
        }
        let (rules, unplayed) = (self.givens.rules(), Board::new(&self.givens));
        after.marks = self.layer(|cell| {
            let blocking = wrong.iter().filter(|&&(at, _)| rules.peers(cell).contains(at));
            let back = digits_in(&erased, cell) | blocking.map(|&(_, digit)| digit).collect();
            match of(&self.marks, cell) {
                _ if wrong.iter().any(|&(at, _)| at == cell) => unplayed.candidates(cell),
                marks if marks.is_empty() => marks,
                marks => marks | (back & unplayed.candidates(cell)),
            }
        });
        after
    }

    /// Some digits for each cell, unless there are none at all.
    fn layer(&self, digits_of: impl Fn(Cell) -> DigitSet) -> Option<Marks> {
        let size = self.givens.size();
        let has_any = size.cells().iter().any(|cell| !digits_of(cell).is_empty());
        has_any.then(|| Marks::from_fn(size, digits_of))
    }
}

pub(super) fn read_rules(size: Size, text: &str) -> Result<RuleSet, Error> {
    let stated: Stated = text.parse().map_err(Error::bad)?;
    let is_open = [Rule::Jigsaw, Rule::Killer, Rule::ExtraRegion].map(|it| stated.leaves_open(it));
    if is_open.contains(&true) {
        return Err(Error::bad("the rules name regions or cages, and do not give them"));
    }
    stated.rule_set(size).map_err(|error| Error::bad(error.message()))
}

fn of(layer: &Option<Marks>, cell: Cell) -> DigitSet {
    layer.as_ref().map_or(DigitSet::EMPTY, |marks| marks.get(cell))
}

fn digits_in(candidates: &[Candidate], cell: Cell) -> DigitSet {
    candidates.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
}
