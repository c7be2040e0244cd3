//! What the words near a puzzle say about it: its title, and whether it belongs to the one before.

use crate::input::rules::{Stated, names};
use crate::input::text::{Span, is_closing, is_opening, is_quote};

/// Names of the column, key or section that holds a puzzle, the best first.
pub(crate) const PUZZLE_NAMES: &str =
    "puzzle puzzles quiz quizzes question givens sudoku grid board problem";
/// Names of the column or key that holds a title, the best first.
pub(crate) const TITLE_NAMES: &str = "title name id";
const LONGEST_TITLE: usize = 80;

/// What a grid is said to be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Unstated,
    Puzzle,
    /// The digits of a game in progress.
    State,
    Marks,
    /// Marks that rule nothing out, even if every empty cell has some.
    Notes,
    Solution,
    /// Put together from a list of cells, which beside another puzzle is a history of moves.
    Listed,
}

impl Role {
    pub fn of(label: &Span) -> Self {
        let name = label.trim_by(|c| !c.is_alphanumeric());
        let says = |word| name.find(word).is_some();
        if ["solution", "solved", "answer"].into_iter().any(says) && !says("unsolved") {
            Self::Solution
        } else if name.is_any("state current progress") {
            Self::State
        } else if name.is_any("marks pencilmarks candidates") || name.is("pencil marks") {
            Self::Marks
        } else if name.is("partial marks") {
            Self::Notes
        } else if name.is_any(PUZZLE_NAMES) {
            Self::Puzzle
        } else {
            Self::Unstated
        }
    }

    pub fn has_marks(self) -> bool {
        matches!(self, Self::Marks | Self::Notes)
    }

    /// Whether it is a player's work on another grid.
    pub fn is_progress(self) -> bool {
        self == Self::State || self.has_marks()
    }
}

/// Whether a title could be a player's name for their own grid. It could also be a puzzle's own.
pub(super) fn speaks_of_progress(title: &str) -> bool {
    let mut words = Span::line(0, title).words(|c| !c.is_alphabetic());
    words.any(|word| word.is_any("my mine i progress attempt current state now far stuck"))
}

#[derive(Clone, Default)]
pub(crate) struct Heading {
    pub title: Option<String>,
    pub role: Role,
    /// The title was given as one, so a remark after it does not take its place.
    pub is_named: bool,
    /// Those that the title names.
    pub rules: Stated,
}

impl Heading {
    /// The heading that a title gives, which was written at `place`.
    pub fn titled(title: String, place: &Span) -> Self {
        let title = Some(title).filter(|title| !title.is_empty());
        Self { title, is_named: true, rules: names::in_title(place), ..Self::default() }
    }

    /// Reads the text on a puzzle's own line, which is a title whatever it says.
    pub fn beside(text: &Span) -> Self {
        let text = trim_frame(&trim_frame(text).trim_start_by(is_closing).trim_end_by(is_opening));
        let name = text.trim_by(|c| !c.is_alphanumeric());
        // A number loses the brackets or the full stop of a list, but not its sign.
        let is_bare_number =
            !name.has(|c| !c.is_ascii_digit()) && !matches!(*text, ['+' | '-' | '=' | '@', ..]);
        let (role, text) = (Role::of(&name), if is_bare_number { &name } else { &text });
        if name.is_empty() || role == Role::Puzzle || role.is_progress() {
            // A plain `Sudoku` may stand above the solution too. Only `[Puzzle]` starts a new one.
            let role =
                if role == Role::Puzzle && !text.begins("[") { Role::Unstated } else { role };
            return Self { role, ..Self::default() };
        }
        let text = text.slice(..text.len().min(LONGEST_TITLE));
        Self { role, is_named: false, ..Self::titled(text.written().replace('\t', " "), &text) }
    }

    /// Reads a line above a puzzle. Sentences, statistics, code and column names are no titles.
    pub fn above(line: &Span) -> Self {
        let text = line.trim_by(|c| c.is_whitespace() || "#*,;:".contains(c));
        if let Some((_, title)) = text.split_once(":").filter(|it| it.0.is_any(TITLE_NAMES)) {
            return Self { is_named: true, ..Self::beside(&title) };
        }
        let is_title = text.len() <= LONGEST_TITLE
            && !matches!(text.last(), Some('.' | '?' | '!'))
            && !text.begins("```")
            && !text.has(|c| ":{}".contains(c))
            && text.find(" = ").is_none()
            && !matches!(text.trim_end_by(|c| is_opening(c) || is_quote(c)).last(), Some('='))
            && text.count(|c| ",;|\t".contains(c)) < 3;
        let heading = Self::beside(&text);
        // `Sudoku X: number 12` is no title, but still a heading.
        let is_short = text.words(|c| c == ' ').count() <= if is_title { 12 } else { 6 };
        let rules = if is_short { heading.rules } else { Stated::default() };
        Self { title: heading.title.filter(|_| is_title), rules, ..heading }
    }

    /// Reads a comment. In `.sdk` files a letter says what follows, and `#D` is the title.
    pub fn in_comment(&self, line: &Span) -> Self {
        match **line {
            // `#Daily` is a word, unless other such lines show that its first letter is a tag.
            ['#', 'D', 'a' | 'e' | 'i' | 'o' | 'u', 'a'..='z', ..] if !self.is_named => {
                Self::above(line)
            }
            ['#', 'D', _, ..] => Self { is_named: true, ..Self::beside(&line.slice(2..)) },
            ['#', 'A'..='Z', ..] => {
                Self { is_named: true, rules: names::in_title(line), ..self.clone() }
            }
            _ => match Self::above(&line.trim_start_by(|c| "#/%;".contains(c))) {
                next if self.is_named && !next.is_named => Self { title: None, ..next },
                next => next,
            },
        }
    }

    /// Takes in what the next line says.
    pub fn add(&mut self, next: Self) {
        self.role = next.role;
        if !self.is_named || next.title.is_some() {
            (self.title, self.is_named) = (next.title, next.is_named);
        }
    }
}

/// Takes off what only sets a title apart: separators, quotes, and signs such as `//` and `=>`.
/// A sign that touches the title, as in `=A1` or `<b>`, is a part of it.
fn trim_frame(text: &Span) -> Span {
    let is_separator = |c: char| c.is_whitespace() || ",;:|#".contains(c) || is_quote(c);
    let is_sign = |c: char| "=/<>".contains(c);
    let mut text = text.trim_by(is_separator);
    let unsigned = text.trim_start_by(is_sign);
    if text.begins("//") || unsigned.first().is_none_or(|&c| is_separator(c)) {
        text = unsigned;
    }
    let unsigned = text.trim_end_by(is_sign);
    if matches!(text.last(), Some('=')) || unsigned.last().is_none_or(|&c| is_separator(c)) {
        text = unsigned;
    }
    text.trim_by(is_separator)
}
