//! A scene in black on white, for paper.

use std::fmt::Write;

use super::{Ink, Point, Scene, Shape};
use crate::grid::Size;

/// SVG units to a cell, so that every coordinate is a whole number.
const UNIT: f64 = 20.0;

pub fn colour_on_paper(ink: Ink) -> &'static str {
    match ink {
        Ink::Floor | Ink::Panel => "#ffffff",
        Ink::Trail => "#888888",
        _ => "#000000",
    }
}

pub fn document(scene: &Scene, board: Size) -> String {
    let units = |length: f64| (length * UNIT).round() as i32;
    let pair = |point: Point| format!("{} {}", units(point.x), units(point.y));
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {}" stroke-linecap="round" stroke-linejoin="round">"#,
        pair(Point::default()),
        pair(Point::of(board))
    );
    for (pen, shapes) in &scene.strokes {
        let mut path = String::new();
        for shape in shapes {
            let _ = match *shape {
                Shape::Line(from, to) => write!(path, "M{}L{}", pair(from), pair(to)),
                Shape::Rect { corner, size, .. } => {
                    write!(
                        path,
                        "M{}h{}v{}h-{1}z",
                        pair(corner),
                        units(size.x),
                        units(size.y)
                    )
                }
                Shape::Circle { centre, radius } => {
                    let (top, r) = (pair(centre - Point::new(0.0, radius)), units(radius));
                    write!(
                        path,
                        "M{top}a{r} {r} 0 0 0 0 {0}a{r} {r} 0 0 0 0 -{0}z",
                        2 * r
                    )
                }
                Shape::Curve(ref points) => write!(
                    path,
                    "M{}",
                    Vec::from_iter(points.iter().map(|&point| pair(point))).join("L")
                ),
                Shape::Text {
                    centre,
                    size,
                    ref text,
                } => write!(
                    svg,
                    r##"<text transform="translate({})" y="{}" font-size="{}" font-family="sans-serif" text-anchor="middle" fill="#000000">{}</text>"##,
                    pair(centre),
                    units(0.35 * size),
                    units(size),
                    text.replace('&', "&amp;").replace('<', "&lt;")
                ),
                // A printed board has none.
                Shape::Polygon(_) => Ok(()),
            };
        }
        let colour = colour_on_paper(pen.ink);
        let _ = match units(pen.width) {
            0 => write!(svg, r#"<path fill="{colour}" d="{path}"/>"#),
            width => write!(
                svg,
                r#"<path fill="none" stroke="{colour}" stroke-width="{width}" d="{path}"/>"#
            ),
        };
    }
    svg + "</svg>\n"
}
