//! The event log: the only way from a solver to a page.

mod deduction;
mod label;

pub use deduction::{Deduction, Figure, Link, Rule, Tone};
pub use label::Label;
