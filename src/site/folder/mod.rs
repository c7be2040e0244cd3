//! Writes a site's folder all at once or not at all, and touches only what a build wrote.

mod install;
mod lock;
mod manifest;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use super::page::File;
use super::{Error, path};
use lock::Lock;
use manifest::Entry;
pub(super) use manifest::NAME as MANIFEST;

const DRAFT_PREFIX: &str = ".whydoku-draft-";

/// A site in the making. Dropping it unpublished leaves the folder as it was.
pub(crate) struct Draft {
    folder: PathBuf,
    /// Inside the site's folder, so that its files can be moved and need not be copied.
    workspace: PathBuf,
    entries: Vec<Entry>,
    /// The fingerprint of each path alone.
    names: BTreeSet<u64>,
    /// Locked for every write, so that another thread can discard the draft only between two.
    temporaries: Arc<Mutex<Option<Temporaries>>>,
}

/// What a build has to clear away. The fields are dropped in this order.
struct Temporaries {
    _workspace: TempDir,
    _lock: Lock,
    _folders: NewFolders,
}

/// The folders that were made for a build, innermost first. They go if it leaves nothing in them.
struct NewFolders(Vec<PathBuf>);

impl Drop for NewFolders {
    fn drop(&mut self) {
        let _ = self.0.iter().try_for_each(fs::remove_dir);
    }
}

impl Draft {
    /// Calls `on_wait` if it has to wait for another build into the same folder.
    pub fn new(folder: &Path, on_wait: impl Fn()) -> Result<Self, Error> {
        if folder.is_file() {
            let folder = folder.display();
            return Err(Error::Refused(format!("{folder} is a file: -o needs a folder")));
        }
        let mut new_folders = NewFolders(Vec::new());
        let lock = loop {
            let missing =
                folder.ancestors().take_while(|each| *each != Path::new("") && !each.exists());
            new_folders.0.extend(missing.map(Path::to_owned));
            fs::create_dir_all(folder).map_err(Error::at(folder))?;
            if let Some(lock) = Lock::take(folder, &on_wait).map_err(Error::at(folder))? {
                break lock;
            }
        };
        remove_abandoned_drafts(folder);
        let temporary = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(folder);
        let temporary = temporary.map_err(Error::at(folder))?;
        let workspace = temporary.path().to_owned();
        let temporaries = Temporaries { _workspace: temporary, _lock: lock, _folders: new_folders };
        Ok(Self {
            folder: folder.to_owned(),
            workspace,
            entries: Vec::new(),
            names: BTreeSet::new(),
            temporaries: Arc::new(Mutex::new(Some(temporaries))),
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// A function that discards the draft from any thread. If it is being published, that ends first.
    pub fn discarder(&self) -> impl FnOnce() + Send + use<> {
        let temporaries = Arc::downgrade(&self.temporaries);
        move || {
            if let Some(temporaries) = temporaries.upgrade() {
                let _ = unless_discarded(&temporaries).map(|mut kept| *kept = None);
            }
        }
    }

    pub(super) fn add(&mut self, path: &str, contents: &[u8]) -> Result<(), Error> {
        if !path::may_be_written(path) {
            return Err(Error::Refused(format!("a file of a site cannot be called {path:?}")));
        }
        // Names that differ only in case are one file on Windows and macOS.
        if !self.names.insert(Entry::new(path, b"").fingerprint) {
            return Err(Error::Refused(format!("two files of the site would both be {path}")));
        }
        self.entries.push(Entry::new(path, contents));
        let _writing = unless_discarded(&self.temporaries)?;
        let file = self.workspace.join(install::NEW).join(path);
        let written = install::make_parent(&file).and_then(|()| fs::write(&file, contents));
        written.map_err(Error::at(&self.folder.join(path)))
    }

    pub(super) fn add_all(&mut self, files: impl IntoIterator<Item = File>) -> Result<(), Error> {
        files.into_iter().try_for_each(|(path, text)| self.add(&path, text.as_bytes()))
    }

    /// Puts the draft in place of the last build.
    pub fn publish(self) -> Result<(), Error> {
        let mut temporaries = unless_discarded(&self.temporaries)?;
        let result = install::install(&self.folder, &self.workspace, &self.entries);
        *temporaries = None;
        result
    }
}

fn unless_discarded(
    temporaries: &Mutex<Option<Temporaries>>,
) -> Result<MutexGuard<'_, Option<Temporaries>>, Error> {
    let guard = temporaries.lock().unwrap_or_else(PoisonError::into_inner);
    if guard.is_some() { Ok(guard) } else { Err(Error::Refused("the build was stopped".into())) }
}

/// A build that was killed could not clear its own draft away. Only the lock's holder may do it.
fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && entry.path().join(install::NEW).is_dir()
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
