//! `generate`: new puzzles, made to order.

mod command;
mod maker;
mod range;
mod request;

pub use command::Options;
