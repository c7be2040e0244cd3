//! The first boards of a failed run as a tree, in whatever order it searched, and what they show
//! of the digits that the solver takes and refuses.

use super::clashes::peer_holding;
use super::step::{blanks, digits_in, includes, without};
use crate::grid::{Board, Candidate, Cell, CellSet, DigitSet, Grid};

/// Gives each cell its place in the order in which a solver takes them.
pub(super) type Order = fn(Cell) -> usize;

/// By rows, by columns, and backwards.
pub(super) const ORDERS: [Order; 3] =
    [|it| it.index(), |it| it.column() * 16 + it.row(), |it| 255 - it.index()];

pub(super) struct Tree {
    /// The puzzle, and then each other board where it first came.
    pub nodes: Vec<Node>,
}

pub(super) struct Node {
    pub number: u64,
    pub grid: Grid,
    pub parent: Option<usize>,
    /// The cells that it adds to its parent.
    pub added: CellSet,
    pub children: Vec<usize>,
}

/// What the solver made of the digits of one cell on one board.
pub(super) struct Choice<'a> {
    pub node: &'a Node,
    pub cell: Cell,
    pub taken: DigitSet,
    pub refused: DigitSet,
}

impl Node {
    /// Whether it adds a digit that clashes or spoils a sum, and nothing is built on it.
    fn is_failed_test(&self) -> bool {
        let mut added = digits_in(&self.grid, self.added).filter(|_| self.added.len() == 1);
        let fails = |it: Candidate| {
            peer_holding(&self.grid, it).is_some()
                || !without(&self.grid, self.added).digits_in_reach(it.cell).contains(it.digit)
        };
        self.children.is_empty() && added.any(fails)
    }
}

impl Tree {
    /// A board's parent is the latest one before it that it includes.
    pub fn new(boards: Vec<(u64, Grid)>) -> Self {
        let (mut nodes, mut filled) = (Vec::<Node>::new(), Vec::new());
        for (number, grid) in boards {
            let cells = grid.filled();
            let is_included = |&at: &usize| {
                (filled[at] - cells) == CellSet::EMPTY && includes(&grid, &nodes[at].grid)
            };
            let parent = (0..nodes.len()).rev().find(is_included);
            let added = parent.map_or(CellSet::EMPTY, |at| cells - filled[at]);
            if let Some(parent) = parent.filter(|_| !added.is_empty()) {
                let child = nodes.len();
                nodes[parent].children.push(child);
            } else if !nodes.is_empty() {
                continue;
            }
            filled.push(cells);
            nodes.push(Node { number, grid, parent, added, children: Vec::new() });
        }
        Self { nodes }
    }

    /// Each board after the puzzle, with its parent.
    pub fn steps(&self) -> impl Iterator<Item = (&Node, &Node)> {
        self.nodes.iter().filter_map(|node| Some((&self.nodes[node.parent?], node)))
    }

    /// Whether the solver writes a digit before it tests it, so that many boards are only tests.
    pub fn writes_first(&self) -> bool {
        let failed_tests = self.nodes.iter().filter(|node| node.is_failed_test()).count();
        failed_tests > 2 && 4 * failed_tests > self.nodes.len()
    }

    /// Whether it has ever gone back to a board and made another guess there.
    pub fn has_retried(&self) -> bool {
        let writes_first = self.writes_first();
        let is_guess = |&&child: &&usize| !(writes_first && self.nodes[child].children.is_empty());
        self.nodes.iter().any(|node| node.children.iter().filter(is_guess).count() > 1)
    }

    /// Whether no cell that was filled has ever been empty again.
    pub fn never_erases(&self) -> bool {
        self.nodes.windows(2).all(|pair| (pair[0].grid.filled() & blanks(&pair[1].grid)).is_empty())
    }

    /// Where the solver would go on from `grid`, if it has always taken the cells in one order.
    pub fn next_cell_rule(&self) -> impl Fn(&Grid) -> Option<Cell> + use<> {
        let first = |grid: &Grid, rank: Order| blanks(grid).iter().min_by_key(|&cell| rank(cell));
        let is_kept = |&rank: &Order| {
            self.steps().all(|(parent, node)| node.added.only() == first(&parent.grid, rank))
        };
        let order = ORDERS.into_iter().find(is_kept);
        move |grid| first(grid, order?)
    }

    /// `is_finished` says whether the solver is done with a board. Where it fills several cells
    /// between prints, what it refused cannot be seen, and there are no choices.
    pub fn choices(&self, is_finished: impl Fn(&Grid) -> bool) -> Vec<Choice<'_>> {
        let tries = |node: &Node| -> Vec<Candidate> {
            let children = node.children.iter().map(|&child| &self.nodes[child]);
            children.flat_map(|child| digits_in(&child.grid, child.added)).collect()
        };
        let all_tries: Vec<_> = self.nodes.iter().map(tries).collect();
        let is_one_cell = |tries: &Vec<Candidate>| tries.iter().all(|it| it.cell == tries[0].cell);
        if !all_tries.iter().all(is_one_cell) {
            return Vec::new();
        }
        let counts_up = all_tries.iter().all(|tries| tries.is_sorted_by_key(|it| it.digit));
        let writes_first = self.writes_first();
        let looks_ahead =
            self.has_retried() && !self.nodes.iter().any(|node| is_dead(&Board::new(&node.grid)));
        let next_cell = self.next_cell_rule();

        let choice = |(node, tries): (&'_ Node, &Vec<Candidate>)| {
            let board = Board::new(&node.grid);
            let is_open = !writes_first && !is_dead(&board);
            let cell =
                tries.first().map(|it| it.cell).or(next_cell(&node.grid).filter(|_| is_open))?;
            let (mut taken, mut refused) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for digit in board.size().digits() {
                let tried = node.children.iter().map(|&child| &self.nodes[child]);
                let mut tried = tried.filter(|child| child.grid.get(cell) == Some(digit));
                let is_passed = counts_up && tries.last().is_some_and(|last| digit < last.digit);
                match tried.next() {
                    // A solver that tests a digit after it writes it has taken those it builds on.
                    Some(child) if writes_first && child.children.is_empty() => {
                        refused |= is_finished(&child.grid).then_some(digit).into_iter().collect();
                    }
                    Some(_) => taken.insert(digit),
                    None if looks_ahead && kills(&board, Candidate::new(cell, digit)) => {}
                    None if is_passed || is_finished(&node.grid) => refused.insert(digit),
                    None => {}
                }
            }
            Some((cell, taken, refused))
        };
        let choices = self.nodes.iter().zip(&all_tries).filter_map(|(node, tries)| {
            choice((node, tries)).map(|(cell, taken, refused)| Choice {
                node,
                cell,
                taken,
                refused,
            })
        });
        choices.collect()
    }
}

/// Whether no digit fits in some empty cell.
pub(super) fn is_dead(board: &Board) -> bool {
    board.empty_cells().iter().any(|cell| board.candidates(cell).is_empty())
}

fn kills(board: &Board, digit: Candidate) -> bool {
    let is_left_empty = |peer| board.candidates(peer).only() == Some(digit.digit);
    board.is_open(digit) && board.rules().peers(digit.cell).iter().any(is_left_empty)
}
