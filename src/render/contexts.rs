//! For tests: notes the names that each template is given, to compare with the manual.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, OnceLock};

use minijinja::Value;
use minijinja::value::ValueKind;

/// Names, each with the names inside it. A list stands for all its items.
#[derive(Default)]
struct Shape(BTreeMap<String, Shape>);

/// Other tests render at the same time, so only templates from this folder are noted.
static WATCHED: OnceLock<String> = OnceLock::new();
static SEEN: Mutex<BTreeMap<String, Shape>> = Mutex::new(BTreeMap::new());

pub(crate) fn watch(folder: &Path) {
    WATCHED.set(folder.to_string_lossy().into_owned()).unwrap();
}

pub(super) fn note(folder: &str, template: &str, context: &Value) {
    if WATCHED.get().is_some_and(|watched| watched == folder) {
        SEEN.lock().unwrap().entry(template.to_owned()).or_default().add(context);
    }
}

/// A row for each set of templates that are given the same names.
pub(crate) fn table() -> String {
    let mut rows: Vec<(Vec<String>, String)> = Vec::new();
    for (template, shape) in SEEN.lock().unwrap().iter().filter(|(_, shape)| !shape.0.is_empty()) {
        let (template, names) = (format!("`{template}`"), shape.describe());
        match rows.iter_mut().find(|row| row.1 == names) {
            Some(row) => row.0.push(template),
            None => rows.push((vec![template], names)),
        }
    }
    rows.iter()
        .map(|(templates, names)| format!("| {} | {names} |\n", templates.join(" ")))
        .collect()
}

impl Shape {
    fn add(&mut self, value: &Value) {
        match value.kind() {
            ValueKind::Map => {
                for key in value.try_iter().unwrap() {
                    let name = key.to_string();
                    // A key such as a cell is data, not a name.
                    let name = if name.contains(|c: char| c.is_ascii_digit() || c == '-') {
                        "…".into()
                    } else {
                        name
                    };
                    self.0.entry(name).or_default().add(&value.get_item(&key).unwrap());
                }
            }
            ValueKind::Seq => value.try_iter().unwrap().for_each(|item| self.add(&item)),
            _ => {}
        }
    }

    fn describe(&self) -> String {
        let describe = |(name, inner): (&String, &Self)| match inner.0.is_empty() {
            true => name.clone(),
            false => format!("{name} ({})", inner.describe()),
        };
        self.0.iter().map(describe).collect::<Vec<_>>().join(", ")
    }
}
