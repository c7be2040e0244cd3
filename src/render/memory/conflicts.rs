//! The conflict sets at one step of a search that jumps back.

use serde::Serialize;

use crate::analyze::Traits;
use crate::grid::{Candidate, Cell, CellSet, Constraint, Digit};
use crate::render::reach::options;
use crate::trace::{Action, EliminationCause, Failure, Replay, Step};

/// How many of the open guesses have their conflict sets given, since a page repeats them at
/// every step.
const SHOWN_SETS: usize = 6;

/// Lists of guesses are in the order in which those were made.
#[derive(Debug, Serialize)]
pub(in crate::render) struct Conflicts {
    /// The cell in play, and its conflict set after the step.
    cell: Cell,
    pub set: Vec<Candidate>,
    /// The digits that clashed just before the step: in `cell`, or else in `exhausted`.
    by_givens: Vec<Digit>,
    by_marks: Vec<Digit>,
    pub by_guesses: Vec<Candidate>,
    /// Those that spoil the cage's sum whatever is guessed, and those that do so with `in_cage`.
    by_sum: Vec<Digit>,
    by_guessed_sum: Vec<Digit>,
    in_cage: Vec<Candidate>,
    /// For a backtrack, the cell that has just tried its last digit, if that is why it comes.
    exhausted: Option<Cell>,
    /// For any step but a guess, the guesses that the failure is due to.
    pub blamed: Vec<Candidate>,
    /// How many of the guesses that are still open came after all of those, and are to be jumped.
    to_jump: usize,
    /// Whether the step takes back a guess that is not to blame.
    is_jumped_over: bool,
    /// Whether the step before did.
    follows_jump: bool,
    /// The digits that fit `cell`, and that jumping over it leaves untried.
    skipped: Vec<Digit>,
    /// The latest open guesses besides the one in `cell`, latest first.
    open: Vec<OpenGuess>,
}

#[derive(Debug, Serialize)]
struct OpenGuess {
    guess: Candidate,
    set: Vec<Candidate>,
}

impl Conflicts {
    /// `step` is the last on the trail, unless it is a dead end or a deduction.
    pub fn of(replay: &Replay, step: &Step, traits: Traits) -> Option<Self> {
        if !traits.keeps_conflict_sets {
            return None;
        }
        let (cell, cause, blamed) = match step.action {
            Action::Guess { candidate, .. } => (candidate.cell, None, CellSet::EMPTY),
            Action::DeadEnd(Constraint::Cell(cell)) => (cell, None, step.conflict_set),
            Action::Backtrack { candidate, cause, .. } => {
                (candidate.cell, Some(cause), step.blames?)
            }
            Action::Fold { candidate, .. } => (candidate.cell, None, step.blames?),
            _ => return None,
        };
        let exhausted = match cause {
            Some(Failure::Exhausted(Constraint::Cell(cell))) => Some(cell),
            _ => None,
        };
        let guess_of = |step: &Step| step.placed.first().copied();
        let mut guesses: Vec<_> = replay.open_guesses().filter_map(guess_of).collect();
        let to_jump = guesses.iter().rev().take_while(|it| !blamed.contains(it.cell)).count();
        guesses.extend(step.blames.and(step.removed.first()));
        let in_cells = |cells: CellSet| -> Vec<_> {
            guesses.iter().copied().filter(|guess| cells.contains(guess.cell)).collect()
        };

        let (mut by_givens, mut by_marks, mut by_guesses) = (Vec::new(), Vec::new(), Vec::new());
        let (mut by_sum, mut by_guessed_sum) = (Vec::new(), Vec::new());
        let tried_in = exhausted.unwrap_or(cell);
        let clashes = step.clashes.iter().filter(|it| it.0.cell == tried_in);
        let in_reach = replay.puzzle().position().digits_in_reach(tried_in);
        for &(Candidate { digit, .. }, cause) in clashes.clone() {
            match cause.peer().map(|peer| Candidate::new(peer, digit)) {
                Some(guess) if guesses.contains(&guess) => by_guesses.push(guess),
                Some(_) => by_givens.push(digit),
                None if cause != EliminationCause::Sum => by_marks.push(digit),
                None if in_reach.contains(digit) => by_guessed_sum.push(digit),
                None => by_sum.push(digit),
            }
        }
        let clash_count = clashes.count();
        if matches!(step.action, Action::DeadEnd(_)) && clash_count != step.before.size().side() {
            return None;
        }

        let is_jumped_over = step.is_jumped_over();
        let skipped = options(replay.board(), Constraint::Cell(cell), traits).into_iter();
        let open = replay.open_guesses().rev().filter(|each| each.number != step.number);
        let open = open.filter_map(|each| {
            Some(OpenGuess { guess: guess_of(each)?, set: in_cells(each.conflict_set) })
        });
        Some(Self {
            cell,
            set: in_cells(step.conflict_set),
            by_givens,
            by_marks,
            by_guesses,
            by_sum,
            by_guessed_sum,
            in_cage: in_cells(step.before.rules().cage_mates(tried_in)),
            exhausted,
            blamed: in_cells(blamed),
            to_jump,
            is_jumped_over,
            follows_jump: cause == Some(Failure::Jump),
            skipped: skipped.filter(|_| is_jumped_over).map(|it| it.digit).collect(),
            open: open.take(SHOWN_SETS).collect(),
        })
    }
}
