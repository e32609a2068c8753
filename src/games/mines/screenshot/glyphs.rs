//! The shapes of digits and flags, and how like each of them a glyph is.

use std::sync::LazyLock;

use kurbo::{BezPath, ParamCurveNearest, Point, Shape as _};

use crate::files::pixels::Rgb;
use crate::games::mines::Cell;
use crate::grid::{Grid, Pos, Size};

/// Every glyph is stretched to this size, so that neither its font's width nor its scale matters.
const SIZE: Size = Size::new(10, 14);
/// A glyph narrower than this for its height is a 1, whatever its shape.
const NARROW: f32 = 0.36;
/// The widths of the pen, as shares of the glyph's height.
const PENS: [f64; 3] = [0.12, 0.2, 0.3];

/// The middle lines of the strokes, on a square of 100. Each digit has the forms that fonts commonly give it.
const STROKES: [(Cell, &[&str]); 11] = [
    (
        Cell::Number(0),
        &["M50 0C-17 0-17 100 50 100C117 100 117 0 50 0"],
    ),
    (
        Cell::Number(1),
        &[
            "M0 22L100 0V100",
            "M0 12L50 0V100M0 100H100",
            "M5 28L50 0V100M0 100H100",
            "M0 0H100V100",
            "M0 30L100 0V100",
        ],
    ),
    (
        Cell::Number(2),
        &[
            "M2 24C5-8 95-8 95 26C95 50 40 65 0 100H100",
            "M0 8C40-8 95 0 95 28C95 50 40 70 0 100H100",
            "M0 20Q0 0 30 0H70Q100 0 100 25Q100 42 50 58Q0 75 0 100H100",
            "M0 0H100V50H0V100H100",
        ],
    ),
    (
        Cell::Number(3),
        &[
            "M0 0H90L35 42Q100 40 100 72C100 108 15 108 0 80",
            "M2 20C15-10 95-6 95 25Q95 48 40 48Q100 48 100 74C100 108 10 108 0 78",
            "M2 5C50-8 95 2 95 25Q95 48 35 48Q100 48 100 74C100 102 40 104 0 94",
            "M0 0H75Q100 0 100 25Q100 50 35 50Q100 50 100 75Q100 100 75 100H0",
            "M5 0H95L40 42C120 35 120 118 0 90",
        ],
    ),
    (
        Cell::Number(4),
        &[
            "M75 100V0L0 72H100",
            "M75 100V0H62L0 65V75H100",
            "M25 0L0 48H100M88 0V100",
            "M0 0V55H100M100 0V100",
            "M50 0L0 72H100M75 40V100",
        ],
    ),
    (
        Cell::Number(5),
        &[
            "M92 0H15L8 45C50 25 100 40 100 68C100 108 10 108 0 80",
            "M90 0H10V42C60 32 100 45 100 70C100 102 40 104 0 94",
            "M100 0H0V48H75Q100 48 100 74Q100 100 75 100H0",
        ],
    ),
    (
        Cell::Number(6),
        &[
            "M85 3C20-10 0 30 0 62C0 113 100 113 100 68C100 30 20 30 0 62",
            "M85 0H25Q0 0 0 25V75Q0 100 25 100H75Q100 100 100 74Q100 48 75 48H0",
            "M68 0Q0 40 0 70C0 110 100 110 100 70C100 32 20 32 5 60",
        ],
    ),
    (Cell::Number(7), &["M0 0H100L32 100", "M0 0H100V25L50 100"]),
    (
        Cell::Number(8),
        &[
            "M50 47C-8 47-8 0 50 0C108 0 108 47 50 47C-17 47-17 100 50 100C117 100 117 47 50 47",
            "M15 0H85L100 25L85 50H15L0 25ZM15 50L0 75L15 100H85L100 75L85 50",
        ],
    ),
    (
        Cell::Closed,
        &["M0 22C5-8 100-8 100 25C100 48 50 45 50 68M50 99V100"],
    ),
    (
        Cell::Flag,
        &[
            "M0 100V0L100 25L0 52Z",
            "M0 100V0H100V55H0Z",
            "M15 100V0L100 25L15 52ZM0 100H35",
            "M60 0L0 25L60 50ZM60 0V100M0 100H100L60 78Z",
            "M40 0L100 25L40 50ZM40 0V100M0 100H80",
        ],
    ),
];

static DRAWN: LazyLock<Vec<(Cell, Shape)>> = LazyLock::new(|| {
    let forms = STROKES
        .iter()
        .flat_map(|&(cell, forms)| forms.iter().map(move |form| (cell, form)));
    let drawn = |(cell, form): (Cell, &&'static str)| {
        let (form, widths) = (
            *form,
            if cell == Cell::Number(1) {
                [0.42, 0.7]
            } else {
                [0.68, 1.0]
            },
        );
        widths.into_iter().flat_map(move |width| {
            PENS.map(|pen| (cell, Shape::drawn(form, width, pen, cell == Cell::Flag)))
        })
    };
    forms.flat_map(drawn).collect()
});

/// What stands out from a cell's ground.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub shape: Shape,
    pub ink: Rgb,
    /// As a share of the cell's.
    pub height: f32,
    pub is_centred: bool,
    /// Its top is of another colour than its foot, as many flags are and no digit is.
    pub is_two_toned: bool,
}

/// A glyph's ink, with its mean taken out and scaled to length 1, so that a product of two is their correlation.
#[derive(Clone, Debug)]
pub struct Shape {
    weights: Vec<f32>,
    /// Its width over its height, before it was stretched.
    aspect: f32,
}

impl Shape {
    pub fn of(ink: &Grid<f32>) -> Shape {
        let Size { w, h } = ink.size();
        // Each point takes the mean of nine places within it.
        let stretched = |at: Pos| -> f32 {
            let place = |at: u16, within: u16, from: u16, to: u16| {
                (6 * at + 2 * within + 1) * from / (6 * to)
            };
            Size::new(3, 3)
                .cells()
                .map(|within| {
                    ink[Pos::new(
                        place(at.x, within.x, w, SIZE.w),
                        place(at.y, within.y, h, SIZE.h),
                    )]
                })
                .sum()
        };
        Shape::normalised(
            SIZE.cells().map(stretched).collect(),
            f32::from(w) / f32::from(h),
        )
    }

    fn normalised(mut weights: Vec<f32>, aspect: f32) -> Shape {
        let mean = weights.iter().sum::<f32>() / weights.len() as f32;
        let length = weights
            .iter()
            .map(|weight| (weight - mean).powi(2))
            .sum::<f32>()
            .sqrt()
            .max(f32::EPSILON);
        for weight in &mut weights {
            *weight = (*weight - mean) / length;
        }
        Shape { weights, aspect }
    }

    fn drawn(path: &str, width: f64, pen: f64, is_filled: bool) -> Shape {
        let to_box = kurbo::Affine::new([
            (width - pen) / 100.0,
            0.0,
            0.0,
            (1.0 - pen) / 100.0,
            pen / 2.0,
            pen / 2.0,
        ]);
        let path = to_box * BezPath::from_svg(path).unwrap_or_default();
        let ink = |at: Pos| {
            let point = Point::new(
                (f64::from(at.x) + 0.5) / f64::from(SIZE.w) * width,
                (f64::from(at.y) + 0.5) / f64::from(SIZE.h),
            );
            let distance = path
                .segments()
                .map(|segment| segment.nearest(point, 0.01).distance_sq)
                .fold(1.0, f64::min)
                .sqrt();
            if is_filled && path.contains(point) {
                1.0
            } else {
                (0.5 + (pen / 2.0 - distance) * 10.0).clamp(0.0, 1.0) as f32
            }
        };
        Shape::normalised(SIZE.cells().map(ink).collect(), width as f32)
    }

    pub fn mean<'a>(shapes: impl Iterator<Item = &'a Shape>) -> Shape {
        let shapes: Vec<_> = shapes.collect();
        let weights =
            (0..SIZE.area()).map(|index| shapes.iter().map(|shape| shape.weights[index]).sum());
        Shape::normalised(
            weights.collect(),
            shapes.iter().map(|shape| shape.aspect).sum::<f32>() / shapes.len() as f32,
        )
    }

    /// From -1 to 1.
    pub fn likeness(&self, other: &Shape) -> f32 {
        match (self.aspect < NARROW, other.aspect < NARROW) {
            (true, true) => 1.0,
            _ => self
                .weights
                .iter()
                .zip(&other.weights)
                .map(|(one, other)| one * other)
                .sum(),
        }
    }

    /// How like each thing that a cell can show it is, the likeliest first.
    pub fn readings(&self) -> Vec<(Cell, f32)> {
        let best_form = |cell: Cell| match cell {
            Cell::Number(1) if self.aspect < NARROW => 0.9,
            _ => DRAWN
                .iter()
                .filter(|(drawn, _)| *drawn == cell)
                .map(|(_, form)| self.likeness(form))
                .fold(0.0, f32::max),
        };
        let mut readings: Vec<_> = STROKES
            .iter()
            .map(|&(cell, _)| (cell, best_form(cell)))
            .collect();
        readings.sort_by(|one, other| other.1.total_cmp(&one.1));
        readings
    }
}

impl Glyph {
    /// Whether it has so plainly the shape of a digit that no shine could pass for it, as one could for a 1.
    pub fn is_unmistakable(&self) -> bool {
        self.is_digit() && matches!(self.shape.readings()[0], (Cell::Number(2..), 0.7..))
    }

    /// Whether it is plainly some digit, as the numbers that a board is grown from must be.
    pub fn is_digit(&self) -> bool {
        self.is_centred
            && !self.is_two_toned
            && self.shape.aspect < 1.25
            && matches!(self.shape.readings()[0], (Cell::Number(1..), 0.62..))
    }
}
