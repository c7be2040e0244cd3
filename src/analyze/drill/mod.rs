//! Positions in which to practise a technique.
//!
//! Some techniques are the easiest step in one puzzle of a million, so positions come from a bank,
//! which `examples/drills/make.py` makes. Shuffling rows, columns and digits disguises a position, and leaves
//! it with the same techniques.

mod near_miss;

use super::hint::Hint;
use crate::grid::{Board, Puzzle, Rules, Size};
use crate::input;
use crate::solve::random::Random;
use crate::solve::{Ladder, Level, Technique};
use crate::trace::Event;
pub(crate) use near_miss::{NearMiss, Patterns, Trial};

/// On each line, a technique and a HoDoKu line.
const BANK: &str = include_str!("../../../examples/drills/bank.txt");

/// A position, with its candidates, in which nothing on the technique's ladder is easier.
pub(crate) struct Drill {
    pub technique: Technique,
    pub puzzle: Puzzle,
}

impl Drill {
    /// Drills without end, of those `techniques` that the bank has. No technique comes again until
    /// all have come, and nor does a position.
    pub fn deal(techniques: &[Technique], seed: u64) -> impl Iterator<Item = Self> {
        let mut random = Random::new(seed);
        let decks = techniques.iter().map(|&it| (it, Deck::of(banked(it))));
        let mut decks = Deck::of(decks.filter(|(_, positions)| !positions.cards.is_empty()));
        std::iter::from_fn(move || {
            let (technique, positions) = decks.draw(&mut random)?;
            let puzzle = input::parse(positions.draw(&mut random)?).ok()?;
            Some(Self { technique: *technique, puzzle: shuffled(&puzzle, &mut random) })
        })
    }

    /// The events of the technique's first finding.
    pub fn step(&self) -> Vec<Event> {
        Hint::next(&self.puzzle, &Ladder::of([self.technique])).events().cloned().collect()
    }

    /// The techniques that a player might find instead, where they are not told which to look for.
    pub fn rivals() -> Vec<&'static str> {
        let patterns = Ladder::extended().only(|it| it.level() <= Level::Hard);
        patterns.rungs().iter().filter(|it| Self::covers(it)).map(Technique::name).collect()
    }

    /// The names of the techniques that it [`covers`](Self::covers).
    pub fn techniques() -> Vec<&'static str> {
        Technique::all().iter().filter(|it| Self::covers(it)).map(Technique::name).collect()
    }

    /// Whether the bank, whose positions are all classic, could have `technique`.
    pub fn covers(technique: &Technique) -> bool {
        technique.suits(&Rules::classic(Size::Nine))
    }
}

fn banked(technique: Technique) -> impl Iterator<Item = &'static str> {
    BANK.lines().filter_map(move |line| line.strip_prefix(technique.name())?.strip_prefix(' '))
}

fn shuffled(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    // The same draws move the givens in the same way as the board.
    let givens = Board::new(puzzle.givens()).shuffled(&mut random.clone());
    let board = puzzle.board().shuffled(random);
    Puzzle::new(givens.grid().clone()).with_entries(board.grid()).with_marks(board.marks())
}

/// Cards that are shuffled again each time that they have all been drawn.
struct Deck<T> {
    cards: Vec<T>,
    left: usize,
}

impl<T> Deck<T> {
    fn of(cards: impl Iterator<Item = T>) -> Self {
        Self { cards: cards.collect(), left: 0 }
    }

    fn draw(&mut self, random: &mut Random) -> Option<&mut T> {
        if self.left == 0 {
            random.shuffle(&mut self.cards);
            self.left = self.cards.len();
        }
        self.left = self.left.checked_sub(1)?;
        self.cards.get_mut(self.left)
    }
}
