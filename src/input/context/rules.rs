//! Which puzzles a line that names other rules is about. Where that is in doubt, they are refused.
//!
//! `variant: diagonal` covers its own record, which is a paragraph or an item of a YAML list. In a
//! record with no puzzle it covers all that follows, until its key comes again. A heading such as
//! `Sudoku X` covers the puzzles down to the next title. If they have titles of their own under
//! it, it covers them down to one that says `classic`.

use super::heading::Heading;
use super::variant;
use crate::input::error::Error;
use crate::input::text::Span;

/// More than any record has.
const MOST_KEYS: usize = 16;

#[derive(Default)]
pub(crate) struct Rules {
    /// The rule of a `key: value` line, with its key.
    field: Option<(String, Rule)>,
    heading: Option<Rule>,
    /// The keys that stood above this record's first puzzle. When one comes again, it is about the
    /// puzzle below it.
    leading_keys: Vec<String>,
    pub record_has_puzzle: bool,
}

struct Rule {
    refusal: Error,
    /// It stands apart from the puzzles, and so is about all of them.
    is_general: bool,
    is_used: bool,
}

impl Rules {
    /// Takes in a line of words, and returns the refusal of the puzzle above, if it calls for one.
    pub fn add_line(&mut self, line: &Span, heading: &Heading) -> Option<Error> {
        let field = field(line).map(|(name, value)| (variant::in_field(&name, &value), name));
        let Some((refusal, name)) =
            field.filter(|it| it.0.is_some() || variant::is_about_rules(&it.1))
        else {
            self.add_heading(line, heading);
            return None;
        };
        let key = name.plain().to_lowercase();
        if !self.record_has_puzzle && self.leading_keys.len() < MOST_KEYS {
            self.leading_keys.push(key.clone());
        }
        self.field.take_if(|(other, rule)| *other == key && rule.is_used);
        let (refusal, is_used) =
            (refusal?, self.record_has_puzzle && !self.leading_keys.contains(&key));
        let above = is_used.then(|| refusal.clone());
        self.field.get_or_insert((key, Rule { refusal, is_general: false, is_used }));
        above
    }

    fn add_heading(&mut self, line: &Span, heading: &Heading) {
        if let Some(refusal) = heading.refusal.clone() {
            self.heading = Some(Rule { refusal, is_general: false, is_used: false });
        } else if let Some(rule) = self.heading.as_mut().filter(|_| heading.title.is_some()) {
            rule.is_general |= !rule.is_used;
            self.heading.take_if(|rule| !rule.is_general || variant::is_classic(line));
        }
    }

    /// Notes a puzzle, and returns its refusal, if it has one.
    pub fn add_puzzle(&mut self) -> Option<Error> {
        self.record_has_puzzle = true;
        let rule = self.field.as_mut().map(|(_, rule)| rule).or(self.heading.as_mut())?;
        rule.is_used = true;
        Some(rule.refusal.clone())
    }

    pub fn end_record(&mut self) {
        self.field.take_if(|(_, rule)| !rule.is_general && rule.is_used);
        self.field.iter_mut().for_each(|(_, rule)| rule.is_general = true);
        self.leading_keys.clear();
        self.record_has_puzzle = false;
    }

    /// What stands in earlier paragraphs than a literal is code, such as `regions: list`.
    pub fn add_literal(&mut self) {
        self.field.take_if(|(_, rule)| rule.is_general && !rule.is_used);
    }

    /// The refusal that has found no puzzle below it, and so is that of the last one.
    pub fn finish(&mut self) -> Option<Error> {
        self.field.take().filter(|(_, rule)| !rule.is_used).map(|(_, rule)| rule.refusal)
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
    (!name.contains(&' ') && value.find(" = ").is_none()).then(|| (name, value.unwrapped()))
}
