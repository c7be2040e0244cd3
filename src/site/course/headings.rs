//! A lesson's headings, and the anchors that links reach them by.

use std::collections::HashMap;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

#[derive(serde::Serialize)]
pub(super) struct Heading {
    /// Where in the Markdown it starts.
    pub start: usize,
    pub level: usize,
    /// Without any markup.
    pub text: String,
    /// GitHub's, so that a link works in the source as it does in the site.
    pub anchor: String,
}

pub(super) fn read(parser: Parser<'_>) -> Vec<Heading> {
    let (mut headings, mut repeats, mut text, mut images) =
        (Vec::new(), HashMap::new(), String::new(), 0);
    for (event, span) in parser.into_offset_iter() {
        match event {
            Event::Start(Tag::Heading { .. }) => text.clear(),
            Event::Start(Tag::Image { .. }) => images += 1,
            Event::End(TagEnd::Image) => images -= 1,
            Event::Text(it) | Event::Code(it) | Event::InlineMath(it) if images == 0 => text += &it,
            Event::SoftBreak | Event::HardBreak => text.push('\n'),
            Event::End(TagEnd::Heading(level)) => headings.push(Heading {
                start: span.start,
                level: level as usize,
                text: text.trim().replace('\n', " "),
                anchor: new_anchor(&text, &mut repeats),
            }),
            _ => {}
        }
    }
    headings
}

/// `repeats` has every anchor so far, with the last number that was put after it to make another.
fn new_anchor(heading: &str, repeats: &mut HashMap<String, usize>) -> String {
    use GeneralCategory::{ConnectorPunctuation, DecimalNumber};
    let mut plain = heading.to_lowercase().replace(' ', "-");
    plain.retain(|c| {
        c == '-'
            || c.is_alphabetic()
            || c.general_category_group() == GeneralCategoryGroup::Mark
            || matches!(c.general_category(), DecimalNumber | ConnectorPunctuation)
    });
    let plain = if plain.is_empty() { "section" } else { &plain };
    let mut anchor = plain.to_owned();
    while repeats.contains_key(&anchor) {
        let number = repeats.entry(plain.to_owned()).and_modify(|it| *it += 1).or_default();
        anchor = format!("{plain}-{number}");
    }
    repeats.insert(anchor.clone(), 0);
    anchor
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn anchors_are_githubs() {
        for (markdown, anchor) in [
            ("## X-Wing? `a_b`", "x-wing-a_b"),
            ("## Press <kbd>Tab</kbd>", "press-tab"),
            ("## ![Logo](a.png) Fish", "-fish"),
            ("## n² cells", "n-cells"),
            ("## Cafe\u{301}", "cafe\u{301}"),
            ("## A\n## A-1\n## A", "a-2"),
        ] {
            assert_eq!(read(Parser::new(markdown)).pop().unwrap().anchor, anchor);
        }
    }
}
