//! The page of Help, with a small board for each rule.

use super::draw_figures::{Face, bat, explorer, imp};
use super::draw_place::{chest, ground};
use super::{Help, Ink, Size, text};
use crate::engine::game::Rule;
use crate::engine::scene::{Camera, Layer, Pen, Point, Scene};
use crate::grid::{Dir, Mask, Pos};

pub const HELP: Help = Help {
    rules: &[
        Rule {
            text: text::RULE_GOAL,
            size: Size::new(3, 2),
            draw: |scene, camera| {
                walker(scene, None, camera);
                chest(scene, Point::new(2.5, 0.5), 1.0, 0.0, Layer::ITEMS);
            },
        },
        Rule {
            text: text::RULE_IMPS,
            size: Size::new(3, 2),
            draw: |scene, camera| {
                let imp_at = Pos::new(2, 0);
                walker(
                    scene,
                    Some(Mask::of(camera.board(), imp_at.sides())),
                    camera,
                );
                imp(scene, Point::middle(imp_at), Face::Eyes);
            },
        },
        Rule {
            text: text::RULE_TURNS,
            size: Size::new(3, 2),
            draw: |scene, camera| {
                walker(scene, None, camera);
                scene.route(
                    Pen::stroke(Layer::TILE_MARKS, Ink::Green, 0.14),
                    &[Pos::new(0, 1), Pos::new(1, 1), Pos::new(1, 0)],
                );
                imp(scene, Point::new(2.5, 1.5), Face::Eyes);
            },
        },
        Rule {
            text: text::RULE_BATS,
            size: Size::new(3, 2),
            draw: |scene, camera| {
                walker(scene, None, camera);
                bat(
                    scene,
                    Point::new(2.5, 1.5),
                    Point::toward(Dir::Left),
                    Some(Dir::Left),
                );
            },
        },
    ],
    controls: text::CONTROLS,
    fairness: text::FAIRNESS,
    more: text::MORE,
    preview: None,
};

fn walker(scene: &mut Scene, danger: Option<Mask>, camera: &Camera) {
    ground(
        scene,
        &Mask::from_fn(camera.board(), |_| true),
        danger,
        camera,
    );
    explorer(scene, Point::new(0.5, 1.5), Dir::Right);
}
