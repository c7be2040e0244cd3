//! The font of a PNG. No other is used, so every machine gives the same bytes.

use resvg::usvg::Options;

const FACES: [&[u8]; 3] = [
    include_bytes!("OpenSans-Regular.ttf"),
    include_bytes!("OpenSans-Bold.ttf"),
    include_bytes!("OpenSans-Italic.ttf"),
];

pub(crate) fn png_options() -> Options<'static> {
    let mut options = Options::default();
    FACES.iter().for_each(|face| options.fontdb_mut().load_font_data(face.to_vec()));
    // Whatever family a drawing names, usvg falls back on this one.
    options.fontdb_mut().set_serif_family("Open Sans");
    options
}
