//! A way to the chest, in a picture, in words and as letters.

use crate::engine::scene::{Ink, Layer, Pen, Point, Scene, Strokes};
use crate::grid::{Dir, Pos};
use crate::text::{Lang, phrases, places};

phrases! {
    GO: "go {0}", "向{0}走";
    STAY: "wait", "等待";
}

/// A step for each move, or `None` for a wait.
pub struct Route(Vec<Option<Dir>>);

impl FromIterator<Option<Dir>> for Route {
    fn from_iter<I: IntoIterator<Item = Option<Dir>>>(moves: I) -> Route {
        Route(moves.into_iter().collect())
    }
}

pub fn move_in_words(lang: Lang, step: Option<Dir>) -> String {
    step.map_or_else(
        || lang.text(STAY),
        |dir| lang.fill(GO, &[&places::direction(lang, dir)]),
    )
}

impl Route {
    /// A line along the steps, with a dot for each wait.
    pub fn marks(&self, from: Pos) -> Strokes {
        let layer = Layer::TILE_MARKS.above(3);
        let mut scene = Scene::default();
        let mut cells = vec![from];
        for step in &self.0 {
            let here = cells[cells.len() - 1];
            match *step {
                Some(dir) => cells.push(here.step(dir)),
                None => scene.circle(Pen::fill(layer, Ink::Green), Point::middle(here), 0.22),
            }
        }
        scene.route(Pen::stroke(layer, Ink::Green, 0.14), &cells);
        scene.strokes
    }

    /// Every move, with repeats counted: "go up, wait ×12".
    pub fn in_words(&self, lang: Lang) -> String {
        let run = |run: &[Option<Dir>]| match run.len() {
            1 => move_in_words(lang, run[0]),
            count => format!("{} ×{count}", move_in_words(lang, run[0])),
        };
        lang.list(&self.0.chunk_by(PartialEq::eq).map(run).collect::<Vec<_>>())
    }

    /// Letters of `URDL`, with `.` for a wait.
    pub fn letters(&self) -> String {
        self.0
            .iter()
            .map(|step| step.map_or('.', Dir::letter))
            .collect()
    }
}
