//! When pencil marks rule digits out, and when they are only notes.

use super::*;

/// `Q` with these words in its first cells.
fn noted(first: &[&str], others: &str) -> String {
    let rest = others.chars().skip(first.len()).map(String::from);
    let cells = Vec::from_iter(first.iter().map(|&word| word.to_owned()).chain(rest));
    cells.chunks(9).map(|row| row.join(" ") + "\n").collect()
}

/// Checks that `text` is `Q`, with notes that begin so and rule nothing out.
#[track_caller]
fn check_notes(text: &str, start: &str) {
    let puzzle = input::parse(text).unwrap();
    assert_eq!(puzzle.board(), input::parse(Q).unwrap().board(), "{text}");
    assert_eq!(puzzle.notes().unwrap().to_string().trim_end_matches([' ', '.']), start, "{text}");
}

#[test]
fn marks_in_only_some_cells_are_notes() {
    let blank = ".".repeat(81);
    check_notes(&noted(&["37", "37"], Q), "37 37");
    check_notes(&noted(&["57", "39", "39", "6", "8", "6"], Q), "57 39 39 6 . 6");
    for (first, start) in [(&["7", "7"][..], "7 7"), (&["37"], "37"), (&["5"], "5")] {
        for others in [Q, &blank] {
            for state in [String::new(), format!("[State]\n{}", grid(Q))] {
                check_notes(
                    &format!("[Puzzle]\n{}{state}[Marks]\n{}", grid(Q), noted(first, others)),
                    start,
                );
            }
        }
    }
    check_notes(&format!("[Marks]\n{}", noted(&["37"], Q)), "37");
    check_notes(&noted(&["7", "39", "7"], Q), "7 39 7");
    for above in ["[Marks]", &grid(Q)] {
        check_notes(&format!("{above}\n{}", noted(&["7", "7"], Q)), "7 7");
    }
    check(&noted(&["7", "7"], Q), &["digit 7 is given twice"]);
}

#[test]
fn marks_in_every_cell_or_recorded_removals_rule_digits_out() {
    let all = input::parse(Q).unwrap().board().marks().to_string().replacen("3567", "57", 1);
    for text in
        [all.clone(), format!(":0000:x:{Q}:311 611::"), format!("{}\nE00003\nE00006", grid(Q))]
    {
        let board = input::parse(&text).unwrap().board();
        assert_eq!(board.candidates("r1c1".parse().unwrap()).to_string(), "57", "{text}");
    }
    let said = input::parse(&format!("{}[Partial marks]\n{all}", grid(Q))).unwrap();
    assert!(said.marks().is_none() && said.notes().is_some());
}

#[test]
fn the_apps_link_has_its_game() {
    let dots = |start: &str, count, gap| start.to_owned() + &format!("{gap}.").repeat(count);
    let game =
        format!("p={Q}&e={}&m={}&t=Caf%C3%A9+%26+co", dots("7", 80, ""), dots(".+39", 79, "+"));
    for page in ["", "file:///home/me/index.html", "Look: https://example.org/killer/"] {
        let puzzle = input::parse(&format!("{page}#{game}&view=play")).unwrap();
        assert_eq!(puzzle.givens().to_string(), Q);
        assert_eq!(puzzle.position().to_string(), format!("7{}", &Q[1..]));
        assert_eq!(puzzle.notes().unwrap().to_string(), dots(". 39", 79, " "));
        assert_eq!(puzzle.title(), Some("Café & co"));
    }
    assert!(input::parse(&format!("#{game}&marks=complete")).unwrap().marks().is_some());
    check(&format!("https://example.org/#p={}%2E", &Q[..80]), &[Q]);
    check(&format!("https://example.org/#p={Q}&e=7.."), &["`e` in this link is damaged"]);
}
