//! Almost locked sets and their relatives.

mod aligned;
mod als;
mod als_chain;
mod als_index;
mod death_blossom;
mod pigeonhole;
mod sue_de_coq;

use super::Level::Expert;
use super::Needs::BoxesAlone;
use super::Technique;

pub(super) const RUNGS: &[Technique] = &[
    Technique::new("sue-de-coq", Expert, 75, sue_de_coq::find).needs(BoxesAlone),
    Technique::new("als-xz", Expert, 75, als::xz).needs(BoxesAlone),
    Technique::new("als-xy-wing", Expert, 80, als::xy_wing).needs(BoxesAlone),
];

pub(super) const ALS_CHAIN: Technique =
    Technique::new("als-chain", Expert, 80, als_chain::find).needs(BoxesAlone);
pub(super) const DEATH_BLOSSOM: Technique =
    Technique::new("death-blossom", Expert, 82, death_blossom::find).needs(BoxesAlone);

pub(super) const SE_RUNGS_BELOW_CHAINS: &[Technique] =
    &[Technique::new("aligned-pair-exclusion", Expert, 62, aligned::pair).needs(BoxesAlone)];

pub(super) const SE_RUNGS_ABOVE_CHAINS: &[Technique] =
    &[Technique::new("aligned-triple-exclusion", Expert, 75, aligned::triple).needs(BoxesAlone)];
