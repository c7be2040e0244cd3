//! `whydoku completions` and `whydoku man`, both made from the definitions of the arguments.

use std::io::Write;

use clap_mangen::Man;

use super::output::OutputArgs;
use crate::commands::{Error, Status};

/// Print a script that completes commands and flags in your shell
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  whydoku completions fish -o ~/.config/fish/completions/whydoku.fish"
)]
pub(super) struct Args {
    /// The shell
    shell: clap_complete::Shell,

    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: &Args, mut cli: clap::Command) -> Result<Status, Error> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "whydoku", &mut script);
    args.output.write(&script).map(|()| Status::Done)
}

/// Print the manual page
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  whydoku man | man -l -")]
pub(super) struct ManArgs {
    #[command(flatten)]
    output: OutputArgs,
}

/// One page for all the commands, each in a section of its own.
pub(super) fn run_man(args: &ManArgs, cli: clap::Command) -> Result<Status, Error> {
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    let out = &mut Vec::new();
    let page = Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_extra_section(out)?;
    for command in cli.get_subcommands() {
        let (page, mut section) = (Man::new(command.clone()), Vec::new());
        page.render_synopsis_section(&mut section)?;
        page.render_description_section(&mut section)?;
        page.render_options_section(&mut section)?;
        page.render_extra_section(&mut section)?;
        writeln!(out, ".SH \"WHYDOKU {}\"", command.get_name().to_uppercase())?;
        let section = String::from_utf8_lossy(&section).replace(".SH EXTRA", ".PP");
        out.write_all(section.replace(".SH ", ".SS ").as_bytes())?;
    }
    args.output.write(out).map(|()| Status::Done)
}
