//! Lays out wording in any format.
//!
//! Wording is written once, as plain paragraphs: a blank line ends one, a line that starts with
//! `- ` is an item of a list, and all other white space is a single space.

use textwrap::core::display_width;

use super::markup::Markup;

/// The width of text, in columns. It is fixed, so that output is the same everywhere.
const WIDTH: usize = 100;

struct Block<'a> {
    /// Where in the wording its first line starts.
    start: usize,
    is_item: bool,
    /// Its lines as they were written, without an item's dash.
    lines: &'a str,
}

fn blocks(wording: &str) -> impl Iterator<Item = Block<'_>> {
    let mut end = 0;
    let lines = wording.split_inclusive('\n').map(move |line| {
        end += line.len();
        (end - line.len()..end, line.trim())
    });
    let mut lines = lines.peekable();
    std::iter::from_fn(move || {
        let (mut place, first) = lines.find(|(_, line)| !line.is_empty())?;
        while let Some((next, _)) = lines.next_if(|(_, it)| !it.is_empty() && !it.starts_with("- "))
        {
            place.end = next.end;
        }
        let (start, is_item) = (place.start, first.starts_with("- "));
        Some(Block {
            start,
            is_item,
            lines: &wording[place].trim_start()[2 * usize::from(is_item)..],
        })
    })
}

/// Closing punctuation joins the word before it, so a template may put it on a line of its own.
fn append_words(text: &mut String, line: &str) {
    // Most lines have single spaces only, and can be taken whole.
    let line = line.trim_ascii();
    let is_tidy = line.as_bytes().windows(2).fold(true, |is_tidy, pair| {
        is_tidy & (pair[0] > b' ' || pair[0] == b' ' && pair[1] != b' ')
    });
    if is_tidy && line.starts_with(char::is_alphanumeric) {
        text.extend(if text.is_empty() { ["", line] } else { [" ", line] });
        return;
    }
    for (position, word) in line.split_ascii_whitespace().enumerate() {
        let closes =
            position == 0 && word.len() == 1 && word.starts_with(['.', ',', ';', ':', ')']);
        if !text.is_empty() && !closes {
            text.push(' ');
        }
        text.push_str(word);
    }
}

/// Where each paragraph or item of `wording` starts, and whether it is an item.
pub(super) fn block_starts(wording: &str) -> Vec<(usize, bool)> {
    blocks(wording).map(|block| (block.start, block.is_item)).collect()
}

pub(super) fn ends_in_list(wording: &str) -> bool {
    blocks(wording).last().is_some_and(|block| block.is_item)
}

/// All of `wording` on one line.
pub(super) fn inline(wording: &str) -> String {
    let mut text = String::with_capacity(wording.len());
    wording.lines().for_each(|line| append_words(&mut text, line));
    text
}

/// In text and Markdown, `first` goes before the first line and `rest` before each of the others.
pub(super) fn lay_out(wording: &str, markup: Markup, first: &str, rest: &str) -> String {
    let mut out = String::with_capacity(first.len() + wording.len());
    append(&mut out, wording, markup, first, rest);
    out
}

/// [`lay_out`], at the end of `out`.
pub(super) fn append(out: &mut String, wording: &str, markup: Markup, first: &str, rest: &str) {
    let (mut blocks, mut was_item) = (blocks(wording).peekable(), None);
    let mut text = String::with_capacity(wording.len());
    while let Some(Block { is_item, lines, .. }) = blocks.next() {
        let previous = was_item.replace(is_item);
        text.clear();
        lines.split('\n').for_each(|line| append_words(&mut text, line.trim()));
        if markup == Markup::Html {
            out.extend(match is_item {
                false => ["", "<p>", &text, "</p>", ""],
                true => [
                    if previous == Some(true) { "" } else { "<ul>" },
                    "<li>",
                    &text,
                    "</li>",
                    if blocks.peek().is_some_and(|next| next.is_item) { "" } else { "</ul>" },
                ],
            });
            continue;
        }
        if let Some(was_item) = previous {
            // Markdown needs a blank line around a list, where text reads better without.
            let is_tight = match markup {
                Markup::Markdown => was_item && is_item,
                _ => was_item || is_item,
            };
            out.extend(if is_tight { ["\n", "", ""] } else { ["\n", rest.trim_end(), "\n"] });
        }
        let (bullet, hanging) = if is_item { ("- ", "  ") } else { ("", "") };
        let lead = if previous.is_none() { first } else { rest };
        out.extend([lead, bullet]);
        match markup {
            Markup::Markdown => out.push_str(&text),
            _ => wrap(out, &text, width(lead) + bullet.len(), [rest, hanging]),
        }
    }
}

/// In columns. Colours take none.
fn width(text: &str) -> usize {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        text.len()
    } else {
        display_width(text)
    }
}

/// Breaks only at spaces, so that a name or a command-line flag is never split.
fn wrap(out: &mut String, text: &str, mut column: usize, indent: [&str; 2]) {
    if column + text.len() <= WIDTH {
        return out.push_str(text);
    }
    for (position, word) in text.split(' ').enumerate() {
        let length = width(word);
        if position > 0 && column + 1 + length > WIDTH {
            out.extend(["\n", indent[0], indent[1]]);
            column = width(indent[0]) + indent[1].len();
        } else if position > 0 {
            out.push(' ');
            column += 1;
        }
        out.push_str(word);
        column += length;
    }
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
