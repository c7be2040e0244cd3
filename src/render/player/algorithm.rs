//! What `words/algorithms/NAME/` says of an algorithm. A log may name one that has no folder.

use minijinja::{Value, context};

use crate::render::{Engine, Error, data};
use crate::trace::Start;

/// Its `name`, and what it `adds` to the algorithm before it.
pub(crate) fn ladder(engine: &Engine, algorithm: &str) -> Result<Value, Error> {
    let file = format!("words/algorithms/{algorithm}/ladder.j2");
    if !engine.has(&file) {
        return Ok(context! { name => algorithm, adds => () });
    }
    let mut words = engine.words(&file, ())?;
    Ok(context! { name => words.part("name")?, adds => words.part("adds")? })
}

/// Its lines, each with `labels`, `indent` and `words`. An algorithm that has no file has none.
///
/// A line of the file is `LABELS | CODE`, where the labels, if any, are those that events name.
pub(crate) fn pseudocode(engine: &Engine, start: &Start) -> Result<Vec<Value>, Error> {
    let name = format!("words/algorithms/{}/pseudocode.j2", start.algorithm);
    if !engine.has(&name) {
        return Ok(Vec::new());
    }
    let [cell_order, digit_order, path_kind] = [&start.cells, &start.digits, &start.path].map(data);
    let text = engine.render(&name, context! { cell_order, digit_order, path_kind })?;
    Ok(text.lines().filter(|line| !line.trim().is_empty()).map(line).collect())
}

fn line(text: &str) -> Value {
    let (labels, code) = text.split_once("| ").unwrap_or(("", text));
    let words = code.split_whitespace().map(|word| Value::from_safe_string(word.to_owned()));
    context! {
        labels => labels.split_whitespace().map(Value::from).collect::<Value>(),
        indent => code.len() - code.trim_start().len(),
        words => words.collect::<Vec<_>>(),
    }
}
