//! The page of Help, with a small board for each rule.

use super::text;
use crate::engine::game::{Help, Rule};
use crate::engine::scene::{Camera, Layer, Point, Scene, Sprite, sprites};
use crate::games::hunt::draw::{FIGURE, JUNGLE, next_step};
use crate::grid::{Dir, Mask, Pos, Size};

const SIZE: Size = Size::new(3, 2);

pub const HELP: Help = Help {
    rules: &[
        Rule {
            text: text::RULE_GOAL,
            size: SIZE,
            draw: |scene, camera| cast(scene, camera, [sprites::GEM, sprites::GEM, sprites::CHEST]),
        },
        Rule {
            text: text::RULE_ENEMIES,
            size: SIZE,
            draw: |scene, camera| {
                cast(scene, camera, [sprites::IMP, sprites::BAT, sprites::SNAKE]);
                next_step(scene, Point::new(1.5, 0.5), Dir::Down);
            },
        },
        Rule {
            text: text::RULE_COINS,
            size: SIZE,
            draw: |scene, camera| cast(scene, camera, [sprites::COIN; 3]),
        },
        Rule {
            text: text::RULE_LAMP,
            size: SIZE,
            draw: |scene, camera| {
                cast(
                    scene,
                    camera,
                    [sprites::LAMP, sprites::SWEAT, sprites::GHOST],
                );
            },
        },
        Rule {
            text: text::RULE_RELICS,
            size: SIZE,
            draw: |scene, camera| {
                cast(
                    scene,
                    camera,
                    [sprites::SHIELD, sprites::MAGNET, sprites::BOOT],
                );
            },
        },
    ],
    controls: text::CONTROLS,
    fairness: text::FAIRNESS,
    more: text::MORE,
    preview: None,
};

/// The fox, under a row of things.
fn cast(scene: &mut Scene, camera: &Camera, things: [Sprite; 3]) {
    scene.room(&JUNGLE, &Mask::from_fn(SIZE, |_| true), camera);
    scene.piece(Layer::PLAYER, sprites::FOX, Point::new(0.5, 1.5), FIGURE);
    for (x, thing) in (0..).zip(things) {
        scene.piece(Layer::ITEMS, thing, Point::middle(Pos::new(x, 0)), 0.8);
    }
}
