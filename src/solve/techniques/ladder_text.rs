//! The text form of techniques and ladders, as `--techniques` takes it.

use std::fmt;
use std::str::FromStr;

use super::{Ladder, Level, Technique, aliases};
use crate::grid::Rules;

impl Ladder {
    pub(crate) const PRESETS: [&str; 7] =
        ["singles", "basics", "patterns", "default", "extended", "se", "all"];

    /// Its text form, less the techniques that have no use under `rules`.
    pub(crate) fn text_under(&self, rules: &Rules) -> String {
        let in_use = self.under(rules);
        let is_alike = |name: &&str| preset(name).is_some_and(|it| it.under(rules) == in_use);
        match Self::PRESETS.into_iter().find(is_alike) {
            Some(preset) => preset.to_owned(),
            None if in_use.rungs().is_empty() => self.to_string(),
            None => join(in_use.rungs(), ","),
        }
    }

    /// What a lesson means by `list`. There `all` is the default ladder, because stored lessons
    /// name its steps by number.
    #[cfg(any(feature = "cli", test))]
    pub(crate) fn list_of_lesson(list: &str) -> String {
        let item = |item: &str| match item.trim_start_matches([' ', '-']).trim_end() {
            name if name.eq_ignore_ascii_case("all") => item.replace(name, "default"),
            _ => item.to_owned(),
        };
        Vec::from_iter(list.split(',').map(item)).join(",")
    }
}

fn preset(name: &str) -> Option<Ladder> {
    Some(match name.to_lowercase().as_str() {
        "singles" => Ladder::up_to(Level::Easy),
        "basics" => Ladder::up_to(Level::Medium),
        "patterns" => Ladder::up_to(Level::Hard),
        "default" => Ladder::default(),
        "extended" => Ladder::extended(),
        "se" => Ladder::sudoku_explainer(),
        "all" => Ladder::of(Technique::all()),
        _ => return None,
    })
}

/// The technique with this name, or those that it is an alias of.
fn named(name: &str) -> Option<Vec<Technique>> {
    let known = Technique::all();
    if let Some(&technique) = known.iter().find(|technique| technique.name() == name) {
        return Some(vec![technique]);
    }
    let find = |name: &str| {
        let name = aliases::plain(name);
        known.iter().copied().find(|technique| aliases::plain(technique.name()) == name)
    };
    aliases::meaning(name).unwrap_or(&[name]).iter().map(|name| find(name)).collect()
}

/// A name that is neither a technique nor a preset, or a list that leaves no technique.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownTechnique(String);

impl UnknownTechnique {
    fn new(name: &str, presets: &[&'static str]) -> Self {
        if let Some(finder) = aliases::finder_of(name) {
            return Self(format!("{name:?} is a special case of {finder}, so name that instead"));
        }
        let techniques = Technique::all().into_iter().map(|technique| technique.name());
        let known = aliases::names().chain(techniques).chain(presets.iter().copied());
        Self(match crate::spelling::nearest(name, known) {
            Some(nearest) => {
                format!("there is no technique {name:?}; the nearest name is {nearest}")
            }
            None => format!("there is no technique {name:?}"),
        })
    }
}

impl FromStr for Technique {
    type Err = UnknownTechnique;
    fn from_str(name: &str) -> Result<Self, UnknownTechnique> {
        match named(name).as_deref() {
            None => Err(UnknownTechnique::new(name, &[])),
            Some(&[technique]) => Ok(technique),
            Some(several) => Err(UnknownTechnique(format!(
                "{name:?} stands for several techniques; choose one of {}",
                join(several, ", ")
            ))),
        }
    }
}

impl FromStr for Ladder {
    type Err = UnknownTechnique;
    fn from_str(list: &str) -> Result<Self, UnknownTechnique> {
        let (mut chosen, mut excluded) = (Vec::new(), Vec::new());
        for item in list.split(',').map(str::trim) {
            let (name, side) = match item.strip_prefix('-') {
                Some(name) => (name.trim(), &mut excluded),
                None => (item, &mut chosen),
            };
            let rungs = preset(name).map(|ladder| ladder.rungs().to_vec()).or_else(|| named(name));
            side.extend(rungs.ok_or_else(|| UnknownTechnique::new(name, &Ladder::PRESETS))?);
        }
        if chosen.is_empty() {
            chosen.extend(Self::default().rungs());
        }
        chosen.retain(|technique| !excluded.contains(technique));
        if chosen.is_empty() {
            return Err(UnknownTechnique(format!("{list:?} excludes every technique it chooses")));
        }
        Ok(Self::of(chosen))
    }
}

impl fmt::Display for Ladder {
    /// Writes a form that reads back as the same ladder.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::PRESETS.into_iter().find(|name| preset(name).as_ref() == Some(self)) {
            Some(preset) => f.write_str(preset),
            None => f.write_str(&join(self.rungs(), ",")),
        }
    }
}

fn join(techniques: &[Technique], separator: &str) -> String {
    Vec::from_iter(techniques.iter().map(Technique::name)).join(separator)
}
