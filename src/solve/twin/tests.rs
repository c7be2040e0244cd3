//! The twin agrees with the textbook. A `Vec` of events takes no folds, so it hears only the
//! textbook, and whatever is made from it owes nothing to the twin.

use crate::grid::{Grid, Marks, Puzzle, Size};
use crate::solve::random::Random;
use crate::solve::random_rules::solved_variant;
use crate::solve::{Algorithm, CellOrder, DigitOrder, Solver};
use crate::trace::{Event, Focus, Folding, Source, Tally, fold};

const LONG: &str =
    "2..1...5...1..8...........4.1.62..3.567.8..1.......4.8.........75623......24....6";
const UNSOLVABLE: &str =
    "8.5........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.3";

fn puzzles() -> Vec<Puzzle> {
    let read = |text: &str| Puzzle::new(text.parse().unwrap());
    let long = read(LONG);
    let without_ones = |cell| {
        let digits = long.board().marks().get(cell).iter();
        digits.filter(|digit| digit.get() != 1 || cell.row() != 2 || cell.column() > 5).collect()
    };
    let marked = long.clone().with_marks(Marks::from_fn(long.size(), without_ones));
    let variants =
        (0..4).map(|seed| Grid::blank(solved_variant(Size::Six, &mut Random::new(seed)).rules()));
    let classic =
        [long, marked, read(UNSOLVABLE), read("..3...2..1...2.."), read(&".".repeat(256))];
    classic.into_iter().chain(variants.map(Puzzle::new)).collect()
}

fn solvers(puzzle: &Puzzle) -> [Solver<'_>; 4] {
    let plain = Solver::new(puzzle).unwrap().algorithm(Algorithm::Backtrack).max_guesses(30_000);
    [
        plain.clone().shuffle(3),
        plain.clone().orderings(None, Some(DigitOrder::High)),
        plain.clone().orderings(Some(CellOrder::Random), None).shuffle(5),
        plain,
    ]
}

fn folded(source: &mut impl Source, folding: &Folding) -> Vec<Event> {
    let mut events = Vec::new();
    fold(source, folding, &mut events).unwrap();
    events
}

#[test]
fn the_twin_counts_and_folds_as_the_textbook_does() {
    for puzzle in puzzles() {
        for mut solver in solvers(&puzzle) {
            let mut textbook = Vec::new();
            solver.run(&mut textbook);
            let Some(Event::End(end)) = textbook.last().cloned() else { panic!("no end") };
            let mut tally = Tally::default();
            solver.run(&mut tally);
            assert_eq!(tally.totals(), end.totals);

            let steps = textbook.iter().filter(|event| event.begins_step()).zip(1..);
            let guesses = steps.filter(|(event, _)| matches!(event, Event::Guess(_)));
            let guesses: Vec<u64> = guesses.map(|(_, step)| step).collect();
            let late = Focus::Step(guesses[guesses.len() * 3 / 4]);
            for folding in [
                Folding::to_failed_lines(400),
                Folding::to_events(40_000),
                Folding::to_events(500).focused_on(late),
            ] {
                let (fast, slow) = (folded(&mut solver, &folding), folded(&mut textbook, &folding));
                assert!(fast == slow, "{folding:?} differs on {:?}", textbook[0]);
            }
        }
    }
}

#[test]
fn a_changed_solver_forgets_what_was_measured() {
    let puzzle = Puzzle::new(LONG.parse().unwrap());
    let [.., mut used] = solvers(&puzzle);
    let [.., fresh] = solvers(&puzzle);
    let folding = Folding::to_events(100);
    folded(&mut used, &folding);
    assert_eq!(folded(&mut used.shuffle(1), &folding), folded(&mut fresh.shuffle(1), &folding));
}
