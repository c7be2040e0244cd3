//! Bytes to lines, and lines to words.

pub(super) mod lines;
pub(super) mod span;
pub(super) mod symbol;
mod tidy;
pub(super) mod word;
