//! Ratings, diagnosis, comparison, pruning and generation.
