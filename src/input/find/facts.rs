//! Lines that state where givens go.

use super::rows::remark::without_comment;
use crate::input::error::{Entry, fault};
use crate::input::shape::listed::{self, Triple};
use crate::input::shape::table::{Row, commonest};
use crate::input::text::{Span, characters, words};

/// The ways to state a given, without spaces. `0` stands for a number and `a` for a name.
const FORMS: &str =
    "a(0,0,0) a.a(0,0,0) (0,0,0) a0a0=0 a0a0:0 a0a00 a[0][0]=0 a[0,0]=0 (0,0)=0 0,0=0";

/// The facts that have not yet been read as a puzzle.
#[derive(Default)]
pub(crate) struct Facts {
    pub triples: Vec<Triple>,
    /// The line straight after the last of them, if it could be a damaged one.
    pub suspect: Option<Span>,
    /// Such a line, with more facts straight after it.
    damaged: Option<Span>,
}

impl Facts {
    /// Takes in a line, and says whether it is made of facts.
    pub fn read(&mut self, line: &Span) -> bool {
        let Some(triples) = in_line(line) else {
            let is_next = |[row, ..]: &Triple| row.line_number() + 1 == line.line_number();
            let is_in_list = self.triples.len() > 2 && self.triples.last().is_some_and(is_next);
            self.suspect = (is_in_list && could_be_one(line)).then(|| line.clone());
            return false;
        };
        self.damaged = self.damaged.take().or(self.suspect.take());
        self.triples.extend(triples);
        true
    }

    /// Reads those of the commonest name. Others, such as `size(9,3,3)`, are about something else.
    pub fn finish(&mut self, header: Option<&str>) -> Option<Entry> {
        let Self { mut triples, damaged, .. } = std::mem::take(self);
        let name = |[row, ..]: &Triple| {
            let before = Some(row.whole_line().before(row)).filter(|it| it.last() == Some(&'('))?;
            Some(before.words(|c| !c.is_alphabetic()).last()?.plain())
        };
        let commonest = commonest(triples.iter().map(name));
        triples.retain(|triple| name(triple) == commonest);
        let entry = listed::read(&triples, header)?;
        let message = "this line stands among givens, but does not state one as they do";
        Some(damaged.map_or(entry, |line| Err(fault(&line, message, "write it like the others"))))
    }
}

fn could_be_one(line: &Span) -> bool {
    line.has(|c| "()=".contains(c))
        || matches!(**line, ['r' | 'R', '0'..='9', ..] | ['r', 'o', 'w', ..])
}

/// The givens of a line that states one or more, and holds nothing else.
fn in_line(line: &Span) -> Option<Vec<Triple>> {
    if !could_be_one(line) || line.find("..").is_some() {
        return None;
    }
    let class = |&c: &char| match c {
        '0'..='9' => '0',
        'a'..='z' | 'A'..='Z' | '_' => 'a',
        _ => c,
    };
    let line = without_comment(line);
    let mut classes: Vec<char> = line.iter().map(class).collect();
    classes.dedup();
    let shape: String = classes.into_iter().filter(|c| !c.is_whitespace()).collect();
    // One or more of a form, with nothing but punctuation between them.
    let is_only = |form| {
        shape.contains(form) && shape.replace(form, "").trim_matches(['.', ',', ';']).is_empty()
    };
    let numbers = Vec::from_iter(line.words(|c| !c.is_ascii_digit()));
    FORMS.split(' ').any(is_only).then(|| numbers.as_chunks().0.to_vec())
}

/// The rows, if each is three numbers or digits. A count or a size may stand above them.
pub(crate) fn in_rows(rows: &[Row]) -> Option<Vec<Triple>> {
    let triple = |row: &Row| match &Vec::from_iter(words(&row.span).take(4))[..] {
        [only] => Vec::from_iter(characters(only)).try_into().ok(),
        parts => parts.to_vec().try_into().ok(),
    };
    rows[usize::from(triple(&rows[0]).is_none())..].iter().map(triple).collect()
}
