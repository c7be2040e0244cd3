//! The columns of `rate`, and what goes in them for one puzzle.

use std::cell::LazyCell;

use serde_json::Value;

use super::{Status, UNREADABLE};
use crate::analyze::UniquePuzzle;
use crate::analyze::se::Rater;
use crate::grid::Puzzle;
use crate::solve::Solutions;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Column {
    /// The givens, on one line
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

impl Column {
    const ALL: &[Self] = &[
        Self::Puzzle,
        Self::Title,
        Self::Solutions,
        Self::Level,
        Self::Technique,
        Self::Se,
        Self::Effort,
    ];

    /// Those that were asked for, once each, or else all of them.
    pub fn chosen(asked: &[Self]) -> Vec<Self> {
        let asked = if asked.is_empty() { Self::ALL } else { asked };
        let firsts = asked.iter().enumerate().filter(|&(i, column)| !asked[..i].contains(column));
        firsts.map(|(_, &column)| column).collect()
    }

    /// Its name, as `--columns` takes it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// A field for each chosen column: text, a number, or null.
pub(crate) struct Row {
    pub fields: Vec<Value>,
    pub status: Status,
}

/// Why there are no ratings.
struct Fault {
    solutions: &'static str,
    /// What stands in place of each rating when there is no `solutions` column to say it.
    instead: &'static str,
    status: Status,
}

impl Row {
    /// `se` fills the column of that name.
    pub fn rate(puzzle: &Puzzle, columns: &[Column], se: &mut Rater<'_>) -> Self {
        let (solutions, instead, status) = match UniquePuzzle::of(puzzle) {
            Ok(unique) => return Self::rated(puzzle, &unique, columns, se),
            Err(Solutions::None) => ("0", "no-solution", Status::No),
            Err(Solutions::Many(_)) => ("many", "many-solutions", Status::Done),
            Err(_) => ("undecided", "undecided", Status::Undecided),
        };
        Self::unrated(Some(puzzle), &Fault { solutions, instead, status }, columns)
    }

    pub fn unreadable(columns: &[Column]) -> Self {
        let fault = Fault { solutions: UNREADABLE, instead: UNREADABLE, status: Status::Bad };
        Self::unrated(None, &fault, columns)
    }

    fn rated(
        puzzle: &Puzzle,
        unique: &UniquePuzzle,
        columns: &[Column],
        se: &mut Rater<'_>,
    ) -> Self {
        let hardest = LazyCell::new(|| unique.hardest_step());
        let is_hardest_free = columns.contains(&Column::Technique);
        let field = |column: &Column| match column {
            Column::Puzzle => puzzle.givens().to_string().into(),
            Column::Title => puzzle.title().into(),
            Column::Solutions => "1".into(),
            Column::Level if is_hardest_free => hardest.level().name().into(),
            Column::Level => unique.level().name().into(),
            Column::Technique => hardest.name().into(),
            Column::Se => se(&unique.board()).map(|rating| rating.to_string()).into(),
            Column::Effort => unique.effort().into(),
        };
        Self { fields: columns.iter().map(field).collect(), status: Status::Done }
    }

    fn unrated(puzzle: Option<&Puzzle>, fault: &Fault, columns: &[Column]) -> Self {
        let field = |column: &Column| match column {
            Column::Puzzle => puzzle.map(|puzzle| puzzle.givens().to_string()).into(),
            Column::Title => puzzle.and_then(Puzzle::title).into(),
            Column::Solutions => fault.solutions.into(),
            _ if columns.contains(&Column::Solutions) => Value::Null,
            _ => fault.instead.into(),
        };
        Self { fields: columns.iter().map(field).collect(), status: fault.status }
    }
}
