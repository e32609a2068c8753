//! A hunt as a picture: where each thing stands, and how it moves.

use super::controls::{EnemyGlide, HuntControls};
use super::draw_figures::{Face, bat, explorer, imp};
use super::draw_place::{chest, ground, is_crowded};
use super::{Hunt, SHOW_DANGER};
use crate::engine::Ms;
use crate::engine::game::{Draw, Outcome, Rules};
use crate::engine::scene::{Camera, Frame, GLIDE, Ink, Layer, Pen, Point, Scene, is_distant};
use crate::engine::session::{Play, SessionState};
use crate::grid::{Dir, Mask, Pos};

const LID_OPENING: Ms = 400;
/// An enemy this many steps away, walls aside, looks at the player.
const WATCHING_DISTANCE: u32 = 4;

impl Draw for Hunt {
    fn draw(&self, scene: &mut Scene, camera: &Camera) {
        ground(scene, &self.map().open, None, camera);
        player_and_chest(scene, self, Point::middle(self.focus()), Dir::Down, 1.0);
        mark_ends(
            scene,
            Point::middle(self.focus()),
            Point::middle(self.map().treasure),
            camera,
        );
        enemies(scene, self, None, camera);
    }

    fn draw_covered(&self, scene: &mut Scene, camera: &Camera) {
        ground(scene, &Mask::from_fn(self.size(), |_| true), None, camera);
        player_and_chest(scene, self, Point::middle(self.focus()), Dir::Down, 1.0);
    }
}

/// The board with its motion, and with whatever the controls add.
pub(super) fn in_play(
    play: &Play<HuntControls>,
    scene: &mut Scene,
    camera: &Camera,
    frame: &Frame,
    state: &SessionState,
) {
    let hunt = play.game();
    let danger = (state.is_on(SHOW_DANGER) && hunt.outcome().is_none()).then(|| hunt.danger());
    ground(scene, &hunt.map().open, danger, camera);
    let player = frame.nudged_player(scene, &state.motion, hunt);
    let opening = state
        .motion
        .finish
        .and_then(|since| frame.progress(since, LID_OPENING));
    scene.is_moving |= opening.is_some();
    player_and_chest(
        scene,
        hunt,
        player,
        play.controls().facing.unwrap_or(Dir::Down),
        opening.unwrap_or(1.0),
    );
    mark_ends(scene, player, Point::middle(hunt.map().treasure), camera);
    let glide = play
        .controls()
        .enemy_glide
        .as_ref()
        .and_then(|EnemyGlide { from, since }| {
            Some((from.as_slice(), frame.progress(*since, GLIDE + GLIDE / 2)?))
        });
    enemies(scene, hunt, glide, camera);
    point_to_treasure(scene, Point::middle(hunt.map().treasure), camera);
}

/// After a win the lid is `opened` that far, and the explorer stands back so that both show.
fn player_and_chest(scene: &mut Scene, hunt: &Hunt, player: Point, facing: Dir, opened: f64) {
    let opened = if hunt.outcome() == Some(Outcome::Won) {
        opened
    } else {
        0.0
    };
    chest(
        scene,
        Point::middle(hunt.map().treasure),
        1.0,
        opened,
        Layer::ITEMS,
    );
    explorer(scene, player - Point::toward(facing) * opened, facing);
    // Among a few hundred pieces the player is easily lost, until the first move shows them.
    if hunt.moves == 0 {
        scene.circle(Pen::stroke(Layer::NOTES, Ink::Teal, 0.09), player, 0.72);
    }
}

/// Rings the player and the chest where they are too small to stand out.
fn mark_ends(scene: &mut Scene, player: Point, treasure: Point, camera: &Camera) {
    let pixel = 1.0 / camera.cell();
    if camera.cell() < 15.0 && camera.viewport.x > 250.0 {
        for (centre, ink) in [(player, Ink::Teal), (treasure, Ink::Amber)] {
            scene.circle(
                Pen::stroke(Layer::NOTES, Ink::Panel, 7.0 * pixel),
                centre,
                14.0 * pixel,
            );
            scene.circle(
                Pen::stroke(Layer::NOTES.above(1), ink, 3.5 * pixel),
                centre,
                14.0 * pixel,
            );
        }
    }
}

/// `glide` is where the enemies came from, and how much of the way they have come.
fn enemies(scene: &mut Scene, hunt: &Hunt, glide: Option<(&[Pos], f64)>, camera: &Camera) {
    let area = camera.visible();
    let captor = hunt.captor();
    scene.is_moving |= glide.is_some();
    for (index, &enemy) in hunt
        .enemies()
        .iter()
        .enumerate()
        .filter(|(_, enemy)| area.contains(enemy.at))
    {
        let mut centre = Point::middle(enemy.at);
        if let Some((places, share)) = glide {
            centre = Point::middle(places[index]).mix(centre, share);
        }
        if captor == Some(index) {
            scene.circle(Pen::fill(Layer::TILE_MARKS, Ink::RedWash), centre, 0.95);
            scene.circle(Pen::stroke(Layer::NOTES, Ink::Red, 0.12), centre, 0.95);
            // It stands a little aside, so that both of them show.
            centre = centre + Point::new(0.3, -0.26);
        }
        let to_player = Point::middle(hunt.focus()) - centre;
        let is_watching = enemy.at.distance(hunt.focus()) <= WATCHING_DISTANCE;
        let gaze = if is_watching {
            to_player * (1.0 / to_player.length().max(0.1))
        } else {
            Point::default()
        };
        if enemy.chases {
            bat(
                scene,
                centre,
                gaze,
                hunt.pursuit(enemy).and_then(|next| enemy.at.dir_to(next)),
            );
        } else {
            let face = if is_distant(camera) {
                Face::Blank
            } else if is_crowded(camera) && !is_watching {
                Face::Eyes
            } else {
                Face::Gazing(gaze)
            };
            imp(scene, centre, face);
        }
    }
}

/// A badge at the edge of the screen, when the treasure lies beyond it.
fn point_to_treasure(scene: &mut Scene, treasure: Point, camera: &Camera) {
    let first = camera.to_board(Point::default());
    let end = camera.to_board(camera.viewport);
    let pixel = 1.0 / camera.cell();
    if treasure.within(first, end) == treasure {
        return;
    }
    let inset = Point::both(36.0 * pixel);
    let badge = treasure.within(first + inset, end - inset);
    let way = (treasure - badge) * (pixel / (treasure - badge).length().max(pixel));
    scene.polygon(
        Pen::fill(Layer::SCREEN, Ink::Amber),
        badge,
        way,
        &[(33.0, 0.0), (12.0, 13.0), (12.0, -13.0)],
    );
    scene.circle(
        Pen::fill(Layer::SCREEN.above(1), Ink::Amber),
        badge,
        19.0 * pixel,
    );
    scene.circle(
        Pen::fill(Layer::SCREEN.above(2), Ink::Panel),
        badge,
        17.0 * pixel,
    );
    chest(scene, badge, 23.0 * pixel, 0.0, Layer::SCREEN.above(3));
}
