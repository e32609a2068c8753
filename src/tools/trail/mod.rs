//! The map of a game's stages: one trail that winds through its chapters.

pub mod screen;
mod text;

use crate::engine::scene::Point;

/// The map is drawn this wide, and scaled to the screen.
pub const WIDTH: f64 = 360.0;
/// The distance down the page from one stage to the next.
const STEP: f64 = 78.0;
/// The room above a chapter's first stage, for its name.
const HEAD: f64 = 132.0;
/// The trail swings through these distances from the middle, and then repeats.
const SWINGS: [f64; 8] = [0.0, 78.0, 112.0, 74.0, -4.0, -80.0, -112.0, -70.0];

/// One chapter's stretch of the trail.
struct Stretch {
    /// How many stages come before it.
    first: usize,
    count: usize,
}

impl Stretch {
    fn height(&self) -> f64 {
        HEAD + STEP * (self.count as f64 - 0.3)
    }

    fn stop(&self, index: usize) -> Point {
        Point::new(across(self.first + index), HEAD + STEP * index as f64)
    }

    /// As SVG path data. It leaves the bottom edge where the next stretch enters the top.
    fn path(&self) -> String {
        let edge = |stage: usize| (across(stage.saturating_sub(1)) + across(stage)) / 2.0;
        let mut points = vec![Point::new(edge(self.first), -1.0)];
        points.extend((0..self.count).map(|index| self.stop(index)));
        points.push(Point::new(
            edge(self.first + self.count),
            self.height() + 1.0,
        ));
        let spell = |point: Point| format!("{:.0} {:.0}", point.x, point.y);
        let mut path = format!("M{}", spell(points[0]));
        // Each curve leaves a point in the direction from the one before to the one after, and straight down at an edge.
        let slope = |index: usize| match (index.checked_sub(1), points.get(index + 1)) {
            (Some(before), Some(&after)) => (after - points[before]) * (1.0 / 6.0),
            _ => Point::new(0.0, STEP / 3.0),
        };
        for index in 1..points.len() {
            let (from, to) = (points[index - 1], points[index]);
            path += &format!(
                "C{} {} {}",
                spell(from + slope(index - 1)),
                spell(to - slope(index)),
                spell(to)
            );
        }
        path
    }

    /// Where scenery stands, and its side: across the map from the trail's widest swings, and beyond the map's edges.
    fn scenery(&self) -> Vec<(Point, f64)> {
        let mut spots = Vec::new();
        for index in 0..self.count {
            let stop = self.stop(index);
            let swing = stop.x - WIDTH / 2.0;
            if swing.abs() > 100.0 {
                spots.push((Point::new(WIDTH / 2.0 - 0.85 * swing, stop.y), 84.0));
            } else if swing.abs() < 10.0 {
                let side = if across(self.first + index + 1) > stop.x {
                    1.0
                } else {
                    -1.0
                };
                spots.push((Point::new(WIDTH / 2.0 + 128.0 * side, stop.y - 22.0), 42.0));
            }
            let far = (250.0 + 55.0 * ((self.first + 3 * index) % 5) as f64)
                * if index % 2 == 0 { 1.0 } else { -1.0 };
            spots.push((Point::new(WIDTH / 2.0 + far, stop.y - 30.0), 64.0));
        }
        spots
    }
}

fn across(stage: usize) -> f64 {
    WIDTH / 2.0 + SWINGS[stage % SWINGS.len()]
}
