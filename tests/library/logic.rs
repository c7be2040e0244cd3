//! The `logic` algorithm. The ignored tests measure it against `../shared/data`.

use std::ops::ControlFlow;

use whydoku::grid::{Board, Grid, Puzzle, Size};
use whydoku::solve::{Solutions, Solver, solutions};
use whydoku::trace::{Event, Outcome, Sink, Writer};
use whydoku::verify::{Verdict, verify};

/// The first column of a shared file.
fn shared(file: &str) -> Vec<Puzzle> {
    let text = crate::common::shared(file);
    let rows = text.lines().skip(usize::from(file.ends_with(".tsv")));
    rows.filter_map(|row| whydoku::input::parse(row.split('\t').next()?).ok()).collect()
}

/// How a solve ended.
struct End {
    outcome: Outcome,
    guesses: u64,
    steps: u64,
    has_another_solution: bool,
}

/// Solves, checks the log, and returns its end.
fn explain(solver: &Solver<'_>) -> End {
    let mut events = Vec::new();
    solver.run(&mut events);
    let mut writer = Writer::new(Vec::new());
    assert_eq!(events.iter().try_for_each(|event| writer.record(event)), ControlFlow::Continue(()));
    let log = writer.finish().unwrap();
    let [Event::Start(start), .., Event::End(end)] = &events[..] else { panic!("no whole log") };
    assert_eq!(verify(&log[..]).next().unwrap().unwrap(), Verdict::Verified, "{}", start.puzzle);
    if let Solutions::One(solution) = solutions(&Board::new(&start.puzzle)) {
        assert_sound(&events, &solution);
    }
    let (outcome, guesses, steps) = (end.outcome, end.totals.guesses, end.totals.steps);
    End { outcome, guesses, steps, has_another_solution: end.another_solution.is_some() }
}

/// Checks every event against the solution, except inside a wrong guess.
fn assert_sound(events: &[Event], solution: &Grid) {
    let mut guesses_are_right = Vec::new();
    for event in events {
        let is_true = event.candidate().is_some_and(|candidate| solution.holds(candidate));
        match event {
            Event::Guess(_) => guesses_are_right.push(is_true),
            Event::Backtrack(_) => _ = guesses_are_right.pop(),
            _ if guesses_are_right.contains(&false) => {}
            Event::Place(_) => assert!(is_true, "{event:?} in {solution}"),
            Event::Eliminate(_) => assert!(!is_true, "{event:?} in {solution}"),
            _ => {}
        }
    }
}

fn explain_all(file: &str) -> Vec<End> {
    let ends: Vec<_> = shared(file).iter().map(|it| explain(&Solver::new(it).unwrap())).collect();
    assert!(!ends.is_empty() && ends.iter().all(|end| end.outcome == Outcome::Solved));
    ends
}

#[test]
fn an_empty_grid_of_any_size_is_filled() {
    for &size in Size::ALL {
        let end = explain(&Solver::new(&Puzzle::new(Grid::empty(size))).unwrap());
        assert!(end.outcome == Outcome::Solved && end.has_another_solution, "{size}");
    }
}

#[test]
fn a_puzzle_with_no_solution_is_refuted() {
    // No two givens clash, but the 2 in r1c3 is not the one solution's 4.
    let puzzle = whydoku::input::parse(&crate::common::CLASSIC.replacen('.', "2", 1)).unwrap();
    assert_eq!(explain(&Solver::new(&puzzle).unwrap()).outcome, Outcome::Unsolvable);
}

#[test]
fn it_guesses_only_where_the_ladder_fails() {
    let text = "...29...8.7..86...9..3..6.2..6..3....3.8..2....4952......7..5...5...8..376......4";
    let puzzle = whydoku::input::parse(text).unwrap();
    let guesses = |ladder: &str| {
        let end = explain(&Solver::new(&puzzle).unwrap().techniques(ladder.parse().unwrap()));
        assert_eq!(end.outcome, Outcome::Solved);
        end.guesses
    };
    assert_eq!([guesses("default"), guesses("se")], [0, 0]);
    assert!(guesses("patterns") > 0);
}

#[test]
#[ignore = "needs ../shared/data"]
fn nearly_all_of_top1465_is_solved_without_a_guess() {
    let ends = explain_all("top1465.txt");
    let unguessed = ends.iter().filter(|end| end.guesses == 0).count();
    println!("{unguessed} of {} need no guess", ends.len());
    assert!(unguessed * 1000 >= ends.len() * 995);
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_log_of_the_rated_and_17_clue_puzzles_verifies() {
    println!("{} logs verify", explain_all("rated.tsv").len() + explain_all("17-clue.txt").len());
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_hardest_puzzles_get_complete_explanations() {
    let ends = explain_all("hardest.tsv");
    let guesses = ends.iter().map(|end| end.guesses).max().unwrap();
    let steps = ends.iter().map(|end| end.steps).max().unwrap();
    println!("{} puzzles, each in at most {guesses} guesses and {steps} steps", ends.len());
}

#[test]
#[ignore = "needs ../shared/data"]
fn awkward_puzzles_are_decided() {
    for puzzle in shared("awkward.tsv") {
        let Ok(solver) = Solver::new(&puzzle) else { continue };
        let end = explain(&solver);
        println!("{:?} after {} guesses", end.outcome, end.guesses);
        let has_none = solutions(&puzzle.board()) == Solutions::None;
        assert_eq!(end.outcome, if has_none { Outcome::Unsolvable } else { Outcome::Solved });
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_graded_variant_is_explained_with_no_guess() {
    let table = crate::common::shared("variants.tsv");
    let mut graded = 0;
    for row in crate::common::rows(&table) {
        let (grade, link) = (row[1], row[6]);
        let end = explain(&Solver::new(&whydoku::input::parse(link).unwrap()).unwrap());
        assert_eq!(end.outcome, Outcome::Solved, "{link}");
        assert!(grade.is_empty() || end.guesses == 0, "{link}");
        graded += usize::from(!grade.is_empty());
    }
    assert_eq!(graded, 90);
}
