//! Stretches of a line, cut into words or fields, that remember where they stood.

use std::ops::{Bound, Deref, Range, RangeBounds};
use std::sync::Arc;

use super::symbol::is_quote;
use super::tidy::{self, begins};

/// A stretch of one line of the input.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The number of the line, counted from 1.
    pub line: usize,
    /// The character at which the fault begins, counted from 1.
    pub column: usize,
    /// The line, or the part of a very long one around the fault. This is the user's own text,
    /// and may hold anything.
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub span: Range<usize>,
}

#[derive(Debug)]
struct Line {
    number: usize,
    /// How many characters came before it, if it is a piece of a very long line.
    offset: usize,
    /// As it was written.
    written: Vec<char>,
    /// As [`tidy`] left it.
    plain: Vec<char>,
}

/// A stretch of one line. It derefs to its plain characters, which are all that matter to a puzzle.
#[derive(Debug, Clone)]
pub(crate) struct Span {
    line: Arc<Line>,
    start: usize,
    end: usize,
}

impl Deref for Span {
    type Target = [char];
    fn deref(&self) -> &[char] {
        &self.line.plain[self.start..self.end]
    }
}

/// Two are equal if they are one place, not if they say the same.
impl PartialEq for Span {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.line, &other.line) && self.columns() == other.columns()
    }
}

impl Span {
    /// A whole line.
    pub fn line(number: usize, text: &str) -> Self {
        Self::piece(number, 0, text)
    }

    /// A piece of a line, after `offset` characters of it.
    pub fn piece(number: usize, offset: usize, text: &str) -> Self {
        let written = tidy::visible(text);
        let plain = tidy::plain(&written);
        Self { start: 0, end: plain.len(), line: Arc::new(Line { number, offset, written, plain }) }
    }

    pub fn line_number(&self) -> usize {
        self.line.number
    }

    /// The characters of its line that it covers, counted from 0.
    pub fn columns(&self) -> Range<usize> {
        self.line.offset + self.start..self.line.offset + self.end
    }

    pub fn slice(&self, range: impl RangeBounds<usize>) -> Self {
        let start = if let Bound::Included(&start) = range.start_bound() { start } else { 0 };
        let end = match range.end_bound() {
            Bound::Included(&last) => last + 1,
            Bound::Excluded(&end) => end,
            Bound::Unbounded => self.len(),
        };
        assert!(start <= end && end <= self.len(), "outside the span");
        Self { line: Arc::clone(&self.line), start: self.start + start, end: self.start + end }
    }

    pub fn whole_line(&self) -> Self {
        Self { start: 0, end: self.line.plain.len(), ..self.clone() }
    }

    /// What comes before `part`, which must lie within it.
    pub fn before(&self, part: &Self) -> Self {
        self.slice(..part.start - self.start)
    }

    /// What comes after `part`, which must lie within it.
    pub fn after(&self, part: &Self) -> Self {
        self.slice(part.end - self.start..)
    }

    /// From its start to the end of `last`, if that is on the same line.
    pub fn through(&self, last: &Self) -> Self {
        let same_line = Arc::ptr_eq(&self.line, &last.line);
        Self { end: if same_line { last.end.max(self.end) } else { self.end }, ..self.clone() }
    }

    /// What lies between it and `next`. Nothing, unless that comes later on the same line.
    pub fn between(&self, next: &Self) -> Self {
        let is_later = Arc::ptr_eq(&self.line, &next.line) && next.start > self.end;
        Self { start: self.end, end: if is_later { next.start } else { self.end }, ..self.clone() }
    }

    pub fn trim_start_by(&self, unwanted: impl Fn(char) -> bool) -> Self {
        self.slice(self.iter().take_while(|&&c| unwanted(c)).count()..)
    }

    pub fn trim_end_by(&self, unwanted: impl Fn(char) -> bool) -> Self {
        self.slice(..self.len() - self.iter().rev().take_while(|&&c| unwanted(c)).count())
    }

    pub fn trim_by(&self, unwanted: impl Fn(char) -> bool) -> Self {
        self.trim_start_by(&unwanted).trim_end_by(&unwanted)
    }

    pub fn trim(&self) -> Self {
        self.trim_by(char::is_whitespace)
    }

    /// What lies between delimiters. A field may be empty.
    pub fn fields<F: Fn(char) -> bool>(&self, is_end: F) -> impl Iterator<Item = Self> + use<F> {
        let mut rest = Some(self.clone());
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let end = text.iter().position(|&c| is_end(c));
            rest = end.map(|end| text.slice(end + 1..));
            Some(text.slice(..end.unwrap_or(text.len())))
        })
    }

    /// The runs of characters between gaps. None is empty.
    pub fn words<F: Fn(char) -> bool>(&self, is_gap: F) -> impl Iterator<Item = Self> + use<F> {
        let mut rest = self.clone();
        std::iter::from_fn(move || {
            let start = rest.iter().position(|&c| !is_gap(c))?;
            let length = rest[start..].iter().take_while(|&&c| !is_gap(c)).count();
            let word = rest.slice(start..start + length);
            rest.start = word.end;
            Some(word)
        })
    }

    /// What stands before and after the first `sign`.
    pub fn split_once(&self, sign: &str) -> Option<(Self, Self)> {
        self.find(sign).map(|at| (self.slice(..at), self.slice(at + sign.len()..)))
    }

    /// A field without its padding, its quotes and Markdown's italics.
    pub fn unwrapped(&self) -> Self {
        let field = self.trim_by(|c| c.is_whitespace() || is_quote(c));
        let is_italic = matches!(*field, ['*', '1'..='9', '*'] | ['*', '1', '0'..='6', '*']);
        if is_italic { field.trim_by(|c| c == '*') } else { field }
    }

    /// Whether it was written between the stars of Markdown's bold type.
    pub fn is_bold(&self) -> bool {
        let Line { written, plain, .. } = &*self.line;
        written[self.end..].starts_with(&['*'; 2]) && plain[self.end] == ' '
    }

    pub fn count(&self, test: impl Fn(char) -> bool) -> usize {
        self.iter().filter(|&&c| test(c)).count()
    }

    pub fn has(&self, test: impl Fn(char) -> bool) -> bool {
        self.iter().any(|&c| test(c))
    }

    /// Whether it begins with `prefix`, in either case.
    pub fn begins(&self, prefix: &str) -> bool {
        begins(self, prefix)
    }

    /// Whether it is `word`, in either case.
    pub fn is(&self, word: &str) -> bool {
        self.len() == word.len() && self.begins(word)
    }

    /// Whether it is one of `words`, which have spaces between them.
    pub fn is_any(&self, words: &str) -> bool {
        words.split_ascii_whitespace().any(|word| self.is(word))
    }

    /// Where `text` first stands in it, in either case.
    pub fn find(&self, text: &str) -> Option<usize> {
        let (chars, first) = (&**self, text.chars().next()?);
        (0..chars.len())
            .find(|&at| chars[at].eq_ignore_ascii_case(&first) && begins(&chars[at..], text))
    }

    /// Its plain characters, for parsing.
    pub fn plain(&self) -> String {
        self.iter().collect()
    }

    /// Its characters as they were written.
    pub fn written(&self) -> String {
        self.line.written[self.start..self.end].iter().collect()
    }

    /// Its start in quotes, safe to print in a message.
    pub fn quoted(&self) -> String {
        const LONGEST: usize = 20;
        let text = self.slice(..self.len().min(LONGEST)).written();
        format!("`{}{}`", text.escape_debug(), if self.len() > LONGEST { "…" } else { "" })
    }

    pub fn place(&self) -> Place {
        // Many errors on one huge line must not each copy it.
        let written = &self.line.written;
        let reach = if written.len() <= 1000 { 1000 } else { 100 };
        let end = self.end.min(self.start + reach);
        let mut text: String =
            written[self.start.saturating_sub(reach)..self.start].iter().collect();
        let start = text.len();
        text.extend(&written[self.start..end]);
        let span = start..text.len();
        text.extend(written[end..].iter().take(reach));
        Place { line: self.line.number, column: self.columns().start + 1, text, span }
    }
}
