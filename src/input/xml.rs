//! OpenSudoku's XML: a `game` element for each puzzle.

use roxmltree::{Document, Node};

use super::draft::{Content, Draft};
use super::found::Found;
use super::heading::Heading;
use super::line::coded;
use super::literal::code::DEEPEST;
use super::text::span::Span;
use super::text::symbol::characters;
use super::{Error, ErrorKind, line};
use crate::grid::{Digit, Puzzle};

pub(super) fn starts(line: &Span) -> bool {
    line.begins("<?xml") || line.begins("<opensudoku")
}

/// Reads a document that begins on line `first_line` of the input.
pub(super) fn read(text: &str, first_line: usize) -> Vec<Found> {
    if depth(text) > DEEPEST {
        let message = format!("XML elements are nested more than {DEEPEST} deep");
        return vec![Error::new(ErrorKind::TooLarge, message).into()];
    }
    let document = match Document::parse(text) {
        Ok(document) => document,
        Err(fault) => {
            let (row, column) = (fault.pos().row as usize - 1, fault.pos().col as usize - 1);
            let line = Span::line(first_line + row, text.lines().nth(row).unwrap_or_default());
            let error = Error::malformed(format!("this XML is damaged: {fault}"));
            return vec![error.at(&line.slice(column.min(line.len())..)).into()];
        }
    };
    let (mut found, mut number, mut counted_to) = (Vec::new(), first_line, 0);
    for game in document.descendants().filter(|node| node.has_tag_name("game")) {
        number += text[counted_to..game.range().start].matches('\n').count();
        counted_to = game.range().start;
        // Errors show the attribute's value, in which entities have been replaced.
        let data =
            Span::line(number, &game.attribute("data").unwrap_or_default().replace('\n', " "));
        let heading = Heading { title: title(game), ..Heading::default() };
        found.push(Found::from(read_game(&data.trim())).under(&heading));
    }
    if found.is_empty() {
        let error = Error::new(ErrorKind::NoPuzzle, "this XML has no `game` element")
            .suggest("the only XML that can be read is OpenSudoku's; export the puzzle as text");
        found.push(error.into());
    }
    found
}

/// The parser recurses, so the depth must be known first.
fn depth(text: &str) -> usize {
    let depths = text.split('<').skip(1).scan(0_usize, |depth, tag| {
        if tag.starts_with('/') {
            *depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !tag.trim_end().ends_with("/>") {
            *depth += 1;
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn title(game: Node) -> Option<String> {
    game.attribute("note").filter(|note| !note.is_empty()).map(str::to_owned)
}

/// Reads 81 digits, or `version: N` and then `value|notes|editable|` for each cell.
fn read_game(data: &Span) -> Result<Puzzle, Error> {
    if !data.begins("version:") {
        return line::read_cells(characters(data).collect(), data);
    }
    let fields: Vec<Span> = data.words(|c| c == '|' || c == ' ').skip(2).collect();
    if fields.len() != 81 * 3 {
        let message = format!("this game has {} fields, but 81 cells need 243", fields.len());
        return Err(Error::malformed(message).at(data));
    }
    let lists_notes = data.begins("version: 1");
    let cells = fields.chunks(3).map(|cell| {
        let span = cell[0].through(&cell[2]);
        match content(&cell[0], &cell[1], &cell[2], lists_notes) {
            Some(content) => Ok((content, span)),
            None => {
                Err(Error::malformed("this is not a cell's value, notes and editable flag")
                    .at(&span))
            }
        }
    });
    Draft::nine(cells.collect::<Result<_, _>>()?).finish()
}

/// Version 1 lists notes as `1,2,` or `-`. Later versions write a mask.
fn content(value: &Span, notes: &Span, editable: &Span, lists_notes: bool) -> Option<Content> {
    let digit = |span: &Span| Digit::new(span.plain().parse().ok().filter(|&value| value <= 9)?);
    match (&**value, &**editable) {
        (['0'], _) if notes.is("-") => Some(Content::Blank),
        (['0'], _) if lists_notes => notes
            .words(|c| c == ',')
            .map(|note| digit(&note))
            .collect::<Option<_>>()
            .map(Content::Marks),
        (['0'], _) => coded::marks(notes.plain().parse().ok()?),
        (_, ['0']) => digit(value).map(Content::Given),
        (_, ['1']) => digit(value).map(Content::Entry),
        _ => None,
    }
}
