//! A board drawn in characters, for text and Markdown.

use minijinja::{Value, context};
use serde::Serialize;

use super::{Error, Voice, data};
use crate::grid::{Alphabet, Board, Candidate, Cell, CellSet, DigitSet, House, HouseKind, Puzzle};
use crate::trace::{Action, Step, Tone};

/// What to draw. Start from [`Picture::new`], and set what is wanted.
#[derive(Debug, Clone)]
pub(crate) struct Picture<'a> {
    pub puzzle: &'a Puzzle,
    pub board: &'a Board,
    pub shows_candidates: bool,
    /// Cells whose digit is only a guess, which get a `?`.
    pub guessed: CellSet,
    /// Cells to point at, which get a `*`.
    pub starred: CellSet,
    pub toned: &'a [(Candidate, Tone)],
    /// Candidates that are about to go, whose cells get a `-`.
    pub removed: &'a [Candidate],
}

impl<'a> Picture<'a> {
    pub fn new(puzzle: &'a Puzzle, board: &'a Board) -> Self {
        let (guessed, starred) = Default::default();
        Self { puzzle, board, shows_candidates: false, guessed, starred, toned: &[], removed: &[] }
    }

    /// The candidates before a deduction, with its pattern and its eliminations marked.
    pub fn of_deduction(puzzle: &'a Puzzle, step: &'a Step) -> Self {
        let mut picture = Self { shows_candidates: true, ..Self::new(puzzle, &step.before) };
        if let Action::Deduction(deduction) = &step.action {
            let figure = &deduction.figure;
            let holders = figure.candidates.iter().map(|(candidate, _)| candidate.cell);
            picture.starred = figure.cells.iter().map(|&(cell, _)| cell).chain(holders).collect();
            (picture.toned, picture.removed) = (&figure.candidates, &step.removed);
        }
        picture
    }

    /// Draws it with `text/board.txt`. `voice` must be a text one, even for Markdown.
    pub fn draw(&self, voice: &Voice) -> Result<Value, Error> {
        let size = self.board.size();
        let squares = |row| size.cells_in(row).iter().map(|cell| self.square(cell)).collect();
        let rows = size.houses_of_kind(HouseKind::Row);
        let rows: Vec<_> = rows.map(|house| Row { house, squares: squares(house) }).collect();
        let signs: String =
            rows.iter().flat_map(|row| &row.squares).map(|square| square.sign).collect();
        let (has_signs, shows_candidates) = (!signs.is_empty(), self.shows_candidates);
        let column = |house: House| {
            let widths = rows.iter().map(|row| row.squares[house.number()].width);
            let least = if size.side() > 9 { 2 } else { 1 } + usize::from(has_signs);
            Column { house, width: widths.max().unwrap_or(0).max(least) }
        };
        let columns = size.houses_of_kind(HouseKind::Column).map(column).collect();
        let legend = (has_signs || shows_candidates)
            .then(|| voice.say("words/legend.j2", context! { signs, shows_candidates }));
        let drawing = Drawing { rows, columns, legend: legend.transpose()? };
        voice.say("text/board.txt", data(drawing))
    }

    fn square(&self, cell: Cell) -> Square {
        let digits = match self.board.grid().get(cell) {
            Some(digit) => digit.into(),
            None if self.shows_candidates => self.board.candidates(cell),
            None => DigitSet::EMPTY,
        };
        let alphabet = self.puzzle.alphabet();
        let symbol = |digit| (alphabet.symbol(digit), self.tone(Candidate::new(cell, digit)));
        let mut symbols: Vec<_> = digits.iter().map(symbol).collect();
        if alphabet == Alphabet::Decimal {
            symbols =
                symbols.into_iter().flat_map(|symbol| [(",", "faint"), symbol]).skip(1).collect();
        }
        if symbols.is_empty() {
            symbols.push((".", "faint"));
        }
        let sign = match () {
            () if self.removed.iter().any(|candidate| candidate.cell == cell) => "-",
            () if self.starred.contains(cell) => "*",
            () if self.guessed.contains(cell) => "?",
            () => "",
        };
        let width = symbols.iter().map(|(symbol, _)| symbol.len()).sum::<usize>() + sign.len();
        Square { symbols, sign, width }
    }

    fn tone(&self, candidate: Candidate) -> &'static str {
        let toned = self.toned.iter().find(|(other, _)| *other == candidate).map(|&(_, tone)| tone);
        match toned {
            _ if self.removed.contains(&candidate) => "removed",
            Some(Tone::Cause) => "cause",
            Some(Tone::Partner) => "partner",
            Some(Tone::Extra) => "extra",
            None if self.board.is_open(candidate) => "",
            None if self.guessed.contains(candidate.cell) => "guessed",
            None if self.puzzle.givens().holds(candidate) => "given",
            None => "deduced",
        }
    }
}

#[derive(Serialize)]
struct Drawing {
    rows: Vec<Row>,
    columns: Vec<Column>,
    legend: Option<Value>,
}

#[derive(Serialize)]
struct Row {
    house: House,
    squares: Vec<Square>,
}

#[derive(Serialize)]
struct Column {
    house: House,
    width: usize,
}

#[derive(Serialize)]
struct Square {
    /// Each with its tone.
    symbols: Vec<(&'static str, &'static str)>,
    sign: &'static str,
    width: usize,
}
