//! A maze with rules as a picture.

use super::RuleMaze;
use super::controls::Walk;
use super::layout::{Layout, Rule, Spot};
use super::pieces::{self, DECK};
use crate::engine::Ms;
use crate::engine::game::{Draw, Printable, Rules, Tiled};
use crate::engine::scene::{
    Camera, Coat, Frame, Ink, Layer, Pen, Place, PlacedSprite, Point, Pose, Scene, sprites,
};
use crate::engine::session::SessionState;
use crate::games::maze::worlds::{self, World};
use crate::games::maze::{self, draw_tiling, is_room};
use crate::grid::{Dir, Pos};

/// The trail shows this many of the latest moves.
const TRAIL_MOVES: usize = 400;
const TRAIL: Pen = Pen {
    width: 0.3,
    ..maze::draw::TRAIL
};
/// A gesture takes this long for each tile, within these limits.
const MS_A_TILE: f64 = 24.0;
const GLIDES: (f64, f64) = (100.0, 520.0);
const FIGURE: f64 = 1.6;

/// Where the hero is shown, which is behind the position while a gesture is under way.
#[derive(Clone, Copy)]
pub struct Shown {
    pose: Pose,
    heading: Dir,
    /// The last spot that it has passed, and how many moves it is behind the position.
    passed: Spot,
    behind: usize,
}

impl RuleMaze {
    pub fn world(&self) -> &'static World {
        match self.layout().rules().last() {
            None => &worlds::GARDEN,
            Some(Rule::Bridges) => &worlds::RIVER,
            Some(Rule::Keys) => &worlds::CASTLE,
            Some(Rule::Ice) => &worlds::ICE,
            Some(Rule::NoLeft) => &worlds::TOWN,
        }
    }
}

impl Shown {
    pub fn at_rest(maze: &RuleMaze) -> Shown {
        let first_way = || Dir::ALL.into_iter().find(|&dir| maze.can_go(dir));
        let heading = maze
            .moves_back()
            .next()
            .or_else(first_way)
            .unwrap_or(Dir::Right);
        Shown {
            pose: Pose::still(maze.layout().plan.centre(maze.focus())),
            heading,
            passed: maze.spot(),
            behind: 0,
        }
    }

    fn gliding(maze: &RuleMaze, (spots, since): &(Vec<Spot>, Ms), frame: &Frame) -> Option<Shown> {
        let centre = |spot: &Spot| maze.layout().plan.centre(spot.cell);
        let length = |pair: &[Spot]| (centre(&pair[1]) - centre(&pair[0])).length();
        let whole: f64 = spots.windows(2).map(length).sum();
        let mut gone =
            whole * frame.progress(*since, (whole * MS_A_TILE).clamp(GLIDES.0, GLIDES.1) as Ms)?;
        for (index, pair) in spots.windows(2).enumerate() {
            let share = gone / length(pair);
            if share < 1.0 {
                let way = pair[0]
                    .cell
                    .line_to(pair[1].cell)
                    .nth(1)
                    .and_then(|tile| pair[0].cell.dir_to(tile))?;
                let is_undoing = maze.cells_back().nth(1) != Some(spots[spots.len() - 2].cell);
                let lift = if maze.layout().is_icy {
                    0.0
                } else {
                    0.4 * share * (1.0 - share)
                };
                return Some(Shown {
                    pose: Pose {
                        lift,
                        ..Pose::still(centre(&pair[0]).mix(centre(&pair[1]), share))
                    },
                    heading: if is_undoing { way.opposite() } else { way },
                    passed: pair[0],
                    behind: if is_undoing {
                        0
                    } else {
                        spots.len() - 1 - index
                    },
                });
            }
            gone -= length(pair);
        }
        None
    }
}

impl Draw for RuleMaze {
    fn draw(&self, scene: &mut Scene, camera: &Camera) {
        draw(scene, self, self.world(), Shown::at_rest(self), camera);
    }

    fn draw_covered(&self, scene: &mut Scene, _: &Camera) {
        scene.place = self.place();
        trail(scene, self, Shown::at_rest(self));
        hero(
            scene,
            self.layout(),
            self.world(),
            Shown::at_rest(self),
            FIGURE,
        );
    }

    fn place(&self) -> Option<&'static Place> {
        Some(&self.world().place)
    }

    fn tiled(&self) -> Option<&dyn Tiled> {
        Some(self.layout().plan.tiling.as_deref()?)
    }

    fn printable(&self) -> Option<&dyn Printable> {
        Some(self)
    }
}

/// The maze with its motion, and with whatever the controls add.
pub fn in_play(
    scene: &mut Scene,
    maze: &RuleMaze,
    walk: &Walk,
    world: &'static World,
    camera: &Camera,
    frame: &Frame,
    state: &SessionState,
) {
    let (layout, pose) = (maze.layout(), frame.pose(scene, &state.motion, maze));
    let gliding = Shown::gliding(maze, &walk.glide, frame);
    scene.is_moving |= gliding.is_some();
    let shown = gliding.map_or(
        Shown {
            pose,
            ..Shown::at_rest(maze)
        },
        |shown| Shown {
            pose: Pose {
                faces_right: pose.faces_right,
                ..shown.pose
            },
            ..shown
        },
    );
    draw(scene, maze, world, shown, camera);
    let mut from = maze.focus();
    for (_, spot) in &walk.shown {
        for cell in layout.cells_between(std::mem::replace(&mut from, spot.cell), spot.cell) {
            scene.circle(
                Pen::fill(DECK.above(3), Ink::Panel),
                layout.plan.centre(cell),
                0.34,
            );
            scene.circle(
                Pen::fill(DECK.above(4), Ink::Blue),
                layout.plan.centre(cell),
                0.26,
            );
        }
    }
    if gliding.is_none() && !maze.is_over() && state.playback.is_none() {
        let has_arrows = layout.has_no_left || layout.plan.has_slanted_ways();
        let arrows = layout
            .plan
            .arrows_from(maze.focus())
            .filter(|arrow| has_arrows && maze.can_go(arrow.dir));
        draw_tiling::arrows(scene, arrows, if layout.has_no_left { 0.7 } else { 1.0 });
    }
}

pub fn draw(
    scene: &mut Scene,
    maze: &RuleMaze,
    world: &'static World,
    shown: Shown,
    camera: &Camera,
) {
    let (layout, plan) = (maze.layout(), &maze.layout().plan);
    scene.place = Some(&world.place);
    match &plan.tiling {
        Some(tiling) => {
            draw_tiling::ground(scene, tiling, Ink::Floor);
            draw_tiling::raised_walls(scene, plan, tiling, camera, &|_| true);
        }
        None => squares(scene, maze, camera),
    }
    trail(scene, maze, shown);
    for cell in layout.bridges.iter().filter(|&cell| maze.is_seen(cell)) {
        pieces::bridge(scene, cell);
    }
    for (index, &lock) in layout
        .locks
        .iter()
        .enumerate()
        .filter(|&(index, _)| !shown.passed.has_key(index))
    {
        if maze.is_seen(lock.key) {
            pieces::key(scene, index, Point::middle(lock.key));
        }
        if maze.is_seen(lock.door) {
            pieces::door(scene, index, lock);
        }
    }
    // The treats and the goal shine through the fog.
    let side = FIGURE.max(18.0 / camera.cell()).min(2.4);
    for (_, &treat) in layout
        .treats
        .iter()
        .enumerate()
        .filter(|&(index, _)| !layout.has_treat(shown.passed, index))
    {
        scene.piece(Layer::ITEMS, world.treat, plan.centre(treat), 0.72 * side);
    }
    scene.circle(
        Pen::fill(Layer::TILE_MARKS, Ink::GoldWash),
        plan.centre(layout.goal()),
        0.72,
    );
    scene.piece(
        Layer::ITEMS,
        world.goal,
        plan.centre(layout.goal()),
        0.9 * side,
    );
    hero(scene, layout, world, shown, side);
}

fn squares(scene: &mut Scene, maze: &RuleMaze, camera: &Camera) {
    let (area, layout) = (camera.visible(), maze.layout());
    let is_solid = |tile| maze.size().contains(tile) && !layout.plan.open.has(tile);
    // On ice a post that stands alone stops nothing.
    let is_wall = |tile: Pos| {
        is_solid(tile)
            && maze.is_seen(tile)
            && (!layout.is_icy || tile.sides().into_iter().any(is_solid))
    };
    scene.walls(
        &Coat::raised(maze::draw::WALL_WIDTH, camera),
        area,
        &is_wall,
    );
    for cell in area
        .cells()
        .filter(|&cell| layout.is_icy && is_room(cell) && (cell.x + cell.y) % 4 == 0)
    {
        scene.square(
            Pen::fill(Layer::FLOOR.above(1), Ink::Grid),
            Point::middle(cell),
            2.0,
            0.0,
        );
    }
    scene.blocks(Pen::fill(Layer::FLOOR_MARKS, Ink::Fog), area, &|tile| {
        !maze.is_seen(tile)
    });
}

fn trail(scene: &mut Scene, maze: &RuleMaze, shown: Shown) {
    let layout = maze.layout();
    let cells: Vec<Pos> = maze
        .cells_back()
        .skip(shown.behind)
        .take(TRAIL_MOVES)
        .collect();
    if shown.behind > 0 {
        scene.line(TRAIL, layout.plan.centre(cells[0]), shown.pose.at);
    }
    for pair in cells.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|cell| layout.plan.centre(cell));
        let dir = if pair[0].y == pair[1].y {
            Dir::Right
        } else {
            Dir::Down
        };
        let is_on_deck = pair
            .iter()
            .any(|&cell| layout.bridges.has(cell) && pieces::is_over_bridge(cell, dir));
        scene.line(
            Pen {
                layer: if is_on_deck {
                    DECK.above(2)
                } else {
                    TRAIL.layer
                },
                ..TRAIL
            },
            from,
            to,
        );
    }
}

fn hero(
    scene: &mut Scene,
    layout: &Layout,
    world: &World,
    Shown { pose, heading, .. }: Shown,
    side: f64,
) {
    let is_under = |cell: Pos| {
        (Point::middle(cell) - pose.at).length() < 1.5 && !pieces::is_over_bridge(cell, heading)
    };
    let layer = if layout.bridges.iter().any(is_under) {
        Layer::ITEMS.above(3)
    } else {
        Layer::PLAYER
    };
    if layout.has_no_left {
        // Left and right make sense only from above.
        scene.outlined(
            layer,
            PlacedSprite {
                facing: Point::toward(heading),
                ..PlacedSprite::upright(sprites::TOP_CAR, pose.at, side)
            },
        );
    } else {
        scene.character(layer, world.hero, pose, side);
    }
}
