//! What Multi-Colouring and 3D Medusa share. A constraint with two options left is a *pair*:
//! exactly one is true. Pairs join up into a *cluster* of two colours, of which one is all true and
//! the other all false.

use serde_json::{Value, json};

use crate::grid::{Board, Candidate, Constraint, Literal};
use crate::solve::techniques::finder::{Argument, exactly_two, open};
use crate::solve::techniques::proofs::single;
use crate::trace::{Rule, Tone};

/// Which pairs are followed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// The two places for a digit in a house.
    OneDigit,
    /// Those, and the two candidates of a cell.
    AllDigits,
}

#[derive(Clone, Copy)]
struct Member {
    candidate: Candidate,
    colour: usize,
    /// The pair through which it was coloured, and the other half of that. The root has none.
    source: Option<(Constraint, Candidate)>,
}

#[derive(Clone)]
pub(super) struct Cluster<'a> {
    board: &'a Board,
    reach: Reach,
    /// In the order of colouring, from the root outwards.
    members: Vec<Member>,
}

impl<'a> Cluster<'a> {
    /// Every cluster that has a pair.
    pub fn all(board: &'a Board, reach: Reach) -> Vec<Self> {
        let (mut clusters, mut is_coloured) = (Vec::new(), vec![false; Candidate::COUNT]);
        for root in open(board, board.empty_cells(), board.size().digits()) {
            if !is_coloured[root.index()] {
                let cluster = Self::spread(board, reach, root, 0);
                cluster.candidates().for_each(|member| is_coloured[member.index()] = true);
                clusters.extend((cluster.members.len() > 1).then_some(cluster));
            }
        }
        clusters
    }

    fn spread(board: &'a Board, reach: Reach, root: Candidate, colour: usize) -> Self {
        let mut members = vec![Member { candidate: root, colour, source: None }];
        let mut next = 0;
        while let Some(&Member { candidate: from, colour, .. }) = members.get(next) {
            let constraints = board.rules().constraints_of(from);
            for pair in constraints.skip(usize::from(reach == Reach::OneDigit)) {
                let halves = exactly_two(board.options(pair)).into_iter().flatten();
                for candidate in halves {
                    if members.iter().all(|member| member.candidate != candidate) {
                        let source = Some((pair, from));
                        members.push(Member { candidate, colour: 1 - colour, source });
                    }
                }
            }
            next += 1;
        }
        Self { board, reach, members }
    }

    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.members.iter().map(|member| member.candidate)
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self.candidates().any(|member| member == candidate)
    }

    pub fn coloured(&self, colour: usize) -> impl Iterator<Item = Candidate> {
        self.members.iter().filter(move |it| it.colour == colour).map(|it| it.candidate)
    }

    /// A member of `colour` that cannot be true together with `candidate`.
    pub fn rival_of(&self, candidate: Candidate, colour: usize) -> Option<Candidate> {
        let peers = self.board.rules().peers(candidate.cell);
        self.coloured(colour).find(|member| match member.digit == candidate.digit {
            true => peers.contains(member.cell),
            false => member.cell == candidate.cell,
        })
    }

    /// Two members of `colour` that cannot both be true.
    pub fn clash(&self, colour: usize) -> Option<[Candidate; 2]> {
        self.coloured(colour).find_map(|member| Some([member, self.rival_of(member, colour)?]))
    }

    /// The same cluster with its colours exchanged.
    pub fn swapped(&self) -> Self {
        let swap = |member: &Member| Member { colour: 1 - member.colour, ..*member };
        Self { members: self.members.iter().map(swap).collect(), ..*self }
    }

    /// Only the pairs that join up `wanted`, so that a reader need not follow the rest. The first
    /// of them has colour 0. The cluster must have no [`clash`](Self::clash).
    pub fn joining(&self, wanted: &[Candidate]) -> Self {
        let mut cluster = Self::spread(self.board, self.reach, wanted[0], 0);
        let mut needed = wanted.to_vec();
        for member in cluster.members.iter().rev() {
            if needed.contains(&member.candidate) {
                needed.extend(member.source.map(|(_, from)| from));
            }
        }
        cluster.members.retain(|member| needed.contains(&member.candidate));
        cluster
    }

    /// Shows that `colour` cannot be the true one, since `then` would fail. Then places the other.
    pub fn refute(&self, colour: usize, then: Vec<Rule>) -> Vec<Rule> {
        let fill = |colour| {
            let members = self.members.iter().filter(move |member| member.colour == colour);
            members.filter_map(|member| member.source).map(|(pair, _)| single(pair))
        };
        let root = self.members[0];
        let that = Literal { candidate: root.candidate, holds: root.colour == colour };
        let refutation = Rule::Suppose { that, then: fill(colour).chain(then).collect() };
        [refutation].into_iter().chain(fill(1 - colour)).collect()
    }

    /// Each pair, with its halves in the order of their colours.
    fn pairs(&self) -> impl Iterator<Item = (Constraint, [Candidate; 2])> {
        self.members.iter().filter_map(|&Member { candidate, colour, source }| {
            let (pair, from) = source?;
            Some((pair, if colour == 0 { [candidate, from] } else { [from, candidate] }))
        })
    }

    pub fn roles(&self) -> Value {
        let pairs = self.pairs().map(|(pair, halves)| json!({ "among": pair, "halves": halves }));
        let colours = [0, 1].map(|colour| Vec::from_iter(self.coloured(colour)));
        json!({ "pairs": Vec::from_iter(pairs), "colours": colours })
    }

    pub fn draw(&self, argument: Argument) -> Argument {
        let argument =
            argument.colour(Tone::Cause, self.coloured(0)).colour(Tone::Partner, self.coloured(1));
        self.pairs().fold(argument, |argument, (_, halves)| argument.path(true, &halves))
    }
}
