//! Several techniques in a row ask for the same table of one board, so the latest is kept.

use std::cell::RefCell;
use std::rc::Rc;

use crate::grid::Board;

/// What was last worked out, and from which board.
pub(super) struct Latest<T>(RefCell<Option<(Board, Rc<T>)>>);

impl<T> Latest<T> {
    pub const fn new() -> Self {
        Self(RefCell::new(None))
    }

    /// The same as `work_out(board, None)`, which must depend on nothing else. It is given the
    /// result for the board before, in case a part of that still holds.
    pub fn get(&self, board: &Board, work_out: fn(&Board, Option<(&Board, &T)>) -> T) -> Rc<T> {
        let mut latest = self.0.borrow_mut();
        let earlier = latest.take_if(|(known, _)| known != board);
        let earlier = earlier.as_ref().map(|(board, result)| (board, &**result));
        let new = || (board.clone(), Rc::new(work_out(board, earlier)));
        Rc::clone(&latest.get_or_insert_with(new).1)
    }
}
