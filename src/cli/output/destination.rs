//! What the name after `-o` stands for.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

pub(super) enum Destination {
    StandardOutput,
    StandardError,
    /// A device, a pipe, or a file that the shell has opened. It can only be added to.
    Stream,
    /// A file, which may not exist yet, with every symbolic link to it followed.
    File(PathBuf),
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Self> {
        const MOST_LINKS: usize = 40;
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            let folder = path.parent().unwrap_or(Path::new("")).to_owned();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if lists_open_files(&folder) {
                return Ok(match &*name {
                    "1" => Self::StandardOutput,
                    "2" => Self::StandardError,
                    _ => Self::Stream,
                });
            }
            let is_device = cfg!(windows) && ["nul", "con"].contains(&&*name.to_lowercase());
            match fs::read_link(&path) {
                Ok(target) => path = folder.join(target),
                Err(_) if is_device || path.exists() && !path.is_file() => return Ok(Self::Stream),
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its symbolic links go round in a circle"))
    }
}

/// Whether it is `/dev/fd` by any name, which `/dev/stdout` leads to.
fn lists_open_files(folder: &Path) -> bool {
    let folder = fs::canonicalize(folder).unwrap_or_default();
    folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
}

pub(in crate::cli) fn is_same_file(a: &Path, b: &Path) -> bool {
    let resolve = |path| fs::canonicalize(path).ok().filter(|path| path.is_file());
    resolve(a).is_some_and(|a| Some(a) == resolve(b))
}
