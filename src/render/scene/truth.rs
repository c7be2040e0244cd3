//! Whether what a figure draws is so on a board. `verify` checks a deduction's proof, not its figure.

use super::Mark;
use crate::grid::{Board, Candidate, Cell, CellSet, DigitSet, House, Literal};
use crate::trace::Link;

/// Whether a part of a pattern is on `board` at all.
pub(super) fn is_there(board: &Board, mark: Mark) -> bool {
    match mark {
        Mark::House(house, _) => !board.rules().cells_in(house).is_empty(),
        Mark::Cell(cell, _) => board.size().cells().contains(cell),
        Mark::Candidate(it, _) => board.is_open(it) || board.grid().holds(it),
        Mark::Supposed(literal) => board.is_open(literal.candidate),
        _ => true,
    }
}

/// `link` if it holds, or else as much of it as does. Stored logs call each cause of a net's single
/// a strong link, though the single may need several.
pub(super) fn mend(board: &Board, link: Link, pattern: &[Mark]) -> Option<Link> {
    let Link { from, to, strong, .. } = link;
    if from == to || !board.is_open(from) || !board.is_open(to) {
        return None;
    }
    if strong && is_strong(board, [from, to], pattern) {
        return Some(Link::new(from, to, true));
    }
    let are_rivals = from == to || board.rules().are_rivals(from, to);
    are_rivals.then_some(if strong { Link::implication(from, Literal::on(to)) } else { link })
}

/// Whether one of the two must be true. In outlined cells, an end stands for a group: every marked
/// candidate with its digit. That covers the groups of a chain, and almost locked sets.
fn is_strong(board: &Board, ends: [Candidate; 2], pattern: &[Mark]) -> bool {
    let rules = board.rules();
    let is_only_them = |constraint| {
        board.options(constraint).filter(|option| ends.contains(option)).count() == 2
            && board.option_count(constraint) == 2
    };
    if rules.constraints_of(ends[0]).any(is_only_them) {
        return true;
    }
    let outline = |mark: &Mark| if let Mark::Cell(cell, _) = *mark { Some(cell) } else { None };
    let outlined: CellSet = pattern.iter().filter_map(outline).collect();
    if !ends.iter().any(|end| outlined.contains(end.cell)) {
        return false;
    }
    let mut without = board.clone();
    for mark in pattern {
        if let Mark::Candidate(it, _) = *mark
            && outlined.contains(it.cell)
            && ends.iter().any(|end| end.digit == it.digit)
        {
            without.eliminate(it);
        }
    }
    ends.into_iter().for_each(|end| without.eliminate(end));
    let houses = rules.houses_of(ends[0].cell);
    houses
        .filter(|&house| rules.cells_in(house).contains(ends[1].cell))
        .any(|house| !can_be_filled(&without, house))
}

/// Whether each empty cell of `house` can have a candidate of its own: a bipartite matching.
fn can_be_filled(board: &Board, house: House) -> bool {
    /// Gives `cell` a digit, moving other cells on to other digits if it has to.
    fn fill(board: &Board, cell: Cell, holders: &mut [Option<Cell>], tried: &mut DigitSet) -> bool {
        board.candidates(cell).iter().any(|digit| {
            if tried.contains(digit) {
                return false;
            }
            tried.insert(digit);
            let is_free = holders[digit.index()].is_none_or(|it| fill(board, it, holders, tried));
            if is_free {
                holders[digit.index()] = Some(cell);
            }
            is_free
        })
    }
    let mut holders = [None; 16];
    let mut cells = (board.rules().cells_in(house) & board.empty_cells()).iter();
    cells.all(|cell| fill(board, cell, &mut holders, &mut DigitSet::default()))
}
