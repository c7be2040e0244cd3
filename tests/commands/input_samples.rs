//! The files in `tests/formats`, through the `convert` command.

use std::fs;
use std::path::Path;

const FORMATS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");

/// The exit status, the output and the messages of `convert`.
fn convert(arguments: &[&str], input: &str) -> (i32, String, String) {
    let run =
        crate::common::whydoku_in(Path::new(FORMATS), &[&["convert"], arguments].concat(), input);
    (run.status, run.out, run.errors)
}

fn converted(source: &str, form: &str, input: &str) -> String {
    let (status, output, messages) = convert(&[source, "--to", form], input);
    let is_respelled = ["0-F", "A-P", "decimal"].iter().any(|symbols| source.contains(symbols));
    assert_eq!(
        (status, messages.lines().count()),
        (0, is_respelled.into()),
        "{source}: {messages}"
    );
    assert_eq!(messages.starts_with("note: digits are written as"), is_respelled);
    output
}

fn table(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(format!("{FORMATS}/{name}")).unwrap();
    crate::common::rows(&text).map(|row| row.into_iter().map(str::to_owned).collect()).collect()
}

#[test]
fn every_good_file_reads_as_its_key_says() {
    let rows = table("ok.tsv");
    assert_eq!(rows.len(), fs::read_dir(format!("{FORMATS}/ok")).unwrap().count());
    for row in rows {
        for (form, expected) in ["line", "givens", "candidates"].iter().zip(&row[1..]) {
            if !expected.is_empty() {
                let output = converted(&format!("ok/{}", row[0]), form, "");
                assert_eq!(output.trim_end().replace('\n', ","), *expected, "{} to {form}", row[0]);
            }
        }
    }
}

#[test]
fn every_found_file_is_read_or_refused_with_its_cause() {
    let causes = [
        ("tall-boxes.txt", 1, "only if its boxes are tall, 3 rows by 2 columns"),
        ("size-25.txt", 2, "25 rows of 25 cells"),
        ("variant-link.txt", 1, "given twice in the diagonal"),
        ("digit-first.py", 2, "only if the digit comes first"),
        ("record-without-puzzle.jsonl", 2, "record-without-puzzle.jsonl:2:1"),
    ];
    for row in table("found.tsv") {
        let file = format!("found/{}", row[0]);
        if row[1] != "reads" {
            let &(_, expected, cause) = causes.iter().find(|cause| cause.0 == row[0]).unwrap();
            let (status, _, messages) = convert(&[&file], "");
            assert!(status == expected && messages.contains(cause), "{file}: {messages}");
        }
        let forms = ["line", "givens", "candidates"].iter().zip(&row[2..]);
        for (form, expected) in forms.filter(|(_, expected)| !expected.is_empty()) {
            let output = converted(&file, form, "");
            assert_eq!(output.trim_end().replace('\n', ","), *expected, "{file} to {form}");
        }
    }
}

#[test]
fn other_programs_codes_read_back() {
    for name in ["collection.sdm", "sections.sdk", "pm-progress.sdx", "pm-hodoku-library.txt"] {
        let file = format!("ok/{name}");
        for (form, kept) in [("hodoku", 3), ("sudokuwiki", 3), ("sudoku-exchange", 1)] {
            let (status, code, messages) = convert(&[&file, "--to", form], "");
            assert_eq!(status, 0, "{messages}");
            for part in &["givens", "line", "candidates"][..kept] {
                assert_eq!(convert(&["--to", part], &code).1, converted(&file, part, ""), "{code}");
            }
        }
    }
    let position = format!(
        ":0000:x:+7{}:312 512::\n",
        &"....8....21..3..754...2...1............296...1..5.8..4.6.....8.9.83.45.6..4...3.."[1..]
    );
    assert_eq!(converted("-", "hodoku", &position), position);
    assert!(converted("-", "sudokuwiki", &position).contains("sudoku.htm?bd=S9B0g7m"));
    assert!(convert(&["--to", "sudoku-exchange"], &position).2.contains("leaves out some"));
    let (status, _, message) = convert(&["ok/size6.txt", "--to", "hodoku"], "");
    assert!(status == 2 && message.contains("only 9×9 puzzles, and this one is 6×6"), "{message}");
}

#[test]
fn every_form_reads_back() {
    for row in table("ok.tsv") {
        let file = format!("ok/{}", row[0]);
        for form in ["line", "givens", "grid"] {
            let output = converted(&file, form, "");
            assert_eq!(converted("-", form, &output), output, "{file} to {form}");
        }
        // A cell's only candidate reads back as its digit, unless a peer lists it.
        let candidates = converted(&file, "candidates", "");
        assert_eq!(converted("-", "candidates", &candidates), candidates, "{file}");
    }
}

#[test]
fn the_default_form_loses_nothing() {
    let read = |bytes: &[u8]| Vec::from_iter(whydoku::input::read(bytes).map(Result::unwrap));
    let check = |bytes: &[u8]| {
        let output = crate::common::whydoku(&["convert"], bytes).ok();
        assert_eq!(read(output.as_bytes()), read(bytes), "{output}");
        output
    };
    let found = table("found.tsv").into_iter().filter(|row| row[1] == "reads");
    let found = found.map(|row| format!("found/{}", row[0]));
    for file in table("ok.tsv").iter().map(|row| format!("ok/{}", row[0])).chain(found) {
        check(&fs::read(format!("{FORMATS}/{file}")).unwrap());
    }
    let small = "4......3..3.32..";
    for line in [format!("{small}\n"), format!("{small} # Monday\n")] {
        assert_eq!(check(line.as_bytes()), line);
    }
    // Titles that look like something else, and symbols that the digits do not give away.
    let large = format!("23{}", ".".repeat(254));
    let marks = format!(".+.+12+1AG{}", "+.".repeat(252));
    let mut links = Vec::new();
    for title in ["Solution", "Killer", "State", "a%0Ab%1B", "+%22x%22+", small, "7."] {
        links.push(format!("#p={small}&t={title}"));
        links.push(format!("#p={small}&t={title}&e=.3.............."));
    }
    for symbols in ["1-G", "0-F", "A-P", "1-16"] {
        for game in [String::new(), format!("&m={marks}"), format!("&m={marks}&marks=complete")] {
            links.push(format!("#p={large}&symbols={symbols}{game}"));
        }
    }
    links.push(format!("#p={small}&m={}&marks=partial", ["12"; 16].join("+")));
    assert!(!check(links.join("\n").as_bytes()).contains('\x1b'));
}

#[test]
fn every_bad_file_gets_its_cause() {
    let causes: [(&str, i32, &[&str]); 15] = [
        ("80-cells.txt", 2, &["80 cells", "needs 81", ":1:1"]),
        ("82-cells.txt", 2, &["82 cells", "needs 81", ":1:82"]),
        ("short-and-long-row.txt", 2, &["row 4 has 8 cells", "row 7 has 10", ":4:1"]),
        ("eight-rows.txt", 2, &["8 rows", "needs 9"]),
        ("duplicate-in-row.txt", 1, &["digit 4", "twice in row 1: r1c4 and r1c7", ":1:7"]),
        ("letter-o.txt", 2, &["r3c4 holds the letter O", "zero", ":1:22"]),
        ("empty.txt", 2, &["the input is empty"]),
        ("screenshot.png", 2, &["no Sudoku was found", "type the digits in"]),
        ("excel-rounded.csv", 2, &["spreadsheet", "E+80", "digits are lost", ":2:1"]),
        ("blanks-lost.txt", 2, &["27 digits and no blanks", "lost in copying"]),
        ("autocorrect-ellipsis.txt", 2, &["U+2026", "autocorrect", "three dots", ":1:3"]),
        ("one-bad-line.sdm", 2, &["60 cells", ":3:1"]),
        // These are well formed. It is solving them that shows the fault.
        ("wrong-given.txt", 0, &[]),
        ("missed-given.txt", 0, &[]),
        ("pm-true-candidate-erased.txt", 0, &[]),
    ];
    for row in table("bad.tsv") {
        let (file, expected, phrases) = causes.iter().find(|cause| cause.0 == row[0]).unwrap();
        let (status, _, messages) = convert(&[&format!("bad/{file}")], "");
        assert_eq!(status, *expected, "{file}: {messages}");
        assert_eq!(messages.matches("error:").count(), usize::from(status != 0), "{messages}");
        for phrase in *phrases {
            assert!(messages.contains(phrase), "{file} should say {phrase:?}: {messages}");
        }
    }
}

#[test]
fn a_bad_line_leaves_the_others_to_be_done() {
    let (_, all, _) = convert(&["bad/one-bad-line.sdm"], "");
    let lines: Vec<&str> = all.lines().collect();
    assert_eq!(lines.len(), 3);
    assert_eq!(convert(&["bad/one-bad-line.sdm", "--pick", "4"], "").1.trim_end(), lines[2]);
    assert_eq!(convert(&["bad/one-bad-line.sdm", "--pick", "3"], "").0, 2);
    let (status, _, message) = convert(&["bad/one-bad-line.sdm", "--pick", "5"], "");
    assert!(status == 2 && message.contains("the input has only 4"), "{message}");
}

#[test]
fn the_argument_is_a_file_or_else_a_puzzle() {
    let large = fs::read_to_string(format!("{FORMATS}/ok/pm-sukaku-729.txt")).unwrap();
    assert_eq!(converted(large.trim(), "line", ""), converted("ok/pm-sukaku-729.txt", "line", ""));
    assert_eq!(converted("4......3..3.32..", "line", ""), "4......3..3.32..\n");
    assert_eq!(converted("-3-------4--21--", "line", ""), ".3.......4..21..\n");
    for (argument, message) in [
        ("ok/simple.sss", "no such file: ok/simple.sss. Did you mean ok/simple.ss?"),
        ("ok/euler96", "Did you mean ok/euler96.txt?"),
        ("puzzle1", "no such file: puzzle1"),
        ("1234123412341234.txt", "no such file"),
        ("2024-01-15", "no such file"),
        ("ok", "is a folder"),
        ("https://example.org/puzzle/12.html", "never fetched"),
        (&"5........".repeat(8), "72 cells"),
    ] {
        let (status, _, messages) = convert(&[argument], "");
        assert!(status == 2 && messages.contains(message), "{argument}: {messages}");
    }
}

#[test]
fn messages_cannot_drive_the_terminal() {
    let (status, _, messages) = convert(&[], "\x1b]0;title\x07 \u{9b}2J no puzzle");
    assert_eq!(status, 2);
    assert!(!messages.contains(|c: char| c.is_control() && c != '\n'), "{messages:?}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_line_of_the_public_collections_is_read() {
    for name in [
        "top1465.txt",
        "17-clue.txt",
        "hardest.tsv",
        "rated.tsv",
        "human-times.tsv",
        "solution-counts.tsv",
    ] {
        let text = crate::common::shared(name);
        let lines = text.lines().skip(usize::from(name.ends_with(".tsv")));
        let expected: Vec<&str> = lines.map(|line| &line[..81]).collect();
        let givens = |entry: Result<whydoku::grid::Puzzle, whydoku::input::Error>| {
            entry
                .as_ref()
                .unwrap_or_else(|error| error.broken_puzzle().unwrap())
                .givens()
                .to_string()
        };
        let read: Vec<String> = whydoku::input::read(text.as_bytes()).map(givens).collect();
        println!("{name}: read {} of {}", read.len(), expected.len());
        assert_eq!(read, expected, "{name}");
    }
}

#[test]
fn a_title_keeps_its_own_signs_and_loses_its_frame() {
    let title_of = |text: String| whydoku::input::parse(&text).unwrap().title().map(str::to_owned);
    let line = "4......3..3.32..";
    for title in ["</script><img src=x onerror=alert(1)>", "=SUM(A1)", "+1 hard", "<b>a/b</b>"] {
        for frame in ["L T", "L # T", "L,T", "L // T", "L => T", "T\nL", "# T\nL", "Title: T\nL"] {
            let text = frame.replace('L', line).replace(" T", &format!(" {title}"));
            let text =
                text.replace(",T", &format!(",{title}")).replace("T\n", &format!("{title}\n"));
            assert_eq!(title_of(text.clone()).as_deref(), Some(title), "{text}");
        }
    }
}

#[test]
fn a_cell_with_no_marks_left_reads_back() {
    // The player has rubbed out 3, 5, 6 and 7, all that r1c1 could be.
    let puzzle =
        "....8....21..3..754...2...1............296...1..5.8..4.6.....8.9.83.45.6..4...3..";
    let position = format!(":0000:x:{puzzle}:311 511 611 711::");
    let candidates = converted("-", "candidates", &position);
    assert!(candidates.starts_with("∅ 3579 "), "{candidates}");
    for form in ["candidates", "grid"] {
        assert_eq!(converted("-", "candidates", &converted("-", form, &position)), candidates);
    }
}
