//! Dancing links: a sparse matrix whose rows and columns can be taken out and put back cheaply.
//!
//! Every 1 is a node in two circular lists, its row and its column. A node that is unlinked from
//! a list still points at its old neighbours, so undoing in reverse order needs no copy.

use std::collections::BTreeMap;

use crate::grid::{Board, Candidate, Cell, Constraint};

/// An index into the nodes: first the root, then a header for each column, then the rows.
pub(super) type Id = usize;

const ROOT: Id = 0;

#[derive(Clone, Copy)]
struct Node {
    left: Id,
    right: Id,
    up: Id,
    down: Id,
    column: Id,
}

pub(super) struct Matrix {
    nodes: Vec<Node>,
    /// How many rows each column has, by header.
    lengths: Vec<usize>,
    constraints: Vec<Constraint>,
    headers: BTreeMap<Constraint, Id>,
    /// By node, counted from the first row.
    candidates: Vec<Candidate>,
    /// The rows that the latest `select` took out.
    rivals: Vec<Candidate>,
}

impl Matrix {
    /// The constraints that `board` has yet to meet, against its open candidates.
    pub fn new(board: &Board) -> Self {
        let rules = board.rules();
        let in_houses = rules.houses().flat_map(|house| {
            board.missing(house).iter().map(move |digit| Constraint::House(house, digit))
        });
        let constraints: Vec<_> =
            board.empty_cells().iter().map(Constraint::Cell).chain(in_houses).collect();
        let mut matrix = Self {
            nodes: Vec::new(),
            lengths: vec![0; constraints.len() + 1],
            headers: constraints.iter().copied().zip(1..).collect(),
            constraints,
            candidates: Vec::new(),
            rivals: Vec::new(),
        };
        matrix.add_ring(matrix.lengths.len());
        for candidate in board.empty_cells().iter().flat_map(|c| board.options(Constraint::Cell(c)))
        {
            let first = matrix.add_ring(rules.constraints_of(candidate).count());
            for (node, constraint) in (first..).zip(rules.constraints_of(candidate)) {
                matrix.append(node, matrix.headers[&constraint]);
                matrix.candidates.push(candidate);
            }
        }
        matrix
    }

    /// The first of the columns with the fewest rows, unless every column is covered.
    pub fn shortest_column(&self) -> Option<Id> {
        self.around(ROOT, |node| node.right).min_by_key(|&column| self.lengths[column])
    }

    pub fn rows_in(&self, column: Id) -> Vec<Id> {
        self.around(column, |node| node.down).collect()
    }

    /// The rows that are left for an empty `cell`.
    pub fn rows_of(&self, cell: Cell) -> Vec<Id> {
        self.rows_in(self.headers[&Constraint::Cell(cell)])
    }

    pub fn constraint(&self, column: Id) -> Constraint {
        self.constraints[column - 1]
    }

    pub fn candidate(&self, row: Id) -> Candidate {
        self.candidates[row - self.lengths.len()]
    }

    /// Covers the columns of `row`. Returns the rows that went with them, itself included.
    pub fn select(&mut self, row: Id) -> &[Candidate] {
        self.rivals.clear();
        let mut node = self.nodes[row].right;
        while node != row {
            self.cover(self.nodes[node].column);
            node = self.nodes[node].right;
        }
        self.cover(self.nodes[row].column);
        &self.rivals
    }

    /// Undoes the latest `select`.
    pub fn deselect(&mut self, row: Id) {
        self.uncover(self.nodes[row].column);
        let mut node = self.nodes[row].left;
        while node != row {
            self.uncover(self.nodes[node].column);
            node = self.nodes[node].left;
        }
    }

    /// Takes `row` out of all its columns.
    pub fn hide(&mut self, row: Id) {
        self.unlink_rest_of_row(row);
        self.unlink(row);
    }

    /// Undoes the latest `hide`.
    pub fn show(&mut self, row: Id) {
        self.relink(row);
        self.relink_rest_of_row(row);
    }

    /// Takes out `column`, and every row that has a 1 in it.
    fn cover(&mut self, column: Id) {
        let Node { left, right, .. } = self.nodes[column];
        (self.nodes[left].right, self.nodes[right].left) = (right, left);
        let mut row = self.nodes[column].down;
        while row != column {
            self.rivals.push(self.candidate(row));
            self.unlink_rest_of_row(row);
            row = self.nodes[row].down;
        }
    }

    /// `cover`, backwards.
    fn uncover(&mut self, column: Id) {
        let mut row = self.nodes[column].up;
        while row != column {
            self.relink_rest_of_row(row);
            row = self.nodes[row].up;
        }
        let Node { left, right, .. } = self.nodes[column];
        (self.nodes[left].right, self.nodes[right].left) = (column, column);
    }

    fn unlink_rest_of_row(&mut self, start: Id) {
        let mut node = self.nodes[start].right;
        while node != start {
            self.unlink(node);
            node = self.nodes[node].right;
        }
    }

    fn relink_rest_of_row(&mut self, start: Id) {
        let mut node = self.nodes[start].left;
        while node != start {
            self.relink(node);
            node = self.nodes[node].left;
        }
    }

    /// Takes `node` out of its column. It remembers its neighbours.
    fn unlink(&mut self, node: Id) {
        let Node { up, down, column, .. } = self.nodes[node];
        (self.nodes[up].down, self.nodes[down].up) = (down, up);
        self.lengths[column] -= 1;
    }

    fn relink(&mut self, node: Id) {
        let Node { up, down, column, .. } = self.nodes[node];
        (self.nodes[up].down, self.nodes[down].up) = (node, node);
        self.lengths[column] += 1;
    }

    /// The other nodes of the circular list that `start` is in.
    fn around(&self, start: Id, next: fn(&Node) -> Id) -> impl Iterator<Item = Id> {
        let all = std::iter::successors(Some(start), move |&id| Some(next(&self.nodes[id])));
        all.skip(1).take_while(move |&id| id != start)
    }

    /// Adds `length` nodes, linked left and right in a circle. Returns the first.
    fn add_ring(&mut self, length: usize) -> Id {
        let first = self.nodes.len();
        self.nodes.extend((0..length).map(|n| Node {
            left: first + (n + length - 1) % length,
            right: first + (n + 1) % length,
            up: first + n,
            down: first + n,
            column: first + n,
        }));
        first
    }

    /// Links `node` in at the bottom of `column`.
    fn append(&mut self, node: Id, column: Id) {
        let last = self.nodes[column].up;
        self.nodes[node] = Node { up: last, down: column, column, ..self.nodes[node] };
        (self.nodes[last].down, self.nodes[column].up) = (node, node);
        self.lengths[column] += 1;
    }
}
