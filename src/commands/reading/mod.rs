//! Settles what a puzzle's text leaves open: whether its pencil marks are complete, and which way
//! its boxes lie.

mod boxes;
mod marks;

use crate::grid::{Cell, Digit, Puzzle};
use crate::input;

type Entry = Result<Puzzle, input::Error>;

/// How to take what [`input::read`] gives. `None` is the usual reading, with a check that it fits.
#[derive(Debug, Clone, Copy, Default, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct ReadOptions {
    /// Whether pencil marks list every candidate of their cell [default: complete if every empty
    /// cell has some]
    #[cfg_attr(feature = "cli", arg(long, value_enum, value_name = "KIND"))]
    pub marks: Option<MarkKind>,

    /// The shape of the boxes at 6×6 and 12×12 [default: wide]
    #[cfg_attr(feature = "cli", arg(long, value_enum, value_name = "SHAPE"))]
    pub boxes: Option<BoxShape>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum MarkKind {
    /// They are notes, such as a digit's two places in a box, and rule nothing out
    Partial,
    /// A digit that they leave out is ruled out
    Complete,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum BoxShape {
    /// 2 rows by 3 columns, or 3 by 4
    Wide,
    /// 3 rows by 2 columns, or 4 by 3. The puzzle's columns become rows
    Tall,
}

/// What the user should know about how a puzzle was read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Notice {
    #[error(
        "the {digit} in {cell} is read as a pencil mark, not as a placed digit, because {peer} \
         still lists {digit}. If that mark is stale, rub it out"
    )]
    StaleMark { cell: Cell, digit: Digit, peer: Cell },
    #[error("this puzzle has several solutions with wide boxes, but just one with --boxes=tall")]
    PerhapsTall,
    #[error("to make the boxes wide, columns are read as rows: a cell named r1c2 is your r2c1")]
    Transposed,
}

impl ReadOptions {
    pub fn with_wide_boxes() -> Self {
        Self { boxes: Some(BoxShape::Wide), marks: None }
    }

    /// Takes one entry of the input, and adds to `notices` what should be said of it.
    pub fn apply(&self, mut entry: Entry, notices: &mut Vec<Notice>) -> Entry {
        match (self.marks, as_read(&entry)) {
            (Some(MarkKind::Partial), Some(puzzle)) => {
                entry = mended(marks::as_notes(puzzle), entry)
            }
            (Some(MarkKind::Complete), Some(puzzle)) => {
                entry = mended(puzzle.clone().with_notes_as_marks(), entry)
            }
            (None, Some(puzzle)) => {
                let stale = marks::find_stale(puzzle);
                notices.extend(stale.map(|(cell, digit, peer)| Notice::StaleMark {
                    cell,
                    digit,
                    peer,
                }));
            }
            (_, None) => {}
        }
        let is_oblong = |puzzle: &&Puzzle| puzzle.size().box_height() != puzzle.size().box_width();
        let Some(puzzle) = as_read(&entry).filter(is_oblong) else { return entry };
        match self.boxes {
            Some(BoxShape::Wide) => {}
            Some(BoxShape::Tall) => {
                notices.push(Notice::Transposed);
                return boxes::transposed(puzzle);
            }
            None => notices.extend(boxes::suit_tall_better(puzzle)?.then_some(Notice::PerhapsTall)),
        }
        entry
    }
}

/// The puzzle, even if its givens clash.
fn as_read(entry: &Entry) -> Option<&Puzzle> {
    entry.as_ref().map_or_else(input::Error::broken_puzzle, Some)
}

/// `puzzle` in place of `entry`, unless its givens still clash.
fn mended(puzzle: Puzzle, entry: Entry) -> Entry {
    match entry {
        Err(error) if puzzle.givens().find_repeat().is_some() => Err(error.about(puzzle)),
        _ => Ok(puzzle),
    }
}
