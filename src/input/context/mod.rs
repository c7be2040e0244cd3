//! The third step: accounts for everything that is not a cell.
//!
//! `heading` and `record` read the words and the keys near a puzzle, `scope` knows which
//! puzzles a line about rules covers, and `entries` joins the grids that are one game.

pub(super) mod entries;
pub(super) mod found;
pub(super) mod heading;
pub(super) mod record;
pub(super) mod scope;
pub(super) mod strays;
