//! Unique rectangles: four cells in two rows, two columns and two boxes, with one pair of digits.

use std::ops::ControlFlow;

use serde_json::json;

use super::Pattern;
use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House};
use crate::solve::techniques::finder::{
    Position, Report, eliminate, exactly_two, open, two_candidate_cells,
};
use crate::solve::techniques::proofs::single;
use crate::trace::Tone;

/// The largest naked subset that a type 3 may form.
const LARGEST_SUBSET: usize = 5;

type Escape = fn(&Pattern<'_>, &mut Report<'_>) -> ControlFlow<()>;

/// The types, the easiest to follow first.
const ESCAPES: [Escape; 6] = [
    |pattern, report| pattern.lone_roof(report),
    |pattern, report| pattern.one_extra_digit(report),
    |pattern, report| pattern.locked_digit(report),
    |pattern, report| (2..=LARGEST_SUBSET).try_for_each(|size| pattern.naked_subset(size, report)),
    |pattern, report| pattern.diagonal_roofs(report),
    |pattern, report| pattern.hidden_corner(report),
];

pub(in crate::solve::techniques) fn find(
    position: &Position<'_>,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let board = position.board;
    let rectangles = if position.is_unique { rectangles(board) } else { Vec::new() };
    for escape in ESCAPES {
        for &Rectangle { cells, roofs, pair } in &rectangles {
            escape(&Pattern { board, cells, roofs, pair_of: &|_| pair }, report)?;
        }
    }
    ControlFlow::Continue(())
}

#[derive(PartialEq)]
struct Rectangle {
    cells: CellSet,
    roofs: CellSet,
    pair: DigitSet,
}

/// The rectangles that have a corner with just the pair, and that the pair could still fill.
/// Some of the pair's candidates may be gone already: the twin solution needs only the givens.
fn rectangles(board: &Board) -> Vec<Rectangle> {
    let (rules, mut found) = (board.rules(), Vec::new());
    for corner in two_candidate_cells(board) {
        let (pair, [row, column, home]) = (board.candidates(corner), rules.lines_and_box(corner));
        let Some([a, b]) = exactly_two(pair) else { continue };
        for (own, other) in [(a, b), (b, a)] {
            for across in board.spots_in(row, other) - corner.into() {
                // Two boxes hold all four corners.
                let (downs, home) =
                    (board.spots_in(column, other) - corner.into(), rules.cells_in(home));
                let downs = if home.contains(across) { downs - home } else { downs & home };
                for down in downs {
                    let opposite = Cell::new(down.row(), across.column());
                    if board.spots(own).contains(opposite) {
                        let cells = CellSet::from_iter([corner, across, down, opposite]);
                        let roofs = Pattern::new(board, cells, &|_| pair).roofs;
                        let rectangle = Rectangle { cells, roofs, pair };
                        // With no roof the position is lost, which a dead end tells more plainly.
                        if !roofs.is_empty() && !found.contains(&rectangle) {
                            found.push(rectangle);
                        }
                    }
                }
            }
        }
    }
    found
}

impl Pattern<'_> {
    /// Type 6: the roofs are opposite, and two parallel sides have a digit only at the corners. In
    /// one roof it would be in both.
    fn diagonal_roofs(&self, report: &mut Report<'_>) -> ControlFlow<()> {
        let Some(roofs) = exactly_two(self.roofs).filter(|&[a, b]| self.opposite(a) == Some(b))
        else {
            return ControlFlow::Continue(());
        };
        for digit in (self.pair_of)(roofs[0]) {
            let sides =
                |kind: usize| roofs.map(|roof| self.board.rules().lines_and_box(roof)[kind]);
            if let Some(lines) = (0..2).map(sides).find(|&lines| self.confines(lines, digit)) {
                let victims = open(self.board, self.roofs, digit);
                self.report_confined("type-6", lines, digit, victims, report)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Hidden rectangle: opposite a corner with no extras is one whose two sides have a digit only
    /// at the corners. Were it the other digit, that one would go in both of its neighbours.
    fn hidden_corner(&self, report: &mut Report<'_>) -> ControlFlow<()> {
        for corner in (self.cells - self.roofs).iter().filter_map(|cell| self.opposite(cell)) {
            let (pair, [row, column, _]) =
                ((self.pair_of)(corner), self.board.rules().lines_and_box(corner));
            for digit in pair.iter().filter(|&digit| self.confines([row, column], digit)) {
                let victims = open(self.board, corner, pair - digit.into());
                self.report_confined("hidden", [row, column], digit, victims, report)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn report_confined(
        &self,
        variant: &str,
        lines: [House; 2],
        digit: Digit,
        victims: impl Iterator<Item = Candidate>,
        report: &mut Report<'_>,
    ) -> ControlFlow<()> {
        eliminate(report, victims, |victims| {
            let roles = json!({ "variant": variant, "lines": lines, "digit": digit });
            let fill = |_| lines.map(|line| single(Constraint::House(line, digit))).into();
            self.argue(roles, victims, fill).tint(Tone::Partner, lines)
        })
    }

    /// Whether both `lines` have their places for `digit` only at the corners.
    fn confines(&self, lines: [House; 2], digit: Digit) -> bool {
        lines.iter().all(|&line| (self.board.spots_in(line, digit) - self.cells).is_empty())
    }

    fn opposite(&self, corner: Cell) -> Option<Cell> {
        self.cells
            .iter()
            .find(|cell| cell.row() != corner.row() && cell.column() != corner.column())
    }
}
