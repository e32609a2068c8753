//! The maze: walls, trail, route and fog.

use super::{Extras, minimap};
use crate::games::Game;
use crate::games::maze::{Maze, Plan};
use crate::grid::{Dir, Mask, Pos};
use crate::view::{Area, Camera, Ink, Pen, Point, Scene};

/// With more tiles than this on the screen, they are drawn as an overview.
const MOST_TILES: usize = 16_000;
const WALL_WIDTH: f64 = 0.5;
const TRAIL: Pen = Pen::stroke(7, Ink::Trail, 0.5);

pub fn is_crowded(camera: &Camera) -> bool {
    camera.visible().size.area() > MOST_TILES
}

pub fn draw<'a>(scene: &mut Scene<'a>, maze: &'a Maze, camera: &Camera, extras: &Extras<'a>) {
    let (area, trail, plan) = (camera.visible(), maze.trail(), maze.plan());
    let player = extras.nudged_player(scene, maze.focus());
    let route = extras.session.map(|session| session.route().1);
    let fog = maze.seen().filter(|_| maze.outcome().is_none());

    if is_crowded(camera) {
        let floor = fog.map_or((&plan.open, Ink::Floor), |seen| (seen, Ink::Floor));
        let mut layers = vec![floor, (&trail.crossed_right, Ink::Faint), (&trail.crossed_down, Ink::Faint)];
        layers.push((trail.on_path(), Ink::Maze));
        layers.extend(route.map(|route| (route, Ink::Gold)));
        scene.show_overview(if fog.is_some() { Ink::Fog } else { Ink::Wall }, layers);
    } else {
        let is_seen = |tile: Pos| fog.is_none_or(|seen| seen.has(tile));
        walls(scene, area, &|tile| !plan.open.has(tile) && is_seen(tile), maze.is_lattice().then_some(WALL_WIDTH));
        if fog.is_some() {
            runs(area, Dir::Right, &|tile| !is_seen(tile), &mut |first, last| {
                block(scene, Pen::fill(2, Ink::Fog), first, last);
            });
        }
        for (crossed, dir) in [(&trail.crossed_right, Dir::Right), (&trail.crossed_down, Dir::Down)] {
            let pen = Pen::stroke(6, Ink::Faint, 0.3);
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
                scene.circle(Pen::fill(8, Ink::Hunt), Point::middle(tile), 0.24);
            }
        }
    }
    ends(scene, plan, player, camera);
    if extras.session.is_some() && !camera.shows_all() {
        minimap::draw(scene, maze, player, camera);
    }
}

/// The exits and the player, never smaller than can be seen.
pub fn ends(scene: &mut Scene, plan: &Plan, player: Point, camera: &Camera) {
    let (area, size) = (camera.visible(), (9.0 / camera.cell()).max(1.0));
    for &exit in plan.exits.iter().filter(|&&exit| area.contains(exit)) {
        scene.square(Pen::fill(9, Ink::Green), Point::middle(exit), size, 0.22 * size);
    }
    scene.circle(Pen::fill(10, Ink::Floor), player, 0.6 * size);
    scene.circle(Pen::fill(11, Ink::Red), player, 0.5 * size);
}

/// As rounded lines of `width` or, without one, as whole tiles.
pub fn walls(scene: &mut Scene, area: Area, is_wall: &dyn Fn(Pos) -> bool, width: Option<f64>) {
    let Some(width) = width else {
        return runs(area, Dir::Right, is_wall, &mut |first, last| block(scene, Pen::fill(3, Ink::Wall), first, last));
    };
    let pen = Pen::stroke(3, Ink::Wall, width);
    for dir in [Dir::Right, Dir::Down] {
        runs(area, dir, is_wall, &mut |first, last| {
            let is_lone = || dir == Dir::Right && !is_wall(first.step(Dir::Up)) && !is_wall(first.step(Dir::Down));
            if first != last {
                scene.line(pen, Point::middle(first), Point::middle(last));
            } else if is_lone() {
                scene.circle(Pen::fill(3, Ink::Wall), Point::middle(first), width / 2.0);
            }
        });
    }
}

pub fn blocks(scene: &mut Scene, pen: Pen, area: Area, tiles: &Mask) {
    runs(area, Dir::Right, &|tile| tiles.has(tile), &mut |first, last| block(scene, pen, first, last));
}

fn block(scene: &mut Scene, pen: Pen, first: Pos, last: Pos) {
    scene.rect(pen, Point::middle(first) - Point::both(0.5), Point::new(f64::from(last.x - first.x + 1), 1.0), 0.0);
}

pub fn path(scene: &mut Scene, pen: Pen, area: Area, tiles: &[Pos]) {
    for pair in tiles.windows(2).filter(|pair| area.contains(pair[0])) {
        scene.line(pen, Point::middle(pair[0]), Point::middle(pair[1]));
    }
}

/// Reports the first and last tile of each unbroken run of `wanted` tiles, going right or down.
fn runs(area: Area, dir: Dir, wanted: &dyn Fn(Pos) -> bool, report: &mut dyn FnMut(Pos, Pos)) {
    let (lines, length, next_line) =
        if dir == Dir::Right { (area.size.h, area.size.w, Dir::Down) } else { (area.size.w, area.size.h, Dir::Right) };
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
pub fn for_paper(maze: &Maze, with_solution: bool) -> Scene<'static> {
    let Plan { open, start, exits } = maze.plan();
    let (mut scene, area) = (Scene::default(), Area { first: Pos::new(0, 0), size: maze.size() });
    scene.rect(Pen::fill(0, Ink::Floor), Point::default(), Point::of(area.size), 0.0);
    walls(&mut scene, area, &|tile| !open.has(tile), maze.is_lattice().then_some(0.3));
    if let Some(mut route) = with_solution.then(|| crate::grid::search::shortest(open, *start, exits)).flatten() {
        route.insert(0, *start);
        path(&mut scene, TRAIL, area, &route);
    }
    scene.circle(Pen::fill(9, Ink::Red), Point::middle(*start), 0.4);
    for &exit in exits {
        scene.square(Pen::stroke(9, Ink::Green, 0.15), Point::middle(exit), 0.7, 0.0);
    }
    scene
}
