//! Folding keeps the opening and the path, and loses no count.

use std::io::Cursor;
use std::ops::ControlFlow;

use whydoku::trace::{Outcome, SavedLog, Sink};

use super::*;

fn guesses_left_open(events: &[Event]) -> Vec<String> {
    let mut open = Vec::new();
    for event in events {
        match event {
            Event::Guess(guess) => open.push(format!("{}={}", guess.cell, guess.digit)),
            Event::Backtrack(_) => drop(open.pop()),
            _ => {}
        }
    }
    open
}

#[test]
fn a_folded_log_fits_and_keeps_its_opening_its_path_and_its_totals() {
    let mut whole = events_of(STUBBORN, Algorithm::Backtrack);
    for limit in [1_000, 5_000, 20_000] {
        let mut short = folded(&mut whole, &Folding::to_events(limit));
        assert!((limit * 9 / 10..=limit).contains(&(short.len() as u64)), "{}", short.len());
        assert_eq!(short[..100], whole[..100]);
        assert_eq!(guesses_left_open(&short), guesses_left_open(&whole));
        assert_eq!(end_of!(short), end_of!(whole));
        let folds = short.iter().filter(|event| matches!(event, Event::Fold(_))).count();
        assert_eq!(verdict_on(&text_of(&mut short)), Verdict::VerifiedExceptFolds(folds as u64));
    }
}

#[test]
#[ignore = "slow without optimisation"]
fn a_limit_too_large_to_plan_guess_by_guess_is_still_used_and_kept() {
    struct Lines(u64);
    impl Sink for Lines {
        fn record(&mut self, _: &Event) -> ControlFlow<()> {
            self.0 += 1;
            ControlFlow::Continue(())
        }
    }
    let puzzle = puzzle(AGAINST_BACKTRACKING);
    for limit in [1_000_000, 30_000_000] {
        let (mut solver, mut lines) = (solver(&puzzle, Algorithm::Backtrack), Lines(0));
        trace::fold(&mut solver, &Folding::to_events(limit), &mut lines).unwrap();
        assert!((limit / 20 * 19..=limit).contains(&lines.0), "{}", lines.0);
    }
}

#[test]
fn no_limit_cuts_the_path_to_the_solution() {
    let mut whole = events_of(STUBBORN, Algorithm::Backtrack);
    let short = folded(&mut whole, &Folding::to_events(0));
    assert!(!short.iter().any(|event| matches!(event, Event::Backtrack(_))));
    assert_eq!(guesses_left_open(&short).len(), 57);
}

#[test]
fn a_log_that_just_fits_stays_as_it_is() {
    let mut whole = events_of(STUBBORN, Algorithm::Blocks);
    let length = whole.len() as u64;
    assert_eq!(folded(&mut whole, &Folding::to_events(length)), whole);
    assert!(folded(&mut whole, &Folding::to_events(length - 1)).len() < whole.len());
}

#[test]
fn a_solver_a_saved_log_and_a_folded_log_all_fold_alike() {
    // Long enough that the solver is run twice, and not played from a recording.
    let line = "..7...9.....2.6.......3....5.369....2..1....3.16..2...4......9..6....15....719.62";
    let (puzzle, small) = (puzzle(line), Folding::to_events(2_000));
    let mut solver = solver(&puzzle, Algorithm::Backtrack);
    let mut larger = folded(&mut solver, &Folding::to_events(120_000));
    let mut saved = SavedLog::new(Cursor::new(text_of(&mut larger)));
    let direct = folded(&mut solver, &small);
    assert_eq!(folded(&mut saved, &small), direct);
    assert_eq!(folded(&mut direct.clone(), &small), direct);
}

#[test]
fn focus_opens_a_fold_by_its_path_or_its_step() {
    let mut whole = events_of(STUBBORN, Algorithm::Backtrack);
    let short = folded(&mut whole, &Folding::to_events(1_000));
    let size = |event: &Event| if let Event::Fold(fold) = event { fold.totals.events } else { 0 };
    let at = (0..short.len()).max_by_key(|&index| size(&short[index])).unwrap();
    let Event::Fold(fold) = &short[at] else { panic!("nothing was folded") };
    let path =
        [guesses_left_open(&short[..at]), vec![format!("{}={}", fold.cell, fold.digit)]].concat();
    let mut before = trace::Tally::default();
    short[..at].to_vec().play(&mut before).unwrap();

    let mut open =
        |focus: String| folded(&mut whole, &Folding::NONE.focused_on(focus.parse().unwrap()));
    let opened = open(path.join(","));
    assert_eq!(opened, open((before.totals().steps + 1).to_string()));
    let start = (0..opened.len()).find(|&n| guesses_left_open(&opened[..=n]) == path).unwrap();
    let inside = &opened[start..start + fold.totals.events as usize];
    assert!(inside.iter().all(|event| size(event) == 0));
    assert_eq!(inside.last().unwrap().candidate(), short[at].candidate());
    assert!(opened.iter().any(|event| size(event) > 0), "the other guesses are folded");
}

#[test]
fn a_focus_that_is_no_guess_is_an_error() {
    let folding = Folding::default().focused_on("r1c1=8".parse().unwrap());
    let error = trace::fold(&mut events_of(STUBBORN, Algorithm::Blocks), &folding, &mut Vec::new());
    assert_eq!(
        error.unwrap_err().to_string(),
        "cannot focus on r1c1=8: this search makes no such guess"
    );
}

#[test]
fn a_search_stops_exactly_at_its_limit_on_guesses() {
    let puzzle = puzzle(STUBBORN);
    for (limit, outcome) in
        [(0, Outcome::Undecided), (3_863, Outcome::Undecided), (3_864, Outcome::Solved)]
    {
        let mut solver = solver(&puzzle, Algorithm::Backtrack).max_guesses(limit);
        let mut events = folded(&mut solver, &Folding::to_events(1_000));
        assert_eq!((end_of!(events).outcome, end_of!(events).totals.guesses), (outcome, limit));
        assert!(!matches!(verdict_on(&text_of(&mut events)), Verdict::Invalid { .. }));
    }
}
