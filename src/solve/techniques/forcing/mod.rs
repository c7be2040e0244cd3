//! Forcing chains and nets: suppose something, and follow what it forces.

mod basics;
mod cases;
mod derivation;
mod dynamic;
mod figure;
mod grow;
mod nested;
mod net;
mod pattern;
mod roles;
#[cfg(test)]
mod tests;
mod thread;

use self::grow::Rules;
use super::{Level, Technique};

const FORCING_CHAIN: Technique =
    Technique::new("forcing-chain", Level::Extreme, cases::RATING, cases::find);

pub(super) const RUNGS: &[Technique] =
    &[FORCING_CHAIN, Technique::new("forcing-net", Level::Extreme, 85, dynamic::forcing_net)];

pub(super) const SE_RUNGS: &[Technique] = &[
    Technique::new("nishio", Level::Extreme, Rules::OneDigit.rating(), |position, report| {
        dynamic::lowest_rated(Rules::OneDigit, position, report)
    }),
    FORCING_CHAIN,
    Technique::new("dynamic-chain", Level::Extreme, Rules::Singles.rating(), |position, report| {
        dynamic::lowest_rated(Rules::Singles, position, report)
    }),
    Technique::new(
        "dynamic-chain-plus",
        Level::Extreme,
        Rules::Basics.rating(),
        |position, report| dynamic::lowest_rated(Rules::Basics, position, report),
    ),
];
