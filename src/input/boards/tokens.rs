//! Cuts text into words and brackets.

use crate::grid::Size;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Digits and signs for a blank: one cell, its candidates, or several cells side by side.
    Symbols,
    /// The same with the letters A to P, which only a large board uses.
    Letters,
    /// One blank, spelled out: `None`, `-1`, `' '`.
    Blank,
    /// An opening bracket. The tokens inside it follow, one deeper.
    Group,
    /// `:` or `=`, which ends a label or a key.
    Colon,
    Label,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    /// How many brackets enclose it.
    pub depth: usize,
}

impl Token<'_> {
    pub fn is_label(&self, size: Size) -> bool {
        matches!(self.kind, Kind::Label | Kind::Colon)
            || self.kind == Kind::Letters && size.side() <= 9
    }

    /// How many cells it is, if each symbol is one.
    pub fn width(&self) -> usize {
        match self.kind {
            Kind::Symbols | Kind::Letters => self.text.len(),
            kind => usize::from(kind == Kind::Blank),
        }
    }
}

/// The words and whole groups that are `depth` deep.
pub(super) fn items<'t, 'a>(
    tokens: &'t [Token<'a>],
    depth: usize,
) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.chunk_by(move |_, next| next.depth > depth).filter(move |item| item[0].depth == depth)
}

/// The tokens of [`plain`] text, and how many brackets it leaves open.
pub(super) fn tokens(text: &str) -> (Vec<Token<'_>>, usize) {
    let (mut tokens, mut depth, mut at) = (Vec::with_capacity(text.len() / 2), 0, 0);
    let mut is_quoted = false;
    while let Some(&first) = text.as_bytes().get(at) {
        let (start, rest) = (at, &text.as_bytes()[at..]);
        let word = rest.iter().position(|&byte| !is_in_word(byte)).unwrap_or(rest.len());
        at += word.max(1);
        let follows = |test: fn(&u8) -> bool| text.as_bytes()[..start].last().is_some_and(test);
        let kind = match first {
            _ if word > 0 => match type_name(rest, word) {
                Some(length) => {
                    at = start + length;
                    continue;
                }
                None => kind_of(&rest[..word]),
            },
            b'[' | b'{' | b'(' => Kind::Group,
            b']' | b'}' | b')' if depth > 0 => {
                depth -= 1;
                continue;
            }
            b'\'' | b'"' if is_quoted || follows(u8::is_ascii_alphabetic) => {
                is_quoted = false;
                continue;
            }
            b'\'' | b'"' => {
                let spaces = usize::from(rest.get(1) == Some(&b' '));
                is_quoted = rest.get(1 + spaces) != Some(&first);
                if is_quoted {
                    continue;
                }
                at += 1 + spaces;
                Kind::Blank
            }
            // With a space before it, a colon is a line between boxes.
            b':' if depth == 0 && follows(u8::is_ascii_whitespace) => continue,
            b':' | b'=' => Kind::Colon,
            b'>' if follows(|&byte| byte == b'=') => continue,
            b' ' | b'\t' | b',' | b';' | b'|' | b'+' | b'!' | b'/' | b'#' => continue,
            _ => Kind::Label,
        };
        tokens.push(Token { kind, text: &text[start..at], start, depth });
        depth += usize::from(kind == Kind::Group);
    }
    (tokens, depth)
}

pub(super) fn is_blank_sign(byte: u8) -> bool {
    matches!(byte, b'.' | b'-' | b'_' | b'*' | b'?' | b'x' | b'X')
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || is_blank_sign(byte)
}

fn kind_of(word: &[u8]) -> Kind {
    let is_symbol = |&byte: &u8| byte.is_ascii_digit() || is_blank_sign(byte);
    match word {
        b"-1" | b"None" | b"null" | b"nil" | b"undefined" | b"nan" => Kind::Blank,
        _ if word.iter().all(is_symbol) => Kind::Symbols,
        _ if word.iter().all(|it| is_symbol(it) || (b'A'..=b'P').contains(it)) => Kind::Letters,
        _ => Kind::Label,
    }
}

/// The length of a name that only says what a bracket holds: `np.int64(5)`, `Set(2) { 1, 4 }`.
fn type_name(text: &[u8], word: usize) -> Option<usize> {
    if !text[0].is_ascii_alphabetic() || text.get(word) != Some(&b'(') {
        return None;
    }
    let count = text[word + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let after = &text[word + 1 + count..];
    Some(if after.starts_with(b") {") || after.starts_with(b") [") {
        word + count + 2
    } else {
        word
    })
}

/// A line in ASCII, with a byte for each character that a terminal shows.
pub(super) fn plain(line: &str) -> String {
    if line.is_ascii() && !line.contains('\x1b') {
        return line.to_owned();
    }
    // A terminal's codes end with a letter.
    let shown = line.split('\x1b').enumerate().map(|(index, piece)| match index {
        0 => piece,
        _ => piece.split_once(|it: char| it.is_ascii_alphabetic()).map_or("", |(_, rest)| rest),
    });
    let ascii = |character: char| match character {
        _ if character.is_ascii() => character,
        '·' | '•' | '∙' | '⋅' | '□' | '■' | '▢' | '☐' | '○' | '◦' => '.',
        '─' | '━' | '═' | '┄' | '┈' | '╌' | '—' | '–' => '=',
        '\u{2500}'..='\u{257f}' | '¦' | '‖' | '\u{fffd}' => '|',
        _ if character.is_whitespace() || character == '\u{feff}' => ' ',
        _ => 'w',
    };
    shown.flat_map(str::chars).map(ascii).collect()
}
