//! Checks each event against the board that the events before it have left.

use std::cell::OnceCell;

use super::proof::{self, Premises, Reached};
use super::require::{Check, require};
use super::state::State;
use super::{ending, uniqueness};
use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Grid, Literal};
use crate::trace::{
    Backtrack, Deduction, EliminationCause, Event, FORMAT_WITH_RULES, Failure, Fold,
    PlacementCause, Start,
};

pub(super) struct Checker {
    state: State,
    givens: Grid,
    has_marks: bool,
    work_limit: u32,
    /// Empty until a proof asks, and `None` if counting ran out of work.
    is_unique: OnceCell<Option<bool>>,
    /// What the latest deduction proved, until the next step.
    proved: Option<Proved>,
    /// The constraint that broke, if that was the latest step.
    dead_end: Option<Constraint>,
    /// The guess that failed, if that was the latest step.
    refuted: Option<Candidate>,
    folds: u64,
}

struct Proved {
    board: Board,
    reached: Reached,
    is_used: bool,
}

impl Checker {
    pub fn new(start: &Start, work_limit: u32) -> Result<Self, String> {
        let puzzle = start.to_puzzle();
        if let Some(rules) = &start.rules {
            require!(start.format >= FORMAT_WITH_RULES, "`rules` needs format {FORMAT_WITH_RULES}");
            require!(rules == puzzle.rules(), "`rules` is for another size than `puzzle`");
        }
        let position = start.ruled(&start.puzzle);
        if let Some(breach) = position.find_breach() {
            return Err(format!("the puzzle breaks the rules: {breach}"));
        }
        let givens = start.ruled(start.givens.as_ref().unwrap_or(&start.puzzle));
        require!(
            *puzzle.givens() == givens && *puzzle.position() == position,
            "`givens` is not a part of `puzzle`"
        );
        let board = puzzle.board();
        require!(board.marks() == start.candidates, "`candidates` does not follow from `puzzle`");
        Ok(Self {
            state: State::new(board, start.max_guesses),
            givens,
            has_marks: start.marked,
            work_limit,
            is_unique: OnceCell::new(),
            proved: None,
            dead_end: None,
            refuted: None,
            folds: 0,
        })
    }

    /// How many folds were taken on trust.
    pub fn folds(&self) -> u64 {
        self.folds
    }

    /// Whether a proof has relied on one solution, and counting could neither confirm nor deny it.
    pub fn assumes_uniqueness(&self) -> bool {
        self.is_unique.get() == Some(&None)
    }

    pub fn check(&mut self, event: &Event) -> Check {
        let size = self.state.board.size();
        let is_end = matches!(event, Event::End(_));
        require!(
            self.dead_end.is_none() || is_end || matches!(event, Event::Backtrack(_)),
            "only a backtrack or the end can follow a contradiction"
        );
        if let Some(Candidate { cell, digit }) = event.candidate() {
            require!(size.has(cell, digit), "a {size} grid has no {digit} in {cell}");
        }
        if event.begins_step() || is_end {
            self.refuted = None;
            let is_unused = self.proved.take().is_some_and(|proved| !proved.is_used);
            require!(!is_unused, "the deduction before this has no `eliminate` or `place`");
        }
        let standing = if is_end { None } else { self.state.blames.standing.take() };
        self.state.tally.count(event);
        match event {
            Event::Eliminate(e) => self.eliminate(Candidate::new(e.cell, e.digit), e.cause),
            Event::Place(e) => self.place(Candidate::new(e.cell, e.digit), e.cause),
            Event::Guess(e) => self.guess(Candidate::new(e.cell, e.digit), e.among),
            Event::Backtrack(e) => self.backtrack(e, standing),
            Event::Contradiction(e) => {
                self.dead_end = Some(e.broken);
                self.require_broken(e.broken).map_err(|why| format!("no contradiction: {why}"))
            }
            Event::Deduction(deduction) => self.deduction(deduction),
            Event::Fold(fold) => self.fold(fold),
            Event::Visit(visit) => {
                let cells = self.state.board.rules().cells_in(visit.house);
                require!(!cells.is_empty(), "there is no house {}", visit.house);
                Ok(())
            }
            Event::End(end) => ending::check(end, &self.state),
            Event::Start(_) => Err("a log has only one `start`".into()),
        }
    }

    fn eliminate(&mut self, candidate: Candidate, cause: EliminationCause) -> Check {
        let Candidate { cell, digit } = candidate;
        require!(self.state.board.grid().get(cell).is_none(), "{cell} is already filled");
        let refusal = |why: String| format!("{digit} cannot be eliminated from {cell}: {why}");
        match cause {
            EliminationCause::Clash(peer) | EliminationCause::Peer(peer) => {
                self.require_clash(candidate, peer).map_err(refusal)?;
            }
            EliminationCause::Unmarked => {
                let is_unmarked = self.has_marks && !self.state.first_board.is_open(candidate);
                require!(is_unmarked, "{}", refusal("no pencil marks leave it out".into()));
            }
            EliminationCause::Sum | EliminationCause::Cage => {
                let is_in_reach = self.state.board.grid().digits_in_reach(cell).contains(digit);
                require!(!is_in_reach, "{}", refusal("it puts no cage's sum out of reach".into()));
            }
            EliminationCause::Refuted => {
                let is_refuted = self.refuted == Some(candidate);
                require!(is_refuted, "{}", refusal("no such guess has just failed".into()));
            }
            EliminationCause::Deduction => {
                require!(
                    self.state.board.is_open(candidate),
                    "{digit} is already ruled out of {cell}"
                );
                self.require_proved(Literal::off(candidate)).map_err(refusal)?;
            }
        }
        self.state.board.eliminate(candidate);
        Ok(())
    }

    fn place(&mut self, candidate: Candidate, cause: PlacementCause) -> Check {
        let Candidate { cell, digit } = candidate;
        let refusal = |why: String| format!("{digit} cannot be placed in {cell}: {why}");
        match cause {
            PlacementCause::Single(constraint) => {
                self.require_option(candidate, constraint).map_err(refusal)?;
                if let Some(other) = self.state.board.options(constraint).find(|&c| c != candidate)
                {
                    return Err(refusal(format!(
                        "{} in {} is possible too",
                        other.digit, other.cell
                    )));
                }
            }
            PlacementCause::Deduction => {
                self.require_option(candidate, Constraint::Cell(cell)).map_err(refusal)?;
                self.require_proved(Literal::on(candidate)).map_err(refusal)?;
            }
        }
        self.state.board.place(candidate);
        Ok(())
    }

    fn guess(&mut self, candidate: Candidate, among: Constraint) -> Check {
        self.count_guess(candidate, among)?;
        self.state.guesses.push((candidate, self.state.board.clone()));
        self.state.board.place(candidate);
        Ok(())
    }

    /// `standing` is what the event before blamed, if that took back a guess which was not to blame.
    fn backtrack(&mut self, backtrack: &Backtrack, standing: Option<CellSet>) -> Check {
        let candidate = Candidate::new(backtrack.cell, backtrack.digit);
        let not_forced = |why: &str| format!("the backtrack is not forced: {why}");
        let (dead_end, mut blamed) = (self.dead_end.take(), backtrack.blames);
        let broken = match backtrack.cause {
            Failure::Contradiction => {
                Some(dead_end.ok_or_else(|| not_forced("no contradiction precedes it"))?)
            }
            Failure::Exhausted(constraint) => {
                self.require_broken(constraint).map_err(|why| not_forced(&why))?;
                Some(constraint)
            }
            Failure::Jump => {
                let why = "it jumps over a guess that has not been shown to be irrelevant";
                let standing = standing.ok_or_else(|| not_forced(why))?;
                if let Some(cell) = (standing - *blamed.get_or_insert(standing)).first() {
                    return Err(format!("the jump forgets that {cell} is to blame"));
                }
                None
            }
        };
        if let Some((blamed, broken)) = blamed.zip(broken) {
            self.state.blames.check(blamed, broken, &self.state.guesses)?;
        }
        let (guess, board) = self.state.guesses.pop().ok_or("there is no guess to take back")?;
        require!(guess == candidate, "the latest open guess is {} in {}", guess.digit, guess.cell);
        self.state.board = board;
        self.refute(candidate, blamed)
    }

    fn deduction(&mut self, deduction: &Deduction) -> Check {
        let count = || uniqueness::has_one_solution(&self.givens, self.work_limit);
        let is_unique = || self.is_unique.get_or_init(count).unwrap_or(true);
        let premises = Premises { givens: self.givens.filled(), is_unique: &is_unique };
        let mut board = self.state.board.clone();
        let reached = proof::apply(&deduction.proof, &mut board, &premises)
            .map_err(|flaw| flaw.to_string())?;
        self.proved = Some(Proved { board, reached, is_used: false });
        Ok(())
    }

    /// That the guess fails, and what that is due to, is taken on trust, but its counts must at least be possible.
    fn fold(&mut self, fold: &Fold) -> Check {
        let (candidate, hidden) = (Candidate::new(fold.cell, fold.digit), fold.totals);
        self.count_guess(candidate, fold.among)?;
        require!(
            hidden.guesses > 0 && hidden.guesses == hidden.backtracks,
            "a fold must take back every guess that it makes, and make at least one"
        );
        let moves = hidden.guesses + hidden.backtracks + hidden.dead_ends;
        require!(
            hidden.dead_ends > 0
                && (1..=hidden.guesses).contains(&hidden.depth)
                && (moves..=hidden.events).contains(&hidden.steps)
                && moves + hidden.eliminations + hidden.placements <= hidden.events,
            "the fold's counts do not add up"
        );
        self.folds += 1;
        self.refute(candidate, fold.blames)
    }

    fn count_guess(&mut self, candidate: Candidate, among: Constraint) -> Check {
        let Candidate { cell, digit } = candidate;
        self.require_option(candidate, among)
            .map_err(|why| format!("{digit} cannot be guessed in {cell}: {why}"))?;
        self.state.guesses_by_cell[cell.index()] += 1;
        Ok(())
    }

    fn refute(&mut self, guess: Candidate, blamed: Option<CellSet>) -> Check {
        self.state.board.eliminate(guess);
        self.refuted = Some(guess);
        self.state.blames.note(guess, blamed, &self.state.guesses)
    }

    fn require_clash(&self, Candidate { cell, digit }: Candidate, peer: Cell) -> Check {
        require!(self.state.board.rules().peers(cell).contains(peer), "{peer} is not its peer");
        require!(
            self.state.board.grid().get(peer) == Some(digit),
            "{peer} does not hold a {digit}"
        );
        Ok(())
    }

    fn require_option(&self, candidate: Candidate, constraint: Constraint) -> Check {
        require!(self.state.board.is_open(candidate), "it is not a candidate there");
        let mut constraints = self.state.board.rules().constraints_of(candidate);
        require!(constraints.any(|it| it == constraint), "it has nothing to do with {constraint}");
        Ok(())
    }

    fn require_broken(&self, constraint: Constraint) -> Check {
        require!(
            self.state.board.rules().has_constraint(constraint),
            "{constraint} is outside the grid"
        );
        if let Some(Candidate { cell, digit }) = self.state.board.options(constraint).next() {
            return Err(format!("{digit} in {cell} is still possible"));
        }
        require!(self.state.board.is_broken(constraint), "{constraint} is already filled");
        Ok(())
    }

    fn require_proved(&mut self, literal: Literal) -> Check {
        let proved = self.proved.as_mut().ok_or("no deduction precedes it")?;
        proved.is_used = true;
        require!(
            proved.reached == Reached::Contradiction || proved.board.knows(literal),
            "the deduction's proof does not show that"
        );
        Ok(())
    }
}
