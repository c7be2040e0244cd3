//! A scene drawn in characters, for text and Markdown.

use minijinja::{Value, context};

use super::diagram::picture::{Part, Picture, pencil_marks};
use super::markup::Markup;
use super::walls::joints;
use super::{Engine, Error, Scene, data};
use crate::grid::{Alphabet, Candidate, Cell, DigitSet, House, HouseKind, Rules};

/// Stands in a board's frame for the cells that a row has in one box, or for one cell.
const CELLS: char = '\0';

/// One cell, drawn.
#[derive(Default)]
struct Square {
    text: String,
    /// Without its colours.
    width: usize,
}

impl Scene<'_> {
    /// Draws it with `text/board.txt`, or with `text/walls.txt` if it has regions or cages.
    /// `engine` must be a text one, even for Markdown.
    pub fn draw_in_characters(&self, engine: &Engine) -> Result<Value, Error> {
        let (picture, rules, mut signs) = (Picture::of(self), self.board.rules(), String::new());
        let square = |cell| self.square(cell, &picture, engine.markup, &mut signs);
        let mut squares = Vec::from_iter(rules.cells().iter().map(square));
        let (ground, indents) = (Picture::ground(rules), badge(rules, engine.markup, &mut squares));
        let has_walls = rules.box_shape().is_none() || !rules.cages().is_empty();
        let joints = if has_walls { joints(rules, &ground) } else { Vec::new() };
        let narrowest = if rules.side() > 9 { 2 } else { 1 } + usize::from(!signs.is_empty());
        let widths = Vec::from_iter((0..rules.side()).map(|column| {
            let in_column = squares.iter().skip(column).step_by(rules.side());
            let labels =
                joints.iter().map(|row| row[column].label.chars().count().saturating_sub(1));
            in_column.map(|square| square.width).chain(labels).fold(narrowest, usize::max)
        }));

        // Without walls there are only straight lines, which go through the first corner of each border.
        let corner =
            |part| if let Part::Border(it) = part { rules.cells_in(it).first() } else { None };
        let corners = Vec::from_iter(ground.0.keys().copied().filter_map(corner));
        let starts_box = |column| has_walls || corners.iter().any(|it| it.column() == column);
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
                context! { house => data(house), starts_box => starts_box(house.number()), width => widths[house.number()], indent => indents[house.number()] }
            };
            let box_width =
                |stack: &&[usize]| stack.iter().map(|&it| widths[it] + 1).sum::<usize>() - 1;
            let has_legend = has_marks || !signs.is_empty() || !rules.is_classic();
            let legend = context! { signs => &signs, ground_signs => ground.signs(), has_marks, shows_some => self.only.is_some(), shows_candidates => self.shows_candidates };
            let facts = context! {
                rows => Vec::from_iter(rules.houses_of_kind(HouseKind::Row).map(row)),
                columns => Vec::from_iter(rules.houses_of_kind(HouseKind::Column).map(column)),
                box_widths => Vec::from_iter(stacks.iter().map(box_width)),
                joints => data(&joints),
                legend => has_legend.then(|| engine.say("words/legend.j2", legend)).transpose()?,
            };
            engine.say(if has_walls { "text/walls.txt" } else { "text/board.txt" }, facts)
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

/// Puts a sign before each cell that is on a diagonal or in an extra region. Returns how far that
/// moves the digits of each column.
fn badge(rules: &Rules, markup: Markup, squares: &mut [Square]) -> Vec<usize> {
    const SIGNS: [&str; 2 + House::MOST_EXTRA] = [
        "\\",
        "/",
        "¹",
        "²",
        "³",
        "⁴",
        "⁵",
        "⁶",
        "⁷",
        "⁸",
        "⁹",
        "⁽¹⁰⁾",
        "⁽¹¹⁾",
        "⁽¹²⁾",
        "⁽¹³⁾",
        "⁽¹⁴⁾",
    ];
    let first = House::new(HouseKind::Diagonal, 0).index();
    let signs =
        |cell| rules.houses_of(cell).filter_map(|it| Some(SIGNS[it.index().checked_sub(first)?]));
    let badges = Vec::from_iter(rules.cells().iter().map(|cell| String::from_iter(signs(cell))));
    let widest = |column| {
        badges.iter().skip(column).step_by(rules.side()).map(|it| it.chars().count()).max()
    };
    let indents = Vec::from_iter((0..rules.side()).filter_map(widest));
    for ((square, badge), &indent) in squares.iter_mut().zip(&badges).zip(indents.iter().cycle()) {
        if indent > 0 {
            let mut text = " ".repeat(indent - badge.chars().count());
            markup.paint(&mut text, badge, Some("faint"));
            *square = Square { text: text + &square.text, width: square.width + indent };
        }
    }
    indents
}
