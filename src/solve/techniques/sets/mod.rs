//! Almost locked sets and their relatives.

mod aligned;
mod als;
mod als_chain;
mod als_index;
mod death_blossom;
mod sue_de_coq;

use super::Level::Expert;
use super::Technique;

pub(super) const RUNGS: &[Technique] = &[
    Technique::new("sue-de-coq", Expert, 75, sue_de_coq::find),
    Technique::new("als-xz", Expert, 75, als::xz),
    Technique::new("als-xy-wing", Expert, 80, als::xy_wing),
];

pub(super) const ALS_CHAIN: Technique = Technique::new("als-chain", Expert, 80, als_chain::find);
pub(super) const DEATH_BLOSSOM: Technique =
    Technique::new("death-blossom", Expert, 82, death_blossom::find);

pub(super) const SE_RUNGS_BELOW_CHAINS: &[Technique] =
    &[Technique::new("aligned-pair-exclusion", Expert, 62, aligned::pair)];

pub(super) const SE_RUNGS_ABOVE_CHAINS: &[Technique] =
    &[Technique::new("aligned-triple-exclusion", Expert, 75, aligned::triple)];
