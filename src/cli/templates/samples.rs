//! Runs every command that renders, on samples that between them reach every template.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use include_dir::{Dir, include_dir};

use crate::cli::{interrupt, terminal};
use crate::commands::trace::write_log;
use crate::commands::{Error, Status};
use crate::solve::{Algorithm, Solver, Technique};
use crate::trace::Folding;

/// The techniques' own fixtures show every variant of each.
static FIXTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/techniques");

/// Puzzles by file name. Every algorithm but `logic` backtracks on the first.
const PUZZLES: [(&str, &str); 8] = [
    (
        "search",
        "..8...1...5.297.4..........1.......2.9.4.1.7....568...6.9.5.3.7..........4..3..9. A title",
    ),
    ("hard", include_str!("../../../examples/puzzles/x-wing.txt")),
    (
        "extreme",
        "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..",
    ),
    ("small", "4......3..3.32.."),
    ("several", "4..........3.2.."),
    (
        "unsolvable",
        "2.8...1...5.297.4..........1.......2.9.4.1.7....568...6.9.5.3.7..........4..3..9.",
    ),
    ("repeated", "44.....3..3.32.."),
    (
        "mistaken",
        ":0000:x:+2.8...1...5.297.4..........1.......2.9.4.1.7....568...6.9.5.3.7..........4..3..9.:312 712::",
    ),
];

/// The boards of a solver that does not erase its guesses.
const FAULTY_RUN: [&str; 4] =
    ["..3...2..1...2..", "1.3...2..1...2..", "143...2..1...2..", "243...2..1...2.."];

const LESSON: &str = "---\npart: A part\nsummary: A summary.\n---\n# A lesson\n
```sudoku\nfile: hard.txt\ncaption: A caption\nmark: r1c1, b2\n```
```sudoku\nshow: steps\nsteps: 1-3\n```
```sudoku\nshow: technique\ntechnique: x-wing\n```
```sudoku\nshow: exercise\ntechnique: x-wing\n```
```sudoku\npuzzle: 4......3..3.32..\nshow: article\n```
```sudoku\nshow: tree\nalgorithm: backtrack\n```
```sudoku\nshow: player\n```
```sudoku\nshow: compare\n```
```sudoku\nshow: check\nfile: run.txt\n```
";

/// One broken template tends to spoil every document, and a runaway one takes a second each time.
const MOST_REPEATS: usize = 8;

pub(super) struct Report {
    pub documents: usize,
    /// Each different fault, with the first command that met it.
    pub faults: Vec<String>,
}

/// Runs a command of the command line, given its words.
pub(in crate::cli) type Runner<'a> = &'a dyn Fn(Vec<OsString>) -> Result<Status, Error>;

pub(super) fn render_samples(templates: &Path, run: Runner<'_>) -> Result<Report, Error> {
    terminal::hold_notes();
    let scratch = tempfile::tempdir()?;
    let leftover = scratch.path().to_owned();
    interrupt::on_interrupt(move || _ = fs::remove_dir_all(leftover));
    write_samples(scratch.path())?;
    let commands = commands();
    let mut faults: Vec<(String, &str, usize)> = Vec::new();
    for command in &commands {
        let in_scratch = |word: &str| match word.strip_prefix('@') {
            Some(name) => scratch.path().join(name).into_os_string(),
            None => OsString::from(word),
        };
        let mut words: Vec<_> =
            ["whydoku"].into_iter().chain(command.split(' ')).map(in_scratch).collect();
        words.extend(["--templates".into(), templates.into()]);
        let Err(message) = run(words).map_err(|fault| fault.to_string()) else { continue };
        match faults.iter_mut().find(|(known, ..)| *known == message) {
            Some((.., MOST_REPEATS)) => break,
            Some((.., repeats)) => *repeats += 1,
            None => faults.push((message, command, 1)),
        }
    }
    let describe = |(message, command, _): (String, &str, _)| {
        let shown: Vec<_> =
            command.split(' ').filter(|word| !word.starts_with('@') && *word != "-o").collect();
        format!("{message}\n  in: whydoku {}", shown.join(" "))
    };
    Ok(Report { documents: commands.len(), faults: faults.into_iter().map(describe).collect() })
}

fn write_samples(scratch: &Path) -> std::io::Result<()> {
    fs::create_dir(scratch.join("lessons"))?;
    fs::write(scratch.join("lessons/index.md"), "# A course\n")?;
    fs::write(scratch.join("lessons/lesson.md"), LESSON)?;
    fs::write(scratch.join("lessons/hard.txt"), PUZZLES[1].1)?;
    fs::write(scratch.join("collection"), [PUZZLES[0].1, PUZZLES[3].1, PUZZLES[4].1].join("\n"))?;
    fs::write(scratch.join("faulty-run"), FAULTY_RUN.join("\n"))?;
    fs::write(scratch.join("stopped-run"), FAULTY_RUN[..2].join("\n"))?;
    fs::write(scratch.join("lessons/run.txt"), FAULTY_RUN.join("\n"))?;
    fs::write(scratch.join("no-roles"), log_without_roles().map_err(std::io::Error::other)?)?;
    for (name, puzzle) in PUZZLES {
        fs::write(scratch.join(name), puzzle)?;
    }
    for technique in Technique::all() {
        let file = FIXTURES.get_file(format!("{}.txt", technique.name()));
        let lines = file.and_then(|file| file.contents_utf8()).unwrap_or_default().lines();
        let uses = lines
            .filter_map(|line| line.split_once(" => "))
            .filter(|(_, result)| *result != "nothing");
        let positions: Vec<_> = uses.map(|(position, _)| position).collect();
        fs::write(scratch.join(technique.name()), positions.join("\n"))?;
    }
    Ok(())
}

/// A log whose patterns have to be told from their proofs.
fn log_without_roles() -> Result<String, Box<dyn std::error::Error + Send + Sync>> {
    let (puzzle, mut log) = (crate::input::parse(PUZZLES[1].1)?, Vec::new());
    write_log(&mut Solver::new(&puzzle)?, &Folding::NONE, &mut log)?;
    Ok(String::from_utf8(log)?.replace(r#""roles":"#, r#""unread":"#))
}

/// A word that starts with `@` names a file in the scratch folder.
fn commands() -> Vec<String> {
    let mut commands = Vec::new();
    for technique in Technique::all().iter().map(Technique::name) {
        commands
            .extend([1, 3].map(|level| {
                format!("hint --techniques {technique} --level {level} @{technique}")
            }));
    }
    for format in ["text", "markdown", "html"] {
        let mut add = |command: &str| commands.push(format!("{command} --format {format}"));
        for algorithm in Algorithm::ALL {
            add(&format!("explain -a {algorithm} --max-events 1200 @search"));
            add(&format!("explain -a {algorithm} --layout worksheet @small"));
        }
        for options in [
            "--detail brief",
            "--detail full",
            "--notation a1",
            "--layout article",
            "--layout worksheet",
        ] {
            add(&format!("explain {options} @hard"));
            add(&format!("explain {options} -a blocks --max-events 600 @search"));
        }
        for puzzle in ["small", "several", "unsolvable", "mistaken"] {
            ["explain", "hint", "why"]
                .iter()
                .for_each(|command| add(&format!("{command} @{puzzle}")));
        }
        add("explain -a backtrack --max-guesses 9 --shuffle 1 @search");
        add("hint --all --level 2 @hard");
        add("compare --max-guesses 1000 @search");
        add("compare -a mrv,mrv:degree,mrv:high @search");
        add("compare -a mrv,propagate --seeds 4 --max-guesses 150 @search");
        add("explain -a mrv --cells degree --digits least-constraining --max-events 300 @search");
        add("explain -a blocks --layout trace @search");
        add("why @hard");
        add("hint --best @hard");
        add("check -a backtrack @faulty-run");
        add("check @stopped-run");
        add("why @repeated");
        add("why --cell r9c9 @hard");
    }
    commands.extend(["why @extreme", "explain --layout article @extreme"].map(String::from));
    for solve in ["@hard", "@extreme", "@unsolvable", "-a mrv @search"] {
        commands.push(format!("explain --format eureka {solve}"));
    }
    commands.extend(["html", "latex"].map(|format| format!("booklet @small --format {format}")));
    commands.push("render @no-roles".to_owned());
    commands
        .extend(["svg", "tex"].map(|it| format!("figure --technique x-wing --format {it} @hard")));
    commands.extend(
        ["svg", "tex", "dot"].map(|it| format!("figure --tree -a mrv --format {it} @search")),
    );
    commands.iter_mut().for_each(|command| command.push_str(" -o @document"));
    for (source, format) in [
        ("lessons", "html"),
        ("lessons", "markdown"),
        ("lessons", "mdbook"),
        ("lessons", "mkdocs"),
        ("lessons", "hugo"),
        ("collection", "html"),
        ("collection", "markdown"),
    ] {
        commands.push(format!("site @{source} --format {format} -o @{source}-{format}"));
    }
    commands
}
