//! The tokens of JSON and of array literals, in any language.

use crate::input::text::{Span, is_cells, is_closing, is_one_cell, is_opening, is_quote};

/// How deep brackets may nest.
pub(crate) const DEEPEST: usize = 64;

pub(crate) enum Token {
    Open(Span),
    Close(Span),
    /// A word, or what stands between quotes.
    Atom(Span),
    /// `:` or `=`, which makes the atom before it a key.
    Assign(char),
    /// `;`, which ends a row in MATLAB and Julia.
    RowEnd,
}

/// The tokens of one line, without its commas and comments.
pub(crate) struct Tokens {
    pub rest: Span,
    pub state: State,
    /// How many brackets of this line are still open.
    depth: usize,
}

/// What one line leaves for the next.
#[derive(Clone, Copy, Default)]
pub(crate) struct State {
    /// Inside `/* … */`.
    in_comment: bool,
    /// After a bracket or a comma, where a comma makes a hole: `[,9,,5]` has two blanks.
    awaits_value: bool,
}

impl Tokens {
    pub fn new(line: &Span, state: State) -> Self {
        Self { rest: line.clone(), state, depth: 0 }
    }

    /// Whether the line goes on to close its last open bracket. If so, a sign such as `%` or `//`
    /// is an operator here, and starts no comment.
    fn closes_bracket(&self) -> bool {
        const REACH: usize = 200;
        let mut depth = 1;
        let closes = |&c: &char| {
            depth += i32::from(is_opening(c)) - i32::from(is_closing(c));
            depth == 0
        };
        self.depth > 0 && self.rest.iter().take(REACH).any(closes)
    }

    fn take(&mut self, length: usize) -> Span {
        let taken = self.rest.slice(..length);
        self.rest = self.rest.slice(length..);
        taken
    }

    /// The length of the string that starts here, with its quotes, if it ends on this line.
    fn string_length(&self) -> Option<usize> {
        let mut is_escaped = false;
        let is_end = |&c: &char| {
            let is_end = c == self.rest[0] && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            is_end
        };
        Some(self.rest[1..].iter().position(is_end)? + 2)
    }

    fn scan_token(&mut self) -> Option<Token> {
        loop {
            if self.state.in_comment {
                let end = self.rest.find("*/");
                self.state.in_comment = end.is_none();
                self.take(end.map_or(self.rest.len(), |at| at + 2));
            }
            let skipped = match *self.rest {
                [] => return None,
                ['/', '*', ..] => {
                    self.state.in_comment = true;
                    2
                }
                // Lisp quotes a list with `'(` or `#(`.
                ['\'' | '#' | '`', '(', ..] | ['#', '2', 'A' | 'a', '(', ..] => 1,
                ['#' | '%', ..] | ['/', '/', ..] | [';', ';', ..] | ['-', '-', ' ', ..]
                    if !self.closes_bracket() =>
                {
                    self.rest.len()
                }
                [',', ..] if self.state.awaits_value => return Some(Token::Atom(self.take(0))),
                [',', ..] => {
                    self.state.awaits_value = true;
                    1
                }
                // MATLAB continues a line with three dots.
                ['.', '.', '.'] => 3,
                [c, ..] if is_opening(c) => return Some(Token::Open(self.take(1))),
                [c, ..] if is_closing(c) => return Some(Token::Close(self.take(1))),
                [c @ (':' | '=' | ';'), ..] => {
                    self.take(if self.rest.begins("=>") { 2 } else { 1 });
                    return Some(if c == ';' { Token::RowEnd } else { Token::Assign(c) });
                }
                [c, ..] if is_quote(c) => match self.string_length() {
                    Some(end) => return Some(Token::Atom(self.take(end).slice(1..end - 1))),
                    None => 1,
                },
                // Outside a string, an escaped quote starts none.
                ['\\', _, ..] => 2,
                [c, ..] if ends_word(c) => 1,
                _ => {
                    let length = self.rest.iter().take_while(|&&c| !ends_word(c)).count();
                    return Some(Token::Atom(self.take(length)));
                }
            };
            self.take(skipped);
        }
    }
}

impl Iterator for Tokens {
    type Item = Token;
    fn next(&mut self) -> Option<Token> {
        let token = self.scan_token()?;
        self.state.awaits_value = matches!(token, Token::Open(_));
        self.depth += usize::from(self.state.awaits_value);
        self.depth = self.depth.saturating_sub(matches!(token, Token::Close(_)).into());
        Some(token)
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || ",;:=|&\\/#%".contains(c) || is_opening(c) || is_closing(c) || is_quote(c)
}

/// The bracket at which a literal starts. Prose has brackets too, so this one must hold data: a
/// few cells or triples, a string of cells or a key, or else end the line as code would.
pub(crate) fn start(line: &Span) -> Option<Span> {
    const FEWEST_CELLS: usize = 4;
    let mut open: Vec<Span> = Vec::new();
    let (mut cells, mut triples, mut ends_open) = (0, 0, false);
    if line.trim().is("{}") || !line.has(is_opening) {
        return line.find("{").map(|at| line.slice(at..=at));
    }
    for token in Tokens::new(line, State::default()) {
        ends_open = matches!(token, Token::Open(_));
        let is_data = match token {
            Token::Open(bracket) => {
                // In `Some(5)` and the like, the brackets are part of one cell.
                if line.before(&bracket).last().is_none_or(|c| !c.is_alphanumeric()) {
                    cells = 0;
                }
                let is_in_a_run = line.before(&bracket).last().is_some_and(|&c| is_opening(c));
                open.push(bracket);
                open.len() > DEEPEST && is_in_a_run
            }
            Token::Close(_) => {
                open.pop();
                triples += usize::from(cells == 3 && !open.is_empty());
                cells = if open.is_empty() { 0 } else { cells };
                triples >= FEWEST_CELLS
            }
            Token::Atom(_) if open.is_empty() => false,
            Token::Atom(atom) => {
                cells += usize::from(is_one_cell(&atom));
                let is_string = line.before(&atom).last().is_some_and(|&c| is_quote(c));
                let is_key = is_string && matches!(*line.after(&atom), [_, ':', ..]);
                cells >= FEWEST_CELLS
                    || is_key
                    || is_string
                        && atom.len() >= 4
                        && atom.words(|c| c == ' ').all(|word| is_cells(&word))
            }
            Token::Assign(_) => open.last().is_some_and(|bracket| bracket.is("{")),
            Token::RowEnd => false,
        };
        if is_data {
            return open.into_iter().next();
        }
    }
    let before = line.before(open.last()?);
    let is_code = before.trim().is_empty()
        || before.contains(&'=')
        || before.trim().is("return")
        || before.last().is_some_and(|&c| c != ' ' && c != ':' && c != '-');
    open.into_iter().next().filter(|_| ends_open && is_code)
}
