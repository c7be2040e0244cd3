//! A puzzle on one line, with separators between its cells or its rows.

use crate::grid::Size;
use crate::input::error::{Entry, counted, fault};
use crate::input::find::rows::remark::without_comment;
use crate::input::shape::cells::Said;
use crate::input::shape::flat;
use crate::input::shape::table::commonest;
use crate::input::text::{
    Span, are_names, characters, is_blank, is_cells, is_digit, is_one_cell, is_opening, words,
};

/// More separate cells than any row has, even with labels and margins.
const MANY: usize = 30;

/// Finds a puzzle whose cells or rows are separated, `5,3,0,…` or `53..7..../6..195.../…`.
pub(super) fn read(line: &Span, said: Said) -> Option<(Span, Entry)> {
    let line = without_comment(line);
    let label_end = line.iter().position(|c| matches!(c, ':' | '='));
    let label_end = label_end.filter(|&end| line.slice(..end).has(char::is_alphabetic));
    let body = line.slice(label_end.map_or(0, |end| end + 1)..);
    let groups: Vec<Span> = words(&body).collect();
    let is_rule = !body.has(|c| c.is_alphanumeric()) && body.has(|c| "-=+_*".contains(c));
    // Lists of lists that are not rows could be boxes, or pencil marks.
    let is_nested = (2..groups.len()).contains(&body.count(is_opening));
    let is_prose = groups.iter().filter(|group| !is_cells(group)).count() * 10 > groups.len();
    if is_rule || is_nested || is_prose || are_names(&groups) {
        return None;
    }
    let entry = match separate_cells(&body, &groups) {
        Some(cells) => flat::read(cells, &body, said),
        None if said.has_marks => return None,
        None => read_groups(&body, &groups, said)?,
    };
    Some((body, entry))
}

/// The cells of a line that has far more fields, or words, than a row would.
fn separate_cells(body: &Span, groups: &[Span]) -> Option<Vec<Span>> {
    let has_spaces_for_blanks = body.len() == 81 && !body.has(|c| c != ' ' && !is_digit(c));
    if has_spaces_for_blanks && (10..MANY).contains(&groups.len()) && body.find("  ").is_some() {
        return Some(characters(body).map(|cell| cell.trim()).collect());
    }
    if let Some(delimiter) = ",;\t".chars().find(|&d| body.count(|c| c == d) >= MANY) {
        let fields = Vec::from_iter(body.fields(|c| c == delimiter).map(|it| it.unwrapped()));
        // Without empty fields, a delimiter at the end is only punctuation.
        let has_empty_fields = fields.len() > groups.len() + 1 && groups.len() > 17;
        if has_empty_fields || Size::from_cell_count(fields.len()).is_some() {
            return Some(fields);
        }
    }
    let is_cell = |group: &Span| group.len() == 1 || !group.has(is_blank);
    (groups.len() >= MANY && groups.iter().any(is_cell)).then(|| groups.to_vec())
}

/// Reads groups of cells. They must be of one length, so that a short row cannot hide a long one.
fn read_groups(body: &Span, groups: &[Span], said: Said) -> Option<Entry> {
    let cells: Vec<Span> = groups.iter().flat_map(characters).collect();
    let (count, length) = (groups.len(), |group: &Span| characters(group).count());
    let usual = commonest(groups.iter().map(length));
    let is_whole = count >= 3 && (cells.len() >= 60 || cells.len() == 36 && count % 6 == 0);
    // A row of pencil marks has as many characters, but no blanks, and its digits ascend.
    let is_solution = count == 9 && groups.iter().all(|it| it.len() == 9) && !groups[1].is_sorted();
    let is_row = body.count(is_blank) * 8 < cells.len() && !is_solution
        || groups.iter().filter(|group| is_one_cell(group)).count() * 2 > count;
    let has_id = count < 6 && body.has(|c| c.is_ascii_lowercase() && c != 'x');
    if !is_whole || is_row || has_id || usual == 16 && count.abs_diff(16) > 1 {
        return None;
    }
    let Some(odd) = groups.iter().position(|group| length(group) != usual) else {
        return Some(flat::read(cells, body, said));
    };
    let found = counted(length(&groups[odd]), "cell");
    let message = format!("group {} has {found}, but the others have {usual}", odd + 1);
    Some(Err(fault(&groups[odd], message, "make the groups of one length, with . for each blank")))
}
