//! Runs whydoku beside qqwing and prints each ratio with its target.
//!
//! `cargo bench --bench ratios` runs every row, and `cargo bench --bench ratios -- solve` the rows
//! whose names hold that word. `docs/contributing.md` describes the method.

mod bare;
mod checking;
mod measure;
mod memory;
mod photo;
mod speed;
mod workbench;

use std::error::Error;
use std::process::ExitCode;

use workbench::Workbench;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Row = fn(&Workbench) -> Result<Vec<Figure>>;

const ROWS: &[(&str, Row)] = &[
    ("solve", speed::solve),
    ("killers", speed::killers),
    ("explain", speed::explain),
    ("trace", speed::trace),
    ("text", speed::text),
    ("shortest", speed::shortest),
    ("check", checking::check),
    ("rate", speed::rate),
    ("rate-nested", speed::rate_nested),
    ("generate", speed::generate),
    ("page", speed::page),
    ("verify", speed::verify),
    ("threads", speed::threads),
    ("start-up", speed::start_up),
    ("why", speed::why),
    ("memory-puzzle", memory::one_puzzle),
    ("memory-log", memory::tenfold_log),
    ("memory-collection", memory::tenfold_collection),
    ("memory-json", memory::minified_json),
    ("site", memory::site),
    ("photo", photo::photo),
];

/// One measured line of the table.
struct Figure {
    what: String,
    value: f64,
    target: Target,
    /// The raw measurements behind the value.
    from: String,
}

#[derive(Clone, Copy)]
enum Target {
    AtLeast(f64),
    AtMost(f64),
}

impl Figure {
    fn new(what: impl Into<String>, value: f64, target: Target, from: String) -> Self {
        Self { what: what.into(), value, target, from }
    }

    fn is_met(&self) -> bool {
        match self.target {
            Target::AtLeast(least) => self.value >= least,
            Target::AtMost(most) => self.value <= most,
        }
    }

    fn print(&self, row: &str) {
        let target = match self.target {
            Target::AtLeast(least) => format!("≥ {least}"),
            Target::AtMost(most) => format!("≤ {most}"),
        };
        let verdict = if self.is_met() { "met" } else { "MISSED" };
        let Self { what, value, from, .. } = self;
        println!("{row:18}{what:58}{value:8.2}  {target:7}{verdict:8}{from}");
    }
}

fn main() -> Result<ExitCode> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let words: Vec<_> = arguments.iter().filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |name: &str| words.is_empty() || words.iter().any(|&word| name.contains(word));
    let rows: Vec<_> = ROWS.iter().filter(|(name, _)| is_wanted(name)).collect();
    if rows.is_empty() {
        let names: Vec<_> = ROWS.iter().map(|(name, _)| *name).collect();
        return Err(format!("no such row; the rows are {}", names.join(", ")).into());
    }

    let workbench = Workbench::new()?;
    let mut status = ExitCode::SUCCESS;
    for (name, row) in rows {
        match row(&workbench) {
            Ok(figures) => figures.iter().for_each(|figure| figure.print(name)),
            Err(error) => {
                println!("{name:18}not measured: {error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}
