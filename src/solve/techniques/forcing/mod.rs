//! Forcing chains and nets.

use super::Technique;

pub(super) const RUNGS: &[Technique] = &[];
pub(super) const SE_RUNGS: &[Technique] = &[];
