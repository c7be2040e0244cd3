//! A file's bytes to a picture, the way up that the camera recorded.

use std::io::Cursor;

use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, Rgba};

use super::error::{Error, MOST_BYTES, MOST_PIXELS};
use super::picture::Picture;

/// A larger picture is shrunk at once, since more pixels show no more of a digit.
const WORKING_PIXELS: usize = 5_000_000;

/// How many of a file's first bytes [`is_picture`] needs.
pub const HEAD: usize = 12;

/// Whether a file that starts so is for [`read`](super::read), if only to be told what to do
/// with a HEIC picture or a PDF.
pub fn is_picture(head: &[u8]) -> bool {
    format_of(head).is_some()
}

/// `image::guess_format` knows neither HEIC nor PDF, and takes text such as `P1` for a picture.
fn format_of(head: &[u8]) -> Option<Result<ImageFormat, Error>> {
    Some(match head {
        [0x89, b'P', b'N', b'G', ..] => Ok(ImageFormat::Png),
        [0xFF, 0xD8, 0xFF, ..] => Ok(ImageFormat::Jpeg),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Ok(ImageFormat::WebP),
        [b'%', b'P', b'D', b'F', b'-', ..] => Err(Error::Pdf),
        [0, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', ..]
        | [0, _, _, _, b'f', b't', b'y', b'p', b'm', _, b'f', b'1', ..] => Err(Error::Heic),
        [0, _, _, _, b'f', b't', b'y', b'p', b'a', b'v', b'i', ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]
        | [b'I', b'I', b'*', 0, ..]
        | [b'M', b'M', 0, b'*', ..] => Err(Error::OtherFormat),
        _ => return None,
    })
}

pub(super) fn decode(bytes: &[u8]) -> Result<Picture, Error> {
    if bytes.len() > MOST_BYTES {
        return Err(Error::TooManyBytes);
    }
    let format = format_of(bytes).ok_or(Error::OtherFormat)??;
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(|_| Error::Damaged)?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => return Err(Error::Damaged),
        1..=MOST_PIXELS => {}
        _ => return Err(Error::TooManyPixels(width, height)),
    }
    if format == ImageFormat::Jpeg && stops_short(bytes) {
        return Err(Error::Damaged);
    }
    let orientation = decoder.orientation();
    let mut image = DynamicImage::from_decoder(decoder).map_err(|_| Error::Damaged)?;
    if let Ok(orientation) = orientation {
        image.apply_orientation(orientation);
    }
    let (width, height) = (image.width() as usize, image.height() as usize);
    let factor = ((width * height - 1) / WORKING_PIXELS).isqrt() + 1;
    let at = |x, y| on_white(image.get_pixel(x as u32, y as u32));
    Ok(Picture::averaged(width, height, factor, at))
}

/// The decoder fills in what a JPEG lacks with grey, which could hide a row of digits. A whole
/// file has an end marker after the start of its pixels; a thumbnail's comes before the tables.
fn stops_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: [u8; 2] = [0xFF, 0xDA];
    const END: [u8; 2] = [0xFF, 0xD9];
    let mut place = 2;
    // Each segment before the pixels starts with a marker and its length.
    while let Some(&[0xFF, kind, high, low]) = jpeg.get(place..place + 4) {
        if [0xFF, kind] == START_OF_SCAN {
            return !jpeg[place..].windows(2).any(|it| it == END);
        }
        place += 2 + usize::from(u16::from_be_bytes([high, low]));
    }
    false
}

fn on_white(Rgba([red, green, blue, opacity]): Rgba<u8>) -> [u8; 3] {
    [red, green, blue].map(|value| !(u16::from(!value) * u16::from(opacity) / 255) as u8)
}
