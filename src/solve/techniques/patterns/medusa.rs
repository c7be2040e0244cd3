//! 3D Medusa: colouring that passes from digit to digit, through cells with two candidates.

use std::ops::ControlFlow;

use serde_json::{Value, json};

use super::cluster::{Cluster, Reach};
use crate::grid::{Board, Candidate, Constraint, DigitSet};
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, open};
use crate::solve::techniques::proofs::{refute, single};
use crate::trace::{Rule, Tone};

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    let mut clusters = Cluster::all(board, Reach::AllDigits);
    // On one digit it is simple colouring.
    clusters.retain(|it| DigitSet::from_iter(it.candidates().map(|member| member.digit)).len() > 1);
    clusters.sort_by_key(|cluster| cluster.candidates().count());
    for cluster in &clusters {
        let medusa = Medusa { board, cluster };
        match (0..2).find_map(|colour| Some((colour, cluster.clash(colour)?))) {
            Some((colour, clash)) => medusa.wrap(colour, clash, report)?,
            None => {
                medusa.trap(report)?;
                (0..2).try_for_each(|colour| medusa.emptied(colour, report))?;
            }
        }
    }
    ControlFlow::Continue(())
}

struct Medusa<'a> {
    board: &'a Board,
    cluster: &'a Cluster<'a>,
}

impl Medusa<'_> {
    /// `colour` has two digits in a cell, or one digit twice in a house.
    fn wrap(
        &self,
        colour: usize,
        clash: [Candidate; 2],
        report: &mut Report<'_>,
    ) -> ControlFlow<()> {
        let Some(among) = self.board.rules().constraints_of_both(clash[0], clash[1]).next() else {
            return ControlFlow::Continue(());
        };
        let variant =
            if clash[0].cell == clash[1].cell { "twice-in-cell" } else { "twice-in-house" };
        let roles = json!({ "variant": variant, "clash": clash });
        self.reject(colour, among, roles, Vec::new(), report)
    }

    /// `colour` would leave an uncoloured cell with no candidate.
    fn emptied(&self, colour: usize, report: &mut Report<'_>) -> ControlFlow<()> {
        for among in self.board.empty_cells().iter().map(Constraint::Cell) {
            let loss = |option| {
                let by = self.cluster.rival_of(option, colour)?;
                (!self.cluster.contains(option)).then(|| json!({ "option": option, "by": by }))
            };
            let losses: Option<Vec<_>> = self.board.options(among).map(loss).collect();
            if let Some(losses) = losses.filter(|losses| losses.len() > 1) {
                let roles = json!({ "variant": "emptied-cell", "losses": losses });
                return self.reject(colour, among, roles, vec![single(among)], report);
            }
        }
        ControlFlow::Continue(())
    }

    /// Reports that `colour` is false, since after `then` it would break the constraint `among`.
    fn reject(
        &self,
        colour: usize,
        among: Constraint,
        mut roles: Value,
        then: Vec<Rule>,
        report: &mut Report<'_>,
    ) -> ControlFlow<()> {
        roles["colour"] = json!(colour);
        roles["among"] = json!(among);
        eliminate(report, self.cluster.coloured(colour), |_| {
            let proof = self.cluster.refute(colour, then.clone());
            let argument = argue(self.cluster, roles.clone(), proof);
            match among {
                Constraint::Cell(cell) => argument.outline(Tone::Extra, [cell]),
                Constraint::House(house, _) => argument.tint(Tone::Extra, [house]),
            }
        })
    }

    /// An uncoloured candidate that each colour rules out, in its cell or through a house.
    fn trap(&self, report: &mut Report<'_>) -> ControlFlow<()> {
        let (board, cluster) = (self.board, self.cluster);
        let sees = |it| Some([cluster.rival_of(it, 0)?, cluster.rival_of(it, 1)?]);
        let victims = open(board, board.empty_cells(), board.size().digits())
            .filter(|&it| sees(it).is_some() && !cluster.contains(it));
        eliminate(report, victims, |victims| {
            let seen: Vec<_> = victims.iter().filter_map(|&victim| sees(victim)).collect();
            let cluster = cluster.joining(seen.as_flattened());
            let trap = |(victim, sees)| json!({ "victim": victim, "sees": sees });
            let traps = Vec::from_iter(victims.iter().zip(&seen).map(trap));
            let proof = refute(victims, |_| cluster.refute(0, Vec::new()));
            argue(&cluster, json!({ "variant": "trap", "traps": traps }), proof)
        })
    }
}

fn argue(cluster: &Cluster<'_>, mut roles: Value, proof: Vec<Rule>) -> Argument {
    roles["cluster"] = cluster.roles();
    cluster.draw(Argument::new(roles, proof))
}
