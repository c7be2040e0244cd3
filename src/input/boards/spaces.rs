//! Gives a symbol to blanks that have none.
//!
//! Where a blank is a space, only its column tells which cell a digit is in. The columns are
//! learnt from many lines at once, since one row, or even one board, may leave some empty.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::Size;

/// Stands for a 10, in one column.
const TEN: &str = "\0";

pub(super) struct Columns {
    columns: Vec<usize>,
    /// Whether lines end at their last digit, so that an empty row is an empty line.
    is_trimmed: bool,
}

impl Columns {
    pub fn learn(lines: &[&str]) -> Option<Self> {
        let has_gap =
            |line: &&&str| is_drawn(line) && line.contains("  ") && digits(line).count() > 0;
        let is_grid = |lines: &&[&str]| lines.iter().filter(has_gap).count() >= 3;
        let stretches = lines.split(|line| !is_drawn(line) && line.contains(char::is_alphanumeric));
        let mut rows: Vec<&str> =
            stretches.filter(is_grid).flatten().filter(has_gap).copied().collect();
        // Rows that are only padded, as candidates are, all have the same number of words.
        let words = |row: &&str| row.split([' ', '|']).filter(|word| !word.is_empty()).count();
        let mut widths = BTreeMap::<usize, usize>::new();
        rows.iter().for_each(|row| *widths.entry(row.len()).or_default() += 1);
        let (&width, &count) = widths.iter().max_by_key(|&(_, count)| count)?;
        let is_trimmed = 5 * count < 4 * rows.len();
        rows.retain(|row| is_trimmed || row.len() == width);
        if rows.iter().map(words).min() == rows.iter().map(words).max() {
            return None;
        }

        let mut columns: BTreeSet<usize> = rows.iter().flat_map(|row| digits(row)).collect();
        let bars: Vec<_> = rows[0].match_indices('|').map(|(at, _)| at).collect();
        if [5, 7, 10].contains(&columns.len()) && has_row_numbers(&rows, *columns.first()?) {
            columns.pop_first();
        }
        let side = Size::ALL[..3].iter().map(|size| size.side()).find(|&it| it >= columns.len())?;
        let pitch = columns.iter().zip(columns.iter().skip(1)).map(|(a, b)| b - a).min()?;
        // A column that is empty throughout stands in the first place that has room for it.
        while columns.len() < side {
            let has_room = |at: &usize| {
                columns.iter().all(|column| column.abs_diff(*at) >= pitch)
                    && bars.iter().all(|bar| bar.abs_diff(*at) >= pitch.min(2))
            };
            let beside = columns.iter().flat_map(|it| [it.checked_sub(pitch), Some(it + pitch)]);
            columns.insert(beside.flatten().find(has_room)?);
        }
        Some(Self { columns: columns.into_iter().collect(), is_trimmed })
    }

    /// The row on this line, if it has one, with a dot for each blank.
    pub fn fill(&self, line: &str, is_inside_board: bool) -> Option<String> {
        // A 10 pushes the rest of its row along.
        let line = &line.replace("10", TEN)[..];
        let after_prompt = || line.rfind([':', '>']).and_then(|at| line.get(at + 2..));
        let line = if is_drawn(line) { line } else { after_prompt().filter(|it| is_drawn(it))? };
        let (first, last) = (*self.columns.first()?, *self.columns.last()?);
        let is_whole =
            line.len() > last || self.is_trimmed && (is_inside_board || !line.trim().is_empty());
        let is_aligned = digits(line).all(|at| at < first || self.columns.contains(&at));
        let symbol = |&at: &usize| match line.as_bytes().get(at) {
            None | Some(b' ') => Some('.'),
            Some(&byte) => (byte != b'|').then_some(char::from(byte)),
        };
        // A line of column numbers has no bars, and that is how it is told from a row.
        let bar = if line.contains('|') { "|" } else { "" };
        let row = || self.columns.iter().map(symbol).collect::<Option<String>>();
        (is_whole && is_aligned).then(row)?.map(|row| row.replace(TEN, "10") + bar)
    }
}

/// Whether the line has nothing but digits, spaces and bars, after the name of its row.
fn is_drawn(line: &str) -> bool {
    let line = line.trim_start();
    let cells =
        line.strip_prefix(|name| matches!(name, '0' | 'A'..='I')).filter(|it| it.contains('|'));
    cells.unwrap_or(line).bytes().all(|byte| matches!(byte, b' ' | b'|' | b'1'..=b'9' | b'\0'))
}

fn digits(line: &str) -> impl Iterator<Item = usize> {
    line.match_indices(|it: char| it.is_ascii_digit()).map(|(at, _)| at)
}

fn has_row_numbers(rows: &[&str], column: usize) -> bool {
    let has_number = |row: &&&str| row.as_bytes().get(column).is_some_and(u8::is_ascii_digit);
    10 * rows.iter().filter(has_number).count() > 8 * rows.len()
}

/// A row of nine fields, some of them empty or lists of candidates, as nine words.
pub(super) fn fields_as_words(line: &str) -> Option<String> {
    let is_plain = |byte| matches!(byte, b'1'..=b'9' | b' ' | b',' | b'-' | b'|' | b'\t');
    let gap = ['|', '\t', ',']
        .into_iter()
        .find(|&gap| line.bytes().all(is_plain) && line.contains(gap))?;
    let inside = line.trim_matches(' ').strip_prefix('|').and_then(|it| it.strip_suffix('|'));
    let line = inside.unwrap_or(line);
    if line.matches(gap).count() != 8 || line.contains("--") {
        return None;
    }
    let word = |field: &str| Some(field.replace([' ', ','], "")).filter(|it| !it.is_empty());
    let words: Vec<_> = line.split(gap).map(|field| word(field).unwrap_or(".".into())).collect();
    Some(words.join(if gap == '|' { "|" } else { " " }))
}
