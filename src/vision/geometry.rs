//! Points, and the perspective from which a camera sees a flat page.

use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The area of the parallelogram on the two: positive if `other` lies clockwise, as y is down.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// A homography: it takes (u, v) to (au + bv + c, du + ev + f) / (gu + hv + 1).
#[derive(Clone, Copy)]
pub(super) struct Perspective([f32; 8]);

impl Perspective {
    /// The one that best takes the first of each pair to the second, by least squares.
    pub fn fit(pairs: &[(Point, Point)]) -> Option<Self> {
        let mut equations = [[0.0; 9]; 8];
        for (from, to) in pairs {
            let [u, v, x, y] = [from.x, from.y, to.x, to.y].map(f64::from);
            let for_x = [u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x, x];
            let for_y = [0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y, y];
            for (row, equation) in equations.iter_mut().enumerate() {
                for (column, sum) in equation.iter_mut().enumerate() {
                    *sum += for_x[row] * for_x[column] + for_y[row] * for_y[column];
                }
            }
        }
        // Where a few points leave it open, the camera is taken to be straight above.
        const STIFFNESS: f64 = 2e4;
        equations[6][6] += STIFFNESS;
        equations[7][7] += STIFFNESS;
        solve(equations).map(Self)
    }

    pub fn apply(&self, Point { x: u, y: v }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        // Beyond the horizon, a point is just very far away.
        point(a * u + b * v + c, d * u + e * v + f) * (1.0 / (g * u + h * v + 1.0).max(0.01))
    }
}

/// Gauss–Jordan elimination. The equations of least squares need no exchange of rows.
fn solve(mut equations: [[f64; 9]; 8]) -> Option<[f32; 8]> {
    for pivot in 0..8 {
        let chosen = Some(equations[pivot]).filter(|row| row[pivot] > 1e-6)?;
        for (_, row) in equations.iter_mut().enumerate().filter(|(index, _)| *index != pivot) {
            let factor = row[pivot] / chosen[pivot];
            row.iter_mut().zip(chosen).for_each(|(term, other)| *term -= factor * other);
        }
    }
    Some(std::array::from_fn(|index| (equations[index][8] / equations[index][index]) as f32))
}

/// The value that this `share` of the values are below, or 0 if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    if values.is_empty() {
        return 0.0;
    }
    let rank = ((values.len() - 1) as f32 * share + 0.5) as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

pub(super) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The item with the highest score.
pub(super) fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}
