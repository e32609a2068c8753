//! A hexagon of hexagonal cells, and a triangle of triangular ones.

use super::Cells;
use crate::engine::scene::Point;
use crate::grid::{Pos, Size};

const ROOT_OF_THREE: f64 = 1.732_050_807_568_877_2;

/// Half a hexagon's width, and half a triangle's side, in units.
const HALF_HEXAGON: f64 = 1.1;
const HALF_TRIANGLE: f64 = 1.6;

/// Each row is shifted half a cell from the one above.
pub fn hexagons(across: u16) -> Cells {
    const CORNERS: [(f64, f64, i16, i16); 6] = [
        (0.0, -2.0, 1, -1),
        (1.0, -1.0, 1, 0),
        (1.0, 1.0, 0, 1),
        (0.0, 2.0, -1, 1),
        (-1.0, 1.0, -1, 0),
        (-1.0, -1.0, 0, -1),
    ];
    let radius = across / 2;
    let corners = |place: Pos| {
        let (x, y) = (f64::from(2 * place.x + place.y), f64::from(3 * place.y));
        CORNERS
            .map(|(dx, dy, right, down)| {
                (
                    Point::new(x + dx, (y + dy) / ROOT_OF_THREE) * HALF_HEXAGON,
                    place.shifted(right, down),
                )
            })
            .into()
    };
    let size = Size::new(2 * radius + 1, 2 * radius + 1);
    let is_inside = |place: &Pos| (radius..=3 * radius).contains(&(place.x + place.y));
    Cells::on_lattice(
        size,
        &size.cells().filter(is_inside).collect::<Vec<_>>(),
        &corners,
    )
}

/// The cells of a row point up and down by turns.
pub fn triangles(across: u16) -> Cells {
    const UPWARD: [(f64, f64, i16, i16); 3] =
        [(0.0, 0.0, 1, 0), (1.0, 1.0, 0, 1), (-1.0, 1.0, -1, 0)];
    const DOWNWARD: [(f64, f64, i16, i16); 3] =
        [(-1.0, 0.0, 0, -1), (1.0, 0.0, 1, 0), (0.0, 1.0, -1, 0)];
    let middle = across / 2;
    let corners = |place: Pos| {
        let corners = if (place.x + place.y + middle).is_multiple_of(2) {
            UPWARD
        } else {
            DOWNWARD
        };
        let (x, y) = (f64::from(place.x), f64::from(place.y));
        corners
            .map(|(dx, dy, right, down)| {
                (
                    Point::new(x + dx, (y + dy) * ROOT_OF_THREE) * HALF_TRIANGLE,
                    place.shifted(right, down),
                )
            })
            .into()
    };
    let size = Size::new(2 * middle + 1, middle + 1);
    let is_inside = |place: &Pos| place.x.abs_diff(middle) <= place.y;
    Cells::on_lattice(
        size,
        &size.cells().filter(is_inside).collect::<Vec<_>>(),
        &corners,
    )
}
