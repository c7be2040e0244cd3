//! What the words near a puzzle say about it: its title, and whether it belongs to the one before.

use super::text::span::Span;
use super::text::symbol::{is_closing, is_opening, is_quote};

/// Names of the column, key or section that holds a puzzle.
pub(super) const PUZZLE_NAMES: &[&str] = &[
    "puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "sudoku", "grid", "board",
    "problem",
];
/// Names of the column or key that holds a title, the best first.
pub(super) const TITLE_NAMES: &[&str] = &["title", "name", "id"];
const LONGEST_TITLE: usize = 80;

/// What a grid is said to be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Unstated,
    Puzzle,
    /// The digits of a game in progress.
    State,
    Marks,
    Solution,
    /// Put together from a list of cells, which beside another puzzle is a history of moves.
    Listed,
}

#[derive(Clone, Default)]
pub(super) struct Heading {
    pub title: Option<String>,
    pub role: Role,
    /// The title was given as one, so a remark after it does not take its place.
    pub is_named: bool,
}

impl Role {
    pub fn of(label: &Span) -> Self {
        let name = label.trim_by(|c| !c.is_alphanumeric());
        let says = |word| name.find(word).is_some();
        if ["solution", "solved", "answer"].into_iter().any(says) && !says("unsolved") {
            Self::Solution
        } else if name.is_any(&["state", "current", "progress"]) {
            Self::State
        } else if name.is_any(&["marks", "pencilmarks", "pencil marks", "candidates"]) {
            Self::Marks
        } else if PUZZLE_NAMES.iter().any(|word| name.begins(word)) {
            Self::Puzzle
        } else {
            Self::Unstated
        }
    }
}

/// Whether a title could be a player's name for their own grid. It could also be a puzzle's own.
pub(super) fn speaks_of_progress(title: &str) -> bool {
    const WORDS: [&str; 10] =
        ["my", "mine", "i", "progress", "attempt", "current", "state", "now", "far", "stuck"];
    title.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| WORDS.contains(&word))
}

impl Heading {
    /// Reads the text on a puzzle's own line, which is a title whatever it says.
    pub fn beside(text: &Span) -> Self {
        let text = trim_frame(&trim_frame(text).trim_start_by(is_closing).trim_end_by(is_opening));
        let name = text.trim_by(|c| !c.is_alphanumeric());
        // A number loses the brackets or the full stop of a list, but not its sign.
        let is_bare_number =
            !name.has(|c| !c.is_ascii_digit()) && !matches!(*text, ['+' | '-' | '=' | '@', ..]);
        let text = if is_bare_number { name.clone() } else { text };
        let role = Role::of(&name);
        let names_a_section =
            name.is_any(PUZZLE_NAMES) || matches!(role, Role::State | Role::Marks);
        let is_title = !name.is_empty() && !names_a_section;
        let title = || text.slice(..text.len().min(LONGEST_TITLE)).written().replace('\t', " ");
        Self { title: is_title.then(title), role, is_named: false }
    }

    /// Reads a line above a puzzle. Sentences, statistics, code and column names are no titles.
    pub fn above(line: &Span) -> Self {
        let text = line.trim_by(|c| c.is_whitespace() || "#*,;:".contains(c));
        if let Some(colon) = text.find(":").filter(|&at| text.slice(..at).is_any(TITLE_NAMES)) {
            return Self::named(&text.slice(colon + 1..));
        }
        let is_title = text.len() <= LONGEST_TITLE
            && !matches!(text.last(), Some('.' | '?' | '!'))
            && !text.begins("```")
            && !text.has(|c| ":{}".contains(c))
            && text.find(" = ").is_none()
            && !matches!(text.trim_end_by(|c| is_opening(c) || is_quote(c)).last(), Some('='))
            && text.count(|c| ",;|\t".contains(c)) < 3;
        let heading = Self::beside(&text);
        Self { title: heading.title.filter(|_| is_title), ..heading }
    }

    fn named(title: &Span) -> Self {
        Self { is_named: true, ..Self::beside(title) }
    }

    /// Takes in the next line of words.
    pub fn add_prose(&mut self, line: &Span) {
        let next = Self::above(line);
        let keeps_title = self.is_named && next.title.is_none();
        self.add(next, keeps_title);
    }

    /// Takes in a comment line. In `.sdk` files a letter says what follows, and `#D` is the title.
    pub fn add_comment(&mut self, line: &Span) {
        let next = match **line {
            // `#Daily` is a word, unless other such lines show that its first letter is a tag.
            ['#', 'D', 'a' | 'e' | 'i' | 'o' | 'u', 'a'..='z', ..] if !self.is_named => {
                Self::above(line)
            }
            ['#', 'D', _, ..] => Self::named(&line.slice(2..)),
            ['#', 'A'..='Z', ..] => {
                self.is_named |= self.title.is_none();
                return;
            }
            _ => Self::above(&line.trim_start_by(|c| "#/%;".contains(c))),
        };
        let keeps_title = self.is_named && self.title.is_some() && !next.is_named;
        self.add(next, keeps_title);
    }

    fn add(&mut self, next: Self, keeps_title: bool) {
        self.role = next.role;
        if !keeps_title {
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
