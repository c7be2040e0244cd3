//! The logs behind a site's pages. None is used before it has been verified.

use super::Error;
use crate::grid::Puzzle;
use crate::render;
use crate::trace::{self, Event, Folding, Source, Writer};
use crate::verify::{Verdict, verify};

/// Records `source`, which solves `puzzle`, and checks it as `whydoku verify` would.
pub(super) fn verified(
    puzzle: &Puzzle,
    source: &mut impl Source,
    folding: &Folding,
) -> Result<Vec<Event>, Error> {
    let (mut events, mut writer) = (Vec::new(), Writer::new(Vec::new()));
    trace::fold(source, folding, &mut events)?;
    events.play(&mut writer)?;
    let json = writer.finish().map_err(render::Error::from)?;
    match verify(json.as_slice()).next().ok_or(trace::Error::NoLog)?? {
        Verdict::Verified | Verdict::VerifiedExceptFolds(_) => Ok(events),
        invalid @ Verdict::Invalid { .. } => {
            Err(Error::FalseLog { puzzle: puzzle.to_line(), verdict: invalid.to_string() })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Solver;

    #[test]
    fn a_log_with_a_step_missing_is_refused() {
        let puzzle = crate::input::parse("4......3..3.32..").unwrap();
        let mut solver = Solver::new(&puzzle).unwrap();
        let mut events = verified(&puzzle, &mut solver, &Folding::NONE).unwrap();
        events.remove(1);
        let error = verified(&puzzle, &mut events, &Folding::NONE).unwrap_err();
        assert!(matches!(error, Error::FalseLog { .. }), "{error}");
    }
}
