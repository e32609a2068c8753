//! The page of Help, with a small board for each rule.

use super::{Help, Maze, Spec, text};
use crate::engine::game::{Cover, Draw, Rule, Rules};
use crate::engine::scene::{Camera, Ink, Layer, Pen, Scene, slab, sprites};
use crate::grid::{Seed, Size};

pub const HELP: Help = Help {
    rules: &[
        Rule {
            text: text::RULE_GOAL,
            size: Size::new(7, 7),
            draw: |scene, camera| walked(scene, Spec::STANDARD, 0, camera),
        },
        Rule {
            text: text::RULE_TRAIL,
            size: Size::new(7, 7),
            draw: |scene, camera| walked(scene, Spec::STANDARD, 7, camera),
        },
        Rule {
            text: text::RULE_FOG,
            size: Size::new(7, 7),
            draw: |scene, camera| {
                walked(
                    scene,
                    Spec {
                        fog: true,
                        ..Spec::STANDARD
                    },
                    0,
                    camera,
                );
            },
        },
    ],
    controls: text::CONTROLS,
    fairness: text::FAIRNESS,
    more: text::MORE,
    preview: None,
};

pub const COVER: Cover = Cover {
    face: sprites::MOUSE,
    size: Size::new(11, 7),
    draw: |scene, camera| {
        slab(scene, Pen::fill(Layer::FLOOR, Ink::Floor), 0.0, camera);
        walked(
            scene,
            Spec {
                seed: Seed(3),
                ..Spec::STANDARD
            },
            7,
            camera,
        );
    },
};

fn walked(scene: &mut Scene, spec: Spec, steps: usize, camera: &Camera) {
    let mut maze = Maze::deal(&Spec {
        size: camera.board(),
        ..spec
    });
    for tile in maze.way_out().unwrap_or_default().into_iter().take(steps) {
        maze.plan()
            .dir_to(maze.focus(), tile)
            .and_then(|dir| maze.apply(&dir).ok());
    }
    let mut own = Scene::default();
    maze.draw(&mut own, camera);
    scene.place = own.place;
    scene.strokes.append(&mut own.strokes);
}
