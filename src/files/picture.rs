//! Reads a PNG of walls and floor, at any scale, as a grid whose symbols are colours.

use std::io::Cursor;

use super::picture_lines::{Axis, frame};
use super::{ImportError, SymbolGrid, text};
use crate::grid::{Grid, Pos, Size};
use crate::text::{Keyword, Named, Phrase, keywords};

const MOST_PIXELS: u64 = 25_000_000;
/// The shares of pixels that may differ from their tile, in thousandths: without a doubt, and at all.
const NEAT: usize = 30;
const ROUGH: usize = 120;
/// The channels of a grey lie closer together than this, and the red and green of a yellow closer than the next.
const GREY_SPREAD: u32 = 100;
const YELLOW_SPREAD: u32 = 70;
/// Black on more than one pixel in so many is the ink, even where a coloured route has more pixels than the thin walls.
const PIXELS_PER_BLACK: usize = 50;
/// A colour marks a tile if it is on one pixel in so many, as a dot or a letter is.
const PIXELS_PER_MARK: usize = 7;

keywords! {
    /// What a pixel is nearest to.
    Colour { Black = "black", White = "white", Red = "red", Green = "green", Blue = "blue", Yellow = "yellow" }
}

impl Named for Colour {
    fn name(self) -> Phrase {
        [
            text::BLACK,
            text::WHITE,
            text::RED,
            text::GREEN,
            text::BLUE,
            text::YELLOW,
        ][self as usize]
    }
}

/// `None` if the file is no picture.
pub fn read(bytes: &[u8]) -> Option<Result<SymbolGrid<'static>, ImportError>> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(decode(bytes).and_then(|pixels| tiles(&pixels))),
        [0xFF, 0xD8, 0xFF, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, ..]
        | [
            b'R',
            b'I',
            b'F',
            b'F',
            _,
            _,
            _,
            _,
            b'W',
            b'E',
            b'B',
            b'P',
            ..,
        ] => Some(Err(text::OTHER_PICTURE.into())),
        _ => None,
    }
}

fn decode(bytes: &[u8]) -> Result<Grid<Colour>, ImportError> {
    let damaged = |_| ImportError::from(text::DAMAGED_PICTURE);
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (w, h) = decoder.read_header_info().map_err(damaged)?.size();
    if u64::from(w) * u64::from(h) > MOST_PIXELS {
        return Err(ImportError::new(text::TOO_MANY_PIXELS, &[&w, &h]));
    }
    let (Ok(w), Ok(h)) = (u16::try_from(w), u16::try_from(h)) else {
        return Err(ImportError::new(text::PICTURE_TOO_LONG, &[&w, &h]));
    };
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or(text::DAMAGED_PICTURE)?];
    let channels = reader
        .next_frame(&mut samples)
        .map_err(damaged)?
        .color_type
        .samples();

    let pixels = || samples.chunks_exact(channels).map(on_white);

    let middle = pixels()
        .map(brightness)
        .min()
        .unwrap_or(0)
        .midpoint(pixels().map(brightness).max().unwrap_or(0));
    let mut colours = pixels().map(|rgb| nearest_colour(rgb, middle));
    Ok(Grid::from_fn(Size::new(w, h), |_| {
        colours.next().unwrap_or(Colour::White)
    }))
}

fn brightness(rgb: [u32; 3]) -> u32 {
    rgb.iter().sum()
}

/// A grey is black if it is darker than the `middle` of the picture's range.
fn nearest_colour(rgb @ [red, green, blue]: [u32; 3], middle: u32) -> Colour {
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    match most - least {
        ..GREY_SPREAD if brightness(rgb) < middle => Colour::Black,
        ..GREY_SPREAD => Colour::White,
        _ if blue == most => Colour::Blue,
        _ if red.abs_diff(green) < YELLOW_SPREAD => Colour::Yellow,
        _ if red == most => Colour::Red,
        _ => Colour::Green,
    }
}

fn on_white(pixel: &[u8]) -> [u32; 3] {
    let (rgb, alpha) = match *pixel {
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue] => ([red, green, blue], u8::MAX),
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => ([pixel[0]; 3], u8::MAX),
    };
    rgb.map(|value| 255 - (255 - u32::from(value)) * u32::from(alpha) / 255)
}

/// How many of the pixels have each colour.
fn tally(pixels: impl Iterator<Item = Colour>) -> [usize; 6] {
    let mut counts = [0; 6];
    for colour in pixels {
        counts[colour as usize] += 1;
    }
    counts
}

fn tiles(pixels: &Grid<Colour>) -> Result<SymbolGrid<'static>, ImportError> {
    let size = pixels.size();
    let counts = tally(size.cells().map(|pos| pixels[pos]));
    let commonest_but = |other: Option<Colour>| {
        Colour::ALL
            .iter()
            .copied()
            .filter(|&colour| Some(colour) != other)
            .max_by_key(|&colour| counts[colour as usize])
            .unwrap_or(Colour::White)
    };
    let ink = if PIXELS_PER_BLACK * counts[Colour::Black as usize] > size.area() {
        Colour::Black
    } else {
        commonest_but(Some(Colour::White))
    };
    let ground = commonest_but(Some(ink));
    let is_ink = |x: u16, y: u16| pixels[Pos::new(x, y)] == ink;

    let [columns, rows] = frame(size, &is_ink).ok_or(text::NO_GRID_IN_PICTURE)?;
    let across = Axis::measure(columns.clone(), rows.clone(), &is_ink).lines();
    let down = Axis::measure(rows, columns, &|y, x| is_ink(x, y)).lines();
    let (w, h) = (across.len() - 1, down.len() - 1);

    let tally_of = |Pos { x, y }: Pos| {
        let (x, y) = (usize::from(x), usize::from(y));
        let columns = across[x]..across[x + 1];
        tally(
            (down[y]..down[y + 1])
                .flat_map(|y| columns.clone().map(move |x| pixels[Pos::new(x, y)])),
        )
    };
    let misfits = std::cell::Cell::new(0);
    let mut grid = SymbolGrid::from_fn(text::READ_AS_PICTURE, w, h, |tile| {
        let counts = tally_of(tile);
        let (all, inked) = (counts.iter().sum::<usize>(), counts[ink as usize]);
        misfits.set(misfits.get() + inked.min(all - inked));
        let is_mark = |colour: &&Colour| {
            ![ink, ground, Colour::White].contains(colour)
                && PIXELS_PER_MARK * counts[**colour as usize] >= all
        };
        let mark = Colour::ALL
            .iter()
            .filter(is_mark)
            .max_by_key(|&&colour| counts[colour as usize]);
        if 2 * inked > all {
            ink
        } else {
            mark.copied().unwrap_or(ground)
        }
        .word()
    })?;
    let misfits = 1000 * misfits.get() as u64
        / (u64::from(across[w] - across[0]) * u64::from(down[h] - down[0]));
    if misfits as usize > ROUGH {
        return Err(text::NO_GRID_IN_PICTURE.into());
    }
    let is_square = |lines: &[u16]| lines.windows(2).all(|pair| pair[1] - pair[0] == 1);
    let has_one_scale = is_square(&across) == is_square(&down);
    grid.doubts
        .extend((misfits as usize > NEAT || !has_one_scale).then_some(text::ROUGH_PICTURE));
    Ok(grid)
}
