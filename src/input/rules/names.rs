//! The names of rules, in titles, keys and values. A puzzle with a rule that is not supported is
//! refused, so that it is not solved as if it had none.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Rule, Stated};
use crate::input::error::{Error, ErrorKind};
use crate::input::text::Span;

/// The words for each, without hyphens, spaces or `sudoku`.
const SUPPORTED: [(Rule, &str); 11] = [
    (Rule::Diagonal, "diagonal sudokux xsudoku isx bothdiagonal"),
    (Rule::DiagonalDown, "diagonaldown downdiagonal maindiagonal negativediagonal"),
    (Rule::DiagonalUp, "diagonalup updiagonal positivediagonal"),
    (Rule::Windoku, "windoku hyper nrc window"),
    (Rule::DisjointGroups, "disjoint disjointgroup"),
    (Rule::AntiKnight, "antiknight knight knightmove knightsmove antiknightmove"),
    (Rule::AntiKing, "antiking kingmove kingsmove antikingmove"),
    (Rule::Tall, "tallboxes"),
    (Rule::Jigsaw, "jigsaw irregular squiggly nonomino geometric regions"),
    (Rule::Killer, "killer cage killercage sumdoku"),
    (Rule::ExtraRegion, "extraregion"),
];
/// Each other variant's name, then the other words for it or its clues.
const UNSUPPORTED: &str = "thermo thermometer, non-consecutive nonconsecutive, consecutive,
    anti-diagonal antidiagonal, little-killer littlekiller littlekillersum,
    colour-sudoku coloursudoku colorsudoku, odd-even oddeven evenodd,
    greater-than greaterthan inequality inequalities futoshiki, sandwich sandwiches sandwichsum,
    arrow, kropki, XV, renban, whisper, palindrome, samurai";
const ALL_NAMES: &str = "the rules are diagonal, diagonal-down, diagonal-up, windoku, \
    disjoint-groups, anti-knight, anti-king, tall, jigsaw and killer";
/// The words of a title that is about rules without `sudoku`.
const TITLES: &str = "killer jigsaw windoku diagonal anti samurai sumdoku futoshiki kropki thermo
    antiknight antiking";
/// A name with one of these words is about how a puzzle looks or is played, not about its rules.
const NOT_RULES: &str = "symmetry symmetric symmetrical show highlight keys wing chain cycle not";
/// Under these names, the value may name a variant.
const RULE_NAMES: &str = "type kind mode rule rules ruleset constraints variant variants variation";
const CLASSIC: &str = "classic classical standard normal regular default plain vanilla mini";
/// Words that say nothing of the rules, beside those that do.
const FILLERS: &str = "sudoku puzzle rule rules apply constraint constraints variant and with plus
    is has use row rows column columns box boxes easy medium hard expert true false";
const SET: &str = "1 true yes y t on x";
const UNSET: &str = "0 false no n f off null none nil undefined na n/a nan - [] {}";

/// What a key, column or parameter with this value says.
pub(crate) fn in_field(name: &Span, value: &Span) -> Stated {
    if value.is_empty() || value.is_any(UNSET) || says(name, NOT_RULES) {
        return Stated::default();
    }
    let (mut stated, others) = find_all(name, false);
    if !says(name, RULE_NAMES) {
        let is_plain = stated.is_empty() || others.is_empty() && value.is_any(SET);
        let is_plain = is_plain || stated.unplaced().is_some();
        return if is_plain { stated } else { stated.or_fault(unknown(&name.through(value))) };
    } else if !says(value, NOT_RULES) {
        let (listed, others) = find_all(value, true);
        // A sentence under `rules` may well describe the classic ones, and `type` may mean anything.
        let is_list = words(value).len() <= 4 && !value.has(|c| ".<[(".contains(c));
        let is_strict =
            !listed.is_empty() || name.begins("varia") || name.is_any("rule rules") && is_list;
        stated.add(&listed);
        if let Some(other) = others.first().filter(|_| is_strict) {
            return stated.or_fault(unknown(other));
        }
    }
    stated
}

/// Reads text that is nothing but names of rules.
pub(super) fn in_list(text: &Span) -> Stated {
    let (stated, others) = find_all(text, true);
    others.iter().map(unknown).fold(stated, Stated::or_fault)
}

/// Whether all that is listed under this name says what the rules are.
pub(crate) fn is_about_rules(name: &Span) -> bool {
    name.is_any(RULE_NAMES) || !in_words(name).is_empty()
}

/// What a title such as `Killer sudoku`, `Sudoku X` or `Windoku 12` says, but not `A killer`.
pub(crate) fn in_title(title: &Span) -> Stated {
    let words = Vec::from_iter(title.words(|c| !c.is_alphabetic()));
    let is_name =
        |word: &Span| word.is_any(TITLES) && (word[0].is_uppercase() || word.begins("anti"));
    let is_only_names = words.first().is_some_and(is_name) && find_all(title, false).1.is_empty();
    let is_near_sudoku = || {
        let at = words.iter().position(|word| word.find("doku").is_some())?;
        let near = words[at.saturating_sub(2)].through(words.get(at + 2).or(words.last())?);
        Some(!in_words(&near).is_empty())
    };
    if is_only_names || is_near_sudoku() == Some(true) {
        in_words(title)
    } else {
        Stated::default()
    }
}

/// Whether a title goes back to the classic rules.
pub(crate) fn is_classic(title: &Span) -> bool {
    says(title, CLASSIC)
}

/// The rules that `text` names, whatever else it says.
pub(crate) fn in_words(text: &Span) -> Stated {
    if says(text, NOT_RULES) { Stated::default() } else { find_all(text, false).0 }
}

/// Whether `text` says no more than that the classic rules apply.
pub(crate) fn is_commonplace(text: &Span) -> bool {
    matches!(find_all(text, true), (stated, others) if stated.is_empty() && others.is_empty())
}

/// The rules that `text` names, and the words of it that may mean something else. Some words are
/// names only in a list of them.
fn find_all(text: &Span, is_list: bool) -> (Stated, Vec<Span>) {
    let (words, mut stated, mut others) = (words(text), Stated::default(), Vec::new());
    let lower = Vec::from_iter(words.iter().map(|word| word.plain().to_lowercase()));
    let mut at = 0;
    while let Some(word) = words.get(at) {
        let named = |count| Some((count, find(&lower.get(at..at + count)?.concat())?));
        let short = match &*lower[at] {
            "x" if is_list || !stated.is_empty() && at + 1 == words.len() => Some(Rule::Diagonal),
            "king" if is_list => Some(Rule::AntiKing),
            "tall" if is_list => Some(Rule::Tall),
            _ => None,
        };
        let found = (1..=3).rev().find_map(named).or(short.map(|rule| (1, Ok(rule))));
        let count = found.map_or(1, |(count, _)| count);
        let place = word.through(&words[at + count - 1]);
        match found.map(|(_, meaning)| meaning) {
            Some(_) if at > 0 && words[at - 1].is_any("no non without anti") => {
                stated = stated.or_fault(unknown(&words[at - 1].through(&place)));
            }
            Some(Ok(Rule::Diagonal)) => stated.name(diagonal_before(&text.after(&place)), &place),
            Some(Ok(rule)) => stated.name(rule, &place),
            Some(Err(name)) => stated = stated.or_fault(refusal(name, &place)),
            None if word.is_any(CLASSIC) || word.is_any(FILLERS) || word[0].is_numeric() => {}
            None => others.push(word.clone()),
        }
        at += count;
    }
    (stated, others)
}

/// Setters write `diagonal+` and `diagonal-` for one alone.
fn diagonal_before(rest: &[char]) -> Rule {
    match rest {
        [_, next, ..] if next.is_alphanumeric() => Rule::Diagonal,
        ['+', ..] => Rule::DiagonalUp,
        ['-', ..] => Rule::DiagonalDown,
        _ => Rule::Diagonal,
    }
}

fn refusal(variant: &str, place: &Span) -> Error {
    let message = format!("this puzzle is of the {variant} variant, which is not supported");
    Error::new(ErrorKind::Variant, message).at(place).suggest(ALL_NAMES)
}

fn unknown(word: &Span) -> Error {
    let message = format!("{} is not a rule that is supported", word.quoted());
    Error::new(ErrorKind::Variant, message).at(word).suggest(ALL_NAMES)
}

/// The rule that a word means, or the name of one that is not supported.
fn find(word: &str) -> Option<Result<Rule, &'static str>> {
    /// Every key of a long collection is looked up.
    static NAMES: LazyLock<HashMap<String, Result<Rule, &str>>> = LazyLock::new(|| {
        let first = |words: &'static str| words.split_whitespace().next().unwrap_or(words);
        let others = UNSUPPORTED.split(',').map(|words| (Err(first(words)), words));
        let all = SUPPORTED.into_iter().map(|(rule, words)| (Ok(rule), words)).chain(others);
        all.flat_map(|(it, words)| words.split_whitespace().map(move |w| (w.to_lowercase(), it)))
            .collect()
    });
    let bare = word.trim_start_matches("sudoku").trim_end_matches("sudoku");
    [word, bare, bare.trim_end_matches('s')].into_iter().find_map(|it| NAMES.get(it).copied())
}

fn says(text: &Span, wanted: &str) -> bool {
    words(text).iter().any(|word| word.is_any(wanted))
}

/// The words of a name, whether it is written `antiKnight` or `anti_knight`.
fn words(text: &Span) -> Vec<Span> {
    let mut words = Vec::new();
    for mut rest in text.words(|c| !c.is_alphanumeric()) {
        while let Some(at) =
            rest.windows(2).position(|it| it[0].is_lowercase() && it[1].is_uppercase())
        {
            words.push(rest.slice(..=at));
            rest = rest.slice(at + 1..);
        }
        words.push(rest);
    }
    words
}
