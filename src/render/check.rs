//! The verdict on someone's own solver, as a report or as the end of a page that plays the run.

use std::io::Write;

use minijinja::{Value, context};

use super::player::ladder;
use super::{Composer, Engine, Error, Interruption, Mark, Renderer, Scene, data};
use crate::analyze::check::{Checkup, Fault, Kind, Verdict};
use crate::grid::{Board, Candidate, CellSet, Constraint, Grid, HouseKind, Puzzle};
use crate::trace::{Folding, Source, Tone};

const WORDS: &str = "words/check.j2";

/// How many cells with digits left to try are listed.
const SHOWN_UNTRIED: usize = 4;

impl Renderer {
    /// Writes the verdict as text or Markdown.
    pub(crate) fn checkup(&self, checkup: &Checkup, out: &mut dyn Write) -> Result<(), Error> {
        let (puzzle, board) = drawn(checkup);
        let engine = self.engine(self.format, puzzle.size(), puzzle.alphabet())?;
        let page = context! {
            board => scene(checkup, puzzle, &board).draw_for(self)?,
            ..sentences(&engine, checkup)?
        };
        self.report(&engine, "check", false, page, out)
    }

    /// Explains the run's `log`, and ends with the verdict.
    pub(crate) fn play_checkup(
        &self,
        checkup: &Checkup,
        log: &mut impl Source,
        folding: &Folding,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let (puzzle, board) = drawn(checkup);
        let engine = self.engine(self.format, puzzle.size(), puzzle.alphabet())?;
        let sentences = sentences(&engine, checkup)?;
        let interruption = Interruption {
            headline: sentences.get_attr("title").unwrap_or_default(),
            words: engine.say("check/ending.j2", sentences)?,
            scene: Some(scene(checkup, puzzle, &board)),
        };
        self.explain_until(log, folding, Some(&interruption), out).map(drop)
    }
}

impl Composer<'_> {
    /// The verdict and its board, for a lesson.
    pub fn checkup(&mut self, checkup: &Checkup) -> Result<Value, Error> {
        let (puzzle, board) = drawn(checkup);
        let figure = self.figure(&scene(checkup, puzzle, &board))?;
        self.engine.say("check/block.j2", context! { figure, ..sentences(&self.engine, checkup)? })
    }
}

fn drawn(checkup: &Checkup) -> (&Puzzle, Board) {
    let grid = checkup.fault.as_ref().map_or(&checkup.last_board, |fault| &fault.grid);
    (&checkup.puzzle, Board::new(grid))
}

fn scene<'a>(checkup: &Checkup, puzzle: &'a Puzzle, board: &'a Board) -> Scene<'a> {
    let scene = Scene::new(puzzle, board);
    let guessed: CellSet = checkup.open_guesses.iter().map(|guess| guess.cell).collect();
    let Some(fault) = &checkup.fault else {
        let is_solved = checkup.first_solution.is_some();
        return scene.with_guessed(if is_solved { CellSet::EMPTY } else { guessed });
    };
    let at_fault = Mark::Broken(Constraint::Cell(fault.cell));
    let marks = match &fault.kind {
        Kind::Clash { peers, .. } => {
            let (house, peer) = peers[0];
            vec![Mark::InView(house), Mark::Culprit(Candidate::new(peer, fault.digit)), at_fault]
        }
        Kind::NotUndone { changed, .. } => vec![Mark::Cell(changed.cell, Tone::Cause), at_fault],
        Kind::GivenChanged { .. } | Kind::Repeated { .. } => vec![at_fault],
        Kind::Skipped { .. } => vec![Mark::Cell(fault.cell, Tone::Extra)],
    };
    let written = board.grid().filled() - puzzle.givens().filled();
    scene.with_guessed((guessed | fault.cell.into()) & written).with(marks)
}

fn sentences(engine: &Engine, checkup: &Checkup) -> Result<Value, Error> {
    let first_solution = checkup
        .first_solution
        .map(|([guesses, backtracks], board)| context! { guesses, backtracks, board });
    let name_of =
        |algorithm| Ok::<_, Error>(ladder(engine, algorithm)?.get_attr("name").unwrap_or_default());
    let reference_name = checkup.reference.as_ref().map(|it| name_of(it.algorithm.name()));
    let facts = context! {
        first_solution,
        verdict => data(checkup.verdict),
        fault => data(&checkup.fault),
        suspect => suspect(checkup),
        boards => checkup.boards,
        guesses => checkup.guesses,
        backtracks => checkup.backtracks,
        solutions => checkup.solutions,
        is_count_capped => checkup.is_count_capped(),
        has_solution => checkup.has_solution,
        is_stuck => checkup.is_stuck,
        open_guesses => data(&checkup.open_guesses),
        untried => data(&checkup.untried),
        shown_untried => SHOWN_UNTRIED,
        way_on => data(checkup.way_on),
        reference => data(&checkup.reference),
        reference_name => reference_name.transpose()?,
    };
    let mut words = engine.words(WORDS, facts)?;
    Ok(context! {
        title => words.part("title")?,
        finding => words.part("finding")?,
        advice => words.part("advice")?,
        counts => words.part("counts")?,
        comparison => words.part("comparison")?,
        caption => words.part("caption")?,
    })
}

/// The likely mistake in the code, by the name that the words know it by.
fn suspect(checkup: &Checkup) -> Option<&'static str> {
    let blanks = |grid: &Grid| (grid.size().cells() - grid.filled()).len();
    Some(match (&checkup.fault, checkup.verdict) {
        (Some(fault), _) => suspect_of(fault),
        (_, Verdict::Correct) if checkup.changes == 1 && blanks(checkup.puzzle.givens()) > 1 => {
            "two-boards"
        }
        (_, Verdict::Correct) => return None,
        _ if checkup.is_stuck => "stuck",
        _ if checkup.changes == 0 => "one-board",
        _ if blanks(&checkup.last_board) == 1 => "last-print",
        _ if lacks_only_highest(checkup) => "loop-end",
        _ => "gave-up",
    })
}

/// Whether the highest digit is all that a run which gave up had left to try.
fn lacks_only_highest(checkup: &Checkup) -> bool {
    let highest = checkup.puzzle.size().digits().iter().last();
    highest.is_some_and(|digit| !checkup.written_digits.contains(digit))
        && !checkup.untried.is_empty()
        && checkup.untried.iter().all(|left| left.digits.only() == highest)
}

fn suspect_of(fault: &Fault) -> &'static str {
    match &fault.kind {
        Kind::Clash { peers, .. } => match peers[..] {
            [(house, _)] => match house.kind() {
                HouseKind::Row => "row-test",
                HouseKind::Column => "column-test",
                HouseKind::Box => "box-test",
            },
            _ => "every-test",
        },
        Kind::NotUndone { came_with_it: false, .. } => "erase",
        Kind::NotUndone { .. } => "erase-singles",
        Kind::GivenChanged { .. } => "cell-choice",
        Kind::Skipped { is_ever_tried: false, .. } if fault.digit.get() == 1 => "loop-start",
        Kind::Skipped { is_ever_tried: false, .. }
            if usize::from(fault.digit.get()) == fault.grid.size().side() =>
        {
            "loop-end"
        }
        Kind::Skipped { tried, .. } if tried.is_empty() => "strict-test",
        Kind::Skipped { .. } => "early-return",
        Kind::Repeated { .. } => "loop-restart",
    }
}
