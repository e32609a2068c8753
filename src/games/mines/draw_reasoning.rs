//! What the solver has to say, drawn on the Minesweeper board: hints, verdicts and odds.

use super::draw_pieces::{check_mark, flag, mine};
use super::remark::{Marks, Target};
use crate::engine::scene::{Ink, Layer, Pen, Point, Scene};
use crate::grid::{Mask, Pos};

pub fn marks(scene: &mut Scene, marks: &Marks, flags: &Mask) {
    for &number in &marks.ringed {
        scene.circle(
            Pen::fill(Layer::FLOOR.above(2), Ink::GoldWash),
            Point::middle(number),
            0.43,
        );
        scene.circle(
            Pen::stroke(Layer::NOTES, Ink::Amber, 0.07),
            Point::middle(number),
            0.43,
        );
    }
    if let Some(number) = marks.boxed {
        scene.square(
            Pen::fill(Layer::FLOOR.above(2), Ink::PurpleWash),
            Point::middle(number),
            0.84,
            0.12,
        );
        scene.square(
            Pen::stroke(Layer::NOTES, Ink::Purple, 0.07),
            Point::middle(number),
            0.84,
            0.12,
        );
    }
    for &cell in &marks.shaded {
        scene.square(
            Pen::fill(Layer::TILE_MARKS.above(1), Ink::Waiting),
            Point::middle(cell),
            0.86,
            0.16,
        );
        scene.square(
            Pen::stroke(Layer::TILE_MARKS.above(2), Ink::Gold, 0.08),
            Point::middle(cell),
            0.86,
            0.16,
        );
    }
    for &cell in marks.supposed_mines.iter().chain(&marks.supposed_safe) {
        scene.square(
            Pen::stroke(Layer::NOTES, Ink::Purple, 0.05),
            Point::middle(cell),
            0.84,
            0.12,
        );
    }
    for &given in marks.given.iter().filter(|&&given| !flags.has(given)) {
        mine(scene, Point::middle(given), 0.85, Ink::Soft);
    }
    for &cell in &marks.supposed_mines {
        mine(scene, Point::middle(cell), 0.85, Ink::Purple);
    }
    for &cell in &marks.supposed_safe {
        check_mark(
            scene,
            Pen::stroke(Layer::ITEMS, Ink::Purple, 0.1),
            Point::middle(cell),
            1.0,
        );
    }
    if let Some((cell, kind)) = marks.target {
        target(scene, cell, kind);
    }
}

/// A frame with a badge in its corner, which leaves the cell itself in view.
pub fn target(scene: &mut Scene, cell: Pos, target: Target) {
    let ink = match target {
        Target::Safe => Ink::Green,
        Target::Mine => Ink::Red,
        Target::Guess => Ink::Amber,
    };
    scene.square(
        Pen::stroke(Layer::NOTES.above(1), ink, 0.08),
        Point::middle(cell),
        0.96,
        0.2,
    );
    let (offset, scale) = (0.3, 0.46);
    let centre = Point::middle(cell) + Point::both(offset);
    scene.square(
        Pen::fill(Layer::NOTES.above(2), ink),
        centre,
        scale,
        0.16 * scale,
    );
    let sign = Pen::fill(Layer::NOTES.above(3), Ink::Floor);
    match target {
        Target::Safe => check_mark(
            scene,
            Pen {
                width: 0.12 * scale,
                ..sign
            },
            centre,
            scale,
        ),
        Target::Mine => flag(scene, centre, scale, sign, sign),
        Target::Guess => scene.text(sign, centre, 0.7 * scale, "?".to_owned()),
    }
}

/// A closed cell's chance of a mine, in thousandths. Only a certainty is drawn as one.
pub fn chance(scene: &mut Scene, centre: Point, chance: u16) {
    match chance {
        0 => {
            scene.square(Pen::fill(Layer::TILE_MARKS, Ink::Faint), centre, 0.84, 0.13);
            check_mark(scene, Pen::stroke(Layer::ITEMS, Ink::Two, 0.1), centre, 1.0);
        }
        1000 => {
            scene.square(
                Pen::fill(Layer::TILE_MARKS, Ink::RedWash),
                centre,
                0.84,
                0.13,
            );
            mine(scene, centre, 0.85, Ink::Three);
        }
        _ => {
            let height = 0.8 * f64::from(chance) / 1000.0;
            scene.rect(
                Pen::fill(Layer::TILE_MARKS, Ink::RedWash),
                centre + Point::new(-0.4, 0.4 - height),
                Point::new(0.8, height),
                0.0,
            );
            scene.text(
                Pen::fill(Layer::ITEMS, Ink::Text),
                centre,
                0.34,
                format!("{}%", ((chance + 5) / 10).clamp(1, 99)),
            );
        }
    }
}

/// Rings the numbers that cannot all be right.
pub fn conflict(scene: &mut Scene, numbers: &[Pos]) {
    for &number in numbers {
        scene.circle(
            Pen::fill(Layer::FLOOR.above(1), Ink::RedWash),
            Point::middle(number),
            0.44,
        );
        scene.circle(
            Pen::stroke(Layer::NOTES, Ink::Red, 0.11),
            Point::middle(number),
            0.44,
        );
    }
}
