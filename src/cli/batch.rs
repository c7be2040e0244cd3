//! Does the puzzles of a collection in parallel, and in order.
