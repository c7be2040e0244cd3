//! Bytes to lines, and lines to words.

pub(super) mod decode;
mod mark_lists;
pub(super) mod span;
pub(super) mod symbol;
