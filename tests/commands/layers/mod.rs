//! The code keeps to the architecture that `docs/contributing.md` draws.

mod imports;

use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::path::Path;

use imports::{Uses, uses};

/// Each module, and those that it may use. Any may use the files that lie directly in `src`.
const LAYERS: [(&str, &str); 12] = [
    ("grid", ""),
    // Only counting solutions tells which way round a list of triples is.
    ("input", "grid solve/count"),
    // The count of solutions settles an unclear digit.
    ("vision", "grid solve/count"),
    ("trace", "grid"),
    ("solve", "grid trace"),
    ("verify", "grid trace"),
    ("analyze", "grid input trace solve verify"),
    // It may know what an algorithm declares of itself, but may run none.
    ("render", "grid trace analyze solve/traits.rs solve/order.rs"),
    ("commands", "grid input vision trace solve verify analyze render"),
    ("site", "grid input trace solve verify analyze render commands"),
    ("web", "grid input vision trace solve verify analyze render commands"),
    ("cli", "grid input trace solve verify analyze render commands site"),
];

/// The only code that may touch files, threads, processes, the clock or the terminal.
const IN_THE_WORLD: [&str; 3] = ["cli", "site", "parallel.rs"];

/// How a use that does so starts.
const THE_WORLD: &str = "std::fs std::net std::env std::os tempfile:: \
    std::thread rayon:: pariter:: parallel.rs std::process ctrlc:: \
    std::time::Instant std::time::SystemTime std::io::std std::io::Std std::io::IsTerminal \
    print! println! eprint! eprintln! dbg! anstream:: indicatif::";

fn module_of(file: &str) -> &str {
    file.split('/').next().unwrap_or(file)
}

fn uses_out_of_bounds(uses: &Uses) -> Vec<String> {
    let mut found = Vec::new();
    for (file, used) in uses.iter().filter(|(file, _)| *file != "lib.rs") {
        let module = module_of(file);
        let below = LAYERS.iter().find(|(name, _)| *name == module).map_or("", |(_, below)| below);
        let is_above = |it: &str| {
            it.contains('/')
                && module_of(it) != module
                && !below.split(' ').any(|name| !name.is_empty() && Path::new(it).starts_with(name))
        };
        let is_worldly = |it: &str| THE_WORLD.split(' ').any(|start| it.starts_with(start));
        let banned =
            |it: &&String| is_above(it) || is_worldly(it) && !IN_THE_WORLD.contains(&module);
        found.extend(used.iter().filter(banned).map(|it| format!("{file} uses {it}")));
    }
    found
}

/// The shortest way from each file back to itself through files that sort after it.
fn cycles(uses: &Uses) -> Vec<String> {
    let from = |start: &String| {
        let mut ways = BTreeMap::from([(start, start.clone())]);
        let mut queue = VecDeque::from([start]);
        while let Some(file) = queue.pop_front() {
            for next in uses[file].iter().filter(|it| *it >= start && uses.contains_key(*it)) {
                let way = format!("{} -> {next}", ways[file]);
                if next == start {
                    return Some(way);
                }
                if !ways.contains_key(next) {
                    ways.insert(next, way);
                    queue.push_back(next);
                }
            }
        }
        None
    };
    uses.keys().filter_map(from).collect()
}

fn our_uses() -> Uses {
    uses(&|file| {
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(file)).ok()
    })
}

#[test]
fn each_module_uses_only_those_below_it_and_only_shells_touch_the_world() {
    let uses = our_uses();
    assert!(uses["solve/mrv.rs"].contains("solve/recorder.rs"));
    let found = uses_out_of_bounds(&uses);
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn no_files_use_each_other() {
    let found = cycles(&our_uses());
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

/// A small crate, with `code` as its `grid/a.rs`.
fn uses_with(code: &str) -> Uses {
    let files = BTreeMap::from([
        ("lib.rs", "mod grid; mod solve; pub use solve::Solver as Exported;"),
        ("grid/mod.rs", "mod a; mod b; mod c; pub use {b::B, c::*}; fn parent() { a::f() }"),
        ("grid/a.rs", code),
        ("grid/b.rs", "pub struct B;"),
        ("grid/c.rs", "pub struct C(super::a::A);"),
        ("solve/mod.rs", "pub struct Solver;"),
    ]);
    uses(&|file| files.get(file).map(|text| format!("{text} pub fn f() {{}} pub struct A;")))
}

#[test]
fn a_use_out_of_bounds_is_seen_however_it_is_written() {
    for (code, used) in [
        ("use crate::solve::Solver;", "solve/mod.rs"),
        ("use super::super::solve::Solver as S;", "solve/mod.rs"),
        ("use crate::{grid::B, solve::{self, f as g}};", "solve/mod.rs"),
        ("use crate::Exported;", "solve/mod.rs"),
        ("pub use crate::solve::Solver;", "solve/mod.rs"),
        ("use crate::solve::*; type T = Solver;", "solve/mod.rs"),
        ("use crate as top; fn g() { vec![..top::solve::f()]; }", "solve/mod.rs"),
        ("mod inner { type T = super::super::super::solve::Solver; }", "solve/mod.rs"),
        ("#[cfg(test)] mod tests {} fn g() { crate::solve::f() }", "solve/mod.rs"),
        ("use std::{fmt, fs::File};", "std::fs::File"),
        ("use std::io; fn g() { io::stdout(); }", "std::io::stdout"),
        ("fn g() { println!() }", "println!"),
    ] {
        assert_eq!(
            uses_out_of_bounds(&uses_with(code)),
            [format!("grid/a.rs uses {used}")],
            "{code}"
        );
    }
    let innocent = "// crate::solve::f\nconst S: &str = \"std::fs\"; #[cfg(test)] use std::fs;";
    assert_eq!(uses_out_of_bounds(&uses_with(innocent)), [""; 0]);
}

#[test]
fn a_cycle_is_seen_through_a_re_export_but_a_re_export_makes_none() {
    assert_eq!(cycles(&uses_with("use super::B;")), [""; 0]);
    assert_eq!(cycles(&uses_with("use super::C;")), ["grid/a.rs -> grid/c.rs -> grid/a.rs"]);
    assert_eq!(cycles(&uses_with("use super::parent;")), ["grid/a.rs -> grid/mod.rs -> grid/a.rs"]);
}
