//! Treasure Hunt: walls, enemies, the gem and the player.

use super::controls::{EnemyGlide, HuntControls};
use super::{Hunt, SHOW_DANGER};
use crate::engine::game::{Draw, Progress};
use crate::engine::scene::{
    Camera, Frame, GLIDE, Ink, Layer, Pen, Point, RIGHT, Scene, Shape, compass, is_distant, slab,
    tile,
};
use crate::engine::session::{DrawPlay, Play};
use crate::grid::Pos;

const GEM: [(f64, f64); 5] = [
    (-0.2, -0.27),
    (0.2, -0.27),
    (0.38, -0.06),
    (0.0, 0.36),
    (-0.38, -0.06),
];
const ARROWHEAD: [(f64, f64); 4] = [(0.46, 0.0), (-0.38, 0.42), (-0.24, 0.0), (-0.38, -0.42)];

impl Draw for Hunt {
    fn draw(&self, scene: &mut Scene, camera: &Camera) {
        ground(scene, self, false, camera);
        explorer(scene, self, Point::middle(self.focus()));
        enemies(scene, self, None, camera);
    }
}

impl DrawPlay for Play<HuntControls> {
    fn draw(&self, scene: &mut Scene, camera: &Camera, frame: &Frame) {
        let hunt = self.game();
        ground(scene, hunt, frame.state.is_on(SHOW_DANGER), camera);
        let player = frame.nudged_player(scene, hunt.focus());
        explorer(scene, hunt, player);
        let glide = self
            .controls()
            .enemy_glide
            .as_ref()
            .and_then(|EnemyGlide { from, since }| {
                Some((from.as_slice(), frame.progress(*since, GLIDE + GLIDE / 2)?))
            });
        enemies(scene, hunt, glide, camera);
        point_to_treasure(scene, Point::middle(hunt.map().treasure), camera);
    }
}

fn ground(scene: &mut Scene, hunt: &Hunt, shows_danger: bool, camera: &Camera) {
    let (area, map) = (camera.visible(), hunt.map());
    slab(
        scene,
        Pen::fill(Layer::RIM, Ink::Edge),
        1.0 / camera.cell(),
        camera,
    );
    let danger = (shows_danger && hunt.outcome().is_none()).then(|| hunt.danger());
    for cell in area.cells() {
        let centre = Point::middle(cell);
        if !map.open.has(cell) {
            tile(scene, centre, 1.0, Ink::Tile, camera);
        } else if danger.as_ref().is_some_and(|danger| danger.has(cell)) {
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
        } else if !is_distant(camera) {
            scene.square(
                Pen::fill(Layer::FLOOR_MARKS.above(1), Ink::Line),
                centre,
                0.08,
                0.0,
            );
        }
    }
    gem(scene, Point::middle(map.treasure), 1.0, Layer::ITEMS);
}

fn explorer(scene: &mut Scene, hunt: &Hunt, player: Point) {
    scene.circle(Pen::fill(Layer::PLAYER, Ink::Teal), player, 0.4);
    eyes(scene, player, Layer::PLAYER.above(1));
    // Among a few hundred pieces the player is easily lost, until the first move shows them.
    if hunt.moves() == 0 {
        scene.circle(Pen::stroke(Layer::PLAYER, Ink::Teal, 0.08), player, 0.66);
    }
}

/// `glide` is where the enemies came from, and how much of the way they have come.
fn enemies(scene: &mut Scene, hunt: &Hunt, glide: Option<(&[Pos], f64)>, camera: &Camera) {
    let (area, captor) = (camera.visible(), hunt.captor());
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
            scene.circle(
                Pen::fill(Layer::FLOOR_MARKS.above(2), Ink::RedWash),
                centre,
                1.5,
            );
            scene.circle(Pen::stroke(Layer::NOTES, Ink::Red, 0.12), centre, 0.95);
            // It stands a little aside, so that both of them show.
            centre = centre + Point::new(0.22, -0.22);
        }
        if enemy.chases {
            let way = hunt
                .pursuit(enemy)
                .and_then(|next| enemy.at.dir_to(next))
                .map_or(Point::new(0.0, -1.0), Point::toward);
            scene.polygon(
                Pen::fill(Layer::ENEMIES, Ink::Purple),
                centre,
                way,
                &ARROWHEAD,
            );
            scene.circle(
                Pen::fill(Layer::ENEMIES.above(1), Ink::Floor),
                centre + way * 0.02,
                0.09,
            );
        } else {
            let spikes = compass()
                .zip([0.46, 0.29].into_iter().cycle())
                .map(|(way, reach)| centre + way * reach);
            scene.add(
                Pen::fill(Layer::ENEMIES, Ink::Red),
                Shape::Polygon(spikes.collect()),
            );
            if !is_distant(camera) {
                eyes(scene, centre, Layer::ENEMIES.above(1));
            }
        }
    }
}

fn eyes(scene: &mut Scene, face: Point, layer: Layer) {
    for side in [-0.13, 0.13] {
        scene.circle(
            Pen::fill(layer, Ink::Floor),
            face + Point::new(side, -0.04),
            0.065,
        );
    }
}

fn gem(scene: &mut Scene, centre: Point, scale: f64, layer: Layer) {
    scene.circle(Pen::fill(layer, Ink::GoldWash), centre, 0.75 * scale);
    scene.polygon(
        Pen::fill(layer.above(1), Ink::Gold),
        centre,
        RIGHT * scale,
        &GEM,
    );
    let outline = Pen::stroke(layer.above(2), Ink::Amber, 0.06 * scale);
    scene.polygon(outline, centre, RIGHT * scale, &GEM);
    scene.line(
        outline,
        centre + Point::new(-0.38, -0.06) * scale,
        centre + Point::new(0.38, -0.06) * scale,
    );
}

/// A badge at the edge of the screen, when the treasure lies beyond it.
fn point_to_treasure(scene: &mut Scene, treasure: Point, camera: &Camera) {
    let (first, end, pixel) = (
        camera.to_board(Point::default()),
        camera.to_board(camera.viewport),
        1.0 / camera.cell(),
    );
    if treasure.within(first, end) == treasure {
        return;
    }
    // The bottom inset clears the zoom buttons.
    let badge = treasure.within(
        first + Point::both(36.0 * pixel),
        end - Point::new(36.0, 84.0) * pixel,
    );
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
    gem(scene, badge, 22.0 * pixel, Layer::SCREEN.above(3));
}
