//! An SVG drawing as a PNG.

use std::fmt::Display;

use resvg::{tiny_skia, usvg};

use crate::commands::Error;
use crate::render::png_options;

/// A PNG has this many pixels to each of an SVG's, unless that would make more than the most.
const SCALE: f32 = 2.5;
const MOST_PIXELS: f32 = 50e6;

/// `width` is in pixels.
pub(super) fn to_png(svg: &str, width: Option<u16>) -> Result<Vec<u8>, Error> {
    let failure = |reason: &dyn Display| Error::bad(format_args!("cannot make a PNG: {reason}"));
    let tree = usvg::Tree::from_str(svg, &png_options()).map_err(|error| failure(&error))?;
    let size = tree.size();
    let most = (MOST_PIXELS / (size.width() * size.height())).sqrt();
    let scale = width.map_or(SCALE.min(most), |width| f32::from(width) / size.width());
    let [width, height] = [size.width(), size.height()].map(|side| (side * scale).round() as u32);
    let pixels = (scale <= most).then(|| tiny_skia::Pixmap::new(width, height.max(1))).flatten();
    let mut pixels =
        pixels.ok_or_else(|| failure(&"it would be too large: choose a smaller --width"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(|error| failure(&error))
}
