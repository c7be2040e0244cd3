//! The built-in templates, and a user's own laid over them file by file.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use minijinja::{Environment, ErrorKind};

use super::Error;
use super::palette::Palette;

const THEME: &str = "html/theme.css";

/// Indexed by name, since a template is looked up for every step that is told.
static BUILT_IN: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    static LISTED: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/templates.rs"));
    LISTED.iter().copied().collect()
});

/// The templates in use. A template's name is its path in the folder, such as `text/step.txt`.
#[derive(Debug, Clone, Default)]
pub struct Templates {
    folder: String,
    own: Arc<BTreeMap<String, String>>,
}

impl Templates {
    /// Lays `files`, each a name and its text, over the built-in templates. `folder` is where they
    /// came from, for error messages.
    ///
    /// # Errors
    /// If one of them has a syntax error, whether or not a given document would use it.
    pub fn with_overrides(
        folder: &str,
        files: impl IntoIterator<Item = (String, String)>,
    ) -> Result<Self, Error> {
        let own = Arc::new(files.into_iter().collect());
        let templates = Self { folder: folder.to_owned(), own };
        let parser = Environment::empty();
        // Scripts and styles are copied into pages as they are, not run as templates.
        let is_asset = |name: &str| name.ends_with(".js") || name.ends_with(".css");
        for (name, text) in templates.own.iter().filter(|(name, _)| !is_asset(name)) {
            templates.run(name, || parser.template_from_named_str(name, text))?;
        }
        Ok(templates)
    }

    /// The name and the text of every built-in template, in order of name.
    pub fn built_in() -> Vec<(String, &'static str)> {
        BUILT_IN.iter().map(|(&name, &text)| (name.to_owned(), text)).collect()
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let own = self.own.get(name).map(String::as_str);
        own.or_else(|| BUILT_IN.get(name).copied())
    }

    pub(crate) fn palette(&self) -> Palette {
        let [base, theme] = ["html/base.css", THEME].map(|name| self.get(name).unwrap_or_default());
        Palette::read(base, theme)
    }

    /// What goes before the text of an asset in a page.
    pub(super) fn preamble(&self, asset: &str) -> String {
        let is_own_theme = asset == THEME && self.own.contains_key(THEME);
        if is_own_theme { self.palette().fixed_scheme_css() } else { String::new() }
    }

    /// Every run of a template goes through here, so that its errors name a file and a line.
    pub(super) fn run<T>(
        &self,
        name: &str,
        render: impl FnOnce() -> Result<T, minijinja::Error>,
    ) -> Result<T, Error> {
        render().map_err(|error| {
            // An include or a macro wraps the error that it met, and the innermost says most.
            let (mut cause, mut place) = (&error, &error);
            while let Some(inner) =
                std::error::Error::source(cause).and_then(|it| it.downcast_ref())
            {
                cause = inner;
                place = if cause.name().is_some() { cause } else { place };
            }
            let code = || place.template_source()?.get(place.range()?);
            let reason = match (cause.kind(), cause.detail(), code()) {
                (ErrorKind::OutOfFuel, ..) => {
                    "it does far too much work: does a loop never end?".into()
                }
                (kind, Some(detail), _) => format!("{kind}: {detail}"),
                (kind, None, Some(code)) => format!("{kind} in `{code}`"),
                (kind, None, None) => kind.to_string(),
            };
            let file = self.path_of(place.name().unwrap_or(name));
            Error::Template { file, line: place.line(), reason }
        })
    }

    pub(super) fn path_of(&self, name: &str) -> String {
        if self.own.contains_key(name) {
            format!("{}/{name}", self.folder.trim_end_matches('/'))
        } else {
            format!("{name} (built in)")
        }
    }
}
