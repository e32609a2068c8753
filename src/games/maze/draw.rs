//! The maze: walls, trail, route and fog.

use super::controls::MazeControls;
use super::{Maze, Plan, minimap};
use crate::engine::game::{Draw, Progress};
use crate::engine::scene::{Area, Camera, Frame, Ink, Layer, Pen, Point, Scene};
use crate::engine::session::{DrawPlay, Play};
use crate::grid::{Dir, Mask, Pos, search};

/// With more tiles than this on the screen, they are drawn as an overview.
const MOST_TILES: usize = 16_000;
const WALL_WIDTH: f64 = 0.5;
const TRAIL: Pen = Pen::stroke(Layer::TILE_MARKS.above(1), Ink::Trail, 0.5);

pub fn is_crowded(camera: &Camera) -> bool {
    camera.visible().size.area() > MOST_TILES
}

impl Draw for Maze {
    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera) {
        draw(scene, self, Point::middle(self.focus()), None, camera);
    }

    fn on_paper(&self, with_solution: bool) -> Option<Scene<'static>> {
        Some(for_paper(self, with_solution))
    }

    fn is_printable(&self) -> bool {
        true
    }
}

impl DrawPlay for Play<MazeControls> {
    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera, frame: &Frame) {
        let player = frame.nudged_player(scene, self.game().focus());
        draw(
            scene,
            self.game(),
            player,
            Some(&self.controls().on_route),
            camera,
        );
        if !camera.shows_all() {
            minimap::draw(scene, self.game(), player, camera);
        }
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
    let fog = maze.seen().filter(|_| maze.outcome().is_none());

    if is_crowded(camera) {
        let floor = fog.map_or((&plan.open, Ink::Floor), |seen| (seen, Ink::Floor));
        let mut layers = vec![
            floor,
            (&trail.crossed_right, Ink::Faint),
            (&trail.crossed_down, Ink::Faint),
        ];
        layers.push((trail.on_path(), Ink::Teal));
        layers.extend(route.map(|route| (route, Ink::Gold)));
        scene.show_overview(if fog.is_some() { Ink::Fog } else { Ink::Wall }, layers);
    } else {
        let is_seen = |tile: Pos| fog.is_none_or(|seen| seen.has(tile));
        walls(
            scene,
            area,
            &|tile| !plan.open.has(tile) && is_seen(tile),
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
        for (crossed, dir) in [
            (&trail.crossed_right, Dir::Right),
            (&trail.crossed_down, Dir::Down),
        ] {
            let pen = Pen::stroke(Layer::TILE_MARKS, Ink::Faint, 0.3);
            runs(area, dir, &|tile| crossed.has(tile), &mut |first, last| {
                scene.line(pen, Point::middle(first), Point::middle(last.step(dir)));
            });
        }
        let behind = &trail.path()[..trail.path().len() - 1];
        path(scene, TRAIL, area, behind);
        if let Some(&last) = behind.last() {
            scene.line(TRAIL, Point::middle(last), player);
        }
        if let Some(route) = route {
            for tile in area.cells().filter(|&tile| route.has(tile)) {
                scene.circle(
                    Pen::fill(Layer::TILE_MARKS.above(2), Ink::Amber),
                    Point::middle(tile),
                    0.24,
                );
            }
        }
    }
    ends(scene, plan, player, camera);
}

/// The exits and the player, never smaller than can be seen.
pub fn ends(scene: &mut Scene, plan: &Plan, player: Point, camera: &Camera) {
    let (area, size) = (camera.visible(), (9.0 / camera.cell()).max(1.0));
    for &exit in plan.exits.iter().filter(|&&exit| area.contains(exit)) {
        scene.square(
            Pen::fill(Layer::ITEMS, Ink::Green),
            Point::middle(exit),
            size,
            0.22 * size,
        );
    }
    scene.circle(Pen::fill(Layer::PLAYER, Ink::Floor), player, 0.6 * size);
    scene.circle(
        Pen::fill(Layer::PLAYER.above(1), Ink::Red),
        player,
        0.5 * size,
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

pub fn path(scene: &mut Scene, pen: Pen, area: Area, tiles: &[Pos]) {
    for pair in tiles.windows(2).filter(|pair| area.contains(pair[0])) {
        scene.line(pen, Point::middle(pair[0]), Point::middle(pair[1]));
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

/// The whole maze as it began, with thin walls that leave room for a pencil.
fn for_paper(maze: &Maze, with_solution: bool) -> Scene<'static> {
    let Plan { open, start, exits } = maze.plan();
    let (mut scene, area) = (
        Scene::default(),
        Area {
            first: Pos::new(0, 0),
            size: maze.size(),
        },
    );
    scene.rect(
        Pen::fill(Layer::RIM, Ink::Floor),
        Point::default(),
        Point::of(area.size),
        0.0,
    );
    walls(
        &mut scene,
        area,
        &|tile| !open.has(tile),
        maze.is_lattice().then_some(0.3),
    );
    if let Some(mut route) = with_solution
        .then(|| search::shortest(open, *start, exits))
        .flatten()
    {
        route.insert(0, *start);
        path(&mut scene, TRAIL, area, &route);
    }
    scene.circle(
        Pen::fill(Layer::ITEMS, Ink::Red),
        Point::middle(*start),
        0.4,
    );
    for &exit in exits {
        scene.square(
            Pen::stroke(Layer::ITEMS, Ink::Green, 0.15),
            Point::middle(exit),
            0.7,
            0.0,
        );
    }
    scene
}
