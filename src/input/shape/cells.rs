//! What the text of each cell means: which alphabet, which blanks, and whether pencil marks.

use super::draft::{Content, Draft};
use crate::grid::{Alphabet, Cell, Digit, DigitSet, Grid, Size};
use crate::input::error::{Entry, Error, doubt, fault};
use crate::input::text::{
    NO_MARKS, NOTES, Span, is_blank_sign, is_digit, is_letter, is_null, number,
};

/// What the words near a grid say about its cells. The rest is worked out from the cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct Said {
    pub alphabet: Option<Alphabet>,
    pub has_marks: bool,
}

/// What a cell says, before the alphabet is known.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Blank,
    /// Zero included, which may be a blank or the first digit.
    Number(u8),
    /// Counted from A, which is 0.
    Letter(u8),
    /// Pencil marks, or a mistake.
    Other,
}

/// How one grid writes its cells.
struct Style {
    size: Size,
    alphabet: Alphabet,
    has_marks: bool,
    /// The givens are in bold type, so the other digits are the player's.
    has_bold_givens: bool,
}

/// Reads one span for each cell of a grid of this size.
pub(crate) fn read(size: Size, spans: Vec<Span>, said: Said) -> Entry {
    // `+5` and `u5` are a player's 5.
    let is_signed = |span: &Span| matches!(**span, ['+' | 'u', c] if c.is_ascii_alphanumeric());
    let symbols: Vec<Span> =
        spans.iter().map(|it| it.slice(usize::from(is_signed(it))..)).collect();
    // Marks have a character for each digit, so 10 to 16 are A to G among them.
    let looks_decimal = || size > Size::Nine && is_decimal(&symbols);
    let is_decimal =
        !said.has_marks && said.alphabet.map_or_else(looks_decimal, |it| it == Alphabet::Decimal);
    let form_of = |symbol: &Span| match form(symbol, is_decimal) {
        Form::Number(_) if said.has_marks && symbol.len() > 1 => Form::Other,
        form => form,
    };
    let forms: Vec<Form> = symbols.iter().map(form_of).collect();
    let alphabet = match said.alphabet {
        Some(Alphabet::Decimal) if !is_decimal => Alphabet::Standard,
        Some(alphabet) => alphabet,
        None => alphabet(size, is_decimal, &forms, &spans)?,
    };
    let lists = forms.iter().zip(&spans).filter(|it| *it.0 == Form::Other && !it.1.begins(NOTES));
    let lengths = lists.map(|(_, span)| span.count(|c| is_digit(c) || is_letter(c)));
    let listed: usize = lengths.filter(|&length| length > 1).sum();
    // Among blanks, a single cell with two digits is a slip of the finger, unless other digits
    // stand twice in a box as notes do.
    let is_noted = || {
        let mut grid = Grid::empty(size);
        let plain = Style { size, alphabet, has_marks: false, has_bold_givens: false };
        size.cells().iter().zip(&forms).for_each(|(cell, &form)| grid.set(cell, plain.digit(form)));
        !grid.repeated_in_boxes().is_empty()
    };
    let has_blanks = forms.iter().any(|form| matches!(form, Form::Blank | Form::Number(0)));
    let has_marks =
        !is_decimal && (said.has_marks || listed > 2 || listed > 0 && (!has_blanks || is_noted()));
    // Fewer bold digits than a puzzle has givens only draw the eye.
    let has_bold_givens = spans.iter().filter(|it| it.is_bold()).count() * 5 > spans.len();
    let style = Style { size, alphabet, has_marks, has_bold_givens };

    let mut cells = Vec::with_capacity(spans.len());
    for (at, (cell, span)) in size.cells().iter().zip(spans).enumerate() {
        let content = style.content(&symbols[at], forms[at], is_signed(&span));
        cells.push((content.ok_or_else(|| style.fault(cell, &span))?, span));
    }
    let draft = Draft { size, alphabet, ..Draft::nine(cells) };
    match has_marks {
        true if said.has_marks => draft.place_lone_marks(Content::Given).finish(),
        true => draft.clear_full_marks().place_lone_marks(Content::Given).finish(),
        false => draft.finish(),
    }
}

fn is_decimal(symbols: &[Span]) -> bool {
    let two_digit = symbols.iter().filter(|symbol| matches!(number(symbol), Some(10..=16)));
    let lettered = symbols.iter().filter(|symbol| symbol.has(is_letter) && !is_null(symbol));
    two_digit.count() > lettered.filter(|symbol| number(symbol).is_none()).count()
}

fn form(symbol: &Span, is_decimal: bool) -> Form {
    match **symbol {
        [c @ '0'..='9'] => Form::Number(c as u8 - b'0'),
        [c] if is_letter(c) => Form::Letter(c.to_ascii_uppercase() as u8 - b'A'),
        [] => Form::Blank,
        [c] | [c, _] if is_blank_sign(c) && !symbol.has(|other| other != c) => Form::Blank,
        _ if is_null(symbol) => Form::Blank,
        _ => number(symbol).filter(|&n| n < 10 || is_decimal).map_or(Form::Other, Form::Number),
    }
}

fn alphabet(
    size: Size,
    is_decimal: bool,
    forms: &[Form],
    spans: &[Span],
) -> Result<Alphabet, Error> {
    let side = size.side();
    let count = |wanted: Form| forms.iter().filter(|&&form| form == wanted).count();
    let letter_value = |&form| if let Form::Letter(n) = form { usize::from(n) + 10 } else { 0 };
    let highest_letter = forms.iter().map(letter_value).max().unwrap_or(0);
    let zeros = count(Form::Number(0));
    let has_few_zeros = (1..=side).contains(&zeros);
    if highest_letter > side && !forms.iter().any(|form| matches!(form, Form::Number(1..))) {
        Ok(Alphabet::Letters)
    } else if side > 9 && has_few_zeros && highest_letter < side && !is_decimal {
        Ok(Alphabet::Hexadecimal)
    } else if has_few_zeros && count(Form::Blank) > zeros && count(Form::Number(side as u8)) == 0 {
        let first = forms.iter().position(|&form| form == Form::Number(0)).unwrap_or(0);
        let message = "0 could be a digit or a blank, since another blank is used too";
        Err(doubt(&spans[first], message, "write every blank alike, and count the digits from 1"))
    } else {
        Ok(if is_decimal { Alphabet::Decimal } else { Alphabet::Standard })
    }
}

impl Style {
    fn content(&self, symbol: &Span, form: Form, is_played: bool) -> Option<Content> {
        Some(match form {
            Form::Other if **symbol == [NO_MARKS] => Content::Marks(DigitSet::EMPTY),
            Form::Other if symbol.begins(NOTES) => {
                Content::Marks(self.marks(&symbol.slice(NOTES.len()..))?)
            }
            Form::Blank => Content::Blank,
            Form::Number(0) if self.alphabet != Alphabet::Hexadecimal => Content::Blank,
            Form::Other => Content::Marks(self.marks(symbol).filter(|_| self.has_marks)?),
            _ if is_played => Content::Played(self.digit(form)?),
            _ if self.has_bold_givens && symbol.is_bold() => Content::Given(self.digit(form)?),
            _ if self.has_marks => Content::Marks(self.digit(form)?.into()),
            _ if self.has_bold_givens => Content::Played(self.digit(form)?),
            _ => Content::Given(self.digit(form)?),
        })
    }

    fn digit(&self, form: Form) -> Option<Digit> {
        let value = match (self.alphabet, form) {
            (Alphabet::Letters, Form::Letter(n)) => n + 1,
            (Alphabet::Standard | Alphabet::Decimal, Form::Number(n)) => n,
            (Alphabet::Standard, Form::Letter(n)) => n + 10,
            (Alphabet::Hexadecimal, Form::Number(n)) => n + 1,
            (Alphabet::Hexadecimal, Form::Letter(n)) => n + 11,
            _ => return None,
        };
        Digit::new(value).filter(|&digit| self.size.digits().contains(digit))
    }

    /// Forums point at a cell with a sign or a letter, and at any of its marks with a minus sign.
    /// None of that changes the marks.
    fn marks(&self, symbol: &Span) -> Option<DigitSet> {
        const MOST_SIGNS: usize = 3;
        let uses_letters = self.size > Size::Nine || self.alphabet == Alphabet::Letters;
        let mut marks = DigitSet::EMPTY;
        for (at, &c) in symbol.iter().enumerate() {
            if c.is_ascii_digit() || uses_letters && is_letter(c) {
                let digit = self.digit(form(&symbol.slice(at..=at), false))?;
                marks.insert(Some(digit).filter(|&digit| !marks.contains(digit))?);
            }
        }
        let signs = symbol.len() - marks.len() - symbol.count(|c| c == '-').min(marks.len());
        (!marks.is_empty() && signs <= MOST_SIGNS).then_some(marks)
    }

    fn fault(&self, cell: Cell, span: &Span) -> Error {
        let size = self.size;
        let [first, last] =
            [0, size.side() - 1].map(|i| self.alphabet.symbol(Digit::from_index(i)));
        let is_letter = matches!(**span, [c] if c.is_ascii_alphabetic());
        let text = if is_letter { format!("the letter {}", span.written()) } else { span.quoted() };
        let allowed = format!("a {size} puzzle has only the digits {first} to {last} and blanks");
        let help = match **span {
            ['O' | 'o'] => "if the cell is blank, write a zero (0) or a dot, not the letter O",
            ['l' | 'I' | 'i'] => "if this is the digit one, write 1",
            ['5'..='9'] => "if this is a 9×9 puzzle, cells are missing: it needs 81",
            [_, _, ..] if !span.has(|c| !is_digit(c)) && self.alphabet != Alphabet::Decimal => {
                "write one digit; if these are pencil marks, put [Marks] on a line above the grid"
            }
            _ => "write a digit here, or . for a blank",
        };
        fault(span, format!("{cell} holds {text}, but {allowed}"), help)
    }
}
