//! Which puzzles a line about rules is about. Where that is in doubt, they are refused.
//!
//! `rules: diagonal` covers its own record, which is a paragraph or an item of a YAML list. In a
//! record with no puzzle it covers all that follows, until its key comes again. A heading such as
//! `Sudoku X` covers the puzzles down to the next title. If they have titles of their own under
//! it, it covers them down to one that says `classic`.

use super::heading::Heading;
use crate::input::error::{Error, doubt};
use crate::input::rules::{Stated, names};
use crate::input::text::Span;

/// More than any record has.
const MOST_KEYS: usize = 16;
/// The key of regions and cages, whatever their lines begin with.
const CLUES: &str = "rules";

#[derive(Default)]
pub(crate) struct Scope {
    /// What `key: value` lines have said, by key.
    fields: Vec<(String, Statement)>,
    heading: Option<Statement>,
    /// The keys that stood above this record's first puzzle. When one comes again, it is about the
    /// puzzle below it.
    leading_keys: Vec<String>,
    /// A line of this record that was about the puzzle above it.
    trailing: Option<Span>,
    pub record_has_puzzle: bool,
}

#[derive(Default)]
struct Statement {
    stated: Stated,
    /// It stands apart from the puzzles, and so is about all of them.
    is_general: bool,
    is_used: bool,
}

impl Scope {
    /// Takes in a line of words, and returns what it says of the puzzle above.
    pub fn add_line(&mut self, line: &Span, heading: &Heading) -> Stated {
        match field(line).map(|(name, value)| (names::in_field(&name, &value), name)) {
            Some((stated, name)) if !stated.is_empty() || names::is_about_rules(&name) => {
                self.add_field(name.plain().to_lowercase(), stated, line)
            }
            _ => {
                self.add_heading(line, heading);
                Stated::default()
            }
        }
    }

    /// Takes in regions and cages that begin at `line`, and returns those of the puzzle above.
    pub fn add_clues(&mut self, stated: Stated, line: &Span) -> Stated {
        self.add_field(CLUES.into(), stated, line)
    }

    fn add_field(&mut self, key: String, stated: Stated, line: &Span) -> Stated {
        if !self.record_has_puzzle && self.leading_keys.len() < MOST_KEYS {
            self.leading_keys.push(key.clone());
        }
        self.fields.retain(|(other, it)| *other != key || !it.is_used);
        if stated.is_empty() {
            return stated;
        } else if self.record_has_puzzle && !self.leading_keys.contains(&key) {
            self.trailing = Some(line.clone());
            return stated;
        }
        let is_full = self.fields.len() >= MOST_KEYS;
        match self.fields.iter_mut().rfind(|(other, _)| *other == key || is_full) {
            Some((_, it)) => it.stated.add(&stated),
            None => self.fields.push((key, Statement { stated, ..Statement::default() })),
        }
        Stated::default()
    }

    fn add_heading(&mut self, line: &Span, heading: &Heading) {
        if !heading.rules.is_empty() {
            // Two such lines above one puzzle are both about it.
            self.heading.take_if(|it| it.is_used);
            self.heading.get_or_insert_default().stated.add(&heading.rules);
        } else if let Some(it) = self.heading.as_mut().filter(|_| heading.title.is_some()) {
            it.is_general |= !it.is_used;
            self.heading.take_if(|it| !it.is_general || names::is_classic(line));
        }
    }

    /// Notes a puzzle, and returns its rules.
    pub fn add_puzzle(&mut self) -> Stated {
        self.record_has_puzzle = true;
        let mut stated = Stated::default();
        for it in self.fields.iter_mut().map(|(_, it)| it).chain(&mut self.heading) {
            it.is_used = true;
            stated.add(&it.stated);
        }
        stated
    }

    /// The fault of a puzzle that follows a line which was taken to be about the one above.
    pub fn doubt(&self) -> Option<Error> {
        let message = "these rules could be those of the puzzle above or of the one below";
        Some(doubt(self.trailing.as_ref()?, message, "put an empty line between the two puzzles"))
    }

    pub fn end_record(&mut self) {
        // Cages are those of one puzzle, wherever they stand.
        let lasts = |it: &Statement| it.is_general && it.stated.blank_killer().is_none();
        self.fields.retain(|(_, it)| lasts(it) || !it.is_used);
        self.fields.iter_mut().for_each(|(_, it)| it.is_general = true);
        self.leading_keys.clear();
        (self.record_has_puzzle, self.trailing) = (false, None);
    }

    /// What stands in earlier paragraphs than a literal is code, such as `regions: list`.
    pub fn add_literal(&mut self) {
        self.fields.retain(|(_, it)| !it.is_general || it.is_used || it.stated.has_clues());
    }

    /// What has found no puzzle yet, and whether any of it is from an earlier record.
    pub fn waiting(&self) -> (Stated, bool) {
        let (mut stated, mut is_older) = (Stated::default(), false);
        for (_, it) in self.fields.iter().filter(|(_, it)| !it.is_used) {
            stated.add(&it.stated);
            is_older |= it.is_general;
        }
        (stated, is_older)
    }

    pub fn drop_waiting(&mut self) {
        self.fields.retain(|(_, it)| it.is_used);
    }
}

/// Whether a line begins an item of a YAML list.
pub(crate) fn starts_item(line: &Span) -> bool {
    line.begins("- ") && field(line).is_some_and(|(name, _)| name.has(char::is_lowercase))
}

/// The key and the value of `key: value`, unless that declares a variable.
fn field(line: &Span) -> Option<(Span, Span)> {
    let text = line.trim_by(|c| c.is_whitespace() || "#/%*,;:".contains(c));
    let (name, value) = text.slice(if text.begins("- ") { 2.. } else { 0.. }).split_once(":")?;
    let name = name.trim();
    (!name.contains(&' ') && value.find(" = ").is_none()).then(|| (name, value.unwrapped()))
}

/// Whether a line is such as `rules: diagonal, anti-knight`, whose commas part no columns.
pub(crate) fn lists_rules(line: &Span) -> bool {
    field(line).is_some_and(|(name, _)| names::is_about_rules(&name) && !name.contains(&','))
}
