//! Techniques with a fixed shape, from singles to uniqueness.

use super::Technique;

pub(super) const RUNGS: &[Technique] = &[];
pub(super) const SE_RUNGS: &[Technique] = &[];
