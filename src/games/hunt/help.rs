//! The page of Help, with a small board for each rule.

use super::draw::{self, FIGURE};
use super::{Help, Ink, Size, text};
use crate::engine::game::Rule;
use crate::engine::scene::{Camera, Layer, Pen, Point, Scene, sprites};
use crate::grid::{Mask, Pos};

pub const HELP: Help = Help {
    rules: &[
        Rule {
            text: text::RULE_GOAL,
            size: Size::new(3, 2),
            draw: |scene, camera| {
                walker(scene, camera);
                scene.chest(Point::new(2.5, 0.5), None);
            },
        },
        Rule {
            text: text::RULE_IMPS,
            size: Size::new(3, 2),
            draw: |scene, camera| {
                let imp_at = Pos::new(2, 0);
                walker(scene, camera);
                draw::danger(scene, &Mask::of(camera.board(), imp_at.sides()), camera);
                scene.piece(Layer::ENEMIES, sprites::IMP, Point::middle(imp_at), FIGURE);
            },
        },
        Rule {
            text: text::RULE_TURNS,
            size: Size::new(3, 2),
            draw: |scene, camera| {
                walker(scene, camera);
                scene.route(
                    Pen::stroke(Layer::TILE_MARKS, Ink::Green, 0.14),
                    &[Pos::new(0, 1), Pos::new(1, 1), Pos::new(1, 0)],
                );
                scene.piece(Layer::ENEMIES, sprites::IMP, Point::new(2.5, 1.5), FIGURE);
            },
        },
    ],
    controls: text::CONTROLS,
    fairness: text::FAIRNESS,
    more: text::MORE,
    preview: None,
};

fn walker(scene: &mut Scene, camera: &Camera) {
    scene.room(
        &draw::JUNGLE,
        &Mask::from_fn(camera.board(), |_| true),
        camera,
    );
    scene.piece(Layer::PLAYER, sprites::FOX, Point::new(0.5, 1.5), FIGURE);
}
