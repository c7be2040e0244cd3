//! Photographs and screenshots to puzzles.
//!
//! ```no_run
//! let reading = whydoku::vision::read(&std::fs::read("photo.jpg")?, None)?;
//! println!("{}", reading.puzzle.givens());
//! reading.doubts.iter().for_each(|doubt| println!("but {doubt}"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// 1. `decode` makes a `picture` of the bytes.
// 2. `search` tries the grids that `find` offers, and lays a `mesh` on the lines of each.
// 3. Each cell is cut out as a `patch`, of which a small `network` gives a `sight`.
// 4. `board` makes a puzzle of those: `owners` tells whose each digit is, `settle` tries the rules
//    on what is unclear, and `handwriting` and `variant` look for what cannot be read.
//
// Only arithmetic that is exactly specified is used, so every machine gives the same reading.
mod board;
mod decode;
mod error;
mod find;
mod geometry;
mod handwriting;
mod mesh;
mod network;
mod owners;
mod patch;
mod picture;
mod search;
mod settle;
mod side;
mod sight;
mod variant;

use crate::grid::{Cell, Puzzle};
use board::Verdict;
pub use decode::{HEAD, is_picture};
pub use error::{Doubt, Error, MOST_BYTES};
use geometry::{Point, point};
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
        Some(corners) => search::within(&picture, &pyramid, corners)?,
        None => search::anywhere(&picture, &pyramid)?,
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
