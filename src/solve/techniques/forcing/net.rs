//! A net: all that one assumption forces, with the causes of each fact.
//!
//! Unlike a chain, a net remembers. A cell that loses one candidate to an early step and another
//! to a late one may be left with a single, so a fact can have several causes.

use super::pattern::Pattern;
use super::thread::{End, Move, Thread};
use crate::solve::techniques::chains::bits;
use crate::solve::techniques::chains::choices::{Choices, Claim};

/// Why a fact holds.
#[derive(Debug, Clone, Copy)]
pub(super) enum Reason {
    Assumed,
    /// False, because the fact at this place made a rival true.
    Rival(u16),
    /// True, as the last option of this choice.
    Last(u16),
    /// False, by this one of the net's patterns.
    Pattern(u16),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Fact {
    pub claim: Claim,
    reason: Reason,
    /// The length of one line of causes back to the assumption: a cheap floor under its size.
    pub depth: u16,
}

#[derive(Clone)]
pub(super) struct Net<'a> {
    choices: &'a Choices,
    /// In the order in which they were found, so causes come before their effects.
    pub facts: Vec<Fact>,
    /// Where each known claim is among the facts.
    places: Vec<u16>,
    pub patterns: Vec<Pattern>,
    /// The false candidates, then the true ones. A fact that contradicts another is left out.
    known: [Vec<u64>; 2],
    /// A candidate that was found to be both true and false, which ends the net.
    pub clash: Option<usize>,
}

/// How many options a choice has left, and their numbers xor-ed together. That is the number of
/// the last option, once only one is left.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub left: u16,
    pub xor: u16,
}

impl Tally {
    /// One for each choice, before anything has been supposed.
    pub fn of_all(choices: &Choices) -> Vec<Self> {
        let tallies = choices.all.iter().map(|choice| Self {
            left: choice.options().len() as u16,
            xor: choice.options().fold(0, |xor, option| xor ^ option as u16),
        });
        tallies.collect()
    }
}

/// The net has reached a contradiction.
pub(super) struct Clash;

impl<'a> Net<'a> {
    pub fn new(choices: &'a Choices) -> Self {
        let count = choices.candidates.len();
        let (places, known) = (vec![0; 2 * count], [bits::empty(count), bits::empty(count)]);
        Self {
            choices,
            facts: Vec::with_capacity(count + 1),
            places,
            patterns: Vec::new(),
            known,
            clash: None,
        }
    }

    pub fn clear(&mut self) {
        self.facts.clear();
        self.patterns.clear();
        self.known.iter_mut().for_each(|set| set.fill(0));
        self.clash = None;
    }

    /// The candidates that it has found to be true, or false.
    #[inline]
    pub fn known(&self, holds: bool) -> &[u64] {
        &self.known[usize::from(holds)]
    }

    #[inline]
    pub fn knows(&self, claim: Claim) -> bool {
        bits::contains(self.known(claim.holds()), claim.candidate())
    }

    #[inline(always)]
    pub fn learn(&mut self, claim: Claim, reason: Reason, depth: u16) -> Result<(), Clash> {
        if !self.knows(claim) {
            self.places[claim.index()] = self.facts.len() as u16;
            self.facts.push(Fact { claim, reason, depth });
            if self.knows(!claim) {
                self.clash = Some(claim.candidate());
                return Err(Clash);
            }
            bits::insert(&mut self.known[usize::from(claim.holds())], claim.candidate());
        }
        Ok(())
    }

    /// [`learn`](Self::learn) that each of `candidates` is false, a word of them at a time.
    #[inline]
    pub fn learn_false(
        &mut self,
        candidates: &[u64],
        reason: Reason,
        depth: u16,
    ) -> Result<(), Clash> {
        for (index, &word) in candidates.iter().enumerate() {
            let new = word & !self.known[0][index];
            let claims = bits::in_word(index, new).map(Claim::off);
            if new & self.known[1][index] != 0 {
                return claims.into_iter().try_for_each(|claim| self.learn(claim, reason, depth));
            }
            self.known[0][index] |= new;
            for claim in claims {
                self.places[claim.index()] = self.facts.len() as u16;
                self.facts.push(Fact { claim, reason, depth });
            }
        }
        Ok(())
    }

    fn place(&self, claim: Claim) -> usize {
        self.places[claim.index()].into()
    }

    pub fn depth(&self, claim: Claim) -> usize {
        self.facts[self.place(claim)].depth.into()
    }

    /// How many facts `claims` rest on, themselves included. Their places are left in `marks`.
    pub fn size(&self, claims: &[Claim], marks: &mut Vec<u64>) -> usize {
        marks.clear();
        marks.resize(self.facts.len().div_ceil(64), 0);
        claims.iter().for_each(|&claim| _ = bits::insert(marks, self.place(claim)));
        let mut size = 0;
        for word in (0..marks.len()).rev() {
            let mut unvisited = u64::MAX;
            while let Some(bit) = (marks[word] & unvisited).checked_ilog2() {
                unvisited = (1 << bit) - 1;
                self.mark_causes(self.facts[word * 64 + bit as usize], marks);
                size += 1;
            }
        }
        size
    }

    #[inline]
    fn mark_causes(&self, Fact { claim, reason, .. }: Fact, marks: &mut [u64]) {
        let mut mark_gone = |gone| _ = bits::insert(marks, self.place(Claim::off(gone)));
        match reason {
            Reason::Assumed => {}
            Reason::Rival(place) => _ = bits::insert(marks, place.into()),
            Reason::Last(choice) => {
                let options = self.choices.all[usize::from(choice)].options();
                options.filter(|&option| option != claim.candidate()).for_each(mark_gone);
            }
            Reason::Pattern(number) => {
                self.patterns[usize::from(number)].gone(self.choices).for_each(&mut mark_gone);
            }
        }
    }

    /// The moves that lead to `claim`.
    pub fn thread_to(&self, claim: Claim) -> Thread {
        self.thread(&[claim], End::Reaches(self.choices.literal(claim)))
    }

    /// The moves that lead to a dead end: the choice that was left with a false candidate.
    pub fn thread_to_clash(&self, candidate: usize) -> Thread {
        let Reason::Last(choice) = self.facts[self.place(Claim::on(candidate))].reason else {
            unreachable!("a true assumption rules out its rivals before they can rule it out")
        };
        let choice = &self.choices.all[usize::from(choice)];
        let gone: Vec<_> = choice.options().map(Claim::off).collect();
        self.thread(&gone, End::Breaks(choice.constraint))
    }

    fn thread(&self, claims: &[Claim], end: End) -> Thread {
        let (choices, mut marks) = (self.choices, Vec::new());
        self.size(claims, &mut marks);
        let mut moves = Vec::new();
        let mut last_pattern = None;
        for Fact { claim, reason, .. } in bits::iter(&marks).map(|place| self.facts[place]) {
            let candidate = choices.candidates[claim.candidate()];
            match reason {
                Reason::Assumed | Reason::Rival(_) => {}
                Reason::Last(choice) => {
                    let constraint = choices.all[usize::from(choice)].constraint;
                    moves.push(Move::Single { candidate, constraint });
                }
                Reason::Pattern(number) => {
                    if last_pattern.replace(number) != Some(number) {
                        moves.push(self.patterns[usize::from(number)].to_move(choices));
                    }
                    if let Some(Move::Pattern { victims, .. }) = moves.last_mut() {
                        victims.push(candidate);
                    }
                }
            }
        }
        let assumption = choices.literal(self.facts[0].claim);
        Thread { assumption, moves, end }.trimmed(&choices.board)
    }
}
