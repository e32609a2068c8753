//! What the solver has to say, drawn on the Minesweeper board: hints, verdicts and odds.

use super::controls::Notice;
use super::solver::{Proof, Rule, Verdict};
use super::{Cell, Mines};
use crate::engine::game::Progress;
use crate::engine::scene::{Camera, Ink, Layer, Pen, Point, Scene, compass};
use crate::grid::Pos;

pub fn notice(scene: &mut Scene, game: &Mines, notice: &Notice, camera: &Camera) {
    match notice {
        // A chord may have set off another mine than the one that was provable.
        Notice::Verdict(Verdict::ProvablyMine(proof)) if game.fatal() != Some(proof.cell) => {
            premises(scene, game, proof, camera);
            badge(scene, proof.cell, Ink::Red, "!");
        }
        Notice::LookAt(proof) | Notice::Verdict(Verdict::ProvablyMine(proof)) => {
            premises(scene, game, proof, camera);
        }
        Notice::Because { proof, .. } => {
            premises(scene, game, proof, camera);
            if proof.is_mine {
                badge(scene, proof.cell, Ink::Red, "!");
            } else {
                tick(scene, proof.cell);
            }
        }
        Notice::BestGuess { cell, .. } => badge(scene, *cell, Ink::Amber, "?"),
        Notice::Verdict(Verdict::Needless { safe, .. }) => tick(scene, *safe),
        Notice::Verdict(Verdict::Forced { safest, .. }) => {
            scene.circle(
                Pen::stroke(Layer::NOTES.above(2), Ink::Amber, 0.12),
                Point::middle(*safest),
                0.72,
            );
        }
        _ => {}
    }
}

/// Rings the numbers, shows the mines that are taken as given, and dots the cells that two numbers share.
fn premises(scene: &mut Scene, game: &Mines, proof: &Proof, camera: &Camera) {
    let area = camera.visible();
    for &number in proof
        .numbers
        .iter()
        .filter(|&&number| area.contains(number))
    {
        scene.circle(
            Pen::fill(Layer::FLOOR.above(1), Ink::GoldWash),
            Point::middle(number),
            0.42,
        );
        scene.circle(
            Pen::stroke(Layer::NOTES, Ink::Amber, 0.09),
            Point::middle(number),
            0.42,
        );
    }
    for &given in proof
        .given
        .iter()
        .filter(|&&given| area.contains(given) && game.cell(given) == Cell::Closed)
    {
        mine(scene, Point::middle(given), 0.85, Ink::Soft);
    }
    if let (Rule::TwoNumbers, &[first, second]) = (proof.rule, proof.numbers.as_slice()) {
        let is_shared = |cell: &Pos| {
            cell.touches(second) && !game.open_cells().has(*cell) && !proof.given.contains(cell)
        };
        for cell in game.size().around(first).filter(is_shared) {
            scene.square(
                Pen::stroke(Layer::NOTES, Ink::Amber, 0.06),
                Point::middle(cell),
                0.76,
                0.1,
            );
        }
    }
}

fn badge(scene: &mut Scene, cell: Pos, ink: Ink, sign: &str) {
    scene.square(
        Pen::fill(Layer::NOTES.above(1), ink),
        Point::middle(cell),
        1.0,
        0.18,
    );
    scene.text(
        Pen::fill(Layer::NOTES.above(2), Ink::Floor),
        Point::middle(cell),
        0.7,
        sign.to_owned(),
    );
}

fn tick(scene: &mut Scene, cell: Pos) {
    scene.square(
        Pen::fill(Layer::NOTES.above(1), Ink::Green),
        Point::middle(cell),
        1.0,
        0.18,
    );
    check_mark(
        scene,
        Pen::stroke(Layer::NOTES.above(2), Ink::Floor, 0.12),
        Point::middle(cell),
    );
}

fn check_mark(scene: &mut Scene, pen: Pen, centre: Point) {
    let knee = centre + Point::new(-0.07, 0.18);
    scene.line(pen, centre + Point::new(-0.23, 0.02), knee);
    scene.line(pen, knee, centre + Point::new(0.24, -0.18));
}

/// A closed cell's chance of a mine, in thousandths. Only a certainty is drawn as one.
pub fn chance(scene: &mut Scene, centre: Point, chance: u16) {
    match chance {
        0 => {
            scene.square(Pen::fill(Layer::TILE_MARKS, Ink::Green), centre, 0.92, 0.16);
            check_mark(scene, Pen::stroke(Layer::ITEMS, Ink::Floor, 0.1), centre);
        }
        1000 => {
            scene.square(Pen::fill(Layer::TILE_MARKS, Ink::Red), centre, 0.92, 0.16);
            scene.text(
                Pen::fill(Layer::ITEMS, Ink::Floor),
                centre,
                0.62,
                "!".to_owned(),
            );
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
