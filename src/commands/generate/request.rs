//! What a user may ask of new puzzles. The command line and the browser app have the same names.

use std::str::FromStr;

use super::range::Range;
use crate::analyze::generate::{NESTED_SE, Recipe, Symmetry};
use crate::commands::values::{Count, read_as_text};
use crate::grid::{Rules, Size};
use crate::input::{Rule, Stated};
use crate::solve::{Algorithm, Ladder, Level, Technique};

#[derive(Debug, Clone, Default, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct PuzzleRequest {
    /// The cells in a row: 4, 6, 9, 12 or 16 [default: 9]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    size: Option<Side>,

    /// On the command line this is the `--rules` that every command has.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub rules: Option<Stated>,

    /// Make this technique the hardest one that is needed. For one that the default ladder lacks,
    /// that holds with --techniques extended, or se
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub technique: Option<Technique>,

    /// With --technique: nothing else beyond singles is needed
    #[cfg_attr(feature = "cli", arg(long))]
    pub only: bool,

    /// Make puzzles of this level
    #[cfg_attr(feature = "cli", arg(long))]
    pub level: Option<Level>,

    /// The pattern of the givens [default: none]
    #[cfg_attr(feature = "cli", arg(long))]
    pub symmetry: Option<Symmetry>,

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
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub max_tries: Option<Count>,
}

/// A size, written `9` or `9x9`.
#[derive(Debug, Clone, Copy)]
struct Side(Size);

read_as_text!(Side, Range<1>, Range<10>);

impl FromStr for Side {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = rows.parse().ok().filter(|_| rows == columns);
        side.and_then(Size::from_side).map(Self).ok_or("the sizes are 4, 6, 9, 12 and 16")
    }
}

impl PuzzleRequest {
    pub fn size(&self) -> Size {
        self.size.map_or(Size::Nine, |Side(size)| size)
    }

    pub fn symmetry(&self) -> Symmetry {
        self.symmetry.unwrap_or_default()
    }

    pub(super) fn of_size(&self, size: Size) -> Self {
        Self { size: Some(Side(size)), ..self.clone() }
    }

    /// Fails if no grid obeys the rules.
    pub(super) fn recipe(&self) -> Result<Recipe, String> {
        let (stated, size) = (self.rules.clone().unwrap_or_default(), self.size());
        let rules = stated
            .over(&Rules::classic(size))
            .map_err(|it| format!("--rules: {}", it.message()))?;
        if stated.leaves_open(Rule::ExtraRegion) {
            return Err(
                "--rules: name the cells of an extra region, as in `extra region: r1c1 …`".into()
            );
        }
        let draws_regions = stated.leaves_open(Rule::Jigsaw);
        Recipe::new(&rules, draws_regions, stated.leaves_open(Rule::Killer)).map_err(|is_sure| {
            let verdict = if is_sure { "there is no" } else { "a long search found no" };
            let start = if draws_regions { ", to draw a jigsaw from" } else { "" };
            format!("--rules cannot be met: {verdict} full {size} grid that obeys them{start}. Leave one out")
        })
    }

    /// Refuses what makes no sense for a puzzle that is to be tuned.
    pub(super) fn check_for_tuning(&self) -> Result<(), &'static str> {
        let has_range = self.se.is_some() || self.clues.or(self.backtracks).is_some();
        if self.size.is_some() || self.symmetry() != Symmetry::None {
            Err("--from keeps the puzzle's size, and its symmetry unless you give --symmetry=none")
        } else if self.level.is_none() && self.technique.is_none() && !has_range {
            Err("--from needs something to aim at, such as --level=medium")
        } else {
            Ok(())
        }
    }

    /// Refuses what no search could meet, or would silently do nothing.
    pub(super) fn check(&self, rules: &Rules) -> Result<(), String> {
        let has_level =
            |level| Ladder::default().under(rules).rungs().iter().any(|it| it.level() == level);
        if let Some(technique) = self.technique.filter(|it| !it.suits(rules)) {
            return Err(format!("--technique={} has no use under these rules", technique.name()));
        }
        if let Some(level) = self.level.filter(|&level| !has_level(level)) {
            return Err(format!("--level={}: no technique of it suits these rules", level.name()));
        }
        if self.se.is_some() && !rules.is_classic() {
            return Err("--se rates only classic puzzles: use --level or --technique".into());
        }
        if self.technique.is_some() && self.level.is_some() {
            return Err("--technique cannot be used with --level".into());
        }
        if self.only && self.technique.is_none() {
            return Err("--only needs --technique, to say which".into());
        }
        if self.algorithm.is_some() && self.backtracks.is_none() {
            return Err(
                "--algorithm says whose backtracks to count, so it needs --backtracks".into()
            );
        }
        if self.algorithm == Some(Algorithm::Logic) && self.backtracks.is_some_and(|it| it.min > 0)
        {
            return Err(
                "--backtracks cannot be met by logic, which solves new puzzles without guessing"
                    .into(),
            );
        }
        let clues = self.clues.and_then(|it| {
            Some(format!("--clues={it} cannot be met: {}", self.clues_fault(it, rules)?))
        });
        let se =
            self.se.and_then(|it| Some(format!("--se={it} cannot be met: {}", self.se_fault(it)?)));
        clues.or(se).map_or(Ok(()), Err)
    }

    fn clues_fault(&self, clues: Range<1>, rules: &Rules) -> Option<String> {
        let (size, cells) = (self.size(), self.size().cell_count() as u64);
        // The classic figures are proved by exhaustive search. Any puzzle shows all its digits but one.
        let fewest = match size {
            _ if !rules.cages().is_empty() => 0,
            _ if !rules.is_classic() => size.side() as u64 - 1,
            Size::Four => 4,
            Size::Six => 8,
            Size::Nine => 17,
            _ => size.side() as u64 - 1,
        };
        let is_paired = size.cells().iter().all(|cell| self.symmetry().pair(size, cell).len() == 2);
        if clues.max < fewest {
            Some(format!("a {size} puzzle with one solution has at least {fewest}"))
        } else if clues.min >= cells {
            Some(format!("a {size} puzzle has {cells} cells, and needs a blank"))
        } else if is_paired && clues.min == clues.max && clues.min % 2 == 1 {
            Some(format!(
                "with --symmetry={} at {size}, givens come in pairs",
                self.symmetry().name()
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
