//! The page of Help, with a small board for each rule.

use super::layout::Rule::{self, Bridges, Ice, Keys, NoLeft};
use super::rules::{Move, RuleMaze};
use super::{draw, text};
use crate::engine::game;
use crate::engine::game::{Help, Rules};
use crate::engine::scene::{Camera, Scene};
use crate::games::hunt::Level;
use crate::grid::{Seed, Size};

const SIZE: Size = Size::new(9, 9);

pub const HELP: Help = Help {
    rules: &[
        game::Rule {
            text: text::RULE_BRIDGES,
            size: SIZE,
            draw: |scene, camera| show(scene, example(Bridges), camera),
        },
        game::Rule {
            text: text::RULE_KEYS,
            size: SIZE,
            draw: |scene, camera| show(scene, example(Keys), camera),
        },
        game::Rule {
            text: text::RULE_ICE,
            size: SIZE,
            draw: |scene, camera| show(scene, example(Ice), camera),
        },
        game::Rule {
            text: text::RULE_NO_LEFT,
            size: SIZE,
            draw: |scene, camera| show(scene, example(NoLeft), camera),
        },
    ],
    controls: text::CONTROLS,
    fairness: text::FAIRNESS,
    more: text::MORE,
    preview: None,
};

/// A tiny maze that needs the rule.
pub fn example(rule: Rule) -> RuleMaze {
    RuleMaze::new(super::generate(&[rule], SIZE, Level::Easy, Seed(1)), false)
}

/// Draws the maze a few moves in.
pub fn show(scene: &mut Scene, mut maze: RuleMaze, camera: &Camera) {
    for (dir, _) in maze.best_way().into_iter().take(2) {
        let _ = maze.apply(&Move::Go(dir));
    }
    draw::draw(
        scene,
        &maze,
        maze.world(),
        draw::Shown::at_rest(&maze),
        camera,
    );
}
