//! A solve as a forum post: the grid of candidates where the basics run out, then a line for each
//! step, with chains in Eureka notation.

mod notation;
mod patterns;

use std::io::Write;
use std::sync::Arc;

use minijinja::{Value, context};

use self::notation::Speller;
use super::narrator::Narrator;
use super::{Detail, Engine, Error, Format, Renderer, data};
use crate::grid::{Board, Candidate, Literal, Puzzle};
use crate::trace::{Action, End, Folding, Plan, Source, Step};

/// Whether the technique with this name is one that forum readers take for granted.
pub(crate) type IsBasic = fn(&str) -> bool;

/// A post that is being put together.
pub(crate) struct Post {
    engine: Arc<Engine>,
    speller: Speller,
    detail: Detail,
    is_basic: IsBasic,
    title: Option<String>,
    /// The position that the lines start from.
    board: Board,
    lines: Vec<Value>,
    /// The singles since the latest line, and whether other basics have been left out since.
    singles: Vec<Candidate>,
    has_untold_basics: bool,
}

impl Post {
    fn new(renderer: &Renderer, puzzle: &Puzzle, is_basic: IsBasic) -> Result<Self, Error> {
        let (size, alphabet) = (puzzle.size(), puzzle.alphabet());
        Ok(Self {
            engine: renderer.engine(Format::Text, size, alphabet)?,
            speller: Speller { size, alphabet, notation: renderer.notation },
            detail: renderer.detail,
            is_basic,
            title: puzzle.title().map(str::to_owned),
            board: puzzle.board(),
            lines: Vec::new(),
            singles: Vec::new(),
            has_untold_basics: false,
        })
    }

    /// Begins a post where the solve in `source` first needs its hardest kind of step: one beyond
    /// the basics, or else one beyond singles.
    pub fn begin(
        renderer: &Renderer,
        source: &mut impl Source,
        is_basic: IsBasic,
    ) -> Result<Self, Error> {
        let plan = Plan::new(source, &Folding::to_failed_lines(0))?;
        let mut post = Self::new(renderer, &plan.start().to_puzzle(), is_basic)?;
        let mut hardest = Kind::Single;
        plan.walk(source, &mut |_, step| {
            let kind = Kind::of(step, is_basic);
            if kind > hardest {
                (hardest, post.board) = (kind, step.before.clone());
            }
            Ok::<_, Error>(())
        })?;
        Ok(post)
    }

    /// Writes the post, with a line for each step of `source` that the grid does not show already.
    /// That is the same solve, from which idle steps may have been pruned.
    pub fn finish(
        mut self,
        source: &mut impl Source,
        folding: &Folding,
        out: &mut dyn Write,
    ) -> Result<End, Error> {
        let plan = Plan::new(source, folding)?;
        let mut has_begun = false;
        plan.walk(source, &mut |_, step| {
            has_begun |= Kind::of(step, self.is_basic) == Kind::Advanced
                || conclusions(step).any(|conclusion| !self.board.knows(conclusion));
            if has_begun { self.add(step) } else { Ok(()) }
        })?;
        let end = plan.end().clone();
        if self.detail == Detail::Full || end.solution.is_none() {
            self.add_singles();
        }
        let rest = match (self.has_untold_basics, self.singles.is_empty()) {
            (true, _) => Some("basics"),
            (false, is_done) => (!is_done).then_some("singles"),
        };
        self.write(context! { outcome => data(end.outcome), rest, has_other_solutions => end.another_solution.is_some() }, out)?;
        Ok(end)
    }

    fn add(&mut self, step: &Step) -> Result<(), Error> {
        match Kind::of(step, self.is_basic) {
            Kind::Single => self.singles.extend(&step.placed),
            Kind::Basic if self.detail == Detail::Brief => self.has_untold_basics = true,
            _ => {
                self.add_singles();
                self.has_untold_basics = false;
                self.lines.push(self.line(step)?);
            }
        }
        Ok(())
    }

    fn add_singles(&mut self) {
        if !self.singles.is_empty() && self.detail != Detail::Brief {
            let conclusions = self.speller.claims(self.singles.iter().copied().map(Literal::on));
            self.lines.push(context! { kind => "singles", conclusions });
        }
        self.singles.clear();
    }

    fn line(&self, step: &Step) -> Result<Value, Error> {
        let claim = |claim| self.speller.claims([claim]);
        Ok(match &step.action {
            Action::Deduction(deduction) => {
                let narrator = Narrator::new(self.engine.clone(), "logic");
                context! {
                    kind => "deduction",
                    name => narrator.wording(step, false)?.map(|mut it| it.title()).transpose()?,
                    branches => data(patterns::branches(self.speller, deduction)),
                    conclusions => self.speller.claims(conclusions(step)),
                }
            }
            &Action::Guess { candidate, .. } => {
                context! { kind => "guess", guess => claim(Literal::on(candidate)) }
            }
            &(Action::Backtrack { candidate, .. } | Action::Fold { candidate, .. }) => context! {
                kind => "wrong-guess",
                guess => claim(Literal::on(candidate)),
                conclusions => claim(Literal::off(candidate)),
            },
            Action::DeadEnd(broken) | Action::Single(broken) => {
                context! { kind => "dead-end", broken => data(broken) }
            }
        })
    }

    fn write(&self, ending: Value, out: &mut dyn Write) -> Result<(), Error> {
        let (board, size) = (&self.board, self.board.size());
        let text = |cell| {
            self.speller.digits(board.grid().get(cell).into_iter().chain(board.candidates(cell)))
        };
        let cells = Vec::from_iter(size.cells().iter().map(text));
        let rows = Vec::from_iter(cells.chunks(size.side()));
        let width = |column: usize| rows.iter().map(|row| row[column].len().max(1)).max();
        let page = context! {
            title => self.title.clone(),
            widths => data(Vec::from_iter((0..size.side()).map(width))),
            rows => data(&rows),
            lines => self.lines.clone(),
            ..ending
        };
        Ok(out.write_all(self.engine.render("text/eureka.txt", page)?.as_bytes())?)
    }
}

/// How much a step asks of a reader.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Kind {
    Single,
    Basic,
    Advanced,
}

impl Kind {
    fn of(step: &Step, is_basic: IsBasic) -> Self {
        match &step.action {
            _ if step.single().is_some() => Self::Single,
            Action::Deduction(deduction) if is_basic(&deduction.technique) => Self::Basic,
            _ => Self::Advanced,
        }
    }
}

fn conclusions(step: &Step) -> impl Iterator<Item = Literal> {
    let removed = step.removed.iter().copied().map(Literal::off);
    removed.chain(step.placed.iter().copied().map(Literal::on))
}
