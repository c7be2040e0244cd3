//! The result of checking a run, and the run as a log.

use std::io::{Read, Seek};
use std::ops::ControlFlow;

use super::ending::Ending;
use super::fault::{Cause, Fault};
use super::follower::{Follower, MOST_SOLUTIONS, Sequel};
use super::output::{Damage, Error, Output};
use super::parting::{self, Reference};
use super::transcriber::Untried;
use super::verdict::{Finding, Verdict, judge, perhaps_rules};
use crate::grid::{Candidate, Grid, Puzzle, Rules};
use crate::solve::Algorithm;
use crate::solve::count::first_solutions;
use crate::trace::{self, End, Event, Outcome, Sink, Source, Start, Tally};

/// The algorithm's name in the log of such a run.
const ALGORITHM: &str = "yours";

/// What checking a run found. Of several puzzles, it is about the first that fails, or the first.
#[derive(Debug, Clone)]
pub(crate) struct Checkup {
    pub puzzle: Puzzle,
    pub verdict: Verdict,
    pub finding: Finding,
    pub causes: Vec<Cause>,
    /// A variant that it may be solving, which would explain why it misses the classic solution.
    pub perhaps_rules: Option<&'static str>,
    /// How many were read, equal ones included.
    pub boards: u64,
    /// The number of the puzzle's first board.
    pub first_board: u64,
    /// How many other puzzles the run got right, and how many it only showed.
    pub other_puzzles: [u64; 2],
    pub damage: Option<Damage>,
    pub guesses: u64,
    pub backtracks: u64,
    /// Whether those counts stop where the run goes wrong.
    pub is_counted_to_fault: bool,
    pub reference: Option<Reference>,
    /// How many different ones it reached, up to a thousand.
    pub solutions: usize,
    /// The board that shows the first, and the guesses and backtracks up to it.
    pub first_solution: Option<(u64, [u64; 2])>,
    pub has_solution: bool,
    /// Whether the log holds the whole search, which it can only if that is depth-first.
    pub is_logged_whole: bool,
    pub open_guesses: Vec<Candidate>,
    /// For a run that stops: what was left, innermost first, and the digit that leads on.
    pub untried: Vec<Untried>,
    pub way_on: Option<Candidate>,
    /// Its first solution, printed or not.
    pub solution: Option<Grid>,
    pub last_board: Grid,
    logged_guesses: u64,
}

impl Checkup {
    /// Reads a run. Without a `puzzle`, the first board is the puzzle, under those of `rules`
    /// that are for its size.
    pub fn of(
        output: impl Read,
        puzzle: Option<&Puzzle>,
        rules: &[Rules],
        against: Option<Algorithm>,
    ) -> Result<Self, Error> {
        let mut output = Output::new(output, puzzle.map(Puzzle::position));
        output.rules.extend_from_slice(rules);
        let (mut puzzle, mut against) = (puzzle.cloned(), against);
        let (mut first_right, mut right, mut only_shown) = (None, 0, 0);
        let last = loop {
            let (checkup, sequel) =
                Self::of_next_puzzle(&mut output, puzzle.take().as_ref(), against, false)?;
            match (sequel, &checkup.finding) {
                // The run and the algorithm can no longer be followed from their first guesses.
                (Some(Sequel::RealPuzzle(real)), _) => (puzzle, against) = (Some(*real), None),
                (sequel, Finding::PuzzleOnly | Finding::AnswerOnly)
                    if sequel.is_some() || right > 0 && checkup.solution.is_some() =>
                {
                    only_shown += 1;
                    if sequel.is_none() {
                        break None;
                    }
                }
                (Some(_), _) if checkup.verdict == Verdict::Correct => {
                    right += 1;
                    first_right.get_or_insert(checkup);
                }
                _ => break Some(checkup),
            }
        };
        let is_right = last.as_ref().is_none_or(|it| it.verdict == Verdict::Correct);
        let others = right - u64::from(last.is_none());
        let checkup = first_right.filter(|_| is_right).or(last).expect("a puzzle was checked");
        // A board that could not be read matters only if it may have changed the verdict.
        let is_in_doubt =
            |damage: &Damage| checkup.fault().is_none_or(|it| it.board > damage.after);
        let damage_error =
            || output.damage_error().filter(|_| output.damage.as_ref().is_some_and(is_in_doubt));
        let is_broken_off = matches!(checkup.finding, Finding::Crashed(_))
            && output.damage.as_ref().is_some_and(|it| it.after == output.boards);
        match output
            .source_error()
            .filter(|_| checkup.guesses == 0 || !is_right)
            .or_else(|| damage_error().filter(|_| !is_right && !is_broken_off))
        {
            Some(error) => Err(error),
            None => Ok(Self {
                boards: output.boards,
                other_puzzles: [others, only_shown],
                damage: output.damage,
                ..checkup
            }),
        }
    }

    /// Checks the boards up to the next puzzle, and says how the output goes on. See [`judge`] for
    /// `has_ended`.
    pub(super) fn of_next_puzzle<R: Read>(
        output: &mut Output<R>,
        puzzle: Option<&Puzzle>,
        against: Option<Algorithm>,
        has_ended: bool,
    ) -> Result<(Self, Option<Sequel>), Error> {
        let mut run = Follower::new(output, puzzle)?;
        let reference = against.map(|it| parting::compare(&mut run, it)).transpose()?;
        let mut unheard = Tally::default();
        while run.advance(&mut unheard)? {}
        let (finding, causes) = judge(&mut run, has_ended);
        let trail = run.watcher.trail.as_ref();
        let way_on = trail.and_then(|trail| trail.way_on(None));
        let mut solution = run.solutions.first().cloned();
        match finding {
            Finding::LastMoveUnprinted(_) => solution = trail.map(|trail| trail.solution.clone()),
            Finding::Exhausted => drop(run.watcher.log.unwind(&mut unheard)),
            _ => {}
        }
        let (watcher, log) = (&run.watcher, &run.watcher.log);
        let is_counted_to_fault =
            matches!(&finding, Finding::Fault(it) if it.board >= watcher.logged_until);
        let [guesses, backtracks] = if is_counted_to_fault { log.counts() } else { run.counts() };
        let is_stopped = matches!(finding, Finding::Stops) && !watcher.has_left_log;
        let checkup = Self {
            verdict: finding.verdict(),
            perhaps_rules: perhaps_rules(&finding, &causes, &watcher.recorded),
            boards: run.output.boards,
            first_board: run.first_board,
            other_puzzles: [0; 2],
            damage: None,
            guesses,
            backtracks,
            is_counted_to_fault,
            reference,
            solutions: run.solutions.len(),
            first_solution: run.first_solution,
            has_solution: watcher.trail.is_some(),
            is_logged_whole: log.is_solved() || !watcher.has_left_log && run.solutions.is_empty(),
            open_guesses: log.open_guesses().collect(),
            untried: if is_stopped { log.untried() } else { Vec::new() },
            way_on,
            logged_guesses: log.end(Outcome::Undecided).totals.guesses,
            solution,
            finding,
            causes,
            last_board: run.latest,
            puzzle: run.puzzle,
        };
        Ok((checkup, run.sequel))
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Finding::Fault(fault) = &self.finding { Some(fault) } else { None }
    }

    /// Whether it may have reached more solutions than were counted.
    pub fn is_count_capped(&self) -> bool {
        self.solutions == MOST_SOLUTIONS
    }

    /// The run as a log. `output` is what was checked, and is read again for each playing.
    pub fn log<R: Read + Seek>(&self, output: R) -> RunLog<'_, R> {
        RunLog { checkup: self, output }
    }
}

/// See [`Checkup::log`]. It ends at the first solution, or as undecided where the run goes wrong.
/// Of a search that is not depth-first it holds only the boards on the way to the solution.
pub(crate) struct RunLog<'a, R> {
    checkup: &'a Checkup,
    output: R,
}

impl<R: Read + Seek> RunLog<'_, R> {
    fn play_boards(&mut self, sink: &mut Watched<impl Sink + ?Sized>) -> Result<(), Error> {
        let Checkup { puzzle, solution, finding, .. } = self.checkup;
        let mut output = Output::new(
            &mut self.output,
            Some(puzzle.givens()).filter(|_| self.checkup.first_board == 1),
        );
        output.rules.push(puzzle.rules().clone());
        while output.boards + 1 < self.checkup.first_board
            && output.next(&mut Ending::default())?.is_some()
        {}
        let mut run = Follower::new(&mut output, Some(puzzle))?;
        run.only_towards = solution.clone().filter(|_| !self.checkup.is_logged_whole);
        let outcome = match (solution, finding) {
            (Some(_), _) => Outcome::Solved,
            (_, Finding::Exhausted) => Outcome::Unsolvable,
            _ => Outcome::Undecided,
        };
        let max_guesses = (outcome == Outcome::Undecided).then_some(self.checkup.logged_guesses);
        let _ = sink.record(&Event::Start(Box::new(Start {
            max_guesses,
            ..Start::new(puzzle, ALGORITHM)
        })));
        while !sink.is_done
            && !run.watcher.log.is_solved()
            && !run.watcher.has_left_log
            && run.output.boards < self.checkup.boards
            && run.advance(sink)?
        {}
        match solution {
            _ if sink.is_done || run.watcher.log.is_solved() => {}
            Some(solution) => run.take_as_made(solution, sink),
            None if outcome == Outcome::Unsolvable => drop(run.watcher.log.unwind(sink)),
            None => {}
        }
        if !sink.is_done {
            let end = run.watcher.log.end(outcome);
            let is_other = |other: &Grid| end.solution.as_ref().is_some_and(|own| own != other);
            let another_solution =
                first_solutions(&puzzle.board(), 2).grids.into_iter().find(is_other);
            let _ = sink.record(&Event::End(Box::new(End { another_solution, ..end })));
        }
        Ok(())
    }
}

impl<R: Read + Seek> Source for RunLog<'_, R> {
    fn play<S: Sink + ?Sized>(&mut self, sink: &mut S) -> Result<(), trace::Error> {
        self.output.rewind().map_err(trace::Error::Io)?;
        let changed = |error: Error| trace::Error::Io(std::io::Error::other(error.to_string()));
        self.play_boards(&mut Watched { sink, is_done: false }).map_err(changed)
    }
}

/// Remembers that a sink has had enough.
struct Watched<'a, S: ?Sized> {
    sink: &'a mut S,
    is_done: bool,
}

impl<S: Sink + ?Sized> Sink for Watched<'_, S> {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        let flow = self.sink.record(event);
        self.is_done |= flow.is_break();
        flow
    }

    fn wants_proofs(&self) -> bool {
        self.sink.wants_proofs()
    }
}
