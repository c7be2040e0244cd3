//! Photographs and screenshots, wherever a puzzle is read.

mod drawing;

use drawing::{Board, LIGHT, Look, jpeg, page, photographed, saved, text};
use image::ImageFormat::{Png, WebP};
use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageEncoder, RgbaImage, imageops};
use whydoku::grid::{Cell, Puzzle};

use crate::common::{CLASSIC, DIAGONAL, ROOT, Run, rows, shared, whydoku, whydoku_in};

/// `CLASSIC` with some right digits of a player's.
const PLAYED: &str =
    "534.78...6.2195..8198....6.85..6..234.68.3..17.3.2...6.6.5..28.2..419..5.4..8.179";
const MARKS: &[(usize, &str)] = &[(3, "26"), (6, "149"), (29, "19"), (72, "3")];

const TILES: Look = Look { page: "#ccd", lines: None, ..LIGHT };
const DARK: Look = Look {
    page: "#111",
    cell: "#223",
    given_cell: "#223",
    lines: Some("#99a"),
    given: "fill='#eee'",
    entered: "fill='#fb5'",
    ..LIGHT
};
const LOOKS: [Look; 7] = [
    LIGHT,
    DARK,
    TILES,
    Look { lines: None, cell: "#334", given_cell: "#334", has_marks_in_rows: true, ..DARK },
    Look { entered: "fill='#888'", has_marks_in_rows: true, ..LIGHT },
    Look { given: "font-weight='bold'", entered: "", ..LIGHT },
    Look { given_cell: "#d4d4d4", entered: LIGHT.given, ..LIGHT },
];
const NEWSPAPER: Look = Look { lines: Some("#111"), entered: LIGHT.given, ..LIGHT };

fn fresh(givens: &str) -> Board<'_> {
    Board { givens, ..Board::default() }
}

fn screenshot(board: &Board) -> Vec<u8> {
    saved(board.drawn(&LIGHT, 50.0), Png)
}

fn photograph(board: &Board, seed: u64) -> Vec<u8> {
    jpeg(photographed(&board.drawn(&NEWSPAPER, 60.0), seed), 75)
}

fn convert(picture: &[u8]) -> Run {
    whydoku(&["convert", "--to", "grid"], picture)
}

fn line(form: &str, input: impl AsRef<[u8]>) -> String {
    whydoku(&["convert", "--to", form], input).ok().trim_end().to_owned()
}

/// The marks or notes of each cell that has no digit.
fn marks_of(puzzle: &Puzzle) -> Vec<String> {
    let of = |cell| match puzzle.marks().or(puzzle.notes()) {
        Some(marks) if puzzle.position().get(cell).is_none() => {
            marks.get(cell).iter().map(|digit| digit.to_string()).collect()
        }
        _ => String::new(),
    };
    (0..81).map(|it| of(Cell::new(it / 9, it % 9))).collect()
}

fn with_digit(line: &str, cell: usize, digit: char) -> String {
    format!("{}{digit}{}", &line[..cell], &line[cell + 1..])
}

#[test]
fn a_screenshot_in_any_style_gives_the_givens_the_players_digits_and_the_marks() {
    for (number, look) in LOOKS.iter().enumerate() {
        let selected = Some([6, 40, 29][number % 3]);
        let board = Board { position: Some(PLAYED), marks: MARKS, selected, ..fresh(CLASSIC) };
        for picture in [saved(board.drawn(look, 48.0), Png), jpeg(board.drawn(look, 70.0), 35)] {
            let grid = convert(&picture).ok();
            assert_eq!([line("givens", &grid), line("line", &grid)], [CLASSIC, PLAYED], "{look:?}");
            let marks = marks_of(&whydoku::vision::read(&picture, None).unwrap().puzzle);
            let marks = marks.iter().map(String::as_str).enumerate().filter(|it| !it.1.is_empty());
            assert_eq!(Vec::from_iter(marks), MARKS, "{look:?}");
        }
    }
}

#[test]
fn a_given_that_the_cursor_tints_is_still_a_given() {
    let look = Look { given: "fill='#aab'", entered: "fill='#69e'", ..DARK };
    let cursor = "<path d='M0 0h100v100h-100z' fill='#27f' opacity='.5'/>";
    // This puzzle needs every given, and the player's digits alone make a puzzle too.
    let givens = whydoku(&["generate", "--seed", "2"], "").ok();
    let mut position = whydoku(&["solve"], &givens).ok();
    for (cell, _) in givens.match_indices('.').step_by(3) {
        position = with_digit(&position, cell, '.');
    }
    let first = givens.find(|it| it != '.').unwrap();
    let more =
        &format!("<g transform='translate({} {})'>{cursor}</g>", first % 9 * 100, first / 9 * 100);
    let board = Board { position: Some(&position), more, ..fresh(&givens) };
    assert_eq!(line("givens", saved(board.drawn(&look, 56.0), Png)), givens.trim());
}

#[test]
fn a_photograph_is_read_at_an_angle_curved_dim_and_blurred() {
    for seed in 0..8 {
        assert_eq!(line("givens", photograph(&fresh(CLASSIC), seed)), CLASSIC, "seed {seed}");
    }
}

#[test]
fn the_example_photograph_gets_the_hint_of_its_puzzle() {
    let hint = |name| whydoku(&["hint", &format!("examples/puzzles/{name}")], "").ok();
    assert_eq!(format!("An easy one\n\n{}", hint("photo.jpg")), hint("easy.txt"));
}

#[test]
fn a_board_on_its_side_or_upside_down_is_turned_upright() {
    let mut picture = photographed(&fresh(CLASSIC).drawn(&NEWSPAPER, 60.0), 1);
    for _ in 0..3 {
        picture = imageops::rotate90(&picture);
        assert_eq!(line("givens", jpeg(picture.clone(), 80)), CLASSIC);
    }
}

/// The digits show which way to turn a picture, but only its record can undo a mirror image.
#[test]
fn the_orientation_that_a_phone_records_is_honoured() {
    for (recorded, inverse) in [(2, 2), (5, 5), (6, 8), (7, 7)] {
        let mut stored = DynamicImage::from(fresh(CLASSIC).drawn(&LIGHT, 40.0));
        stored.apply_orientation(Orientation::from_exif(inverse).unwrap());
        let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[recorded][..], &[0; 6]];
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder.set_exif_metadata(exif.concat()).unwrap();
        stored.write_with_encoder(encoder).unwrap();
        assert_eq!(line("givens", &bytes), CLASSIC, "orientation {recorded}");
        let [x, y] = whydoku::vision::read(&bytes, None).unwrap().corners[0];
        assert!(x < 0.2 && y < 0.2, "orientation {recorded} puts r1c1 at {x}, {y}");
    }
}

#[test]
fn every_format_and_kind_of_pixel_is_read() {
    let picture = DynamicImage::from(fresh(CLASSIC).drawn(&LIGHT, 40.0));
    let clear = Look { page: "none", cell: "none", given_cell: "none", ..LIGHT };
    let clear = fresh(CLASSIC).drawn(&clear, 40.0);
    for bytes in [
        saved(picture.to_rgb8(), WebP),
        saved(picture.to_rgb16(), Png),
        saved(picture.to_luma_alpha8(), Png),
        jpeg(picture.to_luma8(), 80),
        saved(clear.clone(), Png),
        saved(clear, WebP),
    ] {
        assert_eq!(line("givens", bytes), CLASSIC);
    }
}

#[test]
fn a_players_mistake_survives_and_is_pointed_out() {
    // The first repeats a digit of its row. The second clashes with nothing, but is wrong.
    for (digit, looks) in ['5', '2'].into_iter().zip([&LOOKS[..], &LOOKS[3..]]) {
        let position = with_digit(PLAYED, 3, digit);
        for look in looks {
            let board = Board { position: Some(&position), ..fresh(CLASSIC) };
            let picture = jpeg(board.drawn(look, 50.0), 60);
            assert_eq!(line("line", &picture), position, "{look:?}");
            let hint = whydoku(&["hint"], &picture);
            assert!(hint.status == 1 && hint.out.contains("r1c4"), "{look:?}: {hint:?}");
        }
    }
}

#[test]
fn a_misprint_in_a_photograph_is_not_mended_but_doubted() {
    let misprinted = with_digit(CLASSIC, 1, '5');
    let run = convert(&photograph(&fresh(&misprinted), 2));
    assert_eq!(run.out.replace(|it: char| !"123456789.".contains(it), ""), misprinted);
    let message = run.fails(2);
    assert!(message.contains("no solution") && message.contains("r1c1, r1c2"), "{message}");
}

#[test]
fn a_doubtful_grid_is_printed_to_be_put_right_and_read_back() {
    let blot = "<path d='M425 25l50 10-55 15 60 5-50 20 20-55 20 55' stroke='#111' \
                stroke-width='9' fill='none'/>";
    let hidden = with_digit(CLASSIC, 4, '.');
    let run = whydoku(&["hint"], screenshot(&Board { more: blot, ..fresh(&hidden) }));
    assert!(run.status == 2 && run.errors.contains("Check r1c5\n"), "{run:?}");

    let corrected = run.out.replacen("| . . . |", "| . 7 . |", 1);
    assert_eq!(line("givens", &corrected), CLASSIC, "{}", run.out);
    assert_eq!(whydoku(&["hint"], corrected).ok(), whydoku(&["hint"], CLASSIC).ok());
}

#[test]
fn handwriting_is_doubt_and_never_a_blank_or_a_given() {
    let four_in_r1c3 = "M252 18 228 60 276 56M258 38 252 86";
    let two_in_r2c3 = "M230 135c10-25 45-15 32 10l-30 35 45-6";
    for (seed, colour) in (0..).zip(["#23a", "#666", "#111"]) {
        let pen = format!(
            "<path d='{four_in_r1c3}{two_in_r2c3}' stroke='{colour}' stroke-width='4' fill='none'/>"
        );
        let run = convert(&photograph(&Board { more: &pen, ..fresh(CLASSIC) }, seed));
        assert_eq!(line("givens", &run.out), CLASSIC, "{colour}");
        let message = run.fails(2);
        assert!(message.contains("handwritten") && message.contains("r1c3, r2c3"), "{message}");
    }
}

#[test]
fn marked_diagonals_are_doubt_until_the_rule_is_given() {
    let more = "<path d='M0 0 900 900M900 0 0 900' stroke='#999' stroke-width='2'/>";
    let picture = screenshot(&Board { more, ..fresh(DIAGONAL) });
    assert!(whydoku(&["solve"], &picture).fails(2).contains("--rules diagonal"));
    let solve = |input: &[u8]| whydoku(&["solve", "--rules", "diagonal"], input).ok();
    assert_eq!(solve(&picture), solve(DIAGONAL.as_bytes()));
}

#[track_caller]
fn assert_refused(bytes: &[u8], phrases: &[&str]) {
    let run = whydoku(&["hint"], bytes);
    assert_eq!(run.out, "");
    let message = run.fails(2).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(phrases.iter().all(|it| message.contains(it)), "{message}");
}

#[test]
fn a_picture_without_one_whole_board_says_so() {
    let words =
        (0..14).map(|row| text(450, row * 70, 50, "", "In 1979 it had 81 cells and 9 boxes"));
    assert_refused(&saved(page(&String::from_iter(words), "white", 50.0), Png), &["no Sudoku"]);
    assert_refused(&screenshot(&fresh(&".".repeat(81))), &["no Sudoku"]);
    assert_refused(&saved(RgbaImage::new(1, 1), Png), &["no Sudoku"]);

    let whole = fresh(CLASSIC).drawn(&LIGHT, 50.0);
    for (x, y, width, height) in [(0, 0, 550, 470), (130, 0, 420, 700), (0, 0, 452, 700)] {
        let part = imageops::crop_imm(&whole, x, y, width, height).to_image();
        assert_refused(&saved(part, Png), &["cut off", "all nine rows"]);
    }
    let mut pair = RgbaImage::new(1100, 700);
    imageops::tile(&mut pair, &whole);
    assert_refused(&saved(pair, Png), &["several boards", "crop it"]);
}

#[test]
fn a_board_of_another_size_is_refused_as_such() {
    for size in ["4", "6", "12", "16"] {
        let puzzle = whydoku(&["generate", "--size", size, "--level", "easy", "--seed", "1"], "");
        let folder = tempfile::tempdir().unwrap();
        whydoku_in(folder.path(), &["figure", "-o", "board.png"], puzzle.ok()).ok();
        assert_refused(&std::fs::read(folder.path().join("board.png")).unwrap(), &["9×9"]);
    }
}

#[test]
fn a_jigsaw_and_a_killer_are_refused_by_name() {
    let regions =
        "aaaabbcccaaabbbcccaadbbbbccddddeeefcddgeeefffddgeeefffggghhhiffggghhhiiighhhiiiii";
    let sparse =
        "4.......9..2...1.....5.3....7..6..2.3.......8.1..4..6....8.2.....9...7..6.......5";
    assert_refused(&screenshot(&Board { regions: Some(regions), ..fresh(sparse) }), &["jigsaw"]);

    let tint = |(cell, region): (usize, u8)| {
        let (x, y, hue) = (cell % 9 * 100, cell / 9 * 100, usize::from(region) * 160);
        format!("<path d='M{x} {y}h100v100h-100z' fill='hsl({hue}, 90%, 50%)' opacity='.25'/>")
    };
    let (tints, one) = (String::from_iter(regions.bytes().enumerate().map(tint)), "a".repeat(81));
    let coloured = Board { regions: Some(&one), more: &tints, ..fresh(sparse) };
    assert_refused(&screenshot(&coloured), &["jigsaw"]);

    let cage = |number: usize| {
        let (x, y) = (number % 3 * 300 + 9, number / 3 * 100 + 9);
        format!(
            "<path d='M{x} {y}h282v82h-282z' fill='none' stroke='#222' stroke-width='2' stroke-dasharray='8 6'/>"
        ) + &text(x + 16, y + 14, 22, "", &(6 + number * 7 % 18).to_string())
    };
    let cages = String::from_iter((0..27).map(cage));
    for givens in [&".".repeat(81), sparse] {
        assert_refused(&screenshot(&Board { more: &cages, ..fresh(givens) }), &["killer"]);
    }
}

#[test]
fn other_formats_are_refused_with_what_to_do() {
    assert_refused(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", &["HEIC", "export it as JPEG"]);
    assert_refused(b"%PDF-1.7\n1 0 obj\n", &["PDF", "take a screenshot"]);
    assert_refused(b"GIF89a\x01\0\x01\0\0\0\0", &["not a PNG, JPEG or WebP", "save it as"]);
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut bytes = jpeg(RgbaImage::new(8, 8), 50);
    let frame = bytes.windows(2).position(|it| it == [0xFF, 0xC0]).unwrap();
    bytes[frame + 5..frame + 9].copy_from_slice(&[7000, 8000].map(u16::to_be_bytes).concat());
    assert_refused(&bytes, &["8000×7000", "50 megapixels"]);
}

#[test]
fn a_file_that_stops_short_is_refused() {
    let picture = fresh(CLASSIC).drawn(&LIGHT, 40.0);
    for bytes in [jpeg(picture.clone(), 80), saved(picture.clone(), Png), saved(picture, WebP)] {
        for length in [20, bytes.len() / 2, bytes.len() * 9 / 10] {
            assert_refused(&bytes[..length], &["damaged or incomplete"]);
        }
    }
}

/// The figures of `docs/pictures.md`.
#[test]
#[ignore = "needs ../shared/data"]
fn real_pictures_are_read_as_the_manual_says() {
    let load =
        |folder, file| std::fs::read(format!("{ROOT}/../shared/data/{folder}/{file}")).unwrap();
    let (photos, mut exact) = (shared("photos.tsv"), 0);
    for fields in rows(&photos) {
        let run = whydoku(&["convert", "--to", "line"], load("photos", fields[0]));
        // Status 0 with any other reading would be a silent misread.
        assert!(run.status == 2 || run.out.trim_end() == fields[1], "{}: {run:?}", fields[0]);
        exact += usize::from(run.status == 0);
    }
    println!("photographs: {exact} of {} exact, and none misread", rows(&photos).count());

    let (screenshots, mut boards, mut marks) = (shared("screenshots.tsv"), 0, 0);
    for fields in rows(&screenshots) {
        let [file, app, givens, position, written, tells_givens, ..] = fields[..] else { panic!() };
        let picture = load("screenshots", file);
        if app == "none" {
            assert_refused(&picture, &[]);
            continue;
        }
        let grid = convert(&picture).ok();
        assert_eq!(line("line", &grid), position, "{file}");
        assert!(tells_givens == "no" || line("givens", &grid) == givens, "{file}: {grid}");
        let mut written = Vec::from_iter(written.split_whitespace().map(|it| it.replace('-', "")));
        written.resize(81, String::new());
        let reading = whydoku::vision::read(&picture, None).unwrap();
        assert_eq!(marks_of(&reading.puzzle), written, "{file}");
        (boards, marks) = (boards + 1, marks + written.concat().len());
    }
    println!("screenshots: all {boards} boards exact, with all {marks} marks");

    let manual = std::fs::read_to_string(format!("{ROOT}/docs/pictures.md")).unwrap();
    for (right, all) in [(exact, rows(&photos).count()), (boards, boards), (marks, marks)] {
        assert!(manual.contains(&format!("| {right} of {all}")), "{right} of {all}");
    }
}
