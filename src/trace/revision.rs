//! How the revision of an arc is logged: as a deduction, which any reader can check.

use serde_json::json;

use super::{Action, Deduction, Figure, Label, Link, Rule, Step, Tone};
use crate::grid::{Candidate, CellArc, Constraint, Digit, Rules};

const TECHNIQUE: &str = "revise";

impl Deduction {
    /// The arc's peer can only be `digit`, so the arc's cell cannot. Without `has_proof` it is good
    /// only for counting.
    pub(crate) fn revision(rules: &Rules, arc: CellArc, digit: Digit, has_proof: bool) -> Self {
        let mut revision = Self {
            technique: TECHNIQUE.to_owned(),
            roles: serde_json::Map::new(),
            figure: Figure::default(),
            proof: Vec::new(),
            line: Label::new(TECHNIQUE),
        };
        if has_proof {
            let CellArc { cell, peer } = arc;
            let roles = [("cell", json!(cell)), ("peer", json!(peer)), ("digit", json!(digit))];
            revision.roles.extend(roles.map(|(name, role)| (name.to_owned(), role)));
            let (kept, lost) = (Candidate::new(peer, digit), Candidate::new(cell, digit));
            revision.figure.cells = vec![(peer, Tone::Cause), (cell, Tone::Partner)];
            revision.figure.candidates = vec![(kept, Tone::Cause)];
            revision.figure.links = vec![Link::new(lost, kept, false)];
            let house = rules.house_holding([cell, peer].into_iter().collect());
            let links = house.map(|house| Constraint::House(house, digit)).into_iter().collect();
            revision.proof = vec![Rule::Count { truths: vec![Constraint::Cell(peer)], links }];
        }
        revision
    }

    pub(crate) fn is_named_revision(&self) -> bool {
        self.technique == TECHNIQUE
    }
}

impl Step {
    /// If it is a revision, by its name and by its board: the arc, and the digit that it removes.
    pub fn revision(&self) -> Option<(CellArc, Digit)> {
        let Action::Deduction(deduction) = &self.action else { return None };
        let ([Rule::Count { truths, .. }], &[Candidate { cell, digit }]) =
            (&deduction.proof[..], &self.removed[..])
        else {
            return None;
        };
        let &[Constraint::Cell(peer)] = &truths[..] else { return None };
        let is_revision = deduction.is_named_revision()
            && self.placed.is_empty()
            && self.before.empty_peers(cell).contains(peer)
            && self.before.candidates(peer).only() == Some(digit);
        is_revision.then_some((CellArc { cell, peer }, digit))
    }
}
