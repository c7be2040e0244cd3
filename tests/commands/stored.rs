//! What users stored with a release opens in every later one.
//!
//! `tests/fixtures/stored` stands for their files, so nothing there is ever regenerated or edited.
//! `format-1.jsonl` and `site` were written by commit bc24f23, and `format-2.jsonl` by a87b483.
//! Each lesson keeps to the manual of one of those two.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::common::{files_under, rows, whydoku, whydoku_in};

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/stored");

fn read(folder: impl AsRef<Path>, name: &str) -> String {
    fs::read_to_string(folder.as_ref().join(name)).unwrap()
}

fn events(log: &str) -> impl Iterator<Item = Value> {
    log.lines().map(|line| line.parse().unwrap())
}

#[test]
fn logs_verify_and_every_digit_in_them_is_told() {
    for (name, count) in [("format-1.jsonl", 6), ("format-2.jsonl", 1)] {
        let file = read(STORED, name);
        assert_eq!(whydoku(&["verify"], &file).ok(), "verified\n".repeat(count));
        let logs = file.split("{\"event\":\"start\"").skip(1);
        for log in logs.map(|rest| format!("{{\"event\":\"start\"{rest}")) {
            for format in ["text", "html"] {
                let page = whydoku(&["render", "--detail", "full", "--format", format], &log).out;
                assert!(!page.contains("There is no wording"), "{page}");
                for event in
                    events(&log).filter(|it| it["event"] == "place" || it["event"] == "guess")
                {
                    assert!(page.contains(event["cell"].as_str().unwrap()), "{event}: {page}");
                }
            }
        }
    }
}

/// FNV-1a of what each event does. How it is drawn and worded may improve.
fn fingerprint(log: &str) -> String {
    let fields = ["event", "cell", "digit", "technique", "cause", "among", "broken", "steps"];
    let moves = events(log).flat_map(|event| fields.map(|field| event[field].to_string()));
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", moves.flat_map(String::into_bytes).fold(0xcbf2_9ce4_8422_2325, mix))
}

/// Lessons name steps by number.
#[test]
fn the_searches_and_the_default_ladder_keep_their_steps() {
    let table = read(STORED, "steps.tsv");
    assert!(rows(&table).count() > 50);
    for row in rows(&table) {
        let log = whydoku(&Vec::from_iter(row[0].split(' ')), "").out;
        assert_eq!(fingerprint(&log), row[1], "{}", row[0]);
    }
}

#[test]
fn lessons_build_and_show_what_they_showed() {
    let site = tempfile::tempdir().unwrap();
    for format in ["html", "markdown"] {
        let arguments = ["site", &format!("{STORED}/lessons"), "--format", format, "-o", format];
        assert!(!whydoku_in(site.path(), &arguments, "").fails(0).contains("warning"));
    }
    let summary = "Look before you guess: it pays. # Not a comment";
    assert!(read(&site, "html/index.html").contains(summary));
    for (lesson, blocks, shown) in [
        (
            "release-1",
            10,
            "# The first release: every key|grid with 26 digits|Box 1 &amp; its 8.|r2c3 is 8|\
             r1c1 is 1|Which digit has only one mark?|r8c3 is 7|213|grid with 58 digits|\
             rows 3 and 4|r5c7 is 7|r1c1 is 2|--shuffle|6×6 grid with 36 digits",
        ),
        (
            "release-2",
            7,
            "$9^{81}$|(pair.txt)|Step 6.|r2c4|Step 8.|r2c7|r9c4=3|r1c8→r1c1|≥300|160.5|18.5|\
             Step 10.|r2c4 is 4|r3c4 is 3|board 4|It forgets to erase.",
        ),
    ] {
        let html = read(&site, &format!("html/{lesson}.html"));
        assert_eq!(html.matches("class=\"block show-").count(), blocks);
        let page = read(&site, &format!("markdown/{lesson}.md"));
        shown.split('|').fold(page.as_str(), |rest, words| {
            rest.split_once(words).unwrap_or_else(|| panic!("no {words:?} in {rest}")).1
        });
    }
}

#[test]
fn a_built_site_is_rebuilt_in_place_by_its_manifest() {
    let folder = tempfile::tempdir().unwrap();
    for file in files_under(&Path::new(STORED).join("site")) {
        let copy = folder.path().join(file.strip_prefix(STORED).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    let stale = folder.path().join("site/puzzles/2.md");
    assert!(stale.exists());
    fs::write(folder.path().join("one.txt"), "12..3..2.1.34..1 Only").unwrap();
    whydoku_in(folder.path(), &["site", "one.txt", "--format", "markdown", "-o", "site"], "").ok();
    assert!(read(&folder, "site/puzzles/1.md").contains("Only") && !stale.exists());
}
