//! A solve as a forum post: the grid of candidates where the basics run out, then a line for each
//! step, with chains in Eureka notation.

mod notation;
mod patterns;

use std::io::Write;

use minijinja::{Value, context};

use self::notation::Speller;
use super::narrator::Narrator;
use super::summary::overview;
use super::{Detail, Error, Renderer, data};
use crate::analyze::Pruned;
use crate::grid::{Board, Candidate, Literal};
use crate::trace::{Action, End, Folding, Plan, Source, Step, fold};

/// Whether the technique with this name is one that forum readers take for granted.
type IsBasic = fn(&str) -> bool;

impl Renderer {
    /// Writes a post, which leaves out idle steps unless the detail is full.
    pub(crate) fn post(
        &self,
        source: &mut impl Source,
        folding: &Folding,
        is_basic: IsBasic,
        out: &mut dyn Write,
    ) -> Result<End, Error> {
        let (board, mut log) = (starting_point(source, is_basic)?, Vec::new());
        match self.detail {
            Detail::Full => fold(source, folding, &mut log)?,
            _ => fold(&mut Pruned(source), folding, &mut log)?,
        }
        let plan = Plan::new(&mut log, &Folding::NONE)?;
        let (start, end, is_brief) = (plan.start(), plan.end(), self.detail == Detail::Brief);
        let engine = self.engine(self.format, board.rules(), start.alphabet)?;
        let narrator = Narrator::new(engine.clone(), &start.algorithm);
        let speller =
            Speller { size: board.size(), alphabet: start.alphabet, notation: self.notation };
        let singles_line = |singles: Vec<Candidate>| {
            let conclusions = speller.claims(singles.iter().copied().map(Literal::on));
            (!singles.is_empty() && !is_brief).then(|| context! { kind => "singles", conclusions })
        };

        // The singles since the latest line, and whether other basics have been left out since.
        let (mut lines, mut singles, mut has_untold_basics) = (Vec::new(), Vec::new(), false);
        let mut has_begun = false;
        plan.walk(&mut log, &mut |_, step| {
            let kind = Kind::of(step, is_basic);
            has_begun |= kind == Kind::Advanced || conclusions(step).any(|it| !board.knows(it));
            match kind {
                _ if !has_begun => {}
                Kind::Single => singles.extend(&step.placed),
                Kind::Basic if is_brief => has_untold_basics = true,
                _ => {
                    lines.extend(singles_line(std::mem::take(&mut singles)));
                    lines.push(line(speller, &narrator, step)?);
                    has_untold_basics = false;
                }
            }
            Ok::<_, Error>(())
        })?;
        if self.detail == Detail::Full || end.solution.is_none() {
            lines.extend(singles_line(std::mem::take(&mut singles)));
        }

        let digits =
            |cell| speller.digits(board.grid().get(cell).into_iter().chain(board.candidates(cell)));
        let page = context! {
            lines,
            has_untold_basics,
            rules_text => format!("{:#}", board.rules()),
            has_untold_singles => !singles.is_empty(),
            cells => Vec::from_iter(board.size().cells().iter().map(digits)),
            ..overview(&plan)
        };
        out.write_all(engine.render("text/eureka.txt", page)?.as_bytes())?;
        Ok(end.clone())
    }
}

/// The board on which the solve first needs its hardest kind of step: one beyond the basics, or
/// else one beyond singles.
fn starting_point(source: &mut impl Source, is_basic: IsBasic) -> Result<Board, Error> {
    let plan = Plan::new(source, &Folding::to_failed_lines(0))?;
    let (mut hardest, mut board) = (Kind::Single, plan.start().to_puzzle().board());
    plan.walk(source, &mut |_, step| {
        if Kind::of(step, is_basic) > hardest {
            (hardest, board) = (Kind::of(step, is_basic), step.before.clone());
        }
        Ok::<_, Error>(())
    })?;
    Ok(board)
}

fn line(speller: Speller, narrator: &Narrator, step: &Step) -> Result<Value, Error> {
    let own = match &step.action {
        Action::Deduction(deduction) => context! {
            name => narrator.wording(step, false)?.map(|mut words| words.title()).transpose()?,
            branches => data(patterns::branches(speller, deduction)),
        },
        &(Action::Guess { candidate, .. }
        | Action::Backtrack { candidate, .. }
        | Action::Fold { candidate, .. }) => {
            context! { guess => speller.claims([Literal::on(candidate)]) }
        }
        Action::DeadEnd(broken) | Action::Single(broken) => context! { broken => data(broken) },
    };
    Ok(
        context! { kind => Narrator::kind(step), conclusions => speller.claims(conclusions(step)), ..own },
    )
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
