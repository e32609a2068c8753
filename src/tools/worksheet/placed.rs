//! One maze on a page, with a figure standing at each of its gaps.

use std::rc::Rc;

use super::page::{Item, Page, Paint};
use super::stories::Story;
use crate::engine::scene::{Bounds, Point, Polylines};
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

    pub fn draw_route(&self, page: &mut Page) {
        let width = if self.printed.has_picture {
            self.corridor()
        } else {
            (self.corridor() / 2.5).min(2.5)
        };
        page.items
            .push(self.item(&self.printed.route, Paint::Grey(width)));
    }

    pub fn draw(&self, page: &mut Page, story: Option<Story>) {
        page.items.push(self.item(
            &self.printed.walls,
            Paint::Black((self.corridor() / 11.0).clamp(0.2, 2.2)),
        ));
        for (glyph, figure) in story
            .into_iter()
            .flat_map(|story| story.figures)
            .zip(self.figures)
        {
            page.items.push(Item::Glyph {
                glyph,
                centre: self.origin + figure.middle() * self.scale,
                side: figure.size().x * self.scale,
            });
        }
    }

    fn item(&self, lines: &Rc<Polylines>, paint: Paint) -> Item {
        Item::Lines {
            lines: lines.clone(),
            origin: self.origin,
            scale: self.scale,
            paint,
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
