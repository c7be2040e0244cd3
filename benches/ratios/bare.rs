//! Plain backtracking with nothing added: the yardstick for what logging and rendering cost.

/// Solves a 9×9 puzzle in reading order, and returns how many guesses that took.
pub fn guesses(puzzle: &str) -> u64 {
    let mut search = Search { used: [0; 27], guesses: 0 };
    let mut blanks = Vec::new();
    for (cell, symbol) in puzzle.chars().enumerate() {
        let (row, column) = (cell / 9, cell % 9);
        let houses = [row, 9 + column, 18 + row / 3 * 3 + column / 3];
        match symbol.to_digit(10) {
            Some(digit) => search.flip(houses, 1 << (digit - 1)),
            None => blanks.push(houses),
        }
    }
    search.fill(&blanks);
    search.guesses
}

struct Search {
    /// The digits in each row, column and box.
    used: [u16; 27],
    guesses: u64,
}

impl Search {
    fn flip(&mut self, houses: [usize; 3], digit: u16) {
        houses.into_iter().for_each(|house| self.used[house] ^= digit);
    }

    fn fill(&mut self, blanks: &[[usize; 3]]) -> bool {
        let Some((&houses, rest)) = blanks.split_first() else { return true };
        let mut free = houses.iter().fold(0x1ff, |free, &house| free & !self.used[house]);
        while free != 0 {
            let digit = free & free.wrapping_neg();
            free ^= digit;
            self.guesses += 1;
            self.flip(houses, digit);
            if self.fill(rest) {
                return true;
            }
            self.flip(houses, digit);
        }
        false
    }
}
