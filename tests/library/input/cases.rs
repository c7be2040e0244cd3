//! What the reader makes of encodings, companions, ambiguities and endless input.

use std::io::{self, Read};

use whydoku::input;

use super::*;

/// Repeats its text for ever.
struct Endless(Vec<u8>, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.0[self.1..]).read(buffer)?;
        self.1 = (self.1 + count) % self.0.len();
        Ok(count)
    }
}

fn kind(error: &input::Error) -> String {
    format!("{:?}", error.kind())
}

#[test]
fn every_encoding_and_line_end_reads_alike() {
    for end in ["\n", "\r\n", "\r", "\r\r\n", "\x0b"] {
        let text = format!("Café – 3\n{}", rows(P, "\u{a0}", "·")).replace('\n', end);
        let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
        };
        let windows = text.chars().map(|c| if c == '–' { 0x96 } else { c as u8 }).collect();
        let marked = format!("\u{feff}{text}").into_bytes();
        for bytes in &[windows, marked, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(entries(Trickle(bytes)), [P], "{bytes:?}");
            assert_eq!(input::read(&bytes[..]).next().unwrap().unwrap().title(), Some("Café – 3"));
        }
    }
}

#[test]
fn a_title_may_be_in_an_old_code_page() {
    use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    for (encoding, title) in [
        (WINDOWS_1251, "Судоку дня"),
        (WINDOWS_1251, "Трудная задача № 12"),
        (WINDOWS_1252, "Rätsel für Anfänger"),
        (WINDOWS_1250, "Łatwa łamigłówka"),
        (SHIFT_JIS, "きょうの数独"),
        (GBK, "今天的数独题目"),
    ] {
        for text in [format!("{title}\r\n{}", grid(P)), format!("title,puzzle\n{title},{P}")] {
            assert_eq!(title_of(encoding.encode(&text).0).unwrap(), title);
        }
    }
}

#[test]
fn a_solution_is_not_a_second_puzzle() {
    check(&format!("{}\n{}", grid(Q), grid(S)), &[Q]);
    check(&format!("{}{}{}", grid(Q), grid(S), grid(P)), &[Q, P]);
    check(&format!("Puzzle: {Q}\nSolution: {S}"), &[Q]);
    check(&format!("{S},{Q}"), &[Q]);
    check(&format!("solution,puzzle\n{S},{Q}"), &[Q]);
    check(&format!(r#"{{"solution": "{S}", "board": "{Q}"}}"#), &[Q]);
    check(&format!("Sudoku 1\n{}\nSudoku 1\n{}\nSudoku 2\n{}", grid(Q), grid(S), grid(P)), &[Q, P]);
    check(&format!("Sudoku\n{}\nSudoku\n{}", grid(Q), grid(S)), &[Q]);
    check(&format!("Grid 01\n{Q}\nGrid 01\n{S}"), &[Q]);
    // But nothing else is dropped.
    check(&format!("{Q}\n{S}"), &[Q, S]);
    check(&format!("{}\n{}", grid(P), grid(S)), &[P, S]);
    check(&format!("{}What is the solution of\n{}", grid(Q), grid(P)), &[Q, P]);
    check(&format!("{},{S}", &Q[1..]), &["80 cells"]);
}

#[test]
fn a_players_digits_stay_apart_from_the_givens() {
    let clashing = format!("8{}", &Q[1..]);
    for text in [
        format!("+{clashing}"),
        format!("[Puzzle]\n{}[State]\n{}", grid(Q), grid(&clashing)),
        format!("Original:\n{}\nMy progress:\n{}", grid(Q), grid(&clashing)),
        format!("{}Where I am now\n{}", grid(Q), grid(&clashing)),
        format!("id,current,puzzle\n7,{clashing},{Q}"),
        format!(r#"{{"current": "{clashing}", "puzzle": "{Q}"}}"#),
    ] {
        let puzzle = input::parse(&text).unwrap();
        assert_eq!(
            (puzzle.givens().to_string(), puzzle.position().to_string()),
            (Q.into(), clashing.clone())
        );
    }
    let error = input::parse(&clashing).unwrap_err();
    assert_eq!(kind(&error), "RepeatedGiven");
    assert_eq!(error.broken_puzzle().unwrap().givens().to_string(), clashing);
    check(&format!("[Puzzle]\n{}[State]\n{}", grid(Q), grid(P)), &[Q, "lacks some digits"]);
    check(&format!("{}My second\n{}", grid(Q), grid(P)), &[Q, P]);
    check(&format!("puzzle,state\n{Q},done\n{P},"), &[Q, P]);
}

/// The candidates of `Q`, a list for each cell.
fn lists_of_marks() -> Vec<Vec<String>> {
    let marks = input::parse(Q).unwrap().board().marks().to_string();
    marks.split(' ').map(|cell| cell.chars().map(String::from).collect()).collect()
}

#[test]
fn a_blank_among_pencil_marks_is_not_marked_yet_however_many_there_are() {
    let whole = input::parse(Q).unwrap().board();
    let mut cells: Vec<String> = lists_of_marks().iter().map(|list| list.concat()).collect();
    let open: Vec<usize> = Q.match_indices('.').map(|(at, _)| at).collect();
    // A cell with one mark would read as a placed digit once its peers list nothing.
    let (lone, several): (Vec<usize>, Vec<usize>) =
        open.iter().partition(|&&at| cells[at].len() == 1);
    lone.into_iter().for_each(|at| cells[at] = ".".into());
    for &at in &several[2..] {
        cells[at] = ".".into();
        let text: String = cells.chunks(9).map(|row| row.join(" ") + "\n").collect();
        assert_eq!(input::parse(&text).unwrap().board(), whole, "{text}");
    }
    let slip = rows(Q, " ", ".").replacen('8', "89", 1);
    check(&slip, &["r1c5 holds `89`"]);
}

#[test]
fn pencil_marks_may_be_lists() {
    let lists = lists_of_marks();
    let lay_out = |cell: &dyn Fn(&Vec<String>) -> String, gap: &str, end: &str| {
        let row = |row: &[Vec<String>]| row.iter().map(cell).collect::<Vec<_>>().join(gap);
        lists.chunks(9).map(row).collect::<Vec<_>>().join(end)
    };
    let expected = input::parse(&lay_out(&|list| list.concat(), " ", "\n")).unwrap();
    let python = |list: &Vec<String>| format!("[{}]", list.join(", "));
    let braces = |list: &Vec<String>| match &list[..] {
        [digit] => digit.clone(),
        _ => format!("{{{}}}", list.join(",")),
    };
    for text in [
        lay_out(&braces, " ", "\n"),
        lay_out(&|list| list.join(","), "\t", "\n"),
        format!("[[{}]]", lay_out(&python, ", ", "], [")),
        format!("marks = [\n  [{}],\n]", lay_out(&python, ", ", "],\n  [")),
    ] {
        assert_eq!(input::parse(&text).unwrap(), expected, "{text}");
    }
    // Two cells side by side are no list, even where that would make the row add up.
    check(&rows(Q, ",", "0").replacen("2,1,", "1,2,0,", 1), &["row 2 has 10 cells"]);
}

#[test]
fn cells_may_be_boxed_and_rows_may_have_bullets() {
    let boxed = rows(Q, "][", " ").lines().map(|row| format!("[{row}]\n")).collect::<String>();
    check(&boxed, &[Q]);
    for bullet in ["-", "*", "•"] {
        check(&grid(Q).lines().map(|row| format!("{bullet} {row}\n")).collect::<String>(), &[Q]);
    }
}

#[test]
fn a_hodoku_line_keeps_its_deletions_in_a_table() {
    let puzzle = input::parse(&format!("wing\t:0800:x:{Q}:311 611::\tr1c1=7")).unwrap();
    assert_eq!(puzzle.board().candidates("r1c1".parse().unwrap()).to_string(), "57");
}

#[test]
fn titles_and_alphabets_are_kept() {
    for (text, title) in [
        (format!("{P} Monday"), Some("Monday")),
        (format!("12. {P}"), Some("12")),
        (format!("# Monday\n{P}"), Some("Monday")),
        (format!("rank,name,puzzle\n3,\"a, \"\"b\"\" c\",{P}"), Some("a, \"b\" c")),
        (format!(r#"{{"id": 3, "puzzle": "{P}", "title": "Caf\u00e9"}}"#), Some("Café")),
        (format!("Difficulty: Easy\n{}", grid(P)), None),
    ] {
        assert_eq!(input::parse(&text).unwrap().title(), title, "{text}");
    }
    for (text, alphabet) in [
        (include_str!("../../formats/ok/size16-1-G.txt"), "Standard"),
        (include_str!("../../formats/ok/size16-0-F.txt"), "Hexadecimal"),
        (include_str!("../../formats/ok/size16-A-P.txt"), "Letters"),
        (include_str!("../../formats/ok/size16-decimal.txt"), "Decimal"),
    ] {
        assert_eq!(format!("{:?}", input::parse(text).unwrap().alphabet()), alphabet);
    }
}

#[test]
fn a_bad_line_of_a_collection_is_not_taken_for_prose() {
    for bad in ["hello", "12345", &"z".repeat(81), &P[..16], &Q[..36], &P.replace('.', "O"), "a\0b"]
    {
        check(&format!("{P}\n{bad}\n{Q}"), &[P, "line 2", Q]);
    }
    for bad in [["hello", "there", "you"], [&P[..9], &Q[..9], &P[..16]]] {
        check(&format!("{P}\n{}\n{Q}", bad.join("\n")), &[P, "line 2", "line 3", "line 4", Q]);
    }
    check(&format!("id,puzzle,solution\n1,{P},\n2,n/a,{S}\n3,{Q},"), &[P, "line 3", Q]);
    check(&format!("{{\"puzzle\": null}}\n{{\"puzzle\": \"{P}\"}}"), &["line 1", P]);
    check(&format!("[\"{P}\",\n\"{Q}\","), &[P, Q, "never closed"]);
    check(&format!("Easy\n{P}\nHard\n{Q}"), &[P, Q]);
    check(&format!("{P}\nDifficulty: Easy\n{Q}\nThe solution to the puzzle is unique."), &[P, Q]);
}

#[test]
fn brackets_in_prose_and_code_around_a_puzzle_do_no_harm() {
    check(&format!("Help :(\n{}I have (1, 2, 3, 4) left [sic]", grid(P)), &[P]);
    check(&format!("{}(a 5\"x", grid(P)), &[P]);
    let list = rows(P, ", ", "0").replace('\n', "], [");
    let list = list.trim_end_matches(", [");
    check(
        &format!("digits = [1,2,3,4,5,6,7,8,9]\nmoves = [(0, 1), (1, 0)]\nb = [[{list}]\nf(b)"),
        &[P],
    );
}

#[test]
fn spreadsheets_may_have_margins_or_trimmed_lines() {
    let sheet = rows(Q, "\t", "");
    check(&sheet.lines().map(|line| line.trim_end().to_owned() + "\n").collect::<String>(), &[Q]);
    let indented: String = sheet.lines().map(|line| format!("\t{line}\n")).collect();
    check(&format!("Title\n{}\n{indented}", "\t".repeat(9)), &[Q]);
    check(&format!("{},,,,,,,,\n{}", rows(P, ",", ""), rows(Q, ",", "")), &[P, Q]);
    let markdown = |line: &str| format!("|{line}|\n");
    let header = markdown(&"|".repeat(8)) + &markdown(&["---"; 9].join("|"));
    let first_row_blank = format!(".........{}", &P[9..]);
    check(
        &(header + &rows(&first_row_blank, "|", " ").lines().map(markdown).collect::<String>()),
        &[&first_row_blank],
    );
    check(&rows(P, "", " "), &[P]);
    check(&rows(P, " ", " "), &[P]);
    check(&P.replace('.', " "), &[P]);
}

#[test]
fn lines_of_sixteen_are_told_apart() {
    check(&format!("{FOUR}\n").repeat(16), &[FOUR; 16]);
    check(&format!("{FOUR}\n5{}\n{FOUR}", &FOUR[1..]), &[FOUR, "line 2", FOUR]);
    check(&"................\n".repeat(16), &[&".".repeat(256)]);
    let large = include_str!("../../formats/ok/size16-A-P.txt");
    check(large.split_once('\n').unwrap().1, &["15 rows"]);
}

#[test]
fn what_can_be_read_in_two_ways_is_refused() {
    let blank = ".........";
    for text in [
        format!("1234............\n{}", "................\n".repeat(15)),
        rows(&format!("123456789{}", blank.repeat(8)), ",", ""),
        format!("{},,,,,,,,", rows(&format!("{blank}{}", &P[9..]), ",", "")),
        P.replace('8', "0"),
        format!("matrix(c({}), 9, 9)", rows(P, ",", "0").trim().replace('\n', ",")),
        format!("{P}\n{Q}"),
    ] {
        assert_eq!(
            input::parse(&text).map_err(|error| kind(&error)),
            Err("Ambiguous".into()),
            "{text}"
        );
    }
    check(".5|1.|..\n63|..|..\n4.|.1|2.\n..|..|.5\n..|6.|4.\n5.|..|..", &["rules: tall"]);
    check(".5|1.|..\n63.|...\n4..|12.\n...|..5\n..6|.4.\n5..|...", &["2 rows by 3 columns"]);
    check(&rows(P, " ", ".").replacen('4', "45", 1), &["r3c1 holds `45`"]);
    check(&format!("{} {}", &P[..40], &P[40..]), &["split in two"]);
}

#[test]
fn an_empty_grid_of_any_size_is_a_puzzle() {
    for side in [4, 6, 9, 12, 16] {
        for blank in [".", "0"] {
            check(&blank.repeat(side * side), &[&".".repeat(side * side)]);
            check(&(blank.repeat(side) + "\n").repeat(side), &[&".".repeat(side * side)]);
        }
    }
    check(&"-".repeat(81), &["no puzzle"]);
}

#[test]
fn endless_collections_stream() {
    let array = format!("[{}],\n", rows(P, ",", "0").trim().replace('\n', ","));
    for (start, entry, first) in [
        ("", format!("{P}\n"), P),
        ("", format!("{FOUR}\n"), FOUR),
        ("", grid(P), P),
        ("id,puzzle\n", format!("1,{P}\n"), P),
        ("{\"all\": [\n", format!("{{\"puzzle\": \"{P}\"}},\n"), P),
        ("[\n", array, P),
        ("[", format!("\"{P}\","), P),
    ] {
        let puzzles = input::read(start.as_bytes().chain(Endless(entry.into_bytes(), 0)));
        assert!(puzzles.take(400).all(|puzzle| puzzle.unwrap().givens().to_string() == first));
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let kinds = |reader: &mut dyn Read| -> Vec<_> {
        input::read(reader).map(|entry| entry.map_err(|error| kind(&error)).err()).collect()
    };
    assert_eq!(kinds(&mut io::repeat(b'1')), [Some("TooLarge".into())]);
    assert_eq!(kinds(&mut io::repeat(0)), [Some("NotText".into())]);
    for text in ["1,".repeat(40_000), "[".repeat(100)] {
        assert_eq!(kinds(&mut text.as_bytes()), [Some("TooLarge".into())]);
    }
}
