//! The list of what a build wrote.
//!
//! Each file is listed with a fingerprint of its name and contents. Once someone edits or replaces
//! it, it no longer matches, and is theirs.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::site::{Error, path};

pub(in crate::site) const NAME: &str = ".whydoku-site";

const HEADING: &str = "# What `whydoku site` wrote here, and may replace or remove.";

/// FNV-1a. Unlike the standard library's hashers, it is the same in every version.
pub(super) fn hash<const N: usize>(parts: [&[u8]; N]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    parts.into_iter().flatten().fold(0xcbf2_9ce4_8422_2325, mix)
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub fingerprint: u64,
    pub path: String,
}

impl Entry {
    pub fn new(path: &str, contents: &[u8]) -> Self {
        let fingerprint = hash([path.to_lowercase().as_bytes(), b"\0", contents]);
        Self { fingerprint, path: path.to_owned() }
    }

    /// The entries of a manifest, if there is one. Anyone may have edited it, so lines that make no
    /// sense or lead outside are passed over.
    pub fn read_all(manifest: &Path) -> impl Iterator<Item = Self> + use<> {
        let is_file = fs::symlink_metadata(manifest).is_ok_and(|found| found.is_file());
        let file = is_file.then(|| File::open(manifest).ok()).flatten();
        let lines = file.into_iter().flat_map(|file| BufReader::new(file).split(b'\n'));
        lines.map_while(Result::ok).filter_map(|line| {
            let (fingerprint, path) = str::from_utf8(&line).ok()?.split_once(' ')?;
            let fingerprint = u64::from_str_radix(fingerprint, 16).ok()?;
            let path = path.trim_end_matches('\r').to_owned();
            (path::stays_inside(&path) && !path.starts_with('.'))
                .then_some(Self { fingerprint, path })
        })
    }
}

/// A manifest that is being written.
pub(super) struct Listing {
    path: PathBuf,
    out: BufWriter<File>,
}

impl Listing {
    pub fn create(path: PathBuf) -> Result<Self, Error> {
        let mut out = BufWriter::new(File::create(&path).map_err(Error::at(&path))?);
        writeln!(out, "{HEADING}").map_err(Error::at(&path))?;
        Ok(Self { path, out })
    }

    pub fn add(&mut self, Entry { fingerprint, path }: &Entry) -> Result<(), Error> {
        writeln!(self.out, "{fingerprint:016x} {path}").map_err(Error::at(&self.path))
    }

    /// Returns where it is.
    pub fn finish(mut self) -> Result<PathBuf, Error> {
        self.out.flush().map_err(Error::at(&self.path))?;
        Ok(self.path)
    }
}
