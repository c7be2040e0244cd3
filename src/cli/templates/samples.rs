//! Runs every command that renders, on samples that between them reach every template.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use include_dir::{Dir, include_dir};

use crate::cli::{interrupt, terminal};
use crate::commands::{Error, Status};
use crate::solve::{Algorithm, Technique};

/// The techniques' own fixtures show every variant of each.
static FIXTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/techniques");

/// Every algorithm but `logic` backtracks on it.
const SEARCH: &str =
    "..8...1...5.297.4..........1.......2.9.4.1.7....568...6.9.5.3.7..........4..3..9. A title";
const EXTREME: &str =
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
const MISTAKEN: &str = ":0000:x:+2.8...1...5.297.4..........1.......2.9.4.1.7....568...6.9.5.3.7..........4..3..9.:312 712::";

const FILES: [(&str, &str); 13] = [
    ("search", SEARCH),
    ("extreme", EXTREME),
    ("hard.txt", include_str!("../../../examples/puzzles/x-wing.txt")),
    ("small", "4......3..3.32.."),
    ("several", "4..........3.2.."),
    ("unsolvable", "12.....3...4...."),
    ("repeated", "44.....3..3.32.."),
    ("mistaken", MISTAKEN),
    ("collection", "4......3..3.32.. A title\n4..........3.2.."),
    // The boards of a solver that does not erase its guesses, and of one that stops.
    ("faulty.txt", "..3...2..1...2..\n1.3...2..1...2..\n143...2..1...2..\n243...2..1...2.."),
    ("stopped", "..3...2..1...2..\n1.3...2..1...2.."),
    ("index.md", "# A course\n"),
    ("lesson.md", LESSON),
];

const LESSON: &str = "---\npart: A part\nsummary: A summary.\n---\n# A lesson\n
```sudoku\nfile: hard.txt\ncaption: A caption\nmark: r1c1, b2\n```
```sudoku\nshow: steps\nsteps: 1-3\n```
```sudoku\nshow: technique\ntechnique: x-wing\n```
```sudoku\nshow: exercise\ntechnique: x-wing\n```
```sudoku\npuzzle: 4......3..3.32..\nshow: article\n```
```sudoku\nshow: tree\nalgorithm: backtrack\n```
```sudoku\nshow: player\n```
```sudoku\nshow: compare\n```
```sudoku\nshow: check\nfile: faulty.txt\n```
";

/// Each line stands for a command with every choice of the words that `|` divides. A word that
/// starts with `@` names a file in the scratch folder.
const COMMANDS: &str = "\
explain -a ALGORITHMS --max-events 1200 @search DOCUMENT
explain -a ALGORITHMS --layout worksheet @small DOCUMENT
explain --detail=brief|--detail=full|--notation=a1|--layout=article|--layout=worksheet @hard.txt DOCUMENT
explain -a blocks --detail=brief|--detail=full|--layout=article|--layout=worksheet|--layout=trace @search DOCUMENT
explain -a backtrack --max-guesses 9 --shuffle 1 @search DOCUMENT
explain -a mrv --cells degree --digits least-constraining --max-events 300 @search DOCUMENT
explain|hint|why @small|@several|@unsolvable|@mistaken DOCUMENT
explain --layout=article|--format=eureka @extreme|@hard.txt|@unsolvable
explain -a mrv --format eureka @search
hint --all|--best --level 2|3 @hard.txt DOCUMENT
why --detail=full @hard.txt|@repeated DOCUMENT
why --cell r9c9 @hard.txt DOCUMENT
why --detail=normal|--detail=full @extreme
compare --max-guesses 1000 @search DOCUMENT
compare -a mrv,mrv:degree,mrv:high @search DOCUMENT
compare -a mrv,propagate --seeds 4 --max-guesses 150 @search DOCUMENT
check -a backtrack @faulty.txt|@stopped DOCUMENT
drill --technique=x-wing|--mixed --count 1 --seed 1 DOCUMENT
booklet @small --format html|latex
render @no-roles
figure --technique x-wing --format svg|tex @hard.txt
figure --tree -a mrv --format svg|tex|dot @search
site @. --format html|markdown|mdbook|mkdocs|hugo
site @collection --format html|markdown";

/// One broken template tends to spoil every document, and a runaway one takes a second each time.
const MOST_FAILURES: usize = 20;

/// Runs a command of the command line, given its words.
pub(in crate::cli) type Runner<'a> = &'a dyn Fn(Vec<OsString>) -> Result<Status, Error>;

/// How many documents there are, and each different fault, with the first command that met it.
pub(super) fn render_samples(
    templates: &Path,
    run: Runner<'_>,
) -> Result<(usize, Vec<String>), Error> {
    terminal::hold_notes();
    let scratch = tempfile::tempdir()?;
    let (samples, leftover) = (scratch.path().join("samples"), scratch.path().to_owned());
    interrupt::on_interrupt(move || _ = fs::remove_dir_all(leftover));
    let run = |command: &[String], output: &Path| {
        let word = |it: &String| it.strip_prefix('@').map_or(it.into(), |file| samples.join(file));
        let words = ["whydoku".into()].into_iter().chain(command.iter().map(word));
        run(words.chain(["-o".into(), output.into()]).map(OsString::from).collect())
    };
    write_samples(&samples)?;
    // Its patterns have to be told from their proofs.
    let log = samples.join("no-roles");
    run(&["trace", "@hard.txt"].map(String::from), &log)?;
    fs::write(&log, fs::read_to_string(&log)?.replace(r#""roles":"#, r#""unread":"#))?;

    let (commands, theme) = (commands(), [format!("--templates={}", templates.display())]);
    let failures = commands.iter().enumerate().filter_map(|(number, command)| {
        let output = scratch.path().join(number.to_string());
        Some((run(&[command, &theme[..]].concat(), &output).err()?.to_string(), command))
    });
    let mut faults = Vec::<String>::new();
    for (message, command) in failures.take(MOST_FAILURES) {
        if !faults.iter().any(|known| known.starts_with(&message)) {
            let shown = command.iter().filter(|word| !word.starts_with('@')).cloned();
            faults.push(format!("{message}\n  in: whydoku {}", Vec::from_iter(shown).join(" ")));
        }
    }
    Ok((commands.len(), faults))
}

fn write_samples(folder: &Path) -> std::io::Result<()> {
    fs::create_dir(folder)?;
    FILES.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
    for file in FIXTURES.files() {
        let cases = file.contents_utf8().unwrap_or_default().lines();
        let uses = cases.filter_map(|line| line.split_once(" => ")).filter(|it| it.1 != "nothing");
        fs::write(folder.join(file.path()), Vec::from_iter(uses.map(|it| it.0)).join("\n"))?;
    }
    Ok(())
}

fn commands() -> Vec<Vec<String>> {
    let algorithms = Vec::from_iter(Algorithm::ALL.iter().map(|it| it.name())).join("|");
    let lines = COMMANDS.replace("ALGORITHMS", &algorithms);
    let lines = lines.replace("DOCUMENT", "--format text|markdown|html");
    let hint = |it: Technique| format!("hint --techniques {0} --level 1|3 @{0}.txt", it.name());
    let lines = Technique::all().into_iter().map(hint).chain(lines.lines().map(String::from));
    lines.flat_map(|line| line.split(' ').fold(vec![Vec::new()], with_each_choice)).collect()
}

fn with_each_choice(commands: Vec<Vec<String>>, choices: &str) -> Vec<Vec<String>> {
    let extend =
        |start: Vec<String>| choices.split('|').map(move |it| [&start[..], &[it.into()]].concat());
    commands.into_iter().flat_map(extend).collect()
}
