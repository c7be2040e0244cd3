//! Keeps a spreadsheet from running or rewriting a cell.

/// A spreadsheet keeps this many digits of a number.
const DIGITS_KEPT: usize = 15;

/// `text`, after an apostrophe if a spreadsheet would run it as a formula, or would change it by
/// reading it as a number or a date.
pub(super) fn as_text(text: &str) -> String {
    let bare = text.trim();
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let is_formula = bare.starts_with(['=', '+', '-', '@']);
    let is_number = bare.parse::<f64>().is_ok() && !bare.starts_with(char::is_alphabetic);
    let has_leading_zero = bare.starts_with('0') && bare.get(..2).is_some_and(is_digits);
    let loses_digits = bare.len() > DIGITS_KEPT || has_leading_zero || bare.contains(['e', 'E']);
    let is_date = !is_digits(bare) && bare.split(['/', '-', ':']).all(is_digits);
    let needs_guard = is_formula || is_number && loses_digits || is_date;
    format!("{}{text}", if needs_guard { "'" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn only_what_would_be_run_or_changed_gets_an_apostrophe() {
        let solution = "1234341221434321";
        for text in ["=1+1", " @x", "-2", solution, ".234341221434321", "007", "1E5", "3/4", "1-2"]
        {
            assert_eq!(as_text(text), format!("'{text}"));
        }
        for text in ["3.2", "0", "0.5", "4208", "9.5+", "4......3..3.32..", "x-wing", "inf", ""] {
            assert_eq!(as_text(text), text);
        }
    }
}
