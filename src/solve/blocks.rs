//! Block elimination: fill in what each box's table forces, and guess when no table forces more.
//!
//! A box's table has a row for each empty cell and a column for each missing digit, with a mark
//! where the digit is a candidate of the cell. The board already holds those marks: a row of the
//! table is a cell's candidates, and a column is a digit's spots in the box.

use super::recorder::{Recorder, Search};
use crate::grid::{Board, Candidate, Constraint, House, HouseKind};
use crate::trace::Label;

const VISIT: Label = Label::new("visit");
const SINGLE_MARK: Label = Label::new("single-mark");

pub(super) fn search(mut board: Board, log: &mut Recorder<'_>) -> Search {
    loop {
        let empty_before = board.empty_cells();
        for r#box in board.rules().houses_of_kind(HouseKind::Box) {
            if board.missing(r#box).is_empty() {
                continue;
            }
            log.visit(r#box, VISIT)?;
            loop {
                match read_table(&board, r#box) {
                    Table::HasEmptyLine(line) => return log.dead_end(line),
                    Table::HasSingleMark(line, mark) => {
                        log.place_single(&mut board, mark, line, SINGLE_MARK)?;
                    }
                    Table::ForcesNothing => break,
                }
            }
        }
        let Some(first_empty) = board.empty_cells().first() else {
            return log.solved(board.grid());
        };
        if board.empty_cells() == empty_before {
            return log.try_each_digit(&board, first_empty, search);
        }
    }
}

/// What a box's table shows. A *line* of it is a row or a column.
enum Table {
    HasEmptyLine(Constraint),
    HasSingleMark(Constraint, Candidate),
    ForcesNothing,
}

fn read_table(board: &Board, r#box: House) -> Table {
    let columns = board.missing(r#box).iter().map(|digit| Constraint::House(r#box, digit));
    let rows = (board.rules().cells_in(r#box) & board.empty_cells()).iter().map(Constraint::Cell);
    let mut table = Table::ForcesNothing;
    for line in columns.chain(rows) {
        let mut marks = board.options(line);
        match (marks.next(), marks.next(), &table) {
            (None, ..) => return Table::HasEmptyLine(line),
            (Some(mark), None, Table::ForcesNothing) => table = Table::HasSingleMark(line, mark),
            _ => {}
        }
    }
    table
}
