use serde_json::json;

use super::*;
use crate::grid::{Board, Grid};

fn rules(set: serde_json::Value) -> Result<Rules, String> {
    serde_json::from_value(set).map_err(|error| error.to_string())
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn classic_houses_and_peers_have_the_right_number_of_cells() {
    for (&size, peers) in Size::ALL.iter().zip([7, 12, 20, 28, 39]) {
        let rules = Rules::classic(size);
        assert_eq!(rules.houses().count(), 3 * size.side());
        assert!(rules.houses().all(|house| rules.cells_in(house).len() == size.side()));
        assert!(size.cells().iter().all(|cell| rules.peers(cell).len() == peers));
    }
}

#[test]
fn a_box_of_the_6x6_is_two_rows_by_three_columns_unless_it_is_tall() {
    let fourth = |rules: Rules| format!("{:?}", rules.cells_in("b4".parse().unwrap()));
    assert_eq!(fourth(Rules::classic(Size::Six)), "{r3c4, r3c5, r3c6, r4c4, r4c5, r4c6}");
    let tall = rules(json!({"size": 6, "regions": RuleSet::tall_boxes(Size::Six)})).unwrap();
    assert_eq!(tall.box_shape(), Some((3, 2)));
    assert_eq!(fourth(tall), "{r4c1, r4c2, r5c1, r5c2, r6c1, r6c2}");
    let usual = rules(json!({"size": 9, "regions": RuleSet::tall_boxes(Size::Nine)})).unwrap();
    assert!(usual.is_classic());
}

#[test]
fn each_rule_ties_its_own_cells() {
    let rules = rules(json!({
        "size": 9, "diagonal_up": true, "anti_knight": true, "anti_king": true,
        "extra_regions": RuleSet::windows(Size::Nine),
        "cages": [{"cells": ["r3c7", "r7c9"]}],
    }));
    let tie = |other| json!(rules.as_ref().unwrap().tie(cell("r3c7"), cell(other)));
    assert_eq!(tie("r9c1"), json!({"house": "d2"}));
    assert_eq!(tie("r4c8"), json!({"house": "x2"}));
    assert_eq!(
        [tie("r7c9"), tie("r4c9"), tie("r5c9")],
        [json!("cage"), json!("knight"), json!(null)]
    );
    assert_eq!(rules.unwrap().tie(cell("r1c4"), cell("r2c3")), Some(Tie::King));
}

#[test]
fn a_rule_that_makes_no_sense_is_pointed_at() {
    let cage = |cells: &[&str], sum: u32| json!({"cells": cells, "sum": sum});
    let rows = |last: &str| json!([["r1c1", "r1c2", "r1c3", last]]);
    for (key, value, message) in [
        ("cages", json!([cage(&["r1c1", "r1c2"], 8)]), "the cage at r1c1 cannot add up to 8"),
        ("cages", json!([cage(&["r1c1"], 1), cage(&["r1c1"], 1)]), "r1c1 is in two cages"),
        ("cages", json!([cage(&["r4c4", "r5c4"], 3)]), "has r5c4, outside the 4×4 grid"),
        ("cages", json!([cage(&[], 3)]), "one cage has no cells"),
        ("regions", rows("r1c3"), "the region at r1c1 has 3 cells, where it needs 4"),
        ("regions", rows("r4c4"), "r4c4 is cut off"),
        ("regions", rows("r1c4"), "r2c1 is in no region"),
        ("extra_regions", rows("r1c3"), "the extra region at r1c1 has 3 cells"),
        ("thermometers", json!([]), "unknown field `thermometers`"),
    ] {
        let error = rules(json!({"size": 4, key: value})).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn combinations_are_the_subsets_that_add_up() {
    let digits = DigitSet::from_bits(0b1_1101_1011);
    for (count, sum) in (0..=9).flat_map(|count| (0..=45).map(move |sum| (count, sum))) {
        let mut found = Vec::new();
        digits.each_combination(count, sum, &mut |it| found.push(it.bits()));
        found.sort_unstable();
        let subsets = (0..512).map(DigitSet::from_bits).filter(|&it| (it - digits).is_empty());
        let fitting = subsets.filter(|it| it.len() == count && it.sum() == sum);
        assert_eq!(found, Vec::from_iter(fitting.map(DigitSet::bits)));
    }
}

#[test]
fn the_last_cell_of_a_cage_keeps_only_the_digit_that_completes_it() {
    let cage = json!({"cells": ["r1c1", "r1c2", "r2c3"], "sum": 8});
    let mut board = Board::new(&Grid::blank(&rules(json!({"size": 9, "cages": [cage]})).unwrap()));
    board.place("5@r1c1".parse().unwrap());
    assert_eq!(board.candidates(cell("r2c3")).len(), 8);
    assert_eq!(board.grid().digits_in_reach(cell("r2c3")).to_string(), "12");
    board.place("2@r1c2".parse().unwrap());
    assert_eq!(board.candidates(cell("r2c3")).to_string(), "1");
    assert_eq!(board, Board::new(board.grid()));
}
