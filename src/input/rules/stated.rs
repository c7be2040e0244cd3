//! Rules as the input states them, before the puzzle and its size are known.

use super::rule::{Clue, Rule, missing, read_sum};
use crate::grid::{Cage, Cell, CellSet, Grid, Puzzle, RuleSet, Rules, Size};
use crate::input::error::{Entry, Error, ErrorKind, counted, fault};
use crate::input::shape::draft;
use crate::input::text::Span;

/// More regions, cages or sums than any grid has room for.
const MOST_CLUES: usize = 300;

/// Names, regions and cages, each with the text that it came from. By default, none.
#[derive(Debug, Clone, Default)]
pub(crate) struct Stated {
    names: Vec<(Rule, Span)>,
    clues: Vec<Clue>,
    /// The sums of a map's cages: each under a label, or else in the order of the map.
    sums: Vec<(Option<Span>, Span)>,
    /// The first thing that is not supported, or makes no sense.
    pub(in crate::input) fault: Option<Error>,
}

impl Stated {
    pub fn is_empty(&self) -> bool {
        self.names.is_empty() && !self.has_clues() && self.fault.is_none()
    }

    pub(in crate::input) fn has_clues(&self) -> bool {
        !self.clues.is_empty() || !self.sums.is_empty()
    }

    pub(in crate::input) fn name(&mut self, rule: Rule, place: &Span) {
        if !self.names.iter().any(|&(named, _)| named == rule) {
            self.names.push((rule, place.clone()));
        }
    }

    pub(in crate::input) fn add_clue(&mut self, clue: Clue) {
        push_new(&mut self.clues, clue);
    }

    pub(super) fn add_sum(&mut self, label: Option<Span>, sum: Span) {
        push_new(&mut self.sums, (label, sum));
    }

    pub(in crate::input) fn or_fault(self, fault: Error) -> Self {
        Self { fault: self.fault.or(Some(fault)), ..self }
    }

    /// Takes in all that `other` says.
    pub fn add(&mut self, other: &Self) {
        other.names.iter().for_each(|(rule, place)| self.name(*rule, place));
        other.clues.iter().for_each(|clue| self.add_clue(clue.clone()));
        other.sums.iter().for_each(|(label, sum)| self.add_sum(label.clone(), sum.clone()));
        self.fault = self.fault.take().or_else(|| other.fault.clone());
    }

    /// Whether both put some cell in a region, or in a cage, and so are about two puzzles.
    pub(in crate::input) fn overlaps(&self, other: &Self) -> bool {
        let meet = |a: &Clue, b: &Clue| a.rule == b.rule && !(a.cells & b.cells).is_empty();
        self.clues.iter().any(|a| other.clues.iter().any(|b| meet(a, b)))
    }

    /// The grid of blanks that a killer may leave out.
    pub(in crate::input) fn blank_killer(&self) -> Option<Puzzle> {
        let cages = Vec::from_iter(self.clues.iter().filter(|it| it.rule == Rule::Killer));
        let fits = |size: &Size| cages.iter().all(|it| (it.cells - size.cells()).is_empty());
        let size = cages.first()?.map.or_else(|| Size::ALL.iter().copied().find(fits))?;
        Some(Puzzle::new(Grid::empty(size)))
    }

    /// Whether it names `rule`, which needs clues, and gives none.
    pub fn leaves_open(&self, rule: Rule) -> bool {
        self.names.iter().any(|it| it.0 == rule) && !self.clues.iter().any(|it| it.rule == rule)
    }

    /// The error of a rule that it names without the clues.
    pub(in crate::input) fn unplaced(&self) -> Option<Error> {
        self.names.iter().filter(|it| self.leaves_open(it.0)).find_map(|it| missing(it.0, &it.1))
    }

    /// The rules of a grid of this size, which may yet be incomplete or make no sense.
    pub fn rule_set(&self, size: Size) -> Result<RuleSet, Error> {
        self.added_to(RuleSet::new(size))
    }

    /// The puzzle under these rules as well as its own, and checked against them all.
    pub fn apply(&self, entry: Entry) -> Entry {
        let puzzle = entry.as_ref().map_or_else(Error::broken_puzzle, Some);
        let Some(puzzle) = puzzle.filter(|_| !self.is_empty()) else { return entry };
        let rules = self.over(puzzle.rules())?;
        let set = rules.set();
        let is_missing = |(rule, _): &&(Rule, Span)| match rule {
            Rule::Jigsaw => set.regions.is_empty() && self.leaves_open(*rule),
            Rule::Killer => set.cages.is_empty(),
            _ => set.extra_regions.is_empty(),
        };
        match self.names.iter().filter(is_missing).find_map(|it| missing(it.0, &it.1)) {
            Some(error) => Err(error),
            None => draft::under(&rules, entry).map_err(|error| {
                // A clash that only these rules make is shown where they are stated.
                let places = self.names.iter().map(|it| &it.1).filter(|_| error.place().is_none());
                places.take(1).fold(error.clone(), Error::at)
            }),
        }
    }

    /// Applies them as `--rules`, which may add to a puzzle's own rules but not contradict them.
    pub fn impose(&self, entry: Entry) -> Entry {
        let Some(puzzle) = entry.as_ref().map_or_else(Error::broken_puzzle, Some) else {
            return entry;
        };
        let own = puzzle.rules().clone();
        let names =
            |set: &RuleSet| Vec::from_iter(set.names().into_iter().filter(|&it| it != "tall"));
        let (before, asked) = (names(own.set()), self.rule_set(own.size()).map(|it| names(&it)));
        let after = self.over(&own).map(|rules| names(rules.set()));
        let differ =
            matches!((asked, after), (Ok(asked), Ok(after)) if after != asked && after != before);
        if differ || self.is_empty() && !own.is_classic() {
            let own = if differ {
                before.join(", ")
            } else {
                own.set().to_string().split([':', ';']).take(1).collect()
            };
            let message =
                format!("--rules leaves out rules that the input gives this puzzle: {own}");
            let help = "leave out --rules to take the input's own, or name them too to add to them";
            return Err(Error::new(ErrorKind::Ambiguous, message).suggest(help));
        }
        // The option's text is no line of the input.
        self.apply(entry).map_err(|error| {
            if error.place().is_some_and(|it| it.line == 0) {
                error.in_option("--rules")
            } else {
                error
            }
        })
    }

    pub(in crate::input) fn forget_names_placed_by(&mut self, other: &Self) {
        self.names.retain(|(rule, _)| !other.clues.iter().any(|clue| clue.rule == *rule));
    }

    /// These rules together with those of `base`.
    pub fn over(&self, base: &Rules) -> Result<Rules, Error> {
        Rules::try_from(self.added_to(base.set().clone())?).map_err(|broken| {
            let error = Error::new(ErrorKind::Malformed, broken.to_string())
                .suggest("compare the regions and cages with the original");
            let exact = self.clues.iter().rfind(|clue| clue.cells == broken.cells);
            let near = || self.clues.iter().rfind(|clue| !(clue.cells & broken.cells).is_empty());
            let clue = exact.or_else(near).or(self.clues.first());
            clue.map(|clue| &clue.place).into_iter().fold(error, Error::at)
        })
    }

    fn added_to(&self, mut set: RuleSet) -> Result<RuleSet, Error> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let size = set.size;
        let clues_of = |rule| self.clues.iter().filter(move |clue| clue.rule == rule);
        let misfit = |place: &Span, what: &str| {
            let message = format!("{what} does not fit a {size} puzzle");
            fault(place, message, "check the rules and the size of the grid")
        };
        if let Some(clue) = self.clues.iter().find(|it| it.map.is_some_and(|map| map != size)) {
            return Err(misfit(&clue.place, "this map"));
        }
        for (rule, place) in &self.names {
            match rule {
                Rule::Diagonal => (set.diagonal_down, set.diagonal_up) = (true, true),
                Rule::DiagonalDown => set.diagonal_down = true,
                Rule::DiagonalUp => set.diagonal_up = true,
                Rule::AntiKnight => set.anti_knight = true,
                Rule::AntiKing => set.anti_king = true,
                Rule::Tall => set_regions(&mut set, RuleSet::tall_boxes(size), place)?,
                Rule::Windoku => set
                    .extra_regions
                    .extend(RuleSet::windows(size).ok_or_else(|| misfit(place, "windoku"))?),
                Rule::DisjointGroups | Rule::Jigsaw | Rule::Killer | Rule::ExtraRegion => {}
            }
        }
        if let Some(first) = clues_of(Rule::Jigsaw).next() {
            let regions = clues_of(Rule::Jigsaw).map(|clue| clue.cells).collect();
            set_regions(&mut set, regions, &first.place)?;
        }
        if let Some((_, place)) = self.names.iter().find(|it| it.0 == Rule::DisjointGroups) {
            let groups = disjoint_groups(&set).ok_or_else(|| misfit(place, "disjoint-groups"))?;
            set.extra_regions.extend(groups);
        }
        set.extra_regions.extend(clues_of(Rule::ExtraRegion).map(|clue| clue.cells));
        self.cages()?.into_iter().for_each(|cage| push_new(&mut set.cages, cage));
        Ok(set)
    }

    /// Every cage, with each sum given to its cage in the map.
    fn cages(&self) -> Result<Vec<Cage>, Error> {
        const HELP: &str = "give each letter of the map one sum, as in `sums: a=15 b=7 c=?`";
        let cages = self.clues.iter().filter(|clue| clue.rule == Rule::Killer);
        let (mapped, listed): (Vec<_>, Vec<_>) = cages.partition(|clue| clue.map.is_some());
        let mut sums = vec![None; mapped.len()];
        for (order, (label, text)) in self.sums.iter().enumerate() {
            // A letter in the other case will do, if the map does not tell the two apart.
            let at = label.as_ref().map_or(Some(order), |label| {
                let exact = mapped.iter().position(|clue| *clue.place == **label);
                exact.or_else(|| mapped.iter().position(|clue| clue.place.is(&label.plain())))
            });
            let Some(sum) = at.and_then(|at| sums.get_mut(at)).filter(|sum| sum.is_none()) else {
                let message = match label {
                    Some(label) if at.is_some() => {
                        format!("cage {} has a sum already", label.quoted())
                    }
                    Some(label) => format!("the map has no cage {}", label.quoted()),
                    None => format!("the map has only {}", counted(mapped.len(), "cage")),
                };
                return Err(fault(label.as_ref().unwrap_or(text), message, HELP));
            };
            *sum = Some(read_sum(text)?);
        }
        let mapped = mapped.into_iter().zip(sums).map(|(Clue { cells, place, .. }, sum)| {
            let lacks = || fault(place, format!("cage {} has no sum", place.quoted()), HELP);
            Ok(Cage { cells: *cells, sum: sum.ok_or_else(lacks)? })
        });
        mapped.chain(listed.iter().map(|it| Ok(Cage { cells: it.cells, sum: it.sum }))).collect()
    }
}

fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.len() < MOST_CLUES && !list.contains(&item) {
        list.push(item);
    }
}

fn set_regions(set: &mut RuleSet, regions: Vec<CellSet>, place: &Span) -> Result<(), Error> {
    if !set.regions.iter().all(|region| regions.contains(region)) {
        return Err(fault(place, "this puzzle already has other regions", "give them once"));
    }
    set.regions = regions;
    Ok(())
}

/// The cells that have the same place in every box, if the boxes are all of one shape.
fn disjoint_groups(set: &RuleSet) -> Option<Vec<CellSet>> {
    let boxes = Vec::from_iter(set.boxes().into_iter().map(Vec::<Cell>::from_iter));
    let group = |at: usize| boxes.iter().map(|cells| cells[at]).collect();
    let is_regular = set.regions.is_empty() || set.regions == RuleSet::tall_boxes(set.size);
    (is_regular && set.size < Size::Sixteen).then(|| (0..set.size.side()).map(group).collect())
}
