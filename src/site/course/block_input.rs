//! What a `sudoku` block has to work on: pasted lines, or a file.

use std::fs;
use std::path::PathBuf;

use super::Fault;
use super::block::{Block, Origin, Show};
use crate::commands::{BoxShape, Error, Puzzles, ReadOptions, Selection};
use crate::grid::{Cell, Grid, Marks, Puzzle};
use crate::input;

pub(super) struct BlockInput {
    /// The name of its file, if it has one.
    file: Option<String>,
    /// The line that it starts on, or that names the file.
    line: usize,
    pub bytes: Vec<u8>,
}

impl BlockInput {
    /// That of `block`, if it has its own. `locate` finds a `file`.
    pub fn of(
        block: &Block<'_>,
        locate: impl Fn(&str) -> Result<PathBuf, String>,
    ) -> Result<Option<Self>, Fault> {
        let Origin { puzzle, file } =
            block.options().map_err(|it| block.locate(&it.to_string()))?;
        let line_of = |key| block.written[key].0;
        let inline = |line, text: &str| Ok(Some(Self { file: None, line, bytes: text.into() }));
        let first_pasted = block.pasted.lines().position(|line| !line.trim().is_empty());
        match (puzzle, first_pasted.map(|blank| block.line + 1 + blank), file) {
            (None, None, None) => Ok(None),
            (Some(text), None, None) => inline(line_of("puzzle"), &text),
            (None, Some(line), None) => inline(line, block.pasted.trim_matches('\n')),
            (Some(text), Some(_), None) if input::starts_clues(block.pasted.trim_start()) => {
                // Back on its own line, so that a fault in it or in its cages is found on theirs.
                let mut lines = Vec::from_iter(block.pasted.lines());
                lines[line_of("puzzle") - block.line - 1] = &text;
                inline(block.line + 1, &lines.join("\n"))
            }
            (None, None, Some(name)) => {
                let read = locate(&name).and_then(|path| match path.is_file() {
                    true => fs::read(path).map_err(|error| error.to_string()),
                    false => Err("there is no such file beside this lesson".into()),
                });
                let bytes =
                    read.map_err(|reason| (line_of("file"), format!("{name}: {reason}")))?;
                Ok(Some(Self { file: Some(name), line: line_of("file"), bytes }))
            }
            (_, Some(line), _) => {
                Err((line, "this is not `key: value`, and the block already has a puzzle".into()))
            }
            (Some(_), None, Some(_)) => {
                Err((line_of("puzzle"), "give `puzzle` or `file`, not both".into()))
            }
        }
    }

    pub fn name(&self) -> &str {
        self.file.as_deref().unwrap_or("the block")
    }

    /// Only a comparison or an exercise in code may have several.
    pub fn puzzles(&self, block: &Block<'_>) -> Result<Vec<Puzzle>, Fault> {
        let read = || {
            let mut selection: Selection = block.options()?;
            // A lesson may well show a grid that breaks the rules, so its boxes are not in doubt.
            selection.reading.boxes =
                selection.reading.boxes.or(ReadOptions::with_wide_boxes().boxes);
            let puzzles =
                Puzzles::read(self.name(), &*self.bytes, &selection, block).admitting_repeats();
            let puzzles = match block.show {
                Show::Compare | Show::Code => puzzles.map(|(_, entry)| entry).collect(),
                _ => puzzles.only().map(|only| vec![only]),
            };
            let is_turned = selection.reading.boxes == Some(BoxShape::Tall);
            puzzles
                .map(|all: Vec<_>| if is_turned { all.iter().map(turned).collect() } else { all })
        };
        read().map_err(|fault| match fault {
            Error::Input(_, error) if self.file.is_none() => {
                let (_, message) = block.locate(&format!("{}{}", error.message(), advice(&error)));
                (self.line + error.place().map_or(0, |place| place.line - 1), message)
            }
            Error::Input(_, ref error) => {
                (self.line, block.locate(&format!("{fault}{}", advice(error))).1)
            }
            other => block.locate(&other.to_string()),
        })
    }
}

fn advice(error: &input::Error) -> String {
    error.suggestion().map(|it| format!(" ({it})")).unwrap_or_default()
}

/// In a lesson, `boxes: tall` makes columns into rows, since stored lessons name their cells and
/// steps that way round. `rules: tall` leaves a puzzle as it lies.
fn turned(puzzle: &Puzzle) -> Puzzle {
    let (size, mirror) = (puzzle.size(), |cell: Cell| Cell::new(cell.column(), cell.row()));
    if puzzle.rules().to_string() != "tall" {
        return puzzle.clone();
    }
    let grid = |grid: &Grid| {
        let mut turned = Grid::empty(size);
        grid.iter().for_each(|it| turned.set(mirror(it.cell), Some(it.digit)));
        turned
    };
    let marks = |marks: &Marks| Marks::from_fn(size, |cell| marks.get(mirror(cell)));
    let turned = Puzzle::new(grid(puzzle.givens())).with_entries(&grid(puzzle.position()));
    let turned = puzzle.marks().map(marks).into_iter().fold(turned, Puzzle::with_marks);
    let turned = puzzle.notes().map(marks).iter().fold(turned, Puzzle::with_notes);
    puzzle.title().into_iter().fold(turned.with_alphabet(puzzle.alphabet()), Puzzle::with_title)
}
