//! One kind of exercise, for Predict, worksheets, lessons and drills.
//!
//! `templates/exercise/verdict.js` only looks an answer up in it, and `words/predict.j2` has a
//! sentence for each reason and each verdict.

mod judge;
mod page;
mod technique;
mod verdict;

pub(super) use judge::Exercise;
pub(super) use page::Moment;
pub(crate) use page::{Answers, Asking};
