//! The things that a program's output is made of.

use crate::grid::{Cell, Grid};

#[derive(Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "most are boards, and few are held at once")]
pub(crate) enum Printed {
    Board(PrintedBoard),
    /// A line of text, with a digest of its letters, by which it is known when it comes again.
    Text(Remark, u64),
    /// Nearly a board: the line where it ends, and what is wrong with it.
    Damaged(usize, String),
    /// The output ends inside a board.
    CutOff,
}

/// A board as it was printed, even one that breaks the rules.
#[derive(Debug, PartialEq)]
pub(crate) struct PrintedBoard {
    /// A cell with just one candidate counts as filled.
    pub grid: Grid,
    /// A number that is too high to be a digit. Its cell is blank in the grid.
    pub too_high: Option<(Cell, u8)>,
    pub has_candidates: bool,
    /// A digest of its layout and its label.
    pub look: u64,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Remark {
    /// The program says that the puzzle has no solution.
    NoSolution,
    /// It says that it has found one.
    Solved,
    /// The line with which a language reports a crash.
    Crash(String),
    /// A line of a program's source.
    Code,
    Other,
}

impl Remark {
    pub fn of(line: &str) -> Self {
        const CRASHES: [&str; 4] =
            ["Traceback (", "Exception in thread", "Segmentation fault", "panicked at"];
        const ERRORS: [&str; 2] = ["Error", "KeyboardInterrupt"];
        let line = line.trim();
        let first_word = line.split([':', ' ']).next().unwrap_or_default();
        if CRASHES.iter().any(|it| line.contains(it))
            || first_word != "Error" && ERRORS.iter().any(|it| first_word.ends_with(it))
        {
            Self::Crash(line.chars().take(200).collect())
        } else if is_code(line, first_word) {
            Self::Code
        } else {
            Self::of_words(&line.to_ascii_lowercase())
        }
    }

    fn of_words(line: &str) -> Self {
        const SUCCESSES: [&str; 4] = ["solved", "solution", "success", "true"];
        match denies_a_solution(line) {
            true => Self::NoSolution,
            false if SUCCESSES.iter().any(|it| line.contains(it)) => Self::Solved,
            false => Self::Other,
        }
    }
}

fn is_code(line: &str, first_word: &str) -> bool {
    let opens_block = ["def", "for", "if", "while", "class", "func", "fn"].contains(&first_word);
    let is_statement = line.ends_with([';', '{']) || line.ends_with('}') && line.contains(';');
    opens_block && line.ends_with([':', '{']) || is_statement && line.contains('(')
}

fn denies_a_solution(line: &str) -> bool {
    const CERTAIN: [&str; 2] = ["no solution", "no valid solution"];
    // Beside a number, these may only name a count.
    const LIKELY: [&str; 10] = [
        "unsolv",
        "not solv",
        "n't solv",
        "not be solved",
        "n't be solved",
        "unable to solve",
        "failed to solve",
        "impossible",
        "not exist",
        "no answer",
    ];
    let has_number = line.bytes().any(|byte| byte.is_ascii_digit());
    CERTAIN.iter().any(|it| line.contains(it))
        || !has_number && LIKELY.iter().any(|it| line.contains(it))
        || ["false", "failed", "failure"].contains(&line.trim_end_matches(['.', '!']))
}

/// Leaves numbers out, so that `depth 3` and `depth 4` are alike.
pub(super) fn digest_of_letters(text: &str) -> u64 {
    let letters = text.bytes().filter(u8::is_ascii_alphabetic);
    letters.fold(0, |digest, letter| digest.wrapping_mul(1_000_003).wrapping_add(letter.into()))
}
