//! The files that a command writes beside the one that `-o` names.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::target::{Draft, Target};
use crate::commands::Error;
use crate::commands::figure::is_signed;

/// The user did not name these, so each may replace only an earlier one of its kind. None is moved
/// into place unless all can be.
#[derive(Default)]
pub(in crate::cli) struct Companions {
    folder: PathBuf,
    drafts: Mutex<BTreeMap<String, Option<Draft>>>,
}

impl Companions {
    pub fn beside(file: &Path) -> Self {
        Self { folder: file.parent().unwrap_or(Path::new("")).to_owned(), ..Self::default() }
    }

    pub fn draft(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let path = self.folder.join(name);
        if fs::symlink_metadata(&path).is_ok() && !is_ours(&path) {
            let path = path.display();
            return Err(Error::bad(format_args!(
                "{path} is in the way: move it, or choose another -o"
            )));
        }
        let mut target = Target::create(&path)?;
        target.write_all(bytes)?;
        let mut drafts = self.drafts.lock().unwrap_or_else(PoisonError::into_inner);
        drafts.insert(name.to_owned(), target.close()?);
        Ok(())
    }

    pub fn is_empty(&mut self) -> bool {
        self.drafts.get_mut().is_ok_and(|drafts| drafts.is_empty())
    }

    /// Moves them into place. For a Markdown page, whose name without its extension is `stem`, it
    /// also removes the diagrams that a longer page of that name has left.
    pub fn keep(self, stem: Option<&str>) -> io::Result<()> {
        let drafts = self.drafts.into_inner().unwrap_or_else(PoisonError::into_inner);
        let number = |name: &str| -> Option<usize> {
            name.strip_prefix(stem?)?.strip_prefix("-fig-")?.strip_suffix(".svg")?.parse().ok()
        };
        let folder = stem.and_then(|_| fs::read_dir(Path::new(".").join(&self.folder)).ok());
        for file in folder.into_iter().flatten().flatten() {
            let name = file.file_name().to_string_lossy().into_owned();
            if number(&name).is_some() && !drafts.contains_key(&name) && is_ours(&file.path()) {
                // One that cannot be removed does no harm to the page.
                let _ = fs::remove_file(file.path());
            }
        }
        drafts.into_values().flatten().try_for_each(Draft::keep)
    }
}

fn is_ours(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|file| file.is_file())
        && fs::read(path).is_ok_and(|bytes| is_signed(&bytes))
}
