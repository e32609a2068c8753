//! What can be taken away: the board as a picture, the trace as text, and an exercise on paper.

use super::search::Search;
use super::searching::SearchAtStep;
use super::trace::{self, Table};
use super::{Lab, choices, draw, explain, text};
use crate::app::tool::ToolRequest;
use crate::engine::input::Viewed;
use crate::engine::scene::{
    Camera, Colours, Drawing, Frame, Layer, Overview, Pen, Point, Scene, floor,
};
use crate::grid::Size;
use crate::text::{Lang, Named};

/// The largest side of a picture's cell, and of the whole picture, in pixels.
const CELL: f64 = 64.0;
const PICTURE: f64 = 2400.0;

/// What is taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Link,
    CopiedTrace,
    Csv,
    Svg,
    Png,
}

/// A question and its key, for paper.
#[derive(Debug, PartialEq)]
pub struct Exercise {
    pub question: String,
    /// The map as SVG, before the search and after the last turn that is asked for.
    pub maps: [String; 2],
    pub key: Table,
}

impl Exercise {
    /// It asks for at most this many turns, which fit a page under its map.
    pub const TURNS: usize = 15;
}

fn cell_pixels(size: Size) -> f64 {
    CELL.min(PICTURE / f64::from(size.w.max(size.h))).floor()
}

/// All that `paint` draws of a board, with room for the numbers of its rows and columns.
fn picture<'a>(size: Size, paint: impl FnOnce(&mut Scene<'a>, &Camera)) -> Drawing {
    let cell = cell_pixels(size);
    let blank = Drawing {
        margin: draw::GUTTER / cell,
        ..Drawing::of(Scene::default(), size)
    };
    let camera = blank.camera(cell);
    let mut scene = floor(&camera);
    paint(&mut scene, &camera);
    if let Some(Overview { ground, sets }) = scene.overview.take() {
        scene.rect(
            Pen::fill(Layer::FLOOR, ground),
            Point::default(),
            Point::of(size),
            0.0,
        );
        for ((tiles, ink), height) in sets.into_iter().zip(0..) {
            scene.blocks(
                Pen::fill(Layer::FLOOR_MARKS.above(height), ink),
                camera.visible(),
                &|tile| tiles.has(tile),
            );
        }
    }
    Drawing {
        strokes: scene.strokes,
        ..blank
    }
}

impl Lab {
    pub(super) fn export(&self, export: Export, lang: Lang) -> Option<ToolRequest> {
        let trace = |separator| Some(self.trace_of(usize::MAX, lang)?.text(separator));
        let drawing = || {
            picture(self.size(), |scene, camera| {
                self.draw(scene, camera, Frame::default());
            })
        };
        let name = |extension: &str| format!("lab-step-{}.{extension}", self.step);
        Some(match export {
            Export::Link => ToolRequest::Share(super::ROUTE.with(&self.link_values())),
            Export::CopiedTrace => ToolRequest::Copy(trace("\t")?),
            // The mark at its start tells a spreadsheet that it is UTF-8.
            Export::Csv => ToolRequest::Download {
                name: "lab-trace.csv".to_owned(),
                bytes: format!("\u{feff}{}", trace(",")?).into_bytes(),
            },
            Export::Svg => ToolRequest::Download {
                name: name("svg"),
                bytes: drawing().svg(Colours::LightTheme).into_bytes(),
            },
            Export::Png => ToolRequest::DownloadPng {
                name: name("png"),
                drawing: drawing(),
                cell: cell_pixels(self.size()),
            },
        })
    }

    /// `None` outside the student's turn, and for a map whose cells would be too small to write in.
    pub fn exercise(&self, lang: Lang) -> Option<Exercise> {
        let (map, method) = (&self.editor.map, self.choices.method(self.choices.strategy));
        if !self.is_your_turn() || map.size().area() > choices::SIZES[2].area() {
            return None;
        }
        let mut searching = SearchAtStep::new(map, Search::run(map, method, &[]));
        let maps = [0, 2 * Exercise::TURNS].map(|step| {
            searching.seek(step);
            picture(map.size(), |scene, camera| {
                draw::search(scene, map, &searching, true, camera);
                draw::coordinates(scene, camera);
            })
            .svg(Colours::LightTheme)
        });
        let mut question = vec![lang.fill(
            text::EXERCISE,
            &[
                &lang.say(method.strategy.name()),
                &Exercise::TURNS,
                &method.order.in_words(lang),
            ],
        )];
        question.extend(method.diagonal.then(|| lang.text(text::EXERCISE_DIAGONALS)));
        question.extend(method.strategy.uses_heuristic().then(|| {
            lang.fill(
                text::EXERCISE_HEURISTIC,
                &[&lang.say(method.heuristic.name()), &method.weight],
            )
        }));
        question.push(lang.text(explain::tie_rule(method)));
        Some(Exercise {
            question: lang.join(&question),
            maps,
            key: trace::of(&searching.search, Exercise::TURNS, lang),
        })
    }
}
