//! The rows that measure time.

use std::hint::black_box;
use std::time::Instant;

use crate::Target::{AtLeast, AtMost};
use crate::measure::{Cost, Job, race};
use crate::workbench::{AGAINST_BACKTRACKING, Workbench};
use crate::{Figure, Result, Target, bare};

const QQWING_STEPS: &str = "--solve --instructions";

/// `first` as a multiple of `second`.
fn ratio(what: &str, target: Target, first: f64, second: f64) -> Figure {
    Figure::new(what, first / second, target, format!("{first:.3} s ÷ {second:.3} s"))
}

/// The CPU time of whydoku and of qqwing over the hard puzzles.
fn beside_qqwing(bench: &Workbench, ours: &str, theirs: &str) -> Result<(f64, f64)> {
    let puzzles = bench.hard()?;
    let (ours, theirs) =
        (Job::whydoku(ours).reading(&puzzles), Job::qqwing(theirs).reading(&puzzles));
    let (ours, theirs) = race(|| ours.run(), || theirs.run())?;
    Ok((ours.cpu, theirs.cpu))
}

pub fn solve(bench: &Workbench) -> Result<Vec<Figure>> {
    let (ours, theirs) = beside_qqwing(bench, "solve --jobs 1", "--solve --count-solutions")?;
    Ok(vec![ratio("times faster than qqwing --count-solutions", AtLeast(62.5), theirs, ours)])
}

pub fn killers(bench: &Workbench) -> Result<Vec<Figure>> {
    let ours = Job::whydoku("solve --jobs 1").reading(&bench.killers()?);
    let theirs = Job::qqwing("--solve --count-solutions").reading(&bench.hard()?);
    let (ours, theirs) = race(|| ours.run(), || theirs.run())?;
    let what = "times as long as qqwing --count-solutions on its list";
    Ok(vec![ratio(what, AtMost(0.7), ours.cpu, theirs.cpu)])
}

pub fn explain(bench: &Workbench) -> Result<Vec<Figure>> {
    let (ours, theirs) = beside_qqwing(bench, "explain -a propagate --detail brief", QQWING_STEPS)?;
    Ok(vec![ratio("times faster than qqwing --instructions", AtLeast(1.0), theirs, ours)])
}

pub fn trace(bench: &Workbench) -> Result<Vec<Figure>> {
    let (ours, theirs) = beside_qqwing(bench, "trace", QQWING_STEPS)?;
    Ok(vec![ratio("times as long as qqwing --instructions", AtMost(5.0), ours, theirs)])
}

pub fn text(bench: &Workbench) -> Result<Vec<Figure>> {
    let puzzles = bench.hard()?;
    let [text, log] = ["explain", "trace"].map(|command| Job::whydoku(command).reading(&puzzles));
    let (text, log) = race(|| text.run(), || log.run())?;
    Ok(vec![ratio("explain as text: times as long as trace", AtMost(2.5), text.cpu, log.cpu)])
}

pub fn shortest(bench: &Workbench) -> Result<Vec<Figure>> {
    let figure = |(low, high, most)| {
        let (puzzles, count) = bench.rated(low..=high)?;
        let cpu = Job::whydoku("trace --path shortest").reading(&puzzles).run()?.cpu;
        let what = format!("seconds a puzzle, from se {low} to {high:.1}");
        Ok(Figure::new(what, cpu / count as f64, AtMost(most), format!("the mean of {count}")))
    };
    [(6.2, 7.4, 0.3), (8.3, 9.0, 1.5)].into_iter().map(figure).collect()
}

pub fn rate(bench: &Workbench) -> Result<Vec<Figure>> {
    let (ours, theirs) = beside_qqwing(bench, "rate --columns se --jobs 1", QQWING_STEPS)?;
    Ok(vec![ratio("se: times as long as qqwing --instructions", AtMost(20.0), ours, theirs)])
}

pub fn rate_nested(bench: &Workbench) -> Result<Vec<Figure>> {
    let (hardest, list) = (bench.hardest()?, bench.path("hardest.txt"));
    std::fs::write(&list, hardest.join("\n"))?;
    let ours = Job::whydoku("rate --nested --columns se --jobs 1").reading(&list).run()?;
    let theirs = Job::qqwing(QQWING_STEPS).reading(&bench.hard()?).run()?;
    let each = ours.cpu / hardest.len() as f64;
    Ok(vec![ratio("one puzzle: times as long as all of qqwing's", AtMost(2.0), each, theirs.cpu)])
}

pub fn page(_: &Workbench) -> Result<Vec<Figure>> {
    let page = Job::whydoku(&format!("explain -a backtrack --format html {AGAINST_BACKTRACKING}"));
    let bare_loop = || {
        let start = Instant::now();
        assert_eq!(bare::guesses(black_box(AGAINST_BACKTRACKING)), 69_175_316);
        let wall = start.elapsed().as_secs_f64();
        Ok(Cost { cpu: wall, wall, memory: 0.0 })
    };
    let (page, bare) = race(|| page.run(), bare_loop)?;
    Ok(vec![ratio("69 million guesses: times a bare loop", AtMost(2.0), page.wall, bare.wall)])
}

pub fn verify(bench: &Workbench) -> Result<Vec<Figure>> {
    let (puzzles, log) = (bench.hard()?, bench.path("hard.jsonl"));
    let figure = |algorithm| {
        let trace = Job::whydoku(&format!("trace -a {algorithm}")).reading(&puzzles).writing(&log);
        let verify = Job::whydoku("verify").reading(&log);
        let (trace, verify) = race(|| trace.run(), || verify.run())?;
        let what = format!("times as long as trace -a {algorithm}");
        Ok(ratio(&what, AtMost(3.0), verify.cpu, trace.cpu))
    };
    ["logic", "propagate"].into_iter().map(figure).collect()
}

pub fn threads(bench: &Workbench) -> Result<Vec<Figure>> {
    let hard = bench.hard()?;
    // Solving is so quick that it takes a longer list to outlast the start of a process.
    let batches =
        [("solve", bench.repeated(&hard, 30_000)?), ("rate", bench.repeated(&hard, 200)?)];
    let figure = |(command, puzzles): (&str, std::path::PathBuf)| {
        let on = |jobs| Job::whydoku(&format!("{command} --jobs {jobs}")).reading(&puzzles).run();
        let (one, two) = race(|| on(1), || on(2))?;
        let what = format!("{command}: times faster on two threads");
        Ok(ratio(&what, AtLeast(1.8), one.wall, two.wall))
    };
    batches.into_iter().map(figure).collect()
}

pub fn start_up(bench: &Workbench) -> Result<Vec<Figure>> {
    let puzzle = bench.generated("--level easy")?;
    let ours = Job::whydoku("explain").reading(&puzzle);
    let theirs = Job::qqwing(QQWING_STEPS).reading(&puzzle);
    let (ours, theirs) = race(|| ours.run(), || theirs.run())?;
    let from = format!("qqwing takes {:.2} ms", theirs.wall * 1e3);
    Ok(vec![Figure::new("ms to explain an easy puzzle", ours.wall * 1e3, AtMost(100.0), from)])
}

pub fn why(bench: &Workbench) -> Result<Vec<Figure>> {
    let mut times = Vec::new();
    for puzzle in bench.hardest()? {
        times.push(Job::whydoku(&format!("why {puzzle}")).run()?.wall);
    }
    times.sort_by(f64::total_cmp);
    let slowest = *times.last().ok_or("no puzzles")?;
    let from = format!("median {:.2} s over {}", times[times.len() / 2], times.len());
    Ok(vec![Figure::new("seconds for the slowest of the hardest", slowest, AtMost(5.0), from)])
}

pub fn generate(_: &Workbench) -> Result<Vec<Figure>> {
    let order = "generate --symmetry rotational --clues 26-30 --se 3.0-4.4 --count 10 --jobs 1";
    let mut slowest = 0.0_f64;
    for seed in 1..=10 {
        slowest = slowest.max(Job::whydoku(&format!("{order} --seed {seed}")).run()?.cpu);
    }
    let from = "the slowest of ten seeds".to_owned();
    Ok(vec![Figure::new("seconds for ten puzzles to order", slowest, AtMost(2.0), from)])
}
