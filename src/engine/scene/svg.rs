//! A scene as SVG.

use std::fmt::Write;

use super::bounds::Bounds;
use super::shapes::Strokes;
use super::{Ink, Point, Scene, Shape};
use crate::grid::Size;

/// SVG units to a cell, so that every coordinate is a whole number.
const UNIT: f64 = 100.0;

pub fn colour_on_paper(ink: Ink) -> &'static str {
    match ink {
        Ink::Floor | Ink::Panel => "#ffffff",
        Ink::Trail => "#888888",
        _ => "#000000",
    }
}

/// In black on white.
pub fn document(scene: &Scene, board: Size) -> String {
    framed(
        &scene.strokes,
        Bounds {
            least: Point::default(),
            most: Point::of(board),
        },
        colour_on_paper,
    )
}

fn units(length: f64) -> i32 {
    (length * UNIT).round() as i32
}

fn pair(point: Point) -> String {
    format!("{} {}", units(point.x), units(point.y))
}

pub fn framed(strokes: &Strokes, frame: Bounds, colour_of: fn(Ink) -> &'static str) -> String {
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {}" stroke-linecap="round" stroke-linejoin="round">"#,
        pair(frame.least),
        pair(frame.size())
    );
    for (pen, shapes) in strokes {
        let (colour, path) = (
            colour_of(pen.ink),
            String::from_iter(shapes.iter().map(outline)),
        );
        let _ = match units(pen.width) {
            0 => write!(svg, r#"<path fill="{colour}" d="{path}"/>"#),
            width => write!(
                svg,
                r#"<path fill="none" stroke="{colour}" stroke-width="{width}" d="{path}"/>"#
            ),
        };
        for shape in shapes {
            if let Shape::Text { centre, size, text } = shape {
                let _ = write!(
                    svg,
                    r#"<text x="{}" y="{}" font-size="{}" font-family="sans-serif" text-anchor="middle" fill="{colour}">{}</text>"#,
                    units(centre.x),
                    units(centre.y + 0.35 * size),
                    units(*size),
                    text.replace('&', "&amp;").replace('<', "&lt;")
                );
            }
        }
    }
    svg + "</svg>\n"
}

fn outline(shape: &Shape) -> String {
    let through = |points: &[Point]| {
        format!(
            "M{}",
            Vec::from_iter(points.iter().map(|&point| pair(point))).join("L")
        )
    };
    match *shape {
        Shape::Line(from, to) => through(&[from, to]),
        Shape::Curve(ref points) => through(points),
        Shape::Polygon(ref corners) => through(corners) + "z",
        Shape::Rect {
            corner,
            size,
            radius: 0.0,
        } => format!(
            "M{}h{}v{}h-{1}z",
            pair(corner),
            units(size.x),
            units(size.y)
        ),
        Shape::Rect {
            corner,
            size,
            radius,
        } => {
            let [r, w, h] = [radius, size.x - 2.0 * radius, size.y - 2.0 * radius].map(units);
            format!(
                "M{}h{w}q{r} 0 {r} {r}v{h}q0 {r} -{r} {r}h-{w}q-{r} 0 -{r} -{r}v-{h}q0 -{r} {r} -{r}z",
                pair(corner + Point::new(radius, 0.0))
            )
        }
        Shape::Circle { centre, radius } => {
            let (top, r) = (pair(centre - Point::new(0.0, radius)), units(radius));
            format!("M{top}a{r} {r} 0 0 1 0 {0}a{r} {r} 0 0 1 0 -{0}z", 2 * r)
        }
        Shape::Text { .. } => String::new(),
    }
}
