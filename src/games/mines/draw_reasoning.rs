//! What the solver has to say, drawn on the Minesweeper board: hints, verdicts and odds.

use super::draw_pieces::{check_mark, flag, mine};
use super::remark::{Marks, Target};
use crate::engine::scene::{Ink, Layer, Pen, Point, Scene};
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
