//! The other names that techniques go by.

/// A name in use elsewhere, and the techniques that it stands for.
const ALIASES: &[(&str, &[&str])] = &[
    ("last-digit", &["full-house"]),
    ("only-choice", &["hidden-single"]),
    ("eliminate", &["naked-single"]),
    ("naked-twins", &["naked-pair"]),
    ("locked-candidates", &["pointing", "claiming"]),
    ("intersection-removal", &["pointing", "claiming"]),
    ("locked-candidates-1", &["pointing"]),
    ("locked-candidates-2", &["claiming"]),
    ("pointing-pair", &["pointing"]),
    ("pointing-triple", &["pointing"]),
    ("box-line-reduction", &["claiming"]),
    ("naked-subset", &["naked-pair", "naked-triple", "naked-quad"]),
    ("hidden-subset", &["hidden-pair", "hidden-triple", "hidden-quad"]),
    ("naked-quadruple", &["naked-quad"]),
    ("hidden-quadruple", &["hidden-quad"]),
    ("fish", &["x-wing", "swordfish", "jellyfish"]),
    ("finned-fish", &["finned-x-wing", "finned-swordfish", "finned-jellyfish"]),
    ("kite", &["two-string-kite"]),
    ("2-string-kite", &["two-string-kite"]),
    ("y-wing", &["xy-wing"]),
    ("ur", &["unique-rectangle"]),
    ("bug+1", &["bug"]),
    ("colouring", &["simple-colors"]),
    ("singles-chain", &["simple-colors"]),
    ("multicolouring", &["multi-colors"]),
    ("3d-medusa", &["medusa"]),
    ("x-cycle", &["x-chain"]),
    ("nice-loop", &["aic"]),
    ("alternating-inference-chain", &["aic"]),
    ("grouped-nice-loop", &["grouped-aic"]),
    ("als-xy-chain", &["als-chain"]),
    ("cage-single", &["last-in-cage"]),
    ("killer-combinations", &["cage-combinations"]),
    ("cage-pointing", &["cage-must-hold"]),
    ("rule-of-45", RULE_OF_45),
    ("45-rule", RULE_OF_45),
    ("innies", RULE_OF_45),
    ("outies", RULE_OF_45),
    ("innies-and-outies", RULE_OF_45),
    ("common-peer-elimination", &["common-peers"]),
    ("leftovers", &["law-of-leftovers"]),
];

const RULE_OF_45: &[&str] = &["innie-outie", "innie-outie-group", "innie-outie-difference"];

/// Patterns that have a name but no finder of their own, and the technique that finds them. They
/// are no aliases, since choosing or excluding one would take its relatives along unasked.
const SPECIAL_CASES: &[(&str, &str)] = &[
    ("locked-pair", "naked-pair"),
    ("locked-triple", "naked-triple"),
    ("sashimi-fish", "finned-fish"),
    ("sashimi-x-wing", "finned-x-wing"),
    ("sashimi-swordfish", "finned-swordfish"),
    ("sashimi-jellyfish", "finned-jellyfish"),
    ("hidden-rectangle", "unique-rectangle"),
    ("turbot-fish", "x-chain"),
    ("m-wing", "aic"),
    ("s-wing", "aic"),
    ("l-wing", "aic"),
    ("h-wing", "aic"),
    ("wxyz-wing", "als-xz"),
];

/// One spelling for `Simple Colouring`, `simple_colors` and the like.
pub(super) fn plain(name: &str) -> String {
    let name = name.trim().to_lowercase().replace([' ', '_', '/'], "-");
    let name = name.replace("colour", "color").replace("coloring", "color");
    name.strip_suffix('s').unwrap_or(&name).to_owned()
}

/// The names of the techniques that `alias` stands for.
pub(super) fn meaning(alias: &str) -> Option<&'static [&'static str]> {
    look_up(ALIASES, alias)
}

/// The technique of which `pattern` is a special case.
pub(super) fn finder_of(pattern: &str) -> Option<&'static str> {
    look_up(SPECIAL_CASES, pattern)
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    ALIASES.iter().map(|&(alias, _)| alias)
}

fn look_up<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    let name = plain(name);
    table.iter().find(|(known, _)| plain(known) == name).map(|&(_, value)| value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Ladder;

    #[test]
    fn every_alias_and_special_case_leads_to_real_techniques() {
        for (alias, names) in ALIASES {
            let ladder: Ladder = alias.parse().unwrap();
            assert_eq!(Vec::from_iter(ladder.rungs().iter().map(|it| it.name())), *names);
        }
        for (pattern, finder) in SPECIAL_CASES {
            assert!(finder.parse::<Ladder>().is_ok());
            assert!(pattern.parse::<Ladder>().unwrap_err().to_string().contains(finder));
        }
    }
}
