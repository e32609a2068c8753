//! A drawing as SVG.

use std::fmt::Write;

use super::bounds::Bounds;
use super::{Colours, Drawing, Pen, PlacedSprite, Point, Shape, Sprite};

/// SVG units to a cell, so that every coordinate is a whole number.
const UNIT: f64 = 100.0;

fn units(length: f64) -> i32 {
    (length * UNIT).round() as i32
}

fn pair(point: Point) -> String {
    format!("{} {}", units(point.x), units(point.y))
}

impl Drawing {
    pub fn svg(&self, colours: Colours) -> String {
        let frame = Bounds {
            least: Point::default(),
            most: Point::of(self.size),
        }
        .grown(self.margin);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {}" stroke-linecap="round" stroke-linejoin="round">"#,
            pair(frame.least),
            pair(frame.size())
        );
        for (pen, shapes) in &self.strokes {
            let colour = colours.of(pen.ink);
            let path: String = shapes.iter().map(outline).collect();
            if !path.is_empty() {
                let _ = write!(
                    svg,
                    r#"<path {} d="{path}"/>"#,
                    paint(colour, units(pen.width).into())
                );
            }
            for shape in shapes {
                write_element(&mut svg, pen, colour, shape);
            }
        }
        svg + "</svg>\n"
    }
}

/// The attributes that fill a path or, given a width, outline it.
fn paint(colour: &str, width: f64) -> String {
    if width == 0.0 {
        format!(r#"fill="{colour}""#)
    } else {
        format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#)
    }
}

/// Writes a shape that can't be part of its pen's one path.
fn write_element(svg: &mut String, pen: &Pen, colour: &str, shape: &Shape) {
    let _ = match shape {
        Shape::Text { centre, size, text } => write!(
            svg,
            r#"<text x="{}" y="{}" font-size="{}" font-family="sans-serif" text-anchor="middle" fill="{colour}">{}</text>"#,
            units(centre.x),
            units(centre.y + 0.35 * size),
            units(*size),
            text.replace('&', "&amp;").replace('<', "&lt;")
        ),
        Shape::Sprite(placed) => write!(
            svg,
            r#"<g transform="matrix({})">{}</g>"#,
            placed
                .matrix()
                .map(|value| format!("{:.3}", value * UNIT))
                .join(" "),
            patches(placed, pen, colour)
        ),
        Shape::Lines(placed) => write!(
            svg,
            r#"<path {} transform="translate({}) scale({})" d="{}"/>"#,
            paint(colour, pen.width / placed.step()),
            pair(placed.origin),
            placed.step() * UNIT,
            placed.lines.path()
        ),
        _ => Ok(()),
    };
}

/// The pen's outline goes under all of them, so that it shows only round the whole. In line art each has its own too.
fn patches(placed: &PlacedSprite, pen: &Pen, colour: &str) -> String {
    let (mut svg, width) = (String::new(), pen.width / placed.side * Sprite::SIDE);
    for (patch, _) in placed.patches().filter(|_| pen.width > 0.0) {
        let _ = write!(
            svg,
            r#"<path {} d="{}"/>"#,
            paint(colour, width.round()),
            patch.path
        );
    }
    let own_outline = if placed.is_line_art {
        format!(r#" stroke="{colour}" stroke-width="{:.1}""#, width / 2.0)
    } else {
        String::new()
    };
    for (patch, fill) in placed.patches() {
        let _ = write!(
            svg,
            r#"<path fill="{fill}" fill-opacity="{:.2}" fill-rule="{}"{own_outline} d="{}"/>"#,
            patch.opacity(),
            patch.fill_rule(),
            patch.path
        );
    }
    svg
}

fn outline(shape: &Shape) -> String {
    let through = |points: &[Point]| {
        format!(
            "M{}",
            points
                .iter()
                .map(|&point| pair(point))
                .collect::<Vec<_>>()
                .join("L")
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
        Shape::Text { .. } | Shape::Lines(_) | Shape::Sprite(_) => String::new(),
    }
}
