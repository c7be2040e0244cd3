//! HTML tables, and the XML of OpenSudoku and KSudoku.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::line::codes;
use crate::grid::{Digit, DigitSet, Size};
use crate::input::context::found::Found;
use crate::input::context::heading::Heading;
use crate::input::error::{Error, ErrorKind, fault};
use crate::input::rules::{Stated, names};
use crate::input::shape::draft::Content;
use crate::input::text::Span;

/// The tokens of a document, each with the number of the line on which its tag or the last began.
fn tokens(document: &str, mut number: usize) -> impl Iterator<Item = (usize, Token<usize>)> {
    let mut counted = 0;
    let tokens = Tokenizer::new_with_emitter(document, DefaultEmitter::new_with_span());
    tokens.flatten().map(move |token| {
        if let Token::StartTag(StartTag { span, .. }) = &token {
            let passed = document.as_bytes().get(counted..span.start).unwrap_or_default();
            number += passed.iter().filter(|&&byte| byte == b'\n').count();
            counted += passed.len();
        }
        (number, token)
    })
}

fn attribute(tag: &StartTag<usize>, name: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&tag.attributes.get(name.as_bytes())?.value).into_owned())
}

/// The lines that copying from a browser gives: one for each row, with tabs between its cells.
pub(super) fn table_lines(html: &str, first_line: usize) -> Vec<Span> {
    let (mut lines, mut row, mut start, mut has_cell) =
        (Vec::new(), String::new(), first_line, false);
    let finish = |number, row: &str| {
        let cell = |cell: &str| Vec::from_iter(cell.split_whitespace()).join(" ");
        let text = Vec::from_iter(row.replace("****", "").split('\t').map(cell)).join("\t");
        (!text.is_empty()).then(|| Span::line(number, &text))
    };
    for (number, token) in tokens(html, first_line) {
        let name = match &token {
            Token::StartTag(tag) => &tag.name[..],
            Token::EndTag(tag) => &tag.name[..],
            _ => &[],
        };
        match (name, &token) {
            (b"table" | b"tr", _) => {
                lines.extend(finish(start, &std::mem::take(&mut row)));
                lines.extend((name == b"table").then(|| Span::line(number, "")));
                (start, has_cell) = (number, false);
            }
            (b"td" | b"th", Token::StartTag(_)) if has_cell => row.push('\t'),
            (b"td" | b"th", _) => has_cell = true,
            (b"b" | b"strong", _) => row += "**",
            (b"br", _) => row.push(' '),
            (b"input", Token::StartTag(tag))
                if attribute(tag, "type").as_deref() != Some("hidden") =>
            {
                row.extend(attribute(tag, "value"));
            }
            (_, Token::String(text)) => {
                let text = String::from_utf8_lossy(&text.value).replace('\t', " ");
                row += if row.ends_with("**") { text.trim() } else { &text };
            }
            _ => {}
        }
    }
    lines.into_iter().chain(finish(start, &row)).collect()
}

pub(crate) fn starts_xml(line: &Span) -> bool {
    let root = line.slice(if line.begins("<!doctype ") { 10.. } else { line.len().min(1).. });
    line.begins("<") && ["?xml", "opensudoku", "ksudoku"].iter().any(|name| root.begins(name))
}

/// Reads the games of a document whose first line is `start`.
pub(crate) fn read_xml(document: &str, start: &Span) -> Vec<Found> {
    let (mut found, mut depth, mut is_in_values) = (Vec::new(), 0, false);
    // The parts of a game of KSudoku.
    let (mut rules, mut values, mut moves) = (Stated::default(), None, Vec::new());
    for (number, token) in tokens(document, start.line_number()) {
        // Errors show a value as it is once entities have been replaced.
        let span = |text: &str| Span::line(number, &text.replace(['\n', '\r'], " ")).trim();
        match token {
            Token::StartTag(tag) => {
                let value = |names: &[&str]| names.iter().find_map(|name| attribute(&tag, name));
                (depth, is_in_values) =
                    (depth + i32::from(!tag.self_closing), tag.name == b"values");
                match (&tag.name[..], value(&["data", "cells_data", "specific-type", "type"])) {
                    (b"game", Some(data)) => {
                        let note = value(&["note", "user_note"]).unwrap_or_default();
                        let heading = Heading::titled(note.clone(), &span(&note));
                        found.push(Found::from(codes::read_game(&span(&data))).under(&heading));
                    }
                    (b"graph", Some(kind)) => {
                        rules = names::in_field(&span("variant"), &span(&kind))
                    }
                    (b"simple-event", _) => moves.extend(read_move(&tag)),
                    _ => {}
                }
            }
            Token::String(text) if is_in_values => {
                values = Some(span(&String::from_utf8_lossy(&text.value)))
            }
            Token::EndTag(tag) => {
                (depth, is_in_values) = (depth - 1, false);
                if let Some(values) = values.take_if(|_| tag.name == b"game") {
                    let entry = codes::read_letters(&values, &std::mem::take(&mut moves));
                    found.push(Found::from(entry).with_rules(&std::mem::take(&mut rules)));
                }
            }
            _ => {}
        }
    }
    if depth > 0 {
        let help = "it may have been cut short: export it again";
        found.push(fault(start, "this XML is damaged: an element is never closed", help).into());
    } else if found.is_empty() {
        let error =
            Error::new(ErrorKind::NoPuzzle, "this XML holds no game of OpenSudoku or KSudoku");
        found.push(error.suggest("export the puzzle as text").into());
    }
    found
}

/// A move of KSudoku: the index of a cell, and its digit or a flag for each of its marks.
fn read_move(tag: &StartTag<usize>) -> Option<(usize, Content)> {
    let flags = attribute(tag, "markers").unwrap_or_default();
    let flagged = flags.chars().zip(Size::Sixteen.digits()).filter(|&(flag, _)| flag != '0');
    let marks: DigitSet = flagged.map(|(_, digit)| digit).collect();
    let noted = if marks.is_empty() { Content::Blank } else { Content::Marks(marks) };
    let digit = attribute(tag, "value").and_then(|value| Digit::new(value.parse().ok()?));
    Some((attribute(tag, "index")?.parse().ok()?, digit.map_or(noted, Content::Played)))
}
