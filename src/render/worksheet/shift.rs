//! Moves a grid's rows and columns round without breaking up a box, or mirrors a variant along with
//! its rules. Every deduction survives that, but the board no longer lines up with another from the
//! same solve.

use std::ops::ControlFlow::{self, Break, Continue};

use serde_json::Value;

use crate::grid::{Area, Candidate, Cell, CellSet, Grid, House, Marks, Rules};
use crate::trace::{Error, Event, Plan, Sink, Source, Start, Tally};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Shift {
    /// The rules before and after.
    from: Rules,
    to: Rules,
    /// Each stands for one way to move the rows, or the columns.
    down: usize,
    across: usize,
}

impl Shift {
    /// The first moves nothing, and in a classic grid each differs from the one before in both rows
    /// and columns.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let ways = if rules.is_classic() { rules.side() } else { 2 };
        let shift = |n| {
            let (down, across) = (n % ways, (n + n / ways) % ways);
            let shift = Self { from: rules.clone(), to: rules.clone(), down, across };
            if rules.is_classic() { shift } else { Self { to: shift.mirrored_rules(), ..shift } }
        };
        (0..ways * ways).map(shift).collect()
    }

    pub fn is_none(&self) -> bool {
        (self.down, self.across) == (0, 0)
    }

    pub fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        Candidate::new(self.cell(cell), digit)
    }

    /// Whether `houses` stay in the order that they are in.
    pub fn keeps_order(&self, mut houses: Vec<House>) -> bool {
        houses.sort_unstable();
        houses.into_iter().map(|house| self.house(house)).is_sorted()
    }

    /// The log that `plan` shows, shifted, as far as the end of step `number`.
    pub fn log_up_to(
        &self,
        number: u64,
        plan: &Plan,
        source: &mut impl Source,
    ) -> Result<Vec<Event>, Error> {
        let mut opening = Opening { last_step: number, tally: Tally::default(), log: Vec::new() };
        plan.play(source, &mut opening)?;
        let mut log: Vec<_> = opening.log.into_iter().map(|event| self.event(event)).collect();
        log.push(Event::End(Box::new(plan.end().clone())));
        Ok(log)
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (size, side) = (self.from.size(), self.from.side());
        // The lines go round within each group that shares boxes, and the groups go round too.
        let moved = |line: usize, group_size: usize, by: usize| {
            if !self.from.is_classic() {
                return if by == 0 { line } else { side - 1 - line };
            }
            let groups = side / group_size;
            let group = (line / group_size + by) % groups;
            group * group_size + (line + by / groups + by % groups) % group_size
        };
        let row = moved(cell.row(), size.box_height(), self.down);
        Cell::new(row, moved(cell.column(), size.box_width(), self.across))
    }

    fn cells(&self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    fn house(&self, house: House) -> Option<House> {
        let moved = self.cells(self.from.cells_in(house));
        self.to.houses_of_kind(house.kind()).find(|&it| self.to.cells_in(it) == moved)
    }

    fn area(&self, area: Area) -> Option<Area> {
        match area {
            Area::House(house) => self.house(house).map(Area::House),
            Area::Cage(index) => {
                let moved = self.cells(self.from.cages().get(usize::from(index))?.cells);
                Some(Area::Cage(self.to.cages().iter().position(|it| it.cells == moved)? as u8))
            }
        }
    }

    fn mirrored_rules(&self) -> Rules {
        let mut set = self.from.set().clone();
        let cages = set.cages.iter_mut().map(|cage| &mut cage.cells);
        for cells in set.regions.iter_mut().chain(&mut set.extra_regions).chain(cages) {
            *cells = self.cells(*cells);
        }
        if self.down != self.across {
            std::mem::swap(&mut set.diagonal_down, &mut set.diagonal_up);
        }
        set.try_into().expect("a mirror breaks no rule")
    }

    /// Cells and houses stand all over an event, even in its roles, but always under their names.
    fn event(&self, event: Event) -> Event {
        match event {
            _ if self.is_none() => event,
            Event::Start(start) => Event::Start(Box::new(self.start(*start))),
            _ => {
                let mut json = serde_json::to_value(&event).expect("an event is JSON");
                self.rename_in(&mut json);
                serde_json::from_str(&json.to_string()).expect("only cells and houses changed")
            }
        }
    }

    fn rename_in(&self, json: &mut Value) {
        match json {
            Value::String(text) => {
                // Such as `r4c5`, `b2`, `7@r4c5` or `7@b2`.
                let (digit, place) = text.split_at(text.find('@').map_or(0, |at| at + 1));
                let cell = place.parse().ok().filter(|&cell| self.from.cells().contains(cell));
                if let Some(cell) = cell {
                    *text = format!("{digit}{}", self.cell(cell));
                } else if let Some(area) = place.parse().ok().and_then(|area| self.area(area)) {
                    *text = format!("{digit}{area}");
                }
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.rename_in(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.rename_in(field)),
            _ => {}
        }
    }

    fn start(&self, start: Start) -> Start {
        let grid = |old: &Grid| {
            let mut new = Grid::blank(&self.to);
            old.iter().for_each(|it| new.set(self.cell(it.cell), Some(it.digit)));
            new
        };
        let origin = |cell| self.from.cells().iter().find(|&old| self.cell(old) == cell);
        let marks = |cell| origin(cell).map(|old| start.candidates.get(old)).unwrap_or_default();
        let (puzzle, givens) = (grid(&start.puzzle), start.givens.as_ref().map(grid));
        let (candidates, rules) = (Marks::from_fn(self.from.size(), marks), start.rules.as_ref());
        Start { puzzle, givens, candidates, rules: rules.map(|_| self.to.clone()), ..start }
    }
}

/// Keeps a log's events up to the end of a step.
struct Opening {
    last_step: u64,
    tally: Tally,
    log: Vec<Event>,
}

impl Sink for Opening {
    fn record(&mut self, event: &Event) -> ControlFlow<()> {
        self.tally.count(event);
        if self.tally.totals().steps > self.last_step || matches!(event, Event::End(_)) {
            return Break(());
        }
        self.log.push(event.clone());
        Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    #[test]
    fn every_shift_differs_and_takes_each_house_to_a_house() {
        for &size in Size::ALL {
            let (rules, mut corners) = (Rules::classic(size), CellSet::EMPTY);
            for shift in Shift::all(&rules) {
                corners.insert(shift.cell(Cell::new(0, 0)));
                for house in rules.houses() {
                    let moved: CellSet =
                        rules.cells_in(house).iter().map(|c| shift.cell(c)).collect();
                    assert_eq!(moved, rules.cells_in(shift.house(house).unwrap()));
                }
            }
            assert_eq!(corners, size.cells());
        }
    }
}
