//! Why a picture gives no puzzle, and what leaves one in doubt.

/// The most pixels that are decoded.
pub(super) const MOST_PIXELS: u64 = 50_000_000;
/// The size of the largest file. A PNG of that many pixels may be as large.
pub const MOST_BYTES: usize = 200 << 20;

/// A picture gives no puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Error {
    #[error("this is not a PNG, JPEG or WebP picture")]
    OtherFormat,
    #[error("this is a HEIC picture, which cannot be read")]
    Heic,
    #[error("this is a PDF document, which cannot be read")]
    Pdf,
    #[error("the picture is damaged or incomplete")]
    Damaged,
    #[error("the picture is {0}×{1} pixels, and the limit is {most} megapixels", most = MOST_PIXELS / 1_000_000)]
    TooManyPixels(u32, u32),
    #[error("the picture is larger than the limit of {} MiB", MOST_BYTES >> 20)]
    TooManyBytes,
    #[error("no Sudoku was found in the picture: only a 9×9 grid with digits can be read")]
    NoSudoku,
    #[error("the board is cut off by the edge of the picture, or is smaller than 9×9")]
    CutOff,
    #[error("the picture has several boards")]
    Several,
    #[error("this looks like a jigsaw Sudoku, whose regions cannot be read from a picture")]
    Jigsaw,
    #[error(
        "this looks like a killer Sudoku or a KenKen, whose cages cannot be read from a picture"
    )]
    Killer,
    #[error("the four corners do not go round a board")]
    BadCorners,
}

impl Error {
    /// What to do about it.
    pub fn suggestion(&self) -> &'static str {
        match self {
            Self::OtherFormat => "save it as PNG or JPEG, or take a screenshot of it",
            Self::Heic => {
                "export it as JPEG, or take a screenshot of it. An iPhone takes JPEGs if \
                 Settings > Camera > Formats is Most Compatible"
            }
            Self::Pdf => "take a screenshot of the puzzle, or export its page as PNG",
            Self::Damaged => "save or copy it again",
            Self::TooManyPixels(..) | Self::TooManyBytes => {
                "crop it to the board, or scale it down"
            }
            Self::NoSudoku => "take the whole board from straight above, or type the digits in",
            Self::CutOff => "take it again with all nine rows and columns, or type the digits in",
            Self::Several => "crop it to the one that you want",
            Self::Jigsaw => "type in its digits and its regions",
            Self::Killer => "type in its digits and its cages",
            Self::BadCorners => "put one on each corner of the board",
        }
    }

    /// Whether it may help to read the picture again, with the board's corners.
    pub fn wants_corners(&self) -> bool {
        matches!(self, Self::NoSudoku | Self::CutOff | Self::Several | Self::BadCorners)
    }
}

/// A reason to check a reading against the picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Doubt {
    #[error("some cells are hard to make out")]
    Unclear,
    #[error("some cells look handwritten")]
    Handwriting,
    #[error("as read, the puzzle has no solution, so a digit may be wrong")]
    NoSolution,
    #[error("as read, the puzzle has several solutions, so a digit or a rule may be missing")]
    SeveralSolutions,
    #[error("the diagonals are marked, so this may be a diagonal Sudoku")]
    Diagonals,
    #[error("four windows are shaded, so this may be a windoku")]
    Windows,
}
