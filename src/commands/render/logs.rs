//! Checks saved logs before they are explained.

use std::io::{BufRead, Seek};

use crate::analyze::{Audit, Corrected, Corrections};
use crate::trace::{self, Event, Reader, SavedLog};
use crate::verify::{Verdict, verify};

/// Why saved logs cannot be explained.
#[derive(Debug, thiserror::Error)]
pub(super) enum LogFault {
    #[error(transparent)]
    Unreadable(#[from] trace::Error),
    #[error("{0}")]
    Invalid(Verdict),
}

/// The logs of a file, all verified before a word is written, so that no false step is explained.
pub(super) struct VerifiedLogs<R> {
    log: Corrected<SavedLog<R>>,
    /// For each log.
    corrections: Vec<Corrections>,
    /// The number, from 1, of the one that `log` is at.
    current: usize,
}

impl<R: BufRead + Seek> VerifiedLogs<R> {
    pub fn new(mut input: R) -> Result<Self, LogFault> {
        let mut count = 0;
        for verdict in verify(&mut input) {
            match verdict? {
                invalid @ Verdict::Invalid { .. } => return Err(LogFault::Invalid(invalid)),
                Verdict::Verified | Verdict::VerifiedExceptFolds(_) => count += 1,
            }
        }
        if count == 0 {
            return Err(trace::Error::NoLog.into());
        }
        input.rewind().map_err(trace::Error::Io)?;
        let mut corrections = audit(&mut input)?;
        let first = corrections.first_mut().map(std::mem::take).unwrap_or_default();
        let log = Corrected { source: SavedLog::new(input), corrections: first };
        Ok(Self { log, corrections, current: 1 })
    }

    pub fn count(&self) -> usize {
        self.corrections.len()
    }

    /// The log of this number, from 1. They must be asked for in order.
    pub fn get(&mut self, number: usize) -> Result<&mut Corrected<SavedLog<R>>, trace::Error> {
        while self.current < number {
            self.log.source.advance()?;
            let next = self.corrections.get_mut(self.current);
            self.log.corrections = next.map(std::mem::take).unwrap_or_default();
            self.current += 1;
        }
        Ok(&mut self.log)
    }
}

/// Checks what pages would say of logs that have been verified.
fn audit(input: impl BufRead) -> Result<Vec<Corrections>, LogFault> {
    let (mut reader, mut audits) = (Reader::new(input), Vec::new());
    let mut current = None;
    while let Some(event) = reader.next().transpose()? {
        match (&event, &mut current) {
            (Event::Start(start), _) => current = Some(Audit::new(start)),
            (_, Some(audit)) => audit.follow(&event).map_err(|reason| {
                LogFault::Invalid(Verdict::Invalid { line: reader.line(), reason })
            })?,
            (_, None) => {}
        }
        if let Event::End(_) = event {
            audits.extend(current.take().map(Audit::finish));
        }
    }
    Ok(audits)
}
