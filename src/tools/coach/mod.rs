//! The coach: what to work on, from the player's recent games of Minesweeper.

pub mod notes;
mod report;
mod screen;
pub mod text;
mod view;

use std::collections::VecDeque;
use std::rc::Rc;

pub use screen::TOOL;
pub use view::{CoachView, FaultView};

pub const ROUTE: Route = Route("coach");

use self::notes::Notes;
use self::report::Fault;
use crate::app::tool::{Context, Tool, ToolEvent, ToolRequest};
use crate::engine::game::{Asked, Kind};
use crate::engine::link::Route;
use crate::engine::{AttemptId, Ms};
use crate::games::mines::habits::Habits;
use crate::games::mines::{HabitsOf, Mines};
use crate::store::{Key, NotFound, Save, to_json};
use crate::text::Lang;

/// The coach's report uses this many of the latest games.
const MOST_GAMES: usize = 100;
/// While the history is still being read, it is looked at this often.
const LOOK_AGAIN: Ms = 30;

/// The coach's page. It judges one game at a time, and keeps each summary.
#[derive(Default)]
pub struct Coach {
    /// When to look again, while the history is being read.
    waits_until: Option<Ms>,
    /// The games that are still to be judged, with their times. The last is being judged.
    unjudged: Vec<(AttemptId, u64)>,
    /// Files that are still to be read, by their names. The first is being read.
    replays: VecDeque<(String, Rc<[u8]>)>,
    /// A sentence for each file that could not be used.
    refusals: Vec<String>,
    asked: Option<Asked<HabitsOf>>,
    is_stopped: bool,
    games: usize,
    faults: Vec<Fault>,
    puzzles: usize,
}

impl Coach {
    fn open(context: &mut Context) -> Coach {
        let mut coach = Coach::default();
        coach.refresh(context);
        coach
    }

    pub fn view(&self, lang: Lang) -> CoachView {
        view::of(self, lang)
    }

    /// Reports on the games that have been judged, and begins on the others.
    fn refresh(&mut self, context: &mut Context) {
        self.waits_until = (!context.history.is_loaded()).then_some(context.now + LOOK_AGAIN);
        if self.waits_until.is_some() {
            return;
        }
        let mut games = Vec::new();
        for (id, at) in latest_games(context) {
            match Notes::read(context.store, id) {
                Some(notes) => games.extend(notes.habits),
                None => self.unjudged.push((id, at)),
            }
        }
        self.is_stopped = false;
        self.games = games.len();
        self.faults = report::faults(&games);
        self.puzzles = notes::due_puzzles(context.store, context.wall).len();
        context
            .requests
            .extend(self.unjudged.last().map(|&(id, _)| ToolRequest::Find(id)));
    }

    fn note(&mut self, habits: Option<Habits>, context: &mut Context) {
        if let Some((id, at)) = self.unjudged.pop() {
            Notes::new(at, habits).write(context.store, id);
        }
        match self.unjudged.last() {
            Some(&(id, _)) => context.requests.push(ToolRequest::Find(id)),
            None => self.refresh(context),
        }
    }

    fn read_next_replay(&mut self, context: &mut Context) {
        match self.replays.front() {
            Some((_, file)) => context.requests.push(ToolRequest::Keep(file.clone())),
            None if self.unjudged.is_empty() => self.refresh(context),
            None => {}
        }
    }
}

impl Tool for Coach {
    fn handle(&mut self, event: ToolEvent, context: &mut Context) {
        match event {
            ToolEvent::Tick if self.waits_until.is_some() => self.refresh(context),
            ToolEvent::Found(Ok(save)) => match question(&save) {
                Some(question) => self.asked = Some(context.ask(&question)),
                None => self.note(None, context),
            },
            ToolEvent::Found(Err(NotFound::NotKept)) => self.note(None, context),
            ToolEvent::Found(Err(NotFound::DatabaseFailed)) | ToolEvent::Cancelled => {
                self.unjudged.clear();
                self.replays.clear();
                self.is_stopped = true;
                self.refusals.push(context.lang.text(text::STOPPED));
            }
            ToolEvent::Answer(answer) => {
                if let Some(habits) = answer.to(&mut self.asked) {
                    self.note(habits, context);
                }
            }
            ToolEvent::Replay { name, file } => {
                self.replays.push_back((name, file));
                if self.replays.len() == 1 {
                    self.read_next_replay(context);
                }
            }
            ToolEvent::Kept(kept) => {
                if let (Some((name, _)), Err(why)) = (self.replays.pop_front(), kept) {
                    self.refusals
                        .push(context.lang.fill(text::NOT_ADDED, &[&name, &why]));
                }
                self.read_next_replay(context);
            }
            _ => {}
        }
    }

    fn next_due(&self) -> Option<Ms> {
        self.waits_until
    }
}

/// The games that the report uses, with their times, oldest first. The notes on older games are deleted.
fn latest_games(
    &Context {
        history,
        store,
        wall,
        ..
    }: &Context,
) -> Vec<(AttemptId, u64)> {
    let played_at = |&id: &AttemptId| match history.records.get(id) {
        Some(record) => (record.kind() == Some(Kind::of::<Mines>()) && !record.facts.assisted)
            .then_some((id, record.facts.at)),
        // A replay has no record, and counts from when it was first judged.
        None => Notes::read(store, id)
            .map_or(Some(wall), |notes| notes.habits.map(|_| notes.at))
            .map(|at| (id, at)),
    };
    let mut games: Vec<_> = history.kept.ids().iter().filter_map(played_at).collect();
    games.sort_by_key(|&(id, at)| (at, id));
    games.drain(..games.len().saturating_sub(MOST_GAMES));
    for id in notes::judged_games(store)
        .filter(|id| !history.has_unread_rows() && games.iter().all(|(other, _)| other != id))
    {
        if history.kept.ids().contains(&id) && history.records.get(id).is_none() {
            // With no notes at all, an old replay would count as a new one.
            Notes::new(0, None).write(store, id);
        } else {
            store.remove(&Key::Coach(id));
        }
    }
    games
}

fn question(json: &str) -> Option<HabitsOf> {
    let save = Save::read(json).ok()?;
    let log = save.log.filter(|log| log.is_kept())?;
    let (start, _) = log.rewind(save.board.downcast::<Mines>()?);
    Some(HabitsOf {
        start: to_json(&start.snapshot()),
        began_ms: log.began_ms,
        moves: log.bytes,
    })
}

#[cfg(test)]
mod tests;
