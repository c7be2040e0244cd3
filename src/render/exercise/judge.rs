//! Which answers are right in a position, and why each other one is wrong.

use minijinja::{Value, context};
use serde::Serialize;

use super::verdict::{Answer, Reason, Verdict, Verdicts};
use crate::analyze::{CellOrder, DigitOrder, Traits};
use crate::grid::{
    Board, Candidate, Cell, CellSet, Constraint, Digit, DigitSet, HouseKind, Literal, Tie,
};
use crate::render::facts::Choice;
use crate::render::narrator::Narrator;
use crate::render::ordering::Ordering;
use crate::render::{Engine, Error, data};
use crate::trace::{Action, Replay, Start, Step};

/// A position, a question about it, the answers that are accepted, and what to say to the others.
#[derive(Debug, Serialize)]
pub(in crate::render) struct Exercise<'a> {
    /// The step that it asks for, which has the position. Each page draws that in its own way.
    #[serde(skip)]
    pub(super) step: &'a Step,
    pub(super) reason: Reason,
    pub(super) right: Verdicts,
    /// Only those that have more to be said against them than that they are not the next step.
    #[serde(skip_serializing_if = "Verdicts::is_empty")]
    pub(super) wrong: Verdicts,
}

impl<'a> Exercise<'a> {
    /// Asks what happens next. `step` is the last on the trail.
    pub fn of(replay: &Replay, step: &'a Step, start: &Start) -> Self {
        let (board, traits) = (&step.before, Traits::of(&start.algorithm));
        let mut exercise = match step.action {
            Action::Backtrack { candidate, .. } => return Self::take_back(step, candidate.cell),
            Action::DeadEnd(broken) => return Self::dead_end(step, broken, traits),
            Action::Guess { candidate, among } | Action::Fold { candidate, among, .. } => {
                Self::guess(replay, step, &Choice::new(replay, step, candidate, among), start)
            }
            Action::Single(_) | Action::Deduction(_) => Self::deduction(replay, step),
        };
        exercise.reject(Verdict::Unnoticed, stuck_cells(board).iter().map(Answer::DeadEnd));
        exercise
    }

    /// Has a verdict for a digit in any cell. That is too much for a page of thousands of steps.
    pub fn for_every_cell(mut self, replay: &Replay) -> Self {
        let (board, is_deduction) = (&self.step.before, Narrator::technique(self.step).is_some());
        for cell in board.empty_cells() {
            for digit in board.size().digits() - fitting(board, cell) {
                let verdict = match obstacle(replay, board, cell, digit) {
                    Verdict::InRow => Verdict::RowHas,
                    Verdict::InColumn => Verdict::ColumnHas,
                    Verdict::InBox => Verdict::BoxHas,
                    Verdict::HasFailed | Verdict::RuledOut => Verdict::NoCandidate,
                    in_any_cell => in_any_cell,
                };
                self.reject_if_open(verdict, Answer::Write(Candidate::new(cell, digit)));
            }
            for digit in board.size().digits() - board.candidates(cell) {
                self.reject_if_open(
                    Verdict::NoCandidate,
                    Answer::Strike(Candidate::new(cell, digit)),
                );
            }
        }
        for candidate in open_candidates(board).filter(|_| is_deduction) {
            self.reject_if_open(Verdict::Unforced, Answer::Write(candidate));
        }
        self
    }

    /// For a script, with the name of the technique if a reason needs that.
    pub fn facts(&self, engine: &Engine) -> Result<Value, Error> {
        match Narrator::technique(self.step).filter(|_| self.step.single().is_none()) {
            Some(name) => {
                Ok(context! { technique => engine.about_technique(name, "name")?, ..data(self) })
            }
            None => Ok(data(self)),
        }
    }

    /// For an answer key: the conclusions that are as good as the step's own.
    pub fn other_conclusions(&self) -> Vec<Literal> {
        let others = self.right.0.iter().filter(|&(&verdict, _)| verdict != Verdict::Exact);
        let conclusion = |answer: &Answer| match *answer {
            Answer::Write(it) => Some(Literal::on(it)),
            Answer::Strike(it) => Some(Literal::off(it)),
            _ => None,
        };
        others.flat_map(|(_, answers)| answers).filter_map(conclusion).collect()
    }

    /// Rejects `answer`, unless it has a verdict already.
    pub(super) fn reject_if_open(&mut self, verdict: Verdict, answer: Answer) {
        if !self.right.has(answer) && !self.wrong.has(answer) {
            self.reject(verdict, [answer]);
        }
    }

    fn new(step: &'a Step, reason: Reason, exact: impl IntoIterator<Item = Answer>) -> Self {
        let mut exercise =
            Self { step, reason, right: Verdicts::default(), wrong: Verdicts::default() };
        exercise.accept(Verdict::Exact, exact);
        exercise
    }

    fn take_back(step: &'a Step, cell: Cell) -> Self {
        let mut exercise = Self::new(step, Reason::TakeBack, [Answer::TakeBack(cell)]);
        exercise.reject(Verdict::NotLatest, [Answer::Any('t')]);
        exercise.reject(Verdict::CannotGoOn, ['w', 's', 'd'].map(Answer::Any));
        exercise
    }

    fn dead_end(step: &'a Step, broken: Constraint, traits: Traits) -> Self {
        let board = &step.before;
        let (reason, cells) = match broken {
            Constraint::Cell(cell) => (Reason::NoDigit, cell.into()),
            Constraint::House(house, _) => {
                (Reason::NoPlace, board.rules().cells_in(house) & board.empty_cells())
            }
        };
        let mut exercise = Self::new(step, reason, cells.iter().map(Answer::DeadEnd));
        let others = (stuck_cells(board) - cells).iter().map(Answer::DeadEnd);
        match traits.keeps_candidates {
            true => exercise.accept(Verdict::AlsoStuck, others),
            false => exercise.reject(Verdict::Unnoticed, others),
        }
        exercise
    }

    fn guess(replay: &Replay, step: &'a Step, choice: &Choice, start: &Start) -> Self {
        let (board, guess) = (&step.before, Candidate::new(choice.cell, choice.digit));
        let cells = Ordering::of(replay, board, guess, Traits::of(&start.algorithm)).cells;
        let reason = match cells {
            _ if choice.is_retry => Reason::Retry,
            Some(CellOrder::First) => Reason::FirstCell,
            Some(CellOrder::Fewest) => Reason::FewestCandidates,
            Some(CellOrder::Degree) => Reason::MostPeers,
            _ => Reason::FreeChoice,
        };
        let mut exercise = Self::new(step, reason, [Answer::Write(guess)]);

        // The digits go from low to high, unless they are shuffled or another order was asked for.
        let is_plain = start.shuffle.is_none() && reason != Reason::FreeChoice;
        let order =
            start.digits.as_ref().map_or(is_plain.then_some(DigitOrder::Low), |it| it.parse().ok());
        let order = order.filter(|&it| choice.house.is_none() && goes_first(board, guess, it));
        let rank = |cell| {
            let peers = (reason == Reason::MostPeers).then(|| board.empty_peers(cell).len());
            (board.candidates(cell).len(), peers)
        };
        let has_ties = matches!(reason, Reason::FewestCandidates | Reason::MostPeers);
        let ties = board
            .empty_cells()
            .iter()
            .filter(|&it| it == guess.cell || has_ties && rank(it) == rank(guess.cell));
        let options = ties.flat_map(|it| Candidate::each(it.into(), fitting(board, it)));
        for other in options.filter(|&it| it != guess) {
            let answer = [Answer::Write(other)];
            match order.filter(|&order| !goes_first(board, other, order)) {
                Some(DigitOrder::Low) => exercise.reject(Verdict::NotSmallest, answer),
                Some(DigitOrder::High) => exercise.reject(Verdict::NotLargest, answer),
                Some(DigitOrder::LeastConstraining) => exercise.reject(Verdict::TakesMore, answer),
                None if other.cell == guess.cell => exercise.accept(Verdict::AlsoFits, answer),
                None => exercise.accept(Verdict::AlsoFewest, answer),
            }
        }
        exercise.reject_closed_digits(replay, board, guess.cell);
        exercise
    }

    fn deduction(replay: &Replay, step: &'a Step) -> Self {
        let board = &step.before;
        let reason = if step.single().is_some() { Reason::Single } else { Reason::Pattern };
        let written = step.placed.iter().copied().map(Answer::Write);
        let struck = step.removed.iter().copied().map(Answer::Strike);
        let mut exercise = Self::new(step, reason, written.chain(struck));
        let singles = singles(board).filter(|single| !step.placed.contains(single));
        exercise.accept(Verdict::AlsoForced, singles.map(Answer::Write));
        if let Some((single, _)) = step.single() {
            let options = Candidate::each(single.cell.into(), fitting(board, single.cell));
            let others = options.filter(|&other| !is_single(board, other));
            exercise.reject(Verdict::NotForced, others.map(Answer::Write));
            exercise.reject_closed_digits(replay, board, single.cell);
        }
        exercise
    }

    /// Says what is in the way of each digit that does not fit in `cell`.
    fn reject_closed_digits(&mut self, replay: &Replay, board: &Board, cell: Cell) {
        for digit in board.size().digits() - fitting(board, cell) {
            let verdict = obstacle(replay, board, cell, digit);
            self.reject(verdict, [Answer::Write(Candidate::new(cell, digit))]);
        }
    }

    fn accept(&mut self, verdict: Verdict, answers: impl IntoIterator<Item = Answer>) {
        self.right.add(verdict, answers);
    }

    fn reject(&mut self, verdict: Verdict, answers: impl IntoIterator<Item = Answer>) {
        self.wrong.add(verdict, answers);
    }
}

/// Whether `order` puts no other digit of its cell before `guess`.
fn goes_first(board: &Board, guess: Candidate, order: DigitOrder) -> bool {
    let cost = |digit| (board.spots(digit) & board.rules().peers(guess.cell)).len();
    fitting(board, guess.cell).iter().all(|other| match order {
        DigitOrder::Low => other >= guess.digit,
        DigitOrder::High => other <= guess.digit,
        DigitOrder::LeastConstraining => cost(other) >= cost(guess.digit),
    })
}

fn obstacle(replay: &Replay, board: &Board, cell: Cell, digit: Digit) -> Verdict {
    let (grid, rules) = (board.grid(), board.rules());
    let house = rules.houses_of(cell).find(|&house| !board.missing(house).contains(digit));
    let outside = || rules.tie(cell, grid.peer_holding(Candidate::new(cell, digit))?);
    let settler = replay.settler(Candidate::new(cell, digit)).map(|step| &step.action);
    match (house.map(Tie::House).or_else(outside), settler) {
        (Some(Tie::House(house)), _) => match house.kind() {
            HouseKind::Row => Verdict::InRow,
            HouseKind::Column => Verdict::InColumn,
            HouseKind::Box => Verdict::InBox,
            HouseKind::Diagonal => Verdict::DiagonalHas,
            HouseKind::Extra => Verdict::ExtraHas,
        },
        (Some(Tie::Cage), _) => Verdict::CageHas,
        (Some(Tie::Knight), _) => Verdict::KnightHas,
        (Some(Tie::King), _) => Verdict::KingHas,
        _ if !grid.digits_in_reach(cell).contains(digit) => Verdict::SpoilsSum,
        (None, Some(Action::Backtrack { .. } | Action::Fold { .. })) => Verdict::HasFailed,
        _ => Verdict::RuledOut,
    }
}

/// The candidates of `cell`, less any that would put the sum of its cage out of reach.
fn fitting(board: &Board, cell: Cell) -> DigitSet {
    board.candidates(cell) & board.grid().digits_in_reach(cell)
}

fn stuck_cells(board: &Board) -> CellSet {
    board.empty_cells().iter().filter(|&cell| fitting(board, cell).is_empty()).collect()
}

fn singles(board: &Board) -> impl Iterator<Item = Candidate> {
    open_candidates(board).filter(|&candidate| is_single(board, candidate))
}

pub(super) fn open_candidates(board: &Board) -> impl Iterator<Item = Candidate> {
    board.empty_cells().iter().flat_map(|cell| board.options(Constraint::Cell(cell)))
}

fn is_single(board: &Board, Candidate { cell, digit }: Candidate) -> bool {
    let has_one_place = |house| board.spots_in(house, digit).len() == 1;
    board.candidates(cell).len() == 1 || board.rules().houses_of(cell).any(has_one_place)
}
