//! Whether a deduction's roles describe a real use of its technique, with its conclusions.
//!
//! The technique's own finder is asked, so this knows no technique and a new one needs nothing here.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use serde_json::{Map, Value, json};

use super::proof;
use crate::grid::{Board, Constraint, Grid, Literal, Puzzle};
use crate::solve::techniques::{Finding, Position};
use crate::solve::{Ladder, Solutions, Technique, solutions};
use crate::trace::{Deduction, Step};

/// Listing all the findings of a net is slow. After this many misfits, only a solver's own choice
/// is looked for.
const MOST_MISFITS: u32 = 20;

pub(super) struct RoleCheck {
    givens: Grid,
    is_unique: OnceCell<bool>,
    techniques: Ladder,
    misfits: u32,
}

impl RoleCheck {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (givens, techniques) = (puzzle.givens().clone(), Ladder::of(Technique::all()));
        Self { givens, techniques, is_unique: OnceCell::new(), misfits: 0 }
    }

    /// What to explain in place of `deduction`, which is that of `step`, if it will not do as it is.
    pub fn correct(&mut self, step: &Step, deduction: &Deduction) -> Option<Deduction> {
        let corrected = match (self.techniques.named(&deduction.technique), step.single()) {
            (_, Some((_, within))) => as_single(&step.before, deduction, within),
            (Some(technique), None) => {
                self.found_again(technique, step, deduction).unwrap_or_else(|| {
                    self.misfits += 1;
                    proof::retold(&step.before, deduction)
                })
            }
            (None, None) if deduction.is_named_revision() => match step.revision() {
                Some((arc, digit)) => Deduction::revision(step.before.rules(), arc, digit, true),
                None => proof::retold(&step.before, deduction),
            },
            (None, None) if deduction.is_named_reach() => {
                step.reach().unwrap_or_else(|| proof::retold(&step.before, deduction))
            }
            (None, None) if deduction.technique == proof::TECHNIQUE => {
                proof::retold(&step.before, deduction)
            }
            // An author may have a template for a technique of their own.
            (None, None) => return None,
        };
        (corrected != *deduction).then_some(corrected)
    }

    /// `deduction` with the roles and the figure that its finder gives now.
    fn found_again(
        &self,
        technique: Technique,
        step: &Step,
        deduction: &Deduction,
    ) -> Option<Deduction> {
        let placed = step.placed.iter().copied().map(Literal::on);
        let concluded: Vec<_> =
            placed.chain(step.removed.iter().copied().map(Literal::off)).collect();
        let mut found = None;
        let mut compare = |finding: Finding<'_>| {
            if concluded.iter().all(|it| finding.conclusions.contains(it)) {
                let fresh = (finding.argue)().into_deduction(technique.name(), deduction.line);
                if fits(&deduction.roles, &fresh.roles) {
                    found = Some(Deduction { proof: deduction.proof.clone(), ..fresh });
                    return ControlFlow::Break(());
                }
            }
            ControlFlow::Continue(())
        };
        let count = || matches!(solutions(&Board::new(&self.givens)), Solutions::One(_));
        let is_unique = *self.is_unique.get_or_init(count);
        let position = Position::new(&step.before, self.givens.filled(), is_unique);
        if technique.find(&position, &mut compare).is_continue() && self.misfits < MOST_MISFITS {
            let _ = technique.find(&position.all(), &mut compare);
        }
        found
    }
}

/// Whether `saved` says something, and nothing but what `fresh` says. An older log lacks newer roles.
fn fits(saved: &Map<String, Value>, fresh: &Map<String, Value>) -> bool {
    fn value_fits(saved: &Value, fresh: &Value) -> bool {
        match (saved, fresh) {
            (Value::Object(saved), Value::Object(fresh)) => fits(saved, fresh),
            (Value::Array(saved), Value::Array(fresh)) => {
                saved.len() == fresh.len() && saved.iter().zip(fresh).all(|(a, b)| value_fits(a, b))
            }
            _ => saved == fresh,
        }
    }
    saved.is_empty() == fresh.is_empty()
        && saved.iter().all(|(name, role)| fresh.get(name).is_some_and(|it| value_fits(role, it)))
}

/// A single is told from its board. Only a hint reads its name and its role.
fn as_single(board: &Board, deduction: &Deduction, within: Constraint) -> Deduction {
    let technique = match within {
        Constraint::Cell(_) => "naked-single",
        Constraint::House(house, _)
            if deduction.technique == "full-house" && board.missing(house).len() == 1 =>
        {
            "full-house"
        }
        Constraint::House(..) => "hidden-single",
    };
    let roles = Map::from_iter([("constraint".to_owned(), json!(within))]);
    Deduction { technique: technique.to_owned(), roles, ..deduction.clone() }
}
