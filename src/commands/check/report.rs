//! The results of checking someone's solver, for programs and spreadsheets.

use serde::Serialize;

use crate::analyze::check::{Checkup, Reference, Verdict};
use crate::commands::puzzles::UNREADABLE;
use crate::commands::table::Row;
use crate::grid::{Cell, Digit};

/// The JSON of `whydoku check`. Its fields are a public contract.
#[derive(Serialize)]
pub(super) struct Report<'a> {
    verdict: Verdict,
    boards: u64,
    guesses: u64,
    backtracks: u64,
    fault: Option<FaultReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reference: Option<&'a Reference>,
}

#[derive(Serialize)]
struct FaultReport {
    kind: &'static str,
    board: u64,
    cell: Cell,
    digit: Digit,
}

/// The row of the run in `file`. There is no checkup if it could not be read.
pub(super) fn row(file: &str, checkup: Option<&Checkup>, has_reference: bool) -> Row {
    let report = serde_json::json!(checkup.map(Report::of));
    let (fault, reference) = (&report["fault"], &report["reference"]);
    let verdict = if checkup.is_some() { report["verdict"].clone() } else { UNREADABLE.into() };
    let mut row = vec![("file", file.into()), ("verdict", verdict)];
    row.extend(["boards", "guesses", "backtracks"].map(|name| (name, report[name].clone())));
    row.push(("fault", fault["kind"].clone()));
    row.extend(["board", "cell", "digit"].map(|name| (name, fault[name].clone())));
    if has_reference {
        row.push(("our_guesses", reference["guesses"].clone()));
        row.push(("parts_at", reference["parting"]["board"].clone()));
    }
    row
}

impl<'a> Report<'a> {
    pub fn of(checkup: &'a Checkup) -> Self {
        let &Checkup { verdict, boards, guesses, backtracks, .. } = checkup;
        let fault = checkup.fault().map(|fault| FaultReport {
            kind: fault.kind.name(),
            board: fault.board,
            cell: fault.cell,
            digit: fault.digit,
        });
        Self { verdict, boards, guesses, backtracks, fault, reference: checkup.reference.as_ref() }
    }
}
