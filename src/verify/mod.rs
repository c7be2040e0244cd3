//! Checks a log, knowing no technique and no algorithm.

pub(crate) mod proof;
