//! What all reports share. Each has an outline, `NAME/report.j2`, which says for every format what
//! comes in which order. The format's file in `templates/kit` says how each kind of block looks.

use std::io::Write;

use minijinja::{Value, context};

use super::{Engine, Error, Format, Renderer, Scene};

impl Renderer {
    /// Writes the report called `name`. In HTML, `NAME/page.html` stands around its outline. If it
    /// `is_part` of another document, only `NAME/body.j2` is written.
    pub(super) fn report(
        &self,
        engine: &Engine,
        name: &str,
        is_part: bool,
        facts: Value,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let facts = context! { is_part, ..facts };
        let layout = if self.format == Format::Html { "page.html" } else { "report.j2" };
        let text = engine
            .render(&format!("{name}/{}", if is_part { "body.j2" } else { layout }), facts)?;
        // One blank line is left between blocks, so a template need not care which are empty.
        let mut lines = Vec::from_iter(text.trim_matches('\n').lines().map(str::trim_end));
        lines.dedup_by(|line, previous| line.is_empty() && previous.is_empty());
        Ok(writeln!(out, "{}", lines.join("\n"))?)
    }
}

impl Scene<'_> {
    /// Draws it for a report, which has no files beside it: as SVG in HTML, or else in characters.
    pub fn draw_for(&self, renderer: &Renderer) -> Result<Value, Error> {
        if renderer.format == Format::Html {
            return Ok(Value::from_safe_string(self.draw(renderer)?.svg));
        }
        let engine = renderer.engine(Format::Text, self.board.rules(), self.puzzle.alphabet())?;
        self.draw_in_characters(&engine)
    }

    /// Its words, [`illustrated`] for a report if it `is_drawn`.
    pub(super) fn told_for(&self, renderer: &Renderer, is_drawn: bool) -> Result<Value, Error> {
        match is_drawn {
            true => illustrated(self, renderer.format == Format::Html, |it| it.draw_for(renderer)),
            false => Ok(context! { words => self.words(), board => (), parts => () }),
        }
    }
}

/// For a template: the scene's `words`, and as its `board` what `draw` makes of it. A long one has
/// `parts` instead, each with its own words and board. Only drawings are cut up in that way, since
/// characters show no links.
pub(super) fn illustrated(
    scene: &Scene<'_>,
    is_drawing: bool,
    mut draw: impl FnMut(&Scene<'_>) -> Result<Value, Error>,
) -> Result<Value, Error> {
    let mut told =
        |it: &Scene<'_>| Ok(context! { words => it.words(), board => draw(it)?, parts => () });
    if !is_drawing || !scene.is_long() {
        return told(scene);
    }
    let parts = scene.parts().iter().map(told).collect::<Result<Value, Error>>()?;
    Ok(context! { words => scene.words(), board => (), parts })
}
