//! Formats that record moves. Since they say which candidates were removed, the rest are marks.

use crate::grid::{Board, Candidate, Cell, Digit, Grid, Puzzle, Size};
use crate::input::error::{Entry, Error, fault};
use crate::input::shape::cells::Said;
use crate::input::shape::flat;
use crate::input::text::{Span, is_gap};

/// Reads HoDoKu's `:code:digits:grid:removed:…`.
pub(super) fn read_hodoku(line: &Span) -> Option<Entry> {
    let is_start =
        |it: &[char]| matches!(it, [':', '0'..='9', '0'..='9', '0'..='9', '0'..='9', ':' | '-']);
    let code = line.slice(line.windows(6).position(is_start)?..);
    let mut fields = code.words(|c| "\t,;\"".contains(c)).next()?.fields(|c| c == ':').skip(3);
    let grid = fields.next().filter(|grid| grid.len() > 40)?;
    let list = Vec::from_iter(fields.take(1).flat_map(|field| field.words(|c| c == ' ')));
    Some(flat::read_word(&grid, Said::default()).and_then(|puzzle| strike(puzzle, &list)))
}

/// Reads the list of removals that follows a puzzle, if one does, and gives the rest of the line.
pub(super) fn read_after(puzzle: &Puzzle, after: &Span) -> Option<(Entry, Span)> {
    let field = Some(after.trim()).filter(|it| it.begins(":"))?.fields(|c| c == ':').nth(1)?;
    let is_number = |word: &Span| !word.has(|c| !c.is_ascii_digit());
    let list: Vec<Span> = field.words(|c| " ,;\t\"".contains(c)).take_while(is_number).collect();
    let is_list = match &list[..] {
        _ if puzzle.size() != Size::Nine => false,
        // One number may as well be an id or a rating.
        [only] => removal(only).is_ok_and(|candidate| puzzle.board().is_open(candidate)),
        _ => list.iter().filter(|word| word.len() == 3).count() * 2 > list.len(),
    };
    let rest = after.after(list.last().filter(|_| is_list)?);
    // Further fields are HoDoKu's, and hold a step's conclusions.
    Some((strike(puzzle.clone(), &list), if rest.begins(":") { rest.slice(..0) } else { rest }))
}

fn strike(puzzle: Puzzle, list: &[Span]) -> Entry {
    let removed: Vec<Candidate> = list.iter().map(removal).collect::<Result<_, _>>()?;
    Ok(without(puzzle, &removed))
}

/// Reads our own list of removals, `4@r3c6 5@r1c2`.
pub(super) fn read_removed(puzzle: Puzzle, list: &Span) -> Entry {
    let removal = |word: Span| {
        let candidate = word.plain().parse().ok();
        let message = format!("{} is not a candidate of this puzzle", word.quoted());
        let candidate = candidate.filter(|it: &Candidate| puzzle.size().has(it.cell, it.digit));
        candidate.ok_or_else(|| fault(&word, message, "write its digit and cell, as in 4@r3c6"))
    };
    let removed: Vec<Candidate> = list.words(is_gap).map(removal).collect::<Result<_, _>>()?;
    Ok(without(puzzle, &removed))
}

fn without(puzzle: Puzzle, removed: &[Candidate]) -> Puzzle {
    let mut board = Board::new(puzzle.position());
    removed.iter().for_each(|&candidate| board.eliminate(candidate));
    if removed.is_empty() && puzzle.marks().is_none() {
        puzzle
    } else {
        puzzle.with_marks(board.marks())
    }
}

fn removal(word: &Span) -> Result<Candidate, Error> {
    let index = |c: char| c as usize - '1' as usize;
    let [digit @ '1'..='9', row @ '1'..='9', column @ '1'..='9'] = **word else {
        let message = format!("{} is not a deleted candidate", word.quoted());
        return Err(fault(word, message, "write its digit, row and column: 436 is the 4 of r3c6"));
    };
    Ok(Candidate::new(Cell::new(index(row), index(column)), Digit::from_index(index(digit))))
}

/// What a move of a saved `.ss` game does to it. Cells are counted from 0: `I057` puts a 7 in cell
/// 5, and `E36001` removes the candidate 1 from cell 36.
pub(crate) fn in_saved_game(line: &Span) -> Option<impl FnOnce(Puzzle) -> Puzzle + use<>> {
    let (&[kind @ 'I', _, _, digit] | &[kind @ 'E', _, _, '0'..='9', '0'..='9', digit]) = &**line
    else {
        return None;
    };
    let cell = Size::Nine.cells().iter().nth(line.slice(1..3).plain().parse().ok()?)?;
    let digit = Digit::from_symbol(digit).filter(|digit| digit.get() <= 9)?;
    Some(move |puzzle: Puzzle| {
        let (mut played, mut removed) = (Grid::empty(Size::Nine), puzzle.removed());
        match kind {
            'I' => played.set(cell, Some(digit)),
            _ => removed.push(Candidate::new(cell, digit)),
        }
        without(puzzle.with_entries(&played), &removed)
    })
}
