//! Messages and progress, on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use indicatif::{ProgressBar, ProgressStyle};

use crate::analyze::NestedProgress;
use crate::commands::{Error, Progress, Status, Terms};
use crate::{input, render};

/// It shows from the first word of progress, and only on a terminal that can redraw a line.
static BAR: LazyLock<ProgressBar> =
    LazyLock::new(|| ProgressBar::no_length().with_style(style("{spinner} {elapsed} {msg}")));

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ")
}

/// Whether progress would be seen.
pub(super) fn is_watched() -> bool {
    static IS_WATCHED: LazyLock<bool> = LazyLock::new(|| !BAR.is_hidden());
    *IS_WATCHED
}

pub(super) fn show_progress(progress: Progress) {
    let (done, total, things) = match progress {
        _ if !is_watched() => return,
        Progress::Guesses(..) | Progress::Puzzles(_, Some(1)) => return,
        Progress::Puzzles(done, total) => (done, total, "puzzles"),
        Progress::Runs(done, total) => (done, total, "runs"),
        Progress::Tries(tries) => return BAR.set_message(format!("({tries} tries)")),
        Progress::Rating(NestedProgress { at_least, candidates_left: left }) => {
            return BAR.set_message(format!(
                "se is at least {at_least}, with {left} candidates to rule out"
            ));
        }
    };
    if done == 1 {
        let count =
            if total.is_some() { "[{bar:30}] {human_pos}/{human_len}" } else { "{human_pos}" };
        BAR.set_style(style(&format!("{{spinner}} {count} {things} {{elapsed}} {{msg}}")));
        total.into_iter().for_each(|total| BAR.set_length(total));
        BAR.enable_steady_tick(Duration::from_millis(100));
    }
    BAR.set_position(done);
}

/// Takes the progress bar off the screen while `print` writes to it.
pub(super) fn making_way<T>(print: impl FnOnce() -> T) -> T {
    let has_begun = is_watched() && (BAR.position() > 0 || !BAR.message().is_empty());
    if has_begun { BAR.suspend(print) } else { print() }
}

pub(super) fn end_progress() {
    BAR.finish_and_clear();
}

/// Says what went wrong, and returns the status that it calls for.
pub(super) fn report(fault: &Error) -> Status {
    match fault {
        // Whoever was reading the output has gone, which is no error.
        Error::Output(render::Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return Status::Done;
        }
        Error::Input(name, fault) => print(point_at(name, fault)),
        other => error(Terms::Flags.spell(&other.to_string())),
    }
    fault.status()
}

pub(super) fn error(message: impl Display) {
    say("\x1b[1;31merror\x1b[0m", message);
}

/// Says what looks like a mistake, but does not stop the command.
pub(super) fn warning(message: impl Display) {
    if !ARE_NOTES_HELD.load(Relaxed) {
        say("\x1b[1;33mwarning\x1b[0m", message);
    }
}

/// Says what the user would want to know.
pub(super) fn note(message: impl Display) {
    if !ARE_NOTES_HELD.load(Relaxed) {
        say("\x1b[1;36mnote\x1b[0m", message);
    }
}

static ARE_NOTES_HELD: AtomicBool = AtomicBool::new(false);

/// Holds back all notes and warnings from now on, for one command that runs others.
pub(super) fn hold_notes() {
    ARE_NOTES_HELD.store(true, Relaxed);
}

fn say(heading: &str, message: impl Display) {
    print(format!("{heading}: {}", printable(&message.to_string())));
}

fn print(text: String) {
    // There is nowhere left to report a failure to write this.
    let _ = making_way(|| writeln!(anstream::stderr(), "{text}"));
}

/// An error in the input called `name`, with the line that it is in.
fn point_at(name: &str, error: &input::Error) -> String {
    let (name, message) = (printable(name), printable(&Terms::Flags.spell(error.message())));
    let mut group = match error.place() {
        Some(place) => {
            let start = printable(&place.text[..place.span.start]).len();
            let end = printable(&place.text[..place.span.end]).len();
            let snippet = Snippet::source(printable(&place.text)).path(name).line_start(place.line);
            let snippet = snippet.annotation(AnnotationKind::Primary.span(start..end));
            Level::ERROR.primary_title(message).element(snippet)
        }
        None => Group::with_title(Level::ERROR.primary_title(format!("{name}: {message}"))),
    };
    if let Some(suggestion) = error.suggestion() {
        group = group.element(Level::HELP.message(printable(&Terms::Flags.spell(suggestion))));
    }
    Renderer::styled().render(&[group])
}

/// Messages quote users' text, which must not be able to drive the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\t' | '\n'), "\u{fffd}")
}
