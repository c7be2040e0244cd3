//! The verdict on someone's own solver, as a report or as the end of a page that plays the run.

use std::io::Write;

use minijinja::{Value, context};

use super::player::ladder;
use super::{Composer, Engine, Error, Interruption, Mark, Renderer, Scene, data};
use crate::analyze::check::{self, Checkup, Kind, smallest_failure};
use crate::grid::{Board, Candidate, CellSet, Constraint, Puzzle, Tie};
use crate::trace::{Folding, Source, Tone};

const WORDS: &str = "words/check.j2";

/// How many cells with digits left to try are listed.
const SHOWN_UNTRIED: usize = 4;

impl Renderer {
    /// Writes the verdict as text or Markdown.
    pub(crate) fn checkup(&self, checkup: &Checkup, out: &mut dyn Write) -> Result<(), Error> {
        let (puzzle, board) = drawn(checkup);
        let engine = self.engine(self.format, puzzle.rules(), puzzle.alphabet())?;
        let page = context! {
            board => scene(checkup, puzzle, &board).draw_for(self)?,
            ..sentences(&engine, checkup)?
        };
        self.report(&engine, "check", false, page, out)
    }

    /// Writes a line for each puzzle that a program was tried on, and explains its smallest failure.
    pub(crate) fn marks(&self, marks: &[check::Mark], out: &mut dyn Write) -> Result<(), Error> {
        let failure = smallest_failure(marks);
        let Some(subject) = failure.or(marks.first()) else { return Ok(()) };
        let engine = self.engine_for(&subject.puzzle)?;
        let facts: Vec<_> =
            (1..).zip(marks).map(|(number, mark)| mark_facts(number, mark)).collect();
        let place = failure.and_then(|it| marks.iter().position(|mark| std::ptr::eq(mark, it)));
        let (mut diagnosis, mut drawing) = (None, None);
        if let Some(checkup) = subject.diagnosis() {
            let (puzzle, board) = drawn(checkup);
            diagnosis = Some(sentences(&engine, checkup)?);
            drawing = Some(scene(checkup, puzzle, &board).draw_for(self)?);
        }
        let failure = place.map(|place| facts[place].clone());
        let page = context! { marks => facts, failure, diagnosis, board => drawing };
        self.report(&engine, "marks", false, page, out)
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
        let engine = self.engine(self.format, puzzle.rules(), puzzle.alphabet())?;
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

fn mark_facts(number: u64, mark: &check::Mark) -> Value {
    let (search, input) = (mark.search(), check::program_input(&mark.puzzle, false));
    context! {
        number,
        title => mark.puzzle.title(),
        input => Value::from_iter(input.lines()),
        grade => data(mark.grade),
        has_solution => mark.has_solution,
        is_diagnosed => mark.diagnosis().is_some(),
        unreadable => data(&mark.unreadable),
        errors => data(&mark.errors),
        boards => search.map_or(0, |checkup| checkup.boards),
        guesses => search.filter(|it| !it.is_counted_to_fault).map(|it| it.guesses),
    }
}

fn drawn(checkup: &Checkup) -> (&Puzzle, Board) {
    let at_fault = checkup.fault().map(|fault| &fault.grid);
    let grid = at_fault.or(checkup.solution.as_ref()).unwrap_or(&checkup.last_board);
    (&checkup.puzzle, Board::new(grid))
}

fn scene<'a>(checkup: &Checkup, puzzle: &'a Puzzle, board: &'a Board) -> Scene<'a> {
    let scene = Scene::new(puzzle, board);
    let guessed: CellSet = checkup.open_guesses.iter().map(|guess| guess.cell).collect();
    let Some(fault) = checkup.fault() else {
        let is_solved = checkup.solution.is_some();
        return scene.with_guessed(if is_solved { CellSet::EMPTY } else { guessed });
    };
    let at_fault = Mark::Broken(Constraint::Cell(fault.cell));
    let marks = match &fault.kind {
        Kind::Clash { peers, .. } => {
            let (tie, peer) = peers[0];
            let house = if let Tie::House(house) = tie { Some(Mark::InView(house)) } else { None };
            let culprit = Mark::Culprit(Candidate::new(peer, fault.digit));
            house.into_iter().chain([culprit, at_fault]).collect()
        }
        Kind::WrongSum { cage, .. } => {
            cage.cells.iter().map(|cell| Mark::Broken(Constraint::Cell(cell))).collect()
        }
        Kind::NotUndone { changed, .. } => vec![Mark::Cell(changed.cell, Tone::Cause), at_fault],
        Kind::PassedOver { next: Some(next), .. } => vec![Mark::Cell(*next, Tone::Cause), at_fault],
        Kind::SolutionLost { .. } => Vec::new(),
        Kind::Skipped { .. } => vec![Mark::Cell(fault.cell, Tone::Extra)],
        _ => vec![at_fault],
    };
    let written = board.grid().filled() - puzzle.givens().filled();
    scene.with_guessed((guessed | fault.cell.into()) & written).with(marks)
}

fn sentences(engine: &Engine, checkup: &Checkup) -> Result<Value, Error> {
    let first_solution = checkup
        .first_solution
        .map(|(board, [guesses, backtracks])| context! { guesses, backtracks, board });
    let name_of =
        |algorithm| Ok::<_, Error>(ladder(engine, algorithm)?.get_attr("name").unwrap_or_default());
    let reference_name = checkup.reference.as_ref().map(|it| name_of(it.algorithm.name()));
    let facts = context! {
        first_solution,
        verdict => data(checkup.verdict),
        found => data(&checkup.finding),
        fault => data(checkup.fault()),
        causes => data(&checkup.causes),
        perhaps_rules => checkup.perhaps_rules,
        first_board => checkup.first_board,
        other_puzzles => data(checkup.other_puzzles),
        damage => data(&checkup.damage),
        boards => checkup.boards,
        guesses => checkup.guesses,
        backtracks => checkup.backtracks,
        solutions => checkup.solutions,
        is_count_capped => checkup.is_count_capped(),
        has_solution => checkup.has_solution,
        is_solved => checkup.solution.is_some(),
        is_logged_whole => checkup.is_logged_whole,
        is_counted_to_fault => checkup.is_counted_to_fault,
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
