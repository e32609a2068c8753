//! The page of Help, with a small board for each rule.

use super::draw::arrows;
use super::guards::{Intent, Role};
use super::room::Room;
use super::{draw_room, text};
use crate::engine::game::{Help, Rule};
use crate::engine::scene::{Camera, Point, Scene};
use crate::games::heist::stages;
use crate::grid::{Dir, Pos, Size};
use crate::text::Phrase;

pub const HELP: Help = Help {
    rules: &[
        rule(text::RULE_STARS, |scene, camera| {
            room(scene, ".*$/@*.", camera);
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
            room(scene, "k#./@D$", camera);
        }),
        rule(text::RULE_GATE, |scene, camera| {
            room(scene, "_#./@G$", camera);
        }),
        rule(text::RULE_CRATE, |scene, camera| {
            room(scene, ".../@oR", camera);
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

fn room(scene: &mut Scene, map: &str, camera: &Camera) {
    draw_room::room(scene, &Room::written(map), stages::place(None), camera);
}

fn approach(scene: &mut Scene, role: Role, from: Pos, steps: u16, camera: &Camera) {
    room(scene, ".../@..", camera);
    draw_room::guard(scene, role, Point::middle(from), Some(Dir::Left));
    arrows(
        scene,
        Intent {
            from,
            dir: Dir::Left,
            steps,
        },
    );
}
