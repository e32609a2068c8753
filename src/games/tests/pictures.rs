//! Mazes as PNG.

use super::legends::MAZE;
use crate::files::ImportError;
use crate::files::text::*;
use crate::testing::{self, board};

const WHITE: [u8; 3] = [255; 3];

fn png(w: usize, h: usize, pixel: impl Fn(usize, usize) -> [u8; 3]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, w as u32, h as u32);
    encoder.set_color(png::ColorType::Rgb);
    let samples: Vec<u8> = (0..w * h)
        .flat_map(|index| pixel(index % w, index / w))
        .collect();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&samples)
        .unwrap();
    bytes
}

fn symbol(text: &str, x: usize, y: usize) -> Option<char> {
    text.lines().nth(y)?.chars().nth(x)
}

fn plain(x: usize, y: usize) -> [u8; 3] {
    if symbol(MAZE, x, y) == Some('#') {
        [20; 3]
    } else {
        WHITE
    }
}

#[track_caller]
fn assert_opens(picture: &[u8], text: &str) {
    let read = testing::read(picture, None).unwrap();
    assert_eq!(read.board, board(text));
    assert_eq!(read.doubts, []);
}

#[test]
fn a_picture_opens_at_any_scale() {
    for tenths in [10, 20, 35, 70, 113, 400] {
        let (w, h) = (9 * tenths / 10, 7 * tenths / 10);
        assert_opens(&png(w, h, |x, y| plain(x * 9 / w, y * 7 / h)), MAZE);
    }
}

#[test]
fn thin_walls_a_margin_and_smoothing_make_no_difference() {
    let tile = |pixel: usize| {
        pixel
            .checked_sub(11)
            .map_or(99, |pixel| pixel / 16 * 2 + usize::from(pixel % 16 >= 2))
    };
    assert_opens(&png(90, 80, |x, y| plain(tile(x), tile(y))), MAZE);

    let smooth = |x: usize, y: usize| {
        let near = (0..9).map(|index| {
            u32::from(
                plain(
                    (x + index % 3).saturating_sub(1).min(89) / 10,
                    (y + index / 3).saturating_sub(1).min(69) / 10,
                )[0],
            )
        });
        [(near.sum::<u32>() / 9) as u8; 3]
    };
    assert_opens(&png(90, 70, smooth), MAZE);
}

#[test]
fn colours_mark_the_ends_and_the_walls_may_be_light() {
    let text = "#########\n#S#     #\n# # ### #\n#   #  E#\n##### ###\n#       #\n#########";
    for (wall, floor) in [([0; 3], WHITE), (WHITE, [0; 3]), ([20, 40, 200], WHITE)] {
        let pixel = |x: usize, y: usize| match symbol(text, x / 6, y / 6) {
            Some('#') => wall,
            Some('S') => [0, 200, 0],
            Some('E') => [230, 0, 0],
            _ => floor,
        };
        assert_eq!(
            testing::read(&png(54, 42, pixel), None).unwrap().board,
            board(text)
        );
    }
}

#[test]
fn other_pictures_are_refused_by_name() {
    let refusal = |bytes: &[u8]| testing::read(bytes, None).unwrap_err();
    assert_eq!(
        refusal(&png(20, 20, |_, _| WHITE)),
        NO_GRID_IN_PICTURE.into()
    );
    assert_eq!(refusal(&png(9, 7, plain)[..50]), DAMAGED_PICTURE.into());
    assert_eq!(refusal(b"\xFF\xD8\xFF\xE0 JFIF"), DAMAGED_PICTURE.into());

    let mut header = Vec::new();
    let mut writer = png::Encoder::new(&mut header, 6000, 5000)
        .write_header()
        .unwrap();
    writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
    drop(writer);
    assert_eq!(
        refusal(&header),
        ImportError::new(TOO_MANY_PIXELS, &[&6000, &5000])
    );
}

#[test]
fn a_round_maze_is_never_taken_for_sure() {
    let rings = |x: usize, y: usize| {
        if (x as f64 - 100.0).hypot(y as f64 - 100.0) % 20.0 < 4.0 {
            [0; 3]
        } else {
            WHITE
        }
    };
    assert!(
        testing::read(&png(200, 200, rings), None)
            .ok()
            .is_none_or(|read| !read.doubts.is_empty())
    );
}
