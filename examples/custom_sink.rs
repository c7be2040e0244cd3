//! A sink of your own: draws how deep the search is as it goes, and stops it when it has seen enough.
//!
//! `cargo run --example custom_sink`

use std::error::Error;
use std::ops::ControlFlow;

use whydoku::solve::{Algorithm, Solver};
use whydoku::trace::{Event, Sink};

#[derive(Default)]
struct DepthChart {
    depth: usize,
    dead_ends: usize,
}

impl Sink for DepthChart {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        match event {
            Event::Guess(_) => self.depth += 1,
            Event::Backtrack(_) => self.depth -= 1,
            Event::Contradiction(contradiction) => {
                self.dead_ends += 1;
                println!("{} dead end at {}", "#".repeat(self.depth), contradiction.broken);
            }
            _ => {}
        }
        if self.dead_ends < 25 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle = whydoku::input::parse(include_str!("puzzles/easy.txt"))?;
    let outcome =
        Solver::new(&puzzle)?.algorithm(Algorithm::Backtrack).run(&mut DepthChart::default());
    match outcome {
        Some(outcome) => println!("The search ended by itself: {outcome:?}."),
        None => println!("The sink stopped the search."),
    }
    Ok(())
}
