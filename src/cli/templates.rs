//! `whydoku templates`.

use super::{Failure, Status};

#[derive(Debug, clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: &Args) -> Result<Status, Failure> {
    Err(Failure::bad("not built yet"))
}
