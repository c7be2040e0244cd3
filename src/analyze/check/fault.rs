//! The ways in which a run can go wrong, and the mistakes in a program that lead to them.

use serde::Serialize;

use crate::grid::{Cage, Candidate, Cell, Digit, DigitSet, Grid, HouseKind, Tie};

/// The first thing that a failed run does wrong.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Fault {
    #[serde(flatten)]
    pub kind: Kind,
    /// The board that shows it, counting every printed board from 1.
    pub board: u64,
    pub cell: Cell,
    pub digit: Digit,
    /// The board to draw beside it.
    #[serde(skip)]
    pub grid: Grid,
}

/// With each kind, what the fault's cell and digit are.
#[derive(Debug, Clone, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Kind {
    /// The digit that a peer holds too.
    Clash {
        /// Each rule that it breaks, with the other cell.
        peers: Vec<(Tie, Cell)>,
        /// Whether the run stops here, rather than building on it.
        is_last: bool,
    },
    /// The last digit of a full cage, whose digits come to `total`.
    WrongSum { cage: Cage, total: u32 },
    /// The later digit that stays.
    NotUndone {
        /// The earlier guess that was changed, and its new digit unless it was erased.
        changed: Candidate,
        changed_to: Option<Digit>,
        /// Whether the digit that stays came with that guess, as a single does.
        came_with_it: bool,
    },
    /// The given.
    GivenChanged { changed_to: Option<Digit> },
    /// The digit that led on to a solution.
    Skipped {
        /// The guess that was taken back, unless the run ends with it on the board.
        left: Option<Candidate>,
        /// The board from which the digit was to be tried. The puzzle is 0 if it was not printed.
        position: u64,
        /// The digits that were tried in the cell from there.
        tried: DigitSet,
    },
    /// The guess.
    Repeated {
        /// The board that first showed it.
        first: u64,
    },
    /// The number that is no digit.
    TooHigh { number: u8 },
    /// The cell that stays empty, and the digit that it needs.
    PassedOver {
        /// The cell that was filled instead, unless the run stops here.
        next: Option<Cell>,
        /// Whether no digit fits in the empty cell.
        is_dead_end: bool,
    },
    /// A digit of the solution that the answer lacks.
    SolutionLost {
        /// The board that showed the solution.
        found: u64,
        /// Whether the answer is a board, rather than the words that there is none.
        is_board: bool,
    },
}

/// A likely mistake in the program. `words/check.j2` has the advice for each.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "name", content = "of", rename_all = "kebab-case")]
pub(crate) enum Cause {
    /// The test that the solver acts as if it had.
    Test(Flaw),
    /// The test of one kind of house lets a clash through, and it is not known how.
    HouseTest(HouseKind),
    /// The same, for one diagonal alone or for peers that share no house.
    TieTest(Tie),
    SumTest,
    /// It refuses the digit that makes a cage's sum.
    StrictSum,
    EveryTest,
    StrictTest,
    NoErase,
    NoEraseOfSingles,
    SharedCandidates,
    WritesOnGivens,
    StopsAtGivens,
    DigitNeverTried(Digit),
    ZeroAsDigit,
    LoopTooLong,
    LoopRestarts,
    ReturnInLoop,
    NoReturnFalse,
    NoReturnTrue,
    NextCell,
    StopsEarly,
    NeverWrites,
}

/// A way to get wrong the test of whether a digit fits.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "name", content = "of", rename_all = "kebab-case")]
pub(crate) enum Flaw {
    Missing(HouseKind),
    /// It takes the row's number for the column's, and the other way round.
    Mirrored(HouseKind),
    /// The test of a row reads the column of the same number, or the other way round.
    Turned(HouseKind),
    LinesSwapped,
    /// It means to leave out the cell itself, but compares with the wrong coordinate.
    WrongCellLeftOut(HouseKind),
    LastCellLeftOut(HouseKind),
    FirstCellLeftOut(HouseKind),
    /// How many rows and columns it reads, from the box's corner.
    BoxShape(usize, usize),
    /// The box's number is taken for its corner.
    CornerNotMultiplied,
    /// The remainder is taken for the box's number.
    CornerFromRemainder,
    CornerAtCell,
    FirstBoxOnly,
    BoxDiagonalOnly,
    /// It lacks the test of one diagonal, or of peers that share no house.
    Untied(Tie),
    /// It tests the usual box, in a jigsaw.
    UsualBoxes,
    /// What row and column add up to in the cells that it takes to be on the second diagonal, and
    /// in those that it reads; and whether a column past the edge wraps round, as `-1` does in Python.
    OffByOne(usize, usize, bool),
    /// It tests both diagonals for every cell, or only for every cell that is on either.
    BothDiagonals {
        for_every_cell: bool,
    },
}

impl Fault {
    pub fn new(
        kind: Kind,
        board: u64,
        Candidate { cell, digit }: Candidate,
        grid: &Grid,
    ) -> Box<Self> {
        Box::new(Self { kind, board, cell, digit, grid: grid.clone() })
    }
}

impl Kind {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Clash { .. } => "clash",
            Self::WrongSum { .. } => "wrong-sum",
            Self::NotUndone { .. } => "not-undone",
            Self::GivenChanged { .. } => "given-changed",
            Self::Skipped { .. } => "skipped",
            Self::Repeated { .. } => "repeated",
            Self::TooHigh { .. } => "too-high",
            Self::PassedOver { .. } => "passed-over",
            Self::SolutionLost { .. } => "solution-lost",
        }
    }
}
