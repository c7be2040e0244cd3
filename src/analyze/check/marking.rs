//! Marks a whole program, from what it printed for each of several puzzles.

use serde::Serialize;

use super::checkup::Checkup;
use super::ending::Ending;
use super::fault::Kind;
use super::output::{Error, Output};
use super::step::{Step, blanks, includes};
use super::verdict::{Finding, Verdict};
use crate::grid::{Grid, Puzzle};
use crate::input::Remark;
use crate::solve::count::first_solutions;

/// What a program did with one puzzle.
#[derive(Debug, Clone)]
pub struct Attempt {
    /// What it printed.
    pub output: Vec<u8>,
    /// What it wrote to standard error.
    pub errors: String,
    /// How it ended.
    pub exit: Exit,
}

/// How a program ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    /// By itself, with no sign of trouble.
    Fine,
    /// With a status other than 0, which may be only its way to say that there is no solution.
    Status(i32),
    /// With an uncaught error, or by a signal.
    Crashed,
    /// It was stopped at the limit on its time.
    OutOfTime,
    /// It was stopped at the limit on its output.
    TooMuchOutput,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Grade {
    Passed,
    WrongAnswer,
    NoAnswer,
    /// Its boards are of a puzzle of its own, so it has not read the one that it was given.
    OtherPuzzle,
    Crashed,
    OutOfTime,
    TooMuchOutput,
    NotRun,
}

/// How a program did on one puzzle.
pub(crate) struct Mark {
    pub puzzle: Puzzle,
    pub grade: Grade,
    pub has_solution: bool,
    /// There is none if it printed no board of this puzzle.
    pub checkup: Option<Checkup>,
    /// Why a board could not be read, if one could not.
    pub unreadable: Option<String>,
    /// The end of what it wrote to standard error, if it crashed.
    pub errors: Vec<String>,
}

impl Mark {
    pub fn not_run(puzzle: &Puzzle) -> Self {
        let found = first_solutions(&puzzle.restarted().with_entries(puzzle.position()).board(), 1);
        let (puzzle, has_solution) = (puzzle.clone(), !found.grids.is_empty() || found.gave_up);
        Self {
            puzzle,
            grade: Grade::NotRun,
            has_solution,
            checkup: None,
            unreadable: None,
            errors: Vec::new(),
        }
    }

    /// The last board is the answer. Where there is no solution, any full board is wrong.
    pub fn of(puzzle: &Puzzle, Attempt { output, errors, exit }: &Attempt) -> Self {
        let (mark, givens) = (Self::not_run(puzzle), puzzle.position());
        let boards = Skim::of(output, givens).unwrap_or_else(|error| Skim {
            unreadable: Some(error.to_string()),
            ..Skim::default()
        });
        let is_of_puzzle =
            |grid: &Grid| 2 * Step::between(givens, grid).erased.len() <= givens.filled().len();
        let is_other_puzzle =
            boards.last.is_some() && !boards.first.iter().chain(&boards.last).any(is_of_puzzle);
        let gives_up =
            errors.lines().last().is_none_or(|last| Remark::of(last) == Remark::NoSolution);
        let stopped = match exit {
            Exit::Fine => None,
            Exit::Status(_) if gives_up => None,
            Exit::Status(_) | Exit::Crashed => Some(Grade::Crashed),
            Exit::OutOfTime => Some(Grade::OutOfTime),
            Exit::TooMuchOutput => Some(Grade::TooMuchOutput),
        };
        let check = || {
            Checkup::of_next_puzzle(
                &mut Output::new(&output[..], Some(givens)),
                Some(puzzle),
                None,
                stopped.is_none(),
            )
        };
        let checkup =
            (!is_other_puzzle).then(check).and_then(Result::ok).map(|(checkup, _)| checkup);

        let is_solution = |grid: &Grid| {
            blanks(grid).is_empty() && includes(grid, givens) && grid.find_breach().is_none()
        };
        let is_lost = checkup
            .as_ref()
            .and_then(Checkup::fault)
            .is_some_and(|it| matches!(it.kind, Kind::SolutionLost { .. }));
        let grade = stopped.unwrap_or(match &boards.last {
            _ if is_other_puzzle => Grade::OtherPuzzle,
            _ if !mark.has_solution && boards.has_full => Grade::WrongAnswer,
            _ if !mark.has_solution => Grade::Passed,
            Some(last) if boards.unreadable.is_none() && is_solution(last) && !is_lost => {
                Grade::Passed
            }
            Some(_) if boards.unreadable.is_none() => Grade::WrongAnswer,
            _ => Grade::NoAnswer,
        });
        let errors = if grade == Grade::Crashed { excerpt(errors) } else { Vec::new() };
        Self { grade, checkup, unreadable: boards.unreadable, errors, ..mark }
    }

    pub fn is_failure(&self) -> bool {
        !matches!(self.grade, Grade::Passed | Grade::NotRun)
    }

    /// The checkup, unless it is of an answer alone, which does not show how it was found.
    pub fn search(&self) -> Option<&Checkup> {
        self.checkup.as_ref().filter(|checkup| checkup.boards > 2)
    }

    /// The checkup of a failure, if it has something to add to the grade.
    pub fn diagnosis(&self) -> Option<&Checkup> {
        let is_telling =
            |it: &&Checkup| it.verdict == Verdict::Faulty || matches!(it.finding, Finding::Stuck);
        self.checkup
            .as_ref()
            .filter(|_| self.is_failure() && self.grade != Grade::NoAnswer)
            .filter(is_telling)
    }
}

/// The failure that is easiest to follow: one with a diagnosis, and then the one that shows soonest.
pub(crate) fn smallest_failure(marks: &[Mark]) -> Option<&Mark> {
    let size = |mark: &&Mark| {
        let shows_at =
            |checkup: &Checkup| checkup.fault().map_or(checkup.boards, |fault| fault.board);
        let is_ordinary = mark.has_solution && !blanks(mark.puzzle.position()).is_empty();
        (!is_ordinary, mark.diagnosis().map_or(u64::MAX, shows_at))
    };
    marks.iter().filter(|mark| mark.is_failure()).min_by_key(size)
}

/// What a glance at the boards shows.
#[derive(Default)]
struct Skim {
    first: Option<Grid>,
    last: Option<Grid>,
    has_full: bool,
    /// What is wrong with the last board, if it could not be read.
    unreadable: Option<String>,
}

impl Skim {
    fn of(output: &[u8], puzzle: &Grid) -> Result<Self, Error> {
        let (mut skim, mut ending) = (Self::default(), Ending::default());
        let mut output = Output::new(output, Some(puzzle));
        while let Some(board) = output.next(&mut ending)? {
            skim.has_full |= blanks(&board.grid).is_empty() || board.too_high.is_some();
            skim.first.get_or_insert_with(|| board.grid.clone());
            skim.last = Some(board.grid);
        }
        let damage = output.damage.filter(|it| it.after == output.boards).map(|it| it.reason);
        skim.unreadable =
            damage.or(ending.is_cut_off.then(|| "the last board is not whole".to_owned()));
        Ok(skim)
    }
}

/// Some languages name an error first and some last, so a long report keeps both of its ends.
fn excerpt(errors: &str) -> Vec<String> {
    const END: usize = 6;
    let tame = |line: &str| {
        line.replace('\t', "    ").chars().filter(|it| !it.is_control()).take(200).collect()
    };
    let mut lines: Vec<String> =
        errors.lines().filter(|it| !it.trim().is_empty()).map(tame).collect();
    if lines.len() > 2 * END + 1 {
        lines.splice(END..lines.len() - END, ["…".to_owned()]);
    }
    lines
}
