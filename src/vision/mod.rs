//! Photographs and screenshots to puzzles.
//!
//! ```no_run
//! let reading = whydoku::vision::read(&std::fs::read("photo.jpg")?, None)?;
//! println!("{}", reading.puzzle.givens());
//! reading.doubts.iter().for_each(|doubt| println!("but {doubt}"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// 1. `decode` makes a `picture` of the bytes.
// 2. `find` looks for the board, and lays a `mesh` on its lines.
// 3. Each cell is cut out as a `patch`, of which a small `network` gives a `sight`.
// 4. `board` makes a puzzle of those: `owners` tells whose each digit is, `settle` tries the rules
//    on what is unclear, and `variant` looks for signs of other rules.
//
// Only arithmetic that is exactly specified is used, so every machine gives the same reading.
mod board;
mod decode;
mod error;
mod find;
mod geometry;
mod mesh;
mod network;
mod owners;
mod patch;
mod picture;
mod settle;
mod side;
mod sight;
mod variant;

use crate::grid::{Cell, Puzzle};
use board::{Board, Verdict};
pub use decode::{HEAD, is_picture};
pub use error::{Doubt, Error, MOST_BYTES};
use find::Window;
use geometry::{Perspective, Point, point};
use mesh::Mesh;
use picture::Grey;
pub use picture::Picture;

/// A board's corners in order round it. Each is `[x, y]` from 0 to 1, across and down the picture
/// as its recorded orientation shows it, which is as [`preview`] does.
pub type Corners = [[f32; 2]; 4];

/// What a picture shows.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Reading {
    /// The likeliest givens, player's digits and marks. Handwriting is among the player's digits.
    pub puzzle: Puzzle,
    /// Why it must be checked against the picture. If there is no reason, it can be trusted.
    pub doubts: Vec<Doubt>,
    /// The cells to check, in reading order. A doubt about the whole board may name none.
    pub doubtful: Vec<Cell>,
    /// Clockwise from the corner of r1c1.
    pub corners: Corners,
    /// The board alone, square and upright, with 64 pixels to a cell.
    pub straightened: Picture,
}

/// Reads the 9×9 Sudoku in a PNG, JPEG or WebP file. It is looked for, unless `corners` say
/// roughly where it is.
pub fn read(bytes: &[u8], corners: Option<Corners>) -> Result<Reading, Error> {
    let picture = decode::decode(bytes)?;
    let pyramid = Grey::pyramid(&picture);
    let (board, Verdict { puzzle, doubts, doubtful, .. }) = match corners {
        Some(corners) => {
            let mesh = mesh_within(corners, &picture).ok_or(Error::BadCorners)?;
            let board = Board::new(&picture, &mesh.snapped(&pyramid).snapped(&pyramid));
            let verdict = classic(&board, &pyramid)?;
            (board, verdict)
        }
        None => search(&picture, &pyramid)?,
    };
    let share = |it: Point| [it.x / picture.width as f32, it.y / picture.height as f32];
    let straightened = Picture::from_fn(9 * 64, 9 * 64, |x, y| {
        let place = point(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / 64.0);
        picture.at(board.mesh.at(place)).map(|value| (value + 0.5) as u8)
    });
    Ok(Reading { puzzle, doubts, doubtful, corners: board.mesh.corners().map(share), straightened })
}

/// The whole picture at no more than 1,000 pixels a side, on which to point out [`Corners`].
pub fn preview(bytes: &[u8]) -> Result<Picture, Error> {
    let picture = decode::decode(bytes)?;
    Ok(picture.shrunk(picture.width.max(picture.height).div_ceil(1000)))
}

/// Reads the first grid that has digits in it.
fn search(picture: &Picture, pyramid: &[Grey]) -> Result<(Board, Verdict), Error> {
    const MOST_TRIES: usize = 4;
    const LEAST_DIGITS: usize = 6;
    let windows = find::windows(pyramid);
    let mut boards = windows.iter().take(MOST_TRIES).filter_map(|window| {
        let board = Board::new(picture, &window.mesh);
        let count =
            |test: fn(&sight::Sight) -> bool| board.sights.iter().filter(|it| test(it)).count();
        let digits = count(|it| it.is_clear_digit());
        let has_digits = digits >= LEAST_DIGITS && digits > count(|it| it.other() > 0.5);
        let has_sums = window.lines > 0.9 && count(|it| it.pencilled() > 0.5) >= 15;
        (has_digits || has_sums || variant::has_cages(&board.sights))
            .then_some((window, board, has_digits))
    });
    let (window, board, has_digits) = boards.next().ok_or(Error::NoSudoku)?;
    if is_cut_off(&board, &pyramid[0]) {
        return Err(if window.is_part { Error::NoSudoku } else { Error::CutOff });
    }
    let verdict = match classic(&board, pyramid) {
        Err(Error::Jigsaw) if !has_digits => Err(Error::Killer),
        other => other,
    }?;
    if !has_digits || !verdict.is_proper && (window.is_part || window.lines < 0.7) {
        return Err(Error::NoSudoku);
    }
    // A board in the middle of the picture is the one that was meant.
    let middle = point(picture.width as f32, picture.height as f32) * 0.5;
    let is_rival = |(other, rival, _): (&Window, Board, bool)| {
        other.mesh.pitch() > 0.8 * window.mesh.pitch() && !is_cut_off(&rival, &pyramid[0])
    };
    if !board.mesh.surrounds(middle) && boards.any(is_rival) {
        return Err(Error::Several);
    }
    Ok((board, verdict))
}

/// The board's reading, unless it has cages or regions of its own.
fn classic(board: &Board, pyramid: &[Grey]) -> Result<Verdict, Error> {
    if variant::has_cages(&board.sights) {
        return Err(Error::Killer);
    }
    let verdict = board.read();
    if !verdict.is_proper && variant::has_odd_regions(&board.mesh, pyramid) {
        return Err(Error::Jigsaw);
    }
    Ok(verdict)
}

/// On paper the outer cells' digits must be in the picture, and on a screen their marks too.
fn is_cut_off(board: &Board, grey: &Grey) -> bool {
    let spare = if board.is_on_screen { 0.15 } else { 0.35 };
    let edge = (0..9).flat_map(|it| [spare, 9.0 - spare].map(|side| (it as f32 + 0.5, side)));
    !edge.flat_map(|(a, b)| [point(a, b), point(b, a)]).all(|it| grey.contains(board.mesh.at(it)))
}

fn mesh_within(corners: Corners, picture: &Picture) -> Option<Mesh> {
    let mut corners =
        corners.map(|[x, y]| point(x * picture.width as f32, y * picture.height as f32));
    let bend = |all: &[Point; 4], it: usize| {
        (all[(it + 1) % 4] - all[it]).cross(all[(it + 3) % 4] - all[it])
    };
    if bend(&corners, 0) < 0.0 {
        corners.swap(1, 3);
    }
    let places = [point(0.0, 0.0), point(9.0, 0.0), point(9.0, 9.0), point(0.0, 9.0)];
    let perspective = Perspective::fit(&Vec::from_iter(places.into_iter().zip(corners)))?;
    let is_convex = (0..4).all(|it| (81.0..1e9).contains(&bend(&corners, it)));
    is_convex.then(|| Mesh::new(&perspective, Point::default()))
}
