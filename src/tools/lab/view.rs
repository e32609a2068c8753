//! What the lab shows around its map.

use super::Brush;
use super::Lab;
use super::Shown;
use super::Strategy;
use super::choices::Choices;
use super::explain::Code;
use super::explain::{self};
use super::search::Entry;
use super::searching::SearchAtStep;
use super::searching::Stage;
use super::text;
use crate::engine::input::Viewed;
use crate::engine::session::PlaybackView;
use crate::games::maze;
use crate::text::Lang;
use crate::text::Named;
use crate::text::Phrase;
use crate::text::format;
use crate::text::words;
use crate::tools::BoardFacts;

/// The open list is shown down to this place.
const MOST_LISTED: usize = 6;

/// The whole screen.
#[derive(Debug, PartialEq)]
pub struct LabView {
    pub board: BoardFacts,
    pub choices: Choices,
    pub brush: Brush,
    pub step: usize,
    pub steps: usize,
    pub playback: PlaybackView,
    pub is_your_turn: bool,
    pub status: String,
    /// For screen readers alone.
    pub at_cursor: String,
    /// Sentences on how it all comes out.
    pub verdicts: Vec<String>,
    pub open_list: Option<OpenList>,
    pub code: Option<Code>,
    /// One for each search that is compared.
    pub captions: Vec<Caption>,
}

/// The head of the open list.
#[derive(Debug, PartialEq)]
pub struct OpenList {
    pub length: usize,
    pub columns: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
    /// The first row is the cell that has just been taken.
    pub is_first_taken: bool,
}

/// A column of the open list.
struct Column {
    heading: &'static str,
    value: fn(&Entry) -> String,
}

/// How one of the compared searches stands.
#[derive(Debug, PartialEq)]
pub struct Caption {
    pub name: Phrase,
    pub facts: String,
}

pub(super) fn of(lab: &Lab, lang: Lang) -> LabView {
    let Lab {
        choices, editor, ..
    } = lab;
    let mut view = LabView {
        board: BoardFacts {
            name: words::LAB,
            size: lab.size(),
            at: editor.cursor,
            at_number: None,
            counts: None,
            steps: None,
        },
        choices: *choices,
        brush: editor.brush,
        step: lab.step,
        steps: lab.steps(),
        playback: lab.playback.view(),
        is_your_turn: lab.pick.is_some(),
        status: String::new(),
        at_cursor: String::new(),
        verdicts: Vec::new(),
        open_list: None,
        code: None,
        captions: Vec::new(),
    };
    // While it runs, a sentence for each step would only flicker.
    let is_running = lab.playback.is_running;
    match &lab.shown {
        Shown::One(searching) => {
            view.status = match lab.pick {
                Some(pick) => explain::pick(lang, searching, pick),
                None if is_running => lang.fill(
                    text::ALWAYS_TAKES,
                    &[
                        &lang.say(choices.strategy.name()),
                        &lang.say(explain::rule(choices.strategy)),
                    ],
                ),
                None => explain::search_step(lang, searching, !lab.picks.is_empty()),
            };
            view.at_cursor = if is_running {
                String::new()
            } else {
                at_cursor(lab, searching, lang)
            };
            view.verdicts = vec![explain::verdict(lang, &searching.search, lab.cheapest)];
            view.open_list = Some(open_list(searching, view.is_your_turn, lang));
            view.code = Some(explain::search_code(lang, searching));
        }
        Shown::SideBySide(all) => {
            view.status = lang.text(text::SIDE_BY_SIDE);
            view.captions = all
                .iter()
                .map(|searching| caption(searching, lab.cheapest, lang))
                .collect();
            let dearer = all
                .iter()
                .filter(|searching| explain::excess(&searching.search, lab.cheapest).is_some());
            view.verdicts = vec![lab.cheapest.map_or(lang.text(text::NO_ROUTE), |cost| {
                lang.fill(text::CHEAPEST_COSTS, &[&explain::two_places(cost)])
            })];
            view.verdicts.extend(
                dearer.map(|searching| lang.text(explain::why_dearer(searching.search.method))),
            );
        }
        Shown::Carving(carving) => {
            view.status = if is_running {
                lang.text(maze::text::description(choices.algorithm))
            } else {
                explain::carving_step(lang, choices.algorithm, carving)
            };
            view.code = Some(explain::carving_code(lang, choices.algorithm, carving));
        }
    }
    view.status = lab.remark.map_or(view.status, |remark| lang.text(remark));
    view
}

fn at_cursor(lab: &Lab, searching: &SearchAtStep, lang: Lang) -> String {
    let cell = lab.editor.cursor;
    let held = match lab.editor.map.brush_at(cell) {
        Brush::Erase => text::FLOOR,
        brush => brush.name(),
    };
    let mut facts = vec![lang.fill(text::CURSOR, &[&text::cell(cell), &lang.say(held)])];
    facts.extend(searching.entry(cell).map(|entry| {
        let list = if searching.open.has(cell) {
            text::ON_LIST
        } else {
            text::EXPLORED
        };
        lang.fill(
            text::REACHED,
            &[
                &lang.say(list),
                &explain::number(entry.g),
                &explain::number(entry.h),
            ],
        )
    }));
    let parent = searching
        .entry(cell)
        .map(|entry| entry.parent)
        .filter(|&parent| parent != cell);
    facts.extend(parent.map(|parent| lang.fill(text::PARENT, &[&text::cell(parent)])));
    lang.join(&facts)
}

/// On the student's turn it is in reading order, which gives nothing away.
fn open_list(searching: &SearchAtStep, is_your_turn: bool, lang: Lang) -> OpenList {
    let strategy = searching.search.method.strategy;
    let mut entries = searching.open_list();
    let length = entries.len();
    entries.truncate(MOST_LISTED);
    if is_your_turn {
        entries.sort_by_key(|entry| (entry.cell.y, entry.cell.x));
    }
    let cell = Column {
        heading: lang.say(text::CELL),
        value: |entry| text::cell(entry.cell),
    };
    let g = Column {
        heading: "g",
        value: |entry| explain::number(entry.g),
    };
    let h = Column {
        heading: "h",
        value: |entry| explain::number(entry.h),
    };
    let f = Column {
        heading: "f",
        value: |entry| explain::number(entry.g + entry.h),
    };
    let steps = Column {
        heading: lang.say(text::STEPS),
        value: |entry| entry.steps.to_string(),
    };
    let shown = match strategy {
        Strategy::AStar => vec![cell, g, h, f],
        Strategy::Dijkstra => vec![cell, g],
        Strategy::Greedy => vec![cell, g, h],
        Strategy::BreadthFirst | Strategy::DepthFirst => vec![cell, g, steps],
    };
    let columns = shown.iter().map(|column| column.heading).collect();
    let row = |entry: &Entry| shown.iter().map(|column| (column.value)(entry)).collect();
    OpenList {
        length,
        columns,
        rows: entries.into_iter().map(row).collect(),
        is_first_taken: searching.stage() == Stage::Took,
    }
}

fn caption(searching: &SearchAtStep, cheapest: Option<f64>, lang: Lang) -> Caption {
    let search = &searching.search;
    let mut facts = vec![lang.fill(text::EXPLORED_COUNT, &[&searching.turns()])];
    facts.extend(
        match (
            searching.stage(),
            search.cost(),
            explain::excess(search, cheapest),
        ) {
            (Stage::Arrived, Some(cost), None) => {
                Some(lang.fill(text::COST, &[&explain::two_places(cost)]))
            }
            (Stage::Arrived, Some(cost), Some(excess)) => Some(lang.fill(
                text::COST_OVER,
                &[&explain::two_places(cost), &explain::two_places(excess)],
            )),
            (Stage::RanOut, ..) => Some(lang.text(text::STUCK)),
            _ => None,
        },
    );
    Caption {
        name: search.method.strategy.name(),
        facts: format::facts(&facts),
    }
}
