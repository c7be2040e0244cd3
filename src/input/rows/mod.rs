//! Puzzles laid out in rows: grids, spreadsheets and Markdown tables.
//!
//! `row` tells which lines are rows, `block` gathers those that belong together, `cut` divides
//! them into cells, and `table` makes puzzles of them.

mod aligned;
pub(super) mod block;
mod cut;
pub(super) mod labels;
pub(super) mod row;
mod shape;
pub(super) mod table;
