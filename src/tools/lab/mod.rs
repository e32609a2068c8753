//! The algorithm lab: searches on a map that the player draws, and the maze generators, one step at a time.

mod answer;
mod carving;
pub mod choices;
mod comparing;
mod controls;
mod describe;
mod draw;
mod draw_carving;
mod editor;
mod explain;
mod export;
mod jump;
mod link;
mod map;
mod method;
mod run;
mod screen;
mod screen_homework;
mod search;
mod searching;
pub mod text;
mod trace;
mod your_turn;

use carving::Carving;
use choices::{Choices, LONGEST_SIDE, Source, Topic};
use editor::Editor;
pub use export::{Exercise, Export};
pub use map::{Brush, Map};
pub use method::{Method, Order, Strategy, Ties};
pub use screen::TOOL;
pub use search::Search;
use searching::SearchAtStep;
pub use trace::Table;

const ROUTE: Route = Route("lab");

use comparing::Comparing;

use self::your_turn::Prompt;
use crate::app::tool::{Context, Tool, ToolEvent, Work};
use crate::engine::Ms;
use crate::engine::game::{AnyBoard, Toggle};
use crate::engine::input::Viewed;
use crate::engine::link::{Query, Route};
use crate::engine::scene::{self, Camera, CanvasSize, Scene};
use crate::engine::session::{Input, Playback};
use crate::files::costs::Costs;
use crate::games::maze::{Maze, Plan};
use crate::grid::{Grid, Pos};
use crate::text::Phrase;

/// Playback runs at least this many steps a second, and faster if it would take longer than the limit.
const SLOWEST_PACE: usize = 4;
const LONGEST_SECONDS: usize = 30;

/// What the player does to the lab, besides pointing and typing on its map.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Sets some of the values of its address.
    Choose(Query),
    Brush(Brush),
    Seek(usize),
    YourTurn(bool),
    /// The student's g and h. With none, they ask to be told.
    Scores(Option<[String; 2]>),
    Checking(bool),
    Answer(String),
    /// The cost that the Mud brush gives.
    Cost(u8),
    ShowTrace(bool),
    ShowWholeList,
    Present(bool),
    Export(Export),
    AnotherMaze,
}

/// The algorithms that are on show.
enum Shown {
    One(Box<SearchAtStep>),
    SideBySide(Vec<SearchAtStep>),
    Carving(Box<Carving>),
}

/// What a tap on the map does.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Drawing,
    YourTurn(Prompt),
    /// It adds to the answer. `wrong` is the first cell of that which no tie-break gives.
    Checking {
        wrong: Option<Pos>,
    },
}

/// The lab.
pub struct Lab {
    choices: Choices,
    editor: Editor,
    shown: Shown,
    comparing: Comparing,
    work: Work,
    /// The cost of the cheapest route on the map, if it has any.
    cheapest: Option<f64>,
    step: usize,
    playback: Playback,
    /// Where the heuristic is too high, if it is anywhere: the cell, its value and the true cost.
    overestimate: Option<(Pos, f64, f64)>,
    mode: Mode,
    /// The first cells that are taken, as the student has settled their ties.
    picks: Vec<Pos>,
    /// The search on show takes the cells of the answer, and not `picks`.
    shows_answer: bool,
    /// The order that is to be checked, as it was typed.
    answer: String,
    shows_trace: bool,
    shows_whole_list: bool,
    is_presenting: bool,
    /// The cell that the view follows.
    spot: Pos,
    /// A sentence on the map, until anything else happens.
    remark: Option<Phrase>,
}

fn square_plan(board: &dyn AnyBoard) -> Option<&Plan> {
    Some(board.downcast::<Maze>()?.plan()).filter(|plan| plan.tiling.is_none())
}

impl Lab {
    fn searching(&self, strategy: Strategy) -> SearchAtStep {
        let map = &self.editor.map;
        SearchAtStep::new(
            map,
            Search::run(map, self.choices.method(strategy), &self.picks),
        )
    }

    /// Makes the search take these cells first, and returns how many of them it could.
    fn follow(&mut self, picks: Vec<Pos>) -> usize {
        if !matches!(self.shown, Shown::One(_)) || picks == self.picks {
            return self.picks.len();
        }
        self.picks = picks;
        let searching = self.searching(self.choices.strategy);
        self.picks.truncate(searching.search.fair_picks);
        self.shown = Shown::One(Box::new(searching));
        self.picks.len()
    }

    fn show_own_map(&mut self, map: Map) {
        self.editor.replace(map, self.choices);
        self.work = Work::Replaced;
        self.choices = Choices {
            topic: Topic::Search,
            source: Source::Own,
            ..self.choices
        };
        self.rerun(0);
    }

    fn show_costs(
        &mut self,
        Costs {
            size,
            cells,
            start,
            goal,
        }: Costs,
    ) {
        let symbols = Grid::from_fn(size, |cell| cells[size.index(cell).unwrap_or(0)]);
        self.show_own_map(Map::of_symbols(&symbols, start, goal));
    }

    /// Goes on with the searches of a comparison, and shows each at its end as it gets there.
    fn compare(&mut self) {
        let ended = self.comparing.advance(&self.editor.map);
        if let Shown::SideBySide(all) = &mut self.shown
            && !ended.is_empty()
        {
            all.extend(
                ended
                    .into_iter()
                    .map(|search| SearchAtStep::new(&self.editor.map, search)),
            );
            self.seek(usize::MAX);
        }
    }

    /// Runs the algorithms anew, and pauses at `step` or at their end.
    fn rerun(&mut self, step: usize) {
        self.picks.clear();
        self.shows_answer = false;
        self.comparing = Comparing::default();
        self.mode = Mode::Drawing;
        self.playback.is_running = false;
        self.shown = match self.choices.topic {
            Topic::Search => Shown::One(Box::new(self.searching(self.choices.strategy))),
            Topic::Comparison => {
                let strategies = self.choices.compared.strategies().into_iter();
                self.comparing =
                    Comparing::new(strategies.map(|strategy| self.choices.method(strategy)));
                Shown::SideBySide(Vec::new())
            }
            Topic::Carving => Shown::Carving(Box::new(Carving::new(&self.choices.spec()))),
        };
        self.cheapest = Search::run(
            &self.editor.map,
            Method::plain(Strategy::AStar, self.choices.diagonal),
            &[],
        )
        .cost;
        self.overestimate =
            run::overestimate(&self.editor.map, self.choices.method(self.choices.strategy));
        self.compare();
        self.seek(step);
    }

    fn steps(&self) -> usize {
        match &self.shown {
            Shown::One(searching) => searching.steps(),
            Shown::SideBySide(all) => all.iter().map(SearchAtStep::steps).max().unwrap_or(0),
            Shown::Carving(carving) => carving.steps(),
        }
    }

    fn seek(&mut self, step: usize) {
        self.step = step.min(self.steps());
        self.remark = None;
        match &mut self.shown {
            Shown::One(searching) => searching.seek(step),
            Shown::SideBySide(all) => {
                for searching in all {
                    searching.seek(step);
                }
            }
            Shown::Carving(carving) => carving.seek(step),
        }
    }

    /// A seek by the player, which pauses and brings the cell in question into view.
    fn go_to(&mut self, step: usize) {
        self.playback.is_running = false;
        self.mode = Mode::Drawing;
        self.seek(step);
        let current = match &self.shown {
            Shown::One(searching) => searching.current().map(|entry| entry.cell),
            Shown::SideBySide(_) => None,
            Shown::Carving(carving) => carving.last().map(|(_, tile)| tile),
        };
        self.spot = current.unwrap_or(self.spot);
    }

    fn choose(&mut self, changes: &Query) {
        let mut values = self.choices.values();
        values.merge(changes);
        let Ok(choices) = Choices::read(&values) else {
            return;
        };
        let before = std::mem::replace(&mut self.choices, choices);
        let is_new_map = choices
            .ready_map()
            .is_some_and(|map| self.editor.replace(map, before));
        if is_new_map {
            self.work = Work::Replaced;
        }
        let stays_at_end = self.step == self.steps()
            && choices.topic == before.topic
            && choices.topic != Topic::Carving
            && !is_new_map;
        self.rerun(if stays_at_end || choices.topic == Topic::Comparison {
            usize::MAX
        } else {
            0
        });
    }

    /// After any change by hand the map is the player's own, and the result shows at once.
    fn edit(&mut self, change: impl FnOnce(&mut Editor, Choices) -> bool) {
        // Each edit runs the search again, which on a much larger map would take seconds.
        if self.editor.map.size().area() > 2 * usize::from(LONGEST_SIDE).pow(2) {
            self.remark = Some(text::TOO_LARGE_TO_DRAW);
        } else if self.choices.topic != Topic::Carving && change(&mut self.editor, self.choices) {
            self.choices.source = Source::Own;
            self.work = Work::Edited;
            self.rerun(usize::MAX);
        }
    }

    fn undo(&mut self) {
        if matches!(self.mode, Mode::Checking { .. }) {
            self.shorten_answer();
        } else if self.choices.topic != Topic::Carving
            && let Some(Choices {
                source,
                size,
                algorithm,
                seed,
                ..
            }) = self.editor.undo()
        {
            self.choices = Choices {
                source,
                size,
                algorithm,
                seed,
                ..self.choices
            };
            self.work = if source == Source::Own {
                Work::Edited
            } else {
                Work::Replaced
            };
            self.rerun(usize::MAX);
        }
    }

    fn pace(&self) -> u32 {
        SLOWEST_PACE.max(self.steps() / LONGEST_SECONDS) as u32
    }

    fn advance(&mut self, now: Ms) {
        let pace = self.pace();
        let due = std::iter::from_fn(|| self.playback.take_step(now, pace).then_some(())).count();
        if due > 0 {
            self.seek(self.step + due);
        }
        self.playback.is_running &= self.step < self.steps();
    }
}

impl Tool for Lab {
    fn values(&self) -> Option<Query> {
        (!self.playback.is_running).then(|| self.link_values())
    }

    fn handle(&mut self, event: ToolEvent, context: &mut Context) {
        match event {
            ToolEvent::Key { name, command } => self.press(&name, command, context.now),
            ToolEvent::Input(Input::Choose(cell)) => self.point_at(cell),
            ToolEvent::Input(Input::Drag { from, to }) if self.mode == Mode::Drawing => {
                self.edit(|editor, before| editor.drag(from, to, before));
            }
            ToolEvent::Input(Input::ReleaseAll) => self.editor.lift(),
            ToolEvent::Input(Input::Step(dir)) => self.step_toward(dir),
            ToolEvent::Input(Input::Playback(control)) => self.control(control, context.now),
            ToolEvent::Input(Input::Undo) => self.undo(),
            ToolEvent::File(save) => {
                if let Some(plan) = square_plan(&*save.board) {
                    self.show_own_map(Map::of_maze(plan));
                }
            }
            ToolEvent::Costs(costs) => self.show_costs(costs),
            _ => {}
        }
    }

    fn update(&mut self, context: &mut Context) {
        if self.shows_answer && !matches!(self.mode, Mode::Checking { .. }) {
            self.put_answer_away();
        }
        self.compare();
        self.advance(context.now);
    }

    fn work(&self) -> Work {
        self.work
    }

    fn next_due(&self) -> Option<Ms> {
        if self.comparing.is_done() {
            self.playback.next_due(self.pace())
        } else {
            Some(0)
        }
    }

    fn viewed(&self) -> Option<&dyn Viewed> {
        Some(self)
    }

    fn takes_escape(&self) -> bool {
        self.is_presenting
    }

    fn picture(
        &self,
        index: usize,
        canvas: CanvasSize,
        _: &[Toggle],
    ) -> Option<(Scene<'_>, Camera)> {
        let Shown::SideBySide(all) = &self.shown else {
            return None;
        };
        let camera = Camera::fitted(self.editor.map.size(), canvas);
        let mut scene = scene::floor(&camera);
        draw::search(&mut scene, &self.editor.map, all.get(index)?, true, &camera);
        Some((scene, camera))
    }
}

#[cfg(test)]
mod tests;
