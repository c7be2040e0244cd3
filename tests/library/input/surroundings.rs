//! What stands around a puzzle: remarks, code, headers, and the rules of XML.

use super::*;

#[test]
fn words_beside_a_row_are_no_cells() {
    for (gap, blank) in [(" ", "0"), ("", "."), (" ", "."), (", ", "0")] {
        for remark in [
            "   [stuck]",
            " stuck here",
            " (row 4)",
            " (5 goes here)",
            " -- I am stuck",
            "  r4c5 is wrong",
        ] {
            for row in [0, 3, 8] {
                let mut lines = Vec::from_iter(rows(Q, gap, blank).lines().map(String::from));
                lines[row] += remark;
                check(&lines.join("\n"), &[Q]);
                // A remark hides no extra cell.
                lines[row].insert_str(0, &format!("{blank}{gap}"));
                assert!(input::parse(&lines.join("\n")).is_err(), "{lines:#?}");
            }
        }
    }
    for header in ["N95 8GB\n2592x1944:24", "1280 960 24", "2024/01/15 10:30", &":( ".repeat(70)] {
        check(&format!("{header}\n{}", rows(Q, " ", "0")), &[Q]);
        check(&format!("{header}\n{}", grid(Q)), &[Q]);
    }
    check(&format!("2024 edition\n{}100000 more at home", grid(Q)), &[Q]);
}

#[test]
fn arithmetic_is_no_row_and_its_signs_start_no_comment() {
    let array = rows(Q, ", ", "0").trim().replace('\n', "},\n{");
    let code = "void f(int i) {\n  draw(0, 0, 9, 9);\n  draw(1, 1, 8, 8);\n  draw(2, 2, 7, 7);\n  \
                a[i][3 * 9 + i] = g(i, j, 0, 1);\n  for (;;) { h(i%3); }\n}\n\
                x = 3 * i + j\ny = 3 * j + i\nz = b[i // 3][9 * 9 + i * 9]\n";
    check(&format!("{}int g[9][9] = {{{{{array}}}}};\n{code}", code.repeat(70)), &[Q]);
}

#[test]
fn a_wrapped_line_is_joined() {
    let wrap = |text: &str, width, before: &str, after: &str| {
        let parts = text.as_bytes().chunks(width).map(|part| str::from_utf8(part).unwrap());
        before.to_owned() + &Vec::from_iter(parts).join(&format!("{after}\n{before}")) + "\n"
    };
    for width in [27, 40, 64, 72, 76, 80] {
        check(&(wrap(P, width, "", "") + &wrap(Q, width, "> ", "")), &[P, Q]);
    }
    check(&wrap(Q, 75, "", "="), &[Q]);
    check(&wrap(&rows(Q, " ", "0").trim().replace('\n', " "), 72, "", ""), &[Q]);
    let large = include_str!("../../formats/ok/size16-1-G.txt");
    let large = input::parse(large).unwrap().givens().to_string();
    check(&wrap(&large, 72, "", ""), &[&large]);
    check(&format!("{}\n{}", &P[..72], &Q[..72]), &["72 cells", "72 cells"]);
}

#[test]
fn removed_candidates_after_a_colon_are_no_title() {
    for list in [":311 611", " : 311, 611", ":311 611::", ":311 611 # hard"] {
        let puzzle = input::parse(&format!("{Q}{list}")).unwrap();
        assert_eq!(puzzle.board().candidates("r1c1".parse().unwrap()).to_string(), "57");
        assert_eq!(puzzle.title(), list.ends_with("hard").then_some("hard"));
    }
    check(&format!("{Q}:311 611 61"), &["`61` is not a deleted candidate"]);
    assert_eq!(title_of(format!("{Q}:2024")).unwrap(), "2024");
}

#[test]
fn a_size_that_is_not_read_is_named() {
    let row = "A.C.E.G.I.K.M.O.Q.S.U.W.Y";
    check(&row.repeat(25), &["25×25"]);
    check(&format!("{row}\n").repeat(25), &["25×25"]);
    check(
        &format!("{}\n", ["0", "25", "13", "0", "7"].repeat(5).join(",")).repeat(25),
        &["25 rows of 25"],
    );
    check("5x5:a1_2z", &["25×25"]);
}

#[test]
fn an_sdk_files_description_is_its_title() {
    for (header, title) in [
        ("#AMe\n#DA fine one\n#CNote\n[Puzzle]", "A fine one"),
        ("#AMe\n#Deasy one\n# a remark", "easy one"),
        ("#Dmy puzzle", "my puzzle"),
        ("#Daily puzzle", "Daily puzzle"),
    ] {
        assert_eq!(title_of(format!("{header}\n{}", grid(Q))).unwrap(), title);
    }
}

#[test]
fn xml_is_read_by_its_own_rules() {
    let game = format!("<game note=\"a > b\" data=\"{}\"/>", Q.replace('.', "0"));
    let file = |head: &str, body: &str| format!("{head}\n<opensudoku>{body}</opensudoku>");
    for head in
        ["<?xml version='1.0'?><!DOCTYPE opensudoku SYSTEM 'a.dtd'>", "<!DOCTYPE opensudoku>"]
    {
        check(&file(head, &game), &[Q]);
    }
    check(&file("", &game).replace("</opensudoku>", "<game da"), &[Q, "never closed"]);
    for filler in ["<!-- <a> -->", "<![CDATA[<a>]]>", "<a/>text", "<?do <a>?>"] {
        check(&file("", &(filler.repeat(100) + &game)), &[Q]);
    }
    let text =
        file("<?xml version=\"1.0\" encoding=\"windows-1251\"?>", &game.replace("a > b", "~"));
    let bytes = Vec::from_iter(text.bytes().map(|byte| if byte == b'~' { 0xDF } else { byte }));
    assert_eq!(title_of(bytes).unwrap(), "Я");
}

#[test]
fn a_game_of_ksudoku_has_its_moves() {
    let letter = |c: char| c.to_digit(10).map_or('_', |digit| char::from(b'a' + digit as u8));
    let file = |kind: &str| {
        format!(
            r#"<ksudoku><game><puzzle><graph order="9" specific-type="{kind}"/><values>{}</values>
            </puzzle><history><simple-event index="0" value="3"/><simple-event index="0" value="7"/>
            <simple-event index="1" markers="001010000"/></history></game></ksudoku>"#,
            String::from_iter(Q.chars().map(letter))
        )
    };
    let game = input::parse(&file("Plain")).unwrap();
    assert_eq!(game.givens().to_string(), Q);
    assert_eq!(game.position().to_string(), format!("7{}", &Q[1..]));
    assert!(game.notes().unwrap().to_string().starts_with(". 35 . "));
    check(&file("XSudoku"), &["rules: diagonal"]);
}

#[test]
fn spaces_may_be_blanks_even_in_a_whole_row() {
    for row in 0..9 {
        let puzzle = format!("{}.........{}", &P[..row * 9], &P[row * 9 + 9..]);
        for gap in ["", " "] {
            let text = rows(&puzzle, gap, " ");
            check(&format!("Monday\n{text}"), &[&puzzle]);
            let framed = String::from_iter(text.lines().map(|line| format!("|{line}|\n")));
            check(&format!("+---------+\n{framed}+---------+"), &[&puzzle]);
            if (1..8).contains(&row) {
                check(&Vec::from_iter(text.lines().map(str::trim_end)).join("\n"), &[&puzzle]);
            }
        }
    }
}

#[test]
fn bold_digits_are_the_givens_if_there_are_enough_of_them() {
    let table = |bold: &dyn Fn(usize, char) -> bool, played: &str| {
        let cell = |(at, c)| match c {
            '.' => " ".to_owned(),
            _ if bold(at, c) => format!("**{c}**"),
            _ => c.to_string(),
        };
        let cells = Vec::from_iter(played.chars().enumerate().map(cell));
        String::from_iter(cells.chunks(9).map(|row| format!("| {} |\n", row.join(" | "))))
    };
    let played = format!("735{}", &Q[3..]);
    let game = input::parse(&table(&|at, _| at > 2, &played)).unwrap();
    assert_eq!((game.givens().to_string(), game.position().to_string()), (Q.into(), played));
    assert_eq!(input::parse(&table(&|_, c| c == '8', Q)).unwrap().givens().to_string(), Q);
}

#[test]
fn a_hash_may_be_the_blank_and_still_start_a_comment() {
    let one_blank = format!(".{}", &S[1..]);
    for puzzle in [P, Q, &one_blank] {
        for gap in ["", " ", ","] {
            check(&format!("#12\n{}# easy", rows(puzzle, gap, "#")), &[puzzle]);
        }
    }
    check(&format!("{} # easy\n#{P}\n{}", P.replace('.', "#"), Q.replace('.', "#")), &[P, Q]);
}
