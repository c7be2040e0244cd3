//! Puts HTML into Markdown, so that every builder passes it on untouched.

use std::ops::Range;

use crate::site::html;

/// HTML that the style sheet for builders applies to.
pub(in crate::site) fn styled(html: &str) -> String {
    format!("<div class=\"whydoku\">\n{}\n</div>\n", html.trim())
}

/// A blank line would end the HTML. MkDocs looks for fences even inside it, and mdBook and Hugo for
/// commands in double braces.
pub(in crate::site) fn html_block(html: &str) -> String {
    let (pre, code) = (html::elements(html, &["pre"]), html::elements(html, &["script", "style"]));
    let (mut block, mut end) = (String::new(), 0);
    for line in html.split_terminator('\n') {
        let start = end;
        end += line.len() + 1;
        let is_in =
            |spans: &[Range<usize>]| spans.iter().any(|it| it.start < end && start < it.end);
        match line.trim() {
            "" if is_in(&pre) => block += &format!("{line}&#10;"),
            "" => {}
            // In a script or a style sheet, a character cannot be written by its number.
            _ if is_in(&code) => block += &format!("{line}\n"),
            _ => block += &(html::escape_only(line, "`~").replace("{{", "&#123;&#123;") + "\n"),
        }
    }
    block
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_block_has_no_blank_line_and_no_command() {
        let html = "<div>\n\n<pre>a\n\n```</pre>\n<script>\n\nf(`{{`)\n</script>\n{{< b >}}</div>";
        assert_eq!(
            super::html_block(html),
            "<div>\n<pre>a\n&#10;&#96;&#96;&#96;</pre>\n<script>\nf(`{{`)\n</script>\n\
             &#123;&#123;< b >}}</div>\n"
        );
    }
}
