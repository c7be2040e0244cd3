//! What a page may say and draw of one moment: a board, and lines of words with their marks.
//!
//! Every layout draws from a [`Scene`], so a picture and its sentence are one value. `step` makes
//! the scene of a step, and `tests` holds every such scene to its board.

mod lines;
mod step;
#[cfg(test)]
mod tests;
mod truth;

use minijinja::Value;

use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, House, Literal, Puzzle};
use crate::trace::{Figure, Link, Tone};

/// Start from [`Scene::new`] or [`Scene::of_step`]. `Narrator::scene` also gives a step its words.
#[derive(Debug, Clone)]
pub(crate) struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    /// For a step, the board just before it.
    pub board: &'a Board,
    pub shows_candidates: bool,
    /// If it shows only some of the candidates: those.
    pub only: Option<&'a [Candidate]>,
    /// Cells whose digit is only a guess, one that the step writes included.
    pub guessed: CellSet,
    /// At least one. Only a chain or a net has several.
    pub lines: Vec<Line>,
}

/// One link of an argument.
#[derive(Debug, Clone, Default)]
pub(crate) struct Line {
    /// Wording, already safe for its format.
    pub words: String,
    /// How many suppositions are open, its own included.
    pub depth: usize,
    pub marks: Vec<Mark>,
    pub links: Vec<Link>,
}

/// Something that is pointed out on the board. Where two are about one thing, the later shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A part of a pattern.
    House(House, Tone),
    Cell(Cell, Tone),
    /// It may also be a digit that is on the board.
    Candidate(Candidate, Tone),
    /// What an argument assumes.
    Supposed(Literal),
    /// The house that a single or a dead end is argued from.
    InView(House),
    /// A digit on the board that is in the way of another.
    Culprit(Candidate),
    /// A place that a house's digit has lost, with the cell whose digit took it, if one did.
    Crossed(Candidate, Option<Cell>),
    /// A digit that a cell with no candidates has lost.
    Lost(Candidate),
    /// A constraint that cannot be met, or a cell with a mistake in it.
    Broken(Constraint),
    /// An open guess that a dead end goes back to.
    Suspect(Candidate),
    /// A digit that is being written. It may be on the board already.
    Placed(Candidate),
    /// A candidate that is being ruled out.
    Removed(Candidate),
    /// A candidate that a digit which is being written takes from a peer.
    Pruned(Candidate),
    /// Another option of a guess.
    Untried(Candidate),
    /// A digit that a backtrack wipes off the board.
    Undone(Candidate),
}

impl Mark {
    /// The houses, cells and candidates of `figure`.
    pub fn all_in(figure: &Figure) -> impl Iterator<Item = Self> {
        Self::of_pattern(&figure.houses, &figure.cells, &figure.candidates)
    }

    fn of_pattern(
        houses: &[(House, Tone)],
        cells: &[(Cell, Tone)],
        candidates: &[(Candidate, Tone)],
    ) -> impl Iterator<Item = Self> {
        let houses = houses.iter().map(|&(house, tone)| Self::House(house, tone));
        let cells = cells.iter().map(|&(cell, tone)| Self::Cell(cell, tone));
        houses.chain(cells).chain(candidates.iter().map(|&(it, tone)| Self::Candidate(it, tone)))
    }
}

/// The name of a tone, as templates and style sheets know it.
pub(super) fn tone_name(tone: Tone) -> &'static str {
    match tone {
        Tone::Cause => "cause",
        Tone::Partner => "partner",
        Tone::Extra => "extra",
    }
}

impl<'a> Scene<'a> {
    /// The digits of `board`, and nothing else.
    pub fn new(puzzle: &'a Puzzle, board: &'a Board) -> Self {
        let lines = vec![Line::default()];
        Self { puzzle, board, shows_candidates: false, only: None, guessed: CellSet::EMPTY, lines }
    }

    #[must_use]
    pub fn with_candidates(self, shows_candidates: bool) -> Self {
        Self { shows_candidates, ..self }
    }

    #[must_use]
    pub fn with_guessed(self, guessed: CellSet) -> Self {
        Self { guessed, ..self }
    }

    /// Adds `marks` to the last line.
    #[must_use]
    pub fn with(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        if let Some(line) = self.lines.last_mut() {
            line.marks.extend(marks);
        }
        self
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> + Clone {
        self.lines.iter().flat_map(|line| line.marks.iter().copied())
    }

    /// Each once, though two cases may share it.
    pub fn links(&self) -> Vec<Link> {
        let mut links = Vec::new();
        for link in self.lines.iter().flat_map(|line| &line.links) {
            if !links.contains(link) {
                links.push(*link);
            }
        }
        links
    }

    /// The words of all the lines, for a template.
    pub fn words(&self) -> Value {
        Value::from_safe_string(self.lines.iter().map(|line| line.words.as_str()).collect())
    }

    /// The tone of a digit that is on the board or being written there.
    pub fn digit_tone(&self, digit: Candidate) -> &'static str {
        if self.puzzle.givens().holds(digit) {
            "given"
        } else if self.guessed.contains(digit.cell) {
            "guessed"
        } else {
            "deduced"
        }
    }
}
