//! Bytes to lines, and lines to words.

pub(super) mod lines;
pub(super) mod span;
mod symbol;
mod tidy;
mod word;

pub(crate) use span::Span;
pub(crate) use symbol::*;
pub(crate) use word::*;
