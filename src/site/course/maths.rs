//! TeX formulas to MathML, which a browser shows with no script and no download.

use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Parser, ParserError, RenderConfig, Storage, push_mathml};

use crate::site::html;

/// The parser follows a macro that calls itself for ever, and recurses into every group.
const DEFINITIONS: [&str; 6] =
    ["\\def", "\\let", "\\futurelet", "\\newcommand", "\\renewcommand", "\\providecommand"];
const LONGEST_FORMULA: usize = 4_000;

/// A `math` element on one line, with nothing in it that Markdown would read. Or what is wrong.
pub(super) fn to_mathml(tex: &str, is_display: bool) -> Result<String, String> {
    if let Some(command) = DEFINITIONS.iter().find(|command| tex.contains(*command)) {
        return Err(format!("{command} is not supported"));
    }
    if tex.len() > LONGEST_FORMULA {
        return Err("it is too long: is a `$` missing?".to_owned());
    }
    let storage = Storage::new();
    let events: Vec<_> = Parser::new(tex, &storage).collect::<Result<_, _>>().map_err(|error| {
        let message = error.to_string();
        message.lines().next().unwrap_or_default().trim_start_matches("parsing error: ").to_owned()
    })?;
    let display_mode = if is_display { DisplayMode::Block } else { DisplayMode::Inline };
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    let mut mathml = String::new();
    push_mathml(&mut mathml, events.into_iter().map(Ok::<_, ParserError>), config)
        .map_err(|error| error.to_string())?;
    // The writer leaves these as they are when they are operators.
    let mathml =
        mathml.replace("><</", ">&lt;</").replace(">></", ">&gt;</").replace(">&</", ">&amp;</");
    Ok(html::escape_only(&mathml, "\\`*_[]{}|~$\n"))
}

/// Whether the `$` at `start` opens a formula whose braces do not match. To Markdown, that is text.
pub(super) fn is_unbalanced_at(markdown: &str, start: usize) -> bool {
    let formula = markdown[start + 1..].split_once('$').map_or("", |(formula, _)| formula);
    let is_formula = !markdown[..start].ends_with('\\') && !formula.contains("\n\n");
    is_formula && formula.matches('{').count() != formula.matches('}').count()
}
