//! The part of a saved log that comes before its fault.

use std::collections::BTreeMap;
use std::io::{BufRead, Seek};

use crate::analyze::{Audit, Corrected};
use crate::trace::{End, Error, Event, Outcome, Reader, Sink, Source, Tally};

/// Plays the steps before the fault, and then an `end` that calls the search undecided.
pub(super) struct GoodPart<R> {
    input: R,
    lines: std::ops::Range<u64>,
}

impl<R: BufRead + Seek> GoodPart<R> {
    /// For the log in `input` that goes wrong at `line`. There is none if its `start` does.
    pub fn before(mut input: R, line: u64) -> Result<Option<Corrected<Self>>, Error> {
        input.rewind()?;
        let (mut reader, mut lines, mut audit) = (Reader::new(&mut input), None, None);
        while let Some(event) = reader.next().and_then(Result::ok).filter(|_| reader.line() < line)
        {
            match (&event, &mut audit) {
                (Event::Start(start), _) => audit = Some(Audit::new(start)),
                (_, Some(audit)) => drop(audit.follow(&event)),
                (_, None) => {}
            }
            lines = match (event, lines) {
                (Event::Start(_), _) => Some(reader.line()..line),
                (Event::End(_), _) | (_, None) => None,
                // A deduction says nothing without the conclusions that follow it.
                (Event::Deduction(_), Some(lines)) => Some(lines.start..reader.line()),
                (_, Some(lines)) => Some(lines.start..line),
            };
        }
        let corrected = |(lines, audit): (_, Audit)| Corrected {
            source: Self { input, lines },
            corrections: audit.finish(),
        };
        Ok(lines.zip(audit).map(corrected))
    }
}

impl<R: BufRead + Seek> Source for GoodPart<R> {
    fn play<S: Sink + ?Sized>(&mut self, sink: &mut S) -> Result<(), Error> {
        self.input.rewind()?;
        let mut reader = Reader::new(&mut self.input);
        let (mut tally, mut guesses_by_cell) = (Tally::default(), BTreeMap::new());
        while let Some(Ok(event)) = reader.next().filter(|_| reader.line() < self.lines.end) {
            if reader.line() < self.lines.start {
                continue;
            } else if let Event::Guess(guess) = &event {
                *guesses_by_cell.entry(guess.cell).or_default() += 1;
            }
            tally.count(&event);
            if sink.record(&event).is_break() {
                return Ok(());
            }
        }
        let (outcome, totals) = (Outcome::Undecided, tally.totals());
        let end = End {
            outcome,
            solution: None,
            another_solution: None,
            totals,
            guesses_by_cell,
            rests_on_folds: false,
        };
        let _ = sink.record(&Event::End(Box::new(end)));
        Ok(())
    }
}
