//! `--format eureka`: a solve as a forum post.

use std::collections::BTreeSet;

use crate::common::whydoku;

const CHAINS: &str =
    "..79..3.2..3..6.94...4...6.8.97..6...2.....3...1..24.9.7...5...59.1..2..3.8..49..";
const EXTREME: &str =
    "5.4..7.........46.....4.7.2..3.76.1.7.9.5.8............918.3.7.685.........4..9..";

fn post(puzzle: &str, flags: &str) -> String {
    let flags = flags.split_whitespace();
    let command = ["explain", puzzle, "--format", "eureka"].into_iter().chain(flags);
    whydoku(&Vec::from_iter(command), "").ok()
}

/// A row, a column and a digit.
type Candidate = [u8; 3];

fn boxed([row, column, _]: Candidate) -> [u8; 2] {
    [(row - b'1') / 3, (column - b'1') / 3]
}

/// The four constraints of a candidate, each as a test of whether another candidate is in it.
fn shares(kind: usize, a: Candidate, b: Candidate) -> bool {
    match kind {
        0 | 1 => a[kind] == b[kind] && a[2] == b[2],
        2 => boxed(a) == boxed(b) && a[2] == b[2],
        _ => a[..2] == b[..2],
    }
}

fn are_rivals(a: Candidate, b: Candidate) -> bool {
    a != b && (0..4).any(|kind| shares(kind, a, b))
}

/// The nodes of a chain such as `(3)r4c9 = (3-7)r45c1`, and the signs between them.
fn read_chain(chain: &str) -> (Vec<Vec<Candidate>>, String) {
    let mut nodes = Vec::new();
    for (digits, cells) in chain.split(' ').filter_map(|term| term.split_once(')')) {
        let (rows, columns) = cells[1..].split_once('c').unwrap();
        for digit in digits.bytes().filter(u8::is_ascii_digit) {
            let in_row = |row| columns.bytes().map(move |column| [row, column, digit]);
            nodes.push(rows.bytes().flat_map(in_row).collect());
        }
    }
    (nodes, chain.replace(|sign| !"=-".contains(sign), ""))
}

/// Follows a post as a reader would, from its grid alone, and returns how many chains it checked.
fn follow(post: &str) -> usize {
    let rows = post.lines().filter(|line| line.starts_with('|'));
    let cells = rows.flat_map(|row| row.split(['|', ' ']).filter(|cell| !cell.is_empty()));
    let in_cell = |(n, digits): (u8, &str)| {
        Vec::from_iter(digits.bytes().map(|it| [b'1' + n / 9, b'1' + n % 9, it]))
    };
    let mut open: BTreeSet<Candidate> = (0..).zip(cells).flat_map(in_cell).collect();
    let mut checked = 0;
    for (name, rest) in post.lines().filter_map(|line| line.split_once(": ")) {
        let (argument, conclusions) = rest.split_once(" => ").unwrap_or(("", rest));
        let kinds = ["Alternating", "Grouped", "X-Chain", "XY-", "W-Wing", "Sky", "Two-", "Empty"];
        if kinds.iter().any(|kind| name.starts_with(kind)) {
            let (nodes, signs) = read_chain(argument);
            for (n, sign) in signs.chars().enumerate() {
                let (a, b) = (&nodes[n], &nodes[(n + 1) % nodes.len()]);
                let both = BTreeSet::from_iter(a.iter().chain(b));
                let is_all_of = |kind| {
                    open.iter().filter(|&&it| shares(kind, a[0], it)).all(|it| both.contains(it))
                };
                let is_weak = a.iter().all(|&a| b.iter().all(|&b| are_rivals(a, b)));
                assert_eq!(sign, ['=', '-'][n % 2], "{rest}");
                assert!(
                    if sign == '=' { (0..4).any(is_all_of) } else { is_weak },
                    "link {n} of {rest}"
                );
            }
            checked += 1;
        }
        for conclusion in conclusions.split(", ").map(str::as_bytes) {
            let candidate = [conclusion[1], conclusion[3], conclusion[conclusion.len() - 1]];
            match conclusion[4] {
                b'=' => open.retain(|&other| !are_rivals(candidate, other)),
                _ => _ = open.remove(&candidate),
            }
        }
    }
    checked
}

#[test]
fn every_link_of_a_post_holds_on_its_own_grid() {
    for (puzzle, flags) in [(CHAINS, ""), (CHAINS, "--detail full"), (EXTREME, "")] {
        assert!(follow(&post(puzzle, flags)) >= 2);
    }
}

#[test]
fn posts_read_as_they_did() {
    let small = "4......3..3.32..";
    let posts = [post(CHAINS, ""), post(EXTREME, "--detail brief"), post(small, "-a backtrack")];
    insta::assert_snapshot!(posts.join("\n────\n\n"));
}

#[test]
fn a_saved_log_gives_the_same_post() {
    let log = whydoku(&["trace", CHAINS], "").out;
    assert_eq!(whydoku(&["render", "-", "--format", "eureka"], &log).out, post(CHAINS, ""));
}

#[test]
fn a_post_has_no_layout() {
    let run = whydoku(&["explain", CHAINS, "--format", "eureka", "--layout", "article"], "");
    assert!(run.fails(2).contains("takes no --layout"));
}

#[test]
fn a_post_says_when_there_are_other_solutions() {
    assert!(post("4..........3.2..", "").contains("more than one solution"));
    assert!(!post("4......3..3.32..", "").contains("more than one solution"));
}

#[test]
fn a_title_is_no_bbcode() {
    let record = r#"{"title": "[url=x]a[/url] [code]", "puzzle": "4......3..3.32.."}"#;
    let post = whydoku(&["explain", "--format", "eureka"], record).ok();
    assert!(post.starts_with("(url=x)a(/url) (code)\n\n[code]\n"), "{post}");
}
