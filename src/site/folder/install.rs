//! Moves a finished draft into the site's folder.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::manifest::{self, Entry};
use crate::site::Error;

/// The folder of a workspace that holds the draft's files.
pub(super) const NEW: &str = "new";

/// Puts the `drafted` files in place of the last build's, or else leaves the site as it was.
pub(super) fn install(site: &Path, workspace: &Path, drafted: &[Entry]) -> Result<(), Error> {
    let previous = manifest::read(site);
    let ours = claim(site, &previous, drafted)?;
    let wanted: HashSet<_> = drafted.iter().map(|entry| &entry.path).collect();
    let stale = previous.iter().filter(|entry| !wanted.contains(&entry.path));
    let (new, old) = (workspace.join(NEW), workspace.join("old"));

    let mut journal = Journal::default();
    let swap = || {
        // If the build is killed half way, the next has to know the files of both.
        manifest::write(site, workspace, previous.iter().chain(ours.iter().copied()))?;
        for entry in stale.filter(|entry| holds(site, entry)) {
            journal.move_file(&entry.path, site, &old)?;
        }
        for entry in ours.iter().filter(|entry| !holds(site, entry)) {
            if site.join(&entry.path).exists() {
                journal.move_file(&entry.path, site, &old)?;
            }
            journal.move_file(&entry.path, &new, site)?;
        }
        manifest::write(site, workspace, ours.iter().copied())
    };
    let result = swap().map_err(Error::at(site));
    if result.is_err() {
        // The error that matters is the one that led here.
        let _ = journal.undo().and_then(|()| manifest::write(site, workspace, &previous));
    }
    journal.remove_empty_folders(site);
    result
}

/// The drafted files that are the build's to write. Refuses if something else is in the way of one.
fn claim<'a>(site: &Path, previous: &[Entry], draft: &'a [Entry]) -> Result<Vec<&'a Entry>, Error> {
    let written: HashSet<u64> = previous.iter().map(|entry| entry.fingerprint).collect();
    let mut ours = Vec::new();
    for entry in draft {
        let file = site.join(&entry.path);
        match found_at(site, &entry.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => ours.push(entry),
            Err(error) => return Err(Error::at(&file)(error)),
            Ok(Some(found)) if written.contains(&found.fingerprint) => ours.push(entry),
            // Someone else's file stays theirs, even if it is just what is wanted.
            Ok(Some(found)) if found == *entry => {}
            Ok(_) => return Err(Error::InTheWay(file)),
        }
    }
    Ok(ours)
}

/// The file at `path`. It is `None` if a folder or a device is there, or if a symbolic link is on
/// the way, since that could lead out of the site.
fn found_at(site: &Path, path: &str) -> io::Result<Option<Entry>> {
    let (mut place, mut parts) = (site.to_owned(), path.split('/').peekable());
    while let Some(part) = parts.next() {
        place.push(part);
        let found = place.symlink_metadata()?;
        let is_as_expected = if parts.peek().is_some() { found.is_dir() } else { found.is_file() };
        if !is_as_expected {
            return Ok(None);
        }
    }
    Ok(Some(Entry::new(path, &fs::read(place)?)))
}

fn holds(site: &Path, entry: &Entry) -> bool {
    found_at(site, &entry.path).is_ok_and(|found| found.as_ref() == Some(entry))
}

/// Each file that has been moved, with the folder that it came from and the one that it went to.
#[derive(Default)]
struct Journal<'a>(Vec<(&'a str, &'a Path, &'a Path)>);

impl<'a> Journal<'a> {
    fn move_file(&mut self, path: &'a str, from: &'a Path, to: &'a Path) -> io::Result<()> {
        make_parent(&to.join(path))?;
        self.0.push((path, from, to));
        fs::rename(from.join(path), to.join(path))
    }

    /// The last move may be the one that failed.
    fn undo(&self) -> io::Result<()> {
        let mut done = self.0.iter().rev().filter(|(path, _, to)| to.join(path).exists());
        done.try_for_each(|(path, from, to)| fs::rename(to.join(path), from.join(path)))
    }

    fn remove_empty_folders(&self, site: &Path) {
        for (path, ..) in &self.0 {
            let mut folders = path.rmatch_indices('/').map(|(end, _)| site.join(&path[..end]));
            let _ = folders.try_for_each(fs::remove_dir);
        }
    }
}

pub(super) fn make_parent(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::Draft;

    #[test]
    fn a_failure_half_way_through_puts_everything_back() {
        let site = tempfile::tempdir().unwrap();
        let draft = |paths: &[&str], text: &str| {
            let mut draft = Draft::new(site.path(), || ()).unwrap();
            paths.iter().for_each(|path| draft.add(path, text.as_bytes()).unwrap());
            draft
        };
        draft(&["a", "stale/b"], "first").publish().unwrap();
        let listed = manifest::read(site.path());

        let second = draft(&["a", "new/c", "d"], "second");
        fs::remove_file(second.workspace.join("new/d")).unwrap();
        assert!(second.publish().is_err());
        assert!(listed.len() == 2 && listed.iter().all(|entry| holds(site.path(), entry)));
        assert_eq!(manifest::read(site.path()), listed);
        assert_eq!(fs::read_dir(site.path()).unwrap().count(), 3);
    }
}
