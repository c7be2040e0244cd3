//! The second step: cells to a grid. They come in one run (`flat`), in rows (`table`) or each with
//! its place (`listed`). Then `cells` reads what each says, and `draft` makes the puzzle.

pub(super) mod cells;
pub(super) mod draft;
pub(super) mod flat;
pub(super) mod listed;
pub(super) mod table;
