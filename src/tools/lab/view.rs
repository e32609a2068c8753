//! What the lab shows around its map.

use super::choices::Choices;
use super::explain::{self, Code};
use super::export::Exercise;
use super::search::Entry;
use super::searching::{SearchAtStep, Stage};
use super::trace::{self, Table};
use super::your_turn::{self, Question};
use super::{Brush, Lab, Mode, Shown, Strategy, text};
use crate::engine::input::Viewed;
use crate::engine::session::PlaybackView;
use crate::games::maze;
use crate::text::{Lang, Named, Phrase, format, words};
use crate::tools::BoardFacts;

/// The open list and the trace are shown down to this row, until more is asked for.
const MOST_LISTED: usize = 100;
const MOST_TRACED: usize = 500;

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
    /// The names of the numbers that the student is asked for.
    pub asked_scores: &'static [&'static str],
    /// `Some` while an answer is being checked.
    pub answer: Option<String>,
    pub cost: u8,
    pub is_presenting: bool,
    pub trace: Option<Table>,
    pub exercise: Option<Exercise>,
    /// What may keep this search from the cheapest route.
    pub cautions: Vec<String>,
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
        is_your_turn: matches!(lab.mode, Mode::YourTurn(_)),
        asked_scores: &[],
        answer: matches!(lab.mode, Mode::Checking { .. }).then(|| lab.answer.clone()),
        cost: editor.cost,
        is_presenting: lab.is_presenting,
        trace: None,
        exercise: None,
        cautions: Vec::new(),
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
            view.status = match lab.mode {
                Mode::YourTurn(question) => your_turn::ask(searching, question, lang),
                Mode::Checking { wrong } => lab.answer_verdict(searching, wrong, lang),
                Mode::Drawing if is_running => lang.fill(
                    text::ALWAYS_TAKES,
                    &[
                        &lang.say(choices.strategy.name()),
                        &lang.say(explain::rule(choices.strategy)),
                    ],
                ),
                Mode::Drawing => explain::search_step(lang, searching, !lab.picks.is_empty()),
            };
            view.at_cursor = if is_running {
                String::new()
            } else {
                at_cursor(lab, searching, lang)
            };
            view.cautions = cautions(lab, lang);
            if let Mode::YourTurn(question) = lab.mode {
                let asked = if matches!(question, Question::Scores { .. }) {
                    1 + usize::from(choices.strategy.uses_heuristic())
                } else {
                    0
                };
                view.asked_scores = &["g", "h"][..asked];
                view.exercise = lab.exercise(lang);
            } else {
                view.verdicts = vec![explain::verdict(lang, &searching.search, lab.cheapest)];
                view.open_list = Some(open_list(
                    searching,
                    if lab.shows_whole_list && !is_running {
                        usize::MAX
                    } else {
                        MOST_LISTED
                    },
                    lang,
                ));
                view.trace = (lab.shows_trace && !is_running)
                    .then(|| trace::of(&searching.search, MOST_TRACED, lang));
                view.cautions.extend(
                    (lab.shows_trace && searching.search.taken.len() > MOST_TRACED)
                        .then(|| lang.fill(text::TRACE_IS_CUT, &[&MOST_TRACED])),
                );
            }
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
            view.verdicts = vec![lang.text(explain::carving_key(choices.algorithm))];
            view.code = Some(explain::carving_code(lang, choices.algorithm, carving));
        }
    }
    view.status = lab.remark.map_or(view.status, |remark| lang.text(remark));
    view
}

fn cautions(lab: &Lab, lang: Lang) -> Vec<String> {
    let needs_equal_costs =
        lab.choices.strategy == Strategy::JumpPoint && !lab.editor.map.has_equal_costs();
    let too_high = lab.overestimate.map(|(cell, estimate, truth)| {
        lang.fill(
            text::OVERESTIMATES,
            &[
                &text::cell(cell),
                &explain::two_places(estimate),
                &explain::two_places(truth),
            ],
        )
    });
    needs_equal_costs
        .then(|| lang.text(text::NEEDS_EQUAL_COSTS))
        .into_iter()
        .chain(too_high)
        .collect()
}

fn at_cursor(lab: &Lab, searching: &SearchAtStep, lang: Lang) -> String {
    let cell = lab.editor.cursor;
    let held = match lab.editor.map.brush_at(cell) {
        Brush::Erase => text::FLOOR,
        brush => brush.name(),
    };
    let mut facts = vec![lang.fill(text::CURSOR, &[&text::cell(cell), &lang.say(held)])];
    facts.extend(
        lab.editor
            .map
            .mud
            .has(cell)
            .then(|| lang.fill(text::CELL_COSTS, &[&lab.editor.map.cost(cell)])),
    );
    facts.extend(searching.entry(cell).map(|entry| {
        let list = if searching.is_waiting(entry) {
            text::ON_LIST
        } else {
            text::EXPLORED
        };
        if matches!(lab.mode, Mode::YourTurn(_)) {
            return lang.fill(text::CELL_IS, &[&lang.say(list)]);
        }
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

fn open_list(searching: &SearchAtStep, most: usize, lang: Lang) -> OpenList {
    let strategy = searching.search.method.strategy;
    let mut entries = searching.open_list();
    let length = entries.len();
    entries.truncate(most);
    let cell = Column {
        heading: lang.say(text::CELL),
        value: |entry| text::cell(entry.cell),
    };
    let g = Column {
        heading: "g",
        value: |entry| explain::two_places(entry.g),
    };
    let h = Column {
        heading: "h",
        value: |entry| explain::two_places(entry.h),
    };
    let f = Column {
        heading: "f",
        value: |entry| explain::two_places(entry.g + entry.h),
    };
    let steps = Column {
        heading: lang.say(text::STEPS),
        value: |entry| entry.steps.to_string(),
    };
    let shown = match strategy {
        Strategy::AStar | Strategy::JumpPoint => vec![cell, g, h, f],
        Strategy::Dijkstra | Strategy::Bidirectional => vec![cell, g],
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
            search.cost,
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
