//! A proof shows that a conclusion is right, not that its technique is rightly named, nor that
//! nothing was missed. Here the searches must agree exactly with slow, literal definitions.

use std::collections::BTreeSet;

use super::Scene;
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, House, HouseKind, Size};
use crate::solve::random::Random;
use crate::solve::techniques::finder::{digits_in, open};

pub(super) type Victims = BTreeSet<Candidate>;

/// Every way to choose `count` of `items`.
pub(super) fn choose<T: Copy>(items: &[T], count: usize) -> Vec<Vec<T>> {
    let Some(fewer) = count.checked_sub(1) else { return vec![Vec::new()] };
    let with = |at: usize| choose(&items[..at], fewer).into_iter().map(move |rest| (at, rest));
    (0..items.len()).flat_map(with).map(|(at, rest)| [rest, vec![items[at]]].concat()).collect()
}

/// Every `count` cells of one house that each have two candidates or more.
pub(super) fn groups(board: &Board, count: usize) -> Vec<CellSet> {
    let in_house = |house| {
        let cells = board.rules().cells_in(house).iter();
        choose(&Vec::from_iter(cells.filter(|&cell| board.candidates(cell).len() > 1)), count)
    };
    board.rules().houses().flat_map(in_house).map(CellSet::from_iter).collect()
}

fn naked(board: &Board, count: usize) -> Victims {
    let subsets = groups(board, count).into_iter().map(|cells| (cells, digits_in(board, cells)));
    let subsets = subsets.filter(|(_, digits)| digits.len() == count);
    subsets
        .flat_map(|(cells, digits)| open(board, board.rules().common_peers(cells), digits))
        .collect()
}

fn hidden(board: &Board, count: usize) -> Victims {
    let mut victims = Victims::new();
    for house in board.rules().houses() {
        let digits = board.missing(house).iter().filter(|&it| board.spots_in(house, it).len() > 1);
        for digits in choose(&Vec::from_iter(digits), count) {
            let cells: CellSet = digits.iter().flat_map(|&it| board.spots_in(house, it)).collect();
            let others = board.size().digits() - digits.into_iter().collect();
            victims.extend(open(board, cells, others).filter(|_| cells.len() == count));
        }
    }
    victims
}

/// The victims of a fish in which every cover line meets a base line at a place for the digit.
fn fish(board: &Board, count: usize, is_finned: bool) -> Victims {
    let (rules, mut victims) = (board.rules(), Victims::new());
    let kinds = [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]];
    for (digit, [base, cover]) in rules.digits().iter().flat_map(|it| kinds.map(|two| (it, two))) {
        let spots = |line: &House| board.spots_in(*line, digit);
        let bases = rules.houses_of_kind(base).filter(|line| spots(line).len() > 1);
        for bases in choose(&Vec::from_iter(bases), count) {
            let body: CellSet = bases.iter().flat_map(spots).collect();
            let covers =
                rules.houses_of_kind(cover).filter(|line| !(spots(line) & body).is_empty());
            for covers in choose(&Vec::from_iter(covers), count) {
                let covered: CellSet = covers.iter().flat_map(spots).collect();
                let fins = body - covered;
                if fins.is_empty() != is_finned {
                    victims.extend(open(board, (covered - body) & rules.common_peers(fins), digit));
                }
            }
        }
    }
    victims
}

/// Sets of N cells with N + 1 candidates, in a row of two or three, each linked to the next.
fn almost_locked(board: &Board, length: usize) -> Victims {
    let rules = board.rules();
    let sets = (1..rules.side()).flat_map(|count| groups(board, count));
    let sets: Vec<_> = sets.filter(|&set| digits_in(board, set).len() == set.len() + 1).collect();
    let links = |a: CellSet, b: CellSet| {
        let sees = move |&digit: &Digit| {
            let sight = rules.common_peers(a & board.spots(digit));
            (b & board.spots(digit)).iter().all(|cell: Cell| sight.contains(cell))
        };
        (digits_in(board, a) & digits_in(board, b)).iter().filter(sees).collect::<Vec<_>>()
    };
    let mut victims = Victims::new();
    let mut catch = |cells: CellSet, digit| {
        victims.extend(open(board, rules.common_peers(cells & board.spots(digit)), digit));
    };
    for (&first, &second) in sets.iter().flat_map(|a| sets.iter().map(move |b| (a, b))) {
        let near = links(first, second);
        let lasts = if length == 2 { vec![second] } else { sets.clone() };
        for (&link, last) in near.iter().flat_map(|it| lasts.iter().map(move |&last| (it, last))) {
            let mut fars = if length == 2 { vec![link] } else { links(second, last) };
            fars.retain(|&far| length == 2 || far != link && last != first);
            for far in fars {
                let shared = digits_in(board, first) & digits_in(board, last);
                (shared - link.into() - far.into()).iter().for_each(|it| catch(first | last, it));
            }
        }
        if length == 2 && near.len() == 2 {
            let locked = digits_in(board, first) - near.into_iter().collect();
            locked.iter().for_each(|digit| catch(first, digit));
        }
    }
    victims
}

/// Compares a technique with its definition on random positions with thinned pencil marks.
fn agree(name: &str, sizes: &[(Size, usize)], definition: impl Fn(&Board) -> Victims) {
    let (mut random, mut total) = (Random::new(7), 0);
    for size in sizes.iter().flat_map(|&(size, puzzles)| vec![size; puzzles]) {
        let mut scene = Scene::random(size, &mut random);
        scene.thin(scene.board.empty_cells().len() / 3, &mut random);
        let findings = scene.findings(name.parse().unwrap(), true, usize::MAX);
        let found = findings.iter().flat_map(|it| &it.conclusions).map(|it| it.candidate).collect();
        let expected = definition(&scene.board);
        assert_eq!(expected, found, "{name} on {}", scene.board.marks());
        total += expected.len();
    }
    assert!(total > 0, "{name} never applied");
}

const SIZES: &[(Size, usize)] = &[(Size::Six, 10), (Size::Nine, 10), (Size::Twelve, 1)];

#[test]
fn subsets_are_as_defined() {
    for (count, word) in [(2, "pair"), (3, "triple"), (4, "quad")] {
        agree(&format!("naked-{word}"), SIZES, |board| naked(board, count));
        agree(&format!("hidden-{word}"), SIZES, |board| hidden(board, count));
    }
}

#[test]
fn fish_are_as_defined() {
    for (count, name) in [(2, "x-wing"), (3, "swordfish"), (4, "jellyfish")] {
        agree(name, SIZES, |board| fish(board, count, false));
        agree(&format!("finned-{name}"), SIZES, |board| fish(board, count, true));
    }
}

#[test]
fn almost_locked_sets_are_as_defined() {
    agree("als-xz", &[(Size::Six, 10), (Size::Nine, 4)], |board| almost_locked(board, 2));
    agree("als-xy-wing", &[(Size::Six, 10)], |board| almost_locked(board, 3));
}
