//! The code in a `show: code` block, which follows its settings.

use std::collections::BTreeMap;

use super::Fault;

const SECTIONS: [&str; 4] = ["before", "starter", "after", "answer"];

/// The code, by the name of its section.
#[derive(Default)]
pub(super) struct Sections(pub BTreeMap<&'static str, String>);

impl Sections {
    /// The name in a line such as `--- starter`.
    pub fn heading(line: &str) -> Option<&str> {
        let name = line.trim().strip_prefix("---")?.trim_start();
        (!name.is_empty() && name.chars().all(char::is_alphabetic)).then_some(name)
    }

    /// Reads numbered lines, of which the first is a heading.
    pub fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Self, Fault> {
        let mut sections = Vec::<(&str, String)>::new();
        for (line, text) in lines {
            let Some(name) = Self::heading(text) else {
                sections.last_mut().into_iter().for_each(|(_, code)| code.extend([text, "\n"]));
                continue;
            };
            let Some(name) = SECTIONS.into_iter().find(|it| it.eq_ignore_ascii_case(name)) else {
                let known = SECTIONS.join(", ");
                return Err((line, format!("there is no section `{name}`; they are {known}")));
            };
            if sections.iter().any(|&(earlier, _)| earlier == name) {
                return Err((line, format!("the section `{name}` is given twice")));
            }
            sections.push((name, String::new()));
        }
        let trim = |(name, code): (_, String)| (name, code.trim_matches('\n').to_owned());
        Ok(Self(sections.into_iter().map(trim).collect()))
    }
}
