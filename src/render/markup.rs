//! How each format shows a colour, and how it keeps a user's text from being read as markup.

use std::borrow::Cow;
use std::fmt::Write;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Markup {
    Plain,
    Terminal,
    Markdown,
    Html,
    /// A forum post.
    BbCode,
    Latex,
}

/// Each tone's name, which is also its CSS class, and its colour on a terminal.
pub(super) const TONES: [(&str, &str); 9] = [
    ("given", "1"),
    ("deduced", "1;34"),
    ("guessed", "1;33"),
    ("removed", "31"),
    ("cause", "32"),
    ("partner", "36"),
    ("extra", "35"),
    ("strong", "1"),
    ("faint", "2"),
];

impl Markup {
    /// Appends `text`, which is already safe, in one of the [`TONES`].
    pub fn paint(self, out: &mut String, text: &str, tone: Option<&str>) {
        let Some(tone) = tone.filter(|_| self != Self::Plain && !text.is_empty()) else {
            return out.push_str(text);
        };
        let tone = TONES.iter().find(|(name, _)| *name == tone);
        // Writing to a `String` cannot fail.
        let _ = match (self, tone) {
            (Self::Terminal, Some((_, code))) => write!(out, "\x1b[{code}m{text}\x1b[0m"),
            (Self::Markdown, Some(("strong", _))) => write!(out, "**{text}**"),
            (Self::Latex, Some(("strong", _))) => write!(out, "\\textbf{{{text}}}"),
            (Self::Html, Some(("strong", _))) => write!(out, "<strong>{text}</strong>"),
            (Self::Html, Some((name, _))) => write!(out, "<span class=\"{name}\">{text}</span>"),
            _ => out.write_str(text),
        };
    }

    /// What templates know it as.
    pub fn format_name(self) -> &'static str {
        match self {
            Self::Markdown => "markdown",
            Self::Html => "html",
            _ => "text",
        }
    }

    /// Makes a user's text show as itself, on one line.
    pub fn escape(self, text: &str) -> Cow<'_, str> {
        let is_plain = matches!(self, Self::Plain | Self::Terminal);
        let is_harmless =
            |it: char| it.is_alphanumeric() || it == ' ' || is_plain && !it.is_control();
        if text.chars().all(is_harmless) {
            return Cow::Borrowed(text);
        }
        let mut safe = String::with_capacity(text.len());
        for (index, character) in text.char_indices() {
            let (before, own) = (&text[..index], &text[index..index + character.len_utf8()]);
            safe.extend(match (self, character) {
                (_, '\t' | '\n' | '\r') => [" ", ""],
                _ if character.is_control() => ["\u{fffd}", ""],
                (Self::Html | Self::Markdown, '<') => ["&lt;", ""],
                (Self::Html | Self::Markdown, '>') => ["&gt;", ""],
                (Self::Html | Self::Markdown, '&') => ["&amp;", ""],
                (Self::Html, '"') => ["&quot;", ""],
                (Self::Html, '\'') => ["&#39;", ""],
                (Self::Markdown, _) if is_markdown(before, character, &text[index..]) => {
                    ["\\", own]
                }
                // No escape is known to every forum.
                (Self::BbCode, '[') => ["(", ""],
                (Self::BbCode, ']') => [")", ""],
                (Self::Latex, '#' | '$' | '%' | '&' | '_' | '{' | '}') => ["\\", own],
                (Self::Latex, '\\') => [r"\textbackslash", "{}"],
                (Self::Latex, '^') => [r"\textasciicircum", "{}"],
                (Self::Latex, '~') => [r"\textasciitilde", "{}"],
                (Self::Latex, '<') => [r"\textless", "{}"],
                (Self::Latex, '>') => [r"\textgreater", "{}"],
                (Self::Latex, '|') => [r"\textbar", "{}"],
                // Two of these in a row would run together into one sign.
                (Self::Latex, '-' | '`' | '\'') => [own, "{}"],
                _ => [own, ""],
            });
        }
        Cow::Owned(safe)
    }
}

/// Whether `character`, which begins `rest`, could be read as Markdown after what is `before` it.
fn is_markdown(before: &str, character: char, rest: &str) -> bool {
    let before = before.trim_start();
    match character {
        // A text may come to stand at the start of a line, where these make a list or a heading.
        '-' | '+' | '=' => before.is_empty(),
        '.' | ')' => {
            before.parse::<u32>().is_ok()
                && rest[1..].chars().next().is_none_or(char::is_whitespace)
        }
        _ => r"\`*_[]#|~!{}$".contains(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_text_stays_text() {
        let title = "<b>*a*</b>\n\x1b[0m\"";
        assert_eq!(Markup::Terminal.escape(title), "<b>*a*</b> \u{fffd}[0m\"");
        assert_eq!(Markup::Html.escape(title), "&lt;b&gt;*a*&lt;/b&gt; \u{fffd}[0m&quot;");
        assert_eq!(Markup::Markdown.escape(title), "&lt;b&gt;\\*a\\*&lt;/b&gt; \u{fffd}\\[0m\"");
        let starts =
            ["- a-b", "1. a. b", "2) a", "===", "9.5"].map(|it| Markup::Markdown.escape(it));
        assert_eq!(starts, [r"\- a-b", r"1\. a. b", r"2\) a", r"\===", "9.5"]);
    }
}
