//! A forcing chain or net that has been found, and its proof.

use super::roles::Form;
use super::thread::Thread;
use super::{figure, roles};
use crate::grid::{Board, Literal};
use crate::solve::techniques::{Argument, proofs};
use crate::trace::Rule;

pub(super) struct Derivation<'a> {
    pub board: &'a Board,
    pub form: Form,
    pub threads: Vec<Thread>,
    pub conclusion: Literal,
}

impl Derivation<'_> {
    pub fn argue(&self) -> Argument {
        let roles = roles::of(self.board, self.form, &self.threads, self.conclusion);
        Argument {
            figure: figure::of(self.board.rules(), &roles),
            roles: serde_json::json!(roles),
            proof: self.proof(),
        }
    }

    fn proof(&self) -> Vec<Rule> {
        let mut then: Vec<_> = self.threads.iter().map(Thread::proof).collect();
        match self.form {
            Form::DeadEnd => return then,
            Form::Cases(constraint) => then.push(proofs::single(constraint)),
            Form::EitherWay => {}
        }
        vec![Rule::Suppose { that: !self.conclusion, then }]
    }
}
