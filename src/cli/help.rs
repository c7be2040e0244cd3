//! The layout of `whydoku --help`, which groups the commands by what they are for.

/// Clap has headings for flags, but none for commands.
pub(super) const GROUPS: [(&str, &[&str]); 6] = [
    ("Learn how a search works", &["explain", "compare"]),
    ("Check your own solver", &["check"]),
    ("Get unstuck", &["hint", "drill", "why", "solve", "rate", "convert"]),
    ("Publish", &["generate", "figure", "booklet", "site", "mdbook", "templates"]),
    ("Work with logs", &["trace", "render", "verify"]),
    ("Set up your shell", &["completions", "man"]),
];

pub(super) fn template(add_commands: fn(clap::Command) -> clap::Command) -> String {
    let all = add_commands(clap::Command::new("whydoku"));
    let (header, literal) = (all.get_styles().get_header(), all.get_styles().get_literal());
    let width = all.get_subcommands().map(|command| command.get_name().len()).max().unwrap_or(0);
    let mut template = String::from("{about-with-newline}\n{usage-heading} {usage}\n\n");
    for (heading, names) in GROUPS {
        template += &format!("{header}{heading}:{header:#}\n");
        for command in names.iter().filter_map(|name| all.find_subcommand(name)) {
            let name = command.get_name();
            let about = command.get_about().map(ToString::to_string).unwrap_or_default();
            template += &format!("  {literal}{name:width$}{literal:#}  {about}\n");
        }
        template.push('\n');
    }
    template + &format!("{header}Options:{header:#}\n{{options}}{{after-help}}")
}
