//! `render`: a saved log, step by step.

mod logs;
mod partial;

use std::fmt::Display;
use std::io::BufReader;

use serde::Deserialize;

use super::document::{self, DocumentOptions};
use super::values::Count;
use super::{Command, Error, Output, Rewindable, Shell, Status};
use crate::render::Format;
use crate::trace::{Focus, Folding};
use crate::verify::Verdict;
use logs::{LogFault, VerifiedLogs};
use partial::GoodPart;

/// Explain a log that `trace` wrote
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default)]
pub struct Options {
    /// Take only the Nth log of the file
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pick: Option<Count>,

    /// For a log that is invalid or cut short: explain its good part, and then the fault
    #[cfg_attr(feature = "cli", arg(long))]
    partial: bool,

    /// Open one guess and fold the others: its step number, or a path such as r1c3=1,r1c4=2
    #[cfg_attr(feature = "cli", arg(long, value_name = "PATH"))]
    focus: Option<Focus>,

    #[cfg_attr(feature = "cli", command(flatten))]
    document: DocumentOptions,
}

const EXAMPLES: &str = "Example:\n  whydoku render solve.jsonl -o page.html";

impl Command for Options {
    /// What messages call the file, and its bytes.
    type Input<'a> = (&'a str, &'a mut dyn Rewindable);
    const FORMATS: &[Format] = document::FORMATS;

    fn run(
        &self,
        (name, log): Self::Input<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        let refuse =
            |status, why: &dyn Display| Err(Error::Refused(status, format!("{name}: {why}")));
        let (mut document, mut input) = (self.document.document(out)?, BufReader::new(log));
        document.folding = self.focus.iter().cloned().fold(document.folding, Folding::focused_on);
        let mut logs = match VerifiedLogs::new(&mut input) {
            Ok(logs) => logs,
            Err(LogFault::Invalid(ref verdict @ Verdict::Invalid { line, ref reason })) => {
                let offer = "add --partial to see the steps before that line, and then the fault";
                return match GoodPart::before(input, line)? {
                    Some(mut good) if self.partial && out.format() != Format::Tex => {
                        let (renderer, folding) =
                            (document.renderer(out.renderer), &document.folding);
                        renderer.explain_faulty_log(&mut good, folding, (line, reason), out)?;
                        shell.warn(&verdict.to_string());
                        Ok(Status::No)
                    }
                    Some(_) => refuse(Status::No, &format_args!("{verdict}\n  {offer}")),
                    None => refuse(Status::No, verdict),
                };
            }
            Err(LogFault::Unreadable(error)) if error.is_undecided() => {
                return refuse(Status::Undecided, &error);
            }
            Err(fault) => return refuse(Status::Bad, &fault),
        };
        let count = logs.count();
        let mut chosen = match self.pick {
            Some(Count(pick)) if pick <= count as u64 => pick as usize..=pick as usize,
            None if count == 1 || document.holds_several(out) => 1..=count,
            _ => {
                let advice =
                    format!("there are {count} logs here: choose one with --pick=1 to {count}");
                return refuse(Status::Bad, &advice);
            }
        };
        let worst = chosen.try_fold(Status::Done, |worst, number| {
            Ok::<_, Error>(worst.max(document.write(logs.get(number)?, out, shell)?.outcome.into()))
        })?;
        document.finish(out).map(|()| worst)
    }
}
