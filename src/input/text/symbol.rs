//! What characters and words can mean in a puzzle.

use super::span::Span;

/// A cell whose every pencil mark is gone. A blank is only a cell that is not marked yet.
pub(crate) const NO_MARKS: char = '∅';

/// The ASCII character that `c` stands for, or `c` itself.
pub(crate) fn plain(c: char) -> char {
    let from = |zero: char, ascii: u8| char::from(ascii + (c as u32 - zero as u32) as u8);
    match c {
        '\0'..='\x7F' => c,
        '！'..='～' => from('！', b'!'),
        '٠'..='٩' => from('٠', b'0'),
        '۰'..='۹' => from('۰', b'0'),
        '०'..='९' => from('०', b'0'),
        '·' | '•' | '・' | '･' | '∙' | '⋅' | '◦' | '○' | '〇' | '□' | '⬜' | '。' => {
            '.'
        }
        '‐'..='―' | '−' | 'ー' => '-',
        '│' | '┃' | '║' | '╎' | '╏' | '┆' | '┇' | '┊' | '┋' | '¦' | '‖' => '|',
        // The other box-drawing characters make up rules and their crossings.
        '─'..='╿' => '=',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '、' => ',',
        '×' => 'x',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Zero-width characters, direction marks, the parts of a keycap emoji, and DOS's end of file.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{FEFF}' | '\u{AD}' | '\u{FE0F}' | '\u{20E3}' | '\x1A')
}

pub(crate) fn is_blank(c: char) -> bool {
    matches!(c, '.' | '0' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

/// A blank that cannot be part of a number.
pub(crate) fn is_blank_sign(c: char) -> bool {
    is_blank(c) && c != '0'
}

pub(crate) fn is_digit(c: char) -> bool {
    matches!(c, '1'..='9')
}

/// A digit or a blank.
pub(crate) fn is_cell(c: char) -> bool {
    is_digit(c) || is_blank(c)
}

/// A letter that some large puzzles use as a digit.
pub(crate) fn is_letter(c: char) -> bool {
    matches!(c, 'A'..='P' | 'a'..='p')
}

/// A line between boxes or cells.
pub(crate) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | ':')
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`')
}

pub(crate) fn is_opening(c: char) -> bool {
    matches!(c, '[' | '{' | '(')
}

pub(crate) fn is_closing(c: char) -> bool {
    matches!(c, ']' | '}' | ')')
}

/// Anything that may stand between cells.
pub(crate) fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '/' | '\\' | '&')
        || is_bar(c)
        || is_quote(c)
        || is_opening(c)
        || is_closing(c)
}

/// The words of a row. A lone `+` joins strings or crosses a rule, and is no cell.
pub(crate) fn words(span: &Span) -> impl Iterator<Item = Span> + use<> {
    span.words(is_gap).filter(|word| !word.is("+"))
}

/// A word's characters as cells. HoDoKu's `+5`, a player's digit, is one cell.
pub(crate) fn characters(word: &Span) -> impl Iterator<Item = Span> + use<> {
    let mut rest = word.clone();
    std::iter::from_fn(move || {
        let length = match *rest {
            [] => return None,
            ['+', next, ..] if next.is_ascii_alphanumeric() => 2,
            _ => 1,
        };
        let cell = rest.slice(..length);
        rest = rest.slice(length..);
        Some(cell)
    })
}

/// Whether a word is how some programming language writes "nothing here".
pub(crate) fn is_null(word: &Span) -> bool {
    word.is_any(&["-1", "null", "none", "nil", "na", "nan", "nothing", "undefined", "np.nan"])
}

/// The value of a small whole number: `7`, `07`, `7.`, `7.0`, `7.00e+00`, `7L` or `7u8`.
pub(crate) fn number(word: &Span) -> Option<u8> {
    let length = word.iter().take_while(|c| c.is_ascii_digit()).count();
    if !(1..=2).contains(&length) || word.len() > 24 {
        return None;
    }
    let suffix = word.slice(length..);
    if suffix.is_empty() || suffix.is_any(&["u8", "i8", "i32", "u32", "usize"]) || *suffix == ['L']
    {
        return word.slice(..length).plain().parse().ok();
    }
    let is_float = suffix.find("e+0").is_some() || suffix.is_any(&[".", ".0", ".00"]);
    let value: f64 = is_float.then(|| word.plain().parse().ok())??;
    (value.fract() == 0.0 && value < 100.0).then_some(value as u8)
}

/// Whether a word can only be one cell.
pub(crate) fn is_one_cell(word: &Span) -> bool {
    match **word {
        [] => true,
        [c] => is_cell(c) || is_letter(c) || c == NO_MARKS,
        _ => is_null(word) || number(word).is_some(),
    }
}

/// Whether a word could be one cell or several, allowing for a slip or a forum's markers.
pub(crate) fn is_cells(word: &Span) -> bool {
    let cells = word.count(|c| is_cell(c) || c == '…');
    let digits = word.count(|c| c.is_ascii_digit());
    let all_symbols = !word.has(|c| !is_cell(c) && !is_letter(c));
    let is_lower_case = word.has(|c| c.is_ascii_lowercase());
    is_one_cell(word)
        || cells * 3 >= word.len() * 2
        || digits > 0 && word.len() <= digits + 2
        || all_symbols && (!is_lower_case || digits > 0 || cells > 1 || word.len() >= 12)
}
