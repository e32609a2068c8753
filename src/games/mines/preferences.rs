//! The settings by which enthusiasts play as they are used to.

use super::diagram::Diagram;
use super::draw;
use super::rules::Cell;
use crate::engine::game::{CALM, Needs, OneOf, Preferences, Preview, Toggle};
use crate::engine::scene::{Camera, Scene};
use crate::games::mines::Pos;
use crate::grid::Size;
use crate::text::phrases;

phrases! {
    SKIN: "Look", "皮肤";
    MODERN_LABEL: "Modern", "现代";
    CLASSIC_LABEL: "Classic", "经典";
    CHORDING: "Chord a number", "双击数字的方式";
    BY_CLICK: "Left click", "左键单击";
    BY_BOTH: "Both buttons", "左右键同按";
    NEVER: "Never", "不使用";
    QUESTIONS_LABEL: "Question marks", "使用问号标记";
    RATES_LABEL: "Show 3BV/s and efficiency", "显示 3BV/s 和效率";
    DIM_LABEL: "Dim finished numbers", "淡化已完成的数字";
    AUTO_FLAG_LABEL: "Click a number to flag its sure mines (sets no efficiency best)", "点数字自动插旗（不计最高效率）";
}

pub const QUESTION_MARKS: Toggle = Toggle::off("questions", QUESTIONS_LABEL);
pub const LIVE_RATES: Toggle = Toggle::off("rates", RATES_LABEL);
pub const DIM_FINISHED: Toggle = Toggle::off("dim", DIM_LABEL);
pub const AUTO_FLAG: Toggle = Toggle::off("auto-flag", AUTO_FLAG_LABEL);
pub const CLASSIC: Toggle = Toggle::off("classic", CLASSIC_LABEL);
pub const CHORD_BY_BOTH_ONLY: Toggle = Toggle::off("both", BY_BOTH).needing(Needs::Mouse);
pub const NO_CHORDS: Toggle = Toggle::off("never", NEVER);

pub const ALL: Preferences = Preferences {
    toggles: &[DIM_FINISHED, AUTO_FLAG, QUESTION_MARKS, LIVE_RATES, CALM],
    choices: &[
        OneOf {
            key: "skin",
            label: SKIN,
            options: &[Toggle::off("modern", MODERN_LABEL), CLASSIC],
        },
        OneOf {
            key: "chording",
            label: CHORDING,
            options: &[
                Toggle::off("click", BY_CLICK),
                CHORD_BY_BOTH_ONLY,
                NO_CHORDS,
            ],
        },
    ],
};

pub const PREVIEW: Preview = Preview {
    size: Size::new(9, 3),
    draw: preview,
};

fn preview(scene: &mut Scene, camera: &Camera) {
    let rows = [b"0111112HH", b"01F11A3HQ", b"011112HHH"];
    let (has_questions, has_auto_flags) = (scene.is_on(QUESTION_MARKS), scene.is_on(AUTO_FLAG));
    let cell = |at: Pos| match rows[usize::from(at.y)][usize::from(at.x)] {
        b'Q' if has_questions => Cell::Question,
        b'A' if has_auto_flags => Cell::Flag,
        symbol => Diagram::cell_of(symbol.into()).unwrap_or(Cell::Closed),
    };
    draw::cells(scene, &cell, None, camera);
}
