//! The geometry of a closed line.

use crate::engine::scene::Point;

/// Each side of a closed line.
pub fn sides(contour: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    contour
        .iter()
        .copied()
        .zip(contour.iter().copied().cycle().skip(1))
}

pub fn is_inside(contour: &[Point], point: Point) -> bool {
    let crosses = |&(a, b): &(Point, Point)| {
        (a.y < point.y) != (b.y < point.y)
            && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    sides(contour).filter(crosses).count() % 2 == 1
}

/// Positive if it runs clockwise on the screen.
pub fn area(contour: &[Point]) -> f64 {
    sides(contour)
        .map(|(a, b)| a.x * b.y - b.x * a.y)
        .sum::<f64>()
        / 2.0
}
