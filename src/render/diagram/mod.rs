//! A scene or a search tree, drawn.
//!
//! A scene becomes a [`Picture`], and `layout` places its parts. SVG, TikZ and the board of the
//! player and the app then draw it with the same pens, and `characters` draws it as text.

mod drawing;
#[cfg(feature = "cli")]
pub(super) mod font;
mod ground;
mod layout;
pub(super) mod picture;
mod tidy;
mod tree;

use minijinja::{Value, context};

use super::{Error, Format, Renderer, Scene, data};
use crate::grid::{Alphabet, Grid, Puzzle, Rules, Size};
pub(crate) use drawing::Drawing;
use picture::Picture;
pub(crate) use tree::SearchTree;

const BLANK: &str = "diagram/blank.svg";
const TEMPLATES: drawing::Templates = ["words/diagram.j2", "diagram/board"];

impl Scene<'_> {
    /// Draws it with `diagram/board.svg`.
    pub fn draw(&self, renderer: &Renderer) -> Result<Drawing, Error> {
        Drawing::new(renderer, self.puzzle, TEMPLATES, self.facts(renderer)?)
    }

    /// As a file of its own.
    pub fn export(&self, renderer: &Renderer) -> Result<String, Error> {
        drawing::export(renderer, self.puzzle, TEMPLATES, self.facts(renderer)?)
    }

    /// As a board that `diagram/board.js` can redraw.
    pub(super) fn draw_live(&self, renderer: &Renderer) -> Result<Value, Error> {
        let (rules, facts) = (self.board.rules(), self.facts(renderer)?);
        let svg = Drawing::new(renderer, self.puzzle, TEMPLATES, facts.clone())?.svg;
        let (svg, landmarks) = (Value::from_safe_string(svg), layout::landmarks(rules));
        let engine = renderer.engine(Format::Html, rules, self.puzzle.alphabet())?;
        engine.say("diagram/live.html", context! { svg, landmarks, ..facts })
    }

    fn facts(&self, renderer: &Renderer) -> Result<Value, Error> {
        let (rules, grid, alphabet) =
            (self.board.rules(), self.board.grid(), self.puzzle.alphabet());
        // A site has thousands of diagrams, and this much is the same for all of them.
        let engine = renderer.engine(Format::Html, rules, alphabet)?;
        let shared = engine.remember(BLANK.to_owned(), || {
            let facts = ground_facts(rules);
            let blank = engine.words(BLANK, facts.clone())?;
            let names = ["blank", "pens", "kinds", "margin", "whole", "foot", "layout"];
            Ok(context! { ..facts, ..Value::from_pairs(names.map(|it| (it, blank.variable(it)))) })
        })?;
        let symbol = |cell| grid.get(cell).map_or(".", |digit| alphabet.symbol(digit));
        let (symbols, picture) =
            (Vec::from_iter(rules.cells().iter().map(symbol)), Picture::of(self));
        Ok(context! {
            rows => Vec::from_iter(symbols.chunks(rules.side()).map(|row| row.join(" "))),
            filled => grid.filled().len(),
            shows_candidates => self.shows_candidates && self.only.is_none(),
            guesses => self.guessed.len(),
            pointed => data(picture.names(rules)),
            layers => data(picture.over_board(self).layers(rules, alphabet)),
            ..shared
        })
    }
}

/// The layers of the `ground`, and those of its `signs` that need explaining.
pub(super) fn ground_facts(rules: &Rules) -> Value {
    let ground = Picture::ground(rules);
    context! { signs => ground.signs(), ground => data(ground.layers(rules, Alphabet::default())) }
}

impl Renderer {
    /// An empty board with these rules, for the app.
    pub(crate) fn live_board(&self, rules: &Rules) -> Result<Value, Error> {
        let puzzle = Puzzle::new(Grid::blank(rules));
        Scene::new(&puzzle, &puzzle.board()).draw_live(self)
    }

    /// A classic one of each size.
    pub(crate) fn live_boards(&self) -> Result<Vec<Value>, Error> {
        Size::ALL.iter().map(|&size| self.live_board(&Rules::classic(size))).collect()
    }
}
