//! Changes parts of an author's Markdown, and leaves the rest as it was typed.

use std::ops::Range;

pub(super) struct Edit {
    pub span: Range<usize>,
    pub text: String,
    /// Whether `text` is whole paragraphs, and not a part of a line.
    pub is_block: bool,
}

impl Edit {
    pub fn inline(span: Range<usize>, text: &str) -> Self {
        Self { span, text: text.to_owned(), is_block: false }
    }
}

/// An edit inside an earlier one is left out.
pub(super) fn splice(markdown: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| edit.span.start);
    let (mut out, mut done) = (String::new(), 0);
    for Edit { span, text, is_block } in edits {
        let Some(between) = markdown.get(done..span.start) else { continue };
        out += between;
        done = span.end;
        if !is_block {
            out += &text;
            continue;
        }
        // In a list or a quotation, every line needs the margin that the fence had.
        let before = markdown[..span.start].rsplit('\n').next().unwrap_or_default();
        let margin: String = before.replace(|c: char| c != '>' && c != '\t', " ");
        // A fence needs no blank line around it, but a paragraph does.
        let is_spaced = out.ends_with("\n\n") || before.contains(['-', '*', '+', '.', ')']);
        let lines = (!is_spaced).then_some("").into_iter().chain(text.trim_end().lines());
        let is_followed = !markdown[span.end..].starts_with("\n\n");
        for (position, line) in lines.chain(is_followed.then_some("")).enumerate() {
            if position > 0 {
                out.extend(["\n", if line.is_empty() { margin.trim_end() } else { &margin }]);
            }
            out.push_str(line);
        }
    }
    out + &markdown[done..]
}
