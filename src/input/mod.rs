//! Files and pastes to puzzles.
