//! A deduction told from its proof alone, which `verify` has checked.

use serde_json::{Map, Value, json};

use crate::grid::{Board, Candidate, CellSet, Constraint};
use crate::trace::{Deduction, Figure, FigureLine, Rule, Tone};
use crate::verify::proof::{Premises, Reached, apply};

/// Its template is `words/techniques/from-proof.j2`.
pub(super) const TECHNIQUE: &str = "from-proof";

/// No reader follows more, and a template may do only so much work.
const MOST_LINES: usize = 200;

/// `deduction` with a role and a line of its figure for each rule of its proof.
pub(super) fn retold(board: &Board, deduction: &Deduction) -> Deduction {
    let mut teller = Teller::default();
    teller.tell(&deduction.proof, &mut board.clone(), 0);
    let is_cut = teller.rules.len() > MOST_LINES;
    teller.rules.truncate(MOST_LINES);
    teller.lines.truncate(MOST_LINES);
    // The wording has a paragraph before the rules, and one after.
    let margin = || [FigureLine::at_depth(0)];
    let lines = margin().into_iter().chain(teller.lines).chain(margin()).collect();
    let roles = [
        ("claimed", json!(deduction.technique)),
        ("rules", teller.rules.into()),
        ("is_cut", is_cut.into()),
    ];
    Deduction {
        technique: TECHNIQUE.to_owned(),
        roles: Map::from_iter(roles.map(|(name, role)| (name.to_owned(), role))),
        figure: Figure::of_lines(lines),
        ..deduction.clone()
    }
}

#[derive(Default)]
struct Teller {
    rules: Vec<Value>,
    lines: Vec<FigureLine>,
}

impl Teller {
    /// Applies `rules` to `board` as `verify` does, and says whether they reach a contradiction.
    fn tell(&mut self, rules: &[Rule], board: &mut Board, depth: usize) -> bool {
        rules.iter().any(|rule| match rule {
            Rule::Count { truths, links } => self.count(rule, truths, links, board, depth),
            Rule::Sum { plus, minus } => {
                let cells = board.rules().cells_left(plus, minus).iter().map(Constraint::Cell);
                self.count(rule, &Vec::from_iter(cells), &[], board, depth)
            }
            Rule::Deadly(pairs) => {
                let cells: CellSet = pairs.iter().map(|&(cell, ..)| cell).collect();
                let line = self.add(json!({ "rule": "deadly", "cells": cells }), depth);
                line.cells.extend(cells.iter().map(|cell| (cell, Tone::Cause)));
                true
            }
            &Rule::Suppose { that, ref then } => {
                if board.knows(!that) {
                    return false;
                }
                let line = self.add(json!({ "rule": "suppose", "that": that }), depth + 1);
                line.supposes.push(that);
                line.colour(Tone::Extra, [that.candidate]);
                let mut supposed = board.clone();
                supposed.apply(that);
                self.tell(then, &mut supposed, depth + 1);
                let is_absurd = board.knows(that);
                self.add(json!({ "rule": "refuted", "that": that, "is_absurd": is_absurd }), depth);
                board.apply(!that);
                is_absurd
            }
        })
    }

    fn count(
        &mut self,
        rule: &Rule,
        truths: &[Constraint],
        links: &[Constraint],
        board: &mut Board,
        depth: usize,
    ) -> bool {
        let before = board.clone();
        let premises = Premises { givens: CellSet::EMPTY, is_unique: &|| false };
        let fails = apply(std::slice::from_ref(rule), board, &premises) != Ok(Reached::Conclusions);
        let placed: Vec<_> = board.grid().iter().filter(|&it| before.is_open(it)).collect();
        let mut after_placing = before.clone();
        placed.iter().for_each(|&digit| _ = after_placing.place(digit));
        let all = Candidate::each(before.empty_cells(), before.size().digits());
        let removed: Vec<_> =
            all.filter(|&it| after_placing.is_open(it) && !board.is_open(it)).collect();
        if fails || !placed.is_empty() || !removed.is_empty() {
            let facts = json!({
                "rule": if matches!(rule, Rule::Sum { .. }) { "sum" } else { "count" }, "truths": truths, "links": links,
                "fails": fails, "placed": placed, "removed": removed,
            });
            let line = self.add(facts, depth);
            links.iter().for_each(|&link| line.point_at(link, Tone::Partner));
            truths.iter().for_each(|&truth| line.point_at(truth, Tone::Cause));
            line.colour(Tone::Cause, truths.iter().flat_map(|&truth| before.options(truth)));
        }
        fails
    }

    fn add(&mut self, rule: Value, depth: usize) -> &mut FigureLine {
        self.rules.push(rule);
        self.lines.push(FigureLine::at_depth(depth));
        let last = self.lines.len() - 1;
        &mut self.lines[last]
    }
}
