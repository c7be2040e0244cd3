//! The built-in templates, and a user's own laid over them file by file.

use std::collections::BTreeMap;
use std::sync::Arc;

use include_dir::{Dir, DirEntry, include_dir};
use minijinja::Environment;

use super::Error;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The templates in use. A template's name is its path in the folder, such as `text/step.txt`.
#[derive(Debug, Clone, Default)]
pub struct Templates {
    pub(super) folder: String,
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
        let templates =
            Self { folder: folder.to_owned(), own: Arc::new(files.into_iter().collect()) };
        let parser = Environment::empty();
        for (name, text) in templates.own.iter().filter(|(name, _)| !Self::is_asset(name)) {
            let parsed = parser.template_from_named_str(name, text);
            parsed.map_err(|error| Error::in_template(&error, name, &templates))?;
        }
        Ok(templates)
    }

    /// The name and the text of every built-in template, in order of name.
    pub fn built_in() -> Vec<(String, &'static str)> {
        let (mut files, mut waiting) = (Vec::new(), BUILT_IN.entries().iter().collect::<Vec<_>>());
        while let Some(entry) = waiting.pop() {
            waiting.extend(entry.children());
            if let DirEntry::File(file) = entry {
                let name = file.path().to_string_lossy().replace('\\', "/");
                files.extend(file.contents_utf8().map(|text| (name, text)));
            }
        }
        files.sort();
        files
    }

    /// Scripts and styles are copied into pages as they are, not run as templates.
    pub(crate) fn is_asset(name: &str) -> bool {
        name.ends_with(".js") || name.ends_with(".css")
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let own = self.own.get(name).map(String::as_str);
        own.or_else(|| BUILT_IN.get_file(name)?.contents_utf8())
    }

    pub(super) fn path_of(&self, name: &str) -> String {
        if self.own.contains_key(name) {
            format!("{}/{name}", self.folder.trim_end_matches('/'))
        } else {
            format!("{name} (built in)")
        }
    }
}
