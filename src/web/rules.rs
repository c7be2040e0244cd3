//! Rules as the user draws them, which may make no sense yet. The page keeps them as text.

use minijinja::context;
use serde_json::{Value, json};

use super::inspect::places;
use super::position::read_rules;
use super::reply::{Answer, Reply};
use super::request::Request;
use crate::commands::Error;
use crate::grid::{Grid, Puzzle, RuleSet, Rules};

pub(super) fn write(request: &Request<'_>) -> Answer {
    Ok(Reply::of_facts(json!({ "text": text_of(request.json("set")?) })))
}

/// The rules as data, in words and with their faults. The document is a board with all that is sound.
pub(super) fn describe(request: &Request<'_>) -> Answer {
    let size = request.json("size")?;
    let set = read_rules(size, &request.json::<String>("text")?)?;
    let (mut sound, mut faults) = (set.clone(), Vec::<Value>::new());
    let mut passes = |kind: &str, part: RuleSet| {
        let Err(fault) = Rules::try_from(part) else { return true };
        let cells = places(size, fault.cells.iter());
        faults.push(json!({ "kind": kind, "message": fault.to_string(), "cells": cells }));
        false
    };
    let classic = || RuleSet::new(size);
    if !passes("regions", RuleSet { regions: set.regions.clone(), ..classic() }) {
        sound.regions.clear();
    }
    sound
        .extra_regions
        .retain(|&it| passes("extra", RuleSet { extra_regions: vec![it], ..classic() }));
    sound.cages.retain(|&it| passes("cage", RuleSet { cages: vec![it], ..classic() }));
    // Parts that are each sound may still be too many, or overlap.
    let sound = if passes("whole", sound.clone()) { sound } else { classic() };

    let rules = Rules::try_from(sound).map_err(Error::bad)?;
    let words =
        request.say(&Puzzle::new(Grid::blank(&rules)), "words/app/rules.j2", context! {})?;
    let facts =
        json!({ "text": text_of(set.clone()), "set": set, "faults": faults, "words": words });
    Ok(Reply { facts, document: request.shown.live_board(&rules)?.to_string().into() })
}

/// Sound rules have just one text, so that the page can tell by it whether two puzzles are one.
fn text_of(set: RuleSet) -> String {
    match Rules::try_from(set.clone()) {
        Ok(rules) if rules.is_classic() => String::new(),
        Ok(rules) => rules.to_string(),
        Err(_) => set.to_string(),
    }
}
