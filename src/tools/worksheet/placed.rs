//! One maze on a page, with a figure standing at each of its gaps.

use super::page::{BLACK, Sheet};
use crate::engine::scene::{Bounds, Ink, Layer, Pen, Point, Sprite};
use crate::games::maze::{Gap, Printed};

/// Each round of fitting moves the figures a little, and after this many they have settled.
const ROUNDS: usize = 8;
/// A figure in the middle of a maze is this many units wide.
const INNER_FIGURE: f64 = 1.6;
/// In units. A larger figure would take room from a maze whose corridors are narrow already.
const LARGEST_FIGURE: f64 = 7.0;
/// The length of the arrow at the start, as a share of the figure's side.
const ARROW: f64 = 0.32;

/// A maze at its size and place.
pub struct Placed<'a> {
    printed: &'a Printed,
    origin: Point,
    /// Millimetres to a unit.
    scale: f64,
    /// In units.
    figures: [Bounds; 2],
    has_arrow: bool,
}

impl<'a> Placed<'a> {
    /// As large as fits, with figures that are `figure` millimetres wide.
    pub fn within(printed: &'a Printed, room: Bounds, figure: f64, has_arrow: bool) -> Placed<'a> {
        let fit =
            |bounds: Bounds| (room.size().x / bounds.size().x).min(room.size().y / bounds.size().y);
        let (mut whole, mut figures) = (printed.bounds, [printed.bounds; 2]);
        for _ in 0..ROUNDS {
            let side = (figure / fit(whole)).min(if has_arrow {
                f64::INFINITY
            } else {
                LARGEST_FIGURE
            });
            figures = [(0, has_arrow), (1, false)].map(|(end, has_arrow)| {
                standing(
                    printed.gaps[end],
                    side,
                    if has_arrow { ARROW } else { 0.0 },
                    &printed.rim,
                )
            });
            whole = printed.bounds.with(figures[0]).with(figures[1]);
        }
        Placed {
            printed,
            origin: room.middle() - whole.middle() * fit(whole),
            scale: fit(whole),
            figures,
            has_arrow,
        }
    }

    /// In millimetres.
    pub fn corridor(&self) -> f64 {
        2.0 * self.scale
    }

    /// A route that may cross itself `is_fine`, and dark enough to follow.
    pub fn draw_route(&self, page: &mut Sheet, is_fine: bool) {
        let (ink, width) = match self.printed.has_picture {
            true => (Ink::Faint, self.corridor()),
            false if is_fine => (Ink::Trail, self.corridor() / 8.0),
            false => (Ink::Faint, (self.corridor() / 2.5).min(2.5)),
        };
        let ink = if page.is_in_colour { Ink::Gold } else { ink };
        page.lines(
            Pen::stroke(
                Layer::FLOOR,
                if is_fine && page.is_in_colour {
                    Ink::Red
                } else {
                    ink
                },
                width,
            ),
            &self.printed.route,
            self.origin,
            self.scale,
        );
    }

    pub fn draw(&self, page: &mut Sheet, ink: Ink) {
        let width = (self.corridor() / 11.0).clamp(0.2, 2.2);
        let [outlined, filled] = &self.printed.marks;
        for (pen, lines) in [
            (
                Pen {
                    width,
                    ink,
                    ..BLACK
                },
                &self.printed.walls,
            ),
            (
                Pen {
                    width: 0.6 * width,
                    ..BLACK
                },
                outlined,
            ),
            (BLACK, filled),
        ] {
            if !lines.0.is_empty() {
                page.lines(pen, lines, self.origin, self.scale);
            }
        }
    }

    pub fn draw_figures(&self, page: &mut Sheet, sprites: [Sprite; 2]) {
        let on_page = |point: Point| self.origin + point * self.scale;
        for (sprite, figure) in sprites.into_iter().zip(self.figures) {
            page.figure(
                sprite,
                on_page(figure.middle()),
                figure.size().x * self.scale,
            );
        }
        let Gap { at, outward } = self.printed.gaps[0];
        if let Some(outward) = outward.filter(|_| self.has_arrow) {
            let length = ARROW * self.figures[0].size().x * self.scale;
            let point = |back: f64, aside: f64| {
                on_page(at) + Point::new(back, aside).turned(outward) * length
            };
            let pen = Pen {
                width: length / 8.0,
                ..BLACK
            };
            page.curve(pen, vec![point(0.75, 0.0), point(-0.15, 0.0)]);
            page.curve(
                pen,
                vec![point(0.15, -0.28), point(-0.15, 0.0), point(0.15, 0.28)],
            );
        }
    }
}

/// The nearest place outside a gap at which a figure of this side touches no wall. It stands back by `space` of its side.
fn standing(gap: Gap, side: f64, space: f64, rim: &[Point]) -> Bounds {
    let Some(outward) = gap.outward else {
        return Bounds::around(gap.at, INNER_FIGURE / 2.0);
    };
    let ways = [
        outward,
        outward.turned(Point::new(0.8, 0.6)),
        outward.turned(Point::new(0.8, -0.6)),
    ];
    let mut spots = (0..20).flat_map(|step| {
        ways.map(|way| gap.at + way * (side * (0.55 + space + 0.1 * f64::from(step))))
    });
    let is_clear = |&spot: &Point| {
        rim.iter()
            .all(|&point| (point - spot).length() >= 0.54 * side)
    };
    Bounds::around(
        spots.find(is_clear).unwrap_or(gap.at + outward * side),
        side / 2.0,
    )
}
