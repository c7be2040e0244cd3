//! Finds the mistakes in a program that would explain its failed run.

use std::cmp::Ordering;

use super::clashes::unheld;
use super::fault::{Cause, Fault, Kind};
use super::flaws;
use super::moves::singles_finish;
use super::step::{blanks, digits_in, includes};
use super::tree::{Choice, Node, ORDERS, Tree, is_dead};
use crate::grid::{Board, Candidate, CellSet, Digit, DigitSet, Grid, HouseKind, Tie};

/// More causes than this would be no help.
const MOST_CAUSES: usize = 4;

/// What a failed run has shown.
pub(super) struct Evidence<'a> {
    pub tree: Tree,
    pub last_board: &'a Grid,
    /// The last board that the tree holds.
    pub last_recorded: Grid,
    /// Whether the tree holds the whole run, and the program ended it by giving up.
    pub is_exhaustive: bool,
    pub is_depth_first: bool,
    pub says_no_solution: bool,
    /// Every digit that the run has written anywhere.
    pub written_digits: DigitSet,
}

impl Evidence<'_> {
    /// The causes that fit all that was seen, or failing that the usual ones for this fault.
    pub fn causes(&self, fault: &Fault) -> Vec<Cause> {
        let mut causes = self.fitting_causes(fault);
        if causes.is_empty() {
            causes = self.usual_causes(fault);
        }
        causes.truncate(MOST_CAUSES);
        causes
    }

    pub fn fitting_causes(&self, fault: &Fault) -> Vec<Cause> {
        let (tree, puzzle) = (&self.tree, &self.tree.nodes[0].grid);
        let choices = tree.choices(|grid| {
            self.is_exhaustive || self.is_depth_first && !includes(&self.last_recorded, grid)
        });
        let mut flaws = flaws::explaining(&choices, puzzle.rules());
        let is_test_unknown = flaws.len() > 2 || choices.is_empty();
        flaws.retain(|_| !is_test_unknown);
        let tests = flaws.iter().copied().map(Cause::Test);
        let tried = match fault.kind {
            Kind::Skipped { tried, .. } => tried,
            // The last digit that fails the test is left on the board.
            Kind::Clash { .. } if tree.writes_first() && tree.never_erases() => {
                return tests.chain([Cause::NoErase]).collect();
            }
            Kind::Clash { .. } => return tests.collect(),
            _ => return Vec::new(),
        };

        let refusals: Vec<_> = choices.iter().flat_map(refusals_of_fitting_digits).collect();
        let explains_refusals = |reason: &dyn Fn(&Node, Candidate) -> bool| {
            !refusals.is_empty() && refusals.iter().all(|&(node, digit)| reason(node, digit))
        };
        let is_never_tried = !self.written_digits.contains(fault.digit)
            && (refusals.len() > 2
                || [1, puzzle.size().side()].contains(&fault.digit.get().into()))
            && explains_refusals(&|_, refused| refused.digit == fault.digit);
        let is_last_in_cage = |node: &Node, it: Candidate| {
            let cage = puzzle.rules().cage_of(it.cell);
            cage.is_some_and(|cage| (cage.cells - node.grid.filled()).len() == 1)
        };
        if explains_refusals(&is_last_in_cage) && !is_never_tried {
            return vec![Cause::StrictSum];
        }
        let was_solved = tried.is_empty()
            && (blanks(&fault.grid).len() == 1
                || self.fills_singles() && singles_finish(&fault.grid, true));
        let tries_only_one = self.written_digits.only().is_some_and(|digit| digit.get() == 1);
        let never_retries = !tree.has_retried() && (!tried.is_empty() || tries_only_one);
        let keeps_guesses = self.last_board != puzzle && tree.never_erases();
        let stops_at_given = tree.nodes.len() > 1
            && tried.is_empty()
            && tree.steps().all(|(_, node)| node.added.first() < puzzle.filled().first());

        let is_shared = explains_refusals(&|node, digit| {
            self.was_in_a_peer(digit, if node.children.is_empty() { node.number } else { u64::MAX })
        });
        // In a long run every digit has been nearby, so it counts only if none such was taken.
        let takes_struck_digits = || {
            choices.iter().any(|Choice { node, cell, taken, .. }| {
                taken
                    .iter()
                    .any(|digit| self.was_in_a_peer(Candidate::new(*cell, digit), node.number))
            })
        };

        let likelier = those_that_hold([
            (is_never_tried, Cause::DigitNeverTried(fault.digit)),
            (was_solved && !is_never_tried, Cause::NoReturnTrue),
            (never_retries, Cause::ReturnInLoop),
        ]);
        let rarer = those_that_hold([
            (keeps_guesses && never_retries && !self.says_no_solution, Cause::NoReturnFalse),
            (keeps_guesses && (tree.has_retried() || self.could_not_retry()), Cause::NoErase),
            (is_shared, Cause::SharedCandidates),
            (stops_at_given, Cause::StopsAtGivens),
        ]);
        let causes: Vec<_> = likelier.chain(tests).chain(rarer).collect();
        // Unless one of them accounts for each digit that was refused, the usual causes remain.
        let is_in_order = tree.next_cell_rule()(puzzle).is_some();
        let is_accounted_for = is_never_tried
            || is_shared && !takes_struck_digits()
            || !flaws.is_empty()
            || never_retries && is_in_order;
        let is_open = !causes.is_empty() && (is_test_unknown || !is_accounted_for);
        let usual = self.usual_causes(fault).into_iter().filter(|_| is_open);
        causes.iter().copied().chain(usual.filter(|it| !causes.contains(it))).collect()
    }

    fn fills_singles(&self) -> bool {
        self.tree.steps().any(|(_, node)| node.added.len() > 1)
    }

    fn breaks_both_diagonals(&self) -> bool {
        let (board, rules) = (Board::new(self.last_board), self.last_board.rules());
        let blanks_in = |house| (board.empty_cells() & rules.cells_in(house)).len();
        let diagonals = rules.houses_of_kind(HouseKind::Diagonal);
        diagonals.filter(|&house| board.missing(house).len() > blanks_in(house)).count() == 2
    }

    /// Whether no guess has another digit left, as long as all the others stay on the board.
    fn could_not_retry(&self) -> bool {
        let guesses = || digits_in(self.last_board, blanks(&self.tree.nodes[0].grid));
        let others = |guess: Candidate| {
            let digits = unheld(self.last_board, guess.cell) - guess.digit.into();
            digits.iter().map(move |digit| digit.cmp(&guess.digit))
        };
        // Lower digits were tried before if it counts up, and higher ones if it counts down.
        let is_all = |side| guesses().flat_map(others).all(|it| it == side);
        self.tree.nodes.len() > 1 && (is_all(Ordering::Less) || is_all(Ordering::Greater))
    }

    /// Whether a board before `number` had the digit in a peer, and so would have struck it out.
    fn was_in_a_peer(&self, Candidate { cell, digit }: Candidate, number: u64) -> bool {
        let peers = self.last_board.rules().peers(cell);
        let earlier = self.tree.nodes.iter().take_while(|node| node.number < number);
        earlier.flat_map(|it| digits_in(&it.grid, it.added & peers)).any(|it| it.digit == digit)
    }

    fn usual_causes(&self, fault: &Fault) -> Vec<Cause> {
        let (rules, has_retried) = (fault.grid.rules(), self.tree.has_retried());
        match fault.kind {
            Kind::Clash { ref peers, .. } => match peers[..] {
                [(Tie::House(house), _)] if house.kind() != HouseKind::Diagonal => {
                    vec![Cause::HouseTest(house.kind())]
                }
                [(Tie::House(_), _)] if self.breaks_both_diagonals() => {
                    vec![Cause::HouseTest(HouseKind::Diagonal)]
                }
                [(tie, _), ..] if peers.iter().all(|it| it.0 == tie) => vec![Cause::TieTest(tie)],
                _ => vec![Cause::EveryTest],
            },
            Kind::WrongSum { .. } => vec![Cause::SumTest],
            Kind::NotUndone { came_with_it: false, .. } => vec![Cause::NoErase],
            Kind::NotUndone { .. } => vec![Cause::NoEraseOfSingles],
            Kind::GivenChanged { .. } => vec![Cause::WritesOnGivens],
            Kind::Repeated { .. } => vec![Cause::LoopRestarts],
            Kind::TooHigh { .. } => vec![Cause::LoopTooLong],
            Kind::SolutionLost { .. } => vec![Cause::NoReturnTrue],
            Kind::PassedOver { is_dead_end: true, next: Some(_) } => vec![Cause::NoReturnFalse],
            Kind::PassedOver { next, is_dead_end } => {
                // A 0 passes the test only where no peer is blank.
                let blanks = blanks(self.last_board);
                let is_zero = blanks.iter().all(|cell| (rules.peers(cell) & blanks).is_empty());
                let moving_on = if next.is_some() { Cause::NextCell } else { Cause::StopsEarly };
                those_that_hold([
                    (is_zero, Cause::ZeroAsDigit),
                    (is_dead_end, Cause::NoReturnFalse),
                    (true, moving_on),
                    (!is_dead_end && has_dead_end_ahead(&fault.grid), Cause::NoReturnFalse),
                ])
                .collect()
            }
            Kind::Skipped { .. } => {
                let highest = Digit::from_index(rules.side() - 1);
                let shows_no_search = self.tree.nodes.len() == 1;
                let board = Board::new(&fault.grid);
                let is_needed = |digit| {
                    shows_no_search
                        && board.spots(digit).iter().any(|cell| board.candidates(cell).len() <= 2)
                };
                let lacks_highest = match self.written_digits.contains(highest) {
                    true => fault.digit == highest && self.fills_singles(),
                    false => {
                        fault.digit == highest
                            || self.written_digits.len() > 4
                            || is_needed(highest)
                    }
                };
                // The missed digit may have been tried after all, and the full board not printed.
                let mut guessed = fault.grid.clone();
                guessed.set(fault.cell, Some(fault.digit));
                let may_have_solved = self.fills_singles() && singles_finish(&guessed, true);
                those_that_hold([
                    (shows_no_search, Cause::NeverWrites),
                    (shows_no_search && !self.says_no_solution, Cause::NoReturnTrue),
                    (true, Cause::StrictTest),
                    (lacks_highest, Cause::DigitNeverTried(highest)),
                    (!shows_no_search, Cause::SharedCandidates),
                    (may_have_solved, Cause::NoReturnTrue),
                    (!has_retried, Cause::ReturnInLoop),
                ])
                .collect()
            }
        }
    }

    /// The first cell that is left behind by a solver which takes the cells in a fixed order.
    pub fn passed_over(&self, solution: Option<&Grid>) -> Option<Box<Fault>> {
        let steps = || self.tree.steps();
        let rank = ORDERS.into_iter().find(|rank| {
            let is_later = |(parent, node): (&Node, &Node)| {
                node.added.only().map(rank) > parent.added.only().map(rank)
            };
            steps().all(is_later)
        })?;
        let behind = |node: &Node| -> CellSet {
            blanks(&node.grid)
                .iter()
                .filter(|&cell| Some(rank(cell)) < node.added.only().map(rank))
                .collect()
        };
        let (parent, node) = steps().find(|(_, node)| !behind(node).is_empty())?;
        let cell = behind(node).iter().min_by_key(|&cell| rank(cell))?;
        let is_dead_end = Board::new(&parent.grid).candidates(cell).is_empty();
        // A short run may have come in this order by chance.
        let count = steps().count();
        let reaches_end = steps().any(|(_, node)| behind(node) == blanks(&node.grid));
        let is_habit = count >= 100 || count >= 12 && (reaches_end || is_dead_end);
        let kind = Kind::PassedOver { next: node.added.only(), is_dead_end };
        let needed = Candidate::new(
            cell,
            solution.and_then(|it| it.get(cell)).or(node.grid.get(node.added.only()?))?,
        );
        is_habit.then(|| Fault::new(kind, node.number, needed, &node.grid))
    }

    /// The fault of an answer that has empty cells, unless the search simply gave up there.
    pub fn holes_in_answer(&self, number: u64, solution: &Grid) -> Option<Box<Fault>> {
        let (answer, puzzle) = (self.last_board, &self.tree.nodes[0].grid);
        let board = Board::new(answer);
        let is_dead_end = is_dead(&board);
        let could_go_on = blanks(answer).iter().any(|cell| !board.candidates(cell).is_empty());
        let is_first_dead_end =
            is_dead_end && could_go_on && !self.tree.has_retried() && self.tree.nodes.len() > 2;
        let cell = blanks(answer).iter().min_by_key(|&cell| !board.candidates(cell).is_empty())?;
        let needed = Candidate::new(cell, solution.get(cell)?);
        let kind = Kind::PassedOver { next: None, is_dead_end };
        (answer != puzzle && !is_first_dead_end).then(|| Fault::new(kind, number, needed, answer))
    }
}

/// Whether in some cell each digit that fits is a peer's last, so that forward checking takes none.
fn has_dead_end_ahead(grid: &Grid) -> bool {
    let board = Board::new(grid);
    board.empty_cells().iter().any(|cell| {
        let last_digits =
            grid.rules().peers(cell).iter().filter_map(|it| board.candidates(it).only());
        (board.candidates(cell) - last_digits.collect()).is_empty()
    })
}

fn refusals_of_fitting_digits<'a>(
    choice: &Choice<'a>,
) -> impl Iterator<Item = (&'a Node, Candidate)> + use<'a> {
    let &Choice { node, cell, refused, .. } = choice;
    let fitting =
        refused & Board::new(&node.grid).candidates(cell) & node.grid.digits_in_reach(cell);
    fitting.iter().map(move |digit| (node, Candidate::new(cell, digit)))
}

fn those_that_hold<const N: usize>(causes: [(bool, Cause); N]) -> impl Iterator<Item = Cause> {
    causes.into_iter().filter_map(|(holds, cause)| holds.then_some(cause))
}
