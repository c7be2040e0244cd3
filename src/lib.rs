//! A Sudoku solver that shows its work.
//!
//! ```text
//! text ─────input──┬─▶ Puzzle ──solve──▶ event log ──render──▶ text, Markdown, HTML
//! picture ─vision──┘                         ├──────verify──▶ verdict
//!                                            └─────analyze──▶ why it is hard
//! ```
//!
//! A solver never prints. It tells a [`Sink`](trace::Sink) about each elimination, placement, guess
//! and backtrack, and everything else is made from those events. Here they are collected:
//!
//! ```
//! use whydoku::solve::{Algorithm, Solver};
//! use whydoku::trace::Event;
//!
//! let puzzle = whydoku::input::parse(
//!     "4 . . .
//!      . . . 3
//!      . . 3 .
//!      3 2 . .",
//! )?;
//! let mut events = Vec::new();
//! Solver::new(&puzzle)?.algorithm(Algorithm::Backtrack).run(&mut events);
//!
//! // Plain backtracking starts by trying 1 in the first empty cell.
//! let Event::Guess(first) = &events[1] else { unreachable!() };
//! assert_eq!(format!("{} in {}", first.digit, first.cell), "1 in r1c2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Learn the vocabulary | [`grid`] |
//! | Read a puzzle in any usual form | [`input`] |
//! | Read a photograph or a screenshot | [`vision`] |
//! | Solve, or just count solutions | [`solve`] |
//! | Save, load or shorten a log | [`trace`] |
//! | Check a log | [`verify`] |
//! | Explain a log | [`render`] |
//! | Rate a puzzle | [`analyze`] |
//! | Do what any command does: hint, diagnose, compare, generate, … | [`commands`] |
//!
//! The default `cli` feature adds the `whydoku` command. Without it, nothing here touches a file,
//! a thread or the terminal.

pub mod analyze;
// Public only so that the binary can call it. It is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod commands;
pub mod grid;
pub mod input;
#[cfg(feature = "cli")]
mod parallel;
pub mod render;
#[cfg(feature = "cli")]
mod site;
pub mod solve;
mod spelling;
pub mod trace;
pub mod verify;
pub mod vision;
// Public only so that the app's builder and its tests can call it.
#[doc(hidden)]
pub mod web;
