//! Keeps the help's groups and the manual's page of commands true to the arguments.

use std::fs;

use clap::{Arg, Command, CommandFactory};

use super::Cli;
use super::help::GROUPS;

#[test]
fn every_command_is_in_one_group_of_the_help() {
    let cli = Cli::command();
    let mut commands: Vec<_> = cli.get_subcommands().map(Command::get_name).collect();
    let mut grouped: Vec<_> = GROUPS.iter().flat_map(|(_, names)| names.iter().copied()).collect();
    commands.sort_unstable();
    grouped.sort_unstable();
    assert_eq!(grouped, commands);
}

/// Run with `UPDATE_DOCS=1` to rewrite the page from its comment on.
#[test]
fn the_page_of_commands_matches_the_arguments() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference/commands.md");
    let page = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let (introduction, _) = page.split_once("-->\n").unwrap();
    let expected = format!("{introduction}-->\n{}", sections());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, &expected).unwrap();
    } else {
        assert_eq!(page, expected);
    }
}

/// A section for each command. An argument that several have alike is described once, at the end.
fn sections() -> String {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let names = GROUPS.iter().flat_map(|(_, names)| names.iter());
    let commands: Vec<_> = names.map(|name| cli.find_subcommand(name).unwrap()).collect();
    let all_rows: Vec<_> = commands.iter().copied().flat_map(arguments).map(row).collect();
    let is_shared = |arg: &&Arg| {
        let row = row(arg);
        arg.get_id() != "format" && all_rows.iter().filter(|other| **other == row).count() > 1
    };

    let (mut text, mut shared_rows) = (String::new(), Vec::new());
    for command in commands {
        text += &format!("\n## `{}`\n\n{}.\n", command.get_name(), command.get_about().unwrap());
        let (shared, own): (Vec<_>, Vec<_>) = arguments(command).partition(is_shared);
        let parts = command.get_subcommands().filter(|part| part.get_name() != "help");
        let parts = parts
            .map(|part| format!("| `{}` | {} |\n", part.get_name(), part.get_about().unwrap()));
        text += &table(parts.chain(own.into_iter().map(row)).collect());
        if !shared.is_empty() {
            let names: Vec<_> = shared.iter().map(|arg| format!("`{}`", name(arg))).collect();
            text += &format!("\n[Shared](#shared-arguments): {}.\n", names.join(", "));
        }
        for row in shared.into_iter().map(row) {
            if !shared_rows.contains(&row) {
                shared_rows.push(row);
            }
        }
    }
    text + "\n## Shared arguments\n" + &table(shared_rows)
}

fn arguments(command: &Command) -> impl Iterator<Item = &Arg> {
    command.get_arguments().filter(|arg| !arg.is_hide_set() && arg.get_id() != "help")
}

fn name(arg: &Arg) -> String {
    arg.get_long().map_or_else(|| arg.to_string(), |long| format!("--{long}"))
}

fn table(rows: Vec<String>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    format!("\n| Argument | Meaning |\n|---|---|\n{}", rows.concat())
}

fn row(arg: &Arg) -> String {
    let mut forms = Vec::from_iter(arg.get_short().map(|short| format!("`-{short}`")));
    forms.push(format!("`{arg}`"));
    forms.extend(arg.get_visible_aliases().into_iter().flatten().map(|it| format!("`--{it}`")));

    let mut meaning = arg.get_help().unwrap().to_string();
    if arg.get_action().takes_values() {
        let values = arg.get_possible_values();
        let is_listed = !arg.is_hide_possible_values_set();
        let names = values.iter().filter(|_| is_listed).map(|it| format!("`{}`", it.get_name()));
        let names = Vec::from_iter(names).join(", ");
        if arg.get_id() == "format" {
            meaning = names;
        } else if !names.is_empty() {
            meaning += &format!("<br>{names}");
        }
    }
    format!("| {} | {} |\n", forms.join(", ").replace('|', "\\|"), meaning.replace('|', "\\|"))
}
