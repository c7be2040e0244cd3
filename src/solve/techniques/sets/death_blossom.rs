//! Death Blossom: each candidate of a *stem* cell would rob an almost locked set, its *petal*, which
//! would then need one and the same digit. That digit is in some petal, whatever the stem is.

use std::ops::ControlFlow;

use serde::Serialize;
use serde_json::json;

use super::als_index::{Als, Index, Picks};
use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Digit, Literal};
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, open};
use crate::solve::techniques::proofs::{count, filled, housed, refute, single};
use crate::trace::{Figure, FigureLine, Link, Tone};

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let (board, index) = (position.board, Index::of(position.board));
    let mut robbed_by = vec![Picks::default(); Candidate::COUNT];
    index.robbed.iter().for_each(|&(thief, sets)| robbed_by[thief.index()] = sets);
    let mut blossoms = Vec::new();
    for &(victim, robbed) in &index.robbed {
        let stems = (board.empty_cells() - board.spots(victim.digit)).iter();
        let around = |stem| {
            let sets_for = |link| robbed_by[Candidate::new(stem, link).index()].and(robbed);
            let petal = |link| {
                let set = index.sets[sets_for(link).first()?];
                Some(Petal { link, places: set.cells & board.spots(link), set })
            };
            let links = board.candidates(stem).iter();
            let petals: Vec<_> = links.clone().map(petal).collect::<Option<_>>()?;
            // With one set for every candidate, the stem and that set are only a naked subset.
            let for_all = links.map(sets_for).fold(robbed, Picks::and);
            for_all.first().is_none().then_some(Blossom { stem, digit: victim.digit, petals })
        };
        blossoms.extend(stems.filter_map(around).min_by_key(Blossom::weight));
    }
    blossoms.sort_by_key(Blossom::weight);
    blossoms.iter().try_for_each(|blossom| {
        let seen = board.rules().common_peers(blossom.places(board));
        eliminate(report, open(board, seen, blossom.digit), |victims| blossom.argue(board, victims))
    })
}

#[derive(Serialize)]
struct Petal {
    /// The stem's candidate that would rob it.
    link: Digit,
    /// Its places for that digit.
    places: CellSet,
    set: Als,
}

struct Blossom {
    stem: Cell,
    digit: Digit,
    petals: Vec<Petal>,
}

impl Blossom {
    fn cells(&self) -> CellSet {
        self.petals.iter().flat_map(|petal| petal.set.cells).collect()
    }

    /// The digit's places in the petals.
    fn places(&self, board: &Board) -> CellSet {
        self.cells() & board.spots(self.digit)
    }

    /// How hard it is to follow: its petals' cells, with a surcharge where they overlap.
    fn weight(&self) -> usize {
        let listed: usize = self.petals.iter().map(|petal| petal.set.cells.len()).sum();
        listed + 2 * (listed - self.cells().len())
    }

    fn argue(&self, board: &Board, victims: &[Candidate]) -> Argument {
        let &Self { stem, digit, ref petals } = self;
        let rule_out = |&Petal { link, set, .. }: &Petal| {
            let left = housed(set.house, set.digits - link.into() - digit.into());
            let overfull = count(filled(set.cells), left);
            refute(&[Candidate::new(stem, link)], |_| vec![overfull.clone()])
        };
        let rules = petals.iter().flat_map(rule_out).chain([single(Constraint::Cell(stem))]);
        let rules: Vec<_> = rules.collect();
        let roles =
            json!({ "stem": stem, "digit": digit, "petals": petals, "places": self.places(board) });
        Argument {
            figure: self.figure(board),
            ..Argument::new(roles, refute(victims, |_| rules.clone()))
        }
    }

    /// A line for the stem, one for each petal, and one for the ending.
    fn figure(&self, board: &Board) -> Figure {
        let mut opening = FigureLine::at_depth(0);
        opening.cells.push((self.stem, Tone::Cause));
        opening.colour(Tone::Cause, open(board, self.stem, board.candidates(self.stem)));
        let case = |&Petal { link, places, set }: &Petal| {
            let (mut line, supposed) = (FigureLine::at_depth(1), Candidate::new(self.stem, link));
            line.supposes.push(Literal::on(supposed));
            line.cells.extend(set.cells.iter().map(|cell| (cell, Tone::Partner)));
            line.colour(Tone::Partner, open(board, set.cells, set.digits - self.digit.into()));
            line.colour(Tone::Extra, open(board, set.cells, self.digit));
            line.links.extend(open(board, places, link).map(|it| Link::new(supposed, it, false)));
            line
        };
        let mut ending = FigureLine::at_depth(0);
        ending.colour(Tone::Extra, open(board, self.cells(), self.digit));
        let cases = self.petals.iter().map(case);
        Figure::of_lines([opening].into_iter().chain(cases).chain([ending]).collect())
    }
}
