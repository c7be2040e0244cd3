//! JSON Lines to events.

use std::borrow::Cow;
use std::io::{BufRead, Read, Seek, SeekFrom};

use serde::Deserialize;

use super::{Error, Event, FORMAT_WITH_RULES, Problem, Sink, Source, Start};

/// The longest line that is read: far more than the largest proof needs.
const LONGEST_LINE: u64 = 8 << 20;

/// The most lines in a row that may be blank, or hold a kind of event that is not known.
const MOST_IDLE_LINES: u32 = 1_000;

/// The most events that a log may claim. Every language can count this far exactly.
const MOST_EVENTS: u64 = 1 << 53;

/// Reads the events of one log, or of several in a row, and stops at the first error.
///
/// It checks that each log runs from a `start` to an `end`, and skips kinds of event that it does
/// not know. Whether the events are true is a question for [`verify`](crate::verify).
#[derive(Debug)]
pub(crate) struct Reader<R> {
    input: R,
    buffer: Vec<u8>,
    line: u64,
    in_log: bool,
    /// The latest `start`, if it has rules.
    variant: Option<Box<Start>>,
    folded_events: u64,
    failed: bool,
    /// The rest of a faulty log is being passed over.
    is_skipping: bool,
    /// `buffer` holds the `start` of the next log, which showed that this one was cut short.
    holds_start: bool,
}

impl<R: BufRead> Reader<R> {
    /// Reads from `input`.
    pub fn new(input: R) -> Self {
        Self {
            input,
            buffer: Vec::new(),
            line: 0,
            in_log: false,
            variant: None,
            folded_events: 0,
            failed: false,
            is_skipping: false,
            holds_start: false,
        }
    }

    /// The line of the latest event, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Goes on after a fault, at the next `start`. Text that is not a log at all stays unread.
    pub(crate) fn skip_to_next_log(&mut self) {
        let is_event = self.buffer.contains(&b'{') && (self.buffer.len() as u64) < LONGEST_LINE;
        if is_event {
            (self.failed, self.in_log, self.is_skipping) = (false, false, true);
        }
    }

    fn next_event(&mut self) -> Result<Option<Event>, Error> {
        let mut idle_lines = 0;
        while std::mem::take(&mut self.holds_start) || self.read_line()? {
            if self.is_skipping {
                let Some(start) = find_start(&self.buffer) else { continue };
                self.buffer.drain(..start);
            }
            match parse_line(&self.buffer) {
                Ok(None) if self.is_skipping => {}
                Ok(None) => {
                    idle_lines += 1;
                    if idle_lines > MOST_IDLE_LINES || !self.in_log && self.buffer.contains(&b'{') {
                        // What follows is no log either, so there is nothing to skip to.
                        self.buffer.clear();
                        let reason = "this is no event of a log; `whydoku trace` makes one";
                        return Err(self.at_line(Problem::Unreadable(reason.into())));
                    }
                }
                Ok(Some(event)) if self.is_skipping && !matches!(event, Event::Start(_)) => {}
                Ok(Some(mut event)) => {
                    self.is_skipping = false;
                    self.check_order(&event).map_err(|problem| self.at_line(problem))?;
                    self.add_rules(&mut event);
                    return Ok(Some(event));
                }
                Err(problem) => {
                    // A log that breaks off in mid-line has the next one's `start` on that line.
                    let before = find_start(&self.buffer).map(|start| &self.buffer[..start]);
                    self.holds_start = before.is_some_and(|before| before.contains(&b'{'));
                    let problem = if self.holds_start { Problem::CutShort } else { problem };
                    return Err(self.at_line(problem));
                }
            }
        }
        if self.in_log { Err(self.at_line(Problem::CutShort)) } else { Ok(None) }
    }

    fn read_line(&mut self) -> Result<bool, Error> {
        self.buffer.clear();
        let line = self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.buffer);
        let has_line = line.inspect_err(|_| self.buffer.clear())? > 0;
        self.line += u64::from(has_line);
        Ok(has_line)
    }

    fn check_order(&mut self, event: &Event) -> Result<(), Problem> {
        match event {
            Event::Start(_) if self.in_log => {
                self.holds_start = true;
                return Err(Problem::CutShort);
            }
            Event::Start(_) => (self.in_log, self.folded_events) = (true, 0),
            _ if !self.in_log => {
                return Err(Problem::Invalid("a log must begin with a `start` event".into()));
            }
            Event::End(_) => self.in_log = false,
            Event::Fold(fold) => {
                // This bound is what lets everything downstream add counts without overflow.
                let largest = fold.totals.named().into_iter().map(|(_, count)| count).max();
                self.folded_events = self.folded_events.saturating_add(largest.unwrap_or(0));
                if self.folded_events > MOST_EVENTS {
                    return Err(Problem::Invalid("the fold's counts are impossibly large".into()));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Puts the event's grids under the log's rules, as they were when it was written.
    fn add_rules(&mut self, event: &mut Event) {
        let grids = match event {
            Event::Start(start) => {
                self.variant = start.rules.is_some().then(|| start.clone());
                [Some(&mut start.puzzle), start.givens.as_mut()]
            }
            Event::End(end) => [end.solution.as_mut(), end.another_solution.as_mut()],
            _ => return,
        };
        if let Some(start) = &self.variant {
            grids.into_iter().flatten().for_each(|grid| *grid = start.ruled(grid));
        }
    }

    fn at_line(&self, problem: Problem) -> Error {
        Error::Line { line: self.line, problem }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Event, Error>;
    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let event = self.next_event();
        self.failed = event.is_err();
        event.transpose()
    }
}

/// Where the last object of a line begins that may be a `start` event.
fn find_start(line: &[u8]) -> Option<usize> {
    let tag = line.windows(7).rposition(|text| text == b"\"start\"")?;
    line[..tag].iter().rposition(|&byte| byte == b'{')
}

/// Gives `None` for a line without an event, or with an unknown kind.
fn parse_line(bytes: &[u8]) -> Result<Option<Event>, Problem> {
    let unreadable = |reason: &str| Problem::Unreadable(reason.to_owned());
    if bytes.len() as u64 >= LONGEST_LINE {
        return Err(unreadable("this line is over 8 MiB long, which no event is"));
    }
    let text = std::str::from_utf8(bytes).map_err(|_| {
        unreadable(
            "this is not UTF-8 text, as a log must be; in PowerShell, write it with -o, not >",
        )
    })?;
    let text = text.trim_start_matches('\u{feff}').trim_ascii();
    // A `.json` file has the same lines inside one array.
    let text = text.strip_suffix(',').unwrap_or(text);
    if matches!(text, "" | "[" | "]") {
        return Ok(None);
    }
    if !text.starts_with('{') {
        return Err(unreadable(
            "this is not a JSON object; `whydoku trace` makes a log of a puzzle",
        ));
    }
    parse_event(text)
}

/// Reads the kind first and then its fields, which is much faster than serde's own handling of
/// tags, and lets unknown kinds through.
fn parse_event(text: &str) -> Result<Option<Event>, Problem> {
    #[derive(Deserialize)]
    struct Tag<'a> {
        #[serde(borrow)]
        event: Cow<'a, str>,
    }
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }

    let leading_tag = text.strip_prefix(r#"{"event":""#).and_then(|rest| rest.split_once('"'));
    let kind = match leading_tag {
        Some((kind, _)) if !kind.contains('\\') => Cow::Borrowed(kind),
        _ => fields::<Tag<'_>>(text)?.event,
    };
    Ok(Some(match &*kind {
        "eliminate" => Event::Eliminate(fields(text)?),
        "place" => Event::Place(fields(text)?),
        "guess" => Event::Guess(fields(text)?),
        "contradiction" => Event::Contradiction(fields(text)?),
        "backtrack" => Event::Backtrack(fields(text)?),
        "deduction" => Event::Deduction(fields(text)?),
        "visit" => Event::Visit(fields(text)?),
        "fold" => Event::Fold(fields(text)?),
        "end" => Event::End(fields(text)?),
        "start" => match fields::<Version>(text)?.format {
            0 => return Err(Problem::Unreadable("there is no format 0".into())),
            newer if newer > FORMAT_WITH_RULES.into() => return Err(Problem::NewerFormat(newer)),
            _ => Event::Start(fields(text)?),
        },
        _ => return fields::<Tag<'_>>(text).map(|_| None),
    }))
}

fn fields<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|error| {
        // serde_json saw only this line, so its own line number would mislead.
        let message = error.to_string();
        let reason = message.rsplit_once(" at line ").map_or(&*message, |(reason, _)| reason);
        Problem::Unreadable(if error.is_eof() {
            "the log was cut short in the middle of this event".into()
        } else {
            format!("this is not a valid event: {reason} (column {})", error.column())
        })
    })
}

/// A file of logs, as a [`Source`] that plays one of them as often as it is asked to.
#[derive(Debug)]
pub struct SavedLog<R> {
    input: R,
    current: Bookmark,
    following: Option<Bookmark>,
}

#[derive(Debug, Clone, Copy)]
struct Bookmark {
    offset: u64,
    line: u64,
}

impl<R: BufRead + Seek> SavedLog<R> {
    /// Plays the first log of `input`.
    pub fn new(input: R) -> Self {
        Self { input, current: Bookmark { offset: 0, line: 0 }, following: None }
    }

    /// Moves on to the next log, and says whether there is one.
    ///
    /// # Errors
    /// If the current log, or the start of the next, cannot be read.
    pub fn advance(&mut self) -> Result<bool, Error> {
        if self.following.is_none() {
            self.play(&mut super::Tally::default())?;
        }
        self.current = self.following.take().ok_or(Error::NoLog)?;
        Ok(self.reader()?.next().transpose()?.is_some())
    }

    fn reader(&mut self) -> Result<Reader<&mut R>, Error> {
        self.input.seek(SeekFrom::Start(self.current.offset))?;
        Ok(Reader { line: self.current.line, ..Reader::new(&mut self.input) })
    }
}

impl<R: BufRead + Seek> Source for SavedLog<R> {
    fn play<S: Sink + ?Sized>(&mut self, sink: &mut S) -> Result<(), Error> {
        let mut reader = self.reader()?;
        loop {
            let event = reader.next().ok_or(Error::NoLog)??;
            if sink.record(&event).is_break() {
                return Ok(());
            }
            if let Event::End(_) = event {
                let line = reader.line;
                self.following = Some(Bookmark { offset: self.input.stream_position()?, line });
                return Ok(());
            }
        }
    }
}
