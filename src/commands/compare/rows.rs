//! The columns of `compare`, for a spreadsheet.

use serde_json::{Value, json};

use crate::analyze::{Distribution, Run};
use crate::commands::table::Row;
use crate::grid::Puzzle;
use crate::solve::Variant;

/// A run as a row of a table, with the names of the columns.
pub(super) fn run_row(number: u64, puzzle: &Puzzle, run: &Run) -> Row {
    let mut row = vec![
        ("number", json!(number)),
        ("puzzle", json!(puzzle.rules().after(puzzle.position()))),
        ("title", json!(puzzle.title())),
        ("seed", json!(run.seed)),
    ];
    row.extend(variant_columns(run.variant));
    row.push(("outcome", json!(run.outcome)));
    row.extend(run.totals.named().map(|(name, count)| (name, json!(count))));
    row
}

/// A variant's distribution as a row of a table.
pub(super) fn summary_row(found: &Distribution) -> Row {
    let mut row = Vec::from(variant_columns(found.variant));
    row.extend([
        ("runs", json!(found.runs)),
        ("least", json!(found.least)),
        ("lower_quartile", json!(found.lower_quartile)),
        ("median", json!(found.median)),
        ("upper_quartile", json!(found.upper_quartile)),
        ("worst", json!(found.worst.guesses)),
        ("mean", json!(found.mean)),
        ("hit_limit", json!(found.hit_limit)),
        ("worst_number", json!(found.worst.number)),
        ("worst_seed", json!(found.worst.seed)),
    ]);
    row
}

fn variant_columns(variant: Variant) -> [(&'static str, Value); 4] {
    [
        ("variant", json!(variant)),
        ("algorithm", json!(variant.algorithm)),
        ("cells", json!(variant.cells.map(|order| order.to_string()))),
        ("digits", json!(variant.digits.map(|order| order.to_string()))),
    ]
}
