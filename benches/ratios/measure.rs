//! What a run of a program costs.
//!
//! On Linux a child's peak memory is never less than the benchmark's own, so the benchmark must not
//! hold a large input.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::Result;

/// Two programs take turns until both have run this often, or until the time is up.
const MOST_ROUNDS: usize = 15;
const FEWEST_ROUNDS: usize = 2;
const TIME_FOR_ROUNDS: Duration = Duration::from_secs(8);

/// The cost of one run, in seconds and megabytes.
#[derive(Clone, Copy)]
pub struct Cost {
    pub cpu: f64,
    pub wall: f64,
    pub memory: f64,
}

impl Cost {
    fn least(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.min(other.cpu),
            wall: self.wall.min(other.wall),
            memory: self.memory.min(other.memory),
        }
    }
}

/// A command line, with a file for its standard input. Its standard output is thrown away.
pub struct Job {
    program: &'static str,
    arguments: Vec<PathBuf>,
    input: Option<PathBuf>,
}

impl Job {
    pub fn whydoku(words: &str) -> Self {
        Self::new(env!("CARGO_BIN_EXE_whydoku"), words)
    }

    pub fn qqwing(words: &str) -> Self {
        Self::new("qqwing", words)
    }

    fn new(program: &'static str, words: &str) -> Self {
        Self { program, arguments: words.split(' ').map(PathBuf::from).collect(), input: None }
    }

    pub fn reading(self, input: &Path) -> Self {
        Self { input: Some(input.into()), ..self }
    }

    pub fn with_path(mut self, path: &Path) -> Self {
        self.arguments.push(path.into());
        self
    }

    pub fn writing(mut self, output: &Path) -> Self {
        self.arguments.extend(["-o".into(), output.into()]);
        self
    }

    /// Runs it once. A run that fails is an error, lest it pass for a fast one.
    pub fn run(&self) -> Result<Cost> {
        let input = match &self.input {
            Some(path) => File::open(path)?.into(),
            None => Stdio::null(),
        };
        let mut command = Command::new(self.program);
        command.args(&self.arguments).stdin(input).stdout(Stdio::null()).stderr(Stdio::null());
        let start = Instant::now();
        let mut child = command.spawn().map_err(|error| format!("{}: {error}", self.program))?;
        let end = child.wait4()?;
        let wall = start.elapsed().as_secs_f64();
        if !end.status.success() {
            return Err(format!("{command:?} failed with {}", end.status).into());
        }
        let cpu = (end.rusage.utime + end.rusage.stime).as_secs_f64();
        Ok(Cost { cpu, wall, memory: end.rusage.maxrss as f64 / 1e6 })
    }
}

/// Runs both by turns, so that a busy spell hits both, and keeps the least cost of each.
pub fn race(
    first: impl Fn() -> Result<Cost>,
    second: impl Fn() -> Result<Cost>,
) -> Result<(Cost, Cost)> {
    let start = Instant::now();
    let mut best = (first()?, second()?);
    for round in 1..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && start.elapsed() > TIME_FOR_ROUNDS {
            break;
        }
        best = (best.0.least(first()?), best.1.least(second()?));
    }
    Ok(best)
}
