//! `whydoku compare` over collections and shuffles.

use serde_json::Value;

use crate::common::{CLASSIC, whydoku};

const HARD: &str =
    "2..1...5...1..8...........4.1.62..3.567.8..1.......4.8.........75623......24....6";

fn compare(options: &str, input: &str) -> String {
    whydoku(&format!("compare {options}").split(' ').collect::<Vec<_>>(), input).ok()
}

fn column(csv: &str, name: &str) -> Vec<String> {
    let mut rows = csv.lines().map(|line| line.split(',').collect::<Vec<_>>());
    let index = rows.next().unwrap().iter().position(|&each| each == name).unwrap();
    rows.map(|row| row[index].to_owned()).collect()
}

#[test]
fn each_row_is_the_run_of_its_seed_and_the_summary_is_that_of_the_rows() {
    let options = "-a propagate:degree --seeds 5 --format csv";
    let runs = compare(options, HARD);
    assert_eq!(column(&runs, "seed"), ["1", "2", "3", "4", "5"]);
    let mut guesses: Vec<u64> =
        column(&runs, "guesses").iter().map(|n| n.parse().unwrap()).collect();
    let log =
        whydoku(&["trace", "-a", "propagate", "--cells", "degree", "--shuffle", "4", HARD], "")
            .ok();
    assert_eq!(
        log.lines().last().unwrap().parse::<Value>().unwrap()["totals"]["guesses"],
        guesses[3]
    );

    guesses.sort_unstable();
    let summary = compare(&format!("{options} --summary"), HARD);
    let figures = ["least", "lower_quartile", "median", "upper_quartile", "worst"];
    let figures = figures.map(|name| column(&summary, name)[0].parse::<f64>().unwrap() as u64);
    assert_eq!(figures[..], guesses);
}

#[test]
fn the_summary_reads_well_and_is_the_same_on_any_number_of_threads() {
    let (options, input) =
        ("-a mrv,ac3:fewest --seeds 6 --max-guesses 150", format!("{CLASSIC}\n{HARD}\n"));
    let text = compare(&format!("{options} --jobs 1"), &input);
    assert_eq!(text, compare(&format!("{options} --jobs 3"), &input));
    insta::assert_snapshot!("text", text);
}

#[test]
fn a_collection_ends_with_its_summary_and_as_a_page_is_plotted() {
    let input = format!("{CLASSIC}\n{HARD}\n");
    let (whole, summary) = (compare("-a dlx", &input), compare("-a dlx --summary", &input));
    assert!(whole.ends_with(&summary) && whole.matches("Backtracks").count() == 2);
    assert_eq!(compare("-a dlx,mrv --format html", &input).matches(r#"class="curve""#).count(), 2);
}

#[test]
fn orderings_multiply_the_algorithms_that_they_fit() {
    let variants =
        |options| column(&compare(&format!("{options}--format csv"), CLASSIC), "variant").join(" ");
    assert_eq!(variants(""), "backtrack backjump blocks forward mrv ac3 propagate dlx logic");
    assert_eq!(variants("-a all "), variants(""));
    assert_eq!(
        variants("--cells degree "),
        "blocks:degree forward:degree mrv:degree ac3:degree propagate:degree"
    );
    assert_eq!(variants("-a ac3,mrv:digits=high --digits low,high "), "ac3:low ac3:high mrv:high");
}

#[test]
fn a_bad_entry_is_reported_and_the_others_keep_their_numbers_and_titles_stay_text() {
    let input = format!("{CLASSIC}\n{}\n{HARD} # =1+1\n", &HARD[1..]);
    let run = whydoku(&["compare", "-a", "dlx", "--format", "csv"], input);
    assert_eq!((run.status, column(&run.out, "number")), (2, vec!["1".into(), "3".into()]));
    assert_eq!(column(&run.out, "title")[1], "'=1+1");
}
