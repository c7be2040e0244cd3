//! Eureka notation. Digits stand in brackets before their cells, `=` is a strong link and `-` a
//! weak one: `(3)r4c9 = (3-7)r4c1`.

use std::collections::BTreeMap;

use crate::grid::{Alphabet, Candidate, Cell, Digit, House, HouseKind, Literal, Size};
use crate::render::Notation;

/// Some digits in some cells.
#[derive(Clone)]
pub(super) struct Term {
    digits: Vec<Digit>,
    cells: Vec<Cell>,
}

impl Term {
    pub fn new(
        digits: impl IntoIterator<Item = Digit>,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        Self { digits: digits.into_iter().collect(), cells }
    }

    /// A node of a chain: one candidate, or a group with one digit.
    pub fn node(candidates: &[Candidate]) -> Self {
        Self::new(candidates.first().map(|it| it.digit), candidates.iter().map(|it| it.cell))
    }
}

/// Writes the notation for one puzzle.
#[derive(Clone, Copy)]
pub(super) struct Speller {
    pub size: Size,
    pub alphabet: Alphabet,
    pub notation: Notation,
}

impl Speller {
    /// `terms`, joined by strong and weak links in turn. A link inside a cell or a set of cells
    /// goes inside the brackets.
    pub fn chain(self, starts_strong: bool, terms: &[Term]) -> String {
        let mut signs = ["-", "="].into_iter().cycle().skip(usize::from(starts_strong));
        let mut text = String::new();
        for run in terms.chunk_by(|a, b| a.cells == b.cells) {
            if !text.is_empty() {
                text.extend([" ", signs.next().unwrap_or_default(), " "]);
            }
            for (n, term) in run.iter().enumerate() {
                text += if n == 0 { "(" } else { signs.next().unwrap_or_default() };
                text += &self.digits(term.digits.iter().copied());
            }
            text.extend([")", &self.cells(&run[0].cells)]);
        }
        text
    }

    /// `(37)r1c25`.
    pub fn term(self, term: Term) -> String {
        self.chain(true, &[term])
    }

    /// `(35)r1c25, (7)r4c1`: exactly these candidates.
    pub fn candidates(self, candidates: impl IntoIterator<Item = Candidate>) -> String {
        let mut by_digit = BTreeMap::<Digit, Vec<Cell>>::new();
        candidates.into_iter().for_each(|it| by_digit.entry(it.digit).or_default().push(it.cell));
        let mut terms: Vec<Term> = Vec::new();
        for term in by_digit.into_iter().map(|(digit, cells)| Term::new([digit], cells)) {
            match terms.iter_mut().find(|known| known.cells == term.cells) {
                Some(known) => known.digits.extend(term.digits),
                None => terms.push(term),
            }
        }
        Vec::from_iter(terms.into_iter().map(|term| self.term(term))).join(", ")
    }

    /// `r1c2=3, r5c9<>3`.
    pub fn claims(self, claims: impl IntoIterator<Item = Literal>) -> String {
        let claim = |Literal { candidate, holds }| {
            let sign = if holds { "=" } else { "<>" };
            self.cells(&[candidate.cell]) + sign + self.alphabet.symbol(candidate.digit)
        };
        Vec::from_iter(claims.into_iter().map(claim)).join(", ")
    }

    pub fn digits(self, digits: impl IntoIterator<Item = Digit>) -> String {
        let is_wide = self.alphabet == Alphabet::Decimal && !self.is_small();
        let symbols = digits.into_iter().map(|digit| self.alphabet.symbol(digit));
        Vec::from_iter(symbols).join(if is_wide { "," } else { "" })
    }

    /// `r26b3`.
    pub fn houses(self, houses: &[House]) -> String {
        let runs = houses.chunk_by(|a, b| a.kind() == b.kind() && self.is_small());
        runs.map(|run| self.run(run[0].kind(), run.iter().map(|house| house.number()))).collect()
    }

    /// `r45c1|r6c23`: rows that have the same columns are named together.
    pub fn cells(self, cells: &[Cell]) -> String {
        let mut blocks: Vec<[Vec<usize>; 2]> = Vec::new();
        for in_row in cells.chunk_by(|a, b| a.row() == b.row() && self.is_small()) {
            let (row, columns) =
                (in_row[0].row(), Vec::from_iter(in_row.iter().map(|it| it.column())));
            match blocks.iter_mut().find(|block| block[1] == columns && self.is_small()) {
                Some([rows, _]) => rows.push(row),
                None => blocks.push([vec![row], columns]),
            }
        }
        let name = |[rows, columns]: [Vec<usize>; 2]| {
            let (rows, columns) =
                (self.run(HouseKind::Row, rows), self.run(HouseKind::Column, columns));
            rows + if self.notation == Notation::A1 { &columns[1..] } else { &columns }
        };
        Vec::from_iter(blocks.into_iter().map(name)).join("|")
    }

    fn run(self, kind: HouseKind, numbers: impl IntoIterator<Item = usize>) -> String {
        let numbers = numbers.into_iter();
        let letter = match kind {
            HouseKind::Row if self.notation == Notation::A1 => {
                return numbers.map(|number| char::from(b'A' + number as u8)).collect();
            }
            HouseKind::Row => "r",
            HouseKind::Column => "c",
            HouseKind::Box => "b",
            HouseKind::Diagonal => "d",
            HouseKind::Extra => "x",
        };
        numbers.fold(letter.to_owned(), |text, number| text + &(number + 1).to_string())
    }

    /// Whether numbers can be run together. On a larger grid `c12` is column twelve.
    fn is_small(self) -> bool {
        self.size <= Size::Nine
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spell(size: Size, notation: Notation, nodes: &str) -> String {
        let node =
            |text: &str| Term::node(&Vec::from_iter(text.split(',').map(|it| it.parse().unwrap())));
        let speller = Speller { size, alphabet: Alphabet::Standard, notation };
        speller.chain(true, &Vec::from_iter(nodes.split(' ').map(node)))
    }

    #[test]
    fn links_inside_a_cell_go_inside_the_brackets() {
        let spell = |nodes| spell(Size::Nine, Notation::Rc, nodes);
        assert_eq!(
            spell("3@r4c9 3@r4c1 7@r4c1 7@r5c1 2@r5c1 2@r5c9"),
            "(3)r4c9 = (3-7)r4c1 = (7-2)r5c1 = (2)r5c9"
        );
        assert_eq!(spell("1@r1c1 2@r1c1 2@r1c5 2@r2c4,2@r2c6"), "(1=2)r1c1 - (2)r1c5 = (2)r2c46");
    }

    #[test]
    fn cells_are_run_together_only_where_that_is_unambiguous() {
        let cells = "5@r1c1,5@r1c2,5@r2c1,5@r2c2,5@r3c3";
        assert_eq!(spell(Size::Nine, Notation::Rc, cells), "(5)r12c12|r3c3");
        assert_eq!(spell(Size::Nine, Notation::A1, cells), "(5)AB12|C3");
        assert_eq!(spell(Size::Twelve, Notation::Rc, "10@r1c1,10@r1c2"), "(A)r1c1|r1c2");
    }
}
