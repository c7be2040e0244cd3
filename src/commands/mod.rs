//! Each command of whydoku, whole: from its input to a document and a status.
//!
//! A command is one `Options` and one [`run`](Command::run), which touches no file, thread, clock
//! or terminal. The command line, a lesson's `sudoku` block and the browser app are each a
//! [`Shell`]: it turns its own words into the options, and delivers what is written. A program can
//! do the same.
//!
//! ```
//! use whydoku::commands::{Command, Output, Puzzles, Settings, Status, hint};
//! use whydoku::render::{Format, Renderer};
//!
//! let options: hint::Options = Settings::from_iter([("level", "2")]).read()?;
//! let puzzle = whydoku::input::parse("4......3..3.32..")?;
//! let (renderer, mut text) = (Renderer::new(Format::Text), Vec::new());
//! let mut out = Output::new(&mut text, &renderer);
//! let status = options.run(Puzzles::from(vec![puzzle]), &mut out, &())?;
//! out.finish()?;
//!
//! assert_eq!(status, Status::Done);
//! assert!(String::from_utf8(text)?.to_lowercase().contains("hidden single"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Some pieces serve only lessons and the command line, which are behind the `cli` feature.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod booklet;
pub mod check;
mod command;
pub mod compare;
pub mod convert;
mod document;
pub mod drill;
mod error;
pub mod explain;
pub mod figure;
pub mod generate;
pub mod hint;
mod output;
mod picture;
mod progress;
mod puzzles;
pub mod rate;
mod reading;
pub mod render;
mod search;
mod settings;
mod shell;
pub mod solve;
mod span;
mod spreadsheet;
mod steps;
mod table;
pub mod trace;
mod values;
pub mod verify;
pub mod why;

pub use command::{Command, Rewindable};
pub use error::{Error, Status};
pub(crate) use error::{Terms, options_in};
pub use output::Output;
pub use progress::Progress;
pub use puzzles::{Puzzles, Selection};
pub(crate) use reading::{BoxShape, Notice, ReadOptions};
pub(crate) use search::SearchOptions;
pub use settings::Settings;
pub use shell::Shell;
pub(crate) use span::{END, Span};
pub(crate) use steps::{StepChoice, Steps};
