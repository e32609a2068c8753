//! One cell of a screenshot: how it looks as a whole, and the glyph that stands out from its ground.

use std::ops::RangeInclusive;

use super::glyphs::{self, Glyph};
use crate::files::pixels::{Pixels, Rgb, difference, mean};
use crate::grid::{Dir, Grid, Mask, Pos, Size};

/// A cell is sampled at this many points a side, and its look is kept at a third of that.
const SIDE: u16 = 24;
const SIZE: Size = Size::new(SIDE, SIDE);
const LOOK: Size = Size::new(SIDE / 3, SIDE / 3);

/// A glyph differs from its ground by at least this much in some channel.
const FAINTEST: f32 = 30.0;
/// A glyph is at least so many samples high.
const LOWEST: u16 = 6;

/// Two cells of one kind look no more different than this.
pub const ALIKE: f32 = 9.0;

/// A small picture of a whole cell.
#[derive(Clone, Debug)]
pub struct Look(pub Vec<Rgb>);

/// What is seen in a cell.
#[derive(Clone, Debug)]
pub struct Patch {
    pub look: Look,
    pub ground: Rgb,
    pub glyph: Option<Glyph>,
    /// Ink that fades away as a shine does. It may still be a blurred glyph.
    pub smudge: Option<Glyph>,
}

/// The ink in the middle of a cell.
struct Ink {
    glyph: Glyph,
    is_sharp: bool,
}

impl Look {
    /// The mean difference of their colours.
    pub fn distance(&self, other: &Look) -> f32 {
        self.0
            .iter()
            .zip(&other.0)
            .map(|(&one, &other)| difference(one, other))
            .sum::<f32>()
            / self.0.len() as f32
    }

    /// The most that they differ by in any small part of the middle.
    pub fn middle_gap(&self, other: &Look) -> f32 {
        self.gap(other, |inset| inset > 0)
    }

    /// The same for the rim, which no glyph of the game's own reaches.
    pub fn rim_gap(&self, other: &Look) -> f32 {
        self.gap(other, |inset| inset == 0)
    }

    /// The mean of the three parts that differ most. A thin stroke crosses at least so many.
    fn gap(&self, other: &Look, counts: fn(u16) -> bool) -> f32 {
        let mut most = [0.0f32; 3];
        for (Pos { x, y }, (&one, &other)) in LOOK.cells().zip(self.0.iter().zip(&other.0)) {
            if counts(x.min(y).min(LOOK.w - 1 - x.max(y))) && difference(one, other) > most[0] {
                most[0] = difference(one, other);
                most.sort_by(f32::total_cmp);
            }
        }
        most.iter().sum::<f32>() / 3.0
    }

    /// As [`Look::distance`], without the rim, where the bevels and the lines of the grid are.
    pub fn middle_distance(&self, other: &Look) -> f32 {
        let inner = |place: u16| (2..LOOK.w - 2).contains(&place);
        let middle = LOOK
            .cells()
            .zip(self.0.iter().zip(&other.0))
            .filter(|(at, _)| inner(at.x) && inner(at.y));
        let sum: f32 = middle
            .map(|(_, (&one, &other))| difference(one, other))
            .sum();
        sum / f32::from(LOOK.w - 4).powi(2)
    }
}

impl Patch {
    /// Whether the two may be of one kind. Tiles that merge differ at their rims, so the ground and the glyph are enough.
    pub fn resembles(&self, other: &Patch) -> bool {
        let has_same_middle = match (&self.glyph, &other.glyph) {
            (Some(one), Some(other)) => one.shape.likeness(&other.shape) > 0.8,
            (one, other) => one.is_none() && other.is_none(),
        };
        self.look.distance(&other.look) < ALIKE
            || has_same_middle && difference(self.ground, other.ground) < ALIKE / 2.0
    }

    /// Whether it has no glyph and looks the same from every side, as a cell that is only lit up does.
    pub fn is_even(&self) -> bool {
        let turned = Look(
            LOOK.cells()
                .map(|at| self.look.0[usize::from(at.x * LOOK.w + LOOK.w - 1 - at.y)])
                .collect(),
        );
        self.glyph.is_none() && self.look.middle_distance(&turned) < 2.0 * ALIKE
    }

    /// A cell that is all one colour.
    pub fn flat(ground: Rgb) -> Patch {
        Patch {
            look: Look(vec![ground; LOOK.area()]),
            ground,
            glyph: None,
            smudge: None,
        }
    }

    /// The cell with this corner and these sides, in pixels.
    pub fn of(pixels: &Pixels, [left, top]: [f32; 2], [width, height]: [f32; 2]) -> Patch {
        // A large cell is sampled several times for each point, so that no thin line falls between two.
        let fine = (width / f32::from(SIDE)).round().clamp(1.0, 3.0) as u16;
        let place = |point: u16, within: u16| {
            (f32::from(point * fine + within) + 0.5) / f32::from(SIDE * fine)
        };
        let samples = Grid::from_fn(SIZE, |at| {
            mean(Size::new(fine, fine).cells().map(|within| {
                pixels.sample(
                    left + width * place(at.x, within.x),
                    top + height * place(at.y, within.y),
                )
            }))
        });
        let block =
            |block: Pos| {
                mean(Size::new(3, 3).cells().map(|within| {
                    samples[Pos::new(3 * block.x + within.x, 3 * block.y + within.y)]
                }))
            };
        let ground = ground(&samples);
        let (glyph, smudge) = match ink(&samples, ground) {
            Some(Ink { glyph, is_sharp }) if is_sharp || glyph.is_unmistakable() => {
                (Some(glyph), None)
            }
            other => (None, other.map(|ink| ink.glyph)),
        };
        Patch {
            look: Look(LOOK.cells().map(block).collect()),
            ground,
            glyph,
            smudge,
        }
    }
}

/// How many samples lie between this one and the cell's edge.
fn inset(Pos { x, y }: Pos) -> u16 {
    x.min(y).min(SIDE - 1 - x).min(SIDE - 1 - y)
}

/// The colour that is common both near the rim, which a bold digit is not, and inside, which a bevel is not.
fn ground(samples: &Grid<Rgb>) -> Rgb {
    let ring = |insets: RangeInclusive<u16>| {
        SIZE.cells()
            .filter(|&at| insets.contains(&inset(at)) && (at.x + at.y) % 2 == 0)
            .map(|at| samples[at])
            .collect::<Vec<_>>()
    };
    let (outer, inner) = (ring(1..=3), ring(4..=SIDE));
    let is_alike = |one: Rgb, other: &Rgb| difference(one, *other) < 24.0;
    let count =
        |ring: &[Rgb], colour: Rgb| ring.iter().filter(|other| is_alike(colour, other)).count();
    let commonest = ring(3..=4)
        .into_iter()
        .step_by(3)
        .max_by_key(|&colour| count(&outer, colour) * (count(&inner, colour) + inner.len() / 8))
        .unwrap_or_default();
    mean(
        inner
            .iter()
            .chain(&outer)
            .filter(|other| is_alike(commonest, other))
            .copied(),
    )
}

fn ink(samples: &Grid<Rgb>, ground: Rgb) -> Option<Ink> {
    // A JPEG smears colour and keeps brightness sharp, so brightness counts for most.
    let brightness = |[red, green, blue]: Rgb| 0.3 * red + 0.59 * green + 0.11 * blue;
    let contrast = Grid::from_fn(SIZE, |at| {
        0.5 * difference(samples[at], ground)
            + 0.5 * (brightness(samples[at]) - brightness(ground)).abs()
    });
    let mut central: Vec<_> = SIZE
        .cells()
        .filter(|&at| inset(at) > 4)
        .map(|at| contrast[at])
        .collect();
    let peak = *central
        .select_nth_unstable_by(7, |one, other| other.total_cmp(one))
        .1;
    if peak < FAINTEST {
        return None;
    }
    let inked = Mask::from_fn(SIZE, |at| contrast[at] > 0.45 * peak);
    let own = central_pieces(&inked);
    let corner = Pos::new(
        own.iter().map(|at| at.x).min()?,
        own.iter().map(|at| at.y).min()?,
    );
    let size = Size::new(
        own.iter().map(|at| at.x).max()? + 1 - corner.x,
        own.iter().map(|at| at.y).max()? + 1 - corner.y,
    );
    // A plain square is a highlight, and says nothing of the cell.
    let is_plain_square =
        size.w.min(size.h) >= SIDE / 2 && 10 * own.count() as usize > 9 * size.area();
    // A shine fades away, where a glyph ends.
    let fall = |at: Pos| {
        contrast[at]
            - Dir::ALL
                .map(|dir| {
                    contrast
                        .get(at.step(dir).step(dir))
                        .copied()
                        .unwrap_or(peak)
                })
                .into_iter()
                .fold(peak, f32::min)
    };
    let outline: Vec<_> = own
        .iter()
        .filter(|at| at.sides().into_iter().any(|near| !inked.has(near)))
        .map(fall)
        .collect();
    let least_fall = if 3 * size.w > 2 * SIDE { 0.55 } else { 0.3 };
    let is_sharp = outline.iter().sum::<f32>() > least_fall * peak * outline.len() as f32;
    if size.h < LOWEST || is_plain_square {
        return None;
    }
    let is_near = |at: Pos| own.has(at) || SIZE.around(at).any(|near| own.has(near));
    let weights = Grid::from_fn(size, |at| {
        let at = Pos::new(corner.x + at.x, corner.y + at.y);
        if is_near(at) {
            (contrast[at] / (0.8 * peak)).min(1.0)
        } else {
            0.0
        }
    });
    // The way that the ink differs from the ground, at full strength, in some rows of the glyph.
    let hue = |rows: &dyn Fn(u16) -> bool| {
        let ink = mean(
            own.iter()
                .filter(|at| rows(at.y - corner.y))
                .map(|at| samples[at]),
        );
        [0, 1, 2].map(|channel| {
            (ink[channel] - ground[channel]) * 180.0 / difference(ink, ground).max(1.0)
        })
    };
    let off_centre = (2 * corner.x + size.w)
        .abs_diff(SIDE)
        .max((2 * corner.y + size.h).abs_diff(SIDE));
    let glyph = Glyph {
        shape: glyphs::Shape::of(&weights),
        ink: mean(
            own.iter()
                .filter(|&at| contrast[at] > 0.8 * peak)
                .map(|at| samples[at]),
        ),
        height: f32::from(size.h) / f32::from(SIDE),
        is_centred: off_centre <= SIDE / 3,
        is_two_toned: difference(hue(&|y| 5 * y < 2 * size.h), hue(&|y| 3 * y >= 2 * size.h))
            > 70.0,
    };
    Some(Ink { glyph, is_sharp })
}

/// The connected pieces of ink that reach the middle, less any line of the grid or bevel, which runs from side to side.
fn central_pieces(inked: &Mask) -> Mask {
    // Through the middle, a tall 1 between two lines of the grid leaves only small gaps.
    let is_line = |along: &dyn Fn(u16) -> Pos| {
        let gaps = (0..SIDE).filter(|&place| !inked.has(along(place))).count();
        gaps <= if inset(along(SIDE / 2)) < 5 { 3 } else { 0 }
    };
    let rows: Vec<_> = (0..SIDE).map(|y| is_line(&|x| Pos::new(x, y))).collect();
    let columns: Vec<_> = (0..SIDE).map(|x| is_line(&|y| Pos::new(x, y))).collect();
    let free = Mask::from_fn(SIZE, |at| {
        inked.has(at) && inset(at) > 0 && !rows[usize::from(at.y)] && !columns[usize::from(at.x)]
    });
    let pieces = free
        .pieces(|at| SIZE.around(at))
        .filter(|piece| piece.iter().any(|&at| inset(at) >= 7));
    Mask::of(SIZE, pieces.flatten())
}
