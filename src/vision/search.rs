//! Decides which grid in a picture is the Sudoku, or why none is.

use super::board::{Board, Verdict};
use super::error::Error;
use super::find::{self, Window};
use super::geometry::{Perspective, Point, point};
use super::mesh::Mesh;
use super::picture::{Grey, Picture};
use super::sight::Sight;
use super::variant;

/// How many grids are read to find one with digits, and how many more to find one that is right.
const TRIES: usize = 4;

type Found = Result<(Board, Verdict), Error>;

/// Reads the largest grid that has digits in it.
pub(super) fn anywhere(picture: &Picture, pyramid: &[Grey]) -> Found {
    let windows = find::windows(pyramid);
    let look = |window: &Window| Board::new(picture, pyramid, &window.mesh);
    let mut boards = windows.iter().take(TRIES).map(|window| (window, look(window)));
    let is_puzzle = |(window, board): &(&Window, Board)| {
        has_digits(board) || window.lines > 0.9 && variant::has_cages(&board.sights, false)
    };
    let (window, board) = boards.find(is_puzzle).ok_or(Error::NoSudoku)?;
    let mut found = judge(window, board, pyramid);

    // A number pad or a second grid can pass for a row of the board, until the digits are read.
    let is_right = |found: &Found| found.as_ref().is_ok_and(|(_, verdict)| verdict.is_proper);
    if !is_right(&found) {
        let later = windows.iter().skip_while(|&other| !std::ptr::eq(other, window)).skip(1);
        let shifted = later.filter(|other| other.is_near(window, 4.0)).take(TRIES);
        found = shifted.map(|it| judge(it, look(it), pyramid)).find(is_right).unwrap_or(found);
    }

    // A board in the middle of the picture is the one that was meant.
    let middle = point(picture.width as f32, picture.height as f32) * 0.5;
    let is_rival = |other: &&Window| other.is_near(window, f32::MAX) && !other.is_near(window, 8.0);
    let mut rivals = windows.iter().filter(is_rival).take(TRIES);
    if !window.mesh.surrounds(middle) && rivals.any(|it| is_right(&judge(it, look(it), pyramid))) {
        return Err(Error::Several);
    }
    found
}

/// Reads the board whose corners are roughly these, as shares of the picture's width and height.
pub(super) fn within(picture: &Picture, pyramid: &[Grey], corners: [[f32; 2]; 4]) -> Found {
    let in_pixels = |[x, y]: [f32; 2]| point(x * picture.width as f32, y * picture.height as f32);
    let mut corners = corners.map(in_pixels);
    let bend = |all: &[Point; 4], it: usize| {
        (all[(it + 1) % 4] - all[it]).cross(all[(it + 3) % 4] - all[it])
    };
    if bend(&corners, 0) < 0.0 {
        corners.swap(1, 3);
    }
    let is_convex = (0..4).all(|it| (81.0..1e9).contains(&bend(&corners, it)));
    let places = [point(0.0, 0.0), point(9.0, 0.0), point(9.0, 9.0), point(0.0, 9.0)];
    let perspective = Perspective::fit(&Vec::from_iter(places.into_iter().zip(corners)));
    let rough = Mesh::new(&perspective.filter(|_| is_convex).ok_or(Error::BadCorners)?, places[0]);
    let snapped = classic(Board::new(picture, pyramid, &rough.snapped(pyramid)), pyramid)?;
    // Where lines are faint or missing the mesh snaps to digits, and the corners alone are truer.
    let doubt = |(_, verdict): &(Board, Verdict)| (!verdict.is_proper, verdict.doubtful.len());
    let plain = classic(Board::at(picture, rough, false), pyramid).ok();
    Ok(plain.filter(|it| doubt(it) < doubt(&snapped)).unwrap_or(snapped))
}

fn has_digits(board: &Board) -> bool {
    let count = |test: fn(&&Sight) -> bool| board.sights.iter().filter(test).count();
    count(|it| it.is_clear_digit()) > count(|it| it.other() > 0.5).max(5)
}

fn judge(window: &Window, board: Board, pyramid: &[Grey]) -> Found {
    if is_cut_off(&board, &pyramid[0]) {
        return Err(if window.lines_in_view > 0.5 { Error::CutOff } else { Error::NoSudoku });
    }
    let found = classic(board, pyramid);
    // Only a proper puzzle shows that part of a table, or a grid with few lines, is a Sudoku.
    let is_suspect = window.is_part || window.lines < 0.75;
    match found {
        Ok((_, Verdict { is_proper: false, .. })) | Err(_) if is_suspect => Err(Error::NoSudoku),
        found => found,
    }
}

/// The board's reading, unless it has cages or regions of its own.
fn classic(board: Board, pyramid: &[Grey]) -> Found {
    let verdict = board.read();
    if variant::has_cages(&board.sights, verdict.is_proper) {
        Err(Error::Killer)
    } else if !verdict.is_proper && variant::has_odd_regions(&board.mesh, pyramid, &board.patches) {
        Err(Error::Jigsaw)
    } else {
        Ok((board, verdict))
    }
}

/// On paper the outer cells' digits must be in the picture, and on a screen their marks too.
fn is_cut_off(board: &Board, grey: &Grey) -> bool {
    let spare = if board.is_on_screen { 0.15 } else { 0.35 };
    let edge = (0..9).flat_map(|it| [spare, 9.0 - spare].map(|side| (it as f32 + 0.5, side)));
    !edge.flat_map(|(a, b)| [point(a, b), point(b, a)]).all(|it| grey.contains(board.mesh.at(it)))
}
