//! The search for any size, which treats cells and digits in houses alike, as constraints.
//!
//! It guesses in the constraint that has the fewest options for the number of dead ends that it
//! has caused, and starts afresh now and then until it has a solution. So it homes in on the part
//! of the grid where the trouble is, and an unlucky first guess does not bury it.
//!
//! Its constraints are those of the rows, the columns and the boxes, whatever their shape. Any
//! [further](super::further) rules are asked whenever those have nothing more to say.

use std::borrow::Cow;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use super::further::{Candidates, Further};
use crate::grid::{Board, Candidate, Cell, Digit, Grid, Rules, Size};

/// Constraints are numbered: the cells first, then each digit of each house.
const CONSTRAINTS: usize = 4 * 256;

/// How many guesses the first attempt gets. Each later one gets twice as many as the last.
const FIRST_ATTEMPT: u64 = 300;

/// A hard killer needs thousands of guesses however it starts.
const FIRST_ATTEMPT_AT_A_KILLER: u64 = 10_000;

/// The cells of a sum that fails share this much blame, so a small sum points at its cells most.
const BLAME_FOR_A_SUM: usize = 12;

/// What a search for solutions found.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Found {
    /// Different solutions. If there are fewer than were asked for, and the search did not give
    /// up, then these are all.
    pub grids: Vec<Grid>,
    /// Whether the work limit ended the search.
    pub gave_up: bool,
}

/// Lists up to `cap` solutions, in at most `limit` guesses.
pub(super) fn search(board: &Board, cap: usize, limit: u64) -> Found {
    let (rules, is_killer) = (board.rules(), !board.rules().cages().is_empty());
    let mut search = ConstraintCounter {
        rules,
        layout: &Layout::of(rules),
        further: (!rules.is_classic()).then(|| Further::new(rules)),
        losses: Vec::new(),
        blame: [1; CONSTRAINTS],
        choices: if is_killer { 256 } else { CONSTRAINTS },
        forced: Vec::new(),
        grids: Vec::new(),
        cap,
        guesses: 0,
        restart_at: if is_killer { FIRST_ATTEMPT_AT_A_KILLER } else { FIRST_ATTEMPT },
        limit,
    };
    let Some(start) = search.start(board) else { return Found::default() };
    loop {
        match search.explore(start.clone()) {
            ControlFlow::Break(Stop::Restart) => search.restart_at *= 2,
            end => {
                let gave_up = end == ControlFlow::Break(Stop::Limit);
                return Found { grids: search.grids, gave_up };
            }
        }
    }
}

/// A candidate as one of the options of one constraint.
#[derive(Clone, Copy, Default)]
struct Slot {
    constraint: u16,
    bit: u16,
}

/// Which candidates each constraint holds, and the reverse.
#[derive(Clone)]
struct Layout {
    /// By constraint and bit, the candidate's index.
    members: Vec<[u16; 16]>,
    /// By the candidate's index, its four constraints.
    slots: Vec<[Slot; 4]>,
}

impl Layout {
    fn of(rules: &Rules) -> Cow<'static, Self> {
        static LAYOUTS: [OnceLock<Layout>; Size::ALL.len()] =
            [const { OnceLock::new() }; Size::ALL.len()];
        if rules.set().regions.is_empty() {
            Cow::Borrowed(LAYOUTS[rules.size() as usize].get_or_init(|| Self::new(rules)))
        } else {
            Cow::Owned(Self::new(rules))
        }
    }

    fn new(rules: &Rules) -> Self {
        let mut members = vec![[0; 16]; CONSTRAINTS];
        let mut slots = vec![[Slot::default(); 4]; Candidate::COUNT];
        let mut filled = [0; CONSTRAINTS];
        for candidate in Candidate::each(rules.cells(), rules.digits()) {
            let Candidate { cell, digit } = candidate;
            let [row, column, r#box] =
                rules.lines_and_box(cell).map(|house| 256 + house.index() * 16 + digit.index());
            slots[candidate.index()] = [cell.index(), row, column, r#box].map(|constraint| {
                let place = filled[constraint];
                filled[constraint] += 1;
                members[constraint][place] = candidate.index() as u16;
                Slot { constraint: constraint as u16, bit: 1 << place }
            });
        }
        Self { members, slots }
    }

    /// The index of the first candidate among the `options` of `constraint`.
    fn first(&self, constraint: usize, options: u16) -> usize {
        self.members[constraint][options.trailing_zeros() as usize % 16].into()
    }
}

/// The ways that are left to meet each constraint. One that has a single option is met.
#[derive(Clone)]
struct State {
    options: [u16; CONSTRAINTS],
    counts: [u8; CONSTRAINTS],
}

impl State {
    /// A cell's options are its digits, in order.
    fn candidates(&self) -> &Candidates {
        self.options.first_chunk().expect("the cells come first")
    }
}

#[derive(PartialEq)]
enum Stop {
    Enough,
    Restart,
    Limit,
}

struct ConstraintCounter<'a> {
    rules: &'a Rules,
    layout: &'a Layout,
    further: Option<Further>,
    /// What the further rules have just ruled out.
    losses: Vec<Candidate>,
    /// One more than the number of dead ends that each constraint has caused.
    blame: [u32; CONSTRAINTS],
    /// How many of the constraints it may guess in. A sum learns most from a guess in a cell.
    choices: usize,
    /// Candidates that have to be true, and whose rivals are still to be eliminated.
    forced: Vec<usize>,
    grids: Vec<Grid>,
    cap: usize,
    guesses: u64,
    restart_at: u64,
    limit: u64,
}

impl ConstraintCounter<'_> {
    /// The board with its singles placed, unless that is a dead end.
    fn start(&mut self, board: &Board) -> Option<State> {
        let size = board.size();
        let mut state = State { options: [0; CONSTRAINTS], counts: [0; CONSTRAINTS] };
        let open = board.empty_cells().iter();
        let open = open.flat_map(|cell| Candidate::each(cell.into(), board.candidates(cell)));
        for candidate in open.chain(board.grid().iter()) {
            for Slot { constraint, bit } in self.layout.slots[candidate.index()] {
                state.options[usize::from(constraint)] |= bit;
                state.counts[usize::from(constraint)] += 1;
            }
        }
        if state.counts.iter().filter(|&&count| count > 0).count() < 4 * size.cell_count() {
            return None;
        }
        let singles = (0..CONSTRAINTS).filter(|&constraint| state.counts[constraint] == 1);
        self.forced.extend(singles.map(|single| self.layout.first(single, state.options[single])));
        self.settle(&mut state).map(|()| state)
    }

    fn explore(&mut self, mut state: State) -> ControlFlow<Stop> {
        while let Some(constraint) = self.most_pressing(&state) {
            self.spend_guess()?;
            let candidate = self.layout.first(constraint, state.options[constraint]);
            let mut guess = state.clone();
            self.further.iter_mut().for_each(|further| further.resume(state.candidates()));
            self.forced.push(candidate);
            if self.settle(&mut guess).is_some() {
                self.explore(guess)?;
            }
            self.further.iter_mut().for_each(|further| further.resume(state.candidates()));
            if self
                .eliminate(&mut state, candidate)
                .and_then(|()| self.settle(&mut state))
                .is_none()
            {
                return ControlFlow::Continue(());
            }
        }
        self.grids.push(self.solution(&state));
        if self.grids.len() == self.cap {
            return ControlFlow::Break(Stop::Enough);
        }
        ControlFlow::Continue(())
    }

    fn spend_guess(&mut self) -> ControlFlow<Stop> {
        self.guesses += 1;
        if self.guesses > self.limit {
            ControlFlow::Break(Stop::Limit)
        } else if self.guesses > self.restart_at && self.grids.is_empty() {
            // Starting afresh after a solution would find it twice.
            ControlFlow::Break(Stop::Restart)
        } else {
            ControlFlow::Continue(())
        }
    }

    /// The unmet constraint with the most blame for the square of its number of options.
    fn most_pressing(&self, state: &State) -> Option<usize> {
        let (mut best, mut best_blame, mut best_width) = (None, 0, 1);
        for (constraint, (&count, &blame)) in
            state.counts[..self.choices].iter().zip(&self.blame).enumerate()
        {
            let blame = if count > 1 { blame } else { 0 };
            let width = u32::from(count).pow(2);
            if blame * best_width > best_blame * width {
                (best, best_blame, best_width) = (Some(constraint), blame, width);
            }
        }
        best
    }

    /// Follows every rule until none has more to say. Returns nothing at a dead end.
    fn settle(&mut self, state: &mut State) -> Option<()> {
        loop {
            self.place_forced(state)?;
            let Some(further) = &mut self.further else { return Some(()) };
            self.losses.clear();
            if let Err(cells) = further.find(state.candidates(), &mut self.losses) {
                let share = BLAME_FOR_A_SUM.div_ceil(cells.len().max(1)) as u32;
                cells.iter().for_each(|cell| self.blame[cell.index()] += share);
                return None;
            } else if self.losses.is_empty() {
                return Some(());
            }
            while let Some(lost) = self.losses.pop() {
                if state.options[lost.cell.index()] >> lost.digit.index() & 1 == 1 {
                    self.eliminate(state, lost.index())?;
                }
            }
        }
    }

    /// Eliminates the rivals of every forced candidate. Returns nothing at a dead end.
    fn place_forced(&mut self, state: &mut State) -> Option<()> {
        while let Some(candidate) = self.forced.pop() {
            for Slot { constraint, bit } in self.layout.slots[candidate] {
                let constraint = usize::from(constraint) % CONSTRAINTS;
                let mut rivals = state.options[constraint] & !bit;
                while rivals != 0 {
                    self.eliminate(state, self.layout.first(constraint, rivals))?;
                    rivals &= rivals - 1;
                }
            }
        }
        Some(())
    }

    /// Rules out an open candidate. Returns nothing if a constraint has no option left.
    #[inline]
    fn eliminate(&mut self, state: &mut State, candidate: usize) -> Option<()> {
        for Slot { constraint, bit } in self.layout.slots[candidate] {
            let constraint = usize::from(constraint) % CONSTRAINTS;
            state.options[constraint] &= !bit;
            state.counts[constraint] -= 1;
            match state.counts[constraint] {
                0 => {
                    self.blame[constraint] += 1;
                    self.forced.clear();
                    return None;
                }
                1 => self.forced.push(self.layout.first(constraint, state.options[constraint])),
                _ => {}
            }
        }
        Some(())
    }

    fn solution(&self, state: &State) -> Grid {
        let digit_in = |cell: Cell| state.options[cell.index()].trailing_zeros() as usize;
        let mut grid = Grid::blank(self.rules);
        for cell in self.rules.cells() {
            grid.set(cell, Some(Digit::from_index(digit_in(cell))));
        }
        grid
    }
}
