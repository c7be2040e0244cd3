//! A link to f-puzzles. `input::find::line::fpuzzles` reads it.

use serde_json::{Map, Value, json};

use crate::grid::{Cell, CellSet, Digit, Puzzle, RuleSet};
use crate::input::{fpuzzles, lz};

pub(super) fn fpuzzles(puzzle: &Puzzle) -> String {
    let (set, side) = (puzzle.rules().set(), puzzle.size().side());
    let names = |cells: CellSet| Vec::from_iter(cells.iter().map(|it| it.name().to_uppercase()));
    let row = |row| Vec::from_iter((0..side).map(|column| cell(puzzle, Cell::new(row, column))));
    let extra_regions = set.extra_regions.iter().map(|&cells| json!({ "cells": names(cells) }));
    let cages = set.cages.iter().map(|cage| {
        without_empty(
            json!({ "cells": names(cage.cells), "value": cage.sum.map(|it| it.to_string()) }),
        )
    });
    let data = without_empty(json!({
        "size": side,
        "title": puzzle.title(),
        "ruleset": (!puzzle.rules().is_classic()).then(|| fpuzzles::in_words(set)),
        "grid": Vec::from_iter((0..side).map(row)),
        "diagonal-": set.diagonal_down,
        "diagonal+": set.diagonal_up,
        "antiknight": set.anti_knight,
        "antiking": set.anti_king,
        "extraregion": Vec::from_iter(extra_regions),
        "killercage": Vec::from_iter(cages),
    }));
    format!("https://www.f-puzzles.com/?load={}", lz::pack(&data.to_string()))
}

fn cell(puzzle: &Puzzle, cell: Cell) -> Value {
    let digit = puzzle.position().get(cell);
    let region = |set: &RuleSet| set.boxes().iter().position(|cells| cells.contains(cell));
    let (own, usual) = (region(puzzle.rules().set()), region(&RuleSet::new(puzzle.size())));
    let [marks, notes] = [puzzle.marks(), puzzle.notes()].map(|written| {
        let written = written.filter(|_| digit.is_none())?;
        Some(Vec::from_iter(written.get(cell).iter().map(Digit::get)))
    });
    without_empty(json!({
        "value": digit.map(Digit::get),
        "given": puzzle.givens().get(cell).is_some(),
        "region": own.filter(|_| own != usual),
        "centerPencilMarks": marks,
        "cornerPencilMarks": notes,
    }))
}

fn without_empty(object: Value) -> Value {
    let fields = object.as_object().into_iter().flatten().filter(|it| fpuzzles::has_content(it.1));
    Map::from_iter(fields.map(|(key, value)| (key.clone(), value.clone()))).into()
}
