//! What a wrong answer lacks.
//!
//! To learn that, take one candidate off the board and run the technique's finder again. Whatever
//! it now finds was a pattern but for that candidate, and its proof says which house or cell the
//! candidate spoiled. So this knows no technique.

use std::ops::ControlFlow;

use serde::Serialize;

use crate::analyze::rating::Walk;
use crate::grid::{Board, Candidate, CellSet, Constraint, Grid, Literal};
use crate::solve::techniques::{Argument, Finding, Position};
use crate::solve::{Ladder, Level, Solutions, Technique, solutions};
use crate::trace::Rule;

/// The patterns of one technique in one position, and those that it nearly has.
#[derive(Debug, Default)]
pub(crate) struct Patterns {
    /// The cells of each.
    pub found: Vec<CellSet>,
    /// The smallest first.
    pub near_misses: Vec<NearMiss>,
}

/// A pattern but for one candidate.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct NearMiss {
    pub cells: CellSet,
    #[serde(skip)]
    pub conclusions: Vec<Literal>,
    spoiler: Candidate,
    /// The cell, or the digit in a house, that has one option too many.
    constraint: Constraint,
    options: usize,
}

impl Patterns {
    /// There are none for chains and beyond, whose finders are too slow to run for each candidate.
    pub fn of(name: &str, board: &Board, givens: &Grid) -> Self {
        let mut patterns = Self::default();
        let technique = name.parse::<Technique>().ok().filter(|it| it.level() <= Level::Hard);
        let Some(technique) = technique else { return patterns };
        let is_unique = matches!(solutions(&Board::new(givens)), Solutions::One(_));
        let search = |board: &Board, visit: &mut dyn FnMut(Finding<'_>)| {
            let position = Position::new(board, givens.filled(), is_unique).all();
            let _ = technique.find(&position, &mut |finding| {
                visit(finding);
                ControlFlow::Continue(())
            });
        };
        let mut known = Vec::new();
        search(board, &mut |finding| {
            known.extend_from_slice(finding.conclusions);
            patterns.found.push(cells_of(&(finding.argue)()));
        });
        // With one option left, a constraint is a single and no part of a larger pattern.
        let fewest_options = if technique.level() == Level::Easy { 2 } else { 3 };
        for spoiler in board.empty_cells().iter().flat_map(|it| board.options(Constraint::Cell(it)))
        {
            let mut without = board.clone();
            without.eliminate(spoiler);
            search(&without, &mut |finding| {
                if finding.conclusions.iter().any(|it| !known.contains(it)) {
                    let miss = NearMiss::new(board, spoiler, &finding);
                    patterns.near_misses.extend(miss.filter(|it| it.options >= fewest_options));
                }
            });
        }
        patterns
            .near_misses
            .retain(|miss| miss.cells.is_empty() || !patterns.found.contains(&miss.cells));
        patterns.near_misses.sort_by_key(|miss| (miss.cells.len(), miss.options));
        patterns
    }
}

impl NearMiss {
    fn new(board: &Board, spoiler: Candidate, finding: &Finding<'_>) -> Option<Self> {
        let argument = (finding.argue)();
        let mut constraints = board.rules().constraints_of(spoiler);
        let constraint = constraints.find(|&it| relies_on(&argument.proof, it))?;
        let (cells, conclusions) = (cells_of(&argument), finding.conclusions.to_vec());
        Some(Self {
            cells,
            conclusions,
            spoiler,
            constraint,
            options: board.option_count(constraint),
        })
    }
}

fn cells_of(Argument { figure, .. }: &Argument) -> CellSet {
    let coloured = figure.candidates.iter().map(|(candidate, _)| candidate.cell);
    figure.cells.iter().map(|&(cell, _)| cell).chain(coloured).collect()
}

/// Whether `proof` needs `constraint` to have no further option.
fn relies_on(proof: &[Rule], constraint: Constraint) -> bool {
    proof.iter().any(|rule| match rule {
        Rule::Count { truths, .. } => truths.contains(&constraint),
        Rule::Sum { .. } => false,
        Rule::Suppose { then, .. } => relies_on(then, constraint),
        Rule::Deadly(pairs) => pairs.iter().any(|&(cell, ..)| constraint == Constraint::Cell(cell)),
    })
}

/// What singles make of a candidate that is supposed true.
#[derive(Debug, Serialize)]
pub(crate) struct Trial {
    supposed: Candidate,
    /// How many further cells they fill.
    forced: usize,
    /// Where they first meet a dead end.
    broken: Option<Constraint>,
}

impl Trial {
    pub fn of(board: &Board, supposed: Candidate) -> Self {
        let (mut board, singles) = (board.clone(), Ladder::up_to(Level::Easy));
        board.place(supposed);
        let (mut walk, mut forced) = (Walk::new(board, &singles), 0);
        while walk.board.find_broken().is_none() && walk.next().is_some() {
            forced += 1;
        }
        Self { supposed, forced, broken: walk.board.find_broken() }
    }
}
