//! Which puzzles a line such as `variant: diagonal` is about.
//!
//! It covers its own record, which is a paragraph or an item of a YAML list. In a record with no
//! puzzle it covers all that follows, until its key comes again. Where that leaves a doubt, the
//! puzzle is refused.

use super::text::span::Span;
use super::{Error, variant};

/// More than any record has.
const MOST_KEYS: usize = 16;

#[derive(Default)]
pub(super) struct RuleLines {
    in_force: Option<Rule>,
    /// The keys that stood above this record's first puzzle. When one comes again, it is about the
    /// puzzle below it.
    leading_keys: Vec<String>,
    record_has_puzzle: bool,
}

struct Rule {
    key: String,
    refusal: Error,
    is_in_this_record: bool,
    is_used: bool,
}

impl RuleLines {
    /// Takes in a line of words, and returns the refusal of the puzzle above, if it calls for one.
    pub fn add_line(&mut self, line: &Span) -> Option<Error> {
        let (name, value) = field(line)?;
        let (key, refusal) = (name.plain().to_lowercase(), variant::in_field(&name, &value));
        if refusal.is_none() && !variant::is_about_rules(&name) {
            return None;
        }
        if !self.record_has_puzzle && self.leading_keys.len() < MOST_KEYS {
            self.leading_keys.push(key.clone());
        }
        self.in_force.take_if(|rule| rule.key == key && rule.is_used);
        let (refusal, is_used) =
            (refusal?, self.record_has_puzzle && !self.leading_keys.contains(&key));
        let above = is_used.then(|| refusal.clone());
        self.in_force.get_or_insert(Rule { key, refusal, is_in_this_record: true, is_used });
        above
    }

    /// Notes a puzzle, and returns its refusal, if it has one.
    pub fn add_puzzle(&mut self) -> Option<Error> {
        self.record_has_puzzle = true;
        let rule = self.in_force.as_mut()?;
        rule.is_used = true;
        Some(rule.refusal.clone())
    }

    pub fn end_record(&mut self) {
        self.in_force.take_if(|rule| rule.is_in_this_record && rule.is_used);
        self.in_force.iter_mut().for_each(|rule| rule.is_in_this_record = false);
        self.leading_keys.clear();
        self.record_has_puzzle = false;
    }

    /// What stands in earlier paragraphs than a literal is code, such as `regions: list`.
    pub fn add_literal(&mut self) {
        self.in_force.take_if(|rule| !rule.is_in_this_record && !rule.is_used);
    }

    pub fn awaits_puzzle(&self) -> bool {
        self.in_force.as_ref().is_some_and(|rule| !rule.is_used)
    }

    /// The refusal that has found no puzzle below it, and so is that of the last one.
    pub fn finish(&mut self) -> Option<Error> {
        self.in_force.take().filter(|rule| !rule.is_used).map(|rule| rule.refusal)
    }
}

/// Whether a line begins an item of a YAML list.
pub(super) fn starts_item(line: &Span) -> bool {
    line.begins("- ") && field(line).is_some_and(|(name, _)| name.has(char::is_lowercase))
}

/// The key and the value of `key: value`, unless that declares a variable.
fn field(line: &Span) -> Option<(Span, Span)> {
    let text = line.trim_by(|c| c.is_whitespace() || "#/%*,;:".contains(c));
    let text = if text.begins("- ") { text.slice(2..) } else { text };
    let colon = text.find(":")?;
    let (name, value) = (text.slice(..colon), text.slice(colon + 1..));
    (!name.contains(&' ') && value.find(" = ").is_none()).then(|| (name, value.unwrapped()))
}
