//! Logs and reports to documents, through minijinja templates.
//!
//! Every sentence lives in `templates/words/`, and text, Markdown and HTML share it. The code here
//! only works out the facts that a sentence needs.
//!
//! ```
//! use whydoku::render::{Format, Renderer};
//! use whydoku::solve::{Algorithm, Solver};
//!
//! let puzzle = whydoku::input::parse("4......3..3.32..")?;
//! let mut solver = Solver::new(&puzzle)?.algorithm(Algorithm::Backtrack);
//! let renderer = Renderer::new(Format::Text);
//! let mut text = Vec::new();
//! renderer.explain(&mut solver, &renderer.default_folding(), &mut text)?;
//! assert!(String::from_utf8(text)?.contains("r1c2 is the first empty cell"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Some pieces here serve only the site builder, which is behind the `cli` feature.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod article;
mod blame;
mod booklet;
mod characters;
mod check;
mod compare;
mod composer;
mod diagram;
mod drill;
mod editor;
mod engine;
mod error;
mod eureka;
mod exercise;
mod explanation;
mod facts;
mod filters;
mod format;
mod gallery;
mod hint;
mod markup;
mod memory;
mod narrator;
mod options;
mod ordering;
mod outline;
mod palette;
mod player;
mod prose;
mod reach;
mod renderer;
mod report;
mod scene;
mod summary;
mod templates;
mod walk;
mod walls;
mod why;
mod worksheet;

pub(crate) use booklet::{BookletEntry, BookletStyle, Paper};
pub(crate) use composer::Composer;
#[cfg(feature = "cli")]
pub(crate) use diagram::font::png_options;
pub(crate) use diagram::{Drawing, SearchTree};
pub(crate) use editor::Diagrams;
pub(crate) use engine::Engine;
pub use error::Error;
pub(crate) use exercise::{Answers, Asking};
pub(crate) use filters::data;
pub use format::Format;
pub(crate) use gallery::Gallery;
pub(crate) use hint::Reveal;
pub(crate) use narrator::Narrator;
pub use options::Detail;
pub(crate) use options::Notation;
pub(crate) use player::{ladder, pseudocode};
pub use renderer::Renderer;
pub(crate) use scene::{Mark, Scene};
use summary::Interruption;
pub(crate) use templates::Templates;
pub(crate) use worksheet::Sheet;
