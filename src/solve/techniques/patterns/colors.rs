//! Simple colouring. Where a house has two places for a digit, exactly one is true. Such pairs
//! join up into clusters of two colours: one colour is all true, and the other all false.

use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, House, Literal};
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, exactly_two, open};
use crate::solve::techniques::proofs::{refute, single};
use crate::trace::{Rule, Tone};

pub(super) fn simple(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    for digit in position.digits_to_search() {
        let mut uncoloured = CellSet::EMPTY;
        for house in board.rules().houses().filter(|&house| board.missing(house).contains(digit)) {
            let spots = board.spots_in(house, digit);
            uncoloured |= exactly_two(spots).map_or(CellSet::EMPTY, |_| spots);
        }
        while let Some(root) = uncoloured.first() {
            let start = Candidate::new(root, digit);
            let colours = spread(board, start, |_| {});
            uncoloured -= colours[0] | colours[1];
            // A lone pair is only a locked candidate.
            if (colours[0] | colours[1]).len() > 2 {
                Cluster { board, start, colours }.report(report)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// `to` takes the colour that `from` does not have, as they are the only places in `house`.
#[derive(Clone, Copy, serde::Serialize)]
struct Pair {
    house: House,
    from: Cell,
    to: Cell,
}

/// Colours outwards from `start`, which takes colour 0, and tells `note` each pair that it uses.
fn spread(board: &Board, start: Candidate, mut note: impl FnMut(Pair)) -> [CellSet; 2] {
    let mut colours = [start.cell.into(), CellSet::EMPTY];
    let (mut frontier, mut colour) = (colours[0], 0);
    while !frontier.is_empty() {
        colour = 1 - colour;
        for from in std::mem::take(&mut frontier) {
            for house in board.rules().houses_of(from) {
                let other = (board.spots_in(house, start.digit) - from.into()).only();
                if let Some(to) = other.filter(|&to| !(colours[0] | colours[1]).contains(to)) {
                    colours[colour].insert(to);
                    frontier.insert(to);
                    note(Pair { house, from, to });
                }
            }
        }
    }
    colours
}

struct Cluster<'a> {
    board: &'a Board,
    start: Candidate,
    colours: [CellSet; 2],
}

impl Cluster<'_> {
    fn report(&self, report: &mut Report<'_>) -> ControlFlow<()> {
        let (board, digit, colours) = (self.board, self.start.digit, self.colours);
        let sights = colours.map(|cells| {
            cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | board.rules().peers(cell))
        });
        for colour in 0..2 {
            if let Some(cell) = (sights[colour] & colours[colour]).first() {
                let victims = open(board, colours[colour], digit);
                eliminate(report, victims, |_| self.argue_wrap(colour, cell))?;
            }
        }
        let trapped = (sights[0] & sights[1] & board.spots(digit)) - colours[0] - colours[1];
        eliminate(report, open(board, trapped, digit), |victims| self.argue_trap(victims))
    }

    /// `cell` sees another of its `colour`, so that colour is false.
    fn argue_wrap(&self, colour: usize, cell: Cell) -> Argument {
        let clash: CellSet = self.seen(cell, colour).into_iter().chain([cell]).collect();
        let house = self.board.rules().house_holding(clash);
        let mut argument = self.argue("wrap", self.refute_colour(colour));
        argument.roles["clash"] = json!({ "colour": colour, "cells": clash, "house": house });
        argument.tint(Tone::Extra, house)
    }

    /// Each victim sees both colours.
    fn argue_trap(&self, victims: &[Candidate]) -> Argument {
        let mut argument = self.argue("trap", refute(victims, |_| self.refute_colour(0)));
        let trap = |cell| json!({ "cell": cell, "sees": [self.seen(cell, 0), self.seen(cell, 1)] });
        argument.roles["traps"] = victims.iter().map(|victim| trap(victim.cell)).collect();
        argument
    }

    fn argue(&self, variant: &str, proof: Vec<Rule>) -> Argument {
        let (digit, pairs) = (self.start.digit, self.pairs());
        let roles =
            json!({ "variant": variant, "digit": digit, "colours": self.colours, "pairs": pairs });
        let argument = Argument::new(roles, proof)
            .colour(Tone::Cause, open(self.board, self.colours[0], digit))
            .colour(Tone::Partner, open(self.board, self.colours[1], digit));
        pairs.iter().fold(argument, |argument, pair| {
            argument.path(true, &[pair.from, pair.to].map(|cell| Candidate::new(cell, digit)))
        })
    }

    /// Shows that `colour` cannot be the true one, then places the other.
    fn refute_colour(&self, colour: usize) -> Vec<Rule> {
        let pairs = self.pairs();
        let fill = |colour: usize| {
            let ours = pairs.iter().filter(move |pair| self.colours[colour].contains(pair.to));
            ours.map(|pair| single(Constraint::House(pair.house, self.start.digit)))
        };
        let that = Literal { candidate: self.start, holds: colour == 0 };
        let refutation = Rule::Suppose { that, then: fill(colour).collect() };
        [refutation].into_iter().chain(fill(1 - colour)).collect()
    }

    fn pairs(&self) -> Vec<Pair> {
        let mut pairs = Vec::new();
        spread(self.board, self.start, |pair| pairs.push(pair));
        pairs
    }

    /// A peer of `cell` with this colour.
    fn seen(&self, cell: Cell, colour: usize) -> Option<Cell> {
        (self.board.rules().peers(cell) & self.colours[colour]).first()
    }
}
