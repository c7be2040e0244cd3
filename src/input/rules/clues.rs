//! Regions and cages in plain text: as a map with a label for each cell, or as lists of cells.
//!
//! ```text
//! cages:                    cage 15: r1c1 r1c2
//! aabb                      extra region: r2c2 r2c3 r3c2 r3c3
//! …
//! sums: a=3 b=7 …
//! ```
//!
//! On one line, `;` or `/` stands for each line break.

use std::str::FromStr;

use super::{Clue, Rule, Stated, names, read_sum};
use crate::grid::{Cell, CellSet, Size};
use crate::input::error::{Error, counted, fault};
use crate::input::text::{Span, characters, is_gap};

/// What a key says that the lines under it hold.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Names,
    Clues(Rule),
    /// What may follow a list of cells or a whole map: more lists, and sums under their labels.
    More(Rule),
    Sums,
}

/// Lines of this form, as far as they have been read.
#[derive(Default)]
pub(crate) struct Statements {
    stated: Stated,
    section: Option<Section>,
    /// The labels of an unfinished map, row by row.
    rows: Vec<Vec<Span>>,
}

impl Statements {
    pub fn is_open(&self) -> bool {
        self.section.is_some()
    }

    /// Takes in a line, and says whether it is of this form.
    pub fn read(&mut self, line: &Span) -> bool {
        let is_of_form = match key(line) {
            // Code has such keys too, as in `regions: list`.
            Some((section, _, rest)) => rest.is_empty() || holds_clues(section, &rest),
            None => return self.read_part(line),
        };
        if is_of_form {
            self.read_parts(line);
        }
        is_of_form
    }

    /// All that was stated.
    pub fn finish(&mut self) -> Stated {
        self.start(None);
        std::mem::take(&mut self.stated)
    }

    fn read_parts(&mut self, line: &Span) {
        for mut part in line.words(|c| c == ';' || c == '/') {
            while let Some((section, name, rest)) = key(&part) {
                self.start(Some(section));
                if let Section::Clues(rule) = section {
                    self.stated.name(rule, &name);
                }
                part = rest;
            }
            if !part.trim().is_empty() && !self.read_part(&part) {
                self.start(Some(Section::Names));
                self.stated.add(&names::in_list(&part));
            }
        }
    }

    fn start(&mut self, section: Option<Section>) {
        if let Some(first) = self.rows.first() {
            let (rows, side) = (counted(self.rows.len(), "row"), first.len());
            let message = format!("this map has {rows} of {side}, where it needs {side}");
            self.refuse(fault(&first[0], message, "give each cell one letter, or . for none"));
        }
        (self.section, self.rows) = (section, Vec::new());
    }

    fn refuse(&mut self, fault: Error) {
        self.stated.fault.get_or_insert(fault);
    }

    /// Reads what stands under the latest key, and says whether it belongs there.
    fn read_part(&mut self, text: &Span) -> bool {
        match self.section {
            None => false,
            Some(_) if !text.has(|c| c.is_alphanumeric() || c == '.') => {
                !self.rows.is_empty() || !text.trim().is_empty() && text.count(|c| c == '_') < 4
            }
            Some(Section::Names) if text.begins("- ") && !text.contains(&':') => {
                self.stated.add(&names::in_list(text));
                true
            }
            Some(Section::Names) => false,
            Some(Section::Clues(rule) | Section::More(rule)) if has_cells(text) => {
                self.start(Some(Section::More(rule)));
                match read_list(rule, &Vec::from_iter(words(text))) {
                    Ok(clue) => self.stated.add_clue(clue),
                    Err(fault) => self.refuse(fault),
                }
                true
            }
            Some(Section::Clues(rule)) => self.read_row(rule, text),
            Some(Section::Sums | Section::More(Rule::Killer)) => self.read_sums(text),
            Some(Section::More(_)) => false,
        }
    }

    /// Reads `a=15 b=7`, or `15 7` in the order of the map.
    fn read_sums(&mut self, text: &Span) -> bool {
        let words = Vec::from_iter(words(text));
        let is_sum = |word: &Span| word.len() <= 4 && !word.is("0") && read_sum(word).is_ok();
        let has_labels = text.has(|c| c == '=' || c == ':') || words.iter().any(|it| !is_sum(it));
        let is_labelled = |pair: &[Span]| matches!(pair, [label, sum] if label.len() == 1 && (text.contains(&'=') || label[0].is_alphabetic() && is_sum(sum)));
        // The grid or a title may follow, so a line needs the key unless it can be nothing else.
        let is_under_key = self.section == Some(Section::Sums);
        let is_beside_key = is_under_key && text.whole_line().find("sum").is_some();
        if !(is_beside_key || is_under_key && !has_labels || words.chunks(2).all(is_labelled)) {
            return false;
        }
        for sum in words.chunks(1 + usize::from(has_labels)) {
            self.stated.add_sum(has_labels.then(|| sum[0].clone()), sum[sum.len() - 1].clone());
        }
        true
    }

    fn read_row(&mut self, rule: Rule, text: &Span) -> bool {
        let labels = labels(text);
        let (count, side) = (labels.len(), self.rows.first().map(Vec::len));
        // Sixteen labels beside the key are a whole map, and below it they are a row.
        let is_alone = text.whole_line().trim().len() == text.trim().len();
        let is_row =
            side.is_some() || count == 16 && (is_alone || text.whole_line().contains(&'/'));
        if let Some(size) = Size::from_cell_count(count).filter(|_| !is_row) {
            self.rows = labels.chunks(size.side()).map(<[Span]>::to_vec).collect();
        } else if side.map_or(Size::from_side(count).is_some(), |side| side == count) {
            self.rows.push(labels);
        } else if text.contains(&':') {
            return false;
        } else {
            let message = format!("this row of the map has {}", counted(count, "cell"));
            self.refuse(fault(text, message, "give each cell one letter, or . for none"));
            self.rows.extend(side.map(|side| vec![text.clone(); side]));
        }
        if let Some(size) = self.rows.first().and_then(|row| Size::from_side(row.len()))
            && self.rows.len() == size.side()
        {
            add_map(&mut self.stated, rule, size, &std::mem::take(&mut self.rows).concat());
            self.section = Some(Section::More(rule));
        }
        true
    }
}

/// Reads rules that are all on one line.
pub(crate) fn in_line(text: &Span) -> Stated {
    let mut statements = Statements::default();
    statements.read_parts(text);
    statements.finish()
}

/// Reads rules on one line, as in `--rules`.
impl FromStr for Stated {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let stated = in_line(&Span::line(0, &text.replace('\n', ";")));
        stated.fault.as_ref().map(Error::with_help).map_or(Ok(stated), Err)
    }
}

/// The clues in the value of a record's key or column, if it has any.
pub(crate) fn in_field(name: &Span, value: &Span) -> Option<Stated> {
    let (section, ..) = key(name).filter(|(_, _, rest)| rest.is_empty())?;
    holds_clues(section, value).then(|| {
        let mut statements = Statements { section: Some(section), ..Statements::default() };
        statements.read_parts(value);
        statements.finish()
    })
}

/// The rule whose clues a list under this key holds.
pub(crate) fn rule_under(name: &Span) -> Option<Rule> {
    if let Some((Section::Clues(rule), ..)) = key(name) { Some(rule) } else { None }
}

/// Reads a list of records or of rows, given as the values of each.
pub(crate) fn in_lists(rule: Rule, key: &Span, lists: &[Vec<Span>]) -> Stated {
    let (mut stated, all) = (Stated::default(), lists.concat());
    let labels = Vec::from_iter(all.iter().flat_map(labels_or_number));
    if all.iter().any(has_cells) {
        for list in lists {
            match read_list(rule, list) {
                Ok(clue) => stated.add_clue(clue),
                Err(fault) => stated = stated.or_fault(fault),
            }
        }
    } else if let Some(size) = Size::from_cell_count(labels.len()).filter(|_| rule == Rule::Jigsaw)
    {
        add_map(&mut stated, rule, size, &labels);
    }
    all.iter().take(1).for_each(|_| stated.name(rule, key));
    stated
}

fn labels_or_number(value: &Span) -> Vec<Span> {
    if value.len() <= 2 { vec![value.clone()] } else { labels(value) }
}

/// Whether a line begins a statement. In a lesson, it is a part of the puzzle.
pub(crate) fn starts_clues(line: &str) -> bool {
    key(&Span::line(0, line)).is_some_and(|(section, ..)| section != Section::Names)
}

/// The key that `text` begins with: what it announces, its name, and what follows.
fn key(text: &Span) -> Option<(Section, Span, Span)> {
    let text = text.trim_start_by(|c| c.is_whitespace() || "[-*\"".contains(c));
    let rest = text.trim_start_by(|c| c.is_alphabetic() || " -_".contains(c));
    let name = match text.slice(..text.len() - rest.len()) {
        // That letter begins the name of a cell.
        name if matches!(*name, [.., ' ', 'r' | 'R']) => name.slice(..name.len() - 1),
        name => name,
    };
    let word = String::from_iter(name.iter().filter(|c| c.is_alphabetic())).to_lowercase();
    let section = match word.trim_end_matches('s') {
        "rule" => Section::Names,
        "region" | "jigsawregion" => Section::Clues(Rule::Jigsaw),
        "extraregion" | "extra" => Section::Clues(Rule::ExtraRegion),
        "cage" | "killercage" => Section::Clues(Rule::Killer),
        "sum" | "cagesum" => Section::Sums,
        _ => return None,
    };
    let rest = text.after(&name).trim_start_by(|c| c.is_whitespace() || ":=]*\",;".contains(c));
    Some((section, name.trim(), rest))
}

fn holds_clues(section: Section, value: &Span) -> bool {
    match section {
        Section::Names => value.fields(|c| c == ';').any(|part| starts_clues(&part.plain())),
        Section::Sums => {
            value.has(|c| c.is_ascii_digit())
                && words(value).count() > 1
                && !value.has(|c| "([".contains(c))
        }
        Section::Clues(_) | Section::More(_) => {
            has_cells(value) || labels(value).len() >= 16 && !value.has(|c| "([{<".contains(c))
        }
    }
}

fn words(text: &Span) -> impl Iterator<Item = Span> + use<> {
    text.words(|c| is_gap(c) || "=+".contains(c))
}

fn has_cells(text: &Span) -> bool {
    words(text).any(|word| word.plain().parse::<Cell>().is_ok())
}

/// The labels of a row. They have one character each, unless gaps set them apart.
fn labels(text: &Span) -> Vec<Span> {
    let words = Vec::from_iter(words(text));
    let characters = Vec::from_iter(words.iter().flat_map(characters));
    let fits = |count| Size::from_side(count).or(Size::from_cell_count(count)).is_some();
    let is_spaced = words.iter().any(|word| word.len() == 1) || !fits(characters.len());
    if fits(words.len()) && is_spaced && words.iter().all(|it| it.len() <= 3) {
        words
    } else {
        characters
    }
}

/// Adds a clue for each label of a map, which has one for each cell.
fn add_map(stated: &mut Stated, rule: Rule, size: Size, labels: &[Span]) {
    let labelled = || size.cells().iter().zip(labels);
    for (first, label) in labelled().filter(|(_, label)| label.has(char::is_alphanumeric)) {
        let cells: CellSet = labelled().filter(|it| **it.1 == **label).map(|it| it.0).collect();
        if cells.first() == Some(first) {
            stated.add_clue(Clue { rule, cells, sum: None, place: label.clone(), map: Some(size) });
        }
    }
}

/// Reads the names of some cells. A cage may have its sum before or after them.
fn read_list(rule: Rule, words: &[Span]) -> Result<Clue, Error> {
    let place = words[0].through(&words[words.len() - 1]);
    let mut clue = Clue::listed(rule, CellSet::EMPTY, None, &place);
    for word in words.iter().filter(|word| !word.is_any("- sum cells")) {
        match (word.plain().parse(), read_sum(word)) {
            (Ok(cell), _) if !clue.cells.contains(cell) => clue.cells.insert(cell),
            (Ok(cell), _) => {
                return Err(fault(word, format!("{cell} is listed twice"), "list each cell once"));
            }
            (_, Ok(sum)) if clue.sum.is_none() => clue.sum = sum,
            _ => {
                let message = format!("{} is not a cell", word.quoted());
                return Err(fault(word, message, "write the row and the column, as in r4c5"));
            }
        }
    }
    Ok(clue)
}
