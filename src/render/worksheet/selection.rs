//! Chooses a worksheet's questions, so that they differ in kind and none gives another away.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::shift::Shift;
use crate::analyze::{Pick, Traits};
use crate::grid::{Board, Candidate};
use crate::render::facts::is_retry;
use crate::render::narrator::Narrator;
use crate::trace::{Action, Error, Plan, Source, Step};

/// A position this few steps after another shows what happened there, or says so in its question.
const TOO_CLOSE: u64 = 3;

/// Of each kind, questions are drawn from the first this many.
const MOST_TOPICS: usize = 500;

/// A step that can be asked about.
#[derive(Clone)]
pub(super) struct Topic {
    pub step: Step,
    /// What its question tells: its board, and a guess that has just been taken back.
    shown: Board,
    failed: Option<Candidate>,
    /// Whether its board has to lie as the puzzle's does.
    is_fixed: bool,
    /// Whether it is a pattern that is neither shuffled nor undone, and so spoils later questions.
    lasts: bool,
}

/// Up to `count` questions, in the order of the search: one of each kind, then a second of each,
/// and so on.
pub(super) fn choose<'a>(
    plan: &Plan,
    source: &mut impl Source,
    count: usize,
    all: &'a [Shift],
) -> Result<Vec<(Topic, &'a Shift)>, Error> {
    let (mut kinds, mut chosen) = (topics(plan, source)?, Vec::<(Topic, &Shift)>::new());
    // The others leave the puzzle as it lies to those that need it.
    let first_shift = usize::from(kinds.iter().flatten().any(|topic| topic.is_fixed));
    for turn in (0..kinds.len()).cycle().take(count * kinds.len()) {
        // Neighbouring positions look alike, and a late one is too easy.
        let room = |topic: &Topic| {
            let gaps =
                chosen.iter().map(|(other, _)| topic.step.number.abs_diff(other.step.number));
            gaps.fold(TOO_CLOSE + 1, u64::min)
        };
        kinds[turn].retain(|topic| room(topic) > 0 && chosen.len() < count);
        kinds[turn].sort_by_key(|topic| (topic.lasts, Reverse(room(topic)), topic.step.number));
        let next = kinds[turn].iter().find_map(|topic| {
            let is_safe = |&shift: &&Shift| {
                let mut others = chosen.iter().map(|(other, its_shift)| (other, *its_shift));
                others.all(|it| !gives_away(it, (topic, shift)) && !gives_away((topic, shift), it))
            };
            shifts(topic, all, first_shift)
                .into_iter()
                .find(is_safe)
                .map(|shift| (topic.clone(), shift))
        });
        chosen.extend(next);
    }
    chosen.sort_by_key(|(topic, _)| topic.step.number);
    Ok(chosen)
}

/// By kind, and the rarest kinds first, since they are what sets this puzzle apart.
fn topics(plan: &Plan, source: &mut impl Source) -> Result<Vec<Vec<Topic>>, Error> {
    let (start, traits) = (plan.start(), Traits::of(&plan.start().algorithm));
    let in_order =
        start.cells.as_ref().map_or(traits.picks == Some(Pick::First), |it| it == "first");
    let (mut kinds, mut met) = (BTreeMap::<_, Vec<Topic>>::new(), HashSet::new());
    let mut before = (start.to_puzzle().board(), None);
    plan.walk(source, &mut |replay, step| {
        // A search meets one choice or one dead end, its subject, again and again.
        let (is_second_try, subject, taken_back) = match step.action {
            Action::Guess { among, .. } => (is_retry(replay, among), Some(among), None),
            Action::Backtrack { among, candidate, .. } | Action::Fold { among, candidate, .. } => {
                (step.before.option_count(among) > 1, Some(among), Some(candidate))
            }
            Action::DeadEnd(broken) => (false, Some(broken), None),
            _ => (false, None, None),
        };
        let (shown, failed) = std::mem::replace(&mut before, (replay.board().clone(), taken_back));
        // A deduction holds however the rows and columns lie, so its board may be shuffled. Where a
        // solver guesses depends on their order, and a guess in the first empty cell has to stay there.
        let is_fixed = !traits.fills_forced
            || Narrator::kind(step) == "guess"
            || in_order && step.totals.guesses > 0;
        let lasts = is_fixed && step.pattern().is_some() && plan.is_on_track(replay);
        let idea = if step.is_jumped_over() { "jump" } else { Narrator::idea(step) };
        let kind = (idea.to_owned(), is_second_try);
        if Narrator::kind(step) != "fold" && subject.is_none_or(|it| met.insert((kind.clone(), it)))
        {
            let alike = kinds.entry(kind).or_default();
            alike.push(Topic { step: step.clone(), shown, failed, is_fixed, lasts });
            alike.truncate(MOST_TOPICS);
        }
        Ok::<_, Error>(())
    })?;
    let mut kinds = Vec::from_iter(kinds.into_values());
    // A search with no ladder has one kind of pattern at most, which is common but is its whole point.
    kinds.sort_by_key(|it| (traits.uses_techniques || it[0].step.pattern().is_none(), it.len()));
    Ok(kinds)
}

/// The ways in which its board may lie, the best first.
fn shifts<'a>(topic: &Topic, all: &'a [Shift], first: usize) -> Vec<&'a Shift> {
    let (skipped, most) = if topic.is_fixed { (0, 1) } else { (first, usize::MAX) };
    let mut shifts = Vec::from_iter(all.iter().skip(skipped).take(most));
    // Or an answer would speak of "rows 9 and 3".
    let toned = topic.step.pattern().into_iter().flat_map(|it| &it.figure.houses);
    let houses = Vec::from_iter(toned.map(|&(house, _)| house));
    shifts.sort_by_key(|shift| !shift.keeps_order(houses.clone()));
    shifts
}

/// Whether the words or the board of one question answer another.
fn gives_away((one, shift): (&Topic, &Shift), (other, its_shift): (&Topic, &Shift)) -> bool {
    let Step { number, placed, removed, .. } = &other.step;
    let is_among = |told: Candidate, answer: &[Candidate]| {
        answer.iter().any(|&it| its_shift.candidate(it) == shift.candidate(told))
    };
    let follows = shift == its_shift && one.step.number > *number;
    // What a pattern rules out is missing from the candidates of the boards after it.
    let lacks_removed =
        other.step.pattern().is_some() && removed.iter().any(|&it| !one.shown.is_open(it));
    follows && (one.step.number - number <= TOO_CLOSE || lacks_removed)
        || one.shown.grid().iter().any(|digit| is_among(digit, placed))
        || one.failed.is_some_and(|guess| is_among(guess, placed) || is_among(guess, removed))
}
