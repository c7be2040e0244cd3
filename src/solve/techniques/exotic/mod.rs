//! The large patterns that the hardest known puzzles are built on.

mod cover;
mod exocet;
mod locked_set;
mod msls;
mod sk_loop;
#[cfg(test)]
mod tests;
mod tridagon;

use super::Level::Extreme;
use super::Needs::BoxesAlone;
use super::Technique;

pub(super) const SK_LOOP: Technique =
    Technique::new("sk-loop", Extreme, 95, sk_loop::find).needs(BoxesAlone);
pub(super) const MSLS: Technique =
    Technique::new("msls", Extreme, 95, msls::find).needs(BoxesAlone);
pub(super) const EXOCET: Technique =
    Technique::new("exocet", Extreme, 95, exocet::find).needs(BoxesAlone);
pub(super) const TRIDAGON: Technique =
    Technique::new("tridagon", Extreme, 95, tridagon::find).needs(BoxesAlone);

pub(super) const RUNGS: &[Technique] = &[SK_LOOP, MSLS, EXOCET, TRIDAGON];
