//! Minesweeper: tiles, numbers, flags and mines.

use super::controls::{MinesControls, Ripple};
use super::draw_pieces::{self, mine};
use super::preferences::{CLASSIC, DIM_FINISHED};
use super::{Cell, Marks, Mines, OddsMap, Remark, draw_classic, draw_reasoning};
use crate::engine::Ms;
use crate::engine::game::{Draw, Rules};
use crate::engine::scene::{
    Camera, Frame, Ink, Layer, Pen, PlacedSprite, Point, Pointing, Scene, sprites, tile,
};
use crate::engine::session::{Play, SessionState};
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
        let look = Look::of(scene, shown, at, odds, camera);
        cell(scene, shown(at), at, look, camera);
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
        // Players of the Classic skin expect cells to open at once.
        let ripple = if scene.is_on(CLASSIC) {
            None
        } else {
            controls.ripple.as_ref()
        };
        let (touched, touch) = touched(game, frame.pointing);
        for at in camera.visible().cells() {
            if let Some(left) = ripple.and_then(|ripple| tile_left(ripple, at, frame)) {
                scene.is_moving = true;
                tile(scene, Point::middle(at), left, Ink::Tile, 1.0, camera);
            }
            let mut look = Look::of(
                scene,
                &|at| game.cell(at),
                at,
                controls.odds.as_ref(),
                camera,
            );
            if touched.contains(&at) {
                look.touch = touch;
            }
            let drop = controls
                .flagged
                .filter(|&(cell, _)| cell == at && game.flags().has(at))
                .and_then(|(_, since)| frame.progress(since, FLAG_DROP));
            match drop {
                Some(share) => {
                    scene.is_moving = true;
                    cell(scene, Cell::Closed, at, Look::default(), camera);
                    planted_flag(
                        scene,
                        Point::middle(at) - Point::new(0.0, 0.4 * (1.0 - share).powi(2)),
                    );
                }
                None => cell(scene, game.cell(at), at, look, camera),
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

/// The closed cells that a pointer presses or lights up.
fn touched(game: &Mines, pointing: Option<Pointing>) -> (Vec<Pos>, Touch) {
    let is_open = |at: Pos| game.open_cells().has(at);
    match pointing {
        _ if game.outcome().is_some() => (Vec::new(), Touch::None),
        Some(Pointing::Inspecting(at)) if is_open(at) => (game.openable_around(at), Touch::Lit),
        Some(Pointing::Pressing(at) | Pointing::Holding { cell: at, .. }) if !is_open(at) => {
            (vec![at], Touch::Pressed)
        }
        Some(
            Pointing::Pressing(at) | Pointing::Holding { cell: at, .. } | Pointing::Chording(at),
        ) => (game.openable_around(at), Touch::Pressed),
        _ => (Vec::new(), Touch::None),
    }
}

/// How a cell is shown, apart from what it is.
#[derive(Clone, Copy, Default)]
struct Look {
    touch: Touch,
    chance: Option<u16>,
    is_dimmed: bool,
}

/// What a pointer does to a closed cell.
#[derive(Clone, Copy, Default, PartialEq)]
enum Touch {
    #[default]
    None,
    Lit,
    Pressed,
}

impl Look {
    fn of(
        scene: &Scene,
        shown: &dyn Fn(Pos) -> Cell,
        at: Pos,
        odds: Option<&OddsMap>,
        camera: &Camera,
    ) -> Look {
        let around = || camera.board().around(at).map(shown);
        let is_finished = || {
            let flags = around().filter(|&near| near == Cell::Flag).count();
            shown(at) == Cell::Number(flags as u8)
                && around().all(|near| matches!(near, Cell::Flag | Cell::Number(_)))
        };
        Look {
            touch: Touch::None,
            chance: odds.and_then(|odds| odds.shown(camera.board(), at)),
            is_dimmed: scene.is_on(DIM_FINISHED) && is_finished(),
        }
    }
}

fn cell(scene: &mut Scene, shown: Cell, at: Pos, look: Look, camera: &Camera) {
    let centre = Point::middle(at);
    let is_classic = scene.is_on(CLASSIC);
    let touch = if matches!(shown, Cell::Closed | Cell::Question) {
        look.touch
    } else {
        Touch::None
    };
    if is_classic {
        classic_ground(scene, shown, centre, touch, camera);
    } else {
        ground(scene, shown, at, touch, camera);
    }
    match (shown, look.chance) {
        (Cell::Number(0), _) | (Cell::Closed, None) => {}
        (Cell::Number(number), _) => {
            let (inks, dimmed, size) = if is_classic {
                (draw_classic::NUMBER_INKS, Ink::ClassicShade, 0.8)
            } else {
                (NUMBER_INKS, Ink::Dimmed, 0.64)
            };
            let ink = if look.is_dimmed {
                dimmed
            } else {
                inks[usize::from(number) - 1]
            };
            scene.text(
                Pen::fill(Layer::FLOOR_MARKS.above(1), ink),
                centre,
                size,
                number.to_string(),
            );
        }
        (Cell::Closed | Cell::Question, Some(chance)) => {
            draw_reasoning::chance(scene, centre, chance);
        }
        (Cell::Question, None) => scene.text(
            Pen::fill(Layer::ITEMS, Ink::Text),
            centre,
            0.64,
            "?".to_owned(),
        ),
        (Cell::WrongFlag, _) | (Cell::Flag, Some(0)) => {
            planted_flag(scene, centre);
            for way in [Point::new(0.32, 0.32), Point::new(0.32, -0.32)] {
                scene.line(
                    Pen::stroke(Layer::ITEMS.above(2), Ink::Text, 0.09),
                    centre - way,
                    centre + way,
                );
            }
        }
        (Cell::Flag, _) => planted_flag(scene, centre),
        (Cell::Mine, _) if is_classic => mine(scene, centre, 1.0, Ink::Text),
        (Cell::Mine, _) => bomb(scene, centre),
        (Cell::FatalMine, _) => {
            // It keeps its red ground where a verdict shades the cell.
            let ground = Pen::fill(Layer::TILE_MARKS.above(3), Ink::Red);
            scene.square(ground, centre, 0.78, 0.12);
            if is_classic {
                mine(scene, centre, 1.15, Ink::Floor);
            } else {
                bomb(scene, centre);
            }
        }
    }
}

/// The floor or the tile that a cell's number, flag or mine lies on.
fn ground(scene: &mut Scene, shown: Cell, at: Pos, touch: Touch, camera: &Camera) {
    let centre = Point::middle(at);
    match (shown, touch) {
        (Cell::Number(_), _) if (at.x + at.y) % 2 == 1 => scene.square(
            Pen::fill(Layer::FLOOR.above(1), Ink::Grid),
            centre,
            1.0,
            0.0,
        ),
        (Cell::Number(_), _) => {}
        (Cell::FatalMine, _) => {
            scene.square(Pen::fill(Layer::TILE_MARKS, Ink::Red), centre, 1.0, 0.18);
        }
        (_, Touch::Pressed) => tile(scene, centre, 1.0, Ink::TileShade, 0.0, camera),
        (_, Touch::Lit) => tile(scene, centre, 1.0, Ink::BlueWash, 1.0, camera),
        (_, Touch::None) => tile(scene, centre, 1.0, Ink::Tile, 1.0, camera),
    }
}

fn classic_ground(scene: &mut Scene, shown: Cell, centre: Point, touch: Touch, camera: &Camera) {
    match (shown, touch) {
        (Cell::FatalMine, _) => draw_classic::flat(scene, centre, Ink::Red, camera),
        (Cell::Number(_) | Cell::Mine, _) | (_, Touch::Pressed) => {
            draw_classic::flat(scene, centre, Ink::ClassicFace, camera);
        }
        (_, Touch::Lit) => draw_classic::raised(scene, centre, Ink::BlueWash, camera),
        (_, Touch::None) => draw_classic::raised(scene, centre, Ink::ClassicFace, camera),
    }
}

fn bomb(scene: &mut Scene, centre: Point) {
    scene.outlined(
        Layer::ITEMS,
        PlacedSprite::upright(sprites::BOMB, centre - Point::new(0.0, 0.04), 0.7),
    );
}

fn planted_flag(scene: &mut Scene, centre: Point) {
    if !scene.is_on(CLASSIC) {
        return scene.sprite(
            Layer::ITEMS,
            sprites::FLAG,
            centre - Point::new(-0.02, 0.05),
            0.64,
        );
    }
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
    if frame.by_touch
        && let Some((at, share)) =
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
