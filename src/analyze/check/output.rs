//! A program's output as numbered boards.

use std::io::Read;

use super::ending::Ending;
use crate::grid::{Alphabet, Breach, Grid, Rules};
use crate::input::{self, Boards, ErrorKind, Printed, PrintedBoard, Remark};

/// A program that prints this many lines without a board is taken to have no more.
const MOST_LINES_WITHOUT_BOARD: usize = 5_000_000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Input(#[from] input::Error),
    #[error(
        "the first board breaks the rules: {0}. Mend the puzzle or, if your solver wrote one of them, look at your {kind} test",
        kind = match .0 { Breach::Repeat(repeat) => repeat.house().map_or("peer".into(), |it| it.kind().to_string()), Breach::Sum(_) => "sum".into() }
    )]
    BrokenPuzzle(Breach),
}

pub(super) struct Output<R> {
    reader: Boards<R>,
    /// A printed board has no rules of its own, so it gets the first of these that has its size.
    pub rules: Vec<Rules>,
    /// The number of the latest board.
    pub boards: u64,
    put_back: Option<PrintedBoard>,
    /// The first board that could not be read, and how many there were.
    pub damage: Option<Damage>,
    lines_of_code: usize,
    has_crashed: bool,
}

#[derive(Debug, Clone, serde::Serialize)]
pub(crate) struct Damage {
    pub line: usize,
    pub reason: String,
    /// How many boards came before it.
    pub after: u64,
    pub count: u64,
}

impl<R: Read> Output<R> {
    pub fn new(reader: R, puzzle: Option<&Grid>) -> Self {
        let reader = Boards::new(reader, puzzle);
        Self {
            reader,
            rules: Vec::from_iter(puzzle.map(|it| it.rules().clone())),
            boards: 0,
            put_back: None,
            damage: None,
            lines_of_code: 0,
            has_crashed: false,
        }
    }

    pub fn alphabet(&self) -> Alphabet {
        self.reader.alphabet()
    }

    /// The next board. `ending` hears whatever comes before it.
    pub fn next(&mut self, ending: &mut Ending) -> Result<Option<PrintedBoard>, Error> {
        for _ in 0..MOST_LINES_WITHOUT_BOARD {
            let next = match self.put_back.take() {
                Some(board) => Some(Printed::Board(board)),
                None => self.reader.next()?,
            };
            match next {
                None => break,
                Some(Printed::Board(mut board)) => {
                    if let Some(rules) = self.rules.iter().find(|it| it.size() == board.grid.size())
                    {
                        board.grid = board.grid.with_rules(rules);
                    }
                    self.boards += 1;
                    return Ok(Some(board));
                }
                Some(Printed::Text(remark, digest)) => {
                    self.lines_of_code += usize::from(remark == Remark::Code);
                    self.has_crashed |= matches!(remark, Remark::Crash(_));
                    ending.hear(remark, digest);
                }
                Some(Printed::Damaged(line, reason)) => {
                    let first = Damage { line, reason, after: self.boards, count: 0 };
                    self.damage.get_or_insert(first).count += 1;
                }
                Some(Printed::CutOff) => ending.is_cut_off = true,
            }
        }
        Ok(None)
    }

    pub fn put_back(&mut self, board: PrintedBoard) {
        self.boards -= 1;
        self.put_back = Some(board);
    }

    /// The error for a program's source, which has at most a few puzzles written into it.
    pub fn source_error(&self) -> Option<Error> {
        let is_source = self.lines_of_code >= 3 && self.boards <= 5 && !self.has_crashed;
        let message = "this looks like a program's source code, not its output";
        is_source.then(|| unusable(message, "run your program, and give check what it prints"))
    }

    pub fn damage_error(&self) -> Option<Error> {
        let Damage { line, reason, .. } = self.damage.as_ref()?;
        let advice = "print each board whole, with a digit for each cell and 0 or . for a blank";
        Some(
            input::Error::new(ErrorKind::Malformed, format!("at line {line}, {reason}"))
                .suggest(advice)
                .into(),
        )
    }

    /// Why there is nothing to check.
    pub fn no_board_error(&self, ending: &Ending) -> Error {
        self.source_error().or_else(|| self.damage_error()).unwrap_or_else(|| match &ending.crash {
            Some(crash) => unusable(
                &format!("no board was found, because your program crashed first: {crash}"),
                "mend that error, and run it again",
            ),
            None if ending.is_cut_off => unusable(
                "no board was found: the output breaks off in the middle of the first",
                "give all that your program prints",
            ),
            None => unusable(
                "no board was found in the output",
                "print the board at each step: at the top of your recursive function, or of your loop",
            ),
        })
    }
}

fn unusable(message: &str, advice: &str) -> Error {
    input::Error::new(ErrorKind::NoPuzzle, message).suggest(advice).into()
}
