//! Reads a picture of walls and floor, at any scale and a little askew, as a grid whose symbols are colours.

use std::ops::Range;

use super::lattice::Lines;
use super::picture_frame::{self, PixelRect};
use super::pixels::Pixels;
use super::{ImportError, SymbolGrid, text};
use crate::grid::{Grid, Mask, Pos, Size};
use crate::text::{Keyword, Named, Phrase, keywords};
/// The channels of a grey lie closer together than this, and the red and green of a yellow closer than the next.
const GREY_SPREAD: u32 = 100;
const YELLOW_SPREAD: u32 = 70;
/// Black on more than one pixel in so many is the ink, even where a coloured route has more pixels than the thin walls.
const PIXELS_PER_BLACK: usize = 50;
/// A colour marks a tile if it is on one pixel in so many, as a dot or a letter is.
const PIXELS_PER_MARK: usize = 7;

/// How well edges must fit their lines: beyond doubt, and at all.
const NEAT: f32 = 0.8;
const ROUGH: f32 = 0.6;
/// The shares of a tile's length that ink must run for it to be a wall, and to leave a doubt.
const WALL: f32 = 0.72;
const DOUBTFUL: Range<f32> = 0.58..0.8;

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

fn brightness(rgb: [u32; 3]) -> u32 {
    rgb.iter().sum()
}

/// A grey is black if it is darker than `middle`.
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

/// How many of the pixels have each colour.
fn tally(pixels: impl Iterator<Item = Colour>) -> [usize; 6] {
    let mut counts = [0; 6];
    for colour in pixels {
        counts[colour as usize] += 1;
    }
    counts
}

pub fn read(pixels: &Pixels) -> Result<SymbolGrid<'static>, ImportError> {
    let mut colours = colours_of(pixels);
    let counts = tally(pixels.size.cells().map(|pixel| colours[pixel]));
    let commonest_but = |other: Colour| {
        Colour::ALL
            .iter()
            .copied()
            .filter(|&colour| colour != other)
            .max_by_key(|&colour| counts[colour as usize])
            .unwrap_or(Colour::White)
    };
    let ink = if PIXELS_PER_BLACK * counts[Colour::Black as usize] > pixels.size.area() {
        Colour::Black
    } else {
        commonest_but(Colour::White)
    };
    let ground = commonest_but(ink);
    let inked = |colours: &Grid<Colour>| Mask::from_fn(pixels.size, |pixel| colours[pixel] == ink);
    let slope = picture_frame::slope(&inked(&colours));
    if slope != 0.0 {
        colours = straightened(&colours, slope, ground);
    }
    tiles(&colours, &inked(&colours), [ink, ground]).unwrap_or(Err(text::NO_GRID_IN_PICTURE.into()))
}

fn colours_of(pixels: &Pixels) -> Grid<Colour> {
    let rgb = |Pos { x, y }: Pos| pixels.colour(x, y).map(|value| value as u32);
    let (darkest, lightest) = pixels
        .size
        .cells()
        .map(|pixel| brightness(rgb(pixel)))
        .fold((u32::MAX, 0), |(least, most), value| {
            (least.min(value), most.max(value))
        });
    // A thin line that was scaled down is grey, so black reaches well past the middle.
    Grid::from_fn(pixels.size, |pixel| {
        nearest_colour(rgb(pixel), (2 * darkest + 3 * lightest) / 5)
    })
}

fn straightened(colours: &Grid<Colour>, slope: f32, ground: Colour) -> Grid<Colour> {
    let (sin, cos) = slope.atan().sin_cos();
    let centre = colours.size().centre();
    let [middle_x, middle_y] = [centre.x, centre.y].map(f32::from);
    Grid::from_fn(colours.size(), |pixel| {
        let (x, y) = (f32::from(pixel.x) - middle_x, f32::from(pixel.y) - middle_y);
        let from = Pos::new(
            (middle_x + x * cos - y * sin).round() as u16,
            (middle_y + x * sin + y * cos).round() as u16,
        );
        colours.get(from).copied().unwrap_or(ground)
    })
}

/// The tiles along one axis.
struct Tiles {
    spans: Vec<Range<u16>>,
    /// Walls are lines between rooms, so that every other tile is a wall's.
    is_lined: bool,
    is_neat: bool,
}

impl Tiles {
    /// Ink begins on one set of lines and ends on another. They are the same lines if the tiles are blocks.
    ///
    /// ```text
    /// |    |    |        ####    ####
    /// |    +----+        ####    ########
    /// ```
    fn along(
        span: &Range<u16>,
        others: &Range<u16>,
        is_ink: &dyn Fn(u16, u16) -> bool,
    ) -> Option<Tiles> {
        let is_ink = |place: u16, other| span.contains(&place) && is_ink(place, other);
        let profile = |begins: bool| {
            let changes = |place: u16| {
                others
                    .clone()
                    .filter(|&other| {
                        is_ink(place, other) == begins
                            && is_ink(place.wrapping_sub(1), other) != begins
                    })
                    .count() as f32
            };
            (span.start..=span.end).map(changes).collect::<Vec<_>>()
        };
        let (begins, ends) = (profile(true), profile(false));
        let both: Vec<_> = begins
            .iter()
            .zip(&ends)
            .map(|(one, other)| one + other)
            .collect();
        let lined = |least_fit: f32| {
            let walls = Lines::widest(&begins, least_fit)?;
            let (rooms, fit) = Lines::fit(&ends, walls.pitch);
            let thickness = (rooms.first - walls.first).rem_euclid(walls.pitch);
            let count = ((span.len() as f32 - thickness) / walls.pitch).round();
            let is_whole = (count * walls.pitch + thickness - span.len() as f32).abs()
                <= 0.4 + walls.pitch / 6.0;
            (fit >= least_fit && is_whole && thickness < 0.7 * walls.pitch && count >= 2.0)
                .then(|| Tiles::lined(span, count as u16, thickness, least_fit))
        };
        let blocks = |least_fit: f32| {
            Lines::widest(&both, least_fit).map(|lines| Tiles::blocks(span, lines.pitch, least_fit))
        };
        // In a picture with one pixel to a tile, every edge is on a line.
        let is_pixel_art = both
            .windows(2)
            .filter(|pair| pair[0] > 0.0 && pair[1] > 0.0)
            .count()
            * 2
            > span.len();
        lined(NEAT)
            .or_else(|| blocks(NEAT))
            .or_else(|| lined(ROUGH))
            .or_else(|| is_pixel_art.then(|| Tiles::blocks(span, 1.0, NEAT)))
    }

    fn lined(span: &Range<u16>, rooms: u16, thickness: f32, fit: f32) -> Tiles {
        let lines = Lines {
            first: f32::from(span.start),
            pitch: (span.len() as f32 - thickness) / f32::from(rooms),
        };
        let edges =
            (0..=rooms).flat_map(|room| [lines.at(room), lines.at(room) + thickness.max(1.0)]);
        Tiles {
            spans: between(edges),
            is_lined: true,
            is_neat: fit >= NEAT,
        }
    }

    fn blocks(span: &Range<u16>, pitch: f32, fit: f32) -> Tiles {
        let count = (span.len() as f32 / pitch).round().max(1.0);
        let lines = Lines {
            first: f32::from(span.start),
            pitch: span.len() as f32 / count,
        };
        Tiles {
            spans: between((0..=count as u16).map(|tile| lines.at(tile))),
            is_lined: false,
            is_neat: fit >= NEAT,
        }
    }

    fn mean_length(&self) -> f32 {
        self.spans.iter().map(Range::len).sum::<usize>() as f32 / self.spans.len() as f32
    }
}

fn between(edges: impl Iterator<Item = f32>) -> Vec<Range<u16>> {
    let edges: Vec<_> = edges.map(|edge| edge.round() as u16).collect();
    edges
        .windows(2)
        .map(|pair| pair[0]..pair[1].max(pair[0] + 1))
        .collect()
}

/// How much of a tile is ink. A thin wall counts wherever any of its thickness is, since it may waver.
fn inked_share(ink: &Mask, PixelRect { columns, rows }: &PixelRect) -> f32 {
    let share = |count: usize, all: usize| count as f32 / all as f32;
    let widened = |span: &Range<u16>| span.start.saturating_sub(1)..span.end.saturating_add(1);
    let has = |x, y| ink.has(Pos::new(x, y));
    if columns.len() > 2 * rows.len() + 2 {
        share(
            columns
                .clone()
                .filter(|&x| widened(rows).any(|y| has(x, y)))
                .count(),
            columns.len(),
        )
    } else if rows.len() > 2 * columns.len() + 2 {
        share(
            rows.clone()
                .filter(|&y| widened(columns).any(|x| has(x, y)))
                .count(),
            rows.len(),
        )
    } else {
        // A block's rim may be its neighbour's.
        let inner = |span: &Range<u16>| {
            let rim = (span.len() as u16 + 1) / 4;
            span.start + rim..span.end - rim
        };
        let (columns, rows) = (inner(columns), inner(rows));
        share(
            rows.clone()
                .flat_map(|y| columns.clone().filter(move |&x| has(x, y)))
                .count(),
            columns.len() * rows.len(),
        )
    }
}

fn tiles(
    colours: &Grid<Colour>,
    inked: &Mask,
    [ink, ground]: [Colour; 2],
) -> Option<Result<SymbolGrid<'static>, ImportError>> {
    inked.iter().next()?;
    let Size { w, h } = colours.size();
    let wall = picture_frame::outer_wall(inked);
    let PixelRect { columns, rows } = wall.clone().unwrap_or(PixelRect {
        columns: 0..w,
        rows: 0..h,
    });
    let across = Tiles::along(&columns, &rows, &|x, y| inked.has(Pos::new(x, y)))?;
    let down = Tiles::along(&rows, &columns, &|y, x| inked.has(Pos::new(x, y)))?;
    let is_thin =
        across.is_lined && down.is_lined && across.spans[1].len() > 2 * across.spans[0].len();
    let misfits = std::cell::Cell::new(0);
    let grid = SymbolGrid::from_fn(
        text::READ_AS_PICTURE,
        across.spans.len(),
        down.spans.len(),
        |tile| {
            let frame = PixelRect {
                columns: across.spans[usize::from(tile.x)].clone(),
                rows: down.spans[usize::from(tile.y)].clone(),
            };
            let share = inked_share(inked, &frame);
            let is_post = is_thin && tile.x % 2 == 0 && tile.y % 2 == 0;
            let is_room = is_thin && tile.x % 2 == 1 && tile.y % 2 == 1;
            misfits.set(
                misfits.get() + usize::from(DOUBTFUL.contains(&share) && !is_post && !is_room),
            );
            if is_post && share > 0.0 || !is_room && share >= WALL {
                ink
            } else {
                mark(colours, &frame, [ink, ground]).unwrap_or(ground)
            }
            .word()
        },
    );
    let is_square = (across.mean_length() / down.mean_length()).ln().abs() < 0.25;
    let is_tiny_tiled = across.mean_length() < 1.5 && wall.is_none() && w.max(h) > 100;
    let is_sure =
        across.is_neat && down.is_neat && is_square && misfits.get() == 0 && !is_tiny_tiled;
    if !is_sure && wall.is_none() && w.max(h) > 300 {
        return None;
    }
    Some(grid.map(|mut grid| {
        grid.doubts
            .extend((!is_sure).then_some(text::ROUGH_PICTURE));
        grid
    }))
}

/// The colour of a dot or a letter on a tile.
fn mark(
    colours: &Grid<Colour>,
    PixelRect { columns, rows }: &PixelRect,
    plain: [Colour; 2],
) -> Option<Colour> {
    let counts = tally(rows.clone().flat_map(|y| {
        columns
            .clone()
            .filter_map(move |x| colours.get(Pos::new(x, y)).copied())
    }));
    let is_mark = |colour: &Colour| {
        !plain.contains(colour)
            && *colour != Colour::White
            && PIXELS_PER_MARK * counts[*colour as usize] >= columns.len() * rows.len()
    };
    Colour::ALL
        .iter()
        .copied()
        .filter(is_mark)
        .max_by_key(|&colour| counts[colour as usize])
}
