//! What Predict asks before a step: which answers are right, and why each other one is wrong.
//!
//! `templates/player/predict.js` only looks an answer up here, and `words/predict.j2` has a
//! sentence for each [`Reason`] and each [`Verdict`].

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::analyze::{CellOrder, DigitOrder, Traits};
use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Digit, HouseKind};
use crate::render::facts::Choice;
use crate::render::ordering::Ordering;
use crate::trace::{Action, Replay, Start, Step};

#[derive(Debug, Serialize)]
pub(super) struct Question {
    reason: Reason,
    right: Answers,
    /// Only those that have more to be said against them than that they are not the next step.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    wrong: Answers,
}

/// The answers that get each verdict, with spaces between them, since a page holds thousands.
type Answers = BTreeMap<Verdict, String>;

/// Why the step comes next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Reason {
    FirstCell,
    FewestCandidates,
    MostPeers,
    Retry,
    /// A guess that no rule for the board foretells.
    FreeChoice,
    Single,
    Pattern,
    NoDigit,
    NoPlace,
    TakeBack,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Verdict {
    Exact,
    // As good as the step that was taken.
    AlsoForced,
    AlsoFewest,
    AlsoFits,
    AlsoStuck,
    // The right cell, with the wrong digit.
    InRow,
    InColumn,
    InBox,
    HasFailed,
    RuledOut,
    NotSmallest,
    NotLargest,
    TakesMore,
    NotForced,
    /// A cell without candidates, which the solver has not come to.
    Unnoticed,
    NotLatest,
    CannotGoOn,
}

/// What a learner can do on the board.
#[derive(Debug, Clone, Copy)]
enum Answer {
    Write(Candidate),
    Strike(Candidate),
    DeadEnd(Cell),
    TakeBack(Cell),
    /// A letter alone stands for all the answers that begin with it.
    Any(char),
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Write(candidate) => write!(f, "w{candidate}"),
            Self::Strike(candidate) => write!(f, "s{candidate}"),
            Self::DeadEnd(cell) => write!(f, "d@{cell}"),
            Self::TakeBack(cell) => write!(f, "t@{cell}"),
            Self::Any(letter) => write!(f, "{letter}"),
        }
    }
}

impl Question {
    /// `step` is the last on the trail.
    pub fn of(replay: &Replay, step: &Step, start: &Start) -> Self {
        let (board, traits) = (&step.before, Traits::of(&start.algorithm));
        let mut question = match step.action {
            Action::Backtrack { candidate, .. } => return Self::take_back(candidate.cell),
            Action::DeadEnd(broken) => return Self::dead_end(board, broken, traits),
            Action::Guess { candidate, among } | Action::Fold { candidate, among, .. } => {
                Self::guess(replay, board, &Choice::new(replay, step, candidate, among), start)
            }
            Action::Single(_) | Action::Deduction(_) => Self::deduction(replay, step),
        };
        question.reject(Verdict::Unnoticed, stuck_cells(board).iter().map(Answer::DeadEnd));
        question
    }

    fn new(reason: Reason, exact: impl IntoIterator<Item = Answer>) -> Self {
        let mut question = Self { reason, right: Answers::new(), wrong: Answers::new() };
        question.accept(Verdict::Exact, exact);
        question
    }

    fn take_back(cell: Cell) -> Self {
        let mut question = Self::new(Reason::TakeBack, [Answer::TakeBack(cell)]);
        question.reject(Verdict::NotLatest, [Answer::Any('t')]);
        question.reject(Verdict::CannotGoOn, ['w', 's', 'd'].map(Answer::Any));
        question
    }

    fn dead_end(board: &Board, broken: Constraint, traits: Traits) -> Self {
        let (reason, cells) = match broken {
            Constraint::Cell(cell) => (Reason::NoDigit, cell.into()),
            Constraint::House(house, _) => {
                (Reason::NoPlace, board.size().cells_in(house) & board.empty_cells())
            }
        };
        let mut question = Self::new(reason, cells.iter().map(Answer::DeadEnd));
        let others = (stuck_cells(board) - cells).iter().map(Answer::DeadEnd);
        match traits.keeps_candidates {
            true => question.accept(Verdict::AlsoStuck, others),
            false => question.reject(Verdict::Unnoticed, others),
        }
        question
    }

    fn guess(replay: &Replay, board: &Board, choice: &Choice, start: &Start) -> Self {
        let guess = Candidate::new(choice.cell, choice.digit);
        let cells = Ordering::of(replay, board, guess, Traits::of(&start.algorithm)).cells;
        let reason = match cells {
            _ if choice.is_retry => Reason::Retry,
            Some(CellOrder::First) => Reason::FirstCell,
            Some(CellOrder::Fewest) => Reason::FewestCandidates,
            Some(CellOrder::Degree) => Reason::MostPeers,
            _ => Reason::FreeChoice,
        };
        let mut question = Self::new(reason, [Answer::Write(guess)]);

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
        for other in
            ties.flat_map(|it| board.options(Constraint::Cell(it))).filter(|&it| it != guess)
        {
            let answer = [Answer::Write(other)];
            match order.filter(|&order| !goes_first(board, other, order)) {
                Some(DigitOrder::Low) => question.reject(Verdict::NotSmallest, answer),
                Some(DigitOrder::High) => question.reject(Verdict::NotLargest, answer),
                Some(DigitOrder::LeastConstraining) => question.reject(Verdict::TakesMore, answer),
                None if other.cell == guess.cell => question.accept(Verdict::AlsoFits, answer),
                None => question.accept(Verdict::AlsoFewest, answer),
            }
        }
        question.reject_closed_digits(replay, board, guess.cell);
        question
    }

    fn deduction(replay: &Replay, step: &Step) -> Self {
        let board = &step.before;
        let reason = if step.single().is_some() { Reason::Single } else { Reason::Pattern };
        let written = step.placed.iter().copied().map(Answer::Write);
        let struck = step.removed.iter().copied().map(Answer::Strike);
        let mut question = Self::new(reason, written.chain(struck));
        let singles = singles(board).filter(|single| !step.placed.contains(single));
        question.accept(Verdict::AlsoForced, singles.map(Answer::Write));
        if let Some((single, _)) = step.single() {
            let options = board.options(Constraint::Cell(single.cell));
            let others = options.filter(|&other| !is_single(board, other));
            question.reject(Verdict::NotForced, others.map(Answer::Write));
            question.reject_closed_digits(replay, board, single.cell);
        }
        question
    }

    /// Says what is in the way of each digit that is not a candidate of `cell`.
    fn reject_closed_digits(&mut self, replay: &Replay, board: &Board, cell: Cell) {
        for digit in board.size().digits() - board.candidates(cell) {
            let verdict = obstacle(replay, board, cell, digit);
            self.reject(verdict, [Answer::Write(Candidate::new(cell, digit))]);
        }
    }

    fn accept(&mut self, verdict: Verdict, answers: impl IntoIterator<Item = Answer>) {
        add(&mut self.right, verdict, answers);
    }

    fn reject(&mut self, verdict: Verdict, answers: impl IntoIterator<Item = Answer>) {
        add(&mut self.wrong, verdict, answers);
    }
}

fn add(to: &mut Answers, verdict: Verdict, answers: impl IntoIterator<Item = Answer>) {
    for answer in answers {
        let list = to.entry(verdict).or_default();
        list.extend((!list.is_empty()).then_some(' '));
        list.push_str(&answer.to_string());
    }
}

/// Whether `order` puts no other digit of its cell before `guess`.
fn goes_first(board: &Board, guess: Candidate, order: DigitOrder) -> bool {
    let cost = |digit| (board.spots(digit) & board.size().peers(guess.cell)).len();
    board.candidates(guess.cell).iter().all(|other| match order {
        DigitOrder::Low => other >= guess.digit,
        DigitOrder::High => other <= guess.digit,
        DigitOrder::LeastConstraining => cost(other) >= cost(guess.digit),
    })
}

fn obstacle(replay: &Replay, board: &Board, cell: Cell, digit: Digit) -> Verdict {
    let mut houses = board.size().houses_of(cell).into_iter();
    let holder = houses.find(|&house| !board.missing(house).contains(digit));
    let settler = replay.settler(Candidate::new(cell, digit)).map(|step| &step.action);
    match (holder.map(|house| house.kind()), settler) {
        (Some(HouseKind::Row), _) => Verdict::InRow,
        (Some(HouseKind::Column), _) => Verdict::InColumn,
        (Some(HouseKind::Box), _) => Verdict::InBox,
        (None, Some(Action::Backtrack { .. } | Action::Fold { .. })) => Verdict::HasFailed,
        (None, _) => Verdict::RuledOut,
    }
}

fn stuck_cells(board: &Board) -> CellSet {
    board.empty_cells().iter().filter(|&cell| board.candidates(cell).is_empty()).collect()
}

fn singles(board: &Board) -> impl Iterator<Item = Candidate> {
    let open = board.empty_cells().iter().flat_map(|cell| board.options(Constraint::Cell(cell)));
    open.filter(|&candidate| is_single(board, candidate))
}

fn is_single(board: &Board, Candidate { cell, digit }: Candidate) -> bool {
    let has_one_place = |house| board.spots_in(house, digit).len() == 1;
    board.candidates(cell).len() == 1 || board.size().houses_of(cell).into_iter().any(has_one_place)
}
