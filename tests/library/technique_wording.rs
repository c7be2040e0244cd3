//! How each technique reads, in every example of its fixture file.

use whydoku::commands::hint;
use whydoku::render::{Format, Renderer};

/// Where to look, then the step, without the board or the way to its drill.
fn wording(renderer: &Renderer, technique: &str, position: &str) -> String {
    let puzzle = whydoku::input::parse(position).unwrap();
    let [look, step] = ["1", "3"].map(|level| {
        let options = [("techniques", technique), ("level", level)];
        crate::common::written::<hint::Options>(&options, renderer, &puzzle, &())
    });
    let (look, _) = look.split_once("\n\n").unwrap();
    let (_, step) = step.split_once("\n\n").unwrap();
    let step = step.split_once("\nTo practise").map_or(step, |(step, _)| step);
    format!("{look}\n\n{step}")
}

#[test]
fn every_example_reads_as_it_did() {
    let renderer = Renderer::new(Format::Text);
    insta::glob!("../fixtures/techniques", "*.txt", |path| {
        let name = path.file_stem().unwrap().to_string_lossy();
        let text = std::fs::read_to_string(path).unwrap();
        let examples = text.lines().filter_map(|line| line.split_once(" => "));
        let told: Vec<String> = examples
            .filter(|&(_, conclusions)| conclusions != "nothing")
            .map(|(position, _)| wording(&renderer, &name, position))
            .collect();
        let told = told.join("\n────\n\n");
        assert!(!told.contains("There is no wording"), "{name} has no template");
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("technique", told);
        });
    });
}
