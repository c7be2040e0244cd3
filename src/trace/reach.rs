//! How a search logs what a cage's sum rules out at the start: as a deduction, which any reader can check.

use serde_json::json;

use super::{Action, Deduction, Figure, Label, Rule, Step, Tone};
use crate::grid::{Area, Grid};

const TECHNIQUE: &str = "cage-sum";

impl Deduction {
    /// The cage at `index` can make its sum only with the digits that are within reach on `grid`.
    pub(crate) fn reach(grid: &Grid, index: usize) -> Self {
        let cage = grid.rules().cages()[index];
        let (empty, placed) = (cage.cells - grid.filled(), Vec::from_iter(cage.digits(grid)));
        let roles = [
            ("cells", json!(cage.cells)),
            ("sum", json!(cage.sum)),
            ("placed", json!(placed)),
            ("empty", json!(empty)),
            ("digits", json!(cage.digits_in_reach(grid))),
        ];
        let cells = cage.cells.iter().map(|cell| (cell, Tone::Cause)).collect();
        Self {
            technique: TECHNIQUE.to_owned(),
            roles: roles.into_iter().map(|(name, role)| (name.to_owned(), role)).collect(),
            figure: Figure { cells, ..Figure::default() },
            proof: vec![Rule::Sum { plus: vec![Area::Cage(index as u8)], minus: Vec::new() }],
            line: Label::new(TECHNIQUE),
        }
    }

    pub(crate) fn is_named_reach(&self) -> bool {
        self.technique == TECHNIQUE
    }
}

impl Step {
    /// If it is such a deduction, by its name and by its board: the deduction as we would log it.
    pub fn reach(&self) -> Option<Deduction> {
        let Action::Deduction(deduction) = &self.action else { return None };
        let (grid, cell) = (self.before.grid(), self.removed.first()?.cell);
        let cages = grid.rules().cages();
        let index = cages.iter().position(|cage| cage.cells.contains(cell))?;
        let (cells, in_reach) = (cages[index].cells, grid.digits_in_reach(cell));
        let is_reach = deduction.is_named_reach()
            && self.placed.is_empty()
            && self
                .removed
                .iter()
                .all(|it| cells.contains(it.cell) && !in_reach.contains(it.digit));
        is_reach.then(|| Deduction::reach(grid, index))
    }
}
