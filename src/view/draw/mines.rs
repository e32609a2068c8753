//! Minesweeper: tiles, numbers, flags and mines.

use super::{Extras, RIGHT, compass, is_distant, reasoning, tile};
use crate::games::Game;
use crate::games::mines::{Cell, Mines};
use crate::grid::Pos;
use crate::play::Ms;
use crate::view::{Camera, Ink, Pen, Point, Pointing, Scene};

/// With more cells than this on the screen, they are drawn as an overview, unless they are large enough to play.
const MOST_CELLS: usize = 2400;
const PLAYABLE_CELL: f64 = 16.0;
const NUMBER_INKS: [Ink; 8] = [Ink::One, Ink::Two, Ink::Three, Ink::Four, Ink::Five, Ink::Six, Ink::Text, Ink::Soft];
/// An opened tile takes this long to shrink away, and each cell further out starts a little later, up to a limit.
const SHRINK: Ms = 110;
const RIPPLE_PER_CELL: Ms = 14;
const LONGEST_RIPPLE: Ms = 320;
const FLAG_POP: Ms = 260;

pub fn draw<'a>(scene: &mut Scene<'a>, game: &'a Mines, camera: &Camera, extras: &Extras<'a>) {
    let area = camera.visible();
    if area.size.area() > MOST_CELLS && camera.cell() < PLAYABLE_CELL {
        let mut layers = vec![(game.open_cells(), Ink::Floor)];
        layers.extend(game.fatal().and(game.field()).map(|field| (field.mines(), Ink::Text)));
        layers.push((game.flags(), Ink::Red));
        scene.show_overview(Ink::Edge, layers);
    } else {
        let (touched, face) = touched(game, extras.pointing);
        for at in area.cells() {
            cell(scene, game, at, if touched.contains(&at) { face } else { Ink::Tile }, camera, extras);
        }
    }
    if let Some(session) = extras.session {
        reasoning::notice(scene, game, session.notice(), camera);
    }
    if extras.shows_cursor {
        scene.square(
            Pen::stroke(16, Ink::Text, (2.0 / camera.cell()).max(0.08)),
            Point::middle(game.focus()),
            1.0,
            0.2,
        );
    }
    if game.outcome().is_none() {
        finger_cues(scene, camera, extras);
    }
}

/// The closed cells that a pointer presses or lights up, and the face that they then have.
fn touched(game: &Mines, pointing: Option<Pointing>) -> (Vec<Pos>, Ink) {
    let is_open = |at: Pos| game.open_cells().has(at);
    match pointing.filter(|_| game.outcome().is_none()) {
        Some(Pointing::Inspecting(at)) if is_open(at) => (game.openable_around(at), Ink::BlueWash),
        Some(Pointing::Pressing(at) | Pointing::Holding(at, ..)) if !is_open(at) => (vec![at], Ink::Line),
        Some(Pointing::Pressing(at) | Pointing::Holding(at, ..) | Pointing::Chording(at)) => {
            (game.openable_around(at), Ink::Line)
        }
        _ => (Vec::new(), Ink::Tile),
    }
}

fn cell(scene: &mut Scene, game: &Mines, at: Pos, face: Ink, camera: &Camera, extras: &Extras) {
    let centre = Point::middle(at);
    match game.cell(at) {
        Cell::Number(number) => {
            if let Some(left) = ripple(at, extras) {
                scene.is_moving = true;
                tile(scene, centre, left, Ink::Tile, camera);
            }
            match usize::from(number).checked_sub(1) {
                Some(index) => scene.text(Pen::fill(3, NUMBER_INKS[index]), centre, 0.64, number.to_string()),
                None if is_distant(camera) => {}
                None => scene.square(Pen::fill(2, Ink::Line), centre, 0.08, 0.0),
            }
        }
        closed @ (Cell::Closed | Cell::Question) => {
            tile(scene, centre, if face == Ink::Line { 0.86 } else { 1.0 }, face, camera);
            match extras.session.and_then(|session| *session.odds()?.chances.get(game.size().index(at)?)?) {
                Some(chance) => reasoning::chance(scene, centre, chance),
                None if closed == Cell::Question => scene.text(Pen::fill(8, Ink::Text), centre, 0.64, "?".to_owned()),
                None => {}
            }
        }
        marked @ (Cell::Flag | Cell::WrongFlag) => {
            tile(scene, centre, 1.0, Ink::Tile, camera);
            flag(scene, centre);
            if marked == Cell::WrongFlag {
                for way in [Point::new(0.32, 0.32), Point::new(0.32, -0.32)] {
                    scene.line(Pen::stroke(10, Ink::Text, 0.09), centre - way, centre + way);
                }
            }
        }
        Cell::Mine => {
            tile(scene, centre, 1.0, Ink::Tile, camera);
            mine(scene, centre, 1.0, Ink::Text);
        }
        Cell::FatalMine => {
            scene.square(Pen::fill(6, Ink::Red), centre, 1.0, 0.18);
            mine(scene, centre, 1.15, Ink::Floor);
        }
    }
}

/// How much of a newly opened cell's tile is left.
fn ripple(at: Pos, extras: &Extras) -> Option<f64> {
    let (_, origin, since) = extras.motion()?.ripple.as_ref().filter(|(cells, ..)| cells.has(at))?;
    let delay = ((Point::middle(at) - Point::middle(*origin)).length() as Ms * RIPPLE_PER_CELL).min(LONGEST_RIPPLE);
    extras.progress(since + delay, SHRINK).map(|share| 1.0 - share)
}

fn flag(scene: &mut Scene, centre: Point) {
    scene.polygon(Pen::fill(8, Ink::Flag), centre, RIGHT, &[(-0.14, -0.3), (0.3, -0.11), (-0.14, 0.08)]);
    let pole = |y: f64| centre + Point::new(-0.16, y);
    scene.line(Pen::stroke(9, Ink::Text, 0.07), pole(-0.28), pole(0.28));
}

pub fn mine(scene: &mut Scene, centre: Point, scale: f64, ink: Ink) {
    scene.circle(Pen::fill(8, ink), centre, 0.21 * scale);
    scene.circle(Pen::fill(9, Ink::Tile), centre - Point::both(0.07 * scale), 0.05 * scale);
    for way in compass().step_by(2).take(4).map(|way| way * (0.3 * scale)) {
        scene.line(Pen::stroke(8, ink, 0.05), centre - way, centre + way);
    }
}

/// A finger hides its cell, so a long press and its flag show in rings that are wider than one.
fn finger_cues(scene: &mut Scene, camera: &Camera, extras: &Extras) {
    let pixel = 1.0 / camera.cell();
    if let Some(Pointing::Holding(at, since, takes)) = extras.pointing {
        let share = extras.progress(since, takes);
        scene.is_moving |= share.is_some();
        if share.is_none_or(|share| share > 0.25) {
            let radius = (64.0 - 26.0 * share.unwrap_or(1.0)) * pixel;
            scene.circle(Pen::stroke(17, Ink::Mines, 4.0 * pixel), Point::middle(at), radius);
        }
    }
    let flagged = extras.motion().and_then(|motion| motion.flag).filter(|_| extras.by_touch);
    if let Some((at, share)) = flagged.and_then(|(at, since)| Some((at, extras.progress(since, FLAG_POP)?))) {
        scene.is_moving = true;
        scene.circle(
            Pen::stroke(17, Ink::Red, 8.0 * pixel * (1.0 - share)),
            Point::middle(at),
            (38.0 + 24.0 * share) * pixel,
        );
    }
}
