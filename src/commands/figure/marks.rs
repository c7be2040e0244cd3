//! The marks that an author puts on a board.

use serde::Deserialize;

use crate::commands::Error;
use crate::grid::{Candidate, Cell, House, HouseKind, Rules};
use crate::render::{Mark, Scene};
use crate::trace::Tone;

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(super) struct MarkOptions {
    /// Show the candidates, or with =no hide them [default: where the step or a mark needs them]
    #[cfg_attr(feature = "cli", arg(long, value_name = "yes|no", hide_possible_values = true))]
    #[cfg_attr(feature = "cli", arg(num_args = 0..=1, require_equals = true, default_missing_value = "yes"))]
    #[cfg_attr(feature = "cli", arg(value_parser = clap::builder::BoolishValueParser::new()))]
    candidates: Option<bool>,

    /// Pick out cells (r1c2), houses (r1, c2, b3, d1, x2) and candidates (4@r1c2), with circles
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST"))]
    mark: Vec<String>,

    /// The same, with squares
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST"))]
    partner: Vec<String>,

    /// The same, with diamonds
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST"))]
    extra: Vec<String>,

    /// Strike out candidates
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST"))]
    strike: Vec<String>,
}

impl MarkOptions {
    /// Adds the marks to `scene`. If one is in an empty cell, the candidates come into view. One
    /// that is about a candidate which the board lacks is left out, with a warning.
    pub fn apply<'a>(
        &self,
        mut scene: Scene<'a>,
        warnings: &mut Vec<String>,
    ) -> Result<Scene<'a>, Error> {
        for (key, lists, tone) in [
            ("--mark", &self.mark, Some(Tone::Cause)),
            ("--partner", &self.partner, Some(Tone::Partner)),
            ("--extra", &self.extra, Some(Tone::Extra)),
            ("--strike", &self.strike, None),
        ] {
            let refusal = |reason: String| Error::bad(format_args!("{key}: {reason}"));
            let items = lists.iter().flat_map(|list| list.split([',', ' ', '\t']));
            for item in items.filter(|item| !item.is_empty()) {
                let mark = read_mark(item, tone, scene.board.rules()).map_err(refusal)?;
                if let Mark::Candidate(named, _) | Mark::Removed(named) = mark {
                    let digit = scene.board.grid().get(named.cell);
                    if digit.is_some_and(|digit| digit != named.digit) {
                        return Err(refusal(format!(
                            "{named} cannot be shown: that cell has another digit"
                        )));
                    }
                    scene.shows_candidates |= digit.is_none();
                    if digit.is_none() && !scene.board.is_open(named) {
                        warnings.push(format!(
                            "{key}: {named} is not a candidate in this position, so it is not drawn"
                        ));
                        continue;
                    }
                }
                scene = scene.with([mark]);
            }
        }
        scene.shows_candidates = self.candidates.unwrap_or(scene.shows_candidates);
        Ok(scene)
    }
}

/// Something to pick out in a tone, or with none to strike out.
fn read_mark(item: &str, tone: Option<Tone>, rules: &Rules) -> Result<Mark, String> {
    let size = rules.size();
    let candidate = item.parse::<Candidate>().ok().filter(|it| size.has(it.cell, it.digit));
    let cell = item.parse::<Cell>().ok().filter(|&cell| size.cells().contains(cell));
    let house = item.parse::<House>().ok();
    match (candidate, cell, house, tone) {
        (Some(candidate), .., None) => Ok(Mark::Removed(candidate)),
        (Some(candidate), .., Some(tone)) => Ok(Mark::Candidate(candidate, tone)),
        (_, Some(cell), _, Some(tone)) => Ok(Mark::Cell(cell, tone)),
        (.., Some(house), Some(tone)) if !rules.cells_in(house).is_empty() => {
            Ok(Mark::House(house, tone))
        }
        (.., Some(house), Some(_)) if house.kind() > HouseKind::Box => {
            Err(format!("this puzzle's rules have no {} {item}", house.kind()))
        }
        _ => {
            let others =
                if tone.is_some() { "a cell (r1c2), a house (r1, c2, b3) or " } else { "" };
            Err(format!("{item} is not {others}a candidate (4@r1c2) of a {size} grid"))
        }
    }
}
