//! What the lab says of its map, and the tables beside it.

use super::choices::{Choices, Topic};
use super::explain::{self, Code};
use super::search::Reached;
use super::searching::{SearchAtStep, Stage};
use super::trace::{self, Table};
use super::your_turn::{self, Prompt};
use super::{Brush, Lab, Mode, Shown, Strategy, text};
use crate::app::tool::BoardFacts;
use crate::engine::input::Viewed;
use crate::games::maze;
use crate::text::{Lang, Named, Phrase, format};

/// The open list and the trace are shown down to this row, until more is asked for.
const MOST_LISTED: usize = 100;
const MOST_TRACED: usize = 500;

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
    value: fn(&Reached) -> String,
}

/// How one of the compared searches stands.
#[derive(Debug, PartialEq)]
pub struct Caption {
    pub name: Phrase,
    pub facts: String,
}

impl Lab {
    pub fn facts(&self) -> BoardFacts {
        BoardFacts::new(text::TITLE, self.size(), self.editor.cursor)
    }

    pub fn is_your_turn(&self) -> bool {
        matches!(self.mode, Mode::YourTurn(_))
    }

    /// The student's order of cells, while it is being checked.
    pub fn checked_answer(&self) -> Option<&str> {
        matches!(self.mode, Mode::Checking { .. }).then_some(&self.answer)
    }

    /// The names of the numbers that the student is asked for.
    pub fn asked_scores(&self) -> &'static [&'static str] {
        match self.mode {
            Mode::YourTurn(Prompt::Scores { .. }) if self.choices.strategy.uses_heuristic() => {
                &["g", "h"]
            }
            Mode::YourTurn(Prompt::Scores { .. }) => &["g"],
            _ => &[],
        }
    }

    /// The one search on show, unless its workings would give away the student's turn.
    fn workings(&self) -> Option<&SearchAtStep> {
        match &self.shown {
            Shown::One(searching) if !self.is_your_turn() => Some(searching),
            _ => None,
        }
    }

    /// It holds still during playback, when a sentence for each step would only flicker.
    pub fn status(&self, lang: Lang) -> String {
        if let Some(remark) = self.remark {
            return lang.text(remark);
        }
        let Choices {
            strategy,
            algorithm,
            ..
        } = self.choices;
        let is_running = self.playback.is_running;
        match (&self.shown, self.mode) {
            (Shown::One(searching), Mode::YourTurn(question)) => {
                your_turn::ask(searching, question, lang)
            }
            (Shown::One(searching), Mode::Checking { wrong }) => {
                self.answer_verdict(searching, wrong, lang)
            }
            (Shown::One(_), Mode::Drawing) if is_running => lang.fill(
                text::ALWAYS_TAKES,
                &[
                    &lang.say(strategy.name()),
                    &lang.say(explain::rule(strategy)),
                ],
            ),
            (Shown::One(searching), Mode::Drawing) => {
                explain::search_step(lang, searching, !self.picks.is_empty())
            }
            (Shown::SideBySide(_), _) if !self.comparing.is_done() => {
                lang.text(text::STILL_SEARCHING)
            }
            (Shown::SideBySide(_), _) => lang.text(text::SIDE_BY_SIDE),
            (Shown::Carving(_), _) if is_running => lang.text(maze::text::description(algorithm)),
            (Shown::Carving(carving), _) => explain::carving_step(lang, algorithm, carving),
        }
    }

    /// For screen readers alone.
    pub fn at_cursor(&self, lang: Lang) -> String {
        match &self.shown {
            Shown::One(searching) if !self.playback.is_running => at_cursor(self, searching, lang),
            _ => String::new(),
        }
    }

    /// Sentences on how it all comes out.
    pub fn verdicts(&self, lang: Lang) -> Vec<String> {
        match &self.shown {
            Shown::One(_) if self.is_your_turn() => Vec::new(),
            Shown::One(searching) => vec![explain::verdict(lang, &searching.search, self.cheapest)],
            Shown::SideBySide(all) => {
                let cheapest = self.cheapest.map_or(lang.text(text::NO_ROUTE), |cost| {
                    lang.fill(text::CHEAPEST_COSTS, &[&explain::two_places(cost)])
                });
                let dearer = all.iter().filter(|searching| {
                    explain::excess(&searching.search, self.cheapest).is_some()
                });
                let reasons =
                    dearer.map(|searching| lang.text(explain::why_dearer(searching.search.method)));
                [cheapest].into_iter().chain(reasons).collect()
            }
            Shown::Carving(_) => vec![lang.text(explain::carving_key(self.choices.algorithm))],
        }
    }

    /// What may keep this search from the cheapest route, or its trace from being whole.
    pub fn cautions(&self, lang: Lang) -> Vec<String> {
        let mut cautions = Vec::new();
        if self.choices.topic != Topic::Search {
            return cautions;
        }
        if self.choices.strategy == Strategy::JumpPoint && !self.editor.map.has_equal_costs() {
            cautions.push(lang.text(text::NEEDS_EQUAL_COSTS));
        }
        if let Some((cell, estimate, truth)) = self.overestimate {
            cautions.push(lang.fill(
                text::OVERESTIMATES,
                &[
                    &text::cell(cell),
                    &explain::two_places(estimate),
                    &explain::two_places(truth),
                ],
            ));
        }
        if self.shows_trace
            && self
                .workings()
                .is_some_and(|searching| searching.search.taken.len() > MOST_TRACED)
        {
            cautions.push(lang.fill(text::TRACE_IS_CUT, &[&MOST_TRACED]));
        }
        cautions
    }

    pub fn open_list(&self, lang: Lang) -> Option<OpenList> {
        let most = if self.shows_whole_list && !self.playback.is_running {
            usize::MAX
        } else {
            MOST_LISTED
        };
        Some(open_list(self.workings()?, most, lang))
    }

    pub fn trace(&self, lang: Lang) -> Option<Table> {
        self.workings()?;
        if self.shows_trace && !self.playback.is_running {
            self.trace_of(MOST_TRACED, lang)
        } else {
            None
        }
    }

    /// The first `most` turns of the lab's own search, whatever answer is being checked.
    pub(super) fn trace_of(&self, most: usize, lang: Lang) -> Option<Table> {
        match &self.shown {
            Shown::One(_) if self.shows_answer => Some(trace::of(
                &self.searching(self.choices.strategy).search,
                most,
                lang,
            )),
            Shown::One(searching) => Some(trace::of(&searching.search, most, lang)),
            _ => None,
        }
    }

    pub fn code(&self, lang: Lang) -> Option<Code> {
        match &self.shown {
            Shown::One(searching) => Some(explain::search_code(lang, searching)),
            Shown::SideBySide(_) => None,
            Shown::Carving(carving) => {
                Some(explain::carving_code(lang, self.choices.algorithm, carving))
            }
        }
    }

    /// One for each search that is compared.
    pub fn captions(&self, lang: Lang) -> Vec<Caption> {
        let Shown::SideBySide(all) = &self.shown else {
            return Vec::new();
        };
        all.iter()
            .map(|searching| caption(searching, self.cheapest, lang))
            .collect()
    }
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
        let list = if searching.is_waiting(&entry) {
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
    let row = |entry: &Reached| shown.iter().map(|column| (column.value)(entry)).collect();
    OpenList {
        length,
        columns,
        rows: entries.iter().map(row).collect(),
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
