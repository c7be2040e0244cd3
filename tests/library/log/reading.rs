//! Damaged logs get a clear error with their line, and logs from other versions are handled.

use super::*;

fn small_log() -> String {
    text_of(&mut events_of("4......3..3.32..", Algorithm::Backtrack))
}

fn error_in(log: &[u8]) -> String {
    verify(log).find_map(Result::err).unwrap().to_string()
}

#[test]
fn a_log_cut_at_any_byte_is_refused_at_its_last_line() {
    let log = small_log();
    for length in (1..log.len() - 1).step_by(5) {
        let complaint = match verify(&log.as_bytes()[..length]).next().unwrap() {
            Ok(verdict) => verdict.to_string(),
            Err(error) => error.to_string(),
        };
        let line = log[..length].lines().count();
        assert!(complaint.contains(&format!("line {line}: the log was cut short")), "{complaint}");
    }
}

#[test]
fn a_corrupt_line_is_named() {
    let log = small_log();
    let corrupt = |from: &str, to: &str| error_in(log.replacen(from, to, 1).as_bytes());
    assert!(
        corrupt(r#""digit":1"#, r#""digit":0"#).starts_with("line 2: this is not a valid event")
    );
    assert!(corrupt(r#""cell":"r1c2""#, r#""cell":"b2""#).contains("is not a cell"));
    assert!(corrupt("\n", "\nhello\n").starts_with("line 2: this is not a JSON object"));
    assert!(corrupt("\n", "\n{\"event\":\"new\",,}\n").starts_with("line 2"));
    assert!(error_in(b"\xff\xfe{\0").contains("not UTF-8"));
    assert!(error_in(&vec![b'{'; 9 << 20]).contains("over 8 MiB"));
}

#[test]
fn a_newer_format_says_to_upgrade_whatever_else_it_holds() {
    let error = error_in(br#"{"event":"start","format":4,"puzzle":{"cages":[]}}"#);
    assert!(error.starts_with("line 1: this log has format 4") && error.contains("newer whydoku"));
}

#[test]
fn unknown_kinds_and_fields_blank_lines_and_windows_habits_are_passed_over() {
    let log = small_log()
        .replacen('\n', "\n\n{\"event\": \"sigh\", \"cell\": 7}\n", 1)
        .replace("\"line\":", "\"mood\":[1],\"line\":")
        .replace('\n', "\r\n");
    assert_eq!(verdict_on(&format!("\u{feff}{log}")), Verdict::Verified);
}

#[test]
fn the_lines_of_a_log_may_stand_in_a_json_array() {
    let array = format!("[\n{}\n]\n", small_log().trim_end().replace('\n', ",\n"));
    assert_eq!(Vec::from_iter(verify(array.as_bytes()).map(Result::unwrap)), [Verdict::Verified]);
}

#[test]
fn endless_lines_that_are_no_events_are_refused() {
    let start = small_log().lines().next().unwrap().to_owned() + "\n";
    let unknown = "{\"event\":\"sigh\"}\n";
    for (opening, line, at) in [("", "\n", 1001), ("", unknown, 1), (&start, unknown, 1002)] {
        let text = opening.to_owned() + &line.repeat(5_000);
        let errors = Vec::from_iter(verify(text.as_bytes()).map(|it| it.unwrap_err().to_string()));
        assert!(
            matches!(&errors[..], [only] if only.starts_with(&format!("line {at}: this is no")))
        );
    }
}

#[test]
fn each_log_of_a_file_gets_its_own_verdict() {
    let good = small_log();
    let file = [&*good, &good.replace(r#""depth":"#, r#""depth":9"#), &good].concat();
    let verdicts: Vec<_> = verify(file.as_bytes()).map(Result::unwrap).collect();
    let last_line = 2 * good.lines().count() as u64;
    assert!(matches!(
        verdicts[..],
        [Verdict::Verified, Verdict::Invalid { line, .. }, Verdict::Verified] if line == last_line
    ));
}

#[test]
fn the_logs_after_one_that_was_cut_short_are_still_checked() {
    let good = small_log();
    let false_and_cut = good.replacen(r#""digit":4"#, r#""digit":3"#, 1);
    for log in [&good, &false_and_cut] {
        for (length, gap) in (1..log.len() - 1).step_by(37).flat_map(|n| [(n, ""), (n, "\n")]) {
            let file = [&log[..length], gap, &good, &good].concat();
            let verified = verify(file.as_bytes()).map(|it| it.ok() == Some(Verdict::Verified));
            assert_eq!(Vec::from_iter(verified), [false, true, true], "{}{gap}", &log[..length]);
        }
    }
}

#[test]
fn a_large_puzzle_whose_solutions_are_slow_to_count_verifies() {
    let puzzle = "....5..2.F3........BC..16..E.A........3..4.....6..1.....B....28....8FG.....45.7.....8.9.715......5FC.7.6E.G.9D...96.........B.4.....6..7.C.5......D....3.8.G1.A4GF86......A1..B......ED..B..2.35EG.2..8B....4.6D48..E..G3..B....D.AF..5...2...G3....3...C..F..2.";
    let log = text_of(&mut events_of(puzzle, Algorithm::Logic));
    assert!(log.contains("\"deadly\""));
    assert_eq!(verdict_on(&log), Verdict::Verified);
}
