//! `hint`: a player's mistakes, or their next step.

use serde::{Deserialize, Serialize};

use super::{Command, Error, Output, Puzzles, Shell, Status};
use crate::analyze::{Hint, Standing};
use crate::grid::Puzzle;
use crate::render::{Format, Reveal};
use crate::solve::{Ladder, Payoff};
use crate::trace::Event;

/// Check your position for mistakes, and give the next digit or step
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(after_help = EXAMPLES))]
#[serde(default)]
pub struct Options {
    /// How much to give away. JSON is whole steps at any level, as log events [default: 3]
    #[cfg_attr(feature = "cli", arg(long))]
    level: Option<Reveal>,

    /// List all that each technique can conclude in this position, not just the easiest step
    #[cfg_attr(feature = "cli", arg(long))]
    all: bool,

    /// Of the steps of the easiest level, give the one that gets furthest, and say how far. With
    /// --all, rank the steps in that way
    #[cfg_attr(feature = "cli", arg(long))]
    best: bool,

    /// The techniques to try, in order: names, or the presets singles, basics, patterns, default,
    /// extended, se and all. A minus leaves one out, as in default,-unique-rectangle
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST", allow_hyphen_values = true))]
    techniques: Option<Ladder>,
}

const EXAMPLES: &str = "Examples:
  whydoku hint --level 1 position.txt
  whydoku hint --best position.txt
  whydoku hint --all --techniques x-wing,xy-wing position.txt";

impl Command for Options {
    type Input<'a> = Puzzles<'a>;
    const FORMATS: &[Format] = &[Format::Text, Format::Markdown, Format::Html, Format::Json];

    fn run(
        &self,
        puzzles: Puzzles<'_>,
        out: &mut Output<'_>,
        shell: &impl Shell,
    ) -> Result<Status, Error> {
        puzzles.fitting(out)?.each(shell, |number, puzzle| {
            let hint = self.find(puzzle, puzzle.marks().is_some());
            match (out.format(), fault(&hint)) {
                (Format::Json, Some(fault)) => {
                    return Err(Error::Refused(Status::No, format!("{fault}: see `whydoku why`")));
                }
                (Format::Json, None) => write_events(&hint, number, puzzle, out)?,
                _ => self.write(&hint, out)?,
            }
            Ok(if fault(&hint).is_some() { Status::No } else { Status::Done })
        })
    }
}

impl Options {
    pub(crate) fn level(&self) -> Reveal {
        self.level.unwrap_or_default()
    }

    /// Only a player who `keeps_marks` in full has a use for a step that places no digit.
    pub(crate) fn find(&self, puzzle: &Puzzle, keeps_marks: bool) -> Hint {
        let find = match (self.all, self.best) {
            (false, false) if keeps_marks => Hint::next,
            (false, false) => Hint::to_digit,
            (true, false) => Hint::all,
            (false, true) => Hint::best,
            (true, true) => Hint::ranked,
        };
        find(puzzle, &self.techniques.clone().unwrap_or_default())
    }

    pub(crate) fn write(&self, hint: &Hint, out: &mut Output<'_>) -> Result<(), Error> {
        out.separate()?;
        Ok(out.renderer.hint(hint, self.level(), out)?)
    }
}

/// An event, with the puzzle that it belongs to.
#[derive(Serialize)]
struct HintEvent<'a> {
    #[serde(flatten)]
    event: &'a Event,
    puzzle: &'a str,
    puzzle_number: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    /// On a `deduction`, with `best`.
    #[serde(skip_serializing_if = "Option::is_none")]
    payoff: Option<&'a Payoff>,
}

fn write_events(
    hint: &Hint,
    puzzle_number: u64,
    puzzle: &Puzzle,
    out: &mut Output<'_>,
) -> Result<(), Error> {
    let (puzzle, title) = (&puzzle.rules().after(puzzle.position()), puzzle.title());
    let mut payoffs = hint.payoffs.iter();
    for event in hint.events() {
        let payoff = matches!(event, Event::Deduction(_)).then(|| payoffs.next()).flatten();
        out.write_json(&HintEvent { event, puzzle, puzzle_number, title, payoff })?;
    }
    Ok(())
}

fn fault(hint: &Hint) -> Option<&'static str> {
    match hint.standing {
        Standing::Mistaken => Some("the position has a mistake in it"),
        Standing::Unsolvable => Some("the puzzle has no solution"),
        Standing::Open | Standing::Ambiguous | Standing::Solved => None,
    }
}
