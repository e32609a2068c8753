//! The page of Help, with a small board for each rule.

use super::{Cell, Diagram, Help, Pos, Size, draw, text};
use crate::engine::game::{Cover, Rule};
use crate::engine::scene::{Camera, Ink, Layer, Pen, Scene, slab, sprites};

pub const HELP: Help = Help {
    rules: &[
        Rule {
            text: text::RULE_NUMBER,
            size: Size::new(3, 3),
            draw: |scene, camera| rows(scene, "HHH/H2H/HHH", camera),
        },
        Rule {
            text: text::RULE_WIN,
            size: Size::new(3, 3),
            draw: |scene, camera| rows(scene, "000/011/01H", camera),
        },
        Rule {
            text: text::RULE_FLAG,
            size: Size::new(3, 3),
            draw: |scene, camera| rows(scene, "111/1F1/111", camera),
        },
        Rule {
            text: text::RULE_CHORD,
            size: Size::new(3, 3),
            draw: |scene, camera| rows(scene, "FHH/11H/01H", camera),
        },
    ],
    controls: text::CONTROLS,
    fairness: text::FAIRNESS,
    more: text::MORE,
    preview: Some(super::preferences::PREVIEW),
};

fn rows(scene: &mut Scene, rows: &str, camera: &Camera) {
    let cell =
        |at: Pos| Diagram::cell_of(rows.split('/').nth(at.y.into())?.chars().nth(at.x.into())?);
    draw::cells(scene, &|at| cell(at).unwrap_or(Cell::Closed), None, camera);
}

pub const COVER: Cover = Cover {
    face: sprites::BOMB,
    size: Size::new(4, 3),
    draw: |scene, camera| {
        use Cell::{Closed, Flag, Number};
        let rows = [
            [Number(0), Number(1), Closed, Closed],
            [Number(1), Number(2), Flag, Closed],
            [Number(1), Flag, Number(3), Closed],
        ];
        slab(scene, Pen::fill(Layer::FLOOR, Ink::Floor), 0.0, camera);
        super::draw::cells(
            scene,
            &|at| rows[usize::from(at.y)][usize::from(at.x)],
            None,
            camera,
        );
    },
};
