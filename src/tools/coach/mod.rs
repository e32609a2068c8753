//! The coach: what to work on, from the player's recent games of Minesweeper.

mod adviser;
pub mod notes;
mod report;
mod screen;
pub mod text;
mod view;

use std::collections::VecDeque;
use std::rc::Rc;

use crate::app::advice::Adviser;
use crate::engine::game::AnyBoard;
use crate::engine::session::Log;
use crate::store::History;

pub use screen::TOOL;
pub use view::{CoachView, FaultView};

pub const ROUTE: Route = Route("coach");

use self::notes::Notes;
use self::report::Fault;
use crate::app::tool::{Context, Tool, ToolEvent, ToolRequest};
use crate::engine::game::{Asked, Kind};
use crate::engine::link::Route;
use crate::engine::{AttemptId, ItemId};
use crate::games::mines::habits::Habits;
use crate::games::mines::{HabitsOf, Mines};
use crate::store;
use crate::store::{Item, ItemKind, Key, NotFound, Origin, Record, Save, Store, to_json};
use crate::text::Lang;

/// The coach's report uses this many of the latest games.
const MOST_GAMES: usize = 100;

/// The coach's page. It judges one game at a time, and keeps each summary.
#[derive(Default)]
pub struct Coach {
    awaits_history: bool,
    /// The games that are still to be judged, with their times. The last is being judged.
    unjudged: Vec<(AttemptId, u64)>,
    /// The games with notes of version 1 and no record, which may be replays. The last is being read.
    unsorted: Vec<AttemptId>,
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
        self.awaits_history = !context.history.is_loaded();
        if self.awaits_history {
            return;
        }
        self.unjudged.clear();
        self.unsorted = unsorted_games(context);
        if let Some(&id) = self.unsorted.last() {
            return context.requests.push(ToolRequest::Find(id));
        }
        let latest = latest_games(context.history, context.store);
        if !context.history.has_unread_rows() {
            for id in notes::judged_games(context.store)
                .filter(|id| latest.iter().all(|(other, _)| other != id))
            {
                context.store.remove(&Key::Coach(id));
            }
        }
        let mut games = Vec::new();
        for (id, at) in latest {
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

    /// An earlier release's replay is listed as the player's own, since they may have added it. They can remove it.
    fn sort_out(&mut self, id: AttemptId, save: Option<Save>, context: &mut Context) {
        match (Notes::read(context.store, id), save) {
            (
                Some(notes),
                Some(Save {
                    is_review: true,
                    name,
                    ..
                }),
            ) => {
                list_replay(id, &name.unwrap_or_default(), notes.at, context.store);
                notes.in_current_version().write(context.store, id);
            }
            _ => context.store.remove(&Key::Coach(id)),
        }
        self.refresh(context);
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
            None if self.unjudged.is_empty() && self.unsorted.is_empty() => self.refresh(context),
            None => {}
        }
    }
}

impl Tool for Coach {
    fn adviser() -> Option<Box<dyn Adviser + Sync>> {
        Some(Box::new(adviser::AfterGames))
    }
    fn handle(&mut self, event: ToolEvent, context: &mut Context) {
        match event {
            ToolEvent::HistoryLoaded => self.refresh(context),
            ToolEvent::ItemsChanged if self.unjudged.is_empty() && self.unsorted.is_empty() => {
                self.refresh(context);
            }
            ToolEvent::Found(found)
                if !self.unsorted.is_empty() && found != Err(NotFound::DatabaseFailed) =>
            {
                let id = self.unsorted[self.unsorted.len() - 1];
                self.sort_out(
                    id,
                    found.ok().and_then(|json| Save::read(&json).ok()),
                    context,
                );
            }
            ToolEvent::Found(Ok(save)) => match Save::read(&save)
                .ok()
                .and_then(|save| question(save.log.as_ref()?, &*save.board))
            {
                Some(question) => self.asked = Some(context.ask(&question)),
                None => self.note(None, context),
            },
            ToolEvent::Found(Err(NotFound::NotKept)) => self.note(None, context),
            ToolEvent::Found(Err(NotFound::DatabaseFailed)) | ToolEvent::Cancelled => {
                self.unjudged.clear();
                self.unsorted.clear();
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
                match (self.replays.pop_front(), kept) {
                    (Some((name, _)), Ok(id)) => {
                        list_replay(id, &name, context.wall, context.store);
                    }
                    (Some((name, _)), Err(why)) => self
                        .refusals
                        .push(context.lang.fill(text::NOT_ADDED, &[&name, &why])),
                    (None, _) => {}
                }
                self.read_next_replay(context);
            }
            _ => {}
        }
    }
}

/// Marks a kept game as a replay of the player's own, unless it is one already.
fn list_replay(id: AttemptId, name: &str, at: u64, store: &Store) {
    let name: String = name.chars().take(store::LONGEST_NAME).collect();
    let item = Item::new(ItemId(id.0), &name, Origin::File, at, ItemKind::Replay);
    if store.get(&item.key()).is_none() {
        store.keep(&item.key(), &item.to_json());
    }
}

/// The replays that the player has added as their own, the latest first.
pub fn own_replays(store: &Store) -> Vec<Item> {
    let mut items = Item::all(store);
    items.retain(|item| item.kind == ItemKind::Replay);
    items
}

fn unsorted_games(&Context { history, store, .. }: &Context) -> Vec<AttemptId> {
    let is_unsorted = |&id: &AttemptId| {
        history.records.get(id).is_none()
            && history.kept.ids().contains(&id)
            && Notes::read(store, id)
                .is_some_and(|notes| notes.is_from_version_1() && notes.habits.is_some())
    };
    notes::judged_games(store).filter(is_unsorted).collect()
}

/// The games that the report uses, with their times, oldest first.
fn latest_games(history: &History, store: &Store) -> Vec<(AttemptId, u64)> {
    let played_at = |&id: &AttemptId| {
        let Record {
            facts, category, ..
        } = history.records.get(id)?;
        let counts =
            category.kind() == Some(Kind::of::<Mines>()) && facts.is_played() && !facts.assisted;
        counts.then_some((id, facts.at))
    };
    let mut games: Vec<_> = history.kept.ids().iter().filter_map(played_at).collect();
    games.extend(
        own_replays(store)
            .into_iter()
            .map(|item| (AttemptId(item.id.0), item.at)),
    );
    games.sort_by_key(|&(id, at)| (at, id));
    games.drain(..games.len().saturating_sub(MOST_GAMES));
    games
}

fn question(log: &Log, end: &dyn AnyBoard) -> Option<HabitsOf> {
    let (start, _) = log.is_kept().then(|| log.rewind(end))?;
    Some(HabitsOf {
        start: to_json(&start.snapshot()),
        began_ms: log.began_ms,
        moves: log.bytes.clone(),
    })
}

#[cfg(test)]
mod tests;
