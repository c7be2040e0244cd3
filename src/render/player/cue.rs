//! What the page's script needs in order to show a step. `templates/player/log.js` reads it.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::analyze::Traits;
use crate::grid::{Candidate, CellArc, Constraint};
use crate::render::diagram::picture::Picture;
use crate::render::reach::options;
use crate::render::{Scene, prose};
use crate::trace::{Action, EliminationCause, Label, Replay, Step};

/// A [`Picture`], as the script knows it.
type Names = BTreeMap<String, Vec<String>>;

/// A page has thousands of these, so whatever is empty is left out.
#[derive(Debug, Serialize)]
pub(super) struct Cue<'a> {
    /// The running line of pseudocode, and then the others that ran in this step.
    code: Vec<Label>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    placed: &'a [Candidate],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    removed: &'a [Candidate],
    /// What the rest of a cage loses to its sum.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    narrowed: Vec<Candidate>,
    /// The constraint in play: the one that is chosen from, forced or broken.
    #[serde(skip_serializing_if = "Option::is_none")]
    about: Option<Constraint>,
    /// A guess's other options.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    untried: Vec<Candidate>,
    /// What the board shows first. Of a long argument, that is only its outline.
    picture: Names,
    /// Only a chain or a net has them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<Line>,
    /// The steps and the guesses that a fold stands for.
    #[serde(skip_serializing_if = "Option::is_none")]
    hidden: Option<[u64; 2]>,
    /// Set if the step jumps over a guess, to the options that this leaves untried.
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<Vec<Candidate>>,
}

#[derive(Debug, Serialize)]
struct Line {
    /// How many paragraphs and items of the sentence are its own.
    blocks: usize,
    /// The latest line that still holds here. That one names the next, and so on back.
    after: Option<usize>,
    picture: Names,
}

impl<'a> Cue<'a> {
    /// `step` is the last on the trail.
    pub fn of(replay: &Replay, step: &'a Step, scene: &Scene<'_>, traits: Traits) -> Self {
        let about = match step.action {
            Action::Guess { among, .. }
            | Action::Backtrack { among, .. }
            | Action::Fold { among, .. }
            | Action::DeadEnd(among) => Some(among),
            _ => step.single().map(|(_, constraint)| constraint),
        };
        let hidden = match step.action {
            Action::Fold { hidden, .. } => Some([hidden.steps, hidden.guesses]),
            _ => None,
        };
        let rules = scene.board.rules();
        let picture = match scene.is_long() {
            true => Picture::of_marks(scene, scene.outline().into_iter(), &[]),
            false => Picture::of(scene),
        };
        let lines = scene.lines.iter().enumerate().filter(|_| scene.lines.len() > 1);
        let lines = lines.map(|(index, line)| Line {
            blocks: prose::block_starts(&line.words).len(),
            after: scene.known_at(index).next(),
            picture: Picture::of_marks(scene, line.marks.iter().copied(), &line.links).names(rules),
        });
        let guessed_among = about.filter(|_| matches!(step.action, Action::Guess { .. }));
        let open = guessed_among.into_iter().flat_map(|among| options(&step.before, among, traits));
        let mates = step.placed.iter().flat_map(|it| rules.cage_mates(it.cell));
        let had = mates.flat_map(|mate| step.before.options(Constraint::Cell(mate)));
        let jumped_over = about.filter(|_| step.is_jumped_over());
        Self {
            code: code(replay, step),
            placed: &step.placed,
            removed: &step.removed,
            about,
            narrowed: had.filter(|&it| !replay.board().is_open(it)).collect(),
            untried: open.filter(|option| !step.placed.contains(option)).collect(),
            picture: picture.names(rules),
            lines: lines.collect(),
            hidden,
            skipped: jumped_over.map(|it| options(replay.board(), it, traits)),
        }
    }
}

fn code(replay: &Replay, step: &Step) -> Vec<Label> {
    let is_guessed = |cell| replay.guessed_cells().contains(cell);
    let clashes_with_guess = step.clashes.iter().any(|&(_, by)| by.peer().is_some_and(is_guessed));
    let survives = |(arc, _): (CellArc, _)| !replay.board().candidates(arc.cell).is_empty();
    let spoiled_sums = step.clashes.iter().filter(|it| it.1 == EliminationCause::Sum).count();
    let others = [
        (Label::new("visit"), !step.visits.is_empty()),
        (Label::new("clash"), spoiled_sums < step.clashes.len()),
        (Label::new("clash-sum"), spoiled_sums > 0),
        (Label::new("narrow"), !step.out_of_reach.is_empty()),
        (Label::new("prune"), !step.pruned.is_empty()),
        (
            Label::new("take-back"),
            matches!(step.action, Action::Fold { .. }) || step.is_jumped_over(),
        ),
        (Label::new("clash-guess"), !step.conflict_set.is_empty() && clashes_with_guess),
        (Label::new("inherit"), step.blames.is_some() && !step.is_jumped_over()),
        (Label::new("put-back"), step.revision().is_some_and(survives)),
    ];
    let others = others.into_iter().filter_map(|(label, ran)| ran.then_some(label));
    std::iter::once(step.line).chain(others).collect()
}
