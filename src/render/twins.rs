//! Twins in Rust of the two built-in templates that long transcripts spend most time in. They only
//! lay out text, so they hold no wording. A user's own template always takes a twin's place, and a
//! test holds each to the same bytes as its template.

use textwrap::core::display_width;

use super::characters::Sheet;
use super::filters::Namer;
use super::prose;
use super::transcript::Passage;
use crate::grid::{House, HouseKind};

pub(super) const STEP: &str = "text/step.txt";
pub(super) const BOARD: &str = "text/board.txt";

const MOST_BARS: usize = 6;

/// The twin of [`STEP`].
pub(super) fn step(
    namer: &Namer,
    passage: &Passage,
    is_spaced: bool,
    number_width: usize,
) -> String {
    let &Passage { number, depth, is_apart, .. } = passage;
    let mut first = format!("{number:>0$}  ", number_width + 1);
    let mut rest = " ".repeat(number_width + 3);
    if depth <= MOST_BARS {
        first.extend(std::iter::repeat_n("│ ", depth));
        rest.extend(std::iter::repeat_n("│ ", depth));
    } else {
        first.extend(["│ │ │", &format!("{:>5}", format!("({depth})")), "│ "]);
        rest.push_str("│ │ │     │ ");
    }
    let first = namer.markup.painted(first, "faint");
    let rest = if depth > 0 { namer.markup.painted(rest, "faint") } else { rest };

    let words = passage.words.as_str().unwrap_or_default();
    let mut out = String::with_capacity(2 * (first.len() + words.len()));
    out.extend((is_apart && !is_spaced).then_some('\n'));
    for drawing in [&passage.board, &passage.table].into_iter().flatten() {
        out.extend(
            drawing
                .as_str()
                .filter(|text| !text.is_empty())
                .map(|it| [it, "\n"])
                .into_iter()
                .flatten(),
        );
    }
    prose::append(&mut out, words, namer.markup, &first, &rest);
    out.push_str(if is_apart { "\n\n" } else { "\n" });
    out
}

/// The twin of [`BOARD`].
pub(super) fn board(namer: &Namer, sheet: &Sheet, legend: Option<&str>) -> String {
    let (size, markup) = (namer.size, namer.markup);
    let spaces = |out: &mut String, count| out.extend(std::iter::repeat_n(' ', count));
    let mut rule = String::from("    +");
    for width in sheet.box_widths() {
        rule.extend(std::iter::repeat_n('-', width + 2).chain(['+']));
    }
    rule.push('\n');

    let mut out = String::with_capacity(2 * size.side() * rule.len());
    let mut gap = 3;
    for (column, &width) in sheet.widths.iter().enumerate() {
        let label = namer.house_label(House::new(HouseKind::Column, column));
        spaces(&mut out, gap + if column % size.box_width() == 0 { 3 } else { 1 });
        markup.paint(&mut out, label, Some("faint"));
        gap = width.saturating_sub(display_width(label));
    }
    out.push('\n');
    for row in 0..size.side() {
        if row % size.box_height() == 0 {
            out.push_str(&rule);
        }
        let label = namer.house_label(House::new(HouseKind::Row, row));
        spaces(&mut out, 3 - label.len());
        markup.paint(&mut out, label, Some("faint"));
        for stack in 0..size.box_height() {
            out.push_str(" | ");
            sheet.line_up(&mut out, row, stack);
        }
        out.push_str(" |\n");
    }
    out.push_str(&rule);
    if let Some(legend) = legend.filter(|text| !text.is_empty()) {
        markup.paint(&mut out, &prose::lay_out(legend, markup, "    ", "    "), Some("faint"));
        out.push('\n');
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Alphabet, Grid, Puzzle, Size};
    use crate::render::{Detail, Format, Notation, Renderer, Templates};
    use crate::solve::{Algorithm, Solver};

    fn transcript(renderer: &Renderer, puzzle: &Puzzle, algorithm: Algorithm) -> String {
        let (mut solver, mut out) = (Solver::new(puzzle).unwrap().algorithm(algorithm), Vec::new());
        renderer.explain(&mut solver, &renderer.default_folding(), &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn each_twin_writes_what_its_template_does() {
        let own =
            Templates::built_in().into_iter().filter(|(name, _)| [STEP, BOARD].contains(&&**name));
        let own = Templates::with_overrides("own", own.map(|(name, text)| (name, text.into())));
        let own = own.unwrap();
        let hard =
            "....7..2...9...74.15...23.6.7.......6...4.....31.59.......6..13...83...5.....52..";
        let hard = crate::input::parse(hard).unwrap();
        let mut cases = vec![(hard.clone(), Algorithm::Logic), (hard, Algorithm::Blocks)];
        for (&size, alphabet) in Size::ALL.iter().zip([
            Alphabet::Standard,
            Alphabet::Letters,
            Alphabet::Standard,
            Alphabet::Decimal,
            Alphabet::Hexadecimal,
        ]) {
            cases.push((Puzzle::new(Grid::empty(size)).with_alphabet(alphabet), Algorithm::Dlx));
        }
        let large = Puzzle::new(Grid::empty(Size::Twelve)).with_alphabet(Alphabet::Decimal);
        cases.push((large, Algorithm::Logic));
        let mut all = String::new();
        for (detail, notation, color) in [
            (Detail::Brief, Notation::Rc, false),
            (Detail::Normal, Notation::A1, true),
            (Detail::Full, Notation::Rc, false),
        ] {
            let renderer =
                || Renderer::new(Format::Text).detail(detail).notation(notation).color(color);
            let (with_twins, without) = (renderer(), renderer().templates(own.clone()));
            assert!(with_twins.templates.allows_twin(STEP) && !without.templates.allows_twin(STEP));
            for (puzzle, algorithm) in &cases {
                let text = transcript(&with_twins, puzzle, *algorithm);
                assert_eq!(text, transcript(&without, puzzle, *algorithm));
                all += &text;
            }
        }
        for met in ["│ │ │ (10)│", "* marks where to look", "\x1b[2m", "10,11"] {
            assert!(all.contains(met), "no case shows {met:?}");
        }
    }
}
