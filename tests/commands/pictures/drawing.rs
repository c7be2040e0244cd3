//! Draws boards as apps and newspapers do, and spoils them as a camera does.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, RgbaImage, imageops};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use resvg::{tiny_skia, usvg};

use crate::common::ROOT;

/// A page's size and its board's corner, in hundredths of a cell.
const PAGE: [f32; 2] = [1100.0, 1400.0];
const CORNER: [f32; 2] = [100.0, 200.0];

/// How a board is drawn. Each of `given` and `entered` is the attributes of a digit's text.
#[derive(Debug, Clone, Copy)]
pub struct Look {
    pub page: &'static str,
    pub cell: &'static str,
    pub given_cell: &'static str,
    /// With no colour for lines, the cells are tiles.
    pub lines: Option<&'static str>,
    pub given: &'static str,
    pub entered: &'static str,
    pub has_marks_in_rows: bool,
}

pub const LIGHT: Look = Look {
    page: "white",
    cell: "white",
    given_cell: "white",
    lines: Some("#345"),
    given: "fill='#223'",
    entered: "fill='#06d'",
    has_marks_in_rows: false,
};

/// What is on a board. Each line has 81 characters.
#[derive(Default)]
pub struct Board<'a> {
    pub givens: &'a str,
    /// The givens and the player's digits, if there are any.
    pub position: Option<&'a str>,
    /// Each is a cell's number, and its marks.
    pub marks: &'a [(usize, &'a str)],
    /// Its row and column are highlighted.
    pub selected: Option<usize>,
    /// A character for each cell's region, in place of the boxes.
    pub regions: Option<&'a str>,
    /// More SVG, where the board's corner is the origin and a cell's side is 100.
    pub more: &'a str,
}

pub fn text(x: usize, y: usize, size: usize, attributes: &str, words: &str) -> String {
    let y = y + size * 36 / 100;
    format!(
        "<text x='{x}' y='{y}' font-size='{size}' text-anchor='middle' {attributes}>{words}</text>"
    )
}

fn square(x: usize, y: usize, attributes: &str) -> String {
    format!("<rect x='{}' y='{}' width='94' height='94' {attributes}/>", x + 3, y + 3)
}

impl Board<'_> {
    /// The board between a heading and a number pad, with so many pixels to a cell.
    pub fn drawn(&self, look: &Look, pitch: f32) -> RgbaImage {
        let mut svg = text(450, 0, 50, "fill='gray' dy='-90'", "Sudoku 127 · Medium · 12:45");
        svg.extend((0..81).map(|cell| self.cell(cell, look)));
        svg.extend(look.lines.map(|colour| self.lines(colour)));
        for key in 0..9 {
            svg += &square(key * 100, 1000, "rx='12' fill='gray' opacity='.2'");
            svg += &text(key * 100 + 50, 1050, 64, look.entered, &(key + 1).to_string());
        }
        page(&(svg + self.more), look.page, pitch)
    }

    fn cell(&self, cell: usize, look: &Look) -> String {
        let (x, y) = (cell % 9 * 100, cell / 9 * 100);
        let digit = &self.position.unwrap_or(self.givens)[cell..=cell];
        let (fill, ink) = match &self.givens[cell..=cell] {
            "." => (look.cell, look.entered),
            _ => (look.given_cell, look.given),
        };
        let shape = |fill: &str| match look.lines {
            Some(_) => format!("<path d='M{x} {y}h100v100h-100z' {fill}/>"),
            None => square(x, y, &format!("rx='12' {fill}")),
        };
        let mut svg = shape(&format!("fill='{fill}'"));
        if let Some(at) = self.selected.filter(|at| at / 9 == cell / 9 || at % 9 == cell % 9) {
            svg +=
                &shape(&format!("fill='#48f' opacity='{}'", if at == cell { 0.4 } else { 0.12 }));
        }
        if digit != "." {
            svg += &text(x + 50, y + 50, 66, ink, digit);
        }
        let marks = self.marks.iter().find(|it| it.0 == cell).map_or("", |it| it.1);
        for (place, mark) in marks.char_indices() {
            let key = mark as usize - '1' as usize;
            let (across, down) = match look.has_marks_in_rows {
                true => (59 - 9 * marks.len() + 18 * place, 50),
                false => (22 + key % 3 * 28, 22 + key / 3 * 28),
            };
            svg += &text(x + across, y + down, 27, "fill='gray'", &mark.to_string());
        }
        svg
    }

    fn lines(&self, colour: &str) -> String {
        let region = |cell: usize| match self.regions {
            Some(regions) => regions.as_bytes()[cell].into(),
            None => cell / 27 * 3 + cell % 9 / 3,
        };
        let mut svg = format!("<g stroke='{colour}' fill='none' stroke-linecap='square'>");
        for cell in 0..81 {
            let (x, y) = (cell % 9 * 100, cell / 9 * 100);
            for (is_inner, step, way) in [(x > 0, 1, 'v'), (y > 0, 9, 'h')] {
                let is_thin = is_inner && region(cell) == region(cell - step);
                let width = if is_thin { 1.5 } else { 6.0 };
                svg += &format!("<path d='M{x} {y}{way}100' stroke-width='{width}'/>");
            }
        }
        svg + "<path d='M0 0h900v900h-900z' stroke-width='6'/></g>"
    }
}

pub fn page(content: &str, colour: &str, pitch: f32) -> RgbaImage {
    let ([width, height], [x, y]) = (PAGE, CORNER);
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         font-family='Open Sans'><rect width='100%' height='100%' fill='{colour}'/>\
         <g transform='translate({x} {y})'>{content}</g></svg>"
    );
    let mut options = usvg::Options::default();
    for face in ["Regular", "Bold"] {
        let path = format!("{ROOT}/src/render/diagram/font/OpenSans-{face}.ttf");
        options.fontdb_mut().load_font_data(std::fs::read(path).unwrap());
    }
    let (tree, scale) = (usvg::Tree::from_str(&svg, &options).unwrap(), pitch / 100.0);
    let [width, height] = PAGE.map(|side| (side * scale) as u32);
    let mut pixels = tiny_skia::Pixmap::new(width, height).unwrap();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    RgbaImage::from_raw(width, height, pixels.take_demultiplied()).unwrap()
}

/// The page on a table: turned, at an angle, curved, unevenly lit, out of focus and grainy.
pub fn photographed(page: &RgbaImage, seed: u64) -> RgbImage {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut within = |most: f32| (random.next_u32() as f32 / u32::MAX as f32 * 2.0 - 1.0) * most;
    let [turn, lean_x, lean_y, curl, shade] = [0.3, 0.12, 0.12, 0.015, 0.25].map(&mut within);
    let (light, blur) = (0.65 + within(0.2), 0.9 + within(0.4));
    let (sin, cos) = turn.sin_cos();
    let sharp = RgbImage::from_fn(600, 680, |x, y| {
        let (x, y) = (x as f32 / 300.0 - 1.0, (y as f32 - 340.0) / 300.0);
        let depth = 1.0 + lean_x * x + lean_y * y;
        let (u, v) = ((x * cos - y * sin) / depth, (x * sin + y * cos) / depth);
        let (u, v) = (0.5 + 0.65 * u, 0.47 + 0.51 * v + curl * (2.5 * u).cos());
        let seen = imageops::sample_bilinear(page, u, v).map_or([110, 80, 50, 255], |it| it.0);
        let (light, grain) = (light * (1.0 + shade * (x + y) / 2.0), within(12.0));
        Rgb([0, 1, 2].map(|it| (f32::from(seen[it]) * light + grain) as u8))
    });
    imageops::blur(&sharp, blur)
}

pub fn saved(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.into().write_to(Cursor::new(&mut bytes), format).unwrap();
    bytes
}

pub fn jpeg(picture: impl Into<DynamicImage>, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.into().write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality)).unwrap();
    bytes
}
