//! The maze: walls, trail, route and fog.

use super::controls::MazeControls;
use super::tiling::Tiling;
use super::trail::Walked;
use super::worlds::GARDEN;
use super::{Maze, Plan, draw_tiling, is_room, minimap};
use crate::engine::game::{Draw, Printable, Rules, Tiled};
use crate::engine::scene::{Area, Camera, Coat, Frame, Ink, Layer, Pen, Place, Point, Pose, Scene};
use crate::engine::session::{Play, SessionState};
use crate::grid::{Dir, Mask, Pos};

/// With more tiles than this on the screen, they are drawn as an overview.
const MOST_TILES: usize = 16_000;
pub const WALL_WIDTH: f64 = 0.5;
pub const TRAIL: Pen = Pen::stroke(Layer::TILE_MARKS.above(1), Ink::Gold, 0.42);

/// It fills its corridor, so that the picture shows.
pub const PICTURE_TRAIL: Pen = Pen::stroke(Layer::FLOOR_MARKS, Ink::Gold, 2.0);

pub fn is_crowded(camera: &Camera) -> bool {
    camera.visible().size.area() > MOST_TILES
}

impl Draw for Maze {
    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera) {
        draw(
            scene,
            self,
            Pose::still(self.plan().centre(self.focus())),
            None,
            camera,
        );
    }

    /// The trail so far, without the walls.
    fn draw_covered(&self, scene: &mut Scene, camera: &Camera) {
        scene.place = self.place();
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
        ends(
            scene,
            self.plan(),
            Pose::still(self.plan().centre(self.focus())),
            camera,
        );
    }

    fn place(&self) -> Option<&'static Place> {
        Some(&GARDEN.place)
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
    let player = frame.pose(scene, &state.motion, play.game());
    if play.game().outcome().is_none() && state.playback.is_none() {
        draw_tiling::arrows(scene, play.game().arrows(), 1.0);
    }
    draw(
        scene,
        play.game(),
        player,
        Some(&play.controls().on_route),
        camera,
    );
    if !camera.shows_all() {
        minimap::draw(scene, play.game(), player.at, camera);
    }
}

fn draw<'a>(
    scene: &mut Scene<'a>,
    maze: &'a Maze,
    player: Pose,
    route: Option<&'a Mask>,
    camera: &Camera,
) {
    scene.place = maze.place();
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
        layers.push((trail.on_path(), Ink::Gold));
        layers.extend(route.map(|route| (route, Ink::Blue)));
        scene.show_overview(if fog.is_some() { Ink::Fog } else { Ink::Wall }, layers);
    } else {
        let is_seen = |tile: Pos| fog.is_none_or(|seen| seen.has(tile));
        match &plan.tiling {
            Some(tiling) => {
                let shown = area.grown(2);
                draw_tiling::raised_walls(scene, plan, tiling, camera, &|cell| {
                    shown.contains(cell) && is_seen(cell)
                });
                draw_tiling::floor(scene, maze, tiling, shown, &is_seen);
            }
            None => squares(scene, maze, fog, camera),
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
            scene.line(pen, plan.centre(last), player.at);
        }
        if let Some(route) = route {
            for tile in area.cells().filter(|&tile| route.has(tile)) {
                scene.circle(
                    Pen::fill(Layer::TILE_MARKS.above(2), Ink::Blue),
                    plan.centre(tile),
                    0.24,
                );
            }
        }
    }
    ends(scene, plan, player, camera);
}

/// Once the maze is won, the rooms of its route cover the walls between them.
pub fn whole_picture(scene: &mut Scene, route: &[Pos]) {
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
fn squares(scene: &mut Scene, maze: &Maze, fog: Option<&Mask>, camera: &Camera) {
    let area = camera.visible();
    let is_seen = |tile: Pos| fog.is_none_or(|seen| seen.has(tile));
    let is_wall = |tile| maze.size().contains(tile) && !maze.plan().open.has(tile) && is_seen(tile);
    if maze.is_lattice() {
        scene.walls(&Coat::raised(WALL_WIDTH, camera), area, &is_wall);
    } else {
        scene.blocks(Pen::fill(Layer::TILES, Ink::Wall), area, &is_wall);
    }
    if fog.is_some() {
        scene.blocks(Pen::fill(Layer::FLOOR_MARKS, Ink::Fog), area, &|tile| {
            !is_seen(tile)
        });
    }
    if maze.has_picture {
        return;
    }
    let Walked::Edges { right, down } = &maze.trail().walked else {
        return;
    };
    for (crossed, dir) in [(right, Dir::Right), (down, Dir::Down)] {
        let pen = Pen::stroke(Layer::TILE_MARKS, Ink::Faint, 0.3);
        area.runs(dir, &|tile| crossed.has(tile), &mut |first, last| {
            scene.line(pen, Point::middle(first), Point::middle(last.step(dir)));
        });
    }
}

/// The goal and the hero, never smaller than can be seen.
pub fn ends(scene: &mut Scene, plan: &Plan, player: Pose, camera: &Camera) {
    let board = Point::of(camera.board());
    let side = (20.0 / camera.cell())
        .max(1.7)
        .min(board.x.max(board.y) / 4.5);
    // An end lies in the outer wall, and must not be cut off by the edge of the picture.
    let inside =
        |centre: Point| centre.within(Point::both(side / 2.0), board - Point::both(side / 2.0));
    for &exit in plan
        .exits
        .iter()
        .filter(|&&exit| camera.visible().contains(exit))
    {
        scene.piece(
            Layer::ITEMS,
            GARDEN.goal,
            inside(plan.centre(exit)),
            0.92 * side,
        );
    }
    scene.character(
        Layer::PLAYER,
        GARDEN.hero,
        Pose {
            at: inside(player.at),
            ..player
        },
        side,
    );
}

pub fn path(scene: &mut Scene, pen: Pen, area: Area, plan: &Plan, places: &[Pos]) {
    let area = area.grown(2);
    for pair in places.windows(2).filter(|pair| area.contains(pair[0])) {
        scene.line(pen, plan.centre(pair[0]), plan.centre(pair[1]));
    }
}
