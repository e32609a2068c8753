//! One maze on a page, with a figure standing at each of its gaps.

use super::page::{BLACK, Sheet};
use super::stories::Story;
use crate::engine::scene::{Bounds, Ink, Layer, Pen, Point};
use crate::games::maze::{Gap, Printed};

/// Each round of fitting moves the figures a little, and after this many they have settled.
const ROUNDS: usize = 4;
/// A figure in the middle of a maze is this many units wide.
const INNER_FIGURE: f64 = 1.5;

/// A maze at its size and place.
pub struct Placed<'a> {
    printed: &'a Printed,
    origin: Point,
    /// Millimetres to a unit.
    scale: f64,
    /// In units.
    figures: [Bounds; 2],
}

impl<'a> Placed<'a> {
    /// As large as fits, with figures that are `figure` millimetres wide.
    pub fn within(printed: &'a Printed, room: Bounds, figure: f64) -> Placed<'a> {
        let fit =
            |bounds: Bounds| (room.size().x / bounds.size().x).min(room.size().y / bounds.size().y);
        let (mut whole, mut figures) = (printed.bounds, [printed.bounds; 2]);
        for _ in 0..ROUNDS {
            figures = printed
                .gaps
                .map(|gap| standing(gap, figure / fit(whole), &printed.rim));
            whole = printed.bounds.with(figures[0]).with(figures[1]);
        }
        Placed {
            printed,
            origin: room.middle() - whole.middle() * fit(whole),
            scale: fit(whole),
            figures,
        }
    }

    /// In millimetres.
    pub fn corridor(&self) -> f64 {
        2.0 * self.scale
    }

    pub fn draw_route(&self, page: &mut Sheet) {
        let width = if self.printed.has_picture {
            self.corridor()
        } else {
            (self.corridor() / 2.5).min(2.5)
        };
        page.lines(
            Pen::stroke(Layer::FLOOR, Ink::Faint, width),
            &self.printed.route,
            self.origin,
            self.scale,
        );
    }

    pub fn draw(&self, page: &mut Sheet, story: Option<Story>) {
        let width = (self.corridor() / 11.0).clamp(0.2, 2.2);
        page.lines(
            Pen { width, ..BLACK },
            &self.printed.walls,
            self.origin,
            self.scale,
        );
        for (glyph, figure) in story
            .into_iter()
            .flat_map(|story| story.figures)
            .zip(self.figures)
        {
            page.figure(
                glyph,
                self.origin + figure.middle() * self.scale,
                figure.size().x * self.scale,
            );
        }
    }
}

/// The nearest place outside a gap at which a figure of this side touches no wall.
fn standing(gap: Gap, side: f64, rim: &[Point]) -> Bounds {
    let Some(outward) = gap.outward else {
        return Bounds::around(gap.at, INNER_FIGURE / 2.0);
    };
    let ways = [
        outward,
        outward.turned(Point::new(0.8, 0.6)),
        outward.turned(Point::new(0.8, -0.6)),
    ];
    let mut spots = (0..20)
        .flat_map(|step| ways.map(|way| gap.at + way * (side * (0.55 + 0.1 * f64::from(step)))));
    let is_clear = |&spot: &Point| {
        rim.iter()
            .all(|&point| (point - spot).length() >= 0.54 * side)
    };
    Bounds::around(
        spots.find(is_clear).unwrap_or(gap.at + outward * side),
        side / 2.0,
    )
}
