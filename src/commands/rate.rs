//! `rate`: a row of ratings for each puzzle.

use std::cell::LazyCell;

use serde::Deserialize;
use serde_json::Value;

use super::puzzles::UNREADABLE;
use super::table::{Row, Table};
use super::{Command, Error, Output, Progress, Puzzles, Shell, Status};
use crate::analyze::UniquePuzzle;
use crate::analyze::se::{rate_board, rate_board_nested};
use crate::grid::Puzzle;
use crate::render::Format;
use crate::solve::{Ladder, Solutions};

/// An easy puzzle is rated too quickly to be worth a task of its own.
const CHUNK: usize = 8;

/// Rate each puzzle: its level, its hardest technique, and how long it will take
///
/// Only the givens count, not a player's digits or pencil marks. A puzzle without exactly one
/// solution has no ratings, and its row says why. A variant has no se or effort.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default)]
pub struct Options {
    /// The columns to compute, separated by commas [default: all]
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST", value_delimiter = ','))]
    columns: Vec<Column>,

    /// The techniques to find the level and the hardest technique on, as for explain. A rarer
    /// technique such as remote-pair is named only with extended or all [default: default]
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST", allow_hyphen_values = true))]
    techniques: Option<Ladder>,

    /// Carry se past 9.5 with nested chains, which takes about a second for such a puzzle
    #[cfg_attr(feature = "cli", arg(long))]
    nested: bool,
}

const EXAMPLES: &str = "Examples:
  whydoku rate puzzles.txt
  whydoku rate puzzles.txt --columns puzzle,se -o ratings.csv";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
enum Column {
    /// The givens and any further rules, on one line
    Puzzle,
    /// Its title or id, if the input has one
    Title,
    /// 0, 1 or many
    Solutions,
    /// easy, medium, hard, expert or extreme
    Level,
    /// The hardest technique that it needs, or guess
    Technique,
    /// Its rating on Sudoku Explainer's scale
    Se,
    /// The seconds that a person is likely to take
    Effort,
}

/// In the order of their declaration.
const COLUMNS: [(Column, &str); 7] = [
    (Column::Puzzle, "puzzle"),
    (Column::Title, "title"),
    (Column::Solutions, "solutions"),
    (Column::Level, "level"),
    (Column::Technique, "technique"),
    (Column::Se, "se"),
    (Column::Effort, "effort"),
];

impl Command for Options {
    type Input<'a> = Puzzles<'a>;
    const FORMATS: &[Format] = &[Format::Table, Format::Csv, Format::Json];
    const HAS_BATCHES: bool = true;

    fn run(
        &self,
        puzzles: Puzzles<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        let (mut table, chunk) = (Table::default(), if self.nested { 1 } else { CHUNK });
        let ladder = self.techniques.clone().unwrap_or_default();
        let rate = |puzzle: &Puzzle| self.rate(puzzle, &ladder, shell);
        let worst = puzzles.in_batch(shell, chunk, rate, |rated| {
            let unreadable = || (self.unrated(None, UNREADABLE, UNREADABLE), Status::Bad);
            let (row, status) = rated.unwrap_or_else(unreadable);
            table.add(out, &row)?;
            Ok(status)
        })?;
        table.finish(out)?;
        Ok(worst)
    }
}

fn givens(puzzle: &Puzzle) -> String {
    puzzle.rules().after(puzzle.givens())
}

impl Options {
    fn has(&self, column: Column) -> bool {
        self.columns.is_empty() || self.columns.contains(&column)
    }

    /// Fills the columns that were asked for, once each, or else all of them.
    fn row(&self, mut field: impl FnMut(Column) -> Value) -> Row {
        let all = COLUMNS.map(|(column, _)| column);
        let asked = if self.columns.is_empty() { &all[..] } else { &self.columns };
        let firsts = asked.iter().enumerate().filter(|&(at, column)| !asked[..at].contains(column));
        firsts.map(|(_, &column)| (COLUMNS[column as usize].1, field(column))).collect()
    }

    fn rate(&self, puzzle: &Puzzle, ladder: &Ladder, shell: &impl Shell) -> (Row, Status) {
        let (solutions, instead, status) = match UniquePuzzle::of(puzzle) {
            Ok(unique) => return (self.rated(puzzle, &unique, ladder, shell), Status::Done),
            Err(Solutions::None) => ("0", "no-solution", Status::No),
            Err(Solutions::Many(_)) => ("many", "many-solutions", Status::Done),
            Err(_) => ("undecided", "undecided", Status::Undecided),
        };
        (self.unrated(Some(puzzle), solutions, instead), status)
    }

    fn rated(
        &self,
        puzzle: &Puzzle,
        unique: &UniquePuzzle,
        ladder: &Ladder,
        shell: &impl Shell,
    ) -> Row {
        let hardest = LazyCell::new(|| unique.hardest_step_on(ladder));
        let se = || match self.nested {
            true => rate_board_nested(&unique.board(), &|it| shell.progress(Progress::Rating(it))),
            false => rate_board(&unique.board()),
        };
        self.row(|column| match column {
            Column::Puzzle => givens(puzzle).into(),
            Column::Title => puzzle.title().into(),
            Column::Solutions => "1".into(),
            Column::Level if self.has(Column::Technique) => hardest.level().name().into(),
            Column::Level => unique.level_on(ladder).name().into(),
            Column::Technique => hardest.name().into(),
            Column::Se => se().map(|rating| rating.to_string()).into(),
            Column::Effort => unique.effort().into(),
        })
    }

    /// `instead` stands in place of each rating if there is no column for the `solutions`.
    fn unrated(&self, puzzle: Option<&Puzzle>, solutions: &str, instead: &str) -> Row {
        self.row(|column| match column {
            Column::Puzzle => puzzle.map(givens).into(),
            Column::Title => puzzle.and_then(Puzzle::title).into(),
            Column::Solutions => solutions.into(),
            _ if self.has(Column::Solutions) => Value::Null,
            _ => instead.into(),
        })
    }
}
