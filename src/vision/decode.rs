//! A file's bytes to a picture, the way up that the camera recorded.

use std::io::Cursor;

use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::error::{Error, MOST_BYTES, MOST_PIXELS};
use super::picture::Picture;

/// A larger picture is shrunk at once, since more pixels show no more of a digit.
const WORKING_PIXELS: usize = 5_000_000;

/// How many of a file's first bytes [`is_picture`] needs.
pub const HEAD: usize = 12;

/// The pixels as stored, and any Exif data.
type Decoded = Result<(Picture, Option<Vec<u8>>), Error>;

/// Whether a file that starts so is for [`read`](super::read), if only to be told what to do
/// with a HEIC picture or a PDF.
pub fn is_picture(head: &[u8]) -> bool {
    decoder_for(head).is_some()
}

fn decoder_for(head: &[u8]) -> Option<fn(&[u8]) -> Decoded> {
    Some(match head {
        [0x89, b'P', b'N', b'G', ..] => png,
        [0xFF, 0xD8, 0xFF, ..] => jpeg,
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => webp,
        [b'%', b'P', b'D', b'F', b'-', ..] => |_| Err(Error::Pdf),
        [0, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', ..]
        | [0, _, _, _, b'f', b't', b'y', b'p', b'm', _, b'f', b'1', ..] => |_| Err(Error::Heic),
        [0, _, _, _, b'f', b't', b'y', b'p', b'a', b'v', b'i', ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]
        | [b'I', b'I', b'*', 0, ..]
        | [b'M', b'M', 0, b'*', ..] => |_| Err(Error::OtherFormat),
        _ => return None,
    })
}

pub(super) fn decode(bytes: &[u8]) -> Result<Picture, Error> {
    if bytes.len() > MOST_BYTES {
        return Err(Error::TooManyBytes);
    }
    let (mut picture, exif) = decoder_for(bytes).ok_or(Error::OtherFormat)?(bytes)?;
    if picture.pixels.len() > WORKING_PIXELS {
        picture = picture.shrunk((picture.pixels.len() / WORKING_PIXELS).isqrt() + 1);
    }
    Ok(match exif.as_deref().and_then(orientation) {
        Some(orientation @ 2..=8) => upright(&picture, orientation),
        _ => picture,
    })
}

fn check_size(width: u32, height: u32) -> Result<(usize, usize), Error> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Error::Damaged),
        1..=MOST_PIXELS => Ok((width as usize, height as usize)),
        _ => Err(Error::TooManyPixels(width, height)),
    }
}

fn damaged<E>(_: E) -> Error {
    Error::Damaged
}

fn png(bytes: &[u8]) -> Decoded {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(damaged)?;
    let size = check_size(header.width, header.height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or(Error::Damaged)?];
    reader.next_frame(&mut samples).map_err(damaged)?;
    Ok((opaque(size, &samples)?, reader.info().exif_metadata.as_deref().map(Vec::from)))
}

fn jpeg(bytes: &[u8]) -> Decoded {
    let any = u16::MAX.into();
    let options = DecoderOptions::default().set_max_width(any).set_max_height(any);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let header = decoder.info().ok_or(Error::Damaged)?;
    let size = check_size(header.width.into(), header.height.into())?;
    let samples = decoder.decode().map_err(damaged)?;
    Ok((opaque(size, &samples)?, header.exif_data))
}

fn webp(bytes: &[u8]) -> Decoded {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    decoder.set_memory_limit(MOST_BYTES);
    let (width, height) = decoder.dimensions();
    let size = check_size(width, height)?;
    let mut samples = vec![0; decoder.output_buffer_size().ok_or(Error::Damaged)?];
    decoder.read_image(&mut samples).map_err(damaged)?;
    Ok((opaque(size, &samples)?, decoder.exif_metadata().ok().flatten()))
}

/// Grey or colour, with or without opacity, as it looks on white.
fn opaque((width, height): (usize, usize), samples: &[u8]) -> Result<Picture, Error> {
    let on_white = |value: u8, opacity: u8| !(u16::from(!value) * u16::from(opacity) / 255) as u8;
    let pixels = match samples.len() / (width * height) {
        1 => samples.iter().map(|&grey| [grey; 3]).collect(),
        2 => samples.as_chunks().0.iter().map(|&[grey, a]| [on_white(grey, a); 3]).collect(),
        3 => samples.as_chunks().0.to_vec(),
        4 => {
            let pixels = samples.as_chunks().0.iter();
            pixels.map(|&[r, g, b, a]| [on_white(r, a), on_white(g, a), on_white(b, a)]).collect()
        }
        _ => return Err(Error::Damaged),
    };
    Ok(Picture { width, height, pixels })
}

/// Exif data is a TIFF header, which points to a count of entries of 12 bytes, each with a tag.
fn orientation(exif: &[u8]) -> Option<usize> {
    const TAG: usize = 0x0112;
    let exif = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
    let number = |start: usize, length: usize| {
        let bytes = exif.get(start..)?.get(..length)?.iter();
        let push = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        Some(if exif.starts_with(b"II") { bytes.rfold(0, push) } else { bytes.fold(0, push) })
    };
    let table = number(4, 4)?;
    let mut entries = (0..number(table, 2)?).map(|index| table + 2 + 12 * index);
    number(entries.find(|&entry| number(entry, 2) == Some(TAG))? + 8, 2)
}

fn upright(stored: &Picture, orientation: usize) -> Picture {
    let Picture { width, height, .. } = *stored;
    let is_on_its_side = orientation >= 5;
    let (across, down) = if is_on_its_side { (height, width) } else { (width, height) };
    Picture::from_fn(across, down, |x, y| {
        let (x, y) = if is_on_its_side { (y, x) } else { (x, y) };
        let x = if matches!(orientation, 2 | 3 | 7 | 8) { width - 1 - x } else { x };
        let y = if matches!(orientation, 3 | 4 | 6 | 7) { height - 1 - y } else { y };
        stored.pixels[y * width + x]
    })
}
