//! Lays out wording in any format.
//!
//! Wording is written once, as plain paragraphs: a blank line ends one, a line that starts with
//! `- ` is an item of a list, and all other white space is a single space.

use textwrap::{Options, WordSeparator, WordSplitter};

use super::markup::Markup;

/// The width of text, in columns. It is fixed, so that output is the same everywhere.
const WIDTH: usize = 100;

/// A paragraph, or an item of a list.
struct Block {
    /// Where in the wording its first line starts.
    start: usize,
    is_item: bool,
    /// On one line, without an item's dash.
    text: String,
}

fn blocks(wording: &str) -> Vec<Block> {
    let (mut blocks, mut start, mut is_open) = (Vec::new(), 0, false);
    for line in wording.split_inclusive('\n') {
        let words = line.trim();
        let item = words.strip_prefix("- ");
        if item.is_some() || !is_open && !words.is_empty() {
            blocks.push(Block { start, is_item: item.is_some(), text: String::new() });
        }
        if let Some(block) = blocks.last_mut() {
            append_words(&mut block.text, item.unwrap_or(words));
        }
        (start, is_open) = (start + line.len(), !words.is_empty());
    }
    blocks
}

/// Closing punctuation joins the word before it, so a template may put it on a line of its own.
fn append_words(text: &mut String, line: &str) {
    text.reserve(line.len() + 1);
    for (position, word) in line.split_ascii_whitespace().enumerate() {
        let closes = position == 0 && matches!(word, "." | "," | ";" | ":" | ")");
        if !text.is_empty() && !closes {
            text.push(' ');
        }
        text.push_str(word);
    }
}

/// Where each paragraph or item of `wording` starts, and whether it is an item.
pub(super) fn block_starts(wording: &str) -> Vec<(usize, bool)> {
    blocks(wording).iter().map(|block| (block.start, block.is_item)).collect()
}

pub(super) fn ends_in_list(wording: &str) -> bool {
    blocks(wording).last().is_some_and(|block| block.is_item)
}

/// All of `wording` on one line.
pub(super) fn inline(wording: &str) -> String {
    let mut text = String::new();
    wording.lines().for_each(|line| append_words(&mut text, line));
    text
}

/// In text and Markdown, `first` goes before the first line and `rest` before each of the others.
pub(super) fn lay_out(wording: &str, markup: Markup, first: &str, rest: &str) -> String {
    if markup == Markup::Html {
        return html(&blocks(wording));
    }
    let (mut out, mut previous) = (String::new(), None);
    for Block { is_item, text, .. } in blocks(wording) {
        let mut lead = first;
        if let Some(was_item) = previous.replace(is_item) {
            // Markdown and LaTeX need a blank line around a list, where text reads better without.
            let needs_gap = matches!(markup, Markup::Markdown | Markup::Latex);
            let is_tight = if needs_gap { was_item && is_item } else { was_item || is_item };
            out.extend(if is_tight { ["\n", "", ""] } else { ["\n", rest.trim_end(), "\n"] });
            lead = rest;
        }
        let bullet = if markup == Markup::Latex { r"\par\textbullet~" } else { "- " };
        let (bullet, hanging) = if is_item { (bullet, "  ") } else { ("", "") };
        // A line that fits in bytes fits in columns, which take longer to count.
        if markup == Markup::Markdown || lead.len() + bullet.len() + text.len() <= WIDTH {
            out.extend([lead, bullet, &text]);
        } else {
            out += &wrap(&text, &[lead, bullet].concat(), &[rest, hanging].concat());
        }
    }
    out
}

/// Breaks only at spaces, so that a name or a command-line flag is never split.
fn wrap(text: &str, first: &str, rest: &str) -> String {
    let options = Options::new(WIDTH).initial_indent(first).subsequent_indent(rest);
    let options = options.word_separator(WordSeparator::AsciiSpace).break_words(false);
    textwrap::fill(text, options.word_splitter(WordSplitter::NoHyphenation))
}

fn html(blocks: &[Block]) -> String {
    let alike = |run: &[Block]| {
        let tag = if run[0].is_item { "li" } else { "p" };
        let html = String::from_iter(run.iter().map(|it| format!("<{tag}>{}</{tag}>", it.text)));
        if run[0].is_item { format!("<ul>{html}</ul>") } else { html }
    };
    blocks.chunk_by(|a, b| a.is_item == b.is_item).map(alike).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORDING: &str = "\n  One\n  two\n  .\n\n- a\n  b\n- c\n\nThree.\n";

    #[test]
    fn one_wording_serves_every_format() {
        let html = "<p>One two.</p><ul><li>a b</li><li>c</li></ul><p>Three.</p>";
        assert_eq!(lay_out(WORDING, Markup::Html, "", ""), html);
        assert_eq!(lay_out(WORDING, Markup::Markdown, "", ""), "One two.\n\n- a b\n- c\n\nThree.");
        assert_eq!(
            lay_out(WORDING, Markup::Plain, "1 ", "  "),
            "1 One two.\n  - a b\n  - c\n  Three."
        );
    }

    #[test]
    fn colour_takes_no_width() {
        let text = lay_out(&"\x1b[1mword\x1b[0m ".repeat(21), Markup::Terminal, "", "> ");
        assert_eq!(text.lines().nth(1), Some("> \x1b[1mword\x1b[0m"));
    }
}
