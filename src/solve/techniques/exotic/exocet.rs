//! Junior Exocet: whichever two digits go in two *base* cells must go in two *target* cells too.
//!
//! Told for a band of rows: the base cells share a row and a box. The targets lie in the band's
//! other boxes, off the base's row. Three *cross lines* run down through the targets and through the
//! cell beside the base. They need a base digit three times, and outside the band have room for it
//! only twice. Inside the band, the base leaves it nowhere but the targets.

use std::ops::ControlFlow;

use serde::Serialize;
use serde_json::json;

use super::cover;
use crate::grid::{
    Board, Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseKind, Literal, Size,
};
use crate::solve::techniques::finder::{
    Argument, Position, Report, digits_in, eliminate, exactly_two, open,
};
use crate::solve::techniques::proofs::{count, refute, single};
use crate::trace::{Rule, Tone};

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let (board, size) = (position.board, position.board.size());
    // The count of three lines against two needs boxes of three by three.
    if size != Size::Nine {
        return ControlFlow::Continue(());
    }
    for [along, across] in
        [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]]
    {
        for base in size.cells().iter().filter_map(|cell| Base::beside(board, cell, along, across))
        {
            let targets = base.possible_targets();
            for (n, &first) in targets.iter().enumerate() {
                for &second in &targets[n + 1..] {
                    if let Some(exocet) = base.with_targets([first, second]) {
                        exocet.report(report)?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

struct Base<'a> {
    board: &'a Board,
    cells: [Cell; 2],
    digits: DigitSet,
    /// The third cell of their line in their box.
    beside: Cell,
    /// The three boxes along their line.
    band: CellSet,
    /// The kind of the cross lines.
    across: HouseKind,
}

impl<'a> Base<'a> {
    fn beside(board: &'a Board, beside: Cell, along: HouseKind, across: HouseKind) -> Option<Self> {
        let rules = board.rules();
        let house =
            |cell, kind: HouseKind| rules.cells_in(rules.lines_and_box(cell)[kind as usize]);
        let pair = (house(beside, along) & house(beside, HouseKind::Box)) - beside.into();
        let (cells, digits) = (exactly_two(pair & board.empty_cells())?, digits_in(board, pair));
        let band = house(beside, along).iter().flat_map(|cell| house(cell, HouseKind::Box));
        let base = || Self { board, cells, digits, beside, band: band.collect(), across };
        (3..=4).contains(&digits.len()).then(base)
    }

    fn cross_line(&self, cell: Cell) -> House {
        self.board.rules().lines_and_box(cell)[self.across as usize]
    }

    /// The cells of the band that the base does not see.
    fn unseen(&self) -> CellSet {
        self.band - self.board.rules().peers(self.beside) - self.beside.into()
    }

    /// The other unseen cell of a target's cross line.
    fn companion(&self, target: Cell) -> CellSet {
        (self.unseen() & self.board.rules().cells_in(self.cross_line(target))) - target.into()
    }

    /// The unseen cells that can take a base digit, where their companions have none.
    fn possible_targets(&self) -> Vec<Cell> {
        let board = self.board;
        let has_none = |cell| {
            let digits = board.grid().get(cell).map_or(board.candidates(cell), DigitSet::from);
            (digits & self.digits).is_empty()
        };
        let fits = |&cell: &Cell| !has_none(cell) && self.companion(cell).iter().all(has_none);
        (self.unseen() & board.empty_cells()).iter().filter(fits).collect()
    }

    fn with_targets(&self, targets: [Cell; 2]) -> Option<Exocet<'_>> {
        let [first, second] = targets.map(|it| self.board.rules().lines_and_box(it));
        if first[HouseKind::Box as usize] == second[HouseKind::Box as usize] {
            return None;
        }
        let mut lines = [self.beside, targets[0], targets[1]].map(|cell| self.cross_line(cell));
        lines.sort_unstable();
        let shortages = self.digits.iter().map(|digit| self.shortage(digit, lines));
        Some(Exocet { base: self, targets, lines, shortages: shortages.collect::<Option<_>>()? })
    }

    fn shortage(&self, digit: Digit, lines: [House; 3]) -> Option<Shortage> {
        let board = self.board;
        let lacking =
            Vec::from_iter(lines.into_iter().filter(|&it| board.missing(it).contains(digit)));
        let spots: CellSet = lacking.iter().flat_map(|&line| board.spots_in(line, digit)).collect();
        let (outside, most) = (spots - self.band, lacking.len().checked_sub(1)?);
        let covers = cover::smallest(board.rules(), outside, most, &|_| true);
        // Lines that run with the band make the plainest picture.
        let odd_ones = |houses: &Vec<House>| {
            houses.iter().filter(|it| [self.across, HouseKind::Box].contains(&it.kind())).count()
        };
        let mut covers = covers.into_iter().min_by_key(odd_ones)?;
        covers.sort_unstable();
        Some(Shortage { digit, lacking, outside, covers })
    }
}

/// Why the cross lines cannot all get a digit outside the band.
#[derive(Serialize)]
struct Shortage {
    digit: Digit,
    /// The cross lines that do not have it yet.
    lacking: Vec<House>,
    /// Their places for it outside the band.
    outside: CellSet,
    /// Houses that hold all those places. They are fewer than the lines.
    covers: Vec<House>,
}

impl Shortage {
    /// With the digit in the base, this puts it in the last free target, or is a contradiction.
    fn rule(&self) -> Rule {
        let of_digit = |&house: &House| Constraint::House(house, self.digit);
        count(self.lacking.iter().map(of_digit), self.covers.iter().map(of_digit))
    }
}

struct Exocet<'a> {
    base: &'a Base<'a>,
    targets: [Cell; 2],
    lines: [House; 3],
    shortages: Vec<Shortage>,
}

impl Exocet<'_> {
    fn report(&self, report: &mut Report<'_>) -> ControlFlow<()> {
        let &Base { board, cells, digits, band, .. } = self.base;
        let (rules, targets) = (board.rules(), CellSet::from_iter(self.targets));
        eliminate(report, open(board, targets, rules.digits() - digits), |victims| {
            let boxes = rules.houses_of_kind(HouseKind::Box);
            let roles = json!({
                "base": cells, "digits": digits, "targets": targets, "lines": self.lines,
                "boxes": Vec::from_iter(boxes.filter(|&it| (rules.cells_in(it) - band).is_empty())),
                "companions": self.base.companion(self.targets[0]) | self.base.companion(self.targets[1]),
                "shortages": self.shortages,
            });
            let outside = self.shortages.iter().flat_map(|it| open(board, it.outside, it.digit));
            Argument::new(roles, refute(victims, |_| self.overfill()))
                .tint(Tone::Partner, self.lines)
                .outline(Tone::Cause, cells)
                .outline(Tone::Extra, targets)
                .colour(Tone::Cause, open(board, CellSet::from_iter(cells), digits))
                .colour(Tone::Extra, open(board, targets, digits))
                .colour(Tone::Partner, outside)
        })
    }

    /// With one target taken, the first base cell's digit takes the other, and the second's has none.
    fn overfill(&self) -> Vec<Rule> {
        let [first, second] = self.base.cells;
        self.each_digit_fails(first, &self.each_digit_fails(second, &[]))
    }

    /// Empties `cell`: each of its digits goes to a target, and then meets the contradiction `rest`.
    fn each_digit_fails(&self, cell: Cell, rest: &[Rule]) -> Vec<Rule> {
        let cases = self.shortages.iter().filter_map(|shortage| {
            let that = Literal::on(Candidate::new(cell, shortage.digit));
            let then = [&[shortage.rule()], rest].concat();
            self.base.board.is_open(that.candidate).then_some(Rule::Suppose { that, then })
        });
        cases.chain([single(Constraint::Cell(cell))]).collect()
    }
}
