//! Minesweeper: tiles, numbers, flags and mines.

use super::Cell;
use super::Marks;
use super::Mines;
use super::OddsMap;
use super::Remark;
use super::controls::MinesControls;
use super::controls::Ripple;
use super::draw_pieces::mine;
use super::draw_pieces::{self};
use super::draw_reasoning;
use crate::engine::Ms;
use crate::engine::game::Draw;
use crate::engine::game::Rules;
use crate::engine::scene::Camera;
use crate::engine::scene::Frame;
use crate::engine::scene::Ink;
use crate::engine::scene::Layer;
use crate::engine::scene::Pen;
use crate::engine::scene::Point;
use crate::engine::scene::Pointing;
use crate::engine::scene::Scene;
use crate::engine::scene::tile;
use crate::engine::session::Play;
use crate::engine::session::SessionState;
use crate::grid::Pos;

/// With more cells than this on the screen, they are drawn as an overview, unless they are large enough to play.
const MOST_CELLS: usize = 2400;
const PLAYABLE_CELL: f64 = 16.0;
const NUMBER_INKS: [Ink; 8] = [
    Ink::One,
    Ink::Two,
    Ink::Three,
    Ink::Four,
    Ink::Five,
    Ink::Six,
    Ink::Text,
    Ink::Soft,
];
/// An opened tile takes this long to shrink away, and each cell further out starts a little later, up to a limit.
const SHRINK: Ms = 110;
const RIPPLE_PER_CELL: Ms = 14;
const LONGEST_RIPPLE: Ms = 320;
const FLAG_DROP: Ms = 120;
const FLAG_POP: Ms = 260;

impl Draw for Mines {
    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera) {
        with_odds(scene, self, None, camera);
    }

    fn draw_covered<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera) {
        if is_crowded(camera) {
            return scene.show_overview(Ink::Edge, vec![(self.open_cells(), Ink::Floor)]);
        }
        let outline = |at| {
            if self.open_cells().has(at) {
                Cell::Number(0)
            } else {
                Cell::Closed
            }
        };
        cells(scene, &outline, None, camera);
    }
}

/// The board at rest, with or without its odds.
pub fn with_odds<'a>(
    scene: &mut Scene<'a>,
    game: &'a Mines,
    odds: Option<&OddsMap>,
    camera: &Camera,
) {
    if is_crowded(camera) {
        return overview(scene, game);
    }
    cells(scene, &|at| game.cell(at), odds, camera);
}

/// Each cell in view, as `shown` gives it.
pub fn cells(
    scene: &mut Scene,
    shown: &dyn Fn(Pos) -> Cell,
    odds: Option<&OddsMap>,
    camera: &Camera,
) {
    for at in camera.visible().cells() {
        cell(
            scene,
            shown(at),
            at,
            Ink::Tile,
            odds.and_then(|odds| odds.shown(camera.board(), at)),
            camera,
        );
    }
}

pub fn cursor(scene: &mut Scene, at: Pos, camera: &Camera) {
    let pen = Pen::stroke(Layer::CURSOR, Ink::Text, (2.0 / camera.cell()).max(0.08));
    scene.square(pen, Point::middle(at), 1.0, 0.2);
}

/// The board with its motion, and with whatever the controls add.
pub(super) fn in_play<'a>(
    play: &'a Play<MinesControls>,
    scene: &mut Scene<'a>,
    camera: &Camera,
    frame: &Frame,
    _: &SessionState,
) {
    let game = play.game();
    let controls = play.controls();
    if is_crowded(camera) {
        overview(scene, game);
    } else {
        let (touched, touched_face) = touched(game, frame.pointing);
        for at in camera.visible().cells() {
            if let Some(left) = controls
                .ripple
                .as_ref()
                .and_then(|ripple| tile_left(ripple, at, frame))
            {
                scene.is_moving = true;
                tile(scene, Point::middle(at), left, Ink::Tile, 1.0, camera);
            }
            let face = if touched.contains(&at) {
                touched_face
            } else {
                Ink::Tile
            };
            let chance = controls
                .odds
                .as_ref()
                .and_then(|odds| odds.shown(game.size(), at));
            let drop = controls
                .flagged
                .filter(|&(cell, _)| cell == at && game.flags().has(at))
                .and_then(|(_, since)| frame.progress(since, FLAG_DROP));
            match drop {
                Some(share) => {
                    scene.is_moving = true;
                    cell(scene, Cell::Closed, at, face, None, camera);
                    planted_flag(
                        scene,
                        Point::middle(at) - Point::new(0.0, 0.4 * (1.0 - share).powi(2)),
                    );
                }
                None => cell(scene, game.cell(at), at, face, chance, camera),
            }
        }
    }
    if let Some(Remark { marks, .. }) = controls.notice.remark() {
        // The mine that went off needs no badge to hide it.
        let target = marks.target.filter(|&(cell, _)| game.fatal() != Some(cell));
        draw_reasoning::marks(
            scene,
            &Marks {
                target,
                ..marks.clone()
            },
            game.flags(),
        );
    }
    if frame.shows_cursor {
        cursor(scene, game.focus(), camera);
    }
    if game.outcome().is_none() {
        finger_cues(scene, controls.flagged, camera, frame);
    }
}

pub fn is_crowded(camera: &Camera) -> bool {
    camera.visible().size.area() > MOST_CELLS && camera.cell() < PLAYABLE_CELL
}

fn overview<'a>(scene: &mut Scene<'a>, game: &'a Mines) {
    let mut sets = vec![(game.open_cells(), Ink::Floor)];
    sets.extend(
        game.fatal()
            .and(game.field())
            .map(|field| (field.mines(), Ink::Text)),
    );
    sets.push((game.flags(), Ink::Red));
    scene.show_overview(Ink::TileShade, sets);
}

/// The closed cells that a pointer presses or lights up, and the face that they then have.
fn touched(game: &Mines, pointing: Option<Pointing>) -> (Vec<Pos>, Ink) {
    let is_open = |at: Pos| game.open_cells().has(at);
    match pointing.filter(|_| game.outcome().is_none()) {
        Some(Pointing::Inspecting(at)) if is_open(at) => (game.openable_around(at), Ink::BlueWash),
        Some(Pointing::Pressing(at) | Pointing::Holding { cell: at, .. }) if !is_open(at) => {
            (vec![at], Ink::Line)
        }
        Some(
            Pointing::Pressing(at) | Pointing::Holding { cell: at, .. } | Pointing::Chording(at),
        ) => (game.openable_around(at), Ink::Line),
        _ => (Vec::new(), Ink::Tile),
    }
}

fn cell(scene: &mut Scene, shown: Cell, at: Pos, face: Ink, chance: Option<u16>, camera: &Camera) {
    let centre = Point::middle(at);
    if matches!(shown, Cell::Number(_)) && (at.x + at.y) % 2 == 1 {
        scene.square(
            Pen::fill(Layer::FLOOR.above(1), Ink::Grid),
            centre,
            1.0,
            0.0,
        );
    }
    match shown {
        Cell::Number(number) => match usize::from(number).checked_sub(1) {
            Some(index) => scene.text(
                Pen::fill(Layer::FLOOR_MARKS.above(1), NUMBER_INKS[index]),
                centre,
                0.64,
                number.to_string(),
            ),
            None => {}
        },
        closed @ (Cell::Closed | Cell::Question) => {
            let is_pressed = face == Ink::Line;
            tile(
                scene,
                centre,
                1.0,
                if is_pressed { Ink::TileShade } else { face },
                f64::from(u8::from(!is_pressed)),
                camera,
            );
            match chance {
                Some(chance) => draw_reasoning::chance(scene, centre, chance),
                None if closed == Cell::Question => scene.text(
                    Pen::fill(Layer::ITEMS, Ink::Text),
                    centre,
                    0.64,
                    "?".to_owned(),
                ),
                None => {}
            }
        }
        marked @ (Cell::Flag | Cell::WrongFlag) => {
            tile(scene, centre, 1.0, Ink::Tile, 1.0, camera);
            planted_flag(scene, centre);
            if marked == Cell::WrongFlag || chance == Some(0) {
                for way in [Point::new(0.32, 0.32), Point::new(0.32, -0.32)] {
                    scene.line(
                        Pen::stroke(Layer::ITEMS.above(2), Ink::Text, 0.09),
                        centre - way,
                        centre + way,
                    );
                }
            }
        }
        Cell::Mine => {
            tile(scene, centre, 1.0, Ink::Tile, 1.0, camera);
            mine(scene, centre, 1.0, Ink::Text);
        }
        Cell::FatalMine => {
            scene.square(Pen::fill(Layer::TILE_MARKS, Ink::Red), centre, 1.0, 0.18);
            mine(scene, centre, 1.15, Ink::Floor);
        }
    }
}

fn planted_flag(scene: &mut Scene, centre: Point) {
    draw_pieces::flag(
        scene,
        centre - Point::new(-0.02, 0.04),
        1.05,
        Pen::fill(Layer::ITEMS, Ink::Flag),
        Pen::fill(Layer::ITEMS.above(1), Ink::Text),
    );
}

/// How much of a newly opened cell's tile is left.
fn tile_left(ripple: &Ripple, at: Pos, frame: &Frame) -> Option<f64> {
    if !ripple.cells.has(at) {
        return None;
    }
    let distance = (Point::middle(at) - Point::middle(ripple.origin)).length();
    let delay = (distance as Ms * RIPPLE_PER_CELL).min(LONGEST_RIPPLE);
    frame
        .progress(ripple.since + delay, SHRINK)
        .map(|share| 1.0 - share)
}

/// A finger hides its cell, so a long press and its flag show in rings that are wider than one.
fn finger_cues(scene: &mut Scene, flagged: Option<(Pos, Ms)>, camera: &Camera, frame: &Frame) {
    let pixel = 1.0 / camera.cell();
    if let Some(Pointing::Holding {
        cell: at,
        since,
        takes,
    }) = frame.pointing
    {
        let share = frame.progress(since, takes);
        scene.is_moving |= share.is_some();
        if share.is_none_or(|share| share > 0.25) {
            let radius = (64.0 - 26.0 * share.unwrap_or(1.0)) * pixel;
            scene.circle(
                Pen::stroke(Layer::CURSOR.above(1), Ink::Blue, 4.0 * pixel),
                Point::middle(at),
                radius,
            );
        }
    }
    let flagged = flagged.filter(|_| frame.by_touch);
    if let Some((at, share)) =
        flagged.and_then(|(at, since)| Some((at, frame.progress(since, FLAG_POP)?)))
    {
        scene.is_moving = true;
        scene.circle(
            Pen::stroke(
                Layer::CURSOR.above(1),
                Ink::Red,
                8.0 * pixel * (1.0 - share),
            ),
            Point::middle(at),
            (38.0 + 24.0 * share) * pixel,
        );
    }
}
