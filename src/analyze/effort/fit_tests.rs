//! Fits the model to players' times, and measures it on puzzles that the fit has not seen.

use super::*;

const FOLDS: usize = 10;

struct Sample {
    effort: Effort,
    players: f64,
    seconds: f64,
}

fn samples() -> Vec<Sample> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/human-times.tsv");
    let text = std::fs::read_to_string(path).unwrap();
    let sample = |line: &str| {
        let [puzzle, players, seconds] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let effort = Effort::of(&UniquePuzzle::new(puzzle.parse().unwrap()).unwrap());
        Sample { effort, players: players.parse().unwrap(), seconds: seconds.parse().unwrap() }
    };
    text.lines().skip(1).map(sample).collect()
}

/// Least squares, with each puzzle counted once for each player.
fn fit<'a>(samples: impl Iterator<Item = &'a Sample>) -> [f64; 3] {
    let mut equations = [[0.0; 4]; 3];
    for sample in samples {
        let [a, b, c] = sample.effort.features();
        for (equation, feature) in equations.iter_mut().zip([a, b, c]) {
            for (sum, term) in equation.iter_mut().zip([a, b, c, sample.seconds]) {
                *sum += sample.players * feature * term;
            }
        }
    }
    // Gauss–Jordan elimination. Normal equations need no pivoting.
    for pivot in 0..3 {
        let unit = equations[pivot].map(|term| term / equations[pivot][pivot]);
        equations = equations.map(|row| std::array::from_fn(|i| row[i] - row[pivot] * unit[i]));
        equations[pivot] = unit;
    }
    equations.map(|equation| equation[3])
}

/// Each value's rank less the mean rank. Ties share theirs.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let lead = |a: f64, b: f64| f64::from(i8::from(a > b) - i8::from(a < b));
    values.iter().map(|&a| values.iter().map(|&b| lead(a, b)).sum::<f64>() / 2.0).collect()
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

#[test]
fn spearman_matches_a_worked_example() {
    let rho = spearman(&[1.0, 2.0, 3.0, 4.0, 5.0], &[20.0, 10.0, 40.0, 30.0, 500.0]);
    assert!((rho - 0.8).abs() < 1e-12);
}

#[test]
#[ignore = "needs ../shared/data"]
fn effort_predicts_the_times_of_unseen_puzzles() {
    let samples = samples();
    let without = |fold| samples.iter().enumerate().filter(move |(i, _)| i % FOLDS != fold);
    let fits: Vec<_> = (0..FOLDS).map(|fold| fit(without(fold).map(|(_, s)| s))).collect();
    let predict = |(i, sample): (usize, &Sample)| sample.effort.predict(fits[i % FOLDS]);
    let predicted: Vec<f64> = samples.iter().enumerate().map(predict).collect();
    let actual: Vec<f64> = samples.iter().map(|sample| sample.seconds).collect();
    let mut errors: Vec<f64> =
        predicted.iter().zip(&actual).map(|(p, a)| (p / a - 1.0).abs()).collect();
    errors.sort_by(f64::total_cmp);

    let (rho, weights) = (spearman(&predicted, &actual), fit(samples.iter()));
    println!("cross-validated Spearman {rho:.3}, median error {:.3}", errors[errors.len() / 2]);
    println!("fitted to all {} puzzles: {weights:.3?}", samples.len());
    assert!(rho >= 0.65);
    let is_close = |(fitted, shipped): (&f64, f64)| (fitted / shipped - 1.0).abs() < 0.1;
    assert!(weights.iter().zip(SECONDS).all(is_close), "the shipped weights are out of date");
}
