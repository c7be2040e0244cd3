//! The tokens of JSON and of array literals, in any language.

use crate::input::text::span::Span;
use crate::input::text::symbol::{is_cells, is_closing, is_one_cell, is_opening, is_quote};

/// How deep brackets, or XML elements, may nest.
pub(crate) const DEEPEST: usize = 64;

pub(crate) enum Token {
    Open(Span),
    Close,
    /// A word, or what stands between quotes.
    Atom(Span),
    /// `:` or `=`, which makes the atom before it a key.
    Assign,
    /// `;`, which ends a row in MATLAB and Julia.
    RowEnd,
}

/// The tokens of one line, without its commas and comments.
pub(crate) struct Tokens {
    pub rest: Span,
    /// Inside `/* … */`, which may go on over lines.
    pub in_comment: bool,
}

impl Tokens {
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
}

impl Iterator for Tokens {
    type Item = Token;
    fn next(&mut self) -> Option<Token> {
        loop {
            if self.in_comment {
                let end = self.rest.find("*/");
                self.in_comment = end.is_none();
                self.take(end.map_or(self.rest.len(), |at| at + 2));
            }
            let skipped = match *self.rest {
                [] => return None,
                ['/', '*', ..] => {
                    self.in_comment = true;
                    2
                }
                // Lisp quotes a list with `'(` or `#(`.
                ['\'' | '#' | '`', '(', ..] | ['#', '2', 'A' | 'a', '(', ..] => 1,
                ['#' | '%', ..] | ['/', '/', ..] | [';', ';', ..] | ['-', '-', ' ', ..] => {
                    self.rest.len()
                }
                // MATLAB continues a line with three dots.
                ['.', '.', '.'] => 3,
                [c, ..] if is_opening(c) => return Some(Token::Open(self.take(1))),
                [c, ..] if is_closing(c) => {
                    self.take(1);
                    return Some(Token::Close);
                }
                [c @ (':' | '=' | ';'), ..] => {
                    self.take(if self.rest.begins("=>") { 2 } else { 1 });
                    return Some(if c == ';' { Token::RowEnd } else { Token::Assign });
                }
                [c, ..] if is_quote(c) => match self.string_length() {
                    Some(length) => {
                        return Some(Token::Atom(self.take(length).slice(1..length - 1)));
                    }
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

fn ends_word(c: char) -> bool {
    c.is_whitespace() || ",;:=|&\\/#".contains(c) || is_opening(c) || is_closing(c) || is_quote(c)
}

/// The bracket at which a literal starts. Prose has brackets too, so this one must hold data: a
/// few cells, a string of them or a key, or else end the line as code would.
pub(crate) fn start(line: &Span) -> Option<Span> {
    const FEWEST_CELLS: usize = 4;
    let mut open: Vec<Span> = Vec::new();
    let (mut cells, mut ends_open) = (0, false);
    for token in (Tokens { rest: line.clone(), in_comment: false }) {
        ends_open = matches!(token, Token::Open(_));
        let is_data = match token {
            Token::Open(bracket) => {
                // In `Some(5)` and the like, the brackets are part of one cell.
                if line.before(&bracket).last().is_none_or(|c| !c.is_alphanumeric()) {
                    cells = 0;
                }
                open.push(bracket);
                open.len() > DEEPEST
            }
            Token::Close => {
                open.pop();
                cells = if open.is_empty() { 0 } else { cells };
                false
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
            Token::Assign => open.last().is_some_and(|bracket| bracket.is("{")),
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
