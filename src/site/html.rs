//! Reads the HTML in a lesson.

use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

/// The elements that have no end tag.
const VOID_ELEMENTS: [&str; 13] = [
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track",
    "wbr",
];

fn tokenize(html: &str, mut visit: impl FnMut(CallbackEvent<'_>, Range<usize>)) {
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| {
        visit(event, span.start..span.end);
        None::<()>
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
}

/// The value of each attribute with one of these names, and where in `html` it is written.
pub(super) fn attributes(html: &str, names: &[&str]) -> Vec<(String, Range<usize>)> {
    let (mut found, mut is_wanted) = (Vec::new(), false);
    tokenize(html, |event, span| match event {
        CallbackEvent::AttributeName { name } => is_wanted = is_among(name, names),
        CallbackEvent::AttributeValue { value } if is_wanted => {
            found.push((String::from_utf8_lossy(value).trim().to_owned(), span));
        }
        _ => {}
    });
    found
}

/// Every address that its elements refer to, and where it is written.
pub(super) fn addresses(html: &str) -> Vec<(String, Range<usize>)> {
    let mut found = attributes(html, &["href", "src", "poster", "data"]);
    for (_, Range { mut start, end }) in attributes(html, &["srcset"]) {
        // The commas in an inline image separate nothing.
        let choices = html.get(start..end).filter(|choices| !choices.contains("data:"));
        for choice in choices.unwrap_or_default().split(',') {
            let address = choice.split_whitespace().next().unwrap_or_default();
            let at = start + choice.len() - choice.trim_start().len();
            found.push((address.to_owned(), at..at + address.len()));
            start += choice.len() + 1;
        }
    }
    found.retain(|(address, span)| !address.is_empty() && html.get(span.clone()).is_some());
    found
}

/// Where each element with one of these names is. They must be such as do not nest.
pub(super) fn elements(html: &str, names: &[&str]) -> Vec<Range<usize>> {
    let (mut found, mut start) = (Vec::new(), 0);
    tokenize(html, |event, span| match event {
        CallbackEvent::OpenStartTag { name } if is_among(name, names) => start = span.start,
        CallbackEvent::EndTag { name } if is_among(name, names) => found.push(start..span.end),
        _ => {}
    });
    found
}

fn is_among(name: &[u8], names: &[&str]) -> bool {
    names.iter().any(|each| each.as_bytes() == name)
}

/// What a reader sees of it, without the tags.
pub(super) fn text(html: &str) -> String {
    let mut text = String::new();
    tokenize(html, |event, _| {
        if let CallbackEvent::String { value } = event {
            text += &String::from_utf8_lossy(value);
        }
    });
    text
}

/// How many more elements it opens than it closes.
pub(super) fn elements_left_open(html: &str) -> isize {
    let (mut open, mut is_void) = (0, false);
    tokenize(html, |event, _| match event {
        CallbackEvent::OpenStartTag { name } => is_void = is_among(name, &VOID_ELEMENTS),
        CallbackEvent::CloseStartTag { self_closing: false } if !is_void => open += 1,
        CallbackEvent::EndTag { .. } => open -= 1,
        _ => {}
    });
    open
}

/// Writes each of the `special` characters by its number.
pub(super) fn escape_only(text: &str, special: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match special.contains(character) {
            true => safe += &format!("&#{};", u32::from(character)),
            false => safe.push(character),
        }
    }
    safe
}

/// Makes text show as itself both in HTML and in any kind of Markdown.
pub(super) fn escape(text: &str) -> String {
    escape_only(text, "&<>\"\\`*_[]{}#|~$\n")
}
