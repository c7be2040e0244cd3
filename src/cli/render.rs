//! `whydoku render`.

use std::io::BufRead;
use std::num::NonZeroUsize;

use super::document::DocumentArgs;
use super::verify::LogArgs;
use super::{Failure, Status};
use crate::trace::{self, SavedLog};
use crate::verify::{Verdict, verify};

/// Explain a log that `trace` wrote
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  whydoku render solve.jsonl -o page.html")]
pub(super) struct Args {
    #[command(flatten)]
    log: LogArgs,

    /// Take only the Nth log of the file
    #[arg(long, value_name = "N")]
    pick: Option<NonZeroUsize>,

    #[command(flatten)]
    document: DocumentArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let document = args.document.prepare()?;
    let mut input = args.log.open_rewindable()?;
    let count = count_true_logs(&mut input, &args.log)?;
    let chosen = match args.pick.map(NonZeroUsize::get) {
        Some(pick) if pick <= count => pick..=pick,
        None if count == 1 || document.holds_several() => 1..=count,
        _ => {
            let advice =
                format!("there are {count} logs here: choose one with --pick 1 to {count}");
            return Err(args.log.failure(Status::Bad, advice));
        }
    };
    args.document.output.write_with(Some(args.log.path()), |out| {
        let (mut log, mut worst) = (SavedLog::new(input), Status::Done);
        for number in 1..=*chosen.end() {
            if chosen.contains(&number) {
                worst = worst.max(document.write(&mut log, out)?.outcome.into());
            }
            log.advance()?;
        }
        Ok(worst)
    })
}

/// Verifies everything before a word is written, so that no false step is ever explained.
fn count_true_logs(input: impl BufRead, log: &LogArgs) -> Result<usize, Failure> {
    let mut count = 0;
    for verdict in verify(input) {
        match verdict.map_err(|error| log.failure(Status::Bad, error))? {
            invalid @ Verdict::Invalid { .. } => return Err(log.failure(Status::No, invalid)),
            Verdict::Verified | Verdict::VerifiedExceptFolds(_) => count += 1,
        }
    }
    if count == 0 { Err(log.failure(Status::Bad, trace::Error::NoLog)) } else { Ok(count) }
}
