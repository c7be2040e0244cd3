//! The list of what a build wrote.
//!
//! Each file is listed with a fingerprint of its name and contents. Once someone edits or replaces
//! it, it no longer matches, and is theirs.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::site::path;

pub(in crate::site) const NAME: &str = ".whydoku-site";

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub fingerprint: u64,
    pub path: String,
}

impl Entry {
    /// The fingerprint is FNV-1a. Unlike the standard library's hashers, it never changes.
    pub fn new(path: &str, contents: &[u8]) -> Self {
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let name = path.to_lowercase() + "\0";
        let fingerprint = name.as_bytes().iter().chain(contents).fold(0xcbf2_9ce4_8422_2325, mix);
        Self { fingerprint, path: path.to_owned() }
    }
}

/// The entries of a site's manifest, if it has one. Anyone may have edited it, so lines that make
/// no sense or lead outside are passed over.
pub(super) fn read(site: &Path) -> Vec<Entry> {
    let file = site.join(NAME);
    let is_file = file.symlink_metadata().is_ok_and(|found| found.is_file());
    let bytes = if is_file { fs::read(file).unwrap_or_default() } else { Vec::new() };
    let entry = |line: &str| {
        let (fingerprint, path) = line.split_once(' ')?;
        let fingerprint = u64::from_str_radix(fingerprint, 16).ok()?;
        path::may_be_written(path).then(|| Entry { fingerprint, path: path.to_owned() })
    };
    String::from_utf8_lossy(&bytes).lines().filter_map(entry).collect()
}

/// Writes it in the `workspace` first, so that the site never has half a manifest.
pub(super) fn write<'a>(
    site: &Path,
    workspace: &Path,
    entries: impl IntoIterator<Item = &'a Entry>,
) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(workspace.join(NAME))?);
    writeln!(out, "# What `whydoku site` wrote here, and may replace or remove.")?;
    for Entry { fingerprint, path } in entries {
        writeln!(out, "{fingerprint:016x} {path}")?;
    }
    drop(out.into_inner()?);
    fs::rename(workspace.join(NAME), site.join(NAME))
}
