//! What characters can mean in a puzzle.

/// A cell whose every pencil mark is gone. A blank is only a cell that is not marked yet.
pub(crate) const NO_MARKS: char = '∅';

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
