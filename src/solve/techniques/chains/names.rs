//! The shapes of chains, and the names that players give to some.

use super::graph::Node;

/// How the two ends of a chain stand to each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Shape {
    /// They are apart, and rule out what both see.
    Open,
    /// They have a weak link. The loop could be cut at any weak link, so the nodes on either side
    /// of each are the ends of a chain.
    Loop,
    /// They are one candidate, which must therefore be true.
    Pinned,
}

/// The usual name of the chain with these strong links, if it has one.
pub(super) fn usual_name(links: &[[Node; 2]], shape: Shape) -> Option<&'static str> {
    let (first, last) = (links[0][0], links[links.len() - 1][1]);
    let is_one_digit = links.as_flattened().iter().all(|node| node.digit == first.digit);
    match (shape, links) {
        (Shape::Loop | Shape::Pinned, _) if is_one_digit => Some("x-cycle"),
        (Shape::Loop | Shape::Pinned, _) => Some("nice-loop"),
        _ if first == last => None,
        (_, [_, _]) if is_one_digit => Some("turbot-fish"),
        (_, &[a, b, c]) if !is_one_digit => wing([a, b, c], first.digit == last.digit),
        _ => None,
    }
}

/// Three strong links are named by which of them lie inside a cell, and which in a house.
fn wing(links: [[Node; 2]; 3], ends_agree: bool) -> Option<&'static str> {
    Some(match links.map(|[off, on]| off.digit != on.digit) {
        [false, false, false] => "l-wing",
        [false, true, false] => "s-wing",
        [true, false, false] | [false, false, true] if ends_agree => "m-wing",
        [true, _, false] | [false, _, true] => "h-wing",
        // With a cell at each end it is an XY-Wing or a W-Wing, which are techniques of their own.
        [true, true, true] if ends_agree => "xy-wing",
        [true, false, true] if ends_agree => "w-wing",
        [true, _, true] => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Candidate;

    fn name(chain: &str, shape: Shape) -> Option<&'static str> {
        let node = |text: &str| Node::from(text.parse::<Candidate>().unwrap());
        let link = |text: &str| text.split_once('=').map(|(a, b)| [node(a), node(b)]).unwrap();
        usual_name(&Vec::from_iter(chain.split(" - ").map(link)), shape)
    }

    #[test]
    fn each_shape_has_its_name_from_either_end() {
        let cases = [
            ("1@r1c1=1@r2c2 - 1@r2c5=1@r7c5", Some("turbot-fish")),
            ("1@r1c1=1@r2c2 - 1@r2c5=1@r7c5 - 1@r8c4=1@r8c9", None),
            ("1@r1c1=2@r1c1 - 2@r1c5=2@r5c5 - 1@r5c5=1@r5c2", Some("m-wing")),
            ("1@r1c1=1@r1c5 - 1@r3c4=2@r3c4 - 2@r7c4=2@r7c1", Some("s-wing")),
            ("1@r1c1=1@r1c5 - 2@r1c5=2@r5c5 - 3@r5c5=3@r5c1", Some("l-wing")),
            ("1@r1c1=2@r1c1 - 2@r1c5=3@r1c5 - 3@r5c5=3@r5c1", Some("h-wing")),
            ("1@r1c1=2@r1c1 - 2@r1c5=2@r5c5 - 3@r5c5=3@r5c1", Some("h-wing")),
            ("1@r1c1=2@r1c1 - 2@r1c5=2@r5c5 - 2@r5c9=1@r5c9", Some("w-wing")),
            ("1@r1c1=2@r1c1 - 2@r1c5=3@r1c5 - 3@r5c5=1@r5c5", Some("xy-wing")),
        ];
        for (chain, expected) in cases {
            let reverse = |link: &str| Vec::from_iter(link.rsplit('=')).join("=");
            let backwards = Vec::from_iter(chain.rsplit(" - ").map(reverse)).join(" - ");
            assert_eq!(name(chain, Shape::Open), expected, "{chain}");
            assert_eq!(name(&backwards, Shape::Open), expected, "{backwards}");
        }
        assert_eq!(name("1@r1c1=1@r1c5 - 1@r5c5=1@r5c1", Shape::Loop), Some("x-cycle"));
        assert_eq!(name("1@r1c1=1@r1c5 - 2@r1c5=2@r1c1", Shape::Loop), Some("nice-loop"));
    }
}
