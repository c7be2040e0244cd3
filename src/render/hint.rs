//! hint.
