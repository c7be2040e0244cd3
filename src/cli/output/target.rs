//! A stream, or the draft of a file.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, LineWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::destination::Destination;
use crate::cli::{interrupt, terminal};
use crate::commands::Error;

const BUFFER_BYTES: usize = 1 << 16;

/// A buffered destination. Dropping it leaves any earlier file untouched.
pub(in crate::cli) struct Target {
    writer: Box<dyn Write>,
    draft: Option<Draft>,
}

/// A file that waits beside the one that it is to replace.
pub(in crate::cli) struct Draft {
    waiting: TempPath,
    path: PathBuf,
}

impl Draft {
    pub fn keep(self) -> io::Result<()> {
        Ok(self.waiting.persist(self.path)?)
    }
}

impl Target {
    /// A terminal shows each line as it comes.
    pub fn stream(stream: impl Write + 'static) -> Self {
        let writer: Box<dyn Write> = match io::stdout().is_terminal() {
            true => Box::new(LineWriter::with_capacity(BUFFER_BYTES, Screen(stream))),
            false => Box::new(BufWriter::with_capacity(BUFFER_BYTES, stream)),
        };
        Self { writer, draft: None }
    }

    pub fn create(path: &Path) -> Result<Self, Error> {
        let created = Destination::of(path).and_then(|destination| match destination {
            Destination::StandardOutput => Ok(Self::stream(io::stdout())),
            Destination::StandardError => Ok(Self::stream(io::stderr())),
            Destination::Stream => File::options().append(true).open(path).map(Self::stream),
            Destination::File(path) => Self::draft(path),
        });
        created
            .map_err(|error| Error::bad(format_args!("cannot write {}: {error}", path.display())))
    }

    fn draft(path: PathBuf) -> io::Result<Self> {
        let permissions = fs::metadata(&path).ok().map(|existing| existing.permissions());
        // Replacing a file asks only its folder's leave, so its own is asked here.
        match &permissions {
            Some(existing) if existing.readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            Some(_) => drop(File::options().append(true).open(&path)?),
            None => {}
        }
        let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
        // Made as any new file is, so that it does not keep a temporary file's private mode.
        let draft =
            tempfile::Builder::new().prefix(".whydoku-").make_in(folder, |it| File::create_new(it));
        let (file, waiting) = draft?.into_parts();
        let leftover = waiting.to_path_buf();
        interrupt::on_interrupt(move || _ = fs::remove_file(leftover));
        permissions.map_or(Ok(()), |existing| file.set_permissions(existing))?;
        let writer = Box::new(BufWriter::with_capacity(BUFFER_BYTES, file));
        Ok(Self { writer, draft: Some(Draft { waiting, path }) })
    }

    /// Gives the draft, if it is a file's.
    pub fn close(mut self) -> io::Result<Option<Draft>> {
        self.writer.flush().map(|()| self.draft)
    }
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// A stream that shares the terminal with the progress bar.
struct Screen<W>(W);

impl<W: Write> Write for Screen<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        terminal::making_way(|| self.0.write_all(bytes).map(|()| bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
