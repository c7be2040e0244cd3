//! What a user may ask of new puzzles. The command line and the browser app have the same names.

use std::fmt::Display;
use std::str::FromStr;

use super::range::Range;
use crate::analyze::generate::{NESTED_SE, Symmetry};
use crate::grid::Size;
use crate::solve::{Algorithm, Level, Technique};

#[derive(Debug, Clone)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub(crate) struct PuzzleRequest {
    /// The cells in a row: 4, 6, 9, 12 or 16
    #[cfg_attr(feature = "cli", arg(long, default_value = "9", value_name = "N", value_parser = parse_size))]
    pub size: Size,

    /// Make this technique the hardest one that is needed. A rarer one is so on the ladder that has
    /// it: extended or se
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME", conflicts_with = "level"))]
    pub technique: Option<Technique>,

    /// With --technique: nothing else beyond singles is needed
    #[cfg_attr(feature = "cli", arg(long))]
    pub only: bool,

    /// Make puzzles of this level
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    pub level: Option<Level>,

    /// The pattern of the givens
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t, ignore_case = true))]
    pub symmetry: Symmetry,

    /// How many givens, such as 26-30
    #[cfg_attr(feature = "cli", arg(long, value_name = "MIN-MAX", allow_hyphen_values = true))]
    pub clues: Option<Range<1>>,

    /// The rating on Sudoku Explainer's scale, such as 3.0-4.4
    #[cfg_attr(feature = "cli", arg(long, value_name = "MIN-MAX", allow_hyphen_values = true))]
    pub se: Option<Range<10>>,

    /// How many guesses a search takes back, such as 3-8 for one to trace by hand
    #[cfg_attr(feature = "cli", arg(long, value_name = "MIN-MAX", allow_hyphen_values = true))]
    pub backtracks: Option<Range<1>>,

    /// The search that --backtracks counts [default: backtrack]
    #[cfg_attr(feature = "cli", arg(short, long, value_name = "NAME"))]
    pub algorithm: Option<Algorithm>,

    /// Give up on a puzzle after this many tries [default: by its size and what is asked]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..)))]
    pub max_tries: Option<u64>,
}

impl Default for PuzzleRequest {
    fn default() -> Self {
        Self {
            size: Size::Nine,
            technique: None,
            only: false,
            level: None,
            symmetry: Symmetry::None,
            clues: None,
            se: None,
            backtracks: None,
            algorithm: None,
            max_tries: None,
        }
    }
}

const LEVELS: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];

#[cfg(feature = "cli")]
impl clap::ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &LEVELS
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.name().into())
    }
}

/// Takes `9` and `9x9` alike.
fn parse_size(text: &str) -> Result<Size, &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = rows.parse().ok().filter(|_| rows == columns);
    side.and_then(Size::from_side).ok_or("the sizes are 4, 6, 9, 12 and 16")
}

impl PuzzleRequest {
    /// Sets an option by the name of its flag, or says what is wrong with the value.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
            text.parse().map_err(|error: T::Err| error.to_string())
        }
        let unknown = || format!("there is no {key} {text:?}");
        match key {
            "size" => self.size = parse_size(text)?,
            "technique" => self.technique = Some(parse(text)?),
            "only" => self.only = parse(text)?,
            "level" => {
                self.level =
                    Some(LEVELS.into_iter().find(|it| it.name() == text).ok_or_else(unknown)?)
            }
            "symmetry" => {
                self.symmetry =
                    Symmetry::ALL.into_iter().find(|it| it.name() == text).ok_or_else(unknown)?
            }
            "clues" => self.clues = Some(parse(text)?),
            "se" => self.se = Some(parse(text)?),
            "backtracks" => self.backtracks = Some(parse(text)?),
            "algorithm" => self.algorithm = Some(parse(text)?),
            _ => return Err(format!("a new puzzle has no option {key:?}")),
        }
        Ok(())
    }

    /// Refuses what no search could meet, or would silently do nothing.
    pub(super) fn check(&self) -> Result<(), String> {
        if self.only && self.technique.is_none() {
            return Err("--only needs --technique, to say which".into());
        }
        if self.algorithm.is_some() && self.backtracks.is_none() {
            return Err("-a says whose backtracks to count, so it needs --backtracks".into());
        }
        if self.algorithm == Some(Algorithm::Logic) && self.backtracks.is_some_and(|it| it.min > 0)
        {
            return Err(
                "--backtracks cannot be met by logic, which solves new puzzles without guessing"
                    .into(),
            );
        }
        let clues = self
            .clues
            .and_then(|it| Some(format!("--clues {it} cannot be met: {}", self.clues_fault(it)?)));
        let se =
            self.se.and_then(|it| Some(format!("--se {it} cannot be met: {}", self.se_fault(it)?)));
        clues.or(se).map_or(Ok(()), Err)
    }

    fn clues_fault(&self, clues: Range<1>) -> Option<String> {
        let (size, cells) = (self.size, self.size.cell_count() as u64);
        // The first three are proved by exhaustive search. Any puzzle shows all its digits but one.
        let fewest = match size {
            Size::Four => 4,
            Size::Six => 8,
            Size::Nine => 17,
            _ => size.side() as u64 - 1,
        };
        let is_paired = size.cells().iter().all(|cell| self.symmetry.pair(size, cell).len() == 2);
        if clues.max < fewest {
            Some(format!("a {size} puzzle with one solution has at least {fewest}"))
        } else if clues.min >= cells {
            Some(format!("a {size} puzzle has {cells} cells, and needs a blank"))
        } else if is_paired && clues.min == clues.max && clues.min % 2 == 1 {
            Some(format!(
                "with --symmetry {} at {size}, givens come in pairs",
                self.symmetry.name()
            ))
        } else {
            None
        }
    }

    fn se_fault(&self, se: Range<10>) -> Option<&'static str> {
        let level = self.technique.map(|technique| technique.level()).or(self.level);
        if se.max < 10 || se.min > NESTED_SE {
            Some("ratings go from 1.0 to 9.5+")
        } else if level == Some(Level::Easy) && se.min > 23 {
            Some("a puzzle that singles solve is rated 2.3 at most")
        } else if level > Some(Level::Easy) && se.max < 17 {
            Some("a puzzle that needs more than singles is rated 1.7 at least")
        } else {
            None
        }
    }
}
