//! Whatever a scene claims is true of its board. The tests go through every technique and every
//! algorithm, so a new one needs no code here.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::Value;

use super::{Mark, Scene};
use crate::analyze::Hint;
use crate::analyze::generate::sample;
use crate::grid::{
    Board, Candidate, Cell, CellSet, Constraint, Digit, DigitSet, Puzzle, Size, Tie,
};
use crate::render::narrator::Narrator;
use crate::render::reach::within_reach;
use crate::render::{Detail, Renderer, prose};
use crate::solve::random::Random;
use crate::solve::random_rules::solved_variant;
use crate::solve::{Algorithm, Ladder, Solver, Technique};
use crate::trace::{Action, Deduction, Event, Folding, Plan, Replay, Rule, Start, Step};

const HARD: &str =
    "9......5857.9...1.....37..27..1...4.3.2.............7.1...5........2..89.9...4..7";
const INK: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

type Check = Result<(), String>;

macro_rules! require {
    ($condition:expr, $($fault:tt)+) => {
        if !$condition {
            return Err(format!($($fault)+));
        }
    };
}

fn parse(text: &str) -> Puzzle {
    crate::input::parse(text).unwrap()
}

fn seeded(size: Size, seeds: std::ops::Range<u64>) -> impl Iterator<Item = Puzzle> {
    seeds.map(move |seed| Puzzle::new(sample(size, None, seed).givens().clone()))
}

fn narrator(puzzle: &Puzzle, algorithm: &str) -> Narrator {
    static RENDERER: LazyLock<Renderer> =
        LazyLock::new(|| Renderer::default().detail(Detail::Full));
    Narrator::new(RENDERER.engine_for(puzzle).unwrap(), algorithm)
}

/// Checks the scene of `step`, and returns it.
fn checked<'a>(narrator: &mut Narrator, replay: &'a Replay, step: &'a Step) -> Scene<'a> {
    let scene = narrator.scene(replay, step, false).unwrap();
    let result = scene.marks().try_for_each(|mark| check_mark(&scene, step, mark));
    let result = result.and(check_words(&scene, step));
    if let Err(fault) = result.and(step.pattern().map_or(Ok(()), |it| check_pattern(&scene, it))) {
        let (number, position) = (step.number, replay.puzzle().position());
        panic!("{fault}\nat step {number} of {position}\n{}", scene.words());
    }
    scene
}

/// Checks each step that `solver` shows, and hands it on.
fn check_solve(mut solver: Solver<'_>, mut visit: impl FnMut(&Scene<'_>, &Step)) {
    let plan = Plan::new(&mut solver, &Folding::to_failed_lines(600)).unwrap();
    let mut narrator = narrator(&plan.start().to_puzzle(), &plan.start().algorithm);
    plan.walk(&mut solver, &mut |replay, step| {
        visit(&checked(&mut narrator, replay, step), step);
        Ok::<_, crate::trace::Error>(())
    })
    .unwrap();
}

fn are_rivals(board: &Board, a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { board.rules().peers(a.cell).contains(b.cell) } else { a.cell == b.cell }
}

fn check_mark(scene: &Scene<'_>, step: &Step, mark: Mark) -> Check {
    let (board, grid) = (scene.board, scene.board.grid());
    let spoils_sum = |it: Candidate| !grid.digits_in_reach(it.cell).contains(it.digit);
    let is_gone =
        |it: Candidate| grid.get(it.cell).is_none() && (!board.is_open(it) || spoils_sum(it));
    let is_broken = |constraint| within_reach(board, constraint).is_broken(constraint);
    let holds = match mark {
        Mark::Candidate(it, _) => board.is_open(it) || grid.holds(it),
        Mark::Supposed(claim) => board.is_open(claim.candidate),
        Mark::Placed(it) | Mark::Removed(it) | Mark::Untried(it) => board.is_open(it),
        Mark::Pruned(it) if step.out_of_reach.contains(&it) => {
            let mut after = grid.clone();
            step.placed.iter().for_each(|placed| after.set(placed.cell, Some(placed.digit)));
            board.is_open(it) && !after.digits_in_reach(it.cell).contains(it.digit)
        }
        Mark::Pruned(it) => {
            board.is_open(it) && step.placed.iter().any(|&placed| are_rivals(board, placed, it))
        }
        Mark::Culprit(it) => grid.holds(it),
        Mark::Suspect(it) => grid.holds(it) && scene.guessed.contains(it.cell),
        Mark::Crossed(it, Some(by)) => {
            is_gone(it)
                && grid.get(by) == Some(it.digit)
                && board.rules().peers(by).contains(it.cell)
        }
        Mark::Crossed(it, None) => is_gone(it),
        Mark::Lost(it) => is_gone(it) && is_broken(Constraint::Cell(it.cell)),
        Mark::Broken(constraint) => is_broken(constraint),
        Mark::Undone(it) => board.is_open(it),
        Mark::House(house, _) | Mark::InView(house) => !board.rules().cells_in(house).is_empty(),
        Mark::Cell(cell, _) => board.size().cells().contains(cell),
    };
    require!(holds, "{mark:?} is not so");
    Ok(())
}

/// The words of `text`, without punctuation.
fn words_of(text: &str) -> Vec<&str> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// Reads sentences back, and compares them with the board and the marks.
fn check_words(scene: &Scene<'_>, step: &Step) -> Check {
    let (board, text) = (scene.board, prose::inline(&scene.words().to_string()));
    let words = words_of(&text);
    let digit = |word: &&str| Digit::new(word.parse().ok()?);
    let is_named = |cell: Cell| words.contains(&cell.name());
    let says_digit = |wanted: Digit| {
        let is_in_run = |run: &[&str]| match (digit(&run[0]), run[1], digit(&run[2])) {
            (Some(low), "to", Some(high)) => (low..=high).contains(&wanted),
            _ => false,
        };
        words.iter().filter_map(digit).any(|it| it == wanted) || words.windows(3).any(is_in_run)
    };

    // "r1c2 can be only 3 or 5". Inside a supposition, the board has moved on.
    let plain = scene.lines.iter().filter(|line| line.depth == 0);
    for sentence in plain.flat_map(|line| line.words.split(['.', ';', ':'])) {
        let (words, is_conditional) = (words_of(sentence), sentence.to_lowercase().contains("if "));
        for (at, phrase) in words.windows(4).enumerate().filter(|_| !is_conditional) {
            if let (Ok(cell), ["can", "be", "only"] | ["can", "only", "be"]) =
                (phrase[0].parse(), &phrase[1..])
            {
                let listed = words[at + 4..].iter().filter(|&&word| word != "or");
                let said: DigitSet = listed.map_while(digit).collect();
                require!(said == board.candidates(cell), "{cell} has other candidates");
            }
        }
    }
    // "the 6 at r2c3 is a knight's move away", "the 15 cage at r1c1 has 4, and needs 11"
    let (rules, dead_cell) = (
        board.rules(),
        scene.marks().find_map(|it| match it {
            Mark::Broken(Constraint::Cell(cell)) | Mark::Placed(Candidate { cell, .. }) => {
                Some(cell)
            }
            _ => None,
        }),
    );
    for phrase in words.windows(4).filter(|_| step.pattern().is_none() || step.reach().is_some()) {
        let cage = || phrase[3].parse().ok().and_then(|cell| rules.cage_of(cell));
        let tie = || rules.tie(phrase[0].parse().ok()?, dead_cell?);
        let holds = match phrase {
            [sum, "cage", "at", _] if *sum != "the" && *sum != "The" => {
                cage().is_some_and(|it| it.sum == sum.parse().ok())
            }
            [cell, "is", "a", "knight"] if cell.starts_with('r') => tie() == Some(Tie::Knight),
            [cell, "touches", "it", _] if cell.starts_with('r') => tie() == Some(Tie::King),
            _ => true,
        };
        require!(holds, "{phrase:?} is not so");
    }
    let has_marks = scene.puzzle.marks().is_some();
    require!(has_marks || !text.contains("pencil marks"), "there are no pencil marks");
    require!(rules.box_shape().is_some() || !words.contains(&"box"), "a jigsaw has no box");
    for mark in scene.marks() {
        match mark {
            Mark::Lost(it) => require!(says_digit(it.digit), "{it} is struck, but not mentioned"),
            Mark::Culprit(it) if matches!(step.action, Action::DeadEnd(_)) => {
                // A conflict set holds only guesses, so backjumping does not say where a given is.
                let is_said_given = text.contains("given") && scene.puzzle.givens().holds(it);
                require!(is_named(it.cell) || is_said_given, "{it} is blamed, but not mentioned");
            }
            Mark::Crossed(it, _) | Mark::Removed(it) | Mark::Placed(it) => {
                require!(is_named(it.cell), "{mark:?} is not mentioned");
            }
            _ => {}
        }
    }
    Ok(())
}

fn check_pattern(scene: &Scene<'_>, deduction: &Deduction) -> Check {
    // A scene leaves out or weakens what is not so, and there must be nothing for it to mend.
    let (figure, links) = (&deduction.figure, scene.links());
    for mark in Mark::all_in(figure) {
        require!(scene.marks().any(|it| it == mark), "{mark:?} is not on the board");
    }
    for link in &figure.links {
        require!(links.contains(link), "{link:?} does not hold");
    }
    let drawn = figure.lines.len().max(1);
    require!(scene.lines.len() == drawn, "the figure's {drawn} lines do not match the words");
    for index in 0..scene.lines.len() {
        check_line(scene, index)?;
    }
    check_roles(scene.board, deduction)
}

/// A line draws what it says, and an implication starts from something that is known by then.
fn check_line(scene: &Scene<'_>, index: usize) -> Check {
    let (line, board) = (&scene.lines[index], scene.board);
    let known = scene.known_at(index).chain([index]).flat_map(|it| &scene.lines[it].marks);
    let candidate = |mark: &Mark| if let Mark::Candidate(it, _) = *mark { Some(it) } else { None };
    let known: Vec<_> = known.filter_map(candidate).collect();
    let words = words_of(&line.words);
    for mark in &line.marks {
        if let Mark::Supposed(claim) = mark {
            // "If it is 4" may follow a line that names the cell.
            let Candidate { cell, digit } = claim.candidate;
            let mut told = scene.known_at(index).chain([index]).map(|it| &scene.lines[it].words);
            let is_named = told.any(|text| words_of(text).contains(&cell.name()));
            let is_said = is_named && words.contains(&digit.get().to_string().as_str());
            require!(is_said, "line {index} does not say {claim}");
        }
    }
    for link in line.links.iter().filter(|link| link.implies.is_some()) {
        require!(known.contains(&link.from), "line {index} starts from {}, unknown", link.from);
        require!(known.contains(&link.to), "line {index} does not mark {}", link.to);
        if link.implies == Some(true) {
            let is_cause =
                |it| line.links.iter().any(|link_in| (link_in.from, link_in.to) == (it, link.to));
            let is_forced = |&constraint: &Constraint| {
                board.options(constraint).all(|option| option == link.to || is_cause(option))
            };
            let constraints = Vec::from_iter(board.rules().constraints_of(link.to));
            require!(constraints.iter().any(is_forced), "the arrows do not force {}", link.to);
            require!(words.contains(&link.to.cell.name()), "line {index} does not say {}", link.to);
        }
    }
    Ok(())
}

/// Each cell that the roles name takes part in the proof, or loses a candidate to what does.
fn check_roles(board: &Board, deduction: &Deduction) -> Check {
    fn cells_of_proof(board: &Board, rules: &[Rule]) -> CellSet {
        let cells_of =
            |&constraint: &Constraint| board.rules().members(constraint).map(|it| it.cell);
        rules.iter().fold(CellSet::EMPTY, |cells, rule| {
            cells
                | match rule {
                    Rule::Count { truths, links } => {
                        truths.iter().chain(links).flat_map(cells_of).collect()
                    }
                    Rule::Suppose { that, then } => {
                        cells_of_proof(board, then) | that.candidate.cell.into()
                    }
                    Rule::Sum { plus, minus } => board.rules().cells_left(plus, minus),
                    Rule::Deadly(pairs) => pairs.iter().map(|&(cell, ..)| cell).collect(),
                }
        })
    }
    let in_proof = cells_of_proof(board, &deduction.proof);
    let roles = Value::Object(deduction.roles.clone()).to_string();
    for cell in words_of(&roles).iter().filter_map(|word| word.parse::<Cell>().ok()) {
        let is_involved =
            in_proof.contains(cell) || !(board.rules().peers(cell) & in_proof).is_empty();
        require!(is_involved, "the roles name {cell}, which has nothing to do with the proof");
    }
    Ok(())
}

#[test]
fn every_example_of_every_technique_is_true_of_its_board() {
    for technique in Technique::all() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/techniques");
        let fixture =
            std::fs::read_to_string(format!("{folder}/{}.txt", technique.name())).unwrap();
        let examples = fixture.lines().filter_map(|line| line.split_once(" => "));
        let mut count = 0;
        for (position, _) in examples.filter(|&(_, conclusions)| conclusions != "nothing") {
            let puzzle = parse(position);
            let hint = Hint::next(&puzzle, &Ladder::of([technique]));
            let events: Vec<Event> = hint.events().cloned().collect();
            let mut replay = Replay::new(&Start::new(&puzzle, "logic"));
            events.iter().try_for_each(|it| replay.follow(it, |_, _| Check::Ok(()))).unwrap();
            checked(&mut narrator(&puzzle, "logic"), &replay, &replay.trail()[0]);
            count += 1;
        }
        assert!(count > 0, "{} has no example", technique.name());
    }
}

#[test]
fn every_technique_is_true_of_its_board_in_seeded_puzzles() {
    let puzzles: Vec<_> = seeded(Size::Nine, 1..4).chain([parse(HARD)]).collect();
    let mut met = BTreeSet::new();
    for technique in Technique::all() {
        for puzzle in &puzzles {
            // Straight after the singles, a technique gets its turn far more often.
            let singles: Ladder = "singles".parse().unwrap();
            let ladder = Ladder::of(singles.rungs().iter().copied().chain([technique]));
            let solver = Solver::new(puzzle).unwrap().techniques(ladder).max_guesses(0);
            check_solve(solver, |_, step| met.extend(step.pattern().map(|_| technique.name())));
        }
    }
    assert!(met.len() * 2 > Technique::all().len(), "only {met:?} were met");
}

#[test]
fn every_algorithm_is_true_of_its_board_in_seeded_puzzles() {
    let small = seeded(Size::Four, 0..3).chain(seeded(Size::Six, 0..3));
    let puzzles: Vec<_> = small.chain(seeded(Size::Nine, 0..1)).chain([parse(HARD)]).collect();
    for &algorithm in Algorithm::ALL {
        let mut dead_ends = 0;
        for (seed, puzzle) in (0..).zip(&puzzles) {
            let solver = Solver::new(puzzle).unwrap().algorithm(algorithm).max_guesses(60);
            let solver = solver.techniques("basics".parse().unwrap());
            for solver in [solver.clone(), solver.shuffle(seed)] {
                check_solve(solver, |_, step| {
                    dead_ends += usize::from(matches!(step.action, Action::DeadEnd(_)));
                });
            }
        }
        assert!(dead_ends > 0, "{algorithm} met no dead end");
    }
}

#[test]
fn every_algorithm_is_true_of_its_board_in_random_variants() {
    let (mut random, mut said) = (Random::new(1), String::new());
    for size in [Size::Six; 16].into_iter().chain([Size::Four, Size::Nine, Size::Nine]) {
        let mut grid = solved_variant(size, &mut random);
        size.cells().iter().filter(|_| random.below(8) > 0).for_each(|cell| grid.set(cell, None));
        let puzzle = Puzzle::new(grid);
        for &algorithm in Algorithm::ALL {
            let solver = Solver::new(&puzzle).unwrap().algorithm(algorithm).max_guesses(25);
            check_solve(solver.techniques("basics".parse().unwrap()), |scene, _| {
                said += &prose::inline(&scene.words().to_string());
            });
        }
    }
    for phrase in
        ["knight’s move", "touches it", "which rules out", "would spoil", "region", "diagonal"]
    {
        assert!(said.contains(phrase), "no step says {phrase}");
    }
}

#[test]
fn a_dead_end_of_forward_checking_strikes_the_last_candidate_alone() {
    for algorithm in [Algorithm::Forward, Algorithm::Mrv] {
        let (puzzle, mut count) = (parse(HARD), 0);
        let solver = Solver::new(&puzzle).unwrap().algorithm(algorithm).max_guesses(200);
        check_solve(solver, |scene, step| {
            let Action::DeadEnd(_) = step.action else { return };
            let lost: Vec<_> = scene.marks().filter(|it| matches!(it, Mark::Lost(_))).collect();
            let [Mark::Lost(last)] = lost[..] else { panic!("{lost:?}") };
            let words = prose::inline(&scene.words().to_string());
            assert!(words.contains(&format!("last one, {}", last.digit)), "{words}");
            count += 1;
        });
        assert!(count > 0, "{algorithm} met no dead end");
    }
}

#[test]
fn long_nets_are_drawn_whole_in_a_few_parts_with_no_strong_link() {
    let (puzzle, mut long) = (parse(INK), 0);
    check_solve(Solver::new(&puzzle).unwrap(), |scene, step| {
        if !step.pattern().is_some_and(|it| it.technique.starts_with("forcing")) {
            return;
        }
        assert!(scene.links().iter().all(|link| !link.strong && link.implies.is_some()));
        assert!(scene.marks().any(|mark| matches!(mark, Mark::Supposed(_))));
        for line in scene.lines.iter().filter(|line| line.words.trim_start().starts_with("- ")) {
            assert!(!line.marks.is_empty(), "nothing is drawn for {}", line.words);
        }
        let parts = scene.parts();
        assert_eq!(
            String::from_iter(parts.iter().map(|it| it.words().to_string())),
            scene.words().to_string()
        );
        assert!(scene.links().iter().all(|link| parts.iter().any(|it| it.links().contains(link))));
        assert!(parts.len() <= 9 && parts.iter().all(|part| part.links().len() <= 30));
        long += usize::from(parts.len() > 1);
    });
    assert!(long > 10);
}
