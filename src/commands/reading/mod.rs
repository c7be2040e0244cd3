//! Settles what a puzzle's text leaves open: whether its pencil marks are complete, which way
//! its boxes lie, and which rules it has.

mod boxes;
mod marks;

use std::io::Read;

use crate::grid::{Cell, Digit, Puzzle};
use crate::input::{self, ErrorKind, Stated};

type Entry = Result<Puzzle, input::Error>;

/// How to take what [`input::read`] gives. `None` is the usual reading, with a check that it fits.
#[derive(Debug, Clone, Default, serde::Deserialize)]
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

    /// A variant's rules, with commas between them: diagonal, diagonal-down, diagonal-up, windoku,
    /// disjoint-groups, anti-knight, anti-king, jigsaw, killer
    #[cfg_attr(feature = "cli", arg(long, value_name = "RULES"))]
    pub rules: Option<Stated>,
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
    /// 3 rows by 2 columns, or 4 by 3
    Tall,
    /// Whatever the input says, and otherwise wide
    #[cfg_attr(feature = "cli", value(skip))]
    #[serde(skip)]
    AsWritten,
}

/// What the user should know about how a puzzle was read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Notice {
    #[error(
        "the {digit} in {cell} is read as a pencil mark, not as a placed digit, because {peer} \
         still lists {digit}. If that mark is stale, rub it out"
    )]
    StaleMark { cell: Cell, digit: Digit, peer: Cell },
    #[error("this puzzle has several solutions with wide boxes, but just one with --boxes=tall")]
    PerhapsTall,
    #[error("only the link's data is followed, so check that its rules in words say no more: {0}")]
    RulesInWords(String),
}

impl ReadOptions {
    /// Never suspects that boxes are tall.
    pub fn with_wide_boxes() -> Self {
        Self { boxes: Some(BoxShape::AsWritten), ..Self::default() }
    }

    /// What `rules` and `boxes` say together.
    #[cfg(feature = "cli")]
    pub fn all_rules(&self) -> Stated {
        let mut all =
            if self.boxes == Some(BoxShape::Tall) { boxes::tall() } else { Stated::default() };
        self.rules.iter().for_each(|rules| all.add(rules));
        all
    }

    /// The entries of `text`, each of which still needs [`apply`](Self::apply).
    pub fn read<R: Read>(&self, text: R) -> impl Iterator<Item = Entry> + use<R> {
        input::read(text).under(self.rules.clone())
    }

    /// Takes one entry of the input, and adds to `notices` what should be said of it.
    pub fn apply(&self, mut entry: Entry, notices: &mut Vec<Notice>) -> Entry {
        if let Some(words) = entry.as_mut().ok().and_then(|it| it.rules_in_words.take()) {
            const LONGEST: usize = 2_000;
            let shown = words.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c });
            notices.push(Notice::RulesInWords(format!("“{}”", String::from_iter(shown))));
        }
        entry = self.rules.iter().fold(entry, |entry, rules| rules.impose(entry));
        let is_oblong = |puzzle: &Puzzle| puzzle.size().box_height() != puzzle.size().box_width();
        let has_usual_boxes = |puzzle: &Puzzle| puzzle.rules().set().regions.is_empty();
        if let Some(puzzle) = as_read(&entry).filter(|it| is_oblong(it)) {
            let shape = puzzle.rules().box_shape();
            match self.boxes {
                Some(BoxShape::Tall) if shape.is_some() => entry = boxes::tall().apply(entry),
                Some(BoxShape::Tall | BoxShape::Wide) if !has_usual_boxes(puzzle) => {
                    let message = "this puzzle has other boxes than --boxes says";
                    return Err(
                        input::Error::new(ErrorKind::Ambiguous, message).suggest("leave it out")
                    );
                }
                _ => {}
            }
        }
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
        let is_in_doubt =
            |it: &&Puzzle| self.boxes.is_none() && is_oblong(it) && has_usual_boxes(it);
        if let Some(puzzle) = as_read(&entry).filter(is_in_doubt) {
            notices.extend(boxes::suit_tall_better(puzzle)?.then_some(Notice::PerhapsTall));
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
