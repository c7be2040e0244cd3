//! Turns flags into the options of any command, runs it, and delivers the result.

use std::io::{self, IsTerminal};

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches, ValueEnum};

use super::output::{Companions, OutputArgs};
use super::shell::CommandLine;
use super::sources::Source;
use super::style::{StyleArgs, format_parser};
use crate::commands::{Command, Error, Output, Status};
use crate::parallel::Jobs;
use crate::render::{Format, Gallery};

/// The command `C`, with the arguments `S` for its input and the flags for its output.
pub(super) struct Invocation<C, S> {
    command: C,
    source: S,
    format: Option<Format>,
    is_array: bool,
    style: StyleArgs,
    jobs: Jobs,
    output: OutputArgs,
}

/// Whether any of its formats comes from templates.
fn is_styled<C: Command>() -> bool {
    C::FORMATS.iter().any(|format| matches!(format, Format::Html | Format::Svg))
}

impl<C: Command + Args, S: Source<C>> Args for Invocation<C, S> {
    fn augment_args(flags: clap::Command) -> clap::Command {
        let own = C::augment_args(flags);
        let (about, long_about) = (own.get_about().cloned(), own.get_long_about().cloned());
        let mut flags = S::augment_args(own);
        if let [usual, _, ..] = C::FORMATS {
            let usual = usual.to_possible_value().unwrap_or_default();
            let default = format!("by the extension of -o, or else {}", usual.get_name());
            let format = Arg::new("format")
                .long("format")
                .value_name("FORMAT")
                .value_parser(format_parser(C::FORMATS));
            flags = flags.arg(format.help(format!("The kind of output [default: {default}]")));
        }
        if C::FORMATS.contains(&Format::Json) {
            let help = "Write JSON as one array, instead of a value on each line";
            flags =
                flags.arg(Arg::new("array").long("array").action(ArgAction::SetTrue).help(help));
        }
        flags = if is_styled::<C>() { StyleArgs::augment_args(flags) } else { flags };
        flags = if C::HAS_BATCHES { Jobs::augment_args(flags) } else { flags };
        // Each group of flags would put its own comment in place of the command's.
        let flags = OutputArgs::augment_args(flags).about(about.unwrap_or_default());
        let flags = long_about.into_iter().fold(flags.long_about(None), clap::Command::long_about);
        flags.mut_args(|flag| {
            let takes_values = flag.get_action().takes_values();
            flag.ignore_case(takes_values)
        })
    }

    fn augment_args_for_update(flags: clap::Command) -> clap::Command {
        Self::augment_args(flags)
    }
}

impl<C: Command + Args, S: Source<C>> FromArgMatches for Invocation<C, S> {
    fn from_arg_matches(flags: &ArgMatches) -> Result<Self, clap::Error> {
        fn read_if<T: FromArgMatches + Default>(
            is_there: bool,
            flags: &ArgMatches,
        ) -> Result<T, clap::Error> {
            if is_there { T::from_arg_matches(flags) } else { Ok(T::default()) }
        }
        Ok(Self {
            command: C::from_arg_matches(flags)?,
            source: S::from_arg_matches(flags)?,
            format: flags.try_get_one("format").ok().flatten().copied(),
            is_array: matches!(flags.try_get_one("array"), Ok(Some(true))),
            style: read_if(is_styled::<C>(), flags)?,
            jobs: read_if(C::HAS_BATCHES, flags)?,
            output: OutputArgs::from_arg_matches(flags)?,
        })
    }

    fn update_from_arg_matches(&mut self, flags: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(flags).map(|read| *self = read)
    }
}

impl<C: Command, S: Source<C>> Invocation<C, S> {
    pub fn run(&self) -> Result<Status, Error> {
        let (format, file) = (self.checked_format()?, self.output.file());
        let renderer = self.style.renderer(format)?.color(self.output.wants_color());
        let name = file.and_then(|file| file.file_name()).map(|name| name.to_string_lossy());
        let stem = file.and_then(|file| file.file_stem()).map(|stem| stem.to_string_lossy());
        let stem = stem.filter(|_| format == Format::Markdown);
        let companions = file.map(Companions::beside).unwrap_or_default();
        let mut shell = CommandLine { jobs: self.jobs, companions };

        let mut target = self.output.open(&self.source.files())?;
        let mut out =
            name.as_deref().into_iter().fold(Output::new(&mut target, &renderer), Output::for_file);
        out.gallery = stem.clone().map(Gallery::beside).unwrap_or_default();
        if self.is_array {
            out.make_array();
        }
        let status = self.source.run(&self.command, &mut out, &shell)?;

        // Where there is nothing but errors or other files to show, a good file stays as it was.
        let has_result = out.finish()? || status == Status::Done && shell.companions.is_empty();
        let draft = target.close()?.filter(|_| has_result);
        shell.companions.keep(stem.as_deref().filter(|_| has_result))?;
        draft.map_or(Ok(()), |draft| draft.keep())?;
        Ok(status)
    }

    fn checked_format(&self) -> Result<Format, Error> {
        let format = self.format.map_or_else(|| self.output.format(C::FORMATS), Ok)?;
        let extension = self.output.extension();
        Err(Error::bad(match format {
            _ if self.is_array && !format.is_json() => "--array is for JSON: add --format=json",
            _ if self.is_array && extension == "jsonl" => "--array is one value: end -o with .json",
            _ if extension.starts_with("json") && !format.is_json() => {
                "that --format is not JSON: choose another -o"
            }
            Format::Png if self.output.path().is_none() && io::stdout().is_terminal() => {
                "a terminal cannot show a PNG: name a file with -o"
            }
            _ => return Ok(format),
        }))
    }
}
