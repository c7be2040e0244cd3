//! Puzzles laid out in rows: grids, spreadsheets and Markdown tables.
//!
//! `kind` tells which lines are rows, `block` gathers those that belong together, `labels` takes
//! off their numbering, and `cut` divides them into cells.

mod aligned;
pub(crate) mod block;
mod cut;
pub(crate) mod kind;
pub(crate) mod labels;
pub(crate) mod remark;
mod sheet;
