//! The map with a search on it.

use super::draw_carving::carving;
use super::explain::{number, score};
use super::method::{Strategy, way_between};
use super::search::{End, Reached};
use super::searching::{SearchAtStep, Stage};
use super::your_turn::Prompt;
use super::{Lab, Map, Mode, Shown};
use crate::engine::game::{CellSizes, PointerStyle};
use crate::engine::input::Viewed;
use crate::engine::scene::{Camera, Frame, Ink, Layer, Pen, Point, Scene, Shape, slab};
use crate::games::maze::draw as maze_draw;
use crate::grid::{Pos, Size};

/// The smallest cells, in CSS pixels, that have room for: gaps and parents, one number, and the sum under it.
const ROOM_FOR_PARENTS: f64 = 14.0;
pub const ROOM_FOR_SCORE: f64 = 24.0;
const ROOM_FOR_SUM: f64 = 48.0;
pub const SMALLEST_TEXT: f64 = 12.0;
/// The room beside the map for the numbers of its rows and columns.
pub const GUTTER: f64 = 18.0;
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

    fn margin(&self) -> f64 {
        GUTTER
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
                search(
                    scene,
                    &self.editor.map,
                    searching,
                    !matches!(self.mode, Mode::YourTurn(_)),
                    camera,
                );
                coordinates(scene, camera);
                match self.mode {
                    Mode::YourTurn(Prompt::Cell { wrong: Some(cell) })
                    | Mode::Checking { wrong: Some(cell) } => ring(scene, cell, Ink::Red),
                    Mode::YourTurn(Prompt::Scores { cell, .. }) => ring(scene, cell, Ink::Green),
                    _ => {}
                }
                if input.shows_cursor {
                    ring(scene, self.editor.cursor, Ink::Purple);
                }
            }
            Shown::Carving(it) => carving(scene, it, self.choices.algorithm, camera),
            Shown::SideBySide(_) => {}
        }
    }
}

pub fn search<'a>(
    scene: &mut Scene<'a>,
    map: &'a Map,
    searching: &'a SearchAtStep,
    shows_scores: bool,
    camera: &Camera,
) {
    let area = camera.visible();
    let [ahead, behind] = &searching.fronts;
    let sets = vec![
        (&map.mud, Ink::Mud),
        (&ahead.explored, Ink::Explored),
        (&behind.explored, Ink::Tile),
        (&ahead.open, Ink::Waiting),
        (&behind.open, Ink::Waiting),
        (&map.walls, Ink::Wall),
    ];
    if maze_draw::is_crowded(camera) {
        scene.show_overview(Ink::Floor, sets);
    } else if camera.cell() < ROOM_FOR_PARENTS {
        for ((tiles, ink), height) in sets.into_iter().zip(0..) {
            scene.blocks(
                Pen::fill(Layer::FLOOR_MARKS.above(height), ink),
                area,
                &|tile| tiles.has(tile),
            );
        }
        // Mud that the search has covered still explains why it went round.
        for cell in area
            .cells()
            .filter(|&cell| map.mud.has(cell) && searching.has_reached(cell))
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
        let shows_costs = map.has_own_costs();
        for cell in area.cells() {
            tile(scene, map, searching, cell, shows_costs, camera);
            if let Some(entry) = searching.entry(cell)
                && shows_scores
                && camera.cell() >= ROOM_FOR_SCORE
                && cell != map.start
                && cell != map.goal
            {
                numbers(scene, searching.search.method.strategy, &entry, camera);
            }
        }
    }
    if searching.search.method.strategy == Strategy::JumpPoint {
        jumps(scene, searching, camera);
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
    if let Some(entry) = searching.current()
        && matches!(searching.stage(), Stage::Took | Stage::Added)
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

pub fn highlight(scene: &mut Scene, cell: Pos, camera: &Camera) {
    scene.square(
        Pen::stroke(Layer::NOTES, Ink::Blue, (3.0 / camera.cell()).max(0.07)),
        Point::middle(cell),
        (10.0 / camera.cell()).max(0.94),
        0.14,
    );
}

/// Explored cells are square, and those on the open list round at the corners. Mud shows as a rim round either.
fn tile(
    scene: &mut Scene,
    map: &Map,
    searching: &SearchAtStep,
    cell: Pos,
    shows_costs: bool,
    camera: &Camera,
) {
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
    if is_mud
        && shows_costs
        && camera.cell() >= ROOM_FOR_SCORE
        && (camera.cell() >= ROOM_FOR_SUM || !searching.has_reached(cell))
    {
        let corner = if searching.has_reached(cell) {
            Point::both(-0.36)
        } else {
            Point::default()
        };
        scene.text(
            Pen::fill(Layer::ITEMS, Ink::Text),
            centre + corner,
            (SMALLEST_TEXT / camera.cell()).max(if corner.x == 0.0 { 0.34 } else { 0.0 }),
            number(map.cost(cell)),
        );
    }
    let Some(entry) = searching.entry(cell) else {
        if is_mud && !shows_costs {
            for (x, y) in [(-0.2, -0.12), (0.2, 0.0), (-0.05, 0.2)] {
                scene.circle(
                    Pen::fill(Layer::TILES, Ink::Wood),
                    centre + Point::new(x, y),
                    0.045,
                );
            }
        }
        return;
    };
    let (ink, radius) = if searching.is_waiting(&entry) {
        (Ink::Waiting, 0.26)
    } else if entry.end == End::Goal {
        (Ink::Tile, 0.0)
    } else {
        (Ink::Explored, 0.0)
    };
    scene.square(
        Pen::fill(Layer::TILES, ink),
        centre,
        if is_mud { 0.74 } else { side },
        radius,
    );
    if entry.parent != cell {
        let (dx, dy) = way_between(cell, entry.parent);
        let toward = Point::new(dx.into(), dy.into());
        let facing = toward * (1.0 / toward.length());
        scene.polygon(
            Pen::fill(Layer::TILE_MARKS.above(1), Ink::Soft),
            centre + toward * 0.49,
            facing,
            &[(0.02, 0.0), (-0.1, -0.08), (-0.1, 0.08)],
        );
    }
}

/// Numbers the columns and rows outside the map, as many of them as there is room for.
pub fn coordinates(scene: &mut Scene, camera: &Camera) {
    let (size, outside) = (SMALLEST_TEXT / camera.cell(), -GUTTER / 2.0 / camera.cell());
    let view = camera.view();
    if view.least.x.min(view.least.y) > 2.0 * outside {
        return;
    }
    let Some(stride) = [1, 2, 5, 10]
        .into_iter()
        .find(|&stride| stride as f64 * camera.cell() >= 20.0)
    else {
        return;
    };
    for (count, is_row) in [(camera.board().w, false), (camera.board().h, true)] {
        for index in (0..count).step_by(stride) {
            let place = Point::new(f64::from(index) + 0.5, outside);
            scene.text(
                Pen::fill(Layer::ITEMS, Ink::Soft),
                if is_row { place.transposed() } else { place },
                size,
                index.to_string(),
            );
        }
    }
}

/// A line for each jump, from a jump point to its parent.
fn jumps(scene: &mut Scene, searching: &SearchAtStep, camera: &Camera) {
    let front = &searching.fronts[0];
    for entry in front
        .explored
        .iter()
        .chain(front.open.iter())
        .filter_map(|cell| searching.entry(cell))
    {
        scene.line(
            Pen::stroke(
                Layer::FLOOR_MARKS.above(4),
                Ink::Trail,
                (1.5 / camera.cell()).max(0.05),
            ),
            Point::middle(entry.cell),
            Point::middle(entry.parent),
        );
    }
}

/// The number that the search goes by and, where it is a sum and there is room, g and h under it.
fn numbers(scene: &mut Scene, strategy: Strategy, entry: &Reached, camera: &Camera) {
    let (centre, smallest) = (Point::middle(entry.cell), SMALLEST_TEXT / camera.cell());
    let fits = |text: &str, size: f64| text.len() as f64 * 0.56 * size <= 0.92;
    let sum = format!("{}+{}", number(entry.g), number(entry.h));
    let shows_sum = matches!(strategy, Strategy::AStar | Strategy::JumpPoint)
        && camera.cell() >= ROOM_FOR_SUM
        && fits(&sum, smallest);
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
