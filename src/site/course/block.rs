//! What a `sudoku` block asks for. Most of its keys are the options of a command.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, Mutex, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Fault;
use super::block_lines::setting;
use super::sections::Sections;
use crate::commands::{
    Error, Selection, Settings, Shell, Span, Terms, check, compare, explain, figure, options_in,
};
use crate::render::{Diagrams, data};
use crate::solve::Ladder;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Show {
    #[default]
    Board,
    Steps,
    Technique,
    Exercise,
    Article,
    Player,
    Compare,
    Tree,
    Check,
    Code,
}

impl Show {
    /// The option that makes a command draw it.
    fn preset(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Board => Some(("plain", "yes")),
            Self::Tree => Some(("tree", "yes")),
            Self::Article => Some(("layout", "article")),
            Self::Player => Some(("layout", "player")),
            _ => None,
        }
    }
}

// These keys belong to lessons alone.

#[derive(Deserialize)]
struct Frame {
    show: Option<Show>,
    caption: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Origin {
    pub puzzle: Option<String>,
    pub file: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Stretch {
    pub steps: Option<Span>,
    pub diagrams: Option<Diagrams>,
}

#[derive(Deserialize)]
pub(super) struct Example {
    pub idea: Option<bool>,
}

#[derive(Deserialize)]
pub(super) struct Exercise {
    pub question: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Coding {
    pub language: Option<Language>,
    /// The most that all the puzzles together may take.
    pub max_guesses: Option<u64>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Language {
    #[default]
    Python,
    Javascript,
}

static KEYS: LazyLock<BTreeSet<&'static str>> = LazyLock::new(|| {
    let groups = [
        Settings::keys_of::<Frame>,
        Settings::keys_of::<Origin>,
        Settings::keys_of::<Stretch>,
        Settings::keys_of::<Example>,
        Settings::keys_of::<Exercise>,
        Settings::keys_of::<Coding>,
        Settings::keys_of::<Selection>,
        Settings::keys_of::<figure::Options>,
        Settings::keys_of::<explain::Options>,
        Settings::keys_of::<compare::Options>,
        Settings::keys_of::<check::Options>,
    ];
    groups.iter().flat_map(|keys| keys()).collect()
});

/// It is the shell of the command that it runs.
#[derive(Default)]
pub(super) struct Block<'a> {
    /// The line of the opening fence.
    pub line: usize,
    pub show: Show,
    pub caption: Option<String>,
    /// The lines that are no settings, with a blank one in place of each that is.
    pub pasted: String,
    /// What follows the settings of a `show: code`.
    pub sections: Sections,
    /// Each setting, with the line that it is on.
    pub written: BTreeMap<&'static str, (usize, &'a str)>,
    settings: Settings,
    warnings: Mutex<Vec<Fault>>,
}

impl Shell for Block<'_> {
    fn warn(&self, message: &str) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).push(self.locate(message));
    }
}

impl<'a> Block<'a> {
    pub fn read(text: &'a str, fence_line: usize) -> Result<Self, Fault> {
        let mut block = Self { line: fence_line, ..Self::default() };
        let mut lines = (fence_line + 1..).zip(text.lines()).peekable();
        while let Some((line, text)) = lines.next_if(|(_, text)| !block.is_code_at(text)) {
            match setting(text.trim(), &KEYS).map_err(|message| (line, message))? {
                Some(("puzzle", "")) => {}
                Some((key, "")) => return Err((line, format!("`{key}` has no value"))),
                Some((key, value)) => {
                    if block.written.insert(key, (line, value)).is_some() {
                        return Err((line, format!("`{key}` is given twice")));
                    }
                }
                None if text.trim_start().starts_with('#') => {}
                None => block.pasted.push_str(text),
            }
            block.pasted.push('\n');
        }
        block.sections = Sections::read(lines)?;
        block.settings = block.written.iter().map(|(&key, &(_, value))| (key, value)).collect();
        let Frame { show, caption } =
            block.options().map_err(|it| block.locate(&it.to_string()))?;
        (block.show, block.caption) = (show.unwrap_or_default(), caption);
        if let Some((_, list)) = block.written.get("techniques") {
            block.settings.insert("techniques", &Ladder::list_of_lesson(list));
        }
        if let Some((key, value)) = block.show.preset() {
            block.refuse_any([key]).map_err(|it| block.locate(&it.to_string()))?;
            block.settings.insert(key, value);
        }
        Ok(block)
    }

    fn is_code_at(&self, line: &str) -> bool {
        let show = self.written.get("show").map_or("", |&(_, value)| value);
        show.eq_ignore_ascii_case("code") && Sections::heading(line).is_some()
    }

    /// Reads a group of options.
    pub fn options<T: DeserializeOwned>(&self) -> Result<T, Error> {
        self.settings.read_some()
    }

    /// Reads the last group, and refuses a setting that would silently do nothing.
    pub fn last_options<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let options = self.options()?;
        self.refuse_any(self.settings.unused()).map(|()| options)
    }

    pub fn refuse_any<'k>(&self, keys: impl IntoIterator<Item = &'k str>) -> Result<(), Error> {
        let written = keys.into_iter().filter_map(|key| Some((self.written.get(key)?, key)));
        written.min().map_or(Ok(()), |(_, key)| {
            Err(Error::bad(format!(
                "--{key} has no effect in this `show: {}` block",
                data(self.show)
            )))
        })
    }

    /// `message` in a lesson's terms, at the line of the setting that it is likeliest to be about.
    pub fn locate(&self, message: &str) -> Fault {
        let mut suspects = options_in(message).chain(["step", "steps", "technique", "file"]);
        let line = suspects.find_map(|key| self.written.get(key)).map_or(self.line, |it| it.0);
        (line, Terms::Keys.spell(message))
    }

    pub fn into_warnings(self) -> Vec<Fault> {
        self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}
