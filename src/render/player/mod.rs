//! The player.

use super::{Error, Renderer};
use crate::trace::{Plan, Source};

pub(super) fn write(
    _: &Renderer,
    _: &Plan,
    _: &mut impl Source,
    _: &mut dyn std::io::Write,
) -> Result<(), Error> {
    Ok(())
}
