//! Almost locked sets and their relatives.

use super::Technique;

pub(super) const RUNGS: &[Technique] = &[];
pub(super) const SE_RUNGS_BELOW_CHAINS: &[Technique] = &[];
pub(super) const SE_RUNGS_ABOVE_CHAINS: &[Technique] = &[];
