//! Where results go: standard output, or files that are replaced only once they are whole.

mod companions;
mod destination;
mod target;

use std::io;
use std::path::{Path, PathBuf};

use crate::commands::Error;
use crate::render::Format;
pub(super) use companions::Companions;
use destination::Destination;
pub(super) use destination::is_same_file;
pub(super) use target::Target;

/// Extensions that promise a format. Any other takes whatever the command writes.
const PROMISES: &str = "\
    csv tsv json jsonl xml yaml yml toml parquet sqlite xls xlsx ods \
    html htm xhtml md markdown tex tikz typ rst adoc ipynb pdf ps eps rtf doc docx odt epub pptx odp \
    svg png gif jpg jpeg webp avif bmp tif tiff ico dot gv mp4 webm mov \
    zip gz bz2 xz zst tar tgz 7z";

#[derive(Debug, clap::Args)]
pub(super) struct OutputArgs {
    /// Write to this file instead of standard output; its extension sets the format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    /// What `-o` names, unless results go to standard output.
    pub fn path(&self) -> Option<&Path> {
        let is_standard = |path| matches!(Destination::of(path), Ok(Destination::StandardOutput));
        self.output.as_deref().filter(|&path| path != Path::new("-") && !is_standard(path))
    }

    /// The same, unless it is a device, which has no folder that other files could go in.
    pub fn file(&self) -> Option<&Path> {
        self.path().filter(|path| matches!(Destination::of(path), Ok(Destination::File(_))))
    }

    /// The file's extension, in lower case.
    pub fn extension(&self) -> String {
        self.path().and_then(Path::extension).unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// The one of `offered` that the extension implies, or else the first.
    pub fn format(&self, offered: &[Format]) -> Result<Format, Error> {
        let found = self.extension();
        match Format::for_extension(&found, offered) {
            None if PROMISES.split(' ').any(|promise| promise == found) => {
                let mut usual = Vec::from_iter(offered.iter().map(|format| format.extensions()[0]));
                usual.sort_unstable();
                usual.dedup();
                let usual = usual.join(", .");
                Err(Error::bad(format_args!(
                    "this command writes no .{found}: end -o with one of .{usual}"
                )))
            }
            implied => Ok(implied.unwrap_or(offered[0])),
        }
    }

    /// Whether results go to a terminal that wants colour.
    pub fn wants_color(&self) -> bool {
        let choice = anstream::AutoStream::choice(&io::stdout());
        self.path().is_none() && choice != anstream::ColorChoice::Never
    }

    /// Refuses to write over any of the `inputs`.
    pub fn open(&self, inputs: &[PathBuf]) -> Result<Target, Error> {
        match self.path() {
            Some(path) if inputs.iter().any(|input| is_same_file(input, path)) => {
                Err(Error::bad(format_args!("{} is the input: choose another -o", path.display())))
            }
            Some(path) => Target::create(path),
            None if self.wants_color() => Ok(Target::stream(anstream::stdout())),
            None => Ok(Target::stream(io::stdout())),
        }
    }

    /// Writes a result that is already whole.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        let mut target = self.open(&[])?;
        io::Write::write_all(&mut target, bytes)?;
        Ok(target.close()?.map_or(Ok(()), target::Draft::keep)?)
    }
}
