//! The example course, which is compiled in.

use std::fs;
use std::path::Path;

use include_dir::{Dir, include_dir};

use super::Error;

static COURSE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/examples/course");

/// Writes its lessons into `folder`, or none of them if one is in the way. Returns how many files.
pub(crate) fn write_example_course(folder: &Path) -> Result<usize, Error> {
    let mut paths = COURSE.entries().iter().map(|entry| folder.join(entry.path()));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        let taken = taken.display();
        return Err(Error::Refused(format!("{taken} already exists: choose a new folder")));
    }
    fs::create_dir_all(folder).and_then(|()| COURSE.extract(folder)).map_err(Error::at(folder))?;
    Ok(count_files(&COURSE))
}

fn count_files(folder: &Dir<'_>) -> usize {
    folder.files().count() + folder.dirs().map(count_files).sum::<usize>()
}
