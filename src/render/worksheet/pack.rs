//! Sheets for a class: numbered, in one document, with all their keys at the back.

use std::io::Write;
use std::sync::Arc;

use minijinja::{Value, context};

use crate::render::composer::for_format;
use crate::render::{Answers, Composer, Engine, Error, Renderer, data};

/// The exercises on one puzzle. They wait to be laid out until it is known how many sheets there are.
pub(crate) struct Sheet {
    /// The name of its template in `worksheet/`, which makes the sheet or its key.
    kind: &'static str,
    engine: Arc<Engine>,
    facts: Value,
}

impl Composer<'_> {
    pub(in crate::render) fn sheet(&self, kind: &'static str, facts: Value) -> Sheet {
        Sheet { kind, engine: Arc::clone(&self.engine), facts }
    }
}

impl Renderer {
    /// Writes nothing if there are no `sheets`.
    pub(crate) fn pack(
        &self,
        sheets: &[Sheet],
        answers: Answers,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let Some(first) = sheets.first() else { return Ok(()) };
        let half = |is_key: bool, is_left_out: bool| {
            let lay_out = |(number, Sheet { kind, engine, facts }): (usize, &Sheet)| {
                let place = context! { kind => *kind, is_key, number => (sheets.len() > 1).then_some(number), answers => data(answers) };
                engine.say(
                    &for_format(&format!("worksheet/{kind}"), self.format),
                    context! { ..place, ..facts.clone() },
                )
            };
            (1..).zip(sheets).filter(|_| !is_left_out).map(lay_out).collect::<Result<Value, _>>()
        };
        let pack = context! {
            kind => first.kind,
            count => sheets.len(),
            sheets => half(false, answers == Answers::Only)?,
            keys => half(true, answers == Answers::None)?,
            ..first.facts.clone()
        };
        let document = first.engine.render(&for_format("worksheet/pack", self.format), pack)?;
        Ok(out.write_all(document.as_bytes())?)
    }
}
