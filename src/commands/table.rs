//! Writes rows as they come: as aligned columns, for a spreadsheet, or as JSON.

use std::io::{self, Write};

use serde_json::Value;
use textwrap::core::display_width;

use super::Output;
use crate::render::Format;

/// A table's columns are as wide as this many rows need. A later, wider field just pushes on.
const MEASURED_ROWS: usize = 100;

/// Each field, after the name of its column.
pub(super) type Row = Vec<(&'static str, Value)>;

/// Writes nothing, not even a header, unless it gets a row.
#[derive(Default)]
pub(super) struct Table {
    rows: usize,
    /// The lines that wait until the widths are known.
    waiting: Vec<Vec<String>>,
    widths: Vec<usize>,
}

impl Table {
    pub fn add(&mut self, out: &mut Output<'_>, row: &Row) -> io::Result<()> {
        self.rows += 1;
        let names = || Vec::from_iter(row.iter().map(|&(name, _)| name.to_owned()));
        let header = (self.rows == 1).then(names).into_iter();
        let line = |missing| Vec::from_iter(row.iter().map(|(_, field)| plain(field, missing)));
        match out.format() {
            Format::Json => {
                header.for_each(|_| out.make_array());
                // By hand, to keep the columns in their order.
                let members = row.iter().map(|(name, field)| format!("\"{name}\":{field}"));
                writeln!(out, "{{{}}}", Vec::from_iter(members).join(","))
            }
            Format::Csv => header.chain([line("")]).try_for_each(|line| out.write_row(line)),
            _ => {
                self.waiting.extend(header.chain([line("-")]));
                if self.rows >= MEASURED_ROWS { self.finish(out) } else { Ok(()) }
            }
        }
    }

    /// Writes the lines that are waiting.
    pub fn finish(&mut self, out: &mut Output<'_>) -> io::Result<()> {
        if let (Some(header), true) = (self.waiting.first(), self.widths.is_empty()) {
            let widest = |at: usize| self.waiting.iter().map(|it| display_width(&it[at])).max();
            self.widths = (0..header.len()).filter_map(widest).collect();
        }
        for line in self.waiting.drain(..) {
            let pad = |(text, width): (&String, &usize)| {
                format!("{text}{}", " ".repeat(2 + width.saturating_sub(display_width(text))))
            };
            let padded: String = line.iter().zip(&self.widths).map(pad).collect();
            writeln!(out, "{}", padded.trim_end())?;
        }
        Ok(())
    }
}

/// A field as text on one line, with nothing in it that could drive a terminal.
fn plain(field: &Value, missing: &str) -> String {
    let tame = |c: char| match c {
        _ if !c.is_control() => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    match field {
        Value::Null => missing.to_owned(),
        Value::String(text) => text.chars().map(tame).collect(),
        number => number.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Renderer;

    fn written(format: Format, titles: &[&str]) -> String {
        let (renderer, mut bytes) = (Renderer::new(format), Vec::new());
        let (mut table, mut out) = (Table::default(), Output::new(&mut bytes, &renderer));
        for &title in titles {
            table.add(&mut out, &vec![("title", title.into()), ("effort", 7.into())]).unwrap();
        }
        table.finish(&mut out).and_then(|()| out.finish()).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn titles_stay_text_in_a_spreadsheet() {
        let csv = written(Format::Csv, &["=1+1", "\t@x", "-2", "+a, \"b\"", "a-b"]);
        assert_eq!(csv, "title,effort\n'=1+1,7\n' @x,7\n'-2,7\n\"'+a, \"\"b\"\"\",7\na-b,7\n");
    }

    #[test]
    fn a_table_lines_up_wide_characters_and_tames_control_ones() {
        let table = written(Format::Table, &["数独パズル", "\x1b[2J"]);
        assert_eq!(table, "title       effort\n数独パズル  7\n\u{fffd}[2J        7\n");
    }

    #[test]
    fn json_keeps_titles_as_they_are_and_no_format_loses_a_row() {
        let titles = vec!["=\"a\"\n"; 2 * MEASURED_ROWS + 1];
        let rows: Vec<Value> = serde_json::from_str(&written(Format::Json, &titles)).unwrap();
        assert_eq!(rows, vec![serde_json::json!({"title": titles[0], "effort": 7}); titles.len()]);
        for count in [1, MEASURED_ROWS - 1, MEASURED_ROWS, titles.len()] {
            assert_eq!(written(Format::Table, &titles[..count]).lines().count(), count + 1);
        }
        assert_eq!(written(Format::Json, &[]) + &written(Format::Table, &[]), "");
    }
}
