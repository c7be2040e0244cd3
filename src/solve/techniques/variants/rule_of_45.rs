//! The rule of 45. Some houses add up to a known total. Count the cages and the digits in them, and
//! what is left over is a few empty cells inside, the *innies*, less a few outside, the *outies*.

use std::ops::ControlFlow;
use std::rc::Rc;

use arrayvec::ArrayVec;
use serde_json::json;

use crate::grid::{Area, Board, Candidate, Cell, CellSet, Constraint, DigitSet, House, Rules};
use crate::solve::balance::house_groups;
use crate::solve::techniques::finder::{Argument, Position, Report, eliminate, open, place};
use crate::solve::techniques::latest::Latest;
use crate::solve::techniques::proofs::single;
use crate::trace::{Rule, Tone};

/// The most empty cells that are left over. With both innies and outies, it is one fewer.
const MOST_CELLS: usize = 5;

/// One innie or one outie, whose digit is then known.
pub(super) fn one_cell(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    let board = position.board;
    for balance in Balances::of(board).all.iter().take_while(|it| it.terms.len() == 1) {
        let cell = balance.terms[0].cell;
        let digits = board.candidates(cell) - balance.misfits(board).map(|it| it.digit).collect();
        match digits.first() {
            Some(digit) => place(report, Candidate::new(cell, digit), || {
                let mut argument = balance.argue(board);
                argument.proof.push(single(Constraint::Cell(cell)));
                argument
            })?,
            None => eliminate(report, balance.misfits(board), |_| balance.argue(board))?,
        }
    }
    ControlFlow::Continue(())
}

/// Several innies or several outies, whose sum is then known.
pub(super) fn group(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    narrow(position, |it| it.terms.len() > 1 && !it.has_both_sides(), report)
}

/// Both innies and outies, whose difference is then known.
pub(super) fn difference(position: &Position<'_>, report: &mut Report<'_>) -> ControlFlow<()> {
    narrow(position, |it| it.terms.len() < MOST_CELLS && it.has_both_sides(), report)
}

fn narrow(
    position: &Position<'_>,
    wanted: fn(&Balance) -> bool,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let (board, balances) = (position.board, Balances::of(position.board));
    let mut all = balances
        .all
        .iter()
        .filter(|it| wanted(it) && position.has_changed_in(it.innies | it.outies));
    all.try_for_each(|it| eliminate(report, it.misfits(board), |_| it.argue(board)))
}

/// An empty cell that is left over. An innie has the sign 1, and an outie −1.
#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    sign: i32,
    digits: DigitSet,
}

type Terms = ArrayVec<Term, MOST_CELLS>;

/// Some houses, less some cages.
struct Balance {
    houses: Vec<House>,
    /// The cells that are left over, filled or not.
    innies: CellSet,
    outies: CellSet,
    /// The empty ones, and what they must come to.
    terms: Terms,
    total: i32,
}

struct Balances {
    groups: Rc<[(Vec<House>, CellSet)]>,
    /// Fewest empty cells first.
    all: Rc<[Balance]>,
}

impl Balances {
    fn of(board: &Board) -> Rc<Self> {
        thread_local!(static LATEST: Latest<Balances> = const { Latest::new() });
        LATEST.with(|latest| latest.get(board, Self::new))
    }

    fn new(board: &Board, earlier: Option<(&Board, &Self)>) -> Self {
        let groups = match earlier.filter(|(before, _)| before.rules() == board.rules()) {
            Some((before, known)) if before.grid() == board.grid() => {
                return Self { groups: Rc::clone(&known.groups), all: Rc::clone(&known.all) };
            }
            Some((_, known)) => Rc::clone(&known.groups),
            None => house_groups(board.rules()).into(),
        };
        let mut all = Vec::from_iter(
            groups.iter().flat_map(|(houses, cells)| balances(board, houses, *cells)),
        );
        all.sort_by_key(|balance| balance.terms.len());
        Self { groups, all: all.into() }
    }
}

/// The `houses` with only innies, with only outies, and with the fewest of both. Unlike a search's,
/// these go by the empty cells, so more of them turn up as the grid fills.
fn balances(board: &Board, houses: &[House], cells: CellSet) -> Vec<Balance> {
    let (rules, empty) = (board.rules(), board.empty_cells());
    // For each of the three: the cages that it counts, and what they leave of the total.
    let mut ways = [(CellSet::EMPTY, (houses.len() as u32 * rules.digits().sum()) as i32); 3];
    for cage in rules.cages().iter().filter(|cage| !(cage.cells & cells).is_empty()) {
        let Some(sum) = cage.sum else { continue };
        let (inside, outside) =
            ((cage.cells & cells & empty).len(), ((cage.cells - cells) & empty).len());
        let is_within = (cage.cells - cells).is_empty();
        let counts = [inside > 0 && outside == 0, inside > 0, inside > outside];
        for (way, _) in ways.iter_mut().zip(counts).filter(|&(_, counts)| counts || is_within) {
            *way = (way.0 | cage.cells, way.1 - sum as i32);
        }
    }
    let balance = |(index, &(caged, mut total)): (usize, &(CellSet, i32))| {
        let (innies, outies, mut terms) = (cells - caged, caged - cells, Terms::new());
        let is_new = !(caged & empty).is_empty() && !ways[..index].contains(&(caged, total));
        if !is_new || !(1..=MOST_CELLS).contains(&((innies | outies) & empty).len()) {
            return None;
        }
        for cell in innies | outies {
            let sign = if innies.contains(cell) { 1 } else { -1 };
            match board.grid().get(cell) {
                Some(digit) => total -= sign * i32::from(digit.get()),
                None => terms.push(Term { cell, sign, digits: rules.digits() }),
            }
        }
        Some(Balance { houses: houses.to_vec(), innies, outies, terms, total })
    };
    ways.iter().enumerate().filter_map(balance).collect()
}

/// Whether `terms` can come to `total` with the candidate `chosen`, while peers differ.
fn can_make(rules: &Rules, terms: &[Term], chosen: Candidate, mut total: i32) -> bool {
    let (mut rest, mut reach) = (Terms::new(), [0, 0]);
    for &(mut term) in terms {
        if term.cell == chosen.cell {
            total -= term.sign * i32::from(chosen.digit.get());
            continue;
        } else if rules.peers(chosen.cell).contains(term.cell) {
            term.digits.remove(chosen.digit);
        }
        let (Some(low), Some(high)) = (term.digits.first(), term.digits.iter().last()) else {
            return false;
        };
        let [low, high] = [low, high].map(|digit| term.sign * i32::from(digit.get()));
        reach = [reach[0] + low.min(high), reach[1] + low.max(high)];
        rest.push(term);
    }
    (reach[0]..=reach[1]).contains(&total)
        && rest.first().is_none_or(|next| {
            next.digits
                .iter()
                .any(|it| can_make(rules, &rest, Candidate::new(next.cell, it), total))
        })
}

impl Balance {
    fn has_both_sides(&self) -> bool {
        self.terms.iter().any(|term| term.sign != self.terms[0].sign)
    }

    /// The candidates with which the total cannot be made.
    fn misfits(&self, board: &Board) -> impl Iterator<Item = Candidate> {
        let narrowed = |&term: &Term| Term { digits: board.candidates(term.cell), ..term };
        let terms = Terms::from_iter(self.terms.iter().map(narrowed));
        let all = open(board, self.innies | self.outies, board.size().digits());
        all.filter(move |&it| !can_make(board.rules(), &terms, it, self.total))
    }

    fn argue(&self, board: &Board) -> Argument {
        let (rules, empty) = (board.rules(), board.empty_cells());
        let in_houses =
            self.houses.iter().fold(CellSet::EMPTY, |all, &it| all | rules.cells_in(it));
        let caged = (in_houses - self.innies) | self.outies;
        let (mut within, mut across) = (Vec::new(), Vec::new());
        for (index, cage) in
            rules.cages().iter().enumerate().filter(|it| (it.1.cells - caged).is_empty())
        {
            let list = if (cage.cells - in_houses).is_empty() { &mut within } else { &mut across };
            list.push(Area::Cage(index as u8));
        }
        let known = |cells: CellSet| {
            Vec::from_iter(board.grid().iter().filter(|it| cells.contains(it.cell)))
        };
        let roles = json!({
            "houses": self.houses, "within": within, "across": across,
            "known_inside": known(self.innies), "known_outside": known(self.outies),
            "innies": self.innies & empty, "outies": self.outies & empty, "total": self.total,
        });
        let plus = self.houses.iter().copied().map(Area::House).collect();
        Argument::new(roles, vec![Rule::Sum { plus, minus: [within, across].concat() }])
            .tint(Tone::Cause, self.houses.iter().copied())
            .outline(Tone::Partner, self.innies & empty)
            .outline(Tone::Extra, self.outies & empty)
    }
}
