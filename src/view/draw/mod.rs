//! Drawing, as a pure function of game, camera and time. It shows only what the player may see.

mod hunt;
mod lesson;
mod maze;
mod mines;
mod minimap;
mod reasoning;

pub use lesson::replay;
pub use maze::for_paper;

use super::{Camera, Ink, Pen, Point, Pointing, Scene};
use crate::games::{Board, Outcome};
use crate::grid::Pos;
use crate::play::{Motion, Ms, Session};

const GLIDE: Ms = 100;
const NUDGE: Ms = 140;
const FLOURISH: Ms = 900;
const RIGHT: Point = Point::new(1.0, 0.0);

/// What a game in play shows beyond its board. A thumbnail has none of it.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    pub session: Option<&'a Session>,
    /// `None` to draw everything at rest.
    pub now: Option<Ms>,
    pub pointing: Option<Pointing>,
    pub by_touch: bool,
    pub shows_cursor: bool,
    pub shows_danger: bool,
}

impl<'a> Extras<'a> {
    fn motion(&self) -> Option<&'a Motion> {
        self.session.map(Session::motion)
    }

    /// From 0 to 1 over an animation. `None` once it is over.
    fn progress(&self, since: Ms, duration: Ms) -> Option<f64> {
        Some(self.now?.saturating_sub(since) as f64 / duration as f64).filter(|&share| share < 1.0)
    }

    /// Where the player at `cell` appears, gliding there.
    pub fn player(&self, cell: Pos) -> Point {
        let glide = |(from, since)| Some(Point::middle(from).mix(Point::middle(cell), self.progress(since, GLIDE)?));
        self.motion().and_then(|motion| motion.glide).and_then(glide).unwrap_or(Point::middle(cell))
    }

    /// As [`Extras::player`], with the nudge of a bump.
    fn nudged_player(&self, scene: &mut Scene, cell: Pos) -> Point {
        let nudge =
            |(dir, since)| self.progress(since, NUDGE).map(|share| Point::toward(dir) * (0.8 * share * (1.0 - share)));
        let nudge = self.motion().and_then(|motion| motion.bump).and_then(nudge);
        scene.is_moving |= nudge.is_some() || self.player(cell) != Point::middle(cell);
        self.player(cell) + nudge.unwrap_or_default()
    }
}

pub fn board<'a>(board: &'a Board, camera: &Camera, extras: &Extras<'a>) -> Scene<'a> {
    let mut scene = floor(camera);
    match board {
        Board::Maze(game) => maze::draw(&mut scene, game, camera, extras),
        Board::Hunt(game) => hunt::draw(&mut scene, game, camera, extras),
        Board::Mines(game) => mines::draw(&mut scene, game, camera, extras),
    }
    let finish = extras.motion().and_then(|motion| extras.progress(motion.finish?, FLOURISH));
    if let Some(share) = finish.filter(|_| board.game().outcome() == Some(Outcome::Won)) {
        flourish(&mut scene, Point::middle(board.game().focus()), share, camera);
    }
    scene
}

fn floor<'a>(camera: &Camera) -> Scene<'a> {
    let mut scene = Scene::default();
    slab(&mut scene, Pen::fill(1, Ink::Floor), 0.0, camera);
    scene
}

/// The board's shape, `rim` wider all round. It is made of small parts, as one large rounded shape is slow to paint.
fn slab(scene: &mut Scene, pen: Pen, rim: f64, camera: &Camera) {
    let (radius, board) = ((6.0 / camera.cell()).min(0.3), Point::of(camera.board()));
    scene.rect(pen, Point::new(radius, -rim), board + Point::new(-radius, rim) * 2.0, 0.0);
    for (x, left) in [(radius, -rim), (board.x - radius, board.x - radius)] {
        scene.rect(pen, Point::new(left, radius), Point::new(radius + rim, board.y - 2.0 * radius), 0.0);
        for y in [radius, board.y - radius] {
            scene.circle(pen, Point::new(x, y), radius + rim);
        }
    }
}

/// Whether cells are too small for rounded corners, eyes and the like to be seen. Leaving those out paints far faster.
fn is_distant(camera: &Camera) -> bool {
    camera.cell() < 21.0
}

/// A rounded tile with an edge, which is what stands out against the floor.
fn tile(scene: &mut Scene, centre: Point, scale: f64, face: Ink, camera: &Camera) {
    let (side, rim) = (0.92 * scale, (0.03f64).max(1.0 / camera.cell()));
    let radius = if is_distant(camera) { 0.0 } else { 0.16 * scale };
    scene.square(Pen::fill(4, Ink::Edge), centre, side, radius);
    scene.square(Pen::fill(5, face), centre, (side - 2.0 * rim).max(0.0), (radius - rim).max(0.0));
}

/// Unit vectors evenly round a circle, in sixteenths of a turn.
fn compass() -> impl Iterator<Item = Point> {
    const SIXTEENTH: Point = Point::new(0.923_879_532_511_286_7, 0.382_683_432_365_089_8);
    std::iter::successors(Some(RIGHT), |way| Some(way.turned(SIXTEENTH))).take(16)
}

fn flourish(scene: &mut Scene, centre: Point, share: f64, camera: &Camera) {
    let (pixel, spread) = (1.0 / camera.cell(), 1.0 - (1.0 - share) * (1.0 - share) * (1.0 - share));
    for (index, way) in compass().enumerate() {
        let pen = Pen::fill(30, [Ink::Gold, Ink::Green, Ink::Mines, Ink::Red][index % 4]);
        for reach in [70.0, 120.0] {
            let reach = (reach + 25.0 * (index % 3) as f64) * pixel;
            scene.circle(pen, centre + way * (reach * spread), 7.0 * pixel * (1.0 - share));
        }
    }
    scene.is_moving = true;
}
