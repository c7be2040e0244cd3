//! Tridagon: twelve cells that three digits cannot fill.
//!
//! Four boxes make a rectangle, and each has a *diagonal*: three cells, one in each of its rows and
//! columns. Three digits on a diagonal run one of two ways round, as 1 2 3 or as 3 2 1. Boxes side by
//! side must run the same way down the rows, and boxes one above the other the same way across the
//! columns. A rising diagonal reverses one reading against the other, so if one or three of them
//! rise, no filling fits. Some cell must then take a *guardian*: a candidate outside the three digits.

use std::ops::ControlFlow;

use serde::Serialize;
use serde_json::json;

use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, DigitSet, House, Literal, Size};
use crate::solve::techniques::finder::{
    Argument, Position, Report, digits_in, eliminate, open, place,
};
use crate::solve::techniques::proofs::{refute, single};
use crate::trace::{Rule, Tone};

/// The column of each row's cell: three diagonals that fall to the right, wrapping round at the
/// edge of the box, and three that rise.
const SLOPES: [([usize; 3], bool); 6] = [
    ([0, 1, 2], false),
    ([1, 2, 0], false),
    ([2, 0, 1], false),
    ([2, 1, 0], true),
    ([1, 0, 2], true),
    ([0, 2, 1], true),
];

/// Two of the three bands, or of the three stacks.
const PAIRS: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

#[derive(Clone, Copy, Serialize)]
struct Diagonal {
    house: House,
    cells: CellSet,
    rises: bool,
}

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    if board.size() != Size::Nine {
        return ControlFlow::Continue(());
    }
    for digits in (0..1 << 9).map(DigitSet::from_bits).filter(|digits| digits.len() == 3) {
        let in_box: [[_; 3]; 3] = std::array::from_fn(|band| {
            std::array::from_fn(|stack| diagonals(board, band, stack, digits))
        });
        for [top, bottom] in PAIRS {
            for [left, right] in PAIRS {
                let ring = [(top, left), (top, right), (bottom, right), (bottom, left)];
                let choices = ring.map(|(band, stack)| &in_box[band][stack][..]);
                Tridagon { board, digits, diagonals: Vec::new() }.complete(&choices, report)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The diagonals of a box that `digits` might fill.
fn diagonals(board: &Board, band: usize, stack: usize, digits: DigitSet) -> Vec<Diagonal> {
    let diagonal = |(columns, rises): ([usize; 3], bool)| {
        let cell = |row: usize| Cell::new(3 * band + row, 3 * stack + columns[row]);
        let [_, _, house] = board.rules().lines_and_box(cell(0));
        Diagonal { house, cells: (0..3).map(cell).collect(), rises }
    };
    let has_choice = |cell| (board.candidates(cell) & digits).len() >= 2;
    SLOPES.into_iter().map(diagonal).filter(|it| it.cells.iter().all(has_choice)).collect()
}

struct Tridagon<'a> {
    board: &'a Board,
    digits: DigitSet,
    /// Clockwise from the top left.
    diagonals: Vec<Diagonal>,
}

impl Tridagon<'_> {
    /// Adds a diagonal from each of `boxes`, while the guardians stay in one cell or of one digit.
    fn complete(&mut self, boxes: &[&[Diagonal]], report: &mut Report<'_>) -> ControlFlow<()> {
        let guarded: CellSet = self.guardians().map(|guardian| guardian.cell).collect();
        let extras = digits_in(self.board, guarded) - self.digits;
        if guarded.len() > 1 && extras.len() > 1 {
            return ControlFlow::Continue(());
        }
        let Some((choices, rest)) = boxes.split_first() else {
            let is_impossible = self.diagonals.iter().filter(|it| it.rises).count() % 2 == 1;
            return match is_impossible && !guarded.is_empty() {
                true => self.report(guarded, extras, report),
                false => ControlFlow::Continue(()),
            };
        };
        choices.iter().try_for_each(|&diagonal| {
            self.diagonals.push(diagonal);
            self.complete(rest, report)?;
            self.diagonals.pop();
            ControlFlow::Continue(())
        })
    }

    fn cells(&self) -> CellSet {
        self.diagonals.iter().fold(CellSet::EMPTY, |all, diagonal| all | diagonal.cells)
    }

    fn guardians(&self) -> impl Iterator<Item = Candidate> {
        open(self.board, self.cells(), self.board.size().digits() - self.digits)
    }

    fn report(
        &self,
        guarded: CellSet,
        extras: DigitSet,
        report: &mut Report<'_>,
    ) -> ControlFlow<()> {
        let board = self.board;
        let (variant, victims) = match (guarded.only(), extras.only()) {
            (Some(cell), Some(digit)) => {
                let guardian = Candidate::new(cell, digit);
                let that = Literal::off(guardian);
                let proof = || vec![Rule::Suppose { that, then: self.fail_after(board, that) }];
                return place(report, guardian, || self.argue("one-guardian", &[], proof()));
            }
            (Some(_), None) => ("one-cell", open(board, guarded, self.digits)),
            (None, _) => ("one-digit", open(board, board.rules().common_peers(guarded), extras)),
        };
        eliminate(report, victims, |victims| {
            let proof = refute(victims, |victim| self.fail_after(board, Literal::on(victim)));
            self.argue(variant, victims, proof)
        })
    }

    /// Tries every way to fill the cells once `assumption` has left no guardian. Each breaks.
    fn fail_after(&self, board: &Board, assumption: Literal) -> Vec<Rule> {
        let (mut board, mut rules) = (board.clone(), Vec::new());
        board.apply(assumption);
        loop {
            let empty = (self.cells() & board.empty_cells()).iter();
            let cell = empty.min_by_key(|&cell| board.candidates(cell).len());
            let cell = cell.expect("three digits cannot fill a tridagon");
            let mut options = board.options(Constraint::Cell(cell));
            let last = options.next();
            for that in options.map(Literal::on) {
                rules.push(Rule::Suppose { that, then: self.fail_after(&board, that) });
            }
            rules.push(single(Constraint::Cell(cell)));
            let Some(last) = last else { return rules };
            board.place(last);
        }
    }

    fn argue(&self, variant: &str, victims: &[Candidate], proof: Vec<Rule>) -> Argument {
        let roles = json!({
            "variant": variant, "digits": self.digits, "diagonals": self.diagonals,
            "guardians": Vec::from_iter(self.guardians()),
        });
        let mut argument = Argument::new(roles, proof).colour(Tone::Extra, self.guardians());
        for diagonal in &self.diagonals {
            let tone = if diagonal.rises { Tone::Partner } else { Tone::Cause };
            let own = open(self.board, diagonal.cells, self.digits);
            argument = argument
                .outline(tone, diagonal.cells)
                .colour(tone, own.filter(|candidate| !victims.contains(candidate)));
        }
        argument
    }
}
