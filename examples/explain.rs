//! From a puzzle to a log, and from the log to a verdict and an explanation.
//!
//! `cargo run --example explain`

use std::error::Error;
use std::io::{self, Cursor};

use whydoku::render::{Detail, Format, Renderer};
use whydoku::solve::Solver;
use whydoku::trace::{SavedLog, Writer};
use whydoku::verify::verify;

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle = whydoku::input::parse(include_str!("puzzles/x-wing.txt"))?;
    let mut writer = Writer::new(Vec::new());
    Solver::new(&puzzle)?.run(&mut writer);
    let log = writer.finish()?;

    for verdict in verify(log.as_slice()) {
        println!("The log is {}.\n", verdict?);
    }

    let renderer = Renderer::new(Format::Markdown).detail(Detail::Brief);
    let mut saved = SavedLog::new(Cursor::new(log));
    renderer.explain(&mut saved, &renderer.default_folding(), &mut io::stdout())?;
    Ok(())
}
