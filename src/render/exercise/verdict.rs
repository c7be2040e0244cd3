//! What a learner can answer, and what can be said of it.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::grid::{Candidate, Cell, Literal};

/// The answers that get each verdict.
#[derive(Debug, Default)]
pub(super) struct Verdicts(pub BTreeMap<Verdict, Vec<Answer>>);

impl Verdicts {
    pub fn add(&mut self, verdict: Verdict, answers: impl IntoIterator<Item = Answer>) {
        answers.into_iter().for_each(|answer| self.0.entry(verdict).or_default().push(answer));
    }

    pub fn has(&self, answer: Answer) -> bool {
        self.of(answer).is_some()
    }

    pub fn of(&self, answer: Answer) -> Option<Verdict> {
        self.0.iter().find_map(|(&verdict, answers)| answers.contains(&answer).then_some(verdict))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Each list is one string, with spaces between its answers, since a page holds thousands.
impl Serialize for Verdicts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list =
            |answers: &[Answer]| Vec::from_iter(answers.iter().map(Answer::to_string)).join(" ");
        serializer.collect_map(self.0.iter().map(|(verdict, answers)| (verdict, list(answers))))
    }
}

/// Why the step comes next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Reason {
    FirstCell,
    FewestCandidates,
    MostPeers,
    Retry,
    /// A guess that no rule for the board foretells.
    FreeChoice,
    Single,
    Pattern,
    /// The exercise names the technique.
    Named,
    /// It asks for the easiest step, and keeps the technique to itself.
    Easiest,
    NoDigit,
    NoPlace,
    TakeBack,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Verdict {
    Exact,
    // As good as the step that was taken.
    AlsoFound,
    AlsoTrue,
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
    // In any other cell.
    RowHas,
    ColumnHas,
    BoxHas,
    NoCandidate,
    Unforced,
    InPattern,
    IsSolution,
    NotShown,
    NotEasiest,
    // In any cell of a variant.
    DiagonalHas,
    ExtraHas,
    CageHas,
    KnightHas,
    KingHas,
    SpoilsSum,
}

/// What a learner can do on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Answer {
    Write(Candidate),
    Strike(Candidate),
    DeadEnd(Cell),
    TakeBack(Cell),
    /// A letter alone stands for all the answers that begin with it.
    Any(char),
}

impl Answer {
    pub fn of(Literal { candidate, holds }: Literal) -> Self {
        if holds { Self::Write(candidate) } else { Self::Strike(candidate) }
    }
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
