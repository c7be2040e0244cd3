//! Rules in the plain text that `input` reads back, and that `docs/variants.md` describes.

use std::fmt;

use super::{RuleSet, Rules};
use crate::grid::{Cell, CellSet};

/// What stands for each region or cage in a map.
const LABELS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// One line, or with `{:#}` a line for each statement and for each row of a map.
impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before_map, between_rows, between) =
            if f.alternate() { ("\n", "\n", "\n") } else { (" ", "/", "; ") };
        let map = |groups: &[CellSet]| format!("{before_map}{}", self.map(groups, between_rows));
        let names = self.names();
        let mut lines = Vec::from_iter((!names.is_empty()).then(|| names.join(", ")));
        if !self.regions.is_empty() && !names.contains(&"tall") {
            lines.push(format!("regions:{}", map(&self.regions)));
        }
        if !names.contains(&"windoku") {
            let regions = self.extra_regions.iter();
            lines.extend(regions.map(|&cells| format!("extra region: {}", listed(cells))));
        }
        if (1..=LABELS.len()).contains(&self.cages.len()) {
            let sums = LABELS.chars().zip(&self.cages).map(|(label, cage)| match cage.sum {
                Some(sum) => format!(" {label}={sum}"),
                None => format!(" {label}=?"),
            });
            let cells = Vec::from_iter(self.cages.iter().map(|cage| cage.cells));
            lines.push(format!("cages:{}{between}sums:{}", map(&cells), String::from_iter(sums)));
        } else {
            lines.extend(self.cages.iter().map(|cage| match cage.sum {
                Some(sum) => format!("cage {sum}: {}", listed(cage.cells)),
                None => format!("cage: {}", listed(cage.cells)),
            }));
        }
        f.write_str(&if lines.is_empty() { "classic".into() } else { lines.join(between) })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.set().fmt(f)
    }
}

impl Rules {
    /// A grid's `cells` on one line, and after them these rules unless they are classic.
    pub(crate) fn after(&self, cells: impl fmt::Display) -> String {
        if self.is_classic() { cells.to_string() } else { format!("{cells} rules: {self}") }
    }
}

impl RuleSet {
    /// The names of those of its rules that a name says all of.
    pub(crate) fn names(&self) -> Vec<&'static str> {
        let (down, up) = (self.diagonal_down, self.diagonal_up);
        let names = [
            ("tall", self.regions == Self::tall_boxes(self.size)),
            ("diagonal", down && up),
            ("diagonal-down", down && !up),
            ("diagonal-up", up && !down),
            ("windoku", Self::windows(self.size).is_some_and(|it| it == self.extra_regions)),
            ("anti-knight", self.anti_knight),
            ("anti-king", self.anti_king),
        ];
        names.into_iter().filter_map(|(name, applies)| applies.then_some(name)).collect()
    }

    /// Each cell's label, row by row, with a dot where it is in none of the `groups`.
    fn map(&self, groups: &[CellSet], between_rows: &str) -> String {
        let label = |cell| {
            let mut labelled = LABELS.chars().zip(groups);
            labelled.find(|(_, cells)| cells.contains(cell)).map_or('.', |(label, _)| label)
        };
        let side = self.size.side();
        let row = |row| String::from_iter((0..side).map(|column| label(Cell::new(row, column))));
        Vec::from_iter((0..side).map(row)).join(between_rows)
    }
}

fn listed(cells: CellSet) -> String {
    Vec::from_iter(cells.iter().map(Cell::name)).join(" ")
}
