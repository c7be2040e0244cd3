//! Comparisons with outside data, which is not part of the project.

use super::Scene;
use crate::grid::{Candidate, Cell, Digit, Grid, Puzzle};
use crate::solve::random::Random;
use crate::solve::techniques::{Ladder, Rating};

/// The first rating that needs aligned exclusion or a chain.
const CHAINS_BEGIN: Rating = 62;

fn rows(file: &str) -> Vec<Vec<String>> {
    let path = format!("{}/../shared/data/{file}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

/// The highest rating on the way up Sudoku Explainer's ladder, stopping where chains begin.
fn rating(givens: &Grid) -> Rating {
    let (ladder, mut scene) = (Ladder::sudoku_explainer(), Scene::of(&Puzzle::new(givens.clone())));
    let mut highest = 0;
    while highest < CHAINS_BEGIN && !scene.board.is_full() {
        let step = ladder.easiest(&scene.position(false), |it, finding| it.rating_of(&finding));
        highest = highest.max(step.unwrap_or(CHAINS_BEGIN));
        scene.advance(&ladder);
    }
    highest.min(CHAINS_BEGIN)
}

/// A copy that is turned a quarter and has its digits renamed.
fn disguised(givens: &Grid, random: &mut Random) -> Grid {
    let mut names: Vec<Digit> = givens.size().digits().iter().collect();
    random.shuffle(&mut names);
    let mut copy = Grid::empty(givens.size());
    for Candidate { cell, digit } in givens.iter() {
        copy.set(Cell::new(cell.column(), 8 - cell.row()), Some(names[digit.index()]));
    }
    copy
}

#[test]
#[ignore = "needs ../shared/data"]
fn ratings_below_chains_are_sudoku_explainers() {
    let (mut total, mut equal, mut steady) = (0, 0, 0);
    let mut random = Random::new(1);
    for row in rows("rated.tsv") {
        let (givens, listed): (Grid, Rating) =
            (row[0].parse().unwrap(), row[1].replace('.', "").parse().unwrap());
        if listed < CHAINS_BEGIN {
            let ours = rating(&givens);
            total += 1;
            equal += usize::from(ours == listed);
            steady += usize::from(ours == rating(&disguised(&givens, &mut random)));
        }
    }
    println!("of {total} puzzles below 6.2, {equal} rate as listed and {steady} as their copies");
    assert!(equal * 100 >= total * 98 && steady * 100 >= total * 98);
}
