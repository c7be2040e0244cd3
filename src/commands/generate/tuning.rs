//! `generate --from`: tunes a puzzle, and says what changed.

use super::maker::PuzzleMaker;
use super::request::PuzzleRequest;
use crate::analyze::generate::{Recipe, Symmetry, Tuner, orbits};
use crate::analyze::{UniquePuzzle, se_rating};
use crate::commands::{Error, Progress, Shell, Status};
use crate::grid::{Candidate, Grid, Puzzle};
use crate::solve::Ladder;

/// Enough for ten rounds of changes, and for many more if few givens can go.
const TRIES: u64 = 40_000;

/// The givens of `puzzle`, changed to meet `request`.
pub(super) fn tune(
    puzzle: &Puzzle,
    request: &PuzzleRequest,
    seed: u64,
    shell: &impl Shell,
) -> Result<Grid, Error> {
    let original = UniquePuzzle::new(puzzle.givens().clone()).map_err(|_| {
        let message = "only a puzzle with exactly one solution can be tuned: see `whydoku why`";
        Error::Refused(Status::No, message.into())
    })?;
    let recipe = Recipe::like(original.solution().clone());
    let maker = PuzzleMaker::new(request.of_size(puzzle.size()), recipe).map_err(Error::bad)?;
    let tuner = Tuner {
        original: &original,
        conditions: maker.conditions(),
        orbits: orbits(puzzle.givens(), request.symmetry != Some(Symmetry::None)),
        max_tries: request.max_tries.map_or(TRIES, |tries| tries.0),
        on_try: &|tries| shell.progress(Progress::Tries(tries)),
    };
    let result = tuner.tune(seed);
    let tuned = result.as_ref().unwrap_or_else(|nearest| nearest);
    let (changes, rating) = (changes(puzzle, tuned.givens()), rating(tuned, request));
    if result.is_ok() {
        shell.note(&format!("{changes}: the puzzle is {rating}"));
        return Ok(tuned.givens().clone());
    }
    shell.note(&format!(
        "the nearest puzzle is {}",
        puzzle.rules().after(puzzle.written(tuned.givens()))
    ));
    let wish = maker.flags();
    let message = format!("no change was found that meets {wish}. The nearest try {changes}");
    Err(Error::Refused(Status::Undecided, format!("{message}, and is {rating}")))
}

/// "added 5 in r8c9, 3 in r2c1 and removed 4 in r5c5"
fn changes(puzzle: &Puzzle, tuned: &Grid) -> String {
    let name = |it: Candidate| format!("{} in {}", puzzle.alphabet().symbol(it.digit), it.cell);
    let list = |verb: &str, has: &Grid, lacks: &Grid| {
        let names = Vec::from_iter(has.iter().filter(|&it| !lacks.holds(it)).map(name));
        (!names.is_empty()).then(|| format!("{verb} {}", names.join(", ")))
    };
    let lists = [list("added", tuned, puzzle.givens()), list("removed", puzzle.givens(), tuned)];
    let lists = Vec::from_iter(lists.into_iter().flatten());
    if lists.is_empty() { "changed nothing".into() } else { lists.join(" and ") }
}

fn rating(puzzle: &UniquePuzzle, request: &PuzzleRequest) -> String {
    let ladder = request.technique.map(Ladder::holding).unwrap_or_default();
    let hardest = puzzle.hardest_step_on(&ladder);
    let se = request.se.and_then(|_| se_rating(&Puzzle::new(puzzle.givens().clone())));
    let se = se.map(|se| format!(", SE {se}")).unwrap_or_default();
    format!("{} (hardest step: {}{se})", hardest.level().name(), hardest.name())
}
