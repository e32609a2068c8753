//! Reads a PNG of walls and floor, at any scale, as a grid whose symbols are colours.
//!
//! The lines of the grid are the places where many pixels change between ink and ground. Between two such lines lies
//! one tile, or several that look alike.

use std::io::Cursor;

use super::{ImportError, SymbolGrid, text};
use crate::engine::text::{Named, Phrase};
use crate::engine::{Keyword, keywords};
use crate::grid::{Grid, Pos, Size};

const MOST_PIXELS: u64 = 25_000_000;
/// The shares of pixels that may differ from their tile, in thousandths: without a doubt, and at all.
const NEAT: usize = 30;
const ROUGH: usize = 120;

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
    let size = u16::try_from(w)
        .ok()
        .zip(u16::try_from(h).ok())
        .filter(|_| u64::from(w) * u64::from(h) <= MOST_PIXELS);
    let (w, h) = size.ok_or_else(|| ImportError::new(text::TOO_MANY_PIXELS, &[&w, &h]))?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or(text::DAMAGED_PICTURE)?];
    let channels = reader
        .next_frame(&mut samples)
        .map_err(damaged)?
        .color_type
        .samples();

    let pixels = || samples.chunks_exact(channels).map(on_white);
    let brightness = |rgb: [u32; 3]| rgb.iter().sum::<u32>();
    let middle = pixels()
        .map(brightness)
        .min()
        .unwrap_or(0)
        .midpoint(pixels().map(brightness).max().unwrap_or(0));
    let mut colours = pixels().map(|rgb @ [red, green, blue]| {
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        match most - least {
            ..100 if brightness(rgb) < middle => Colour::Black,
            ..100 => Colour::White,
            _ if blue == most => Colour::Blue,
            _ if red.abs_diff(green) < 70 => Colour::Yellow,
            _ if red == most => Colour::Red,
            _ => Colour::Green,
        }
    });
    Ok(Grid::from_fn(Size::new(w, h), |_| {
        colours.next().unwrap_or(Colour::White)
    }))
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
    // Thin black walls are the ink, even where a coloured route has more pixels.
    let ink = if 50 * counts[Colour::Black as usize] > size.area() {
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
            ![ink, ground, Colour::White].contains(colour) && 7 * counts[**colour as usize] >= all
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

/// Pixels along one axis.
type Span = std::ops::Range<u16>;

/// The columns and rows within the outer wall, where there is one, so that margins and captions are left out.
fn frame(size: Size, is_ink: &dyn Fn(u16, u16) -> bool) -> Option<[Span; 2]> {
    let between_longest = |inked: Vec<usize>| {
        let most = inked.iter().copied().max().filter(|&most| most > 0)?;
        let is_long = |&count: &usize| 5 * count >= 3 * most;
        Some(inked.iter().position(is_long)? as u16..inked.iter().rposition(is_long)? as u16 + 1)
    };
    let columns = between_longest(
        (0..size.w)
            .map(|x| (0..size.h).filter(|&y| is_ink(x, y)).count())
            .collect(),
    )?;
    let rows = between_longest(
        (0..size.h)
            .map(|y| (0..size.w).filter(|&x| is_ink(x, y)).count())
            .collect(),
    )?;
    let top_and_bottom =
        [rows.start, rows.end - 1].map(|y| Vec::from_iter(columns.clone().map(|x| is_ink(x, y))));
    let left_and_right = [columns.start, columns.end - 1]
        .map(|x| Vec::from_iter(rows.clone().map(|y| is_ink(x, y))));
    let border = [top_and_bottom, left_and_right].concat().concat();
    let gaps = border.chunk_by(|a, b| a == b).filter(|run| !run[0]).count();
    let percent_inked = 100 * border.iter().filter(|&&is_ink| is_ink).count() / border.len();
    let is_walled = percent_inked >= if gaps <= 2 { 70 } else { 92 };
    let is_most = 3 * columns.len() * rows.len() > size.area() / 3;
    Some(if is_walled && is_most {
        [columns, rows]
    } else {
        [0..size.w, 0..size.h]
    })
}

/// Where ink begins and ends along one axis.
struct Axis {
    span: Span,
    /// For each pixel of the span, how many times ink begins or ends just before it.
    changes: Vec<usize>,
    /// The width of the narrowest wall and corridor, leaving out those that are too few to be more than noise.
    wall: usize,
    corridor: usize,
}

impl Axis {
    fn measure(span: Span, others: Span, is_ink: &dyn Fn(u16, u16) -> bool) -> Axis {
        let mut changes = vec![0; span.len()];
        let mut runs = [vec![0; span.len() + 1], vec![0; span.len() + 1]];
        for other in others {
            let line: Vec<bool> = span.clone().map(|along| is_ink(along, other)).collect();
            let mut start = 0;
            for run in line.chunk_by(|a, b| a == b) {
                changes[start] += 1;
                runs[usize::from(run[0])][run.len()] += 1;
                start += run.len();
            }
        }
        let [corridor, wall] = runs.map(|counts| {
            let all: usize = counts.iter().sum();
            counts
                .iter()
                .position(|&count| count > 0 && 15 * count >= all)
                .or(counts.iter().position(|&count| count > 0))
                .unwrap_or(span.len())
        });
        Axis {
            span,
            changes,
            wall,
            corridor,
        }
    }

    /// The pixels at which tiles begin, and then the end of the last.
    fn lines(&self) -> Vec<u16> {
        let (length, narrowest) = (self.span.len(), self.wall.min(self.corridor));
        // Smoothing blurs an edge over a pixel or two, of which the one with the most changes stands for it.
        let reach = (narrowest - 1) / 2;
        let is_edge = |&at: &usize| {
            let (before, after) = (
                &self.changes[at - reach..at],
                &self.changes[at + 1..=at + reach],
            );
            self.changes[at] > 0
                && before.iter().all(|&count| count < self.changes[at])
                && after.iter().all(|&count| count <= self.changes[at])
        };
        let mut edges = vec![0];
        edges.extend((reach + 1..length - reach).filter(is_edge));
        edges.push(length);

        let bands: Vec<usize> = edges.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let singles: Vec<usize> = bands
            .iter()
            .copied()
            .filter(|&band| 2 * band <= 3 * narrowest)
            .collect();
        let tile = if singles.is_empty() {
            narrowest as f64
        } else {
            singles.iter().sum::<usize>() as f64 / singles.len() as f64
        };
        let has_thin_walls = self.corridor > 2 * self.wall
            || 2 * self.corridor >= 3 * self.wall
                && self.wall > 2
                && bands
                    .iter()
                    .skip(1)
                    .step_by(2)
                    .all(|&band| 2 * band >= 3 * self.wall);
        let has_thin_walls =
            has_thin_walls && bands.iter().step_by(2).all(|&band| band < self.corridor);
        let mut lines = Vec::new();
        for (&edge, &band) in edges.iter().zip(&bands) {
            let count = if has_thin_walls {
                1
            } else {
                ((band as f64 / tile).round() as usize).max(1)
            };
            lines.extend(
                (0..count).map(|index| self.span.start + (edge + band * index / count) as u16),
            );
        }
        lines.push(self.span.end);
        lines
    }
}
