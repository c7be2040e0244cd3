//! The row that reads a photograph of a phone's size.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufWriter, Write};

use image::codecs::jpeg::JpegEncoder;
use image::{GenericImageView, ImageEncoder, Rgb, RgbImage, imageops};

use crate::Target::AtMost;
use crate::measure::{Job, race};
use crate::workbench::Workbench;
use crate::{Figure, Result};

/// Exif data which says that the phone was held upright, so that the pixels lie on their side.
const HELD_UPRIGHT: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";

/// A picture at 12 megapixels, on its side and with a sensor's grain. Each pixel is worked out when
/// it is asked for, since the benchmark's own memory counts towards that of what it runs.
struct Enlarged(RgbImage);

impl GenericImageView for Enlarged {
    type Pixel = Rgb<u8>;

    fn dimensions(&self) -> (u32, u32) {
        (4000, 3000)
    }

    fn get_pixel(&self, x: u32, y: u32) -> Rgb<u8> {
        let (across, down) = (1.0 - y as f32 / 3000.0, x as f32 / 4000.0);
        let smooth = imageops::sample_bilinear(&self.0, across, down).expect("it is inside");
        let mut hasher = DefaultHasher::new();
        (x, y).hash(&mut hasher);
        Rgb(smooth.0.map(|value| value.saturating_sub((hasher.finish() % 12) as u8)))
    }
}

pub fn photo(bench: &Workbench) -> Result<Vec<Figure>> {
    let small = image::load_from_memory(include_bytes!("../../examples/puzzles/photo.jpg"))?;
    let path = bench.path("photo.jpg");
    let mut file = BufWriter::new(File::create(&path)?);
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 90);
    encoder.set_exif_metadata(HELD_UPRIGHT.into())?;
    encoder.encode_image(&Enlarged(small.into_rgb8()))?;
    file.flush()?;

    let hint = |job: Job| move || job.run();
    let (photo, text) = race(
        hint(Job::whydoku("hint").with_path(&path)),
        hint(Job::whydoku("hint examples/puzzles/easy.txt")),
    )?;
    let size = format!("a JPEG of {:.1} MB", path.metadata()?.len() as f64 / 1e6);
    let beside = |figure: String| format!("{size}; {figure} for the puzzle as text");
    Ok(vec![
        Figure::new(
            "seconds for a hint from 12 megapixels",
            photo.wall,
            AtMost(1.0),
            beside(format!("{:.3} s", text.wall)),
        ),
        Figure::new(
            "peak MB of that",
            photo.memory,
            AtMost(300.0),
            beside(format!("{:.0} MB", text.memory)),
        ),
    ])
}
