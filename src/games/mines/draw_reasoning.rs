//! What the solver has to say, drawn on the Minesweeper board: hints, verdicts and odds.

use super::remark::{Marks, Target};
use crate::engine::scene::{Ink, Layer, Pen, Point, RIGHT, Scene, compass};
use crate::grid::{Mask, Pos};

pub fn marks(scene: &mut Scene, marks: &Marks, flags: &Mask) {
    let outline = Pen::stroke(Layer::NOTES, Ink::Amber, 0.09);
    let wash = Pen::fill(Layer::FLOOR.above(1), Ink::GoldWash);
    for &number in &marks.ringed {
        scene.circle(wash, Point::middle(number), 0.42);
        scene.circle(outline, Point::middle(number), 0.42);
    }
    if let Some(number) = marks.boxed {
        scene.square(
            Pen {
                ink: Ink::Blue,
                ..outline
            },
            Point::middle(number),
            0.82,
            0.04,
        );
    }
    for &cell in &marks.shaded {
        scene.square(
            Pen::fill(Layer::TILE_MARKS.above(1), Ink::GoldWash),
            Point::middle(cell),
            0.86,
            0.14,
        );
        scene.square(
            Pen::stroke(Layer::TILE_MARKS.above(2), Ink::Amber, 0.06),
            Point::middle(cell),
            0.86,
            0.14,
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
        target(scene, cell, kind, flags.has(cell));
    }
}

/// A solid badge inside a frame, which no odds look like. On a flag it shrinks to a corner, so the flag still shows.
pub fn target(scene: &mut Scene, cell: Pos, target: Target, is_flagged: bool) {
    let ink = match target {
        Target::Safe => Ink::Green,
        Target::Mine => Ink::Red,
        Target::Guess => Ink::Amber,
    };
    scene.square(
        Pen::stroke(Layer::NOTES.above(1), ink, 0.08),
        Point::middle(cell),
        1.16,
        0.24,
    );
    let (offset, scale) = if is_flagged {
        (0.36, 0.56)
    } else {
        (0.0, 0.94)
    };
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

pub fn flag(scene: &mut Scene, centre: Point, scale: f64, cloth: Pen, pole: Pen) {
    scene.polygon(
        cloth,
        centre,
        RIGHT * scale,
        &[(-0.14, -0.3), (0.3, -0.11), (-0.14, 0.08)],
    );
    let end = |y: f64| centre + Point::new(-0.16, y) * scale;
    scene.line(
        Pen {
            width: 0.07,
            ..pole
        },
        end(-0.28),
        end(0.28),
    );
}

fn check_mark(scene: &mut Scene, pen: Pen, centre: Point, scale: f64) {
    let corner = |x, y| centre + Point::new(x, y) * scale;
    scene.line(pen, corner(-0.23, 0.02), corner(-0.07, 0.18));
    scene.line(pen, corner(-0.07, 0.18), corner(0.24, -0.18));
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
                0.4,
                ((chance + 5) / 10).clamp(1, 99).to_string(),
            );
        }
    }
}

pub fn mine(scene: &mut Scene, centre: Point, scale: f64, ink: Ink) {
    scene.circle(Pen::fill(Layer::ITEMS, ink), centre, 0.21 * scale);
    scene.circle(
        Pen::fill(Layer::ITEMS.above(1), Ink::Tile),
        centre - Point::both(0.07 * scale),
        0.05 * scale,
    );
    for way in compass().step_by(2).take(4).map(|way| way * (0.3 * scale)) {
        scene.line(
            Pen::stroke(Layer::ITEMS, ink, 0.05),
            centre - way,
            centre + way,
        );
    }
}
