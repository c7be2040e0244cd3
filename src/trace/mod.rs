//! The event log: the only way from a solver to a page.
//!
//! A [`Source`] plays [`Event`]s into a [`Sink`]. A solver is a source, and so is a saved log.
//! [`Writer`] and [`SavedLog`] turn events into JSON Lines and back, and [`fold`] shortens a long
//! search by leaving out failed guesses. An event has the fields of its JSON form, which
//! `docs/reference/log.md` lists.
//!
//! ```
//! use whydoku::solve::{Algorithm, Solver};
//! use whydoku::trace::{self, Folding, Writer};
//!
//! let puzzle = whydoku::input::parse("4......3..3.32..")?;
//! let mut solver = Solver::new(&puzzle)?.algorithm(Algorithm::Backtrack);
//! let mut writer = Writer::new(Vec::new());
//! trace::fold(&mut solver, &Folding::to_events(100), &mut writer)?;
//!
//! let log = String::from_utf8(writer.finish()?)?;
//! assert!(log.starts_with(r#"{"event":"start","format":1,"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod causes;
mod deduction;
mod error;
mod event;
mod fold;
mod label;
mod reach;
mod reader;
mod replay;
mod revision;
mod sink;
mod start;
mod tally;
mod totals;
mod writer;
mod wrong_guesses;

pub(crate) use causes::Traceback;
pub(crate) use deduction::{Deduction, Figure, FigureLine, Link, Rule, Tone};
pub use error::Error;
pub(crate) use error::Problem;
pub(crate) use event::{
    Backtrack, Contradiction, Elimination, EliminationCause, End, Failure, Fold, Guess, Placement,
    PlacementCause, Visit,
};
pub use event::{Event, Outcome};
pub(crate) use fold::{Focus, Plan};
pub use fold::{Folding, fold};
pub(crate) use label::Label;
pub(crate) use reader::Reader;
pub use reader::SavedLog;
pub(crate) use replay::{Action, Replay, Step};
pub use sink::{Sink, Source};
pub(crate) use start::{FORMAT, FORMAT_WITH_JUMPS, FORMAT_WITH_RULES, Start};
pub use tally::Tally;
pub(crate) use totals::Totals;
pub use writer::Writer;
pub(crate) use wrong_guesses::{WrongGuess, WrongGuesses};

#[cfg(test)]
mod tests {
    /// Run with `UPDATE_DOCS=1` to rewrite the published schema.
    #[test]
    fn the_published_schema_matches_the_events() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/log.schema.json");
        let schema =
            serde_json::to_string_pretty(&schemars::schema_for!(super::Event)).unwrap() + "\n";
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(path, &schema).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"), schema);
    }
}
