//! Writes a puzzle in a form that can be read again, here or by another program.

use super::{codes, grid, link};
use crate::grid::{Alphabet, Cell, Puzzle, Size};
use crate::input;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Form {
    /// All that was read: one line if that holds it, or else grids under headings
    #[default]
    Whole,
    /// The givens and the player's digits, on one line
    Line,
    /// The givens alone, on one line
    Givens,
    /// Each cell's digit or candidates, on one line
    Candidates,
    /// A ruled grid, and one more each for the player's digits and pencil marks
    Grid,
    /// A HoDoKu line, with the player's digits and the candidates that were removed
    Hodoku,
    /// A link to SudokuWiki's solver, with the player's digits and pencil marks
    #[cfg_attr(feature = "cli", value(alias = "sudoku-wiki", alias = "wiki"))]
    Sudokuwiki,
    /// A link that plays the givens at Sudoku Exchange
    #[cfg_attr(feature = "cli", value(alias = "sudokuexchange", alias = "exchange"))]
    SudokuExchange,
    /// A link to f-puzzles, with the rules, the player's digits and pencil marks
    #[cfg_attr(feature = "cli", value(alias = "fpuzzles", alias = "link"))]
    FPuzzles,
}

/// Why a form cannot hold a puzzle.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unwritable {
    #[error("{0} takes only 9×9 puzzles, and this one is {1}")]
    Size(&'static str, Size),
    #[error("{0} takes only classic puzzles: --to=f-puzzles keeps this one's rules")]
    Variant(&'static str),
    #[error("{0} has no candidate left, and such a link cannot say so")]
    NoCandidates(Cell),
}

impl Form {
    /// The puzzle's text, with its last line end. Unless it `is_first`, it follows another.
    pub fn write(self, puzzle: &Puzzle, is_first: bool) -> Result<String, Unwritable> {
        let (size, rules) = (puzzle.size(), puzzle.rules());
        let nine = |program| match size {
            _ if !rules.is_classic() => Err(Unwritable::Variant(program)),
            Size::Nine => Ok(puzzle),
            _ => Err(Unwritable::Size(program, size)),
        };
        let line = match self {
            Self::Whole => return Ok(whole(puzzle, is_first)),
            Self::Line => rules.after(puzzle.position()),
            Self::Givens => rules.after(puzzle.givens()),
            Self::Candidates => rules
                .after(Vec::from_iter(size.cells().iter().map(grid::candidates(puzzle))).join(" ")),
            Self::Grid => return Ok(grid::sections(puzzle, Alphabet::Standard, "", is_first)),
            Self::Hodoku => codes::hodoku(nine("HoDoKu")?),
            Self::Sudokuwiki => {
                codes::sudokuwiki(nine("SudokuWiki")?).map_err(Unwritable::NoCandidates)?
            }
            Self::SudokuExchange => codes::sudoku_exchange(nine("Sudoku Exchange")?),
            Self::FPuzzles => {
                let is_bare =
                    |&cell: &Cell| puzzle.marks().is_some_and(|it| it.get(cell).is_empty());
                let bare = puzzle.empty_cells().iter().find(is_bare);
                bare.map_or(Ok(link::fpuzzles(puzzle)), |cell| Err(Unwritable::NoCandidates(cell)))?
            }
        };
        Ok(line + "\n")
    }

    /// Whether it leaves out a player's work, although its name does not say so.
    pub fn drops_progress(self, puzzle: &Puzzle) -> bool {
        self == Self::SudokuExchange && *puzzle != puzzle.restarted()
            || self == Self::Hodoku && puzzle.notes().is_some()
    }
}

/// The shortest text that reads back as `puzzle`.
fn whole(puzzle: &Puzzle, is_first: bool) -> String {
    let (title, alphabet) = (puzzle.title(), puzzle.alphabet());
    let line = puzzle.rules().after(puzzle.written(puzzle.givens()));
    let is_bare =
        title.is_none() && alphabet == Alphabet::Standard && *puzzle == puzzle.restarted();
    // A map is easier to read, and to change, in rows.
    let has_map = puzzle.rules().to_string().contains(':');
    let reads_back =
        |text: &String| is_bare || input::parse(text).is_ok_and(|read| read == *puzzle);
    let sections = |title: Option<String>| {
        let symbols = Some(alphabet).filter(|&it| it != Alphabet::Standard).map(Alphabet::name);
        let settings = [("Title", title), ("Symbols", symbols)].into_iter();
        let head = settings.filter_map(|(name, value)| Some(format!("{name}: {}\n", value?)));
        grid::sections(puzzle, alphabet, &String::from_iter(head), is_first)
    };
    // Quotes keep a title from being read as something else, and from driving a terminal.
    let is_plain = !title.is_some_and(|title| title.contains(char::is_control));
    let line = title.map_or(format!("{line}\n"), |title| format!("{line} # {title}\n"));
    let plain = || Some(sections(title.map(str::to_owned))).filter(reads_back);
    let text = is_plain
        .then(|| Some(line).filter(|it| !has_map && reads_back(it)).or_else(plain))
        .flatten();
    text.unwrap_or_else(|| sections(title.map(quoted)))
}

/// `text` as a string of JSON, in which every control character is escaped.
fn quoted(text: &str) -> String {
    let escape = |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
    serde_json::Value::from(text).to_string().chars().map(escape).collect()
}
