//! Chooses a worksheet's questions, so that they differ in kind and none gives another away.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::shift::Shift;
use crate::analyze::{Pick, Traits};
use crate::grid::Candidate;
use crate::render::exercise::Topic;
use crate::trace::Start;

/// A position this few steps after another shows what happened there, or says so in its question.
const TOO_CLOSE: u64 = 3;

#[derive(Debug, Clone, Copy)]
pub(super) struct Question<'a> {
    pub topic: &'a Topic,
    pub shift: Shift,
}

/// Up to `count` questions, in the order of the search: one for each idea, then a second for each,
/// and so on.
///
/// Within a round the rarest ideas come first, since they are what sets this puzzle apart.
pub(super) fn choose<'a>(topics: &'a [Topic], count: usize, start: &Start) -> Vec<Question<'a>> {
    let traits = Traits::of(&start.algorithm);
    // A deduction holds however the rows and columns lie, so its board may be shuffled. Where a
    // solver guesses depends on their order, and a guess in the first empty cell has to stay there.
    let in_order =
        start.cells.as_ref().map_or(traits.picks == Some(Pick::First), |it| it == "first");
    let is_fixed = |topic: &Topic| {
        !traits.fills_forced || topic.idea == "guess" || in_order && topic.has_guessed
    };
    // The others leave the puzzle as it lies to those that need it.
    let first_shift = usize::from(topics.iter().any(is_fixed));
    let shifts = |topic: &Topic| if is_fixed(topic) { 0..1 } else { first_shift..usize::MAX };

    let mut by_idea = BTreeMap::<_, Vec<&Topic>>::new();
    for topic in topics {
        by_idea.entry((&topic.idea, topic.is_second_try)).or_default().push(topic);
    }
    let mut groups: Vec<_> = by_idea.into_values().collect();
    // A search with no ladder has one kind of pattern at most, which is common but is its whole point.
    groups.sort_by_key(|group| (traits.uses_techniques || group[0].pattern.is_none(), group.len()));
    let mut chosen: Vec<Question<'_>> = Vec::new();
    for _ in 0..count {
        for group in &mut groups {
            if chosen.len() == count {
                break;
            }
            // Neighbouring positions look alike, and a late one is too easy.
            let room = |topic: &Topic| {
                let gaps = chosen.iter().map(|other| topic.number.abs_diff(other.topic.number));
                gaps.fold(TOO_CLOSE + 1, u64::min)
            };
            group.retain(|topic| room(topic) > 0);
            // A pattern that is neither shuffled nor undone would spoil every later question.
            let lasts =
                |topic: &Topic| topic.pattern.is_some() && topic.is_on_track && is_fixed(topic);
            group.sort_by_key(|topic| (lasts(topic), Reverse(room(topic)), topic.number));
            let next =
                group.iter().find_map(|topic| Question::beside(&chosen, topic, shifts(topic)));
            chosen.extend(next);
        }
    }
    chosen.sort_by_key(|question| question.topic.number);
    chosen
}

impl<'a> Question<'a> {
    /// A way to ask about `topic` on the same sheet as `others`, if there is one.
    fn beside(others: &[Self], topic: &'a Topic, shifts: Range<usize>) -> Option<Self> {
        let shifts = Shift::all(topic.shown.size()).take(shifts.end).skip(shifts.start);
        let is_safe =
            |new: &Self| others.iter().all(|it| !new.gives_away(it) && !it.gives_away(new));
        let houses = topic.pattern.as_deref().unwrap_or_default();
        let mut shifts: Vec<_> = shifts.collect();
        // Or an answer would speak of "rows 9 and 3".
        shifts.sort_by_key(|shift| !shift.keeps_order(houses));
        shifts.into_iter().map(|shift| Self { topic, shift }).find(is_safe)
    }

    fn gives_away(&self, other: &Self) -> bool {
        let is_among = |told: Candidate, answer: &[Candidate]| {
            answer.iter().any(|&it| other.shift.candidate(it) == self.shift.candidate(told))
        };
        let (Topic { shown, failed, .. }, Topic { placed, removed, .. }) =
            (self.topic, other.topic);
        let follows = self.shift == other.shift && self.topic.number > other.topic.number;
        let is_close = self.topic.number.abs_diff(other.topic.number) <= TOO_CLOSE;
        // What a pattern rules out is missing from the candidates of the boards after it.
        let lacks_removed =
            other.topic.pattern.is_some() && removed.iter().any(|&it| !shown.is_open(it));
        follows && (is_close || lacks_removed)
            || shown.grid().iter().any(|digit| is_among(digit, placed))
            || failed.is_some_and(|guess| is_among(guess, placed) || is_among(guess, removed))
    }
}
