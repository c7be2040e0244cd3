//! A student's solver, built from parts, with at most one bug.

use std::collections::VecDeque;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cells {
    First,
    Last,
    Fewest,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Digits {
    Up,
    Down,
    Shuffled,
}

/// Where the boards wait that are still to be searched.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Frontier {
    Recursion,
    Stack,
    Queue,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Propagation {
    None,
    /// It drops a guess that leaves some cell without a candidate.
    LookAhead,
    SinglesBeforePrinting,
    SinglesAfterPrinting,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Prints {
    OnEntry,
    /// On entry, but only once it has seen that the board is not full.
    UnlessFull,
    AfterEachChange,
    /// The same, and it writes a digit before it tests it.
    EvenClashes,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Layout {
    Line,
    Rows,
    Ruled,
    Spaces,
    List,
    Dict,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Bug {
    /// It does not test rows (0), columns (1) or boxes (2).
    NoTest(usize),
    /// Its box test reads so many rows and columns.
    BoxSides(usize, usize),
    WrongBox,
    NoErase,
    WritesOnGivens,
    NeverNine,
    Ten,
    Zero,
    ReturnInLoop,
    NoReturnFalse,
    NoReturnTrue,
    /// Below the first row, it starts each row at the second cell.
    NextCell,
    SharedCandidates,
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub cells: Cells,
    pub digits: Digits,
    pub frontier: Frontier,
    pub propagation: Propagation,
    pub prints: Prints,
    pub layout: Layout,
    /// Whether it prints its board when it is done, and not only a word.
    pub prints_answer: bool,
    pub bug: Option<Bug>,
}

pub const PLAIN: Style = Style {
    cells: Cells::First,
    digits: Digits::Up,
    frontier: Frontier::Recursion,
    propagation: Propagation::None,
    prints: Prints::OnEntry,
    layout: Layout::Line,
    prints_answer: true,
    bug: None,
};

const MOST_BOARDS: usize = 1_200;

pub struct Run {
    pub output: String,
    pub boards: usize,
    /// The board that it ends with, unless it says that there is no solution.
    pub answer: Option<String>,
}

pub struct Random(pub u64);

impl Random {
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        items[(self.0 >> 33) as usize % items.len()]
    }
}

struct Student {
    style: Style,
    side: usize,
    puzzle: Vec<u8>,
    board: Vec<u8>,
    /// For each cell, the digits that any branch has struck out, if the branches share them.
    struck: Vec<u16>,
    /// The cells that it has moved past, although they are empty.
    passed: Vec<usize>,
    random: Random,
    output: String,
    boards: usize,
}

/// If the search is too long, the error is what it had printed when it was stopped.
pub fn run(puzzle: &str, style: Style, seed: u64) -> Result<Run, String> {
    let puzzle: Vec<u8> = puzzle.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
    let (side, board, struck) = (puzzle.len().isqrt(), puzzle.clone(), vec![0; puzzle.len()]);
    let (passed, random, output) = (Vec::new(), Random(seed), String::new());
    let mut student =
        Student { style, side, puzzle, board, struck, passed, random, output, boards: 0 };
    if student.prints_changes() {
        student.print();
    }
    let is_solved = match style.frontier {
        Frontier::Recursion => student.recurse() || style.bug == Some(Bug::NoReturnTrue),
        Frontier::Stack | Frontier::Queue => student.work_through_boards(),
    };
    if student.boards >= MOST_BOARDS {
        return Err(student.output);
    }
    student.output += if is_solved { "Solved:\n" } else { "No solution.\n" };
    if is_solved && style.prints_answer {
        student.print();
    }
    let answer = is_solved.then(|| student.board.iter().map(u8::to_string).collect());
    Ok(Run { output: student.output, boards: student.boards, answer })
}

impl Student {
    fn recurse(&mut self) -> bool {
        let singles = self.enter();
        let is_done = self.boards >= MOST_BOARDS || self.guess();
        if !is_done && !self.has(Bug::NoErase) {
            singles.into_iter().rev().for_each(|cell| self.change(cell, 0));
        }
        is_done
    }

    fn guess(&mut self) -> bool {
        let Some(cell) = self.pick() else { return !self.has(Bug::NoReturnTrue) };
        for digit in self.digits(cell) {
            let is_taken = self.takes(cell, digit);
            if is_taken || self.style.prints == Prints::EvenClashes {
                self.change(cell, digit);
                self.passed.push(cell);
                if is_taken && self.recurse() {
                    return true;
                }
                self.passed.pop();
                if !self.has(Bug::NoErase) {
                    self.change(cell, 0);
                }
            }
            if is_taken && self.has(Bug::ReturnInLoop) {
                return false;
            }
        }
        self.has(Bug::NoReturnFalse) && {
            self.passed.push(cell);
            self.guess()
        }
    }

    fn work_through_boards(&mut self) -> bool {
        let mut waiting = VecDeque::from([self.board.clone()]);
        let take = if self.style.frontier == Frontier::Stack {
            VecDeque::pop_back
        } else {
            VecDeque::pop_front
        };
        while let Some(board) = take(&mut waiting).filter(|_| self.boards < MOST_BOARDS) {
            self.board = board;
            self.enter();
            let Some(cell) = self.pick() else { return true };
            for digit in self.digits(cell) {
                if self.takes(cell, digit) {
                    self.change(cell, digit);
                    waiting.push_back(self.board.clone());
                    self.board[cell] = 0;
                }
            }
        }
        false
    }

    /// Prints the board and fills in singles, whose cells it returns.
    fn enter(&mut self) -> Vec<usize> {
        let mut singles = self.fill_singles_if(Propagation::SinglesBeforePrinting);
        if self.style.prints == Prints::OnEntry
            || self.style.prints == Prints::UnlessFull && self.board.contains(&0)
        {
            self.print();
        }
        singles.extend(self.fill_singles_if(Propagation::SinglesAfterPrinting));
        singles
    }

    fn pick(&self) -> Option<usize> {
        let is_skipped =
            |at: usize| self.has(Bug::NextCell) && at >= self.side && at.is_multiple_of(self.side);
        let is_free =
            |at: usize| self.board[at] == 0 || self.has(Bug::WritesOnGivens) && self.puzzle[at] > 0;
        let mut free = (0..self.board.len())
            .filter(|&at| is_free(at) && !is_skipped(at) && !self.passed.contains(&at));
        match self.style.cells {
            Cells::First => free.next(),
            Cells::Last => free.next_back(),
            Cells::Fewest => free.min_by_key(|&cell| self.options(cell).count()),
        }
    }

    fn digits(&mut self, cell: usize) -> Vec<u8> {
        let highest =
            self.side as u8 + u8::from(self.has(Bug::Ten)) - u8::from(self.has(Bug::NeverNine));
        let mut digits: Vec<u8> = (u8::from(!self.has(Bug::Zero))..=highest).collect();
        digits.retain(|digit| self.struck[cell] >> digit & 1 == 0);
        match self.style.digits {
            Digits::Up => {}
            Digits::Down => digits.reverse(),
            Digits::Shuffled => {
                digits.sort_by_cached_key(|_| self.random.pick(&[0, 1, 2, 3, 4, 5]))
            }
        }
        digits
    }

    fn takes(&mut self, cell: usize, digit: u8) -> bool {
        let is_left_empty = |peer: usize| self.board[peer] == 0 && self.options(peer).eq([digit]);
        let looks_ahead = self.style.propagation == Propagation::LookAhead;
        let is_taken =
            self.fits(cell, digit) && !(looks_ahead && self.peers(cell).any(is_left_empty));
        if is_taken && self.has(Bug::SharedCandidates) {
            self.peers(cell)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|peer| self.struck[peer] |= 1 << digit);
        }
        is_taken
    }

    fn fill_singles_if(&mut self, when: Propagation) -> Vec<usize> {
        let mut filled = Vec::new();
        let single = |student: &Self, at: usize| {
            let mut options = student.options(at).filter(|_| student.board[at] == 0);
            Some((at, options.next()?)).filter(|_| options.next().is_none())
        };
        while self.style.propagation == when
            && let Some((cell, digit)) = (0..self.board.len())
                .filter(|&at| self.board[at] == 0)
                .find_map(|at| single(self, at))
        {
            self.change(cell, digit);
            filled.push(cell);
        }
        filled
    }

    fn options(&self, cell: usize) -> impl Iterator<Item = u8> {
        let held =
            self.peers(cell).fold(self.struck[cell], |held, peer| held | 1 << self.board[peer]);
        let highest = self.side as u8 - u8::from(self.has(Bug::NeverNine));
        (1..=highest).filter(move |digit| held >> digit & 1 == 0)
    }

    fn fits(&self, cell: usize, digit: u8) -> bool {
        self.peers(cell).all(|peer| self.board[peer] != digit)
    }

    /// The cells that its test reads.
    fn peers(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (side, row, column) = (self.side, cell / self.side, cell % self.side);
        let (height, width) = (side.isqrt(), side / side.isqrt());
        let (top, left) = (row - row % height, column - column % width);
        let (top, left) = if self.has(Bug::WrongBox) { (left, top) } else { (top, left) };
        let (height, width) = if let Some(Bug::BoxSides(down, across)) = self.style.bug {
            (down, across)
        } else {
            (height, width)
        };
        let in_row = (0..side).map(move |i| (0, row, i));
        let in_column = (0..side).map(move |i| (1, i, column));
        let in_box = (0..height * width).map(move |i| (2, top + i / width, left + i % width));
        (in_row.chain(in_column).chain(in_box))
            .filter(move |&(kind, row, column)| {
                !self.has(Bug::NoTest(kind)) && row < side && column < side
            })
            .map(move |(_, row, column)| row * side + column)
            .filter(move |&peer| peer != cell)
    }

    fn has(&self, bug: Bug) -> bool {
        self.style.bug == Some(bug)
    }

    fn prints_changes(&self) -> bool {
        matches!(self.style.prints, Prints::AfterEachChange | Prints::EvenClashes)
    }

    fn change(&mut self, cell: usize, digit: u8) {
        self.board[cell] = digit;
        if self.prints_changes() {
            self.print();
        }
    }

    fn print(&mut self) {
        let rows = |blank: &str, gap: &str| -> Vec<String> {
            let cell = |&digit: &u8| if digit == 0 { blank.to_owned() } else { digit.to_string() };
            self.board
                .chunks(self.side)
                .map(|row| row.iter().map(cell).collect::<Vec<_>>().join(gap))
                .collect()
        };
        let entry = |(at, &digit): (usize, &u8)| {
            let digits = if digit == 0 { "1, 2, 3".to_owned() } else { digit.to_string() };
            format!("({}, {}): {{{digits}}}", at / self.side, at % self.side)
        };
        self.output += &match self.style.layout {
            Layout::Line => rows("0", "").concat() + "\n",
            Layout::Rows => rows("0", " ").join("\n") + "\n\n",
            Layout::Ruled => format!("| {} |\n", rows(".", " | ").join(" |\n+---+---+\n| ")),
            Layout::Spaces => rows(" ", " ").join("\n") + "\n=====\n",
            Layout::List => format!("call {} [[{}]]\n", self.boards, rows("0", ", ").join("], [")),
            Layout::Dict => format!(
                "{{{}}}\n",
                self.board.iter().enumerate().map(entry).collect::<Vec<_>>().join(", ")
            ),
        };
        self.boards += 1;
    }
}
