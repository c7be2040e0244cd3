//! Techniques for killers, jigsaws and other variants.

mod cages;
mod common_peers;
mod leftovers;
mod rule_of_45;

use super::Level::{Easy, Hard, Medium};
use super::Needs::{Jigsaw, Sums, Variant};
use super::Technique;

pub(super) const LAST_IN_CAGE: Technique =
    Technique::new("last-in-cage", Easy, 10, cages::last_cell).needs(Sums);
pub(super) const CAGE_COMBINATIONS: Technique =
    Technique::new("cage-combinations", Medium, 26, cages::combinations).needs(Sums);
pub(super) const CAGE_MUST_HOLD: Technique =
    Technique::new("cage-must-hold", Medium, 30, cages::must_hold).needs(Sums);
pub(super) const INNIE_OUTIE: Technique =
    Technique::new("innie-outie", Medium, 26, rule_of_45::one_cell).needs(Sums);
pub(super) const INNIE_OUTIE_GROUP: Technique =
    Technique::new("innie-outie-group", Hard, 40, rule_of_45::group).needs(Sums);
pub(super) const INNIE_OUTIE_DIFFERENCE: Technique =
    Technique::new("innie-outie-difference", Hard, 44, rule_of_45::difference).needs(Sums);
pub(super) const COMMON_PEERS: Technique =
    Technique::new("common-peers", Medium, 30, common_peers::find).needs(Variant);
pub(super) const LAW_OF_LEFTOVERS: Technique =
    Technique::new("law-of-leftovers", Medium, 32, leftovers::find).needs(Jigsaw);
