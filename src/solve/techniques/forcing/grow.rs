//! Grows a net from an assumption, until it runs dry or contradicts itself.

use super::basics;
use super::net::{Clash, Net, Reason, Tally};
use crate::solve::techniques::Rating;
use crate::solve::techniques::chains::bits::{self, Table};
use crate::solve::techniques::chains::choices::{Choices, Claim, Sort};

/// What a net may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    /// Hidden singles of the assumption's digit.
    OneDigit,
    /// Naked and hidden singles.
    Singles,
    /// Singles, and where they run dry, locked candidates, pairs and X-Wings.
    Basics,
}

impl Rules {
    /// Sudoku Explainer's rating for the smallest such net.
    pub const fn rating(self) -> Rating {
        match self {
            Self::OneDigit => 75,
            Self::Singles => 85,
            Self::Basics => 90,
        }
    }
}

/// Grows one net after another on the same board, in the same memory.
pub(super) struct Grower<'a> {
    choices: &'a Choices,
    rules: Rules,
    rivals: &'a Table,
    untouched: Vec<Tally>,
    tallies: Vec<Tally>,
    net: Net<'a>,
}

impl<'a> Grower<'a> {
    pub fn new(choices: &'a Choices, rules: Rules) -> Self {
        let untouched = Tally::of_all(choices);
        let rivals = choices.rivals(rules != Rules::OneDigit);
        Self {
            choices,
            rules,
            rivals,
            tallies: untouched.clone(),
            untouched,
            net: Net::new(choices),
        }
    }

    pub fn grow(&mut self, assumption: Claim) -> &Net<'a> {
        self.tallies.copy_from_slice(&self.untouched);
        self.net.clear();
        let _ = self.spread(assumption);
        &self.net
    }

    /// Takes the eliminations in the order in which they were found, which keeps the net shallow.
    fn spread(&mut self, assumption: Claim) -> Result<(), Clash> {
        self.net.learn(assumption, Reason::Assumed, 1)?;
        if assumption.holds() {
            self.rule_out_rivals(0)?;
        }
        let mut next = 0;
        while let Some(&fact) = self.net.facts.get(next) {
            if !fact.claim.holds() {
                self.place_last_options(fact.claim.candidate(), fact.depth + 1)?;
            }
            next += 1;
            if next == self.net.facts.len() && self.rules == Rules::Basics {
                self.use_patterns()?;
            }
        }
        Ok(())
    }

    #[inline]
    fn place_last_options(&mut self, eliminated: usize, depth: u16) -> Result<(), Clash> {
        let holders = self.choices.holding(eliminated);
        // Noting the singles as bits spares four branches that the processor cannot predict.
        let mut singles = 0;
        for (sort, &choice) in holders.iter().enumerate() {
            let tally = &mut self.tallies[choice];
            tally.left -= 1;
            tally.xor ^= eliminated as u16;
            singles |= u64::from(tally.left == 1) << sort;
        }
        if self.rules == Rules::OneDigit {
            singles &= !(1 << Sort::Cell as u8);
        }
        let known = self.net.facts.len();
        for choice in bits::in_word(0, singles).map(|sort| holders[sort]) {
            let last = Claim::on(self.tallies[choice].xor.into());
            self.net.learn(last, Reason::Last(choice as u16), depth)?;
        }
        for &choice in self.choices.further_holding(eliminated) {
            let Tally { left, xor } = &mut self.tallies[choice];
            (*left, *xor) = (*left - 1, *xor ^ eliminated as u16);
            if *left == 1 {
                self.net.learn(Claim::on((*xor).into()), Reason::Last(choice as u16), depth)?;
            }
        }
        (known..self.net.facts.len()).try_for_each(|place| self.rule_out_rivals(place))
    }

    fn rule_out_rivals(&mut self, place: usize) -> Result<(), Clash> {
        let fact = self.net.facts[place];
        let (placed, reason) = (fact.claim.candidate(), Reason::Rival(place as u16));
        self.net.learn_false(&self.rivals[placed], reason, fact.depth + 1)
    }

    /// Learns all that the easiest kind of pattern rules out.
    fn use_patterns(&mut self) -> Result<(), Clash> {
        for pattern in basics::easiest(self.choices, &self.tallies, self.net.known(false)) {
            let reason = Reason::Pattern(self.net.patterns.len() as u16);
            let causes = pattern.gone(self.choices).map(|gone| self.net.depth(Claim::off(gone)));
            let depth = causes.max().unwrap_or(0) as u16 + 1;
            self.net.patterns.push(pattern);
            for victim in pattern.victims(self.choices) {
                self.net.learn(Claim::off(victim), reason, depth)?;
            }
        }
        Ok(())
    }
}
