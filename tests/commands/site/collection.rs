//! Sites from a file of puzzles.

use super::{SMALL, Workspace};
use crate::common::CLASSIC;

const EXPERT: &str =
    ".75826...4...3....6..4....8.......4..4...36.....9....7....7135.5........9.6.5..2.";

#[test]
fn puzzles_are_listed_by_level_and_technique() {
    let workspace =
        Workspace::with(&[("set.txt", &format!("{CLASSIC}\n{EXPERT}\n1...............\n"))]);
    let site = workspace.build("set.txt");
    let listed = |list: &str| {
        let has =
            |n: &u8| site[&format!("lists/{list}.html")].contains(&format!("puzzles/{n}.html"));
        (1..=3).filter(has).collect::<Vec<_>>()
    };
    let lists = ["all", "easy", "expert", "unrated", "aic"].map(listed);
    assert_eq!(lists, [vec![1, 2, 3], vec![1], vec![2], vec![3], vec![2]]);
    assert!(site["puzzles/2.html"].contains(r#"rel="prev" href="1.html""#));
    assert!(site["puzzles/2.html"].contains(r#"rel="next" href="3.html""#));
    assert!(!site["puzzles/3.html"].contains(r#"rel="next" href"#));

    let markdown = workspace.build("set.txt --format markdown");
    assert!(markdown.contains_key("puzzles/2-fig-1.svg"));
    assert!(markdown.keys().all(|path| !path.ends_with(".html")));
}

#[test]
fn a_collection_takes_the_reading_options() {
    let tall = include_str!("../../formats/found/tall-boxes.txt");
    let workspace = Workspace::with(&[("set.txt", tall), ("lessons/a.md", "# A\n")]);
    assert!(workspace.site("set.txt -o out").fails(1).contains("add --boxes tall"));
    assert!(!workspace.build("set.txt --boxes tall").contains_key("lists/unrated.html"));
    assert!(workspace.build("set.txt --boxes wide").contains_key("lists/unrated.html"));
    assert!(workspace.site("lessons --boxes tall -o out").fails(2).contains("in the block"));
}

#[test]
fn long_lists_have_pages_and_any_number_of_threads_gives_the_same_bytes() {
    let workspace = Workspace::with(&[("set.txt", &".234341221434321\n".repeat(200))]);
    let site = workspace.build("set.txt --jobs 1");
    let rows = |page: &str| site[page].matches("../puzzles/").count();
    assert_eq!([rows("lists/easy.html"), rows("lists/easy-page-2.html")], [100, 100]);
    assert!(!site.contains_key("lists/easy-page-3.html"));
    workspace.site("set.txt --jobs 3 -o again").ok();
    assert!(workspace.read("again") == site);
}

#[test]
fn a_title_is_only_text() {
    let title = "../../<img src=x onerror=alert(1)> [a](b)|";
    let workspace = Workspace::with(&[("set.csv", &format!("title,puzzle\n{title},{SMALL}\n"))]);
    workspace.site("set.csv -o html").ok();
    workspace.site("set.csv -o md --format markdown").ok();
    let files = workspace.read("");
    assert!(files["html/puzzles/1.html"].contains("../../&lt;img src=x"));
    assert!(files["md/lists/all.md"].contains(r"&gt; \[a\](b)\|"));
    for (path, text) in files.iter().filter(|(path, _)| *path != "set.csv") {
        assert!(path.starts_with("html/") || path.starts_with("md/"));
        assert!(!text.contains("<img"), "{path}");
    }
}

#[test]
fn an_unreadable_entry_is_reported_and_leaves_no_site() {
    let workspace =
        Workspace::with(&[("set.txt", &format!("{CLASSIC}\n{}\n{CLASSIC}\n", &CLASSIC[1..]))]);
    assert!(workspace.site("set.txt -o new/out").fails(2).contains("set.txt:2"));
    assert!(workspace.site("absent.txt -o new/out").fails(2).contains("absent.txt"));
    assert!(!workspace.path("new").exists());
}

#[test]
fn a_list_has_the_puzzles_that_need_its_technique_and_a_badge_leads_to_its_step() {
    let workspace = Workspace::with(&[("set.txt", &format!("{CLASSIC}\n{EXPERT}\n"))]);
    let site = workspace.build("set.txt");
    let singles = &site["lists/hidden-single.html"];
    assert!(singles.contains("puzzles/1.html") && !singles.contains("puzzles/2.html"));

    let page = &workspace.build("set.txt --format markdown")["puzzles/2.md"];
    let links = page.lines().find_map(|line| line.strip_prefix("Jump to the first use of: "));
    let (name, anchor) = links.unwrap().rsplit('[').next().unwrap().split_once("](#").unwrap();
    let target = format!("<a id=\"{}\">", anchor.trim_end_matches(')'));
    let step = page.lines().find(|line| line.contains(&target)).unwrap();
    assert!(step.to_lowercase().contains(&name.to_lowercase()), "{name}: {step}");
}
