//! Keeps the manual's page on templates true.

use crate::grid::{Alphabet, Rules, Size};
use crate::render::{Format, Renderer, Templates};

/// Each row of the table of filters is an expression and what it gives.
#[test]
fn every_example_of_a_filter_is_true() {
    let manual = include_str!("../../../docs/reference/templates.md");
    let rows = Vec::from_iter(manual.lines().filter_map(|line| line.strip_prefix("| `{{")));
    assert!(rows.len() > 10);
    for row in rows {
        let (expression, rest) = row.split_once("}}` | `").unwrap();
        let example = format!("{{{{{}}}}}", expression.replace("\\|", "|"));
        let own = Templates::with_overrides("manual", [("row.j2".to_owned(), example)]).unwrap();
        let renderer = Renderer::new(Format::Text).templates(own);
        let engine =
            renderer.engine(Format::Text, &Rules::classic(Size::Nine), Alphabet::Standard).unwrap();
        assert_eq!(engine.render("row.j2", ()).unwrap(), rest.split('`').next().unwrap(), "{row}");
    }
}
