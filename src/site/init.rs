//! The example course, which is compiled in.

use std::fs;
use std::io::Write;
use std::path::Path;

use include_dir::{Dir, File, include_dir};

use super::Error;

static COURSE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/examples/course");

/// Writes its lessons into `folder`, or none of them if one is in the way. Returns how many files.
pub(crate) fn write_example_course(folder: &Path) -> Result<usize, Error> {
    let files = files_in(&COURSE);
    let paths = || files.iter().map(|file| folder.join(file.path()));
    if let Some(taken) = paths().find(|path| path.symlink_metadata().is_ok()) {
        let taken = taken.display();
        return Err(Error::Refused(format!("{taken} already exists: choose a new folder")));
    }
    for (file, path) in files.iter().zip(paths()) {
        fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(Error::at(folder))?;
        let written =
            fs::File::create_new(&path).and_then(|mut new| new.write_all(file.contents()));
        written.map_err(Error::at(&path))?;
    }
    Ok(files.len())
}

fn files_in<'a>(folder: &'a Dir<'a>) -> Vec<&'a File<'a>> {
    folder.files().chain(folder.dirs().flat_map(files_in)).collect()
}
