//! Lines that state where givens go.

use super::rows::remark::without_comment;
use crate::input::shape::listed::Triple;
use crate::input::shape::table::Row;
use crate::input::text::{Span, characters, words};

/// The ways to state a given, without spaces. `0` stands for a number and `a` for a name.
const FORMS: &str =
    "a(0,0,0) a.a(0,0,0) (0,0,0) a0a0=0 a0a0:0 a0a00 a[0][0]=0 a[0,0]=0 (0,0)=0 0,0=0";

/// The givens of a line that states one or more, and holds nothing else.
pub(crate) fn in_line(line: &Span) -> Option<Vec<Triple>> {
    if !line.has(|c| c == '(' || c == '=') && !line.begins("r") {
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

/// The facts that have the commonest name. Others, such as `size(9,3,3)`, are about something else.
pub(crate) fn of_one_name(mut facts: Vec<Triple>) -> Vec<Triple> {
    let name = |[row, ..]: &Triple| {
        let before = row.whole_line().before(row);
        let word =
            before.words(|c| !c.is_alphabetic()).last().filter(|_| before.last() == Some(&'('));
        word.map(|word| word.plain())
    };
    let mut names = Vec::from_iter(facts.iter().map(name));
    names.sort();
    let commonest = names.chunk_by(|a, b| a == b).max_by_key(|run| run.len());
    facts.retain(|fact| commonest.is_some_and(|run| run[0] == name(fact)));
    facts
}
