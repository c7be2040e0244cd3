//! The puzzles to measure on, and a folder for scratch files.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::Result;
use crate::measure::Job;

/// Built so that plain backtracking makes 69 million guesses.
pub const AGAINST_BACKTRACKING: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/// Arto Inkala's puzzle, which newspapers called the hardest in the world.
pub const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

pub struct Workbench {
    folder: TempDir,
}

impl Workbench {
    pub fn new() -> Result<Self> {
        Ok(Self { folder: TempDir::new()? })
    }

    /// A path in the scratch folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A file of hard puzzles, one a line.
    pub fn hard(&self) -> Result<PathBuf> {
        self.shared_or_generated("top1465.txt", "--level expert --count 1465")
    }

    /// The very hardest puzzles.
    pub fn hardest(&self) -> Result<Vec<String>> {
        let path = self.shared_or_generated("hardest.tsv", "--level extreme --count 20")?;
        let text = fs::read_to_string(path)?;
        let puzzles = text.split_whitespace().filter(|field| field.len() == 81);
        Ok(puzzles.chain([INKALA]).map(str::to_owned).collect())
    }

    /// A file of very hard killers, each as a line of arrows.
    pub fn killers(&self) -> Result<PathBuf> {
        let (table, path) = (read_shared("hard-killers.tsv")?, self.path("killers.txt"));
        let arrows = table.lines().skip(1).filter_map(|row| row.split('\t').next());
        fs::write(&path, Vec::from_iter(arrows).join("\n"))?;
        Ok(path)
    }

    /// A file of every eighth puzzle whose Sudoku Explainer rating is in `band`, and their number.
    pub fn rated(&self, band: RangeInclusive<f64>) -> Result<(PathBuf, usize)> {
        let table = read_shared("rated.tsv")?;
        let in_band = table.lines().filter_map(|row| {
            let (puzzle, rest) = row.split_once('\t')?;
            band.contains(&rest.split('\t').next()?.parse().ok()?).then_some(puzzle)
        });
        let (puzzles, path): (Vec<_>, _) = (in_band.step_by(8).collect(), self.path("rated.txt"));
        fs::write(&path, puzzles.join("\n"))?;
        Ok((path, puzzles.len()))
    }

    /// A file of `count` puzzles, with the first lines of `source` over and over.
    pub fn repeated(&self, source: &Path, count: usize) -> Result<PathBuf> {
        let path =
            self.path(&format!("{count}-of-{}", source.file_name().unwrap_or_default().display()));
        let mut file = BufWriter::new(File::create(&path)?);
        for line in fs::read_to_string(source)?.lines().cycle().take(count) {
            writeln!(file, "{line}")?;
        }
        file.flush()?;
        Ok(path)
    }

    /// A file of the puzzles that `generate` makes with these flags.
    pub fn generated(&self, flags: &str) -> Result<PathBuf> {
        let path = self.path(&format!("generated{}.txt", flags.replace(' ', "")));
        if !path.exists() {
            Job::whydoku(&format!("generate --seed 1 {flags}")).writing(&path).run()?;
        }
        Ok(path)
    }

    fn shared_or_generated(&self, name: &str, flags: &str) -> Result<PathBuf> {
        let shared = shared(name);
        if shared.exists() {
            return Ok(shared);
        }
        println!("{:18}no {name} here, so using `generate --seed 1 {flags}`", "");
        self.generated(flags)
    }
}

fn shared(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name)
}

fn read_shared(name: &str) -> Result<String> {
    Ok(fs::read_to_string(shared(name)).map_err(|error| format!("{name}: {error}"))?)
}
