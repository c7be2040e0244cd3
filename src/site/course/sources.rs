//! The files in a folder of lessons.

use std::fs;
use std::path::{Path, PathBuf};

use super::address::{self, Address};
use super::lesson::Lesson;
use crate::site::folder::MANIFEST;
use crate::site::{Error, Mistake, as_typed, path};

const LESSONS: [&str; 2] = ["md", "markdown"];
const IMAGES: [&str; 7] = ["png", "jpg", "jpeg", "gif", "svg", "webp", "avif"];
const FRONT_PAGES: [&str; 2] = ["index.md", "README.md"];

pub(super) struct Sources {
    /// As the user named it, and with every link resolved.
    folder: PathBuf,
    real_folder: PathBuf,
    /// In the order of the course.
    paths: Vec<String>,
}

impl Sources {
    /// `output` is the site's folder, which may be inside this one, and is no part of it.
    pub fn scan(folder: &Path, output: &Path) -> Result<Self, Error> {
        let real = |path: &Path| fs::canonicalize(path).map_err(Error::at(path));
        let (real_folder, output) = (real(folder)?, real(output)?);
        if real_folder == output {
            return Err(Error::Refused("-o is the folder of lessons: choose another".into()));
        }
        let mut sources = Self { folder: folder.to_owned(), real_folder, paths: Vec::new() };
        sources.scan_below("", &output)?;
        sources.paths.sort_by_cached_key(|path| (natural_order(path), path.clone()));
        if !sources.paths.iter().any(|path| has_extension(path, &LESSONS)) {
            let folder = folder.display();
            return Err(Error::Refused(format!(
                "{folder} holds no lessons (.md files); `whydoku site --init DIR` writes some"
            )));
        }
        Ok(sources)
    }

    fn scan_below(&mut self, prefix: &str, output: &Path) -> Result<(), Error> {
        let here = self.folder.join(prefix);
        for entry in fs::read_dir(&here).map_err(Error::at(&here))? {
            let entry = entry.map_err(Error::at(&here))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let path = format!("{prefix}{name}");
            if name.starts_with('.') {
                continue;
            }
            // A link to a folder is not followed, since it could lead in a circle.
            if !entry.file_type().map_err(Error::at(&here))?.is_dir() {
                self.paths.extend(entry.path().is_file().then_some(path));
            } else if self.real_folder.join(&path) != output
                && !entry.path().join(MANIFEST).exists()
            {
                self.scan_below(&format!("{path}/"), output)?;
            }
        }
        Ok(())
    }

    /// The folder's own name.
    pub fn name(&self) -> String {
        self.real_folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn has(&self, path: &str) -> bool {
        self.paths.iter().any(|each| each == path)
    }

    pub fn front_page(&self) -> Option<&str> {
        FRONT_PAGES.into_iter().find(|path| self.has(path))
    }

    /// All but the front page.
    pub fn lessons(&self) -> impl Iterator<Item = &str> {
        self.published(&LESSONS).filter(|path| !FRONT_PAGES.contains(path))
    }

    pub fn images(&self) -> impl Iterator<Item = String> {
        self.published(&IMAGES).map(str::to_owned)
    }

    fn published(&self, extensions: &'static [&str]) -> impl Iterator<Item = &str> {
        let is_skipped = |path: &str| path.split('/').any(|part| part.starts_with('_'));
        let paths = self.paths.iter().map(String::as_str);
        paths.filter(move |path| has_extension(path, extensions) && !is_skipped(path))
    }

    /// The file at `path`. A symbolic link must not get a private file published.
    pub fn locate(&self, path: &str) -> Result<PathBuf, Error> {
        let file = self.folder.join(path);
        if !fs::canonicalize(&file).map_err(Error::at(&file))?.starts_with(&self.real_folder) {
            let file = file.display();
            return Err(Error::Refused(format!("{file} is a link that leads out of the lessons")));
        }
        Ok(file)
    }

    /// The path that `address` leads to from the lesson at `from`, unless that is outside.
    ///
    /// An absolute address is a file's own if that is in the folder, and else starts at the top.
    pub fn target(&self, from: &str, address: &Address<'_>) -> Option<String> {
        let written = address.decoded_path();
        if !address.is_absolute() {
            return if written.is_empty() {
                Some(from.to_owned())
            } else {
                path::resolve(from, &written)
            };
        }
        let real = fs::canonicalize(&written).ok();
        match real.as_deref().and_then(|real| real.strip_prefix(&self.real_folder).ok()) {
            Some(inside) => Some(inside.to_string_lossy().replace('\\', "/")),
            None => path::resolve("", &written),
        }
    }

    pub fn read_lesson(&self, path: &str) -> Result<Lesson, Error> {
        let file = self.locate(path)?;
        let bytes = fs::read(&file).map_err(Error::at(&file))?;
        // A byte-order mark may say that it is UTF-16 instead.
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        if is_garbled {
            let line = text.lines().take_while(|line| !line.contains('\u{fffd}')).count() + 1;
            let message = "this is not UTF-8: save the lesson as UTF-8".to_owned();
            return Err(Error::Lessons(vec![Mistake { file, line, message }]));
        }
        Ok(Lesson::new(path, address::encode_spaces(&as_typed(&text))))
    }
}

/// The file that a block of the lesson at `source` in `folder` names. The author may name one
/// outside the folder, but a symbolic link in it must not lead out unseen.
pub(super) fn puzzle_file(folder: &Path, source: &str, name: &str) -> Result<PathBuf, String> {
    let real = |path: &Path| {
        fs::canonicalize(path).map_err(|_| "there is no such file beside this lesson".to_owned())
    };
    let top = real(folder)?;
    let mut place = real(&folder.join(path::split(source).0))?;
    for part in Path::new(name).components() {
        let next = place.join(part);
        let is_inside = place.starts_with(&top);
        place = real(&next)?;
        if is_inside && next.is_symlink() && !place.starts_with(&top) {
            let link = part.as_os_str().display();
            return Err(format!("{link} is a symbolic link that leads out of the lessons"));
        }
    }
    Ok(place)
}

pub(crate) fn is_markdown(path: &str) -> bool {
    has_extension(path, &LESSONS)
}

fn has_extension(path: &str, extensions: &[&str]) -> bool {
    let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
    extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))
}

/// Pads numbers to one width, so that they sort by value. A name goes before those that extend it.
fn natural_order(path: &str) -> Vec<u8> {
    let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem).to_lowercase();
    let runs = stem.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padding =
        |run: &[u8]| if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| [&vec![b'0'; padding(run)], run].concat()).collect()
}
