//! Cells and directions in words, for screen readers.

use super::{Lang, Named, Phrase, phrases};
use crate::grid::{Dir, Pos};

phrases! {
    UP: "Up", "上";
    RIGHT: "Right", "右";
    DOWN: "Down", "下";
    LEFT: "Left", "左";
    PLACE: "column {0}, row {1}", "第 {1} 行第 {0} 列";
    WAYS: "Open: {0}.", "可以向{0}走。";
    OFFSET: "{0} {1}", "{1} {0} 格";
}

impl Named for Dir {
    fn name(self) -> Phrase {
        match self {
            Dir::Up => UP,
            Dir::Right => RIGHT,
            Dir::Down => DOWN,
            Dir::Left => LEFT,
        }
    }
}

/// Counted from 1, as people count.
pub fn place(lang: Lang, at: Pos) -> String {
    lang.fill(PLACE, &[&(at.x + 1), &(at.y + 1)])
}

pub fn direction(lang: Lang, dir: Dir) -> String {
    lang.say(dir.name()).to_ascii_lowercase()
}

/// A sentence that lists the directions in which a step is possible.
pub fn ways(lang: Lang, can_step: &dyn Fn(Dir) -> bool) -> String {
    let open = Dir::ALL.into_iter().filter(|&dir| can_step(dir));
    let words: Vec<String> = open.map(|dir| direction(lang, dir)).collect();
    lang.fill(WAYS, &[&lang.list(&words)])
}

/// Such as "3 right, 2 down".
pub fn offset(lang: Lang, from: Pos, to: Pos) -> String {
    let across = (
        from.x.abs_diff(to.x),
        if to.x < from.x { Dir::Left } else { Dir::Right },
    );
    let down = (
        from.y.abs_diff(to.y),
        if to.y < from.y { Dir::Up } else { Dir::Down },
    );
    let legs = [across, down].into_iter().filter(|&(cells, _)| cells > 0);
    let legs: Vec<String> = legs
        .map(|(cells, dir)| lang.fill(OFFSET, &[&cells, &direction(lang, dir)]))
        .collect();
    lang.list(&legs)
}
