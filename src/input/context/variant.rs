//! The names of other rules than the classic ones. A puzzle that has them is refused, so that it is
//! not solved as if it had none.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::input::error::{Error, ErrorKind};
use crate::input::text::Span;

/// Each variant's name, then the other words for it or its clues, without `sudoku`.
const VARIANTS: &str = "diagonal antidiagonal sudokux xsudoku isx,
    jigsaw irregular squiggly nonomino geometric regions, windoku hyper nrc extraregion,
    killer cage killercage sumdoku littlekillersum, anti-knight antiknight knight,
    anti-king antiking kingsmove, thermo thermometer, non-consecutive nonconsecutive, consecutive,
    disjoint-groups disjoint disjointgroup coloursudoku colorsudoku, odd-even oddeven evenodd,
    greater-than greaterthan inequality inequalities futoshiki, sandwich sandwiches sandwichsum,
    arrow, kropki, XV, renban, whisper, palindrome, samurai";
/// The names that are a title by themselves, without `sudoku`.
const TITLES: &str = "killer jigsaw windoku diagonal samurai sumdoku futoshiki kropki thermo";
/// A name with one of these words is about how a puzzle looks or is played, not about its rules.
const NOT_RULES: &str = "symmetry symmetric symmetrical show highlight keys wing chain cycle not";
/// Under these names, the value may name a variant.
const RULE_NAMES: &str = "type kind mode rule rules ruleset constraints variant variants variation";
const CLASSIC: &str = "classic classical standard normal regular default plain vanilla mini";
const UNSET: &str = "0 false no n f off null none nil undefined na n/a nan - [] {}";

/// The refusal that a key, column or parameter with this value calls for.
pub(crate) fn in_field(name: &Span, value: &Span) -> Option<Error> {
    if value.is_empty() || value.is_any(UNSET) {
        return None;
    } else if !says(name, RULE_NAMES) || says(name, NOT_RULES) {
        return named_in(name);
    }
    let is_classic =
        |word: &Span| word.is_any(CLASSIC) || word.is("sudoku") || word[0].is_numeric();
    let is_unknown = name.begins("varia") && !words(value).iter().all(is_classic);
    let named = if value.is("x") { Some(refusal("diagonal", value)) } else { named_in(value) };
    named.or_else(|| named_in(name)).or_else(|| is_unknown.then(|| refusal(&value.quoted(), value)))
}

/// Whether all that is listed under this name says what the rules are.
pub(crate) fn is_about_rules(name: &Span) -> bool {
    name.is_any(RULE_NAMES) || named_in(name).is_some()
}

/// The refusal for a title such as `Killer sudoku`, `Sudoku X` or `Windoku 12`, but not `A killer`.
pub(super) fn in_title(title: &Span) -> Option<Error> {
    let words = Vec::from_iter(title.words(|c| !c.is_alphabetic()));
    if let [name] = &words[..]
        && name.is_any(TITLES)
        && name[0].is_uppercase()
    {
        return named_in(name);
    }
    let at = words.iter().position(|word| word.find("doku").is_some())?;
    let near = words[at.saturating_sub(2)].through(words.get(at + 2).or(words.last())?);
    named_in(&near).filter(|_| !says(title, NOT_RULES))
}

/// Whether a title goes back to the classic rules.
pub(super) fn is_classic(title: &Span) -> bool {
    says(title, CLASSIC)
}

/// The refusal for the first variant that `text` names.
pub(crate) fn named_in(text: &Span) -> Option<Error> {
    let words: Vec<String> = words(text).iter().map(|it| it.plain().to_lowercase()).collect();
    let name = words.iter().enumerate().find_map(|(at, word)| {
        words.get(at + 1).and_then(|next| find(&format!("{word}{next}"))).or_else(|| find(word))
    })?;
    (!says(text, NOT_RULES)).then(|| refusal(name, text))
}

pub(crate) fn refusal(variant: &str, place: &Span) -> Error {
    let message =
        format!("this puzzle is of the {variant} variant, and only classic rules are supported");
    Error::new(ErrorKind::Variant, message)
        .at(place)
        .suggest("other rules give another answer; if it is a classic puzzle, give its cells alone")
}

fn find(word: &str) -> Option<&'static str> {
    /// Every key of a long collection is looked up.
    static NAMES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let variants = VARIANTS.split(',').map(|words| Vec::from_iter(words.split_whitespace()));
        let pairs = |words: Vec<&'static str>| {
            Vec::from_iter(words.iter().map(|it| (it.to_lowercase(), words[0])))
        };
        variants.flat_map(pairs).collect()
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
