//! A hunt as a picture: where each thing stands, and how it moves.

use super::controls::{EnemyGlide, HuntControls};
use super::{Hunt, SHOW_DANGER};
use crate::engine::game::{Cover, Draw, Outcome, Rules};
use crate::engine::scene::{
    Bounds, Camera, Frame, GLIDE, Ink, Layer, Pen, Place, PlacedSprite, Point, Pose, RIGHT, Scene,
    sprites,
};
use crate::engine::session::{Play, SessionState};
use crate::grid::{Dir, Mask, Pos, Size};

pub static JUNGLE: Place = Place::new(
    [0x1f5138, 0xf9ebbd, 0x3f8c52],
    [0x0c2117, 0x2b2a1e, 0x478f5a],
    [
        sprites::PALM,
        sprites::HERB,
        sprites::MUSHROOM,
        sprites::ROCK,
    ],
);

/// The side of a character, in cells.
pub const FIGURE: f64 = 0.92;
/// In smaller cells, by the pixel, nobody could tell one picture from another.
const SMALLEST_PICTURE: f64 = 12.0;
const ARROWHEAD: [(f64, f64); 6] = [
    (0.62, -0.2),
    (0.76, -0.2),
    (0.95, 0.0),
    (0.76, 0.2),
    (0.62, 0.2),
    (0.8, 0.0),
];
const DIAMOND: [(f64, f64); 4] = [(0.5, 0.0), (0.0, 0.5), (-0.5, 0.0), (0.0, -0.5)];

pub(super) const COVER: Cover = Cover {
    face: sprites::FOX,
    size: Size::new(10, 7),
    draw: |scene, _| {
        for (x, y) in [(0.9, 1.3), (2.6, 0.7), (4.3, 0.9)] {
            scene.sprite(Layer::ITEMS, sprites::COIN, Point::new(x, y), 1.2);
        }
        scene.circle(
            Pen::fill(Layer::FLOOR, Ink::Glow),
            Point::new(7.5, 4.5),
            2.4,
        );
        scene.sprite(Layer::ITEMS, sprites::CHEST, Point::new(7.5, 4.5), 3.3);
        scene.sprite(Layer::ITEMS, sprites::IMP, Point::new(8.7, 1.2), 2.2);
        scene.outlined(
            Layer::PLAYER,
            PlacedSprite::upright(sprites::FOX, Point::new(2.7, 4.4), 4.6),
        );
    },
};

impl Draw for Hunt {
    fn draw(&self, scene: &mut Scene, camera: &Camera) {
        scene.room(&JUNGLE, &self.map().open, camera);
        player_and_chest(
            scene,
            self,
            Pose::still(Point::middle(self.focus())),
            camera,
        );
        enemies(scene, self, None, camera);
    }

    fn draw_covered(&self, scene: &mut Scene, camera: &Camera) {
        scene.room(&JUNGLE, &Mask::from_fn(self.size(), |_| true), camera);
        player_and_chest(
            scene,
            self,
            Pose::still(Point::middle(self.focus())),
            camera,
        );
    }

    fn place(&self) -> Option<&'static Place> {
        Some(&JUNGLE)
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
    scene.room(&JUNGLE, &hunt.map().open, camera);
    if state.is_on(SHOW_DANGER) && hunt.outcome().is_none() {
        danger(scene, &hunt.danger(), camera);
    }
    let player = frame.pose(scene, &state.motion, hunt);
    player_and_chest(scene, hunt, player, camera);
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

pub(super) fn danger(scene: &mut Scene, cells: &Mask, camera: &Camera) {
    for centre in camera
        .visible()
        .cells()
        .filter(|&cell| cells.has(cell))
        .map(Point::middle)
    {
        scene.square(
            Pen::fill(Layer::FLOOR_MARKS, Ink::RedWash),
            centre,
            0.92,
            0.0,
        );
        scene.square(
            Pen::fill(Layer::FLOOR_MARKS.above(1), Ink::Red),
            centre,
            0.14,
            0.0,
        );
    }
}

fn player_and_chest(scene: &mut Scene, hunt: &Hunt, mut player: Pose, camera: &Camera) {
    let treasure = Point::middle(hunt.map().treasure);
    // Among a few hundred pieces the player is easily lost, until the first move shows them.
    if hunt.moves == 0 {
        scene.circle(Pen::stroke(Layer::NOTES, Ink::Teal, 0.09), player.at, 0.72);
    }
    mark_ends(scene, player.at, treasure, camera);
    scene.chest(
        treasure,
        (hunt.outcome() == Some(Outcome::Won)).then_some(&mut player),
    );
    scene.character(Layer::PLAYER, sprites::FOX, player, FIGURE);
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
            centre = ring_captor(scene, centre);
        }
        if camera.cell() < SMALLEST_PICTURE {
            scene.polygon(
                Pen::fill(Layer::ENEMIES, Ink::Purple),
                centre,
                RIGHT,
                &DIAMOND,
            );
            continue;
        }
        let sprite = if enemy.chases {
            sprites::BAT
        } else {
            sprites::IMP
        };
        scene.outlined(Layer::ENEMIES, PlacedSprite::upright(sprite, centre, 0.86));
        if enemy.chases
            && let Some(dir) = hunt.pursuit(enemy).and_then(|next| enemy.at.dir_to(next))
        {
            next_step(scene, centre, dir);
        }
    }
}

/// Returns where the captor stands, which is a little aside so that the player shows too.
pub fn ring_captor(scene: &mut Scene, centre: Point) -> Point {
    scene.circle(Pen::fill(Layer::TILE_MARKS, Ink::RedWash), centre, 0.95);
    scene.circle(Pen::stroke(Layer::NOTES, Ink::Red, 0.12), centre, 0.95);
    centre + Point::new(0.3, -0.26)
}

/// The arrow that shows where an enemy is about to step. Its rim keeps it clear of a coin or a gem beneath.
pub fn next_step(scene: &mut Scene, enemy: Point, dir: Dir) {
    for pen in [
        Pen::stroke(Layer::NOTES, Ink::Floor, 0.14),
        Pen::fill(Layer::NOTES.above(1), Ink::Red),
    ] {
        scene.polygon(pen, enemy, Point::toward(dir), &ARROWHEAD);
    }
}

/// A badge at the edge of the screen, when the treasure lies beyond it.
fn point_to_treasure(scene: &mut Scene, treasure: Point, camera: &Camera) {
    let Bounds { least, most } = camera.view();
    let pixel = 1.0 / camera.cell();
    if treasure.within(least, most) == treasure {
        return;
    }
    let inset = Point::both(36.0 * pixel);
    let badge = treasure.within(least + inset, most - inset);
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
    scene.sprite(Layer::SCREEN.above(3), sprites::CHEST, badge, 23.0 * pixel);
}
