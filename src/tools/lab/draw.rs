//! The map with a search on it, and a maze that is being carved.

use super::Lab;
use super::Map;
use super::Pick;
use super::Shown;
use super::carving::Carving;
use super::explain::number;
use super::explain::score;
use super::search::Entry;
use super::search::Strategy;
use super::searching::SearchAtStep;
use super::searching::Stage;
use crate::engine::game::CellSizes;
use crate::engine::game::PointerStyle;
use crate::engine::input::Viewed;
use crate::engine::scene::Camera;
use crate::engine::scene::Frame;
use crate::engine::scene::Ink;
use crate::engine::scene::Layer;
use crate::engine::scene::Pen;
use crate::engine::scene::Point;
use crate::engine::scene::Scene;
use crate::engine::scene::Shape;
use crate::engine::scene::slab;
use crate::games::maze::draw as maze_draw;
use crate::grid::Pos;
use crate::grid::Size;

/// The smallest cells, in CSS pixels, that have room for: gaps and parents, one number, and the sum under it.
const ROOM_FOR_PARENTS: f64 = 14.0;
const ROOM_FOR_SCORE: f64 = 24.0;
const ROOM_FOR_SUM: f64 = 48.0;
const SMALLEST_TEXT: f64 = 12.0;

impl Viewed for Lab {
    fn size(&self) -> Size {
        match &self.shown {
            Shown::Carving(carving) => carving.floor.size(),
            _ => self.editor.map.size(),
        }
    }

    fn pointer(&self) -> PointerStyle {
        if matches!(self.shown, Shown::One(_)) {
            PointerStyle::Paint
        } else {
            PointerStyle::Steer {
                piece_follows_drag: false,
            }
        }
    }

    fn cell_sizes(&self, _by_touch: bool) -> CellSizes {
        CellSizes {
            smallest: 0.0,
            comfortable: 0.0,
            largest: 72.0,
        }
    }

    fn focus(&self) -> Pos {
        self.spot
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera, input: Frame) {
        let ring = |scene: &mut Scene, cell, ink| {
            scene.square(
                Pen::stroke(Layer::CURSOR, ink, (2.5 / camera.cell()).max(0.06)),
                Point::middle(cell),
                0.94,
                0.14,
            );
        };
        match &self.shown {
            Shown::One(searching) => {
                search(scene, &self.editor.map, searching, camera);
                if let Some(Pick::Wrong(cell)) = self.pick {
                    ring(scene, cell, Ink::Red);
                }
                if input.shows_cursor {
                    ring(scene, self.editor.cursor, Ink::Purple);
                }
            }
            Shown::Carving(it) => carving(scene, it, camera),
            Shown::SideBySide(_) => {}
        }
    }
}

pub fn search<'a>(
    scene: &mut Scene<'a>,
    map: &'a Map,
    searching: &'a SearchAtStep,
    camera: &Camera,
) {
    let area = camera.visible();
    let sets = vec![
        (&map.mud, Ink::Mud),
        (&searching.explored, Ink::Faint),
        (&searching.open, Ink::Waiting),
        (&map.walls, Ink::Wall),
    ];
    if maze_draw::is_crowded(camera) {
        scene.show_overview(Ink::Floor, sets);
    } else if camera.cell() < ROOM_FOR_PARENTS {
        for ((tiles, ink), height) in sets.into_iter().zip(0..) {
            maze_draw::blocks(
                scene,
                Pen::fill(Layer::FLOOR_MARKS.above(height), ink),
                area,
                tiles,
            );
        }
        // Mud that the search has covered still explains why it went round.
        for cell in area
            .cells()
            .filter(|&cell| map.mud.has(cell) && searching.explored.has(cell))
        {
            scene.square(
                Pen::fill(Layer::TILES, Ink::Mud),
                Point::middle(cell),
                0.5,
                0.0,
            );
        }
    } else {
        slab(
            scene,
            Pen::fill(Layer::FLOOR.above(1), Ink::Line),
            0.0,
            camera,
        );
        for cell in area.cells() {
            tile(scene, map, searching, cell, camera);
            if camera.cell() >= ROOM_FOR_SUM && cell.x.min(cell.y) == 0 {
                coordinate(scene, map, cell, camera);
            }
        }
    }

    let route: Vec<Point> = searching
        .route()
        .iter()
        .map(|&cell| Point::middle(cell))
        .collect();
    if route.len() > 1 {
        let (ink, width) = if camera.cell() < ROOM_FOR_SCORE {
            (Ink::Blue, (2.0 / camera.cell()).max(0.35))
        } else {
            (Ink::BlueWash, 0.34)
        };
        scene.add(
            Pen::stroke(Layer::TILE_MARKS, ink, width),
            Shape::Curve(route),
        );
    }
    if let Some(entry) = searching
        .current()
        .filter(|_| matches!(searching.stage(), Stage::Took | Stage::Added))
    {
        highlight(scene, entry.cell, camera);
    }
    let size = (9.0 / camera.cell()).max(0.6);
    scene.square(
        Pen::fill(Layer::ITEMS, Ink::Green),
        Point::middle(map.goal),
        size,
        0.2 * size,
    );
    scene.circle(
        Pen::fill(Layer::PLAYER, Ink::Red),
        Point::middle(map.start),
        size / 2.0,
    );
    if camera.cell() >= ROOM_FOR_SCORE {
        for (end, letter) in [(map.start, "S"), (map.goal, "G")] {
            let pen = Pen::fill(Layer::PLAYER.above(1), Ink::Floor);
            scene.text(
                pen,
                Point::middle(end),
                (SMALLEST_TEXT / camera.cell()).max(0.34),
                letter.to_owned(),
            );
        }
    }
}

fn highlight(scene: &mut Scene, cell: Pos, camera: &Camera) {
    scene.square(
        Pen::stroke(Layer::NOTES, Ink::Blue, (3.0 / camera.cell()).max(0.07)),
        Point::middle(cell),
        (10.0 / camera.cell()).max(0.94),
        0.14,
    );
}

/// Explored cells are square, and those on the open list round at the corners. Mud shows as a rim round either.
fn tile(scene: &mut Scene, map: &Map, searching: &SearchAtStep, cell: Pos, camera: &Camera) {
    let (centre, side) = (Point::middle(cell), 1.0 - 1.0 / camera.cell());
    let is_mud = map.mud.has(cell);
    let ground = if map.walls.has(cell) {
        Ink::Wall
    } else if is_mud {
        Ink::Mud
    } else {
        Ink::Floor
    };
    scene.square(Pen::fill(Layer::FLOOR_MARKS, ground), centre, side, 0.0);
    let Some(entry) = searching.entry(cell) else {
        for (x, y) in [(-0.2, -0.12), (0.2, 0.0), (-0.05, 0.2)]
            .into_iter()
            .filter(|_| is_mud)
        {
            scene.circle(
                Pen::fill(Layer::TILES, Ink::Wood),
                centre + Point::new(x, y),
                0.045,
            );
        }
        return;
    };
    let (ink, radius) = if searching.open.has(cell) {
        (Ink::Waiting, 0.26)
    } else {
        (Ink::Faint, 0.0)
    };
    scene.square(
        Pen::fill(Layer::TILES, ink),
        centre,
        if is_mud { 0.74 } else { side },
        radius,
    );
    if entry.parent != cell {
        let toward = Point::middle(entry.parent) - centre;
        let facing = toward * (1.0 / toward.length());
        scene.polygon(
            Pen::fill(Layer::TILE_MARKS.above(1), Ink::Soft),
            centre + toward * 0.49,
            facing,
            &[(0.02, 0.0), (-0.1, -0.08), (-0.1, 0.08)],
        );
    }
    if camera.cell() >= ROOM_FOR_SCORE && cell != map.start && cell != map.goal {
        numbers(scene, searching.search.method.strategy, entry, camera);
    }
}

/// Numbers a column or a row in the corner of its first cell, since the sentences name cells by those.
fn coordinate(scene: &mut Scene, map: &Map, cell: Pos, camera: &Camera) {
    let (number, size) = (
        cell.x.max(cell.y).to_string(),
        SMALLEST_TEXT / camera.cell(),
    );
    let ink = if map.walls.has(cell) {
        Ink::Floor
    } else {
        Ink::Soft
    };
    let inset = Point::new(0.2 + 0.3 * number.len() as f64, 0.6) * size;
    let corner = Point::middle(cell) - Point::both(0.5);
    scene.text(Pen::fill(Layer::ITEMS, ink), corner + inset, size, number);
}

/// The number that the search goes by and, where it is a sum and there is room, g and h under it.
fn numbers(scene: &mut Scene, strategy: Strategy, entry: &Entry, camera: &Camera) {
    let (centre, smallest) = (Point::middle(entry.cell), SMALLEST_TEXT / camera.cell());
    let fits = |text: &str, size: f64| text.len() as f64 * 0.56 * size <= 0.92;
    let sum = format!("{}+{}", number(entry.g), number(entry.h));
    let shows_sum =
        strategy == Strategy::AStar && camera.cell() >= ROOM_FOR_SUM && fits(&sum, smallest);
    let size = smallest.max(0.3);
    let score = score(strategy, entry);
    let text = [number(score), format!("{score:.0}")]
        .into_iter()
        .find(|text| fits(text, size));
    if let Some(text) = text {
        scene.text(
            Pen::fill(Layer::ITEMS, Ink::Text),
            centre - Point::new(0.0, if shows_sum { 0.11 } else { 0.0 }),
            size,
            text,
        );
    }
    if shows_sum {
        scene.text(
            Pen::fill(Layer::ITEMS, Ink::Soft),
            centre + Point::new(0.0, 0.2),
            smallest,
            sum,
        );
    }
}

fn carving<'a>(scene: &mut Scene<'a>, carving: &'a Carving, camera: &Camera) {
    if maze_draw::is_crowded(camera) {
        scene.show_overview(
            Ink::Wall,
            vec![(&carving.floor, Ink::Floor), (&carving.queued, Ink::Gold)],
        );
    } else {
        maze_draw::walls(
            scene,
            camera.visible(),
            &|tile| !carving.floor.has(tile),
            None,
        );
        for tile in camera
            .visible()
            .cells()
            .filter(|&tile| carving.queued.has(tile))
        {
            scene.circle(
                Pen::fill(Layer::TILE_MARKS, Ink::Gold),
                Point::middle(tile),
                0.34,
            );
        }
    }
    if carving.is_finished() {
        maze_draw::ends(
            scene,
            &carving.finished,
            Point::middle(carving.finished.start),
            camera,
        );
    } else if let Some((_, tile)) = carving.last() {
        highlight(scene, tile, camera);
    }
}
