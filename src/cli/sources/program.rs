//! Runs a user's own program on one puzzle, within limits of time and output.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::cli::interrupt::on_interrupt;
use crate::commands::Error;
use crate::commands::check::{Attempt, Exit};

/// How many bytes a program may print, and how many of its errors are kept.
const MOST_OUTPUT: usize = 128 << 20;
const MOST_ERRORS: usize = 1 << 20;
const POLL: Duration = Duration::from_millis(2);
/// How long to wait for the rest of the output, which a process that got away may hold open.
const LAST_WORDS: Duration = Duration::from_secs(2);

/// A file's name reaches the shell in this variable, so that nothing in it is read as code.
const FILE: &str = "WHYDOKU_FILE";

/// The program and all that it has started. They are out of the reach of Ctrl-C.
static RUNNING: Mutex<Option<Box<dyn ChildWrapper>>> = Mutex::new(None);

pub(super) struct Program {
    /// For the system's shell.
    script: String,
    time_limit: Duration,
}

impl Program {
    pub fn new(command: &str, time_limit: Duration) -> Result<Self, Error> {
        let command = command.replace("\"{}\"", "{}").replace("'{}'", "{}");
        if has_quoted_braces(&command) {
            return Err(Error::bad("put {} outside the quotes in --run: it is one word already"));
        }
        let variable = if cfg!(windows) { format!("\"%{FILE}%\"") } else { format!("\"${FILE}\"") };
        Ok(Self { script: command.replace("{}", &variable), time_limit })
    }

    /// Runs it with `file` for `{}`, and `input` on its standard input.
    pub fn run(&self, file: Option<&Path>, input: &str) -> io::Result<Attempt> {
        static CLEANUP: Once = Once::new();
        CLEANUP.call_once(|| on_interrupt(end_running));
        let mut command = shell(&self.script);
        let inner = command
            .command_mut()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // With its folder before it, a name is neither an option nor a command to search for.
        inner.envs(file.map(|file| (FILE, Path::new(".").join(file))));

        let (output, errors) = {
            let mut running = lock(&RUNNING);
            let child = running.insert(command.spawn()?);
            // A puzzle fits in a pipe's buffer, and the program is free not to read it.
            let _ = child.stdin().take().map(|mut pipe| pipe.write_all(input.as_bytes()));
            (
                Capture::of(child.stdout().take(), MOST_OUTPUT),
                Capture::of(child.stderr().take(), MOST_ERRORS),
            )
        };
        let exit = self.wait(&output);
        end_running();
        let (output, errors) = (output.finish(), errors.finish());
        let exit = if output.len() >= MOST_OUTPUT { Exit::TooMuchOutput } else { exit? };
        Ok(Attempt { output, errors: String::from_utf8_lossy(&errors).into_owned(), exit })
    }

    fn wait(&self, output: &Capture) -> io::Result<Exit> {
        let started = Instant::now();
        loop {
            let status = lock(&RUNNING).as_mut().map(|child| child.inner_mut().try_wait());
            match status.transpose()?.flatten() {
                Some(status) => return Ok(exit_of(status)),
                None if lock(&output.bytes).len() >= MOST_OUTPUT => return Ok(Exit::TooMuchOutput),
                None if started.elapsed() > self.time_limit => return Ok(Exit::OutOfTime),
                None => thread::sleep(POLL),
            }
        }
    }
}

/// Inside quotes, a name could fall apart into words, or be handed to another shell as code.
fn has_quoted_braces(command: &str) -> bool {
    let mut open = None;
    command.char_indices().any(|(at, character)| {
        match (open, character) {
            (None, '"' | '\'') => open = Some(character),
            _ if open == Some(character) => open = None,
            _ => {}
        }
        open.is_some() && command[at..].starts_with("{}")
    })
}

#[cfg(not(windows))]
fn shell(script: &str) -> CommandWrap {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    let mut command = CommandWrap::from(command);
    command.wrap(process_wrap::std::ProcessGroup::leader());
    command
}

#[cfg(windows)]
fn shell(script: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    command.args(["/D", "/V:OFF", "/S", "/C"]).raw_arg(format!("\"{script}\""));
    let mut command = CommandWrap::from(command);
    command.wrap(process_wrap::std::JobObject);
    command
}

fn exit_of(status: ExitStatus) -> Exit {
    match status.code() {
        Some(0) => Exit::Fine,
        Some(code @ 1..=125) => Exit::Status(code),
        // A shell reports a signal, or a command that it could not start, with a higher status.
        _ => Exit::Crashed,
    }
}

fn end_running() {
    if let Some(mut child) = lock(&RUNNING).take() {
        // It fails if all of them have ended already.
        let _ = child.kill();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads a pipe on a thread of its own, so that the program never waits on a full one.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    /// Keeps about the first `limit` bytes.
    fn of(pipe: Option<impl Read + Send + 'static>, limit: usize) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let kept = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut chunk) = (pipe, vec![0; 1 << 16]) else { return };
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut kept = lock(&kept);
                if kept.len() < limit {
                    kept.extend_from_slice(&chunk[..count]);
                }
            }
        });
        Self { bytes, reader }
    }

    fn finish(self) -> Vec<u8> {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < LAST_WORDS {
            thread::sleep(POLL);
        }
        std::mem::take(&mut lock(&self.bytes))
    }
}
