//! The boards and the worded steps that go with each kind of report.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::{Value, context};

use crate::analyze::{
    Argument, CellReason, Conflict, Finding, Hardness, Mistakes, Several, Traits,
};
use crate::grid::{Board, Candidate, Cell, CellSet, Constraint, Grid, Puzzle};
use crate::render::blame::Blame;
use crate::render::narrator::Narrator;
use crate::render::{Engine, Error, Format, Mark, Renderer, Scene, data};
use crate::trace::{Action, Event, Replay, Step, Tone};

/// How many bottlenecks get a board and an explanation. The others get a line in a table.
const FEATURED: usize = 3;

/// In an argument with more steps than this, a routine single gets only a short sentence.
const TOLD_IN_FULL: usize = 12;

/// With more steps than this that could use a board, only each new kind of step gets one.
const MOST_BOARDS: usize = 8;

pub(super) struct Exhibits<'a> {
    pub renderer: &'a Renderer,
    pub engine: &'a Arc<Engine>,
    pub puzzle: &'a Puzzle,
}

impl Exhibits<'_> {
    pub fn of(&self, finding: &Finding) -> Result<Value, Error> {
        match finding {
            Finding::Difficulty(hardness) => self.hardness(hardness),
            Finding::Cell(reason) => self.cell(reason),
            Finding::NoSolution(conflict) => self.conflict(conflict),
            Finding::SeveralSolutions(several) => self.several(several),
            Finding::Mistakes(mistakes) => self.mistakes(mistakes),
            Finding::Undecided => {
                Ok(context! { board => self.draw(&Scene::new(self.puzzle, &self.puzzle.board()))? })
            }
        }
    }

    fn hardness(&self, hardness: &Hardness) -> Result<Value, Error> {
        let mut names = BTreeMap::new();
        let clue = hardness.setter.as_ref().and_then(|advice| advice.clue.as_ref());
        for technique in hardness.techniques() {
            names.insert(technique, self.engine.about_technique(technique, "name")?);
        }
        let doors = hardness.backdoors.iter().flat_map(|b| b.cells.iter().chain(&b.together));
        let spare = hardness.setter.iter().flat_map(|advice| &advice.redundant);
        let board = self.puzzle.board();
        let with_doors = Scene::new(self.puzzle, &board).with(doors.copied().map(Mark::Placed));
        let givens = Board::new(self.puzzle.givens());
        let for_setter = outlined(self.puzzle, &givens, spare.map(|given| given.cell))
            .with(clue.map(|clue| Mark::Placed(Candidate::new(clue.cell, clue.digit))));
        let patterns = hardness.patterns.as_ref();
        let patterns =
            patterns.map(|it| self.steps(&it.log, it.found.iter().map(|it| it.step), true));
        let solve = &hardness.solve;
        let mut featured = Vec::from_iter(0..solve.bottlenecks.len());
        // The first use of the hardest technique.
        let crux =
            featured.iter().copied().min_by_key(|&it| Reverse(solve.bottlenecks[it].severity.0));
        featured.sort_by_key(|&index| Reverse(solve.bottlenecks[index].severity));
        featured.truncate(FEATURED);
        featured.sort_unstable();
        Ok(context! {
            names => Value::from_pairs(names),
            judgement => data(hardness.judgement()),
            board => self.draw(&Scene::new(self.puzzle, &self.puzzle.board()))?,
            backdoor_board => self.draw(&with_doors)?,
            setter_board => self.draw(&for_setter)?,
            crux => self.bottlenecks(hardness, crux.as_slice())?,
            featured => self.bottlenecks(hardness, &featured)?,
            patterns => patterns.transpose()?,
            shortcut => self.shortcut(hardness)?,
        })
    }

    /// The hard steps of the short way. Past the first few, each gets a sentence and no board.
    fn shortcut(&self, hardness: &Hardness) -> Result<Vec<Value>, Error> {
        let Some(shortcut) = hardness.shortcut.as_ref().filter(|it| it.is_shorter()) else {
            return Ok(Vec::new());
        };
        let numbers = shortcut.steps.iter().map(|it| it.step);
        self.steps(&shortcut.log, numbers, shortcut.steps.len() <= FEATURED)
    }

    /// The hardest step of each of these bottlenecks.
    fn bottlenecks(
        &self,
        Hardness { solve, .. }: &Hardness,
        indices: &[usize],
    ) -> Result<Value, Error> {
        let chosen =
            Vec::from_iter(indices.iter().map(|&index| (index, &solve.bottlenecks[index])));
        let hardest = self.steps(&solve.log, chosen.iter().map(|(_, it)| it.hardest_step), true)?;
        let last = self.steps(&solve.log, chosen.iter().map(|(_, it)| it.last_step), false)?;
        let feature = |(((index, _), told), last_step)| context! { index, last_step, ..told };
        Ok(chosen.into_iter().zip(hardest).zip(last).map(feature).collect())
    }

    /// The steps of `log` that have these `numbers`: in full and drawn, or else in a sentence each.
    fn steps(
        &self,
        log: &[Event],
        numbers: impl Iterator<Item = u64>,
        in_full: bool,
    ) -> Result<Vec<Value>, Error> {
        let Some(replay) = Replay::of(log) else { return Ok(Vec::new()) };
        let mut narrator = self.narrator();
        let tell = |step: &Step| match in_full {
            true => self.scene(&mut narrator, &replay, step)?.told_for(self.renderer, true),
            false => Ok(context! { number => step.number, words => narrator.mention(step)? }),
        };
        let step = |number| replay.trail().iter().find(|step| step.number == number);
        numbers.filter_map(step).map(tell).collect()
    }

    fn cell(&self, reason: &CellReason) -> Result<Value, Error> {
        let start = Board::new(&reason.argument.start);
        let board = self.draw(&outlined(self.puzzle, &start, [reason.cell]))?;
        Ok(context! { board, ..self.argument(&reason.argument)? })
    }

    fn conflict(&self, conflict: &Conflict) -> Result<Value, Error> {
        let givens = Board::new(self.puzzle.givens());
        let repeated =
            conflict.repeats.iter().flat_map(|it| Candidate::each(it.cells, it.digit.into()));
        let culprits = conflict.conflict.iter().copied().chain(repeated).map(Mark::Culprit);
        let mut cages = Vec::from_iter(conflict.sum_mends.iter().map(|mend| mend.cage));
        if let Some(misfit) = conflict.misfit.as_ref().filter(|_| cages.is_empty()) {
            cages.clone_from(&misfit.cages);
        }
        let scene = outlined(self.puzzle, &givens, cages.iter().flat_map(|cage| cage.cells));
        let board = self.draw(&scene.with(culprits))?;
        let Some(argument) = &conflict.contradiction else { return Ok(context! { board }) };
        let others = argument.start.iter().filter(|given| !conflict.conflict.contains(given));
        let other_givens = data(others.collect::<Vec<_>>());
        Ok(context! { board, other_givens, ..self.argument(argument)? })
    }

    fn several(&self, several: &Several) -> Result<Value, Error> {
        let solution =
            |grid: &Grid| self.draw(&outlined(self.puzzle, &Board::new(grid), several.differing));
        let board = self.puzzle.board();
        let clued = several.single_clues.iter().map(|clue| clue.cell);
        let clue_set = several.clue_set.iter().copied().map(Mark::Placed);
        let scene = outlined(self.puzzle, &board, clued).with(clue_set);
        Ok(context! {
            board => self.draw(&scene)?,
            solution_boards => several.solutions.iter().map(solution).collect::<Result<Value, _>>()?,
        })
    }

    fn mistakes(&self, mistakes: &Mistakes) -> Result<Value, Error> {
        let board = self.puzzle.board();
        let wrong = mistakes.wrong_digits.iter().map(|wrong| wrong.cell);
        let broken: CellSet = wrong.chain(mistakes.erased.iter().map(|it| it.cell)).collect();
        let scene = Scene::new(self.puzzle, &board)
            .with_candidates(self.puzzle.marks().is_some())
            .with(broken.iter().map(|cell| Mark::Broken(Constraint::Cell(cell))));
        Ok(context! { board => self.draw(&scene)?, mistakes => data(mistakes) })
    }

    fn argument(&self, argument: &Argument) -> Result<Value, Error> {
        let Some(replay) = Replay::of(&argument.log) else { return Ok(context! {}) };
        let (mut narrator, trail) = (self.narrator(), replay.trail());
        let harder = trail.iter().filter(|step| step.single().is_none()).count();
        let draws_all = self.renderer.format == Format::Html && trail.len() <= MOST_BOARDS;
        let mut steps = Vec::new();
        for (index, step) in trail.iter().enumerate() {
            let (is_last, is_new) = (index + 1 == trail.len(), narrator.is_new(step));
            let is_hard = step.single().is_none();
            let scene = match is_last || is_new || is_hard || trail.len() <= TOLD_IN_FULL {
                true => self.scene(&mut narrator, &replay, step)?,
                false => narrator.brief_scene(&replay, step)?,
            };
            let is_drawn = draws_all || is_last || is_hard && (is_new || harder <= MOST_BOARDS);
            let told = scene.told_for(self.renderer, is_drawn)?;
            steps.push(context! { number => index + 1, ..told });
        }
        Ok(context! { steps })
    }

    /// Here a search is one step, and a dead end needs no account of the steps just before it.
    fn scene<'s>(
        &self,
        narrator: &mut Narrator,
        replay: &'s Replay,
        step: &'s Step,
    ) -> Result<Scene<'s>, Error> {
        let (placed, removed) = (data(&step.placed), data(&step.removed));
        let worded = |template, facts| {
            let words = self.engine.render(template, facts)?;
            Ok::<_, Error>(Scene::of_step(replay, step, Traits::of("logic")).with_words(&words, ""))
        };
        let scene = match step.action {
            Action::Guess { .. } | Action::Fold { .. } => {
                worded("words/why/search-step.j2", context! { placed, removed })?
            }
            Action::DeadEnd(_) => {
                let facts = context! { blame => data(Blame::of(replay, step)) };
                worded("words/why/contradiction.j2", facts)?.with_candidates(false)
            }
            _ => narrator.scene(replay, step, false)?,
        };
        // A search has shown each guess to be right, so none is on trial.
        Ok(scene.with_guessed(CellSet::EMPTY))
    }

    fn narrator(&self) -> Narrator {
        Narrator::new(Arc::clone(self.engine), "logic")
    }

    fn draw(&self, scene: &Scene) -> Result<Value, Error> {
        scene.draw_for(self.renderer)
    }
}

fn outlined<'a>(
    puzzle: &'a Puzzle,
    board: &'a Board,
    cells: impl IntoIterator<Item = Cell>,
) -> Scene<'a> {
    let cells: CellSet = cells.into_iter().collect();
    Scene::new(puzzle, board).with(cells.iter().map(|cell| Mark::Cell(cell, Tone::Cause)))
}
