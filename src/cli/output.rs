//! Where results go: standard output, or a file that is replaced only once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{Failure, Status};

/// Extensions that promise a format. Any other takes whatever the command writes.
const FORMATS: [&str; 13] = [
    "csv", "tsv", "json", "jsonl", "html", "htm", "md", "markdown", "svg", "png", "pdf", "xlsx",
    "docx",
];

/// A value on each line is a table of one column.
pub(super) const PLAIN_LINES: &[&str] = &["txt", "csv", "tsv"];

/// The `-o` flag.
#[derive(Debug, clap::Args)]
pub(crate) struct OutputArgs {
    /// Write to this file instead of standard output; its extension sets the format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    /// The file, unless results go to standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    /// The file's extension, in lower case.
    pub fn extension(&self) -> Option<String> {
        Some(self.path()?.extension()?.to_str()?.to_lowercase())
    }

    /// Refuses an extension that promises a format other than those `offered`.
    pub fn check_extension(&self, offered: &[&str]) -> Result<(), Failure> {
        let is_broken_promise = |found: &&str| FORMATS.contains(found) && !offered.contains(found);
        let extension = self.extension();
        let Some(found) = extension.as_deref().filter(is_broken_promise) else { return Ok(()) };
        let offered = offered.join(", .");
        Err(Failure::bad(format_args!(
            "this command writes no .{found}: end -o with one of .{offered}"
        )))
    }

    /// Whether results go to a terminal that wants colour.
    pub fn wants_color(&self) -> bool {
        let choice = anstream::AutoStream::choice(&io::stdout());
        self.path().is_none() && choice != anstream::ColorChoice::Never
    }

    /// Lets `write` write the results, and keeps them if it succeeds. `input` is the file that the
    /// command reads, which must not be the one that it writes.
    pub fn write_with(
        &self,
        input: Option<&Path>,
        write: impl FnOnce(&mut Output) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        let mut output = match self.path() {
            None if self.wants_color() => Output::to(Target::Stream(Box::new(anstream::stdout()))),
            None => Output::to(Target::Stream(Box::new(io::stdout()))),
            Some(path) if input.is_some_and(|input| is_same_file(input, path)) => {
                let path = path.display();
                return Err(Failure::bad(format_args!("{path} is the input: choose another -o")));
            }
            Some(path) => Output::create(path)?,
        };
        let status = write(&mut output)?;
        // Where there is nothing but errors to show, a good file stays as it was.
        if output.is_used || status == Status::Done {
            output.finish()?;
        }
        Ok(status)
    }
}

/// A buffered destination. Dropping it unfinished leaves any earlier file untouched.
pub(crate) struct Output {
    buffer: BufWriter<Target>,
    is_used: bool,
}

enum Target {
    Stream(Box<dyn Write + Send>),
    Draft(NamedTempFile, PathBuf),
}

impl Output {
    fn to(target: Target) -> Self {
        Self { buffer: BufWriter::with_capacity(1 << 16, target), is_used: false }
    }

    /// Starts a draft beside `path`, which [`finish`](Self::finish) moves into place.
    pub fn create(path: &Path) -> Result<Self, Failure> {
        let refusal =
            |error| Failure::bad(format_args!("cannot write {}: {error}", path.display()));
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or a pipe cannot be replaced, only written to.
            return Ok(Self::to(Target::Stream(Box::new(File::create(path).map_err(refusal)?))));
        }
        // Through a symbolic link, it is the file behind it that is replaced.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."));
        // Made as any new file is, so that it does not keep a temporary file's private mode.
        let create = |draft: &Path| File::create_new(draft);
        let draft = tempfile::Builder::new().prefix(".whydoku-").make_in(folder, create);
        let draft = draft.map_err(refusal)?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions()).map_err(refusal)?;
        }
        Ok(Self::to(Target::Draft(draft, path)))
    }

    /// Sets what comes next apart from what was written before, if anything was.
    pub fn separate(&mut self) -> io::Result<()> {
        if self.is_used { self.write_all(b"\n\n") } else { Ok(()) }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.buffer.flush()?;
        if let (Target::Draft(draft, path), _) = self.buffer.into_parts() {
            draft.persist(path)?;
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_used = true;
        self.buffer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.buffer.flush()
    }
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stream(stream) => stream.write(bytes),
            Self::Draft(draft, _) => draft.as_file().write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stream(stream) => stream.flush(),
            Self::Draft(..) => Ok(()),
        }
    }
}

/// The name by which standard input can be compared with a file, where it is redirected from one.
pub(crate) const STANDARD_INPUT: &str = "/dev/stdin";

fn is_same_file(a: &Path, b: &Path) -> bool {
    let resolve = |path| fs::canonicalize(path).ok().filter(|path| path.is_file());
    resolve(a).is_some_and(|a| Some(a) == resolve(b))
}
