//! `generate`: new puzzles, made to order.

mod command;
mod maker;
mod range;
mod request;
mod tuning;

pub use command::Options;
