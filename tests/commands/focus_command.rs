//! The command that a page suggests for opening a fold.

use crate::common::{CLASSIC, whydoku};

fn folded_log(title: &str) -> String {
    let record = serde_json::json!({ "title": title, "puzzle": CLASSIC }).to_string();
    whydoku(&["trace", "-a", "backtrack", "--max-events", "300"], record).ok()
}

#[test]
fn it_runs_and_keeps_the_title_unless_a_shell_could_act_on_that() {
    for (title, is_kept) in [("-Mo's best (é) 🙂", true), ("\"a\" $(x) `y` %z% & <é>! \\", false)]
    {
        let page = whydoku(&["render"], folded_log(title)).ok();
        let command = page.lines().last().unwrap().trim();
        assert!(!command.contains(['$', '`', '%', '&', '<', '!']), "{command}");
        let words = shlex::split(command).unwrap();
        let opened = whydoku(&Vec::from_iter(words[1..].iter().map(String::as_str)), "").ok();
        assert!(opened.contains("guess at step"), "{opened}");
        assert_eq!(opened.lines().next() == page.lines().next(), is_kept, "{title}");
    }
}

#[test]
fn another_solvers_log_gets_none() {
    for fields in [
        r#""mine""#,
        r#""mrv; rm x""#,
        r#""logic","techniques":"$(rm x)""#,
        r#""mrv","cells":"`rm x`""#,
    ] {
        let log = folded_log("a").replacen(r#""backtrack""#, fields, 1);
        for (format, layout) in [("text", "player"), ("html", "player"), ("markdown", "article")] {
            let page = whydoku(&["render", "--format", format, "--layout", layout], &log).ok();
            assert!(!page.contains("explain -a"), "{fields} {format}");
        }
    }
}
