//! Chooses which nine columns and rows of a lattice are the board: those with the most lines.

use super::lattice::Lattice;
use crate::vision::geometry::{Perspective, Point, median, point};
use crate::vision::mesh::Mesh;
use crate::vision::picture::Grey;
use crate::vision::side::Side;

/// What a side outside the picture counts for. It is more than a missing one, so a board that is
/// cut off is seen to go on past the edge.
const UNSEEN: f32 = 0.45;
/// The four lines between the boxes are a little more than this share of the sides.
pub(super) const LEAST_LINES: f32 = 0.17;

/// A window that is worth this much less than the best, in sides, may still be the board.
const NEAR_TIE: f32 = 9.0;

/// Nine columns and rows that may be a board.
pub(in crate::vision) struct Window {
    pub mesh: Mesh,
    /// The share of its cells' sides that show a line: of all, and of those in the picture.
    pub lines: f32,
    pub lines_in_view: f32,
    /// About the same as `lines`, but more if the lines round its boxes are bold.
    pub worth: f32,
    /// Whether the lines go on past it, as in a table or a larger puzzle.
    pub is_part: bool,
}

impl Window {
    /// The best, and any that are nearly as good.
    pub(super) fn of(lattice: &Lattice, pyramid: &[Grey]) -> Option<Vec<Self>> {
        let (columns, rows) = (lattice.extent(|it| it.x), lattice.extent(|it| it.y));
        let rough = Survey::new(pyramid, &lattice.perspective()?, columns, rows).windows();
        let rough = rough.first().filter(|it| it.lines_in_view > LEAST_LINES)?;
        let windows = rough.refined(pyramid)?;
        // A board that was guessed far off may lie further on still.
        let moved = windows.first().filter(|it| !it.is_near(rough, 1.5));
        moved.and_then(|it| it.refined(pyramid)).or(Some(windows))
    }

    /// The lines of a whole board give a truer perspective than a few blobs did.
    fn refined(&self, pyramid: &[Grey]) -> Option<Vec<Self>> {
        let snapped = self.mesh.snapped(pyramid);
        let perspective = snapped.squared(pyramid).unwrap_or(snapped).perspective()?;
        Some(Survey::new(pyramid, &perspective, (0, 8), (0, 8)).windows())
    }

    /// Whether the two are of one size, and their middles no more than so many cells apart.
    pub fn is_near(&self, other: &Self, cells: f32) -> bool {
        let apart = self.mesh.at(point(4.5, 4.5)) - other.mesh.at(point(4.5, 4.5));
        let pitch = self.mesh.pitch();
        apart.length() < cells * pitch && (0.8..1.25).contains(&(other.mesh.pitch() / pitch))
    }
}

/// The strength of every side in and round some cells, where 1 is usual among those cells.
struct Survey {
    perspective: Perspective,
    origin: Point,
    columns: usize,
    rows: usize,
    /// Each cell's left and top side, row by row.
    sides: Vec<[Option<f32>; 2]>,
}

impl Survey {
    fn new(pyramid: &[Grey], perspective: &Perspective, xs: (i32, i32), ys: (i32, i32)) -> Self {
        // Far enough for any board that holds the cells, and for a look past its edge.
        let widened = |(first, last): (i32, i32)| {
            let last = last.min(first + 30);
            (first.min(last - 8) - 2, last.max(first + 8) + 3)
        };
        let ((left, right), (top, bottom)) = (widened(xs), widened(ys));
        let (mut sides, mut known) = (Vec::new(), Vec::new());
        for (x, y) in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))) {
            let at = |x: i32, y: i32| perspective.apply(point(x as f32, y as f32));
            let (corner, beside, below) = (at(x, y), at(x + 1, y), at(x, y + 1));
            let strength =
                |end, past| Some(Side::new(pyramid, corner, end, past - corner)?.strength());
            let both = [strength(below, beside), strength(beside, below)];
            sides.push(both);
            if (xs.0..=xs.1).contains(&x) && (ys.0..=ys.1).contains(&y) {
                known.extend(both.into_iter().flatten());
            }
        }
        let usual = median(known).max(2.0);
        sides.as_flattened_mut().iter_mut().flatten().for_each(|strength| *strength /= usual);
        let (columns, rows) = ((right - left + 1) as usize, (bottom - top + 1) as usize);
        let origin = point(left as f32, top as f32);
        Self { perspective: *perspective, origin, columns, rows, sides }
    }

    /// The 180 sides of the board that starts at this cell, each after the number of its line.
    fn sides_from(&self, (x, y): (usize, usize)) -> impl Iterator<Item = (usize, Option<f32>)> {
        let at = move |across, down| self.sides[(y + down) * self.columns + x + across];
        let places = (0..10).flat_map(|line| (0..9).map(move |along| (line, along)));
        places
            .flat_map(move |(line, along)| [(line, at(line, along)[0]), (line, at(along, line)[1])])
    }

    fn windows(&self) -> Vec<Window> {
        let presence = |strength: f32| (strength / 0.4).min(1.0);
        let worth = |(line, strength): (usize, Option<f32>)| {
            // Bold lines between the boxes tell a board from a number pad or a table beside it.
            let boldness = match line {
                0 | 9 => 0.1,
                3 | 6 => 0.45,
                _ => -0.15,
            };
            strength.map_or(UNSEEN, |it| presence(it) + boldness * (it / 3.0).min(1.0))
        };
        let starts = (0..self.rows - 9).flat_map(|y| (0..self.columns - 9).map(move |x| (x, y)));
        let with_worth = |start| (start, self.sides_from(start).map(worth).sum::<f32>());
        let mut starts = Vec::from_iter(starts.map(with_worth));
        starts.sort_by(|a, b| b.1.total_cmp(&a.1));

        let seen = |start| self.sides_from(start).filter_map(|(_, strength)| strength);
        let lines = |start| seen(start).map(presence).sum::<f32>();
        let window = |&((x, y), worth): &((usize, usize), f32)| {
            let (lines_here, in_view) = (lines((x, y)), seen((x, y)).count() as f32);
            let mut apart =
                starts.iter().filter(|((a, b), _)| a.abs_diff(x).max(b.abs_diff(y)) == 2);
            Window {
                mesh: Mesh::new(&self.perspective, self.origin + point(x as f32, y as f32)),
                lines: lines_here / 180.0,
                lines_in_view: lines_here / in_view.max(1.0),
                worth: (worth - UNSEEN * (180.0 - in_view)) / 180.0,
                is_part: apart.any(|&(start, _)| lines(start) > lines_here - 3.0),
            }
        };
        starts.iter().take(3).filter(|it| it.1 > starts[0].1 - NEAR_TIE).map(window).collect()
    }
}
