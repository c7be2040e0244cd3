//! What a finder is given, and what it reports.

use std::ops::ControlFlow;

use serde_json::Map;

use super::combinations::tally;
use crate::grid::{Board, Candidate, Cell, CellSet, DigitSet, House, Literal, Rules};
use crate::trace::{Deduction, Event, Figure, Label, Link, Rule, Tone};

/// Looks for one technique, and reports its findings, the easiest to follow first.
pub(crate) type Finder = fn(&Position<'_>, &mut Report<'_>) -> ControlFlow<()>;

/// Receives findings, and breaks when it has had enough.
pub(crate) type Report<'r> = dyn FnMut(Finding<'_>) -> ControlFlow<()> + 'r;

/// A difficulty on Sudoku Explainer's scale, in tenths: 32 is 3.2.
pub(crate) type Rating = u8;

/// Where a finder looks.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Position<'a> {
    /// It may have no solution, since finders also run inside wrong guesses.
    pub board: &'a Board,
    /// The cells that the puzzle began with, as opposed to those filled in since.
    pub givens: CellSet,
    /// Whether the givens have exactly one solution, which uniqueness techniques rely on.
    pub is_unique: bool,
    /// Whether every distinct conclusion is wanted. If not, only the first finding will be taken,
    /// and a finder may skip whatever cannot beat its best.
    pub wants_all: bool,
    /// What has changed since this finder last found nothing, if that is known.
    pub changes: Option<Changes>,
}

/// The digits and the cells whose candidates differ between two boards.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Changes {
    pub digits: DigitSet,
    pub cells: CellSet,
}

impl<'a> Position<'a> {
    /// For a search of the whole board that stops at its first finding.
    pub fn new(board: &'a Board, givens: CellSet, is_unique: bool) -> Self {
        Self { board, givens, is_unique, wants_all: false, changes: None }
    }

    /// The same, with every distinct conclusion wanted.
    pub fn all(self) -> Self {
        Self { wants_all: true, ..self }
    }

    /// The digits worth searching, for a technique that looks at one digit at a time.
    pub fn digits_to_search(&self) -> DigitSet {
        self.changes.map_or(self.board.size().digits(), |changes| changes.digits)
    }

    /// The houses worth searching, for a technique that looks at one house at a time.
    pub fn houses_to_search(&self) -> impl Iterator<Item = House> {
        self.board.rules().houses().filter(|&house| self.has_changed(house))
    }

    /// Whether `house` may differ from when this finder last found nothing.
    pub fn has_changed(&self, house: House) -> bool {
        self.has_changed_in(self.board.rules().cells_in(house))
    }

    /// The same, of any `cells`.
    pub fn has_changed_in(&self, cells: CellSet) -> bool {
        self.changes.is_none_or(|changes| !(cells & changes.cells).is_empty())
    }
}

/// One use of a technique.
pub(crate) struct Finding<'a> {
    /// What follows: at least one claim, each about a different open candidate.
    pub conclusions: &'a [Literal],
    /// Set where this finding is rated otherwise than its technique, as a long chain is.
    pub rating: Option<Rating>,
    /// Builds the argument, which only some callers need.
    pub argue: &'a dyn Fn() -> Argument,
}

impl Finding<'_> {
    /// As a step of a log: a `deduction` by the technique called `name`, and then its conclusions.
    pub fn events(&self, name: &str) -> Vec<Event> {
        let deduction = (self.argue)().into_deduction(name, Label::DEDUCE);
        let conclusions = self.conclusions.iter().map(|&it| Event::concluding(it, Label::DEDUCE));
        [Event::Deduction(Box::new(deduction))].into_iter().chain(conclusions).collect()
    }
}

/// Why a finding holds, for readers and for `verify`.
#[derive(Debug, Clone, Default)]
pub(crate) struct Argument {
    /// A JSON object that names the parts of the pattern, for the technique's template.
    pub roles: serde_json::Value,
    pub figure: Figure,
    pub proof: Vec<Rule>,
}

impl Argument {
    /// An argument with nothing drawn yet.
    pub fn new(roles: serde_json::Value, proof: Vec<Rule>) -> Self {
        Self { roles, figure: Figure::default(), proof }
    }

    /// The event that carries it, for a use of `technique` on this `line` of pseudocode.
    pub fn into_deduction(self, technique: &str, line: Label) -> Deduction {
        let Self { roles, figure, proof } = self;
        let roles = if let serde_json::Value::Object(roles) = roles { roles } else { Map::new() };
        Deduction { technique: technique.to_owned(), roles, figure, proof, line }
    }

    /// Adds the role `name`, where players have a name of their own for this case of the technique.
    pub fn named(mut self, name: Option<&str>) -> Self {
        if let Some(name) = name {
            self.roles["name"] = name.into();
        }
        self
    }

    /// Tints `houses`.
    pub fn tint(mut self, tone: Tone, houses: impl IntoIterator<Item = House>) -> Self {
        self.figure.houses.extend(houses.into_iter().map(|house| (house, tone)));
        self
    }

    /// Outlines `cells`.
    pub fn outline(mut self, tone: Tone, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.figure.cells.extend(cells.into_iter().map(|cell| (cell, tone)));
        self
    }

    /// Colours `candidates`.
    pub fn colour(mut self, tone: Tone, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        self.figure.candidates.extend(candidates.into_iter().map(|candidate| (candidate, tone)));
        self
    }

    /// Draws a path through `candidates` whose links are strong and weak by turns.
    pub fn path(mut self, starts_strong: bool, candidates: &[Candidate]) -> Self {
        for (n, pair) in candidates.windows(2).enumerate() {
            let strong = (n % 2 == 0) == starts_strong;
            self.figure.links.push(Link::new(pair[0], pair[1], strong));
        }
        self
    }
}

/// Reports that `victims` are false, unless there are none.
#[inline]
pub(super) fn eliminate(
    report: &mut Report<'_>,
    victims: impl IntoIterator<Item = Candidate>,
    argue: impl Fn(&[Candidate]) -> Argument,
) -> ControlFlow<()> {
    let mut rest = victims.into_iter();
    let Some(first) = rest.next() else { return ControlFlow::Continue(()) };
    let mut victims: Vec<Candidate> = [first].into_iter().chain(rest).collect();
    victims.sort_unstable();
    victims.dedup();
    let conclusions: Vec<Literal> = victims.iter().copied().map(Literal::off).collect();
    report(Finding { conclusions: &conclusions, rating: None, argue: &|| argue(&victims) })
}

/// Reports that `candidate` is true.
pub(super) fn place(
    report: &mut Report<'_>,
    candidate: Candidate,
    argue: impl Fn() -> Argument,
) -> ControlFlow<()> {
    report(Finding { conclusions: &[Literal::on(candidate)], rating: None, argue: &argue })
}

/// Passes findings on to `report` with this rating.
pub(super) fn rated<'r>(
    rating: Rating,
    report: &'r mut Report<'_>,
) -> impl FnMut(Finding<'_>) -> ControlFlow<()> + 'r {
    move |finding| report(Finding { rating: Some(rating), ..finding })
}

/// Those of `digits` in `cells` that are still open.
pub(super) fn open(
    board: &Board,
    cells: impl Into<CellSet>,
    digits: impl Into<DigitSet>,
) -> impl Iterator<Item = Candidate> + Clone {
    let (cells, digits) = (cells.into(), digits.into());
    cells.iter().flat_map(move |cell| {
        (board.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit))
    })
}

/// The candidates of `cells`, taken together.
pub(super) fn digits_in(board: &Board, cells: CellSet) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | board.candidates(cell))
}

/// The cells with exactly two candidates.
pub(super) fn two_candidate_cells(board: &Board) -> CellSet {
    board.empty_cells().iter().filter(|&cell| tally(board.candidates(cell).bits()) == 2).collect()
}

/// The two members of a set that has exactly two.
#[inline]
pub(super) fn exactly_two<T>(set: impl IntoIterator<Item = T>) -> Option<[T; 2]> {
    let mut members = set.into_iter();
    let two = [members.next()?, members.next()?];
    members.next().is_none().then_some(two)
}

/// The houses that hold all of `cells`, the box first.
pub(super) fn houses_holding(rules: &Rules, cells: CellSet) -> impl Iterator<Item = House> + Clone {
    let houses = cells.first().into_iter().flat_map(|cell| {
        let [row, column, r#box] = rules.lines_and_box(cell);
        [r#box, row, column].into_iter().chain(rules.houses_of(cell).skip(3))
    });
    houses.filter(move |&house| (cells - rules.cells_in(house)).is_empty())
}

/// Those of the houses that hold all of `cells` in which some victim lies.
pub(super) fn houses_hit(rules: &Rules, cells: CellSet, victims: &[Candidate]) -> Vec<House> {
    let is_hit = |&house: &House| victims.iter().any(|it| rules.cells_in(house).contains(it.cell));
    houses_holding(rules, cells).filter(is_hit).collect()
}
