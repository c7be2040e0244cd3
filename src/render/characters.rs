//! A scene drawn in characters, for text and Markdown.

use std::collections::BTreeMap;
use std::ops::Range;

use minijinja::{Value, context};

use super::markup::Markup;
use super::scene::tone_name;
use super::{Engine, Error, Mark, Scene, data};
use crate::grid::{Alphabet, Candidate, Cell, CellSet, Constraint, DigitSet, House, HouseKind};

/// As much of a scene's marks as characters can show.
#[derive(Default)]
struct Signs {
    /// Cells to point at, which get a `*`.
    starred: CellSet,
    /// Cells that are about to lose a candidate, which get a `-`.
    losing: CellSet,
    tones: BTreeMap<Candidate, &'static str>,
}

impl Signs {
    fn of(scene: &Scene<'_>) -> Self {
        let mut signs = Self::default();
        for mark in scene.marks() {
            match mark {
                Mark::Candidate(it, tone) => signs.point_at(it, tone_name(tone)),
                Mark::Culprit(it) => signs.point_at(it, "cause"),
                Mark::Placed(Candidate { cell, .. })
                | Mark::Cell(cell, _)
                | Mark::Broken(Constraint::Cell(cell)) => signs.starred.insert(cell),
                Mark::Broken(Constraint::House(house, _)) => {
                    signs.starred |= scene.board.size().cells_in(house) & scene.board.empty_cells();
                }
                Mark::Removed(it) | Mark::Pruned(it) if scene.shows_candidates => {
                    signs.losing.insert(it.cell);
                    signs.tones.insert(it, "removed");
                }
                _ => {}
            }
        }
        signs
    }

    fn point_at(&mut self, candidate: Candidate, tone: &'static str) {
        self.starred.insert(candidate.cell);
        self.tones.insert(candidate, tone);
    }
}

impl Scene<'_> {
    /// Draws it with `text/board.txt`. `engine` must be a text one, even for Markdown.
    pub fn draw_in_characters(&self, engine: &Engine) -> Result<Value, Error> {
        let (sheet, size) = (self.sheet(engine.markup), self.board.size());
        let signs: String = sheet.squares.iter().map(|square| square.sign).collect();
        let shows_candidates = self.shows_candidates;
        let legend = (shows_candidates || !signs.is_empty())
            .then(|| engine.say("words/legend.j2", context! { signs, shows_candidates }))
            .transpose()?;
        let row = |house: House| {
            let line = |stack| {
                let mut line = String::new();
                sheet.line_up(&mut line, house.number(), stack);
                Value::from_safe_string(line)
            };
            context! { house => data(house), boxes => Vec::from_iter((0..size.box_height()).map(line)) }
        };
        let column = |(house, &width): (House, &usize)| context! { house => data(house), width };
        let columns = size.houses_of_kind(HouseKind::Column).zip(&sheet.widths).map(column);
        engine.say(
            "text/board.txt",
            context! {
                rows => Vec::from_iter(size.houses_of_kind(HouseKind::Row).map(row)),
                columns => Vec::from_iter(columns),
                box_widths => Vec::from_iter(sheet.box_widths()),
                legend,
            },
        )
    }

    fn sheet(&self, markup: Markup) -> Sheet {
        let (signs, size) = (Signs::of(self), self.board.size());
        let mut text = String::with_capacity(4 * size.cell_count());
        let mut squares = Vec::with_capacity(size.cell_count());
        squares
            .extend(size.cells().iter().map(|cell| self.square(&mut text, cell, &signs, markup)));
        let has_signs = squares.iter().any(|square| !square.sign.is_empty());
        let narrowest = if size.side() > 9 { 2 } else { 1 } + usize::from(has_signs);
        let width_of = |column| {
            let in_column = squares.iter().skip(column).step_by(size.side());
            in_column.map(|square| square.width).fold(narrowest, usize::max)
        };
        let widths = (0..size.side()).map(width_of).collect();
        Sheet { text, squares, widths, box_width: size.box_width() }
    }

    /// Appends the cell to `text`.
    fn square(&self, text: &mut String, cell: Cell, signs: &Signs, markup: Markup) -> Square {
        let digits = match self.board.grid().get(cell) {
            Some(digit) => digit.into(),
            None if self.shows_candidates => self.board.candidates(cell),
            None => DigitSet::EMPTY,
        };
        let sign = if signs.losing.contains(cell) {
            "-"
        } else if signs.starred.contains(cell) {
            "*"
        } else if self.guessed.contains(cell) && self.board.grid().get(cell).is_some() {
            "?"
        } else {
            ""
        };
        let (alphabet, start, mut width) = (self.puzzle.alphabet(), text.len(), 0);
        let mut add = |symbol: &str, tone| {
            markup.paint(text, symbol, tone);
            width += symbol.len();
        };
        for (index, digit) in digits.iter().enumerate() {
            if index > 0 && alphabet == Alphabet::Decimal {
                add(",", Some("faint"));
            }
            let shown = Candidate::new(cell, digit);
            let written = self.board.grid().holds(shown).then(|| self.digit_tone(shown));
            add(alphabet.symbol(digit), signs.tones.get(&shown).copied().or(written));
        }
        if digits.is_empty() {
            add(".", Some("faint"));
        }
        add(sign, None);
        Square { text: start..text.len(), width, sign }
    }
}

/// A board's cells, drawn but not yet laid out.
pub(super) struct Sheet {
    text: String,
    squares: Vec<Square>,
    /// Of each column.
    pub widths: Vec<usize>,
    box_width: usize,
}

/// One cell, drawn.
struct Square {
    /// Where it is in the sheet's text.
    text: Range<usize>,
    /// Without its colours.
    width: usize,
    sign: &'static str,
}

impl Sheet {
    pub fn box_widths(&self) -> impl Iterator<Item = usize> {
        let boxes = self.widths.chunks(self.box_width);
        boxes.map(|widths| widths.iter().sum::<usize>() + self.box_width - 1)
    }

    /// Appends the cells that a row has in one stack of boxes.
    pub fn line_up(&self, line: &mut String, row: usize, stack: usize) {
        for column in stack * self.box_width..(stack + 1) * self.box_width {
            let square = &self.squares[row * self.widths.len() + column];
            line.push_str(&self.text[square.text.clone()]);
            line.extend(std::iter::repeat_n(' ', self.widths[column] - square.width + 1));
        }
        line.pop();
    }
}
