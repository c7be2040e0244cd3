//! Writes a site's folder all at once or not at all, and touches only what a build wrote.

mod manifest;
mod swap;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::page::File;
use super::{Error, path};
pub(super) use manifest::NAME as MANIFEST;
use manifest::{Entry, Listing, hash};
use swap::Swap;

const DRAFT_PREFIX: &str = ".whydoku-draft-";

/// A site in the making. Dropping it unpublished leaves the folder as it was.
pub(crate) struct Draft {
    /// Inside the site's folder, so that its files can be moved and need not be copied.
    workspace: TempDir,
    listing: Listing,
    /// The hash of each path, and of each in lower case. The paths themselves are on disk, so that
    /// memory hardly grows with the site.
    paths: BTreeSet<u64>,
    lower_case_paths: BTreeSet<u64>,
    /// Last, so that it is dropped once the workspace has gone.
    folder: Folder,
}

/// The site's folder, which goes again if it was made for a build that left nothing in it.
struct Folder {
    path: PathBuf,
    /// Those that were made, innermost first.
    made: Vec<PathBuf>,
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = self.made.iter().try_for_each(fs::remove_dir);
    }
}

impl Draft {
    pub fn new(path: &Path) -> Result<Self, Error> {
        let is_missing = |folder: &&Path| *folder != "" && !folder.exists();
        let made = path.ancestors().take_while(is_missing).map(Path::to_owned).collect();
        if path.is_file() {
            return Err(Error::Refused(format!("{} is a file: -o needs a folder", path.display())));
        }
        fs::create_dir_all(path).map_err(Error::at(path))?;
        let folder = Folder { path: path.to_owned(), made };
        let workspace = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(path);
        let workspace = workspace.map_err(Error::at(path))?;
        let listing = Listing::create(workspace.path().join("drafted"))?;
        let (paths, lower_case_paths) = Default::default();
        Ok(Self { workspace, listing, paths, lower_case_paths, folder })
    }

    pub fn folder(&self) -> &Path {
        &self.folder.path
    }

    pub(super) fn add(&mut self, path: &str, contents: &[u8]) -> Result<(), Error> {
        if !path::stays_inside(path) || path.starts_with('.') {
            return Err(Error::Refused(format!("a file of a site cannot be called {path:?}")));
        }
        // Names that differ only in case are one file on Windows and macOS.
        if !self.lower_case_paths.insert(hash([path.to_lowercase().as_bytes()])) {
            return Err(Error::Refused(format!("two files of the site would both be {path}")));
        }
        self.paths.insert(hash([path.as_bytes()]));
        let file = self.workspace.path().join(swap::NEW).join(path);
        let written = swap::make_parent(&file).and_then(|()| fs::write(&file, contents));
        written.map_err(Error::at(&self.folder.path.join(path)))?;
        self.listing.add(&Entry::new(path, contents))
    }

    pub(super) fn add_all(&mut self, files: impl IntoIterator<Item = File>) -> Result<(), Error> {
        files.into_iter().try_for_each(|(path, text)| self.add(&path, text.as_bytes()))
    }

    /// Puts the draft in place of the last build.
    pub fn publish(self) -> Result<(), Error> {
        let swap = Swap { site: &self.folder.path, workspace: self.workspace.path() };
        swap.run(&self.listing.finish()?, |path| self.paths.contains(&hash([path.as_bytes()])))?;
        // A build that was killed could not clear its own draft away.
        for entry in fs::read_dir(&self.folder.path).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
                && entry.path().join("drafted").is_file()
            {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        Ok(())
    }
}
