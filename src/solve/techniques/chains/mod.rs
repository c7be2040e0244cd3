//! Chains of strong and weak links.

use super::Technique;

pub(super) const RUNGS: &[Technique] = &[];
pub(super) const SE_RUNGS: &[Technique] = &[];
