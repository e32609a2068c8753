//! The maze: walls, trail, route and fog.

use super::controls::MazeControls;
use super::tiling::Tiling;
use super::trail::Walked;
use super::{Maze, Plan, draw_tiling, is_room, minimap};
use crate::engine::game::{Draw, Printable, Rules, Tiled};
use crate::engine::scene::{Area, Camera, Frame, Glyph, Ink, Layer, Pen, Point, Scene};
use crate::engine::session::{Play, SessionState};
use crate::grid::{Dir, Mask, Pos};

/// With more tiles than this on the screen, they are drawn as an overview.
const MOST_TILES: usize = 16_000;
const WALL_WIDTH: f64 = 0.5;
const TILING_WALL_WIDTH: f64 = 0.3;
pub const TRAIL: Pen = Pen::stroke(Layer::TILE_MARKS.above(1), Ink::Trail, 0.5);

/// It fills its corridor, so that the picture shows.
const PICTURE_TRAIL: Pen = Pen::stroke(Layer::FLOOR_MARKS, Ink::Gold, 2.0);

pub fn is_crowded(camera: &Camera) -> bool {
    camera.visible().size.area() > MOST_TILES
}

impl Draw for Maze {
    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera) {
        draw(scene, self, self.plan().centre(self.focus()), None, camera);
    }

    /// The trail so far, without the walls.
    fn draw_covered(&self, scene: &mut Scene, camera: &Camera) {
        let pen = Pen {
            width: TRAIL.width.max(2.0 / camera.cell()),
            ..TRAIL
        };
        path(
            scene,
            pen,
            camera.visible(),
            self.plan(),
            self.trail().path(),
        );
        ends(scene, self.plan(), self.plan().centre(self.focus()), camera);
    }

    fn tiled(&self) -> Option<&dyn Tiled> {
        let tiling: &Tiling = self.plan().tiling.as_ref()?;
        Some(tiling)
    }

    fn printable(&self) -> Option<&dyn Printable> {
        Some(self)
    }
}

impl Tiled for Tiling {
    fn centre(&self, cell: Pos) -> Point {
        Tiling::centre(self, cell)
    }

    fn number(&self, cell: Pos) -> usize {
        Tiling::number(self, cell)
    }
}

/// The board with its motion, and with whatever the controls add.
pub(super) fn in_play<'a>(
    play: &'a Play<MazeControls>,
    scene: &mut Scene<'a>,
    camera: &Camera,
    frame: &Frame,
    state: &SessionState,
) {
    let player = frame.nudged_player(scene, &state.motion, play.game());
    if play.game().outcome().is_none() && state.playback.is_none() {
        draw_tiling::arrows(scene, play.game());
    }
    draw(
        scene,
        play.game(),
        player,
        Some(&play.controls().on_route),
        camera,
    );
    if !camera.shows_all() {
        minimap::draw(scene, play.game(), player, camera);
    }
}

fn draw<'a>(
    scene: &mut Scene<'a>,
    maze: &'a Maze,
    player: Point,
    route: Option<&'a Mask>,
    camera: &Camera,
) {
    let area = camera.visible();
    let trail = maze.trail();
    let plan = maze.plan();
    let fog = match maze.outcome() {
        Some(_) => None,
        None => maze.seen(),
    };

    if is_crowded(camera)
        && let Walked::Edges { right, down } = &trail.walked
    {
        let floor = fog.map_or((&plan.open, Ink::Floor), |seen| (seen, Ink::Floor));
        let mut layers = vec![floor, (right, Ink::Faint), (down, Ink::Faint)];
        layers.push((trail.on_path(), Ink::Teal));
        layers.extend(route.map(|route| (route, Ink::Gold)));
        scene.show_overview(if fog.is_some() { Ink::Fog } else { Ink::Wall }, layers);
    } else {
        let is_seen = |tile: Pos| fog.is_none_or(|seen| seen.has(tile));
        match &plan.tiling {
            Some(tiling) => {
                let shown = area.grown(2);
                draw_tiling::walls(scene, plan, tiling, TILING_WALL_WIDTH, &|cell| {
                    shown.contains(cell) && is_seen(cell)
                });
                draw_tiling::floor(scene, maze, tiling, shown, &is_seen);
            }
            None => squares(scene, maze, area, fog),
        }
        let behind = &trail.path()[..trail.path().len() - 1];
        let pen = if maze.has_picture {
            PICTURE_TRAIL
        } else {
            TRAIL
        };
        if maze.has_picture && maze.outcome().is_some() {
            whole_picture(scene, behind);
        }
        path(scene, pen, area, plan, behind);
        if let Some(&last) = behind.last() {
            scene.line(pen, plan.centre(last), player);
        }
        if let Some(route) = route {
            for tile in area.cells().filter(|&tile| route.has(tile)) {
                scene.circle(
                    Pen::fill(Layer::TILE_MARKS.above(2), Ink::Amber),
                    plan.centre(tile),
                    0.24,
                );
            }
        }
    }
    ends(scene, plan, player, camera);
}

/// Once the maze is won, the rooms of its route cover the walls between them.
fn whole_picture(scene: &mut Scene, route: &[Pos]) {
    for &room in route.iter().filter(|&&tile| is_room(tile)) {
        scene.square(
            Pen::fill(Layer::TILE_MARKS, Ink::Gold),
            Point::middle(room),
            2.0,
            0.0,
        );
    }
}

/// The walls, the fog and the faint trail of a square maze.
fn squares(scene: &mut Scene, maze: &Maze, area: Area, fog: Option<&Mask>) {
    let is_seen = |tile: Pos| fog.is_none_or(|seen| seen.has(tile));
    walls(
        scene,
        area,
        &|tile| !maze.plan().open.has(tile) && is_seen(tile),
        maze.is_lattice().then_some(WALL_WIDTH),
    );
    if fog.is_some() {
        runs(
            area,
            Dir::Right,
            &|tile| !is_seen(tile),
            &mut |first, last| {
                block(scene, Pen::fill(Layer::FLOOR_MARKS, Ink::Fog), first, last);
            },
        );
    }
    if maze.has_picture {
        return;
    }
    let Walked::Edges { right, down } = &maze.trail().walked else {
        return;
    };
    for (crossed, dir) in [(right, Dir::Right), (down, Dir::Down)] {
        let pen = Pen::stroke(Layer::TILE_MARKS, Ink::Faint, 0.3);
        runs(area, dir, &|tile| crossed.has(tile), &mut |first, last| {
            scene.line(pen, Point::middle(first), Point::middle(last.step(dir)));
        });
    }
}

/// The cheese and the mouse, never smaller than can be seen.
pub fn ends(scene: &mut Scene, plan: &Plan, player: Point, camera: &Camera) {
    let radius = (8.0 / camera.cell())
        .max(0.72)
        .min(camera.board().w.max(camera.board().h) as f64 / 9.0);
    let board = Point::of(camera.board());
    let mut piece = |centre: Point, layer: Layer, [disc, figure]: [Ink; 2], icon| {
        // An end lies in the outer wall, and must not be cut off by the edge of the picture.
        let centre = centre.within(Point::both(radius), board - Point::both(radius));
        scene.circle(Pen::fill(layer, disc), centre, radius);
        scene.glyph(
            Pen::fill(layer.above(1), figure),
            Glyph(icon),
            centre,
            Point::both(1.55 * radius),
        );
    };
    for &exit in plan
        .exits
        .iter()
        .filter(|&&exit| camera.visible().contains(exit))
    {
        piece(
            plan.centre(exit),
            Layer::ITEMS,
            [Ink::Gold, Ink::Outline],
            icondata_mdi::MdiCheese,
        );
    }
    piece(
        player,
        Layer::PLAYER,
        [Ink::Red, Ink::Floor],
        icondata_mdi::MdiRodent,
    );
}

/// As rounded lines of `width` or, without one, as whole tiles.
pub fn walls(scene: &mut Scene, area: Area, is_wall: &dyn Fn(Pos) -> bool, width: Option<f64>) {
    let Some(width) = width else {
        return runs(area, Dir::Right, is_wall, &mut |first, last| {
            block(scene, Pen::fill(Layer::TILES, Ink::Wall), first, last);
        });
    };
    let pen = Pen::stroke(Layer::TILES, Ink::Wall, width);
    for dir in [Dir::Right, Dir::Down] {
        runs(area, dir, is_wall, &mut |first, last| {
            let is_lone = || {
                dir == Dir::Right
                    && !is_wall(first.step(Dir::Up))
                    && !is_wall(first.step(Dir::Down))
            };
            if first != last {
                scene.line(pen, Point::middle(first), Point::middle(last));
            } else if is_lone() {
                scene.circle(
                    Pen::fill(Layer::TILES, Ink::Wall),
                    Point::middle(first),
                    width / 2.0,
                );
            }
        });
    }
}

pub fn blocks(scene: &mut Scene, pen: Pen, area: Area, tiles: &Mask) {
    runs(
        area,
        Dir::Right,
        &|tile| tiles.has(tile),
        &mut |first, last| block(scene, pen, first, last),
    );
}

fn block(scene: &mut Scene, pen: Pen, first: Pos, last: Pos) {
    scene.rect(
        pen,
        Point::middle(first) - Point::both(0.5),
        Point::new(f64::from(last.x - first.x + 1), 1.0),
        0.0,
    );
}

pub fn path(scene: &mut Scene, pen: Pen, area: Area, plan: &Plan, places: &[Pos]) {
    let area = area.grown(2);
    for pair in places.windows(2).filter(|pair| area.contains(pair[0])) {
        scene.line(pen, plan.centre(pair[0]), plan.centre(pair[1]));
    }
}

/// Reports the first and last tile of each unbroken run of `wanted` tiles, going right or down.
fn runs(area: Area, dir: Dir, wanted: &dyn Fn(Pos) -> bool, report: &mut dyn FnMut(Pos, Pos)) {
    let (lines, length, next_line) = if dir == Dir::Right {
        (area.size.h, area.size.w, Dir::Down)
    } else {
        (area.size.w, area.size.h, Dir::Right)
    };
    let mut line_start = area.first;
    for _ in 0..lines {
        let (mut tile, mut run) = (line_start, None);
        for index in 0..=length {
            if index < length && wanted(tile) {
                run = Some((run.map_or(tile, |(first, _)| first), tile));
            } else if let Some((first, last)) = run.take() {
                report(first, last);
            }
            tile = tile.step(dir);
        }
        line_start = line_start.step(next_line);
    }
}
