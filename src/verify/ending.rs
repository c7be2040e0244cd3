//! Checks the `end` event: the outcome, the solution and the totals.

use super::require::{Check, require};
use super::state::State;
use crate::grid::{Board, Grid};
use crate::trace::{End, Outcome};

pub(super) fn check(end: &End, state: &State) -> Check {
    check_outcome(end, state)?;
    check_totals(end, state)?;
    if let Some(other) = &end.another_solution {
        require!(
            end.solution.as_ref().is_some_and(|solution| solution != other)
                && solves(other, &state.first_board),
            "`another_solution` is not a second solution"
        );
    }
    Ok(())
}

fn check_outcome(end: &End, state: &State) -> Check {
    let board = &state.board;
    if end.outcome == Outcome::Solved {
        if let Some(cell) = board.empty_cells().first() {
            return Err(format!("the outcome is `solved`, but {cell} is still empty"));
        }
        let is_same = end.solution.as_ref() == Some(board.grid());
        require!(is_same, "`solution` is not the grid that the steps reach");
        return Ok(());
    }
    require!(end.solution.is_none(), "there is a `solution`, but the outcome is not `solved`");
    if end.outcome == Outcome::Unsolvable {
        let is_hopeless = board.find_broken().is_some() || state.blames.standing.is_some();
        require!(
            state.guesses.is_empty() && is_hopeless,
            "the outcome is `unsolvable`, but not every alternative has failed"
        );
    } else {
        require!(
            !board.is_full() && state.max_guesses == Some(state.tally.totals().guesses),
            "the outcome is `undecided`, but the search has not reached a limit"
        );
    }
    Ok(())
}

fn check_totals(end: &End, state: &State) -> Check {
    let counted = state.tally.totals();
    for ((name, stated), (_, counted)) in end.totals.named().into_iter().zip(counted.named()) {
        require!(
            stated == counted,
            "the total of {name} is given as {stated}, but it is {counted}"
        );
    }
    // Folds hide where their guesses were, so a cell may have more than were seen, but no fewer.
    let mut sum: u64 = 0;
    for cell in state.first_board.empty_cells() {
        let stated = end.guesses_by_cell.get(&cell).copied().unwrap_or(0);
        require!(stated >= state.guesses_by_cell[cell.index()], "{cell} has too few guesses");
        sum = sum.saturating_add(stated);
    }
    let is_blank = |&cell| state.first_board.empty_cells().contains(cell);
    require!(
        sum == counted.guesses && end.guesses_by_cell.keys().all(is_blank),
        "`guesses_by_cell` does not add up to the total of guesses"
    );
    Ok(())
}

fn solves(grid: &Grid, board: &Board) -> bool {
    grid.rules() == board.rules()
        && grid.filled() == board.size().cells()
        && grid.find_breach().is_none()
        && grid.iter().all(|digit| board.is_open(digit) || board.grid().holds(digit))
}
