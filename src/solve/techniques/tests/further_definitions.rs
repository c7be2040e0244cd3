//! Slow, literal definitions of the extended ladder's techniques, for the searches to agree with.

use std::collections::BTreeSet;

use super::Scene;
use super::definitions::{Victims, choose, groups};
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Size};
use crate::solve::random::Random;
use crate::solve::techniques::finder::{digits_in, open};

fn candidates(board: &Board) -> impl Iterator<Item = Candidate> {
    open(board, board.empty_cells(), board.size().digits())
}

/// Whether `candidate` shares a constraint with another of `others`.
fn sees(board: &Board, candidate: Candidate, others: &Victims) -> bool {
    let mut rivals = board.rules().constraints_of(candidate).flat_map(|it| board.options(it));
    rivals.any(|rival| rival != candidate && others.contains(&rival))
}

/// Each cluster of pairs, with its colours both ways round.
fn colourings(board: &Board, crosses_digits: bool) -> BTreeSet<[Victims; 2]> {
    let partners = |of: Candidate| {
        let pairs = board.rules().constraints_of(of).filter(|&it| board.options(it).count() == 2);
        let halves = pairs.flat_map(|pair| board.options(pair));
        halves.filter(move |&half| half != of && (crosses_digits || half.digit == of.digit))
    };
    let colour_from = |root| {
        let mut colours = [Victims::from([root]), Victims::new()];
        loop {
            let [other, one] = colours
                .each_ref()
                .map(|it| it.iter().copied().flat_map(partners).collect::<Victims>());
            let grown = [&colours[0] | &one, &colours[1] | &other];
            if grown == std::mem::replace(&mut colours, grown.clone()) {
                return grown;
            }
        }
    };
    candidates(board).map(colour_from).filter(|colours| !colours[1].is_empty()).collect()
}

fn clashes(board: &Board, colour: &Victims) -> bool {
    colour.iter().any(|&member| sees(board, member, colour))
}

fn medusa(board: &Board) -> Victims {
    let mut victims = Victims::new();
    for [one, other] in colourings(board, true) {
        let cluster = &one | &other;
        let is_lost_to = |it, colour| !cluster.contains(&it) && sees(board, it, colour);
        let is_emptied = |cell| {
            let options = Vec::from_iter(open(board, cell, board.size().digits()));
            options.len() > 1 && options.iter().all(|&it| is_lost_to(it, &one))
        };
        if DigitSet::from_iter(cluster.iter().map(|it| it.digit)).len() == 1
            || clashes(board, &other)
        {
            continue;
        }
        if clashes(board, &one) || board.empty_cells().iter().any(is_emptied) {
            victims.extend(&one);
        }
        if !clashes(board, &one) {
            victims.extend(
                candidates(board).filter(|&it| is_lost_to(it, &one) && is_lost_to(it, &other)),
            );
        }
    }
    victims
}

fn multi_colors(board: &Board) -> Victims {
    let (mut all, mut victims) = (colourings(board, false), Victims::new());
    all.retain(|colours| colours.iter().all(|colour| !clashes(board, colour)));
    let digit = |colour: &Victims| colour.first().unwrap().digit;
    for ([a, b], [c, d]) in all.iter().flat_map(|one| all.iter().map(move |other| (one, other))) {
        let b_sees = |colour| b.iter().any(|&member| sees(board, member, colour));
        if digit(a) == digit(c) && a != c && a != d && b_sees(d) {
            victims.extend(b.iter().filter(|_| b_sees(c)));
            let others = open(board, board.empty_cells(), digit(a));
            let others = others.filter(|it| [a, b, c, d].iter().all(|colour| !colour.contains(it)));
            victims.extend(others.filter(|&it| sees(board, it, a) && sees(board, it, c)));
        }
    }
    victims
}

fn avoidable_rectangle(scene: &Scene) -> Victims {
    let (board, rules, mut victims) = (&scene.board, scene.board.rules(), Victims::new());
    let two_lines = choose(&Vec::from_iter(0..rules.side()), 2);
    for (rows, columns) in two_lines.iter().flat_map(|a| two_lines.iter().map(move |b| (a, b))) {
        let corners = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(r, c)| Cell::new(rows[r], columns[c]));
        let boxes = BTreeSet::from(corners.map(|cell| rules.lines_and_box(cell)[2]));
        let empty = CellSet::from_iter(corners) & board.empty_cells();
        if boxes.len() != 2 || corners.iter().any(|&cell| scene.givens.get(cell).is_some()) {
            continue;
        }
        for (a, b) in rules.digits().iter().flat_map(|a| rules.digits().iter().map(move |b| (a, b)))
        {
            let deadly = [0, 1, 2, 3].map(|n| Candidate::new(corners[n], [a, b][n % 2]));
            let extras = |cell| board.candidates(cell) - a.into() - b.into();
            let all_extras: DigitSet = empty.iter().flat_map(extras).collect();
            if a != b
                && deadly.iter().all(|&it| board.is_open(it) || board.grid().holds(it))
                && empty.iter().all(|cell| !extras(cell).is_empty())
            {
                match (empty.len(), all_extras.len()) {
                    (1, _) => victims.extend(deadly.iter().filter(|&&it| board.is_open(it))),
                    (2, 1) => victims.extend(open(board, rules.common_peers(empty), all_extras)),
                    _ => {}
                }
            }
        }
    }
    victims
}

fn franken_fish(board: &Board) -> Victims {
    let (rules, mut victims) = (board.rules(), Victims::new());
    let kinds = [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]];
    for (digit, [base, cover]) in rules.digits().iter().flat_map(|it| kinds.map(|two| (it, two))) {
        let spots = |house: &House| board.spots_in(*house, digit);
        let houses =
            |line| rules.houses().filter(move |it| [line, HouseKind::Box].contains(&it.kind()));
        let bases = Vec::from_iter(houses(base).filter(|house| spots(house).len() > 1));
        for bases in (2..=4).flat_map(|count| choose(&bases, count)) {
            let body: CellSet = bases.iter().flat_map(spots).collect();
            let in_one =
                |&cell: &Cell| bases.iter().filter(|it| spots(it).contains(cell)).count() == 1;
            let once: CellSet = body.iter().filter(in_one).collect();
            let covers =
                houses(cover).filter(|it| !bases.contains(it) && !(spots(it) & once).is_empty());
            for covers in choose(&Vec::from_iter(covers), bases.len()) {
                let covered: CellSet = covers.iter().flat_map(spots).collect();
                if bases.iter().chain(&covers).any(|house| house.kind() == HouseKind::Box) {
                    let seen = rules.common_peers(body - (covered & once));
                    victims.extend(open(board, (covered - body) & seen, digit));
                }
            }
        }
    }
    victims
}

/// The almost locked sets, each with the candidates that would take a digit from it.
fn robbable_sets(board: &Board) -> Vec<(CellSet, Victims)> {
    let sets = (1..board.size().side()).flat_map(|count| groups(board, count));
    let thieves = |set: CellSet| {
        let seeing =
            |digit| open(board, board.rules().common_peers(set & board.spots(digit)), digit);
        (set, digits_in(board, set).iter().flat_map(seeing).collect())
    };
    sets.filter(|&set| digits_in(board, set).len() == set.len() + 1).map(thieves).collect()
}

fn death_blossom(board: &Board) -> Victims {
    let sets = robbable_sets(board);
    let is_caught = |&victim: &Candidate| {
        let petals = sets.iter().map(|(_, thieves)| thieves).filter(|by| by.contains(&victim));
        (board.empty_cells() - board.spots(victim.digit)).iter().any(|stem| {
            let links = Victims::from_iter(open(board, stem, board.size().digits()));
            links.iter().all(|link| petals.clone().any(|by| by.contains(link)))
                && !petals.clone().any(|by| links.is_subset(by))
        })
    };
    candidates(board).filter(is_caught).collect()
}

/// The victims of chains in which a set may come more than once.
fn als_chain(board: &Board) -> Victims {
    let sets = robbable_sets(board);
    let is_caught = |&victim: &Candidate| {
        let losing = |thieves: Vec<Candidate>| {
            let is_robbed = |n: &usize| thieves.iter().all(|thief| sets[*n].1.contains(thief));
            Vec::from_iter((0..sets.len()).filter(is_robbed).map(|n| (n, thieves[0].digit)))
        };
        let pass_on = |&(n, lost): &(usize, Digit)| {
            let needed = digits_in(board, sets[n].0) - lost.into();
            Vec::from_iter(
                needed.iter().flat_map(|it| losing(open(board, sets[n].0, it).collect())),
            )
        };
        let mut losers = BTreeSet::from_iter(losing(vec![victim]));
        (2..=6).any(|length| {
            losers = losers.iter().flat_map(pass_on).collect();
            length >= 4
                && losers
                    .iter()
                    .any(|&(n, lost)| lost != victim.digit && sets[n].1.contains(&victim))
        })
    };
    candidates(board).filter(is_caught).collect()
}

/// What a technique finds and what its definition allows, in partly solved random positions.
fn compare(
    name: &str,
    size: Size,
    puzzles: usize,
    definition: impl Fn(&Scene) -> Victims,
) -> Vec<[Victims; 2]> {
    let mut random = Random::new(7);
    let both = |_| {
        let mut scene = Scene::random(size, &mut random);
        scene.thin(scene.board.empty_cells().len() / 2, &mut random);
        for digit in scene.solution.clone().iter() {
            if scene.board.is_open(digit) && random.below(size.side()) < size.side() / 4 {
                scene.board.place(digit);
            }
        }
        let findings = scene.findings(name.parse().unwrap(), true, usize::MAX);
        let found = findings.iter().flat_map(|it| &it.conclusions).map(|it| it.candidate);
        [found.collect(), definition(&scene)]
    };
    let all: Vec<[Victims; 2]> = (0..puzzles).map(both).collect();
    assert!(all.iter().any(|[found, _]| !found.is_empty()), "{name} never applied");
    all
}

#[test]
fn the_searches_find_exactly_what_is_defined() {
    let cases = [
        compare("medusa", Size::Nine, 8, |scene| medusa(&scene.board)),
        compare("multi-colors", Size::Nine, 8, |scene| multi_colors(&scene.board)),
        compare("avoidable-rectangle", Size::Six, 150, avoidable_rectangle),
        compare("franken-fish", Size::Six, 10, |scene| franken_fish(&scene.board)),
        compare("death-blossom", Size::Six, 10, |scene| death_blossom(&scene.board)),
    ];
    for [found, defined] in cases.into_iter().flatten() {
        assert_eq!(found, defined);
    }
}

/// The search passes over chains that use a set twice, so it may find less.
#[test]
fn als_chains_stay_within_their_definition() {
    for [found, defined] in compare("als-chain", Size::Six, 4, |scene| als_chain(&scene.board)) {
        assert!(found.is_subset(&defined));
    }
}
