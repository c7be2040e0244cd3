use super::*;
use crate::grid::Size;

const BOARDS: [&str; 3] = [
    "53..7....6..195....98....6..........4..8.3..17...2...6.6....28....419..5....8..79",
    // The new 5 clashes.
    "535.7....6..195....98....6..........4..8.3..17...2...6.6....28....419..5....8..79",
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
];

const NOISE: [&str; 9] = [
    "",
    "trying (0, 2)\n",
    "---------\n",
    "\n0 2 5\nTrue\n",
    "candidates [1, 2, 4\n",
    "digits: 1 2 3 4 5 6 7 8 9\n",
    "test 0001 ok\ntest 0002 ok\ntest 0003 ok\ntest 0004 ok\n",
    "- - - - - - - - - - - - -\n\n",
    "=================================================================================\n",
];

/// The boards, and a word for whatever was nearly one.
fn read(text: &str) -> Vec<String> {
    let mut boards = Boards::new(text.as_bytes(), None);
    let told = |printed| match printed {
        Printed::Board(PrintedBoard { too_high: Some((cell, it)), .. }) => {
            Some(format!("{it} in {cell}"))
        }
        Printed::Board(board) => Some(board.grid.to_string()),
        Printed::Damaged(line, reason) => Some(format!("{line}: {reason}")),
        Printed::CutOff => Some("cut off".to_owned()),
        Printed::Text(..) => None,
    };
    std::iter::from_fn(|| boards.next().unwrap()).filter_map(told).collect()
}

/// Each row's cells, with `gap` between them. `cell` has `#` for the digit.
fn rows_of(board: &str, cell: &str, blank: &str, gap: &str) -> Vec<String> {
    let cell = |&byte: &u8| {
        if byte == b'.' { blank.into() } else { cell.replace('#', &char::from(byte).to_string()) }
    };
    let rows = board.as_bytes().chunks(board.len().isqrt());
    rows.map(|row| row.iter().map(cell).collect::<Vec<_>>().join(gap)).collect()
}

fn rows(board: &str, blank: &str, gap: &str) -> Vec<String> {
    rows_of(board, "#", blank, gap)
}

fn lines(board: &str, blank: &str, line: fn(usize, &str) -> String) -> String {
    rows(board, blank, " ").iter().enumerate().map(|(index, row)| line(index, row) + "\n").collect()
}

fn ruled(index: usize, row: &str) -> String {
    let rule = if index % 3 == 2 { "\n+-------+-------+-------+" } else { "" };
    format!("| {} | {} | {} |{rule}", &row[..5], &row[6..11], &row[12..])
}

fn entries(board: &str, entry: fn(usize, usize, &str) -> String, gap: &str) -> String {
    let entry = |at: usize| entry(at / 9, at % 9, &board[at..=at].replace('.', "147"));
    format!("{{{}}}\n", (0..81).map(|at| entry(at * 7 % 81)).collect::<Vec<_>>().join(gap))
}

const FORMS: &[fn(&str) -> String] = &[
    |it| format!("{it}\n"),
    |it| format!("depth 3: {}\n", it.replace('.', "0")),
    |it| format!("12 {} after 3 ms\n", it.replace('.', "-")),
    |it| format!("\x1b[32m{it}\x1b[0m\r\n"),
    |it| format!("step 2 {}\n", rows(it, "0", " ").join(" ")),
    |it| format!("{}\n", rows(it, "0", "").join("/")),
    |it| rows(it, "0", "").join("\n") + "\n",
    |it| rows(it, "_", " ").join("\n\n") + "\n\n",
    |it| format!("Type 81 digits: {}\n", rows(it, "x", "\t").join("\n")),
    |it| format!("[[{}]]\n", rows(it, "0", ", ").join("], [")),
    |it| format!("depth 4 [[{}]]\n", rows(it, "None", ", ").join("], [")),
    |it| format!("{{\"depth\":4,\"board\":[[{}]]}}\n", rows(it, "null", ",").join("],[")),
    |it| format!("[['{}']]\n", rows(it, " ", "' '").join("']\n ['")),
    |it| format!("[[{}]]\n", rows_of(it, "#.", "0.", " ").join("]\n [")),
    |it| format!("(({}))\n", rows_of(it, "np.int64(#)", "0", ", ").join("), (")),
    |it| format!("array([[{}]], dtype=int8)\n", rows(it, "-1", ", ").join("],\n       [")),
    |it| format!("[\n  [\n{}\n  ]\n]\n", rows(it, "0", ",\n").join("\n  ],\n  [\n")),
    |it| format!("[{}]\n", rows(it, "0", ", ").join("]\n[")),
    |it| format!("[[{}]]\n", rows_of(it, "{#}", "{8, 1}", ", ").join("], [")),
    |it| format!("[[{}]]\n", rows_of(it, "#", "[1, 2, 4]", ", ").join("],\n [")),
    |it| format!("[{}]\n", rows_of(it, "[#]", "[1, 2, 3, 4, 5, 6, 7, 8, 9]", ", ").join("]\n[")),
    |it| format!("[ {} ]\n", rows_of(it, "Set(1) { # }", "Set(0) {}", ",\n  ").join(",\n  ")),
    |it| rows_of(it, "    #    ", "123456789", " ").join("\n") + "\n",
    |it| {
        entries(
            it,
            |row, column, it| format!("'{}{}': '{it}'", char::from(65 + row as u8), column + 1),
            ", ",
        )
    },
    |it| entries(it, |row, column, it| format!("({row}, {column}): [{it}]"), ",\n "),
    |it| entries(it, |row, column, it| format!("r{}c{}={it}", row + 1, column + 1), ", "),
    |it| entries(it, |row, column, it| format!("{} => {it}", 9 * row + column), ", "),
    |it| {
        format!(
            "{{{}}}\n",
            (0..)
                .zip(rows(it, "0", ", "))
                .map(|(n, row)| format!("{n}: [{row}], "))
                .collect::<String>()
        )
    },
    |it| rows(it, "", ",").join("\n") + "\n",
    |it| rows_of(it, "[#]", "[ ]", "").join("\n") + "\n",
    |it| rows(it, "1,2", " | ").join("\n") + "\n",
    |it| lines(it, "0", |_, row| format!("* {row} *")),
    |it| lines(it, "0", |index, row| format!("{row}{}", if index == 4 { " <- here" } else { "" })),
    |it| lines(it, ".", ruled),
    |it| lines(it, "-", ruled),
    |it| lines(it, " ", ruled),
    |it| lines(it, "·", |_, row| format!("║ {} ║", row.replace(' ', " │ "))),
    |it| format!("| {} |\n", rows(it, " ", " | ").join(" |\n+---+---+\n| ")),
    |it| lines(it, " ", |_, row| row.to_owned()) + "\n",
    |it| lines(it, " ", |_, row| row.trim_end().to_owned()) + "\n",
    |it| lines(it, "0", |index, row| format!("{row}{}", if index % 3 == 2 { "\n" } else { "" })),
    |it| lines(it, "0", |index, row| format!("12:00:0{index} DEBUG {row}")),
    |it| format!("1 2 3 4 5 6 7 8 9\n{}", lines(it, "0", |_, row| row.to_owned())),
    |it| format!("  0 1 2 3 4 5 6 7 8\n{}", lines(it, ".", |index, row| format!("{index} {row}"))),
    |it| {
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            lines(it, " ", |index, row| format!("{} {}", index + 1, ruled(index, row)))
        )
    },
];

#[test]
fn boards_are_found_in_every_usual_form_whatever_is_printed_between_them() {
    let mut misread = Vec::new();
    for (form, noise) in FORMS.iter().flat_map(|form| NOISE.map(|noise| (form, noise))) {
        let text: String = BOARDS.iter().map(|board| format!("{noise}{}", form(board))).collect();
        if read(&text) != BOARDS {
            misread.push(format!("{noise}{}=> {:?}", form(BOARDS[0]), read(&text)));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn small_and_large_boards_are_found_too() {
    let large = crate::input::parse(include_str!("../../../examples/puzzles/large.txt")).unwrap();
    assert_eq!(large.size(), Size::Sixteen);
    let large = large.givens().to_string();
    for board in ["4......3..3.32..", ".6......34.......4.41..53........26.", &large] {
        let numbers = |row: &String| {
            ('A'..='G')
                .zip(10..)
                .fold(row.clone(), |row, (letter, n)| row.replace(letter, &n.to_string()))
        };
        let list = rows(board, "0", ", ").iter().map(numbers).collect::<Vec<_>>().join("], [");
        for text in [board.to_owned(), rows(board, ".", " ").join("\n"), format!("[[{list}]]")] {
            assert_eq!(read(&format!("{text}\nnext\n{text}")), [board, board], "{text}");
        }
    }
}

#[test]
fn no_board_is_skipped_in_silence() {
    let [first, second, _] = BOARDS;
    let with_ten = first.replacen('.', "10", 1);
    assert_eq!(read(&format!("{first}\n{with_ten}\n")), [first, "10 in r1c3"]);
    let short = format!("{first}\n{}\n{first}\n", &second[1..]);
    assert_eq!(read(&short), [first, "2: a board has 80 cells, not 81", first]);
    assert_eq!(read(&format!("{first}\n{}", &second[..40])), [first, "cut off"]);

    let grid = rows(first, "0", " ");
    let [whole, short] = [9, 8].map(|count| grid[..count].join("\n") + "\n\n");
    let damaged = "20: a board has only 8 of its 9 rows";
    assert_eq!(read(&format!("{whole}{short}{whole}{short}")), [first, damaged, first, "cut off"]);
}
