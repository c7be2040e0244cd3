//! Where the board's lines cross in the picture. A mesh can follow a curved or folded page.

use std::array::from_fn;

use super::geometry::{Perspective, Point, best, median, point};
use super::picture::Grey;
use super::side::{REACH, STEP, STEPS, Side};

/// In steps. The lines of a screenshot drift less than this, and those of a careful photograph more.
const MOST_DRIFT: f32 = 0.35;

/// By row, then column.
#[derive(Clone)]
pub(super) struct Mesh([[Point; 10]; 10]);

impl Mesh {
    /// The flat board whose top left corner is at `origin`.
    pub fn new(perspective: &Perspective, origin: Point) -> Self {
        Self(from_fn(|y| from_fn(|x| perspective.apply(origin + point(x as f32, y as f32)))))
    }

    /// The flat board that is nearest to it.
    pub fn perspective(&self) -> Option<Perspective> {
        let pair =
            |it: usize| (point((it % 10) as f32, (it / 10) as f32), self.0[it / 10][it % 10]);
        Perspective::fit(&Vec::from_iter((0..100).map(pair)))
    }

    /// The point of the picture for a place on the board, from (0, 0) to (9, 9) or a little beyond.
    pub fn at(&self, place: Point) -> Point {
        let (x, y) = ((place.x as usize).min(8), (place.y as usize).min(8));
        let along = |row: &[Point; 10]| row[x].towards(row[x + 1], place.x - x as f32);
        along(&self.0[y]).towards(along(&self.0[y + 1]), place.y - y as f32)
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]]
    }

    /// The side of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).cross(d - b).abs() / 2.0).sqrt() / 9.0
    }

    pub fn surrounds(&self, place: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|it| (corners[(it + 1) % 4] - corners[it]).cross(place - corners[it]) > 0.0)
    }

    /// The same board, whose top was its right side.
    pub fn turned(&self) -> Self {
        Self(from_fn(|y| from_fn(|x| self.0[x][9 - y])))
    }

    fn transposed(&self) -> Self {
        Self(from_fn(|y| from_fn(|x| self.0[x][y])))
    }

    /// The way across the upright line `x` at row `y`, as long as a cell.
    fn across(&self, x: usize, y: usize) -> Point {
        let (left, right) = (x.saturating_sub(1), (x + 1).min(9));
        (self.0[y][right] - self.0[y][left]) * (1.0 / (right - left) as f32)
    }

    fn upright_line(&self, pyramid: &[Grey], x: usize) -> [Option<Side>; 9] {
        from_fn(|y| Side::new(pyramid, self.0[y][x], self.0[y + 1][x], self.across(x, y)))
    }

    /// The sides along the ten upright lines, and then along the ten level ones.
    pub fn lines(&self, pyramid: &[Grey]) -> Vec<[Option<Side>; 9]> {
        let of = |mesh: Self| (0..10).map(move |x| mesh.upright_line(pyramid, x));
        of(self.clone()).chain(of(self.transposed())).collect()
    }

    /// Moves each line onto the one in the picture.
    pub fn snapped(&self, pyramid: &[Grey]) -> Self {
        self.upright_lines_snapped(pyramid).transposed().upright_lines_snapped(pyramid).transposed()
    }

    fn upright_lines_snapped(&self, pyramid: &[Grey]) -> Self {
        let mut snapped = self.clone();
        for x in 0..10 {
            let shifts =
                smooth_path(&self.upright_line(pyramid, x).map(|side| appeal(side.as_ref())));
            for y in 0..10_usize {
                let shift = (shifts[y.saturating_sub(1)] + shifts[y.min(8)]) / 2.0;
                snapped.0[y][x] = self.0[y][x] + self.across(x, y) * shift;
            }
        }
        snapped
    }

    /// The same with its lines exactly upright and level, if those in the picture are, as on a screen.
    pub fn squared(&self, pyramid: &[Grey]) -> Option<Self> {
        let is_near = |a: f32, b: f32| (a - b).abs() < 0.25 * self.pitch();
        // Some apps draw no other lines than those between the boxes.
        let is_roughly_square = [3, 6].into_iter().all(|line| {
            (1..9).all(|it| is_near(self.0[it][line].x, self.0[4][line].x))
                && (1..9).all(|it| is_near(self.0[line][it].y, self.0[line][4].y))
        });
        let square = is_roughly_square.then(|| self.evened().snapped(pyramid).evened())?;
        let lines = square.lines(pyramid);
        let inner = lines.chunks(10).flat_map(|parallel| &parallel[1..9]);
        (median(inner.filter_map(drift)) < MOST_DRIFT).then_some(square)
    }

    /// Upright, level and about evenly spaced. Where no line is drawn, the mesh may have strayed.
    fn evened(&self) -> Self {
        let even = |places: [f32; 10]| -> [f32; 10] {
            let pitch = median((0..7).map(|it| (places[it + 3] - places[it]) / 3.0));
            let first = median((0..10).map(|it| places[it] - it as f32 * pitch));
            from_fn(|it| {
                let expected = first + it as f32 * pitch;
                if (places[it] - expected).abs() < 0.08 * pitch { places[it] } else { expected }
            })
        };
        let xs = even(from_fn(|x| median(self.0.iter().map(|row| row[x].x))));
        let ys = even(self.0.map(|row| median(row.iter().map(|it| it.y))));
        Self(ys.map(|y| xs.map(|x| point(x, y))))
    }
}

/// How far a line moves sideways from its first third to its last, in steps, if it shows in both.
fn drift(line: &[Option<Side>; 9]) -> Option<f32> {
    let edges = |third: &[Option<Side>]| {
        let add = |sum: [f32; STEPS], more: [f32; STEPS]| from_fn(|it| sum[it] + more[it]);
        let sum = third.iter().flatten().map(Side::edges).reduce(add);
        sum.filter(|sum| sum.iter().any(|&it| it > 3.0))
    };
    let (first, last) = (edges(&line[..3])?, edges(&line[6..])?);
    let fit = |&start: &usize| -> f32 {
        first[4..STEPS - 4].iter().zip(&last[start..]).map(|(a, b)| a * b).sum()
    };
    let start = best(1..=7, fit)?;
    // The top of a parabola through three fits lies between the steps.
    let [before, at, after] = [start - 1, start, start + 1].each_ref().map(fit);
    let between = (after - before) / 2.0 / (2.0 * at - before - after).max(1e-6);
    Some((start as f32 - 4.0 + between).abs())
}

/// How much each step across a side looks like the middle of a line, which lies between its edges.
fn appeal(side: Option<&Side>) -> [f32; STEPS] {
    const NOISE: f32 = 4.0;
    let edges = side.map_or([0.0; STEPS], Side::edges);
    let squared_gap = |a: usize, b: usize| (a.abs_diff(b) * a.abs_diff(b)) as f32;
    let near: [f32; STEPS] = from_fn(|step| {
        (0..STEPS).map(|it| edges[it] * (1.0 - squared_gap(step, it) / 30.0).max(0.0)).sum()
    });
    let most = near.into_iter().fold(0.0, f32::max) + NOISE;
    from_fn(|step| near[step] / most - squared_gap(step, REACH) / 250.0)
}

/// The shift of each side, in cells, with the most appeal for the least bending: Viterbi's algorithm.
fn smooth_path(appeals: &[[f32; STEPS]; 9]) -> [f32; 9] {
    const STIFFNESS: f32 = 0.03;
    let arrive = |totals: &[f32; STEPS], step: usize| {
        let total = |from: usize| totals[from] - STIFFNESS * from.abs_diff(step).pow(2) as f32;
        best((0..STEPS).map(|from| (from, total(from))), |it| it.1).unwrap_or_default()
    };
    let mut totals = *appeals;
    for side in 1..9 {
        totals[side] = from_fn(|step| appeals[side][step] + arrive(&totals[side - 1], step).1);
    }
    let mut path = [best(0..STEPS, |&step| totals[8][step]).unwrap_or(REACH); 9];
    for side in (0..8).rev() {
        path[side] = arrive(&totals[side], path[side + 1]).0;
    }
    path.map(|step| (step as f32 - REACH as f32) * STEP)
}
