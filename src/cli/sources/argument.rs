//! An argument that names a file or standard input.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use crate::commands::Rewindable;

#[derive(Clone, Copy)]
pub(super) struct Argument<'a> {
    /// None for standard input.
    pub file: Option<&'a Path>,
}

impl<'a> Argument<'a> {
    pub fn of(word: Option<&'a Path>) -> Self {
        Self { file: word.filter(|&word| word != Path::new("-")) }
    }

    /// What messages call it.
    pub fn name(self) -> String {
        self.file.map_or("(standard input)".into(), |file| file.display().to_string())
    }

    /// A name by which it can be compared with a file. Standard input may be redirected from one.
    pub fn path(self) -> PathBuf {
        self.file.unwrap_or(Path::new("/dev/stdin")).to_owned()
    }

    /// Only if it `is_read_twice` can a pipe be rewound.
    pub fn open(self, is_read_twice: bool) -> io::Result<Box<dyn Rewindable>> {
        let pipe: Box<dyn Read> = match self.file {
            Some(path) if path.is_file() => return Ok(Box::new(File::open(path)?)),
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        };
        let copy = is_read_twice.then(tempfile::tempfile).transpose()?;
        Ok(Box::new(Pipe { pipe: Some(pipe), copy }))
    }
}

/// What comes through it is copied to a file as it is read. So an endless pipe costs no more than
/// the part that a command has accepted.
struct Pipe {
    pipe: Option<Box<dyn Read>>,
    copy: Option<File>,
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(pipe) = &mut self.pipe else {
            return self.copy.as_mut().map_or(Ok(0), |copy| copy.read(buffer));
        };
        let count = pipe.read(buffer)?;
        self.copy.as_mut().map_or(Ok(()), |copy| copy.write_all(&buffer[..count]))?;
        Ok(count)
    }
}

impl Seek for Pipe {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.pipe = None;
        self.copy.as_mut().ok_or(io::ErrorKind::NotSeekable)?.seek(to)
    }
}
