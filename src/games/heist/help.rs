//! The page of Help, with a small board for each rule.

use super::draw::arrows;
use super::draw_guards::{gem, guard};
use super::guards::{Intent, Role};
use super::room::Room;
use super::{draw_room, text};
use crate::engine::game::{Help, Rule};
use crate::engine::scene::{Camera, Layer, Point, Scene};
use crate::games::heist::stages;
use crate::games::hunt::draw_figures::explorer;
use crate::games::hunt::draw_place::chest;
use crate::grid::{Dir, Mask, Pos, Size};
use crate::text::Phrase;

pub const HELP: Help = Help {
    rules: &[
        rule(text::RULE_STARS, |scene, camera| {
            room(scene, camera);
            gem(scene, Point::new(1.5, 0.5), false);
            gem(scene, Point::new(1.5, 1.5), false);
            chest(scene, Point::new(2.5, 0.5), 1.0, 0.0, Layer::ITEMS);
        }),
        rule(text::RULE_PATROLLER, |scene, camera| {
            approach(scene, Role::Patroller, Pos::new(2, 0), 1, camera);
        }),
        rule(text::RULE_HOUND, |scene, camera| {
            approach(scene, Role::Hound, Pos::new(2, 1), 1, camera);
        }),
        rule(text::RULE_RAM, |scene, camera| {
            approach(scene, Role::Ram, Pos::new(2, 1), 2, camera);
        }),
        rule(text::RULE_DOOR, |scene, camera| {
            draw_room::room(
                scene,
                &Room::written("k#./@D$"),
                stages::place(None),
                camera,
            );
        }),
        rule(text::RULE_GATE, |scene, camera| {
            draw_room::room(
                scene,
                &Room::written("_#./@G$"),
                stages::place(None),
                camera,
            );
        }),
        rule(text::RULE_CRATE, |scene, camera| {
            draw_room::room(
                scene,
                &Room::written(".../@oR"),
                stages::place(None),
                camera,
            );
        }),
    ],
    controls: text::CONTROLS,
    fairness: text::FAIRNESS,
    more: text::MORE,
    preview: None,
};

const fn rule(text: Phrase, draw: fn(&mut Scene, &Camera)) -> Rule {
    Rule {
        text,
        size: Size::new(3, 2),
        draw,
    }
}

fn room(scene: &mut Scene, camera: &Camera) {
    draw_room::ground(
        scene,
        &Mask::from_fn(camera.board(), |_| true),
        stages::place(None),
        camera,
    );
    explorer(scene, Point::new(0.5, 1.5), Dir::Right);
}

fn approach(scene: &mut Scene, role: Role, from: Pos, steps: u16, camera: &Camera) {
    room(scene, camera);
    guard(
        scene,
        role,
        Point::middle(from),
        Some(Point::toward(Dir::Left)),
    );
    arrows(
        scene,
        Intent {
            from,
            dir: Dir::Left,
            steps,
        },
    );
}
