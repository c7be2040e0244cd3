//! Random puzzles are written in every layout and read back, whole and damaged.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use whydoku::grid::{Grid, Size};
use whydoku::input;

/// Rows of digits, with 0 for a blank.
type Rows = Vec<Vec<u8>>;

/// How to write a puzzle.
///
/// In `page`, `ROWS` stands for the rows and `HEAD` for the column numbers. In `row`, `CELLS` stands
/// for the cells, and `NUM` and `LETTER` for its label. In `digit`, `D` stands for one character and
/// `N` for a decimal number.
#[derive(Debug, Clone, Copy)]
struct Layout {
    page: &'static str,
    row: &'static str,
    digit: &'static str,
    blank: &'static str,
    /// What stands between cells, boxes, rows and bands.
    gaps: [&'static str; 4],
}

const fn layout(
    page: &'static str,
    row: &'static str,
    [digit, blank]: [&'static str; 2],
    gaps: [&'static str; 4],
) -> Layout {
    Layout { page, row, digit, blank, gaps }
}

const fn table(
    page: &'static str,
    row: &'static str,
    cells: [&'static str; 2],
    gap: &'static str,
) -> Layout {
    layout(page, row, cells, [gap, gap, "\n", "\n"])
}

const fn array(
    page: &'static str,
    row: &'static str,
    cells: [&'static str; 2],
    between: &'static str,
) -> Layout {
    layout(page, row, cells, [", ", ", ", between, between])
}

const fn line(
    page: &'static str,
    cells: [&'static str; 2],
    [cell, row]: [&'static str; 2],
) -> Layout {
    layout(page, "CELLS", cells, [cell, cell, row, row])
}

const DOTS: [&str; 2] = ["D", "."];
const ZEROS: [&str; 2] = ["N", "0"];
const EMPTY: [&str; 2] = ["N", ""];

#[rustfmt::skip]
const LAYOUTS: &[Layout] = &[
    line("ROWS", DOTS, ["", ""]),
    line("ROWS", ["D", "0"], ["", ""]),
    line("Puzzle 7: ROWS (hard, 3.4)", ["D", "_"], ["", ""]),
    line("#12 ROWS", ["D", "x"], ["", ""]),
    line("Try ROWS.", ["D", "0"], ["", ""]),
    line("d41d8cd98f00b204e9800998ecf8427e\tROWS\t0.30000000000000004", DOTS, ["", ""]),
    line("\"name\";\"puzzle\"\n\"a; b\";\"ROWS\"", DOTS, ["", ""]),
    line("| id | puzzle |\n|---|---|\n| 1 | `ROWS` |", DOTS, ["", ""]),
    line("{\"id\": 3, \"tags\": [1, 2, 3, 4], \"puzzle\": \"ROWS\"}", DOTS, ["", ""]),
    line("solve(\"ROWS\");", DOTS, ["", ""]),
    line("ROWS", DOTS, ["", " "]),
    line("ROWS", ["D", "0"], ["", "/"]),
    line("ROWS", ZEROS, [",", ","]),
    line("ROWS", ZEROS, [" ", " "]),
    line("ROWS", EMPTY, [";", ";"]),
    line("int grid[81] = {ROWS};", ZEROS, [", ", ",\n  "]),
    line("[ROWS]", ["N", "null"], [",", ","]),
    line("{\n  \"board\": [\n    ROWS\n  ]\n}", ZEROS, [",\n    ", ",\n    "]),
    line("A = [ROWS];", ZEROS, [" ", "; "]),
    line("A = [ROWS];", ["N", "NaN"], [" ", "; ...\n  "]),
    line("m <- matrix(c(ROWS), nrow = 9, byrow = TRUE)", ["N", "NA"], [",", ",\n"]),
    line("puzzle = \"\"\"ROWS\"\"\"", DOTS, ["", "\n"]),
    table("ROWS", "CELLS", DOTS, ""),
    table("param given : HEAD :=\nROWS ;", "NUM CELLS", ["N", "."], " "),
    table("| | HEAD |\n|---|---|---|---|\nROWS", "| **LETTER** | CELLS |", ["**N**", " "], " | "),
    table("Daily, 2024-01-15\n2024-01-15\nROWS\nGood luck!", "CELLS", ["D", "0"], ""),
    table("1\nROWS", "CELLS", ZEROS, " "),
    table("Title\n-----\nROWS", "CELLS", ["D", "-"], " "),
    table("```text\nROWS\n```", "    CELLS  ", ["D", "*"], "\u{a0}"),
    table("[code]ROWS[/code]", "CELLS", ["D", "·"], " "),
    table("She wrote:\nROWS", "> CELLS", DOTS, " "),
    table("ROWS", "Row NUM: CELLS", DOTS, ""),
    table("ROWS", "CELLS  # row NUM", ZEROS, " "),
    table("ROWS", "CELLS  # (row NUM)", DOTS, ""),
    table("  HEAD\nROWS\n  HEAD", "LETTER CELLS LETTER", ["N", "."], " "),
    table("ROWS", "CELLS", EMPTY, ","),
    table("ROWS", "CELLS", EMPTY, "\t"),
    table("sep=;\nMy puzzle;;;;;;;;\nROWS", "CELLS", EMPTY, ";"),
    table("ROWS", "CELLS,", ZEROS, ","),
    table("ROWS", "CELLS", ["\"N\"", "\"\""], ","),
    table("HEAD\nROWS", "CELLS", EMPTY, ","),
    table(",HEAD\nROWS", "NUM,CELLS", ["N.0", ""], ","),
    table("\tHEAD\nROWS", "LETTER\tCELLS", EMPTY, "\t"),
    table("ROWS", "CELLS", ["N", " "], "|"),
    table("| HEAD |\n|:-:|:-:|:-:|:-:|\nROWS", "| CELLS |", ["**N**", " "], " | "),
    table("ROWS", "CELLS \\\\ ", ["N", "."], " & "),
    table("\\begin{sudoku}\nROWS\n\\end{sudoku}", "|CELLS|.", ["N", " "], "|"),
    table("\\begin{tabular}{|c|c|c|c|}\n\\hline\nROWS\n\\end{tabular}", "CELLS \\\\ \\hline", EMPTY, " & "),
    table("<p>Daily</p><table class=\"s\">\nROWS\n</table>", "<tr><td>CELLS</td></tr>", ["<b>N</b>", "&nbsp;"], "</td><td>"),
    table("<TABLE>\nROWS\n</TABLE>", "<TR>\n <TD>CELLS", ["<input value=\"N\">", "<input>"], "\n <TD>"),
    table("Nokia 6300\n640x480:24 JPG\nROWS", "CELLS", ZEROS, " "),
    table("ROWS", "CELLS", ["[N]", "[_]"], ""),
    table("ROWS", "[CELLS]", ZEROS, ", "),
    table("ROWS", "grid[NUM] = [CELLS]", ZEROS, ", "),
    table("[ROWS]", " [CELLS]", ZEROS, " "),
    table("[ROWS]", " [CELLS]", ["N.", "0."], " "),
    table("(def board '(ROWS\n))", "(CELLS) ; row NUM", ZEROS, " "),
    table("#2A(ROWS)", "(CELLS)", ["N", "nil"], " "),
    table("const char *s =\nROWS;", "  \"CELLS\\n\"", DOTS, ""),
    layout("ROWS", "CELLS", DOTS, ["", " ", "\n", "\n\n"]),
    layout("ROWS", "CELLS", ZEROS, [" ", "  ", "\n\n", "\n\n"]),
    layout("ROWS", "CELLS", ["D", "-"], ["", "|", "\n", "\n---+---+---\n"]),
    layout("ROWS", "CELLS", ZEROS, [" ", "  | ", "\n", "\n- - - - - - - - - - - - -\n"]),
    layout("ROWS", "CELLS", DOTS, ["", "!", "\n", "\n---!---!---\n"]),
    layout("+---+\nROWS\n+---+", "| CELLS |", ["D", " "], [" ", " | ", "\n", "\n+---+\n"]),
    layout("ROWS", "NUM │ CELLS │", DOTS, [" ", " │ ", "\n", "\n  ├───┼───┤\n"]),
    array("int g[9][9] = { /* 1, 2 */\nROWS\n};", "  {CELLS}", ZEROS, ", // 3, 4\n"),
    array("class Solution {\n  int[][] b = new int[][] {\nROWS };\n}", "new int[] {CELLS}", ZEROS, ",\n"),
    array("char[][] b = {ROWS};", "{CELLS}", ["'D'", "'.'"], ",\n"),
    array("let g: [[Option<u8>; 9]; 9] = [\nROWS,\n];", "[CELLS]", ["Some(N)", "None"], ",\n"),
    array("let g = vec![ROWS];", "vec![CELLS]", ["Nu8", "0u8"], ",\n"),
    array("var g = [9][9]int{\nROWS,\n}", "[9]int{CELLS}", ZEROS, ",\n"),
    array("val g = arrayOf(\nROWS\n)", "intArrayOf(CELLS)", ZEROS, ",\n"),
    array("array([ROWS], dtype=int8)", "[CELLS]", ZEROS, ",\n       "),
    array("problem(1, [ROWS]).", "[CELLS]", ["N", "_"], ",\n"),
    array("$grid = array(ROWS);", "array(CELLS)", ["\"N\"", "\"\""], ",\n"),
    array("{\"newboard\":{\"grids\":[{\"value\":[ROWS],\"level\":\"Easy\"}]}}", "[CELLS]", ZEROS, ","),
    array("const b = [ROWS];", "[CELLS,]", EMPTY, ",\n"),
    array("{\"board\": [ROWS]}", "[CELLS]", ["{\"value\": N, \"isGiven\": true}", "{\"value\": null}"], ", "),
    array("{\"grid\": [ROWS]}", "[CELLS]", ["{\"value\": N}", "{}"], ",\n"),
    layout("[\n ROWS\n]", "[\n  CELLS\n ]", ZEROS, [",\n  ", ",\n  ", ",\n ", ",\n "]),
    layout("rows = [ROWS]", "'CELLS'", DOTS, ["", "", ", ", ",\n"]),
    layout("[ROWS]", "\"CELLS\"", ZEROS, [" ", " ", ",\n", ",\n"]),
];

impl Layout {
    fn write(&self, size: Size, rows: &Rows) -> String {
        let [cell_gap, box_gap, row_gap, band_gap] = self.gaps;
        let cell = |&digit: &u8| match digit {
            0 => self.blank.to_owned(),
            _ => {
                self.digit.replace('N', &digit.to_string()).replace('D', &symbol(digit).to_string())
            }
        };
        let row = |(index, row): (usize, &Vec<u8>)| {
            let cells = join(row.iter().map(cell), size.box_width(), cell_gap, box_gap);
            let letter = char::from(b'A' + index as u8).to_string();
            self.row
                .replace("NUM", &(index + 1).to_string())
                .replace("LETTER", &letter)
                .replace("CELLS", &cells)
        };
        let head = join((1..=size.side()).map(|n| n.to_string()), 1, cell_gap, cell_gap);
        let rows = join(rows.iter().enumerate().map(row), size.box_height(), row_gap, band_gap);
        self.page.replace("HEAD", &head).replace("ROWS", &rows) + "\n"
    }
}

fn symbol(digit: u8) -> char {
    char::from(b".123456789ABCDEFG"[usize::from(digit)])
}

fn join(parts: impl Iterator<Item = String>, group: usize, gap: &str, group_gap: &str) -> String {
    let parts: Vec<String> = parts.collect();
    parts.chunks(group).map(|group| group.join(gap)).collect::<Vec<_>>().join(group_gap)
}

fn one_line(rows: &Rows) -> String {
    rows.concat().into_iter().map(symbol).collect()
}

/// Part of a full grid. Like any real puzzle, it shows its highest digit and has a blank.
fn puzzle(size: Size) -> impl Strategy<Value = Rows> {
    let (side, height, width) = (size.side(), size.box_height(), size.box_width());
    let digits = Just((1..=side as u8).collect::<Vec<u8>>()).prop_shuffle();
    let shown = prop::collection::vec(prop::bool::weighted(0.4), size.cell_count());
    (digits, shown).prop_map(move |(digits, shown)| {
        let cell = |row: usize, column: usize| {
            let digit = digits[(row % height * width + row / height + column) % side];
            let is_shown =
                shown[row * side + column] && digit != 1 || usize::from(digit) == side && row < 2;
            if is_shown { digit } else { 0 }
        };
        (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect()
    })
}

fn read_all(text: &str) -> Vec<Result<String, String>> {
    let givens = |puzzle: whydoku::grid::Puzzle| Grid::to_string(puzzle.givens());
    input::read(text.as_bytes())
        .map(|entry| entry.map(givens).map_err(|error| error.to_string()))
        .collect()
}

/// Loses or adds a cell or a row.
fn damage(mut rows: Rows, kind: u8, row: usize, column: usize) -> Rows {
    match kind {
        0 => _ = rows[row].remove(column),
        1 => rows[row].insert(column, 0),
        2 => _ = rows.remove(row),
        _ => rows.insert(row, rows[row].clone()),
    }
    rows
}

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    }
}

fn two_puzzles() -> impl Strategy<Value = (Size, Rows, Rows)> {
    prop::sample::select(Size::ALL).prop_flat_map(|size| (Just(size), puzzle(size), puzzle(size)))
}

proptest! {
    #![proptest_config(config(20))]

    #[test]
    fn every_layout_reads_back((size, first, second) in two_puzzles()) {
        for layout in LAYOUTS {
            let text = layout.write(size, &first);
            prop_assert_eq!(read_all(&text), [Ok(one_line(&first))], "\n{}", text);
            let text = format!("{text}\n{}", layout.write(size, &second));
            prop_assert_eq!(read_all(&text), [Ok(one_line(&first)), Ok(one_line(&second))], "\n{}", text);
        }
    }

    #[test]
    fn damage_is_reported_and_spares_the_neighbours(
        (good, bad) in (puzzle(Size::Nine), puzzle(Size::Nine)),
        (kind, row, column) in (0..4_u8, 0..9_usize, 0..9_usize),
    ) {
        let bad = damage(bad, kind, row, column);
        for layout in LAYOUTS {
            let [before, damaged] = [&good, &bad].map(|rows| layout.write(Size::Nine, rows));
            // Where a grid has empty lines inside it, only words can show where it ends.
            let gap = if layout.gaps[3] == "\n\n" { "Next:\n" } else { "\n" };
            let text = [&before, &damaged, &before].map(String::as_str).join(gap);
            let entries = read_all(&text);
            let read: Vec<_> = entries.iter().flatten().cloned().collect();
            prop_assert!(entries.len() > read.len(), "no error in\n{}", text);
            prop_assert_eq!(read, [one_line(&good), one_line(&good)], "\n{}", text);
        }
    }
}
