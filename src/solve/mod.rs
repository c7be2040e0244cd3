//! The solvers: a file for each algorithm, and for each family of techniques.

pub(crate) mod count;
pub(crate) mod random;
pub(crate) mod techniques;

pub use count::{Solutions, solutions};
pub use techniques::{Ladder, Level, Technique, UnknownTechnique};
