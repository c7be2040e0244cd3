//! Bytes to lines, and lines to words.

pub(super) mod decode;
pub(super) mod span;
pub(super) mod symbol;
