//! The links of f-puzzles, and those of SudokuPad that hold the same data: JSON, packed.

use percent_encoding::percent_decode_str;
use serde_json::{Map, Value};

use super::lz::{self, Unpackable};
use crate::grid::{Cell, CellSet, Digit, RuleSet, Size};
use crate::input::error::{Entry, Error, ErrorKind, changed, fault};
use crate::input::rules::{Clue, Rule, Stated, names, read_sum};
use crate::input::shape::draft::{Content, Draft};
use crate::input::shape::flat::SIZES;
use crate::input::text::Span;

/// Several times what a 16×16 puzzle with every pencil mark takes.
const MOST_UNPACKED: usize = 1 << 20;
/// What stands before the code. `N4` is how the start of any JSON object is packed.
const MARKERS: [&str; 4] = ["load=N4", "load%3DN4", "fpuzzlesN4", "fpuzN4"];
const FLAGS: [(&str, Rule); 5] = [
    ("diagonal-", Rule::DiagonalDown),
    ("diagonal+", Rule::DiagonalUp),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("disjointgroups", Rule::DisjointGroups),
];
/// The other keys that are read, or have no bearing on the rules.
const KEYS: &str = "size grid killercage extraregion title author ruleset solution successMessage
    disabledlogic truecandidatesoptions highlightConflicts";
/// `highlight` is the player's own colouring.
const CELL_KEYS: &str = "value given region centerPencilMarks cornerPencilMarks highlight";
/// What to call the keys whose own names say too little.
const MEANINGS: [(&str, &str); 13] = [
    ("line", "a drawn line"),
    ("circle", "a drawn circle"),
    ("rectangle", "a drawn rectangle"),
    ("text", "text on the grid"),
    ("cage", "a drawn cage that is no killer's"),
    ("c", "a coloured cell"),
    ("cArray", "a coloured cell"),
    ("givenPencilMarks", "given pencil marks"),
    ("difference", "a white kropki dot"),
    ("ratio", "a black kropki dot"),
    ("odd", "a cell marked odd"),
    ("even", "a cell marked even"),
    ("negative", "a negative constraint"),
];

/// Reads every such link of the line.
pub(super) fn read_all(line: &Span) -> Vec<Entry> {
    let (mut entries, mut rest) = (Vec::new(), line.clone());
    while let Some(at) = MARKERS.iter().filter_map(|it| Some(rest.find(it)? + it.len())).min() {
        let code = rest.slice(at - "N4".len()..);
        entries.push(read(&code.plain(), &code.slice(..code.len().min(20))));
        rest = rest.slice(at..);
    }
    // Markdown often has a link twice.
    entries.dedup_by(|a, b| a.is_ok() && a == b);
    entries
}

/// What to say of a link to those sites that does not hold such data.
pub(crate) fn unreadable(link: &Span) -> Option<Error> {
    let hosts = ["f-puzzles.com/", "sudokupad.", "crackingthecryptic.com/", "sudokumaker.app/"];
    hosts.iter().find_map(|host| link.find(host))?;
    let message =
        "this link is shortened, or packed in a way that is not read; links are never fetched";
    let help = "use the long link that f-puzzles exports, with ?load= in it, or type the puzzle in";
    Some(Error::new(ErrorKind::NoPuzzle, message).at(link).suggest(help))
}

fn read(code: &str, place: &Span) -> Entry {
    // Chat programs escape a link, even twice, or make a space of each plus sign.
    let unescaped = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let code = unescaped(&unescaped(code)).replace(' ', "+").replace('-', "/");
    let json = lz::unpack(&code, MOST_UNPACKED).map_err(|why| match why {
        Unpackable::Damaged => damaged(place, "it is cut short or changed"),
        Unpackable::TooLong => {
            let message = format!("this link unpacks to more than {MOST_UNPACKED} characters");
            Error::new(ErrorKind::TooLarge, message).at(place)
        }
    })?;
    let data: Map<String, Value> =
        serde_json::from_str(&json).map_err(|_| damaged(place, "it is cut short or changed"))?;
    let list = |key| data.get(key).map_or(&[][..], items);
    let text =
        |key| data.get(key).and_then(Value::as_str).map(str::trim).filter(|it| !it.is_empty());

    let side = list("grid").len();
    let size =
        Size::from_side(side).filter(|_| list("grid").iter().all(|it| items(it).len() == side));
    let width = list("grid").iter().map(|row| items(row).len()).max().unwrap_or(0);
    let size = size.ok_or_else(|| fault(place, format!("this puzzle is {side}×{width}"), SIZES))?;
    let cells = Vec::from_iter(size.cells().iter().zip(list("grid").iter().flat_map(items)));
    refuse_other_rules(&data, &cells, place)?;

    let mut stated = regions(size, &cells, place);
    let flags = FLAGS.iter().filter(|(key, _)| data.get(*key).is_some_and(has_content));
    flags.for_each(|&(_, rule)| stated.name(rule, place));
    for (key, rule) in [("extraregion", Rule::ExtraRegion), ("killercage", Rule::Killer)] {
        for group in list(key) {
            stated.add_clue(clue(rule, group, place)?);
        }
    }
    let contents = cells.iter().map(|&(cell, data)| {
        let unfit = || damaged(place, &format!("{cell} holds no digit of a {size} puzzle"));
        Ok((content(size, data).ok_or_else(unfit)?, place.clone()))
    });
    let contents = contents.collect::<Result<_, Error>>()?;
    let draft = Draft { size, ..Draft::nine(contents) };
    let entry = stated.apply(draft.finish());
    let has_corner_marks = cells.iter().any(|(_, data)| has_content(&data["cornerPencilMarks"]));
    changed(entry, |mut puzzle| {
        if has_corner_marks {
            puzzle = puzzle.with_marks_as_notes();
        }
        let is_known = |words: &&str| {
            *words == in_words(puzzle.rules().set()) || names::is_commonplace(&Span::line(0, words))
        };
        puzzle.rules_in_words = text("ruleset").filter(|it| !is_known(it)).map(str::to_owned);
        text("title").into_iter().fold(puzzle, |puzzle, title| puzzle.with_title(title))
    })
}

/// The `ruleset` of a link that `convert` writes.
pub(crate) fn in_words(set: &RuleSet) -> String {
    let sentences = [
        (true, "Each row, column and box holds every digit once."),
        (set.diagonal_down || set.diagonal_up, "So does each marked diagonal."),
        (!set.extra_regions.is_empty(), "So does each shaded region."),
        (set.anti_knight, "Cells a knight's move apart must differ."),
        (set.anti_king, "Cells that touch at a corner must differ."),
        (
            !set.cages.is_empty(),
            "The digits in a cage differ, and add up to its sum if it has one.",
        ),
    ];
    Vec::from_iter(sentences.iter().filter(|it| it.0).map(|it| it.1)).join(" ")
}

fn damaged(place: &Span, cause: &str) -> Error {
    fault(place, format!("this link is damaged: {cause}"), "copy all of it again")
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Whether a value says anything.
pub(crate) fn has_content(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        Value::Bool(true) | Value::Number(_) => true,
    }
}

/// Whatever is drawn may stand for a rule, and so may a key that is not known.
fn refuse_other_rules(
    data: &Map<String, Value>,
    cells: &[(Cell, &Value)],
    place: &Span,
) -> Result<(), Error> {
    let is_among = |key: &str, known: &str| known.split_whitespace().any(|it| it == key);
    let is_read = |(key, value): &(&String, &Value)| match key.as_str() {
        "killercage" | "extraregion" if !value.is_array() => false,
        _ => is_among(key, KEYS) || FLAGS.iter().any(|flag| flag.0 == *key),
    };
    let of_cells = cells.iter().flat_map(|(_, data)| data.as_object()).flatten();
    let others = data.iter().filter(|it| !is_read(it));
    let others = others.chain(of_cells.filter(|(key, _)| !is_among(key, CELL_KEYS)));
    let name = |key: &str| match MEANINGS.iter().find(|it| it.0 == key) {
        Some((_, meaning)) => meaning.to_string(),
        None => Span::line(0, key).quoted(),
    };
    let mut names =
        Vec::from_iter(others.filter(|it| has_content(it.1)).map(|it| name(it.0)).take(300));
    names.sort();
    names.dedup();
    let message = format!("this variant has what is not supported: {}", names.join(", "));
    let help =
        "without it the answer would differ; if it is only a decoration, remove it in f-puzzles";
    let error = Error::new(ErrorKind::Variant, message).at(place).suggest(help);
    if names.is_empty() { Ok(()) } else { Err(error) }
}

/// A cell without `region` is in its usual box, and with `null` it is in none.
fn regions(size: Size, cells: &[(Cell, &Value)], place: &Span) -> Stated {
    let (boxes, mut stated) = (RuleSet::new(size).boxes(), Stated::default());
    let region = |&(cell, data): &(Cell, &Value)| match data.get("region") {
        Some(region) => region.as_u64().or_else(|| region.as_str()?.parse().ok()),
        None => boxes.iter().position(|cells| cells.contains(cell)).map(|at| at as u64),
    };
    for number in cells.iter().filter_map(region) {
        let cells = cells.iter().filter(|it| region(it) == Some(number)).map(|it| it.0).collect();
        stated.add_clue(Clue::listed(Rule::Jigsaw, cells, None, place));
    }
    let none =
        || fault(place, "no cell of this puzzle is in a box", "a puzzle needs boxes or regions");
    if stated.is_empty() { stated.or_fault(none()) } else { stated }
}

fn clue(rule: Rule, group: &Value, place: &Span) -> Result<Clue, Error> {
    let cell = |name: &Value| name.as_str()?.parse::<Cell>().ok();
    let cells: Option<CellSet> = items(&group["cells"]).iter().map(cell).collect();
    let first = cells.and_then(CellSet::first);
    let (Some(cells), Some(first)) = (cells, first) else {
        return Err(damaged(place, "a cage or a region has no cells, or one outside the grid"));
    };
    let value = group["value"].as_str().map_or_else(|| group["value"].to_string(), str::to_owned);
    let value = Span::line(0, &value).trim();
    let message = format!("the cage at {first} has {} in place of a sum", value.quoted());
    let sum = read_sum(&value).map_err(|_| fault(place, message, "a sum must be a number"))?;
    Ok(Clue::listed(rule, cells, sum, place))
}

fn content(size: Size, data: &Value) -> Option<Content> {
    let digit = |value: &Value| {
        let number = value.as_u64().or_else(|| value.as_str()?.parse().ok())?;
        Digit::new(number.try_into().ok()?).filter(|&digit| size.digits().contains(digit))
    };
    if has_content(&data["value"]) && (data["value"] != 0 || has_content(&data["given"])) {
        let kind = if has_content(&data["given"]) { Content::Given } else { Content::Played };
        return digit(&data["value"]).map(kind);
    }
    let marks = [&data["centerPencilMarks"], &data["cornerPencilMarks"]].map(items).concat();
    let digits = marks.iter().map(digit).collect::<Option<_>>()?;
    Some(if marks.is_empty() { Content::Blank } else { Content::Marks(digits) })
}
