//! Pixels in colour and in grey. Pixel (0, 0) covers the square from point (0, 0) to (1, 1).

use super::geometry::Point;

/// Brightness, blueness and redness, on the scale of 255: JPEG's YCbCr.
pub(super) type Colour = [f32; 3];

pub(super) fn colour([red, green, blue]: [f32; 3]) -> Colour {
    let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
    [brightness, 0.564 * (blue - brightness), 0.713 * (red - brightness)]
}

pub(super) fn distance<const N: usize>(a: [f32; N], b: [f32; N]) -> f32 {
    (0..N).map(|it| (a[it] - b[it]) * (a[it] - b[it])).sum::<f32>().sqrt()
}

/// A picture in colour.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub(super) fn from_fn(
        width: usize,
        height: usize,
        at: impl Fn(usize, usize) -> [u8; 3],
    ) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| at(x, y))));
        Self { width, height, pixels }
    }

    /// Four bytes for each pixel, as a browser's `ImageData` takes them.
    pub fn rgba(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]).collect()
    }

    /// The averages of squares of `factor` × `factor` pixels, in a picture of this size.
    pub(super) fn averaged(
        width: usize,
        height: usize,
        factor: usize,
        at: impl Fn(usize, usize) -> [u8; 3],
    ) -> Self {
        let (across, down) = (factor.min(width), factor.min(height));
        Self::from_fn(width / across, height / down, |x, y| {
            let mut sum = [0; 3];
            for row in y * down..(y + 1) * down {
                for column in x * across..(x + 1) * across {
                    let [red, green, blue] = at(column, row);
                    sum = [sum[0] + red as u32, sum[1] + green as u32, sum[2] + blue as u32];
                }
            }
            sum.map(|total| (total / (across * down) as u32) as u8)
        })
    }

    pub(super) fn shrunk(&self, factor: usize) -> Self {
        Self::averaged(self.width, self.height, factor, |x, y| self.pixels[y * self.width + x])
    }

    /// The red, green and blue at a point, or at the edge if it is outside.
    pub(super) fn at(&self, place: Point) -> [f32; 3] {
        let mut sum = [0.0; 3];
        for (index, share) in around(place, self.width, self.height) {
            let [red, green, blue] = self.pixels[index];
            sum[0] += share * f32::from(red);
            sum[1] += share * f32::from(green);
            sum[2] += share * f32::from(blue);
        }
        sum
    }
}

/// The four pixels round a point, each with its share in the point's value.
fn around(place: Point, width: usize, height: usize) -> [(usize, f32); 4] {
    let along = |place: f32, length: usize| {
        let place = (place - 0.5).clamp(0.0, (length - 1) as f32);
        let before = place as usize;
        (before, (before + 1).min(length - 1), place - before as f32)
    };
    let ((left, right, x), (top, bottom, y)) = (along(place.x, width), along(place.y, height));
    [
        (top * width + left, (1.0 - x) * (1.0 - y)),
        (top * width + right, x * (1.0 - y)),
        (bottom * width + left, (1.0 - x) * y),
        (bottom * width + right, x * y),
    ]
}

/// A picture's brightness, perhaps at a smaller size.
#[derive(Clone)]
pub(super) struct Grey {
    pub width: usize,
    pub height: usize,
    /// How many of the picture's pixels lie along one of these.
    pub scale: f32,
    pub values: Vec<f32>,
}

impl Grey {
    /// The picture at full size, at half size, and so on down to a thumbnail.
    pub fn pyramid(picture: &Picture) -> Vec<Self> {
        let values = picture.pixels.iter().map(|pixel| colour(pixel.map(f32::from))[0]).collect();
        let full = Self { width: picture.width, height: picture.height, scale: 1.0, values };
        let is_large = |it: &Self| it.width.min(it.height) >= 300;
        std::iter::successors(Some(full), |last| is_large(last).then(|| last.halved())).collect()
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut values = Vec::with_capacity(width * height);
        for rows in self.values.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper.chunks_exact(2).zip(lower.chunks_exact(2));
            values.extend(squares.map(|(a, b)| (a[0] + a[1] + b[0] + b[1]) / 4.0));
        }
        Self { width, height, scale: 2.0 * self.scale, values }
    }

    /// Averages each pixel with those within `radius`: along the rows, and then the columns.
    pub fn blurred(&self, radius: usize) -> Self {
        self.smeared_and_transposed(radius).smeared_and_transposed(radius)
    }

    fn smeared_and_transposed(&self, radius: usize) -> Self {
        let mut values = vec![0.0; self.values.len()];
        for (y, row) in self.values.chunks(self.width).enumerate() {
            let padded = |x: usize| row[x.saturating_sub(radius).min(self.width - 1)];
            let mut sum: f32 = (0..2 * radius).map(padded).sum();
            for x in 0..self.width {
                sum += padded(x + 2 * radius);
                values[x * self.height + y] = sum / (2 * radius + 1) as f32;
                sum -= padded(x);
            }
        }
        Self { width: self.height, height: self.width, scale: self.scale, values }
    }

    /// The brightness at a point of the full picture.
    pub fn at(&self, place: Point) -> f32 {
        let near = around(place * (1.0 / self.scale), self.width, self.height);
        near.iter().map(|&(index, share)| share * self.values[index]).sum()
    }

    pub fn contains(&self, place: Point) -> bool {
        let within = |place, length| (0.0..=length as f32 * self.scale).contains(&place);
        within(place.x, self.width) && within(place.y, self.height)
    }
}
