//! `drill`: positions in which to practise a technique.

use std::io::Write;

use serde::Deserialize;
use serde_json::json;

use super::convert::hodoku;
use super::error::refuse_if;
use super::values::Count;
use super::{Command, Error, Output, Shell, Status};
use crate::analyze::Drill;
use crate::render::{Answers, Composer, Format};
use crate::solve::{Ladder, Level};

/// Practise a technique, in positions where it is the easiest step
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default)]
pub struct Options {
    /// A technique, or a list of names and presets to mix [default: patterns,-singles]
    #[cfg_attr(
        feature = "cli",
        arg(long, alias = "techniques", value_name = "LIST", allow_hyphen_values = true)
    )]
    technique: Option<Ladder>,

    /// Do not name the technique, even if there is only one
    #[cfg_attr(feature = "cli", arg(long))]
    mixed: bool,

    /// How many positions, up to 1000 [default: 10]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    count: Option<Count<1000>>,

    /// The same seed gives the same positions [default: a new one, shown on standard error]
    #[cfg_attr(feature = "cli", arg(long))]
    seed: Option<u64>,

    /// Make HTML a sheet to print, as text and LaTeX are, and not a page that checks answers
    #[cfg_attr(feature = "cli", arg(long))]
    sheet: bool,

    /// Where the answers to a sheet go [default: after]
    #[cfg_attr(feature = "cli", arg(long))]
    answers: Option<Answers>,
}

const EXAMPLES: &str = "Examples:
  whydoku drill --technique x-wing -o practice.html
  whydoku drill --technique basics,-singles --sheet -o sheet.html
  whydoku drill --technique xy-chain --count 10 --seed 1 --format json";

impl Command for Options {
    type Input<'a> = ();
    const FORMATS: &[Format] =
        &[Format::Text, Format::Markdown, Format::Html, Format::Tex, Format::Json];

    fn run(&self, (): (), out: &mut Output<'_>, shell: &impl Shell) -> Result<Status, Error> {
        let is_json = out.format() == Format::Json;
        let is_page = out.format() == Format::Html && !self.sheet;
        refuse_if(is_page && self.answers.is_some(), "in HTML, --answers needs --sheet")?;
        refuse_if(
            is_json && (self.sheet || self.mixed || self.answers.is_some()),
            "JSON has only positions and techniques, so it takes no --sheet, --mixed or --answers",
        )?;
        let seed = self.seed.unwrap_or_else(|| shell.new_seed());
        if self.seed.is_none() {
            shell.note(&format!("for the same positions again, add --seed={seed}"));
        }
        let usual = || Ladder::up_to(Level::Hard).only(|it| it.level() > Level::Easy);
        let techniques = self.technique.clone().unwrap_or_else(usual).only(Drill::covers);
        refuse_if(
            techniques.rungs().is_empty(),
            "drills are classic positions, so there are none for the techniques of variants; \
             generate --rules makes whole puzzles to practise on",
        )?;
        let count = self.count.map_or(10, |Count(count)| count as usize);
        let drills = Vec::from_iter(Drill::deal(techniques.rungs(), seed).take(count));
        let first = drills.first().ok_or_else(|| {
            Error::bad(format_args!(
                "no position is known in which {techniques} is the easiest step"
            ))
        })?;
        if is_json {
            for Drill { technique, puzzle } in &drills {
                out.write_json(
                    &json!({ "position": hodoku(puzzle), "technique": technique.name() }),
                )?;
            }
            return Ok(Status::Done);
        }

        let (renderer, mut gallery) = (out.renderer, std::mem::take(&mut out.gallery));
        let mut composer = Composer::new(renderer, &first.puzzle, &mut gallery)?;
        let is_mixed = self.mixed || techniques.rungs().len() > 1;
        if is_page {
            out.write_all(composer.drill_page(&drills, is_mixed)?.as_bytes())?;
        } else {
            let answers = self.answers.unwrap_or_default();
            renderer.pack(&[composer.drill_sheet(&drills, is_mixed, answers)?], answers, out)?;
        }
        for (name, svg) in gallery.take_files() {
            shell.save(&name, svg.as_bytes())?;
        }
        Ok(Status::Done)
    }
}
