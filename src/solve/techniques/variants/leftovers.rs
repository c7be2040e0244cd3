//! The law of leftovers. N lines and N regions each hold every digit N times. So the cells that are
//! only in the lines, the *innies*, hold the same digits as those only in the regions, the *outies*.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use serde_json::json;

use crate::grid::{Board, Candidate, CellSet, Constraint, DigitSet, House, HouseKind, Rules};
use crate::solve::techniques::finder::{
    Argument, Position, Report, digits_in, eliminate, open, place,
};
use crate::solve::techniques::proofs::{count, refute};
use crate::trace::{Rule, Tone};

/// With more innies than this, a player could not keep the two sides in view.
const MOST_INNIES: usize = 5;

/// Some lines or some regions, and their cells that the others lack.
struct Side {
    houses: Vec<House>,
    cells: CellSet,
}

pub(super) fn find(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    for sides in leftovers(position.board.rules()) {
        (0..2).try_for_each(|from| compare(position.board, &sides, from, report))?;
    }
    ControlFlow::Continue(())
}

/// Each run of rows or columns with the regions that fill most of it, fewest innies first.
fn leftovers(rules: &Rules) -> Vec<[Side; 2]> {
    let cells_in =
        |houses: &[House]| houses.iter().fold(CellSet::EMPTY, |all, &it| all | rules.cells_in(it));
    let mut found = Vec::new();
    for kind in [HouseKind::Row, HouseKind::Column] {
        let all = Vec::from_iter(rules.houses_of_kind(kind));
        for lines in (1..all.len() - 1).flat_map(|length| all.windows(length)) {
            let in_lines = cells_in(lines);
            let mut regions = Vec::from_iter(rules.houses_of_kind(HouseKind::Box));
            regions.sort_by_key(|&region| Reverse((rules.cells_in(region) & in_lines).len()));
            regions.truncate(lines.len());
            regions.sort_unstable();
            let (innies, outies) = (in_lines - cells_in(&regions), cells_in(&regions) - in_lines);
            if (1..=MOST_INNIES).contains(&innies.len()) {
                found.push([
                    Side { houses: lines.to_vec(), cells: innies },
                    Side { houses: regions, cells: outies },
                ]);
            }
        }
    }
    found.sort_by_key(|[lines, _]| (lines.cells.len(), lines.houses.len()));
    found
}

/// Carries what is known of one side, `from`, over to the other.
fn compare(
    board: &Board,
    sides: &[Side; 2],
    from: usize,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let (known, other) = (&sides[from], &sides[1 - from]);
    let placed =
        |side: &Side| DigitSet::from_iter(side.cells.iter().filter_map(|it| board.grid().get(it)));
    let supply = |truths: &Side, links: &Side, digit| {
        let each = |side: &Side| {
            Vec::from_iter(side.houses.iter().map(|&it| Constraint::House(it, digit)))
        };
        count(each(truths), each(links))
    };
    let argue = |variant: &str, digits: DigitSet, proof: Vec<Rule>| {
        let [lines, regions] = sides;
        let roles = json!({
            "variant": variant, "lines": lines.houses, "regions": regions.houses,
            "innies": lines.cells, "outies": regions.cells, "from_innies": from == 0, "digits": digits,
            "holders": Vec::from_iter(known.cells.iter().filter(|&it| board.grid().get(it).is_some_and(|it| digits.contains(it)))),
            "places": Vec::from_iter(open(board, other.cells, digits)),
        });
        Argument::new(roles, proof)
            .tint(Tone::Cause, lines.houses.iter().copied())
            .outline(Tone::Partner, lines.cells)
            .outline(Tone::Extra, regions.cells)
    };
    for digit in placed(known) - placed(other) {
        let (spots, rule) =
            (other.cells & board.spots(digit), || vec![supply(other, known, digit)]);
        if let Some(cell) = spots.only() {
            place(report, Candidate::new(cell, digit), || argue("present", digit.into(), rule()))?;
        } else if !spots.is_empty() {
            eliminate(report, open(board, board.rules().common_peers(spots), digit), |victims| {
                argue("present", digit.into(), refute(victims, |_| rule()))
            })?;
        }
    }
    let absent = digits_in(board, other.cells) - digits_in(board, known.cells) - placed(known);
    eliminate(report, open(board, other.cells, absent), |_| {
        argue("absent", absent, absent.iter().map(|digit| supply(known, other, digit)).collect())
    })
}
