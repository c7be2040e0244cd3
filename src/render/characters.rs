//! A scene drawn in characters, for text and Markdown.

use minijinja::{Value, context};

use super::diagram::picture::{Part, Picture, pencil_marks};
use super::markup::Markup;
use super::{Engine, Error, Scene, data};
use crate::grid::{Alphabet, Candidate, Cell, DigitSet, House, HouseKind};

/// Stands in a board's frame for the cells that a row has in one box.
const CELLS: char = '\0';

/// One cell, drawn.
#[derive(Default)]
struct Square {
    text: String,
    /// Without its colours.
    width: usize,
}

impl Scene<'_> {
    /// Draws it with `text/board.txt`. `engine` must be a text one, even for Markdown.
    pub fn draw_in_characters(&self, engine: &Engine) -> Result<Value, Error> {
        let (picture, rules, mut signs) = (Picture::of(self), self.board.rules(), String::new());
        let square = |cell| self.square(cell, &picture, engine.markup, &mut signs);
        let squares = Vec::from_iter(rules.cells().iter().map(square));
        let narrowest = if rules.side() > 9 { 2 } else { 1 } + usize::from(!signs.is_empty());
        let widths = Vec::from_iter((0..rules.side()).map(|column| {
            let in_column = squares.iter().skip(column).step_by(rules.side());
            in_column.map(|square| square.width).fold(narrowest, usize::max)
        }));

        // Characters have only straight lines, which go through the first corner of each border.
        let corner =
            |part| if let Part::Border(it) = part { rules.cells_in(it).first() } else { None };
        let corners = Vec::from_iter(Picture::ground(rules).0.into_keys().filter_map(corner));
        let starts_box = |column| corners.iter().any(|corner| corner.column() == column);
        let columns = Vec::from_iter(0..rules.side());
        let stacks = Vec::from_iter(columns.chunk_by(|_, &next| !starts_box(next)));

        let has_marks =
            self.board.empty_cells().iter().any(|it| !pencil_marks(self, it).is_empty());
        let frame = || {
            let row = |house: House| {
                let starts_box = corners.iter().any(|corner| corner.row() == house.number());
                let boxes = vec![Value::from_safe_string(CELLS.to_string()); stacks.len()];
                context! { house => data(house), starts_box, boxes }
            };
            let column = |house: House| {
                context! { house => data(house), starts_box => starts_box(house.number()), width => widths[house.number()] }
            };
            let box_width =
                |stack: &&[usize]| stack.iter().map(|&it| widths[it] + 1).sum::<usize>() - 1;
            let legend = context! { signs => &signs, has_marks, shows_some => self.only.is_some(), shows_candidates => self.shows_candidates };
            let facts = context! {
                rows => Vec::from_iter(rules.houses_of_kind(HouseKind::Row).map(row)),
                columns => Vec::from_iter(rules.houses_of_kind(HouseKind::Column).map(column)),
                box_widths => Vec::from_iter(stacks.iter().map(box_width)),
                legend => (has_marks || !signs.is_empty()).then(|| engine.say("words/legend.j2", legend)).transpose()?,
            };
            engine.say("text/board.txt", facts)
        };
        // Boards of digits alone, of which every transcript has two, all have the same frame.
        let is_bare = !has_marks && signs.is_empty();
        let frame =
            if is_bare { engine.remember(format!("frame {widths:?}"), frame) } else { frame() }?;

        let mut boxes =
            squares.chunks(rules.side()).flat_map(|row| stacks.iter().map(move |it| (row, it)));
        let mut text = String::new();
        for piece in frame.as_str().unwrap_or_default().split(CELLS) {
            text.push_str(piece);
            let Some((row, stack)) = boxes.next() else { continue };
            for &column in *stack {
                text.push_str(&row[column].text);
                text.extend(std::iter::repeat_n(' ', widths[column] - row[column].width + 1));
            }
            text.pop();
        }
        Ok(Value::from_safe_string(text))
    }

    /// Adds the signs that it uses to `signs`.
    fn square(&self, cell: Cell, picture: &Picture, markup: Markup, signs: &mut String) -> Square {
        let (written, alphabet) = (self.board.grid().get(cell), self.puzzle.alphabet());
        let digits = written.map_or_else(|| pencil_marks(self, cell), DigitSet::from);
        let style = |part| picture.0.get(&part).copied().filter(|&style| style != "untried");
        let mut sign = style(Part::Outline(cell)).map(|_| "*");
        let mut square = Square::default();
        let mut add = |symbol: &str, tone| {
            markup.paint(&mut square.text, symbol, tone);
            square.width += symbol.len();
        };
        // Without brackets, it would pass for a digit that is placed.
        let is_lone_mark = written.is_none() && digits.len() == 1;
        add(if is_lone_mark { "(" } else { "" }, Some("faint"));
        for (index, shown) in Candidate::each(cell.into(), digits).enumerate() {
            add(if index > 0 && alphabet == Alphabet::Decimal { "," } else { "" }, Some("faint"));
            let marked = style(Part::Candidate(shown)).or(style(Part::Ring(shown)));
            sign = if marked == Some("removed") { Some("-") } else { sign.or(marked.map(|_| "*")) };
            let own = written.map(|_| style(Part::Digit(shown)).unwrap_or(self.digit_tone(shown)));
            add(alphabet.symbol(shown.digit), marked.or(own));
        }
        add(
            if digits.is_empty() {
                "."
            } else if is_lone_mark {
                ")"
            } else {
                ""
            },
            Some("faint"),
        );
        let sign = sign.or(written.filter(|_| self.guessed.contains(cell)).map(|_| "?"));
        add(sign.unwrap_or(""), None);
        signs.extend(sign.into_iter().chain(is_lone_mark.then_some("(")));
        square
    }
}
