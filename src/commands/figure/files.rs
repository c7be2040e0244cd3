//! Pictures as the bytes of files.
//!
//! A user names none of the files of a run, so each is signed, and only a signed file may be
//! replaced by another run.

use crate::commands::{Error, Shell};
use crate::render::{Format, Gallery};

/// The chunk that ends every PNG.
const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";

/// The last bytes of a signed file. In a PNG, it is a text chunk with its length and its checksum.
fn signature(format: Format) -> Vec<u8> {
    match format {
        Format::Png => [b"\0\0\0\x10tEXtSoftware\0whydoku\xdd\x0d\x83\xa4", PNG_END].concat(),
        Format::Tex => b"% whydoku\n".into(),
        Format::Dot => b"// whydoku\n".into(),
        _ => Gallery::SIGNATURE.into(),
    }
}

/// Whether it is a picture of a run, or the diagram of an article.
pub(crate) fn is_signed(file: &[u8]) -> bool {
    let signatures = [Format::Svg, Format::Png, Format::Tex, Format::Dot].map(signature);
    signatures.iter().any(|it| file.trim_ascii_end().ends_with(it.trim_ascii_end()))
}

/// `text` is SVG if a PNG is wanted.
pub(super) fn encode(text: String, format: Format, width: Option<u16>) -> Result<Vec<u8>, Error> {
    match (format, width) {
        #[cfg(feature = "cli")]
        (Format::Png, _) => super::png::to_png(&text, width),
        #[cfg(not(feature = "cli"))]
        (Format::Png, _) => Err(Error::bad("a PNG needs the `cli` feature")),
        _ => Ok(text.into_bytes()),
    }
}

/// Saves `slide-07.svg` and so on for `slide.svg`. The numbers are of one length, so that they sort.
pub(super) fn save_run(
    name: &str,
    pictures: Vec<(u64, String)>,
    format: Format,
    width: Option<u16>,
    shell: &impl Shell,
) -> Result<(), Error> {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let [first, last] = [pictures.first(), pictures.last()].map(|it| it.map_or(0, |it| it.0));
    let digits = last.to_string().len();
    let numbered = |number: u64| format!("{stem}-{number:0digits$}{extension}");
    for (number, text) in pictures {
        let bytes = encode(text, format, width)?;
        let unsigned = bytes.strip_suffix(PNG_END).unwrap_or(&bytes);
        shell.save(&numbered(number), &[unsigned, &signature(format)].concat())?;
    }
    shell.note(&format!("wrote {} to {}", numbered(first), numbered(last)));
    Ok(())
}
