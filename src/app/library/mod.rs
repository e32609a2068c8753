//! Everything of the player's: the games in play, their autosaves, named saves, recent games, records and settings.

mod autosave;
mod backups;
mod items;
mod other_tabs;
mod recent;
mod results;
mod saves;
mod slots;

use std::rc::Rc;

pub use backups::Merge;
pub use saves::Removed;
use slots::GameSlots;

use super::Now;
use crate::engine::game::{Kind, Toggle};
use crate::engine::link::Recipe;
use crate::engine::session::Session;
use crate::engine::{AttemptId, Ms};
use crate::grid::{Rng, Seed};
use crate::store::backup::Backup;
use crate::store::database::{Reply, Request};
use crate::store::{
    History, Memory, MergeOutcome, NotFound, ReadGames, Setting, Settings, Storage, Store,
    Unreadable, migrations,
};

/// How far the browser can be trusted to keep what is stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Durability {
    Blocked,
    Unasked,
    Erasable,
    Persistent,
}

/// Something that the library has found out or finished.
pub enum LibraryEvent {
    /// An autosave could not be opened.
    Unreadable(Unreadable),
    SettingsChanged,
    HistoryLoaded,
    /// The game in this slot was replaced by one from another tab or a backup.
    Adopted(Kind),
    /// The board that was just dealt has this earlier try.
    EarlierTry(Recipe, Rc<str>),
    /// The answer to [`Library::find_game`].
    Found(Result<Rc<str>, NotFound>),
    Backup(BackupEvent),
    Merged(Merge),
}

/// A step of making or merging a backup that the database has finished.
pub enum BackupEvent {
    GamesRead(Rc<ReadGames>),
    RowsMerged(MergeOutcome),
}

/// Why kept games are wanted from the database.
#[derive(Clone, PartialEq)]
enum Wanted {
    Backup,
    Review(AttemptId),
    /// An earlier try at this board, if there is one.
    EarlierTry(Recipe),
}

/// The owner of all that is stored.
pub struct Library {
    store: Store,
    history: History,
    settings: Settings,
    slots: GameSlots,
    /// The games whose code has loaded. Only their saves can be opened.
    open_games: Vec<Kind>,
    durability: Durability,
    /// Requests that wait for the history to load, and then for the database to give their games.
    wanted: Vec<Wanted>,
    reading: Vec<Wanted>,
    /// The backup whose rows the database is storing.
    merging: Option<Rc<Backup>>,
    /// The history as it was when the recent games were last compared with it.
    tidied_at: Option<u32>,
    now: Now,
    rng: Rng,
    events: Vec<LibraryEvent>,
}

impl Library {
    /// `storage` is `None` if the browser blocks it.
    pub fn open(storage: Option<Box<dyn Storage>>, entropy: Seed, now: Now) -> Library {
        let durability = if storage.is_some() {
            Durability::Unasked
        } else {
            Durability::Blocked
        };
        let store = Store::new(storage.unwrap_or_else(|| Box::new(Memory::default())));
        migrations::move_old_autosave(&store);
        let settings = Settings::load(&store);
        Library {
            open_games: Vec::new(),
            store,
            history: History::default(),
            settings,
            slots: GameSlots::default(),
            durability,
            wanted: Vec::new(),
            reading: Vec::new(),
            merging: None,
            tidied_at: None,
            now,
            rng: Rng::new(entropy),
            events: Vec::new(),
        }
    }

    pub fn use_tab_storage(&mut self, storage: Box<dyn Storage>) {
        self.store.of_tab = storage;
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    #[cfg(test)]
    pub fn history_and_store(&mut self) -> (&mut History, &Store) {
        (&mut self.history, &self.store)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn durability(&self) -> Durability {
        self.durability
    }

    /// Whether something has found no room.
    pub fn is_full(&self) -> bool {
        self.store.is_full() || self.slots.has_unsaved()
    }

    /// The latest session of a game.
    pub fn session(&self, kind: Kind) -> Option<&Session> {
        self.slots.get(kind)
    }

    pub fn session_mut(&mut self, kind: Kind) -> Option<&mut Session> {
        self.slots.get_mut(kind)
    }

    pub fn sessions(&self) -> impl Iterator<Item = &Session> {
        self.slots.all().map(|slot| &slot.session)
    }

    pub fn set_time(&mut self, now: Now) {
        self.now = now;
    }

    pub fn set(&mut self, setting: Setting) {
        self.settings.set(&self.store, setting);
    }

    /// Tells every game which settings are on.
    pub fn set_toggles(&mut self, toggles: &[Toggle]) {
        self.slots.set_toggles(toggles);
    }

    fn reload_settings(&mut self) {
        self.settings = Settings::load(&self.store);
        self.events.push(LibraryEvent::SettingsChanged);
    }

    pub fn note_persistence(&mut self, is_promised: bool) {
        if self.durability != Durability::Blocked {
            self.durability = if is_promised {
                Durability::Persistent
            } else {
                Durability::Erasable
            };
        }
    }

    pub fn take_events(&mut self) -> Vec<LibraryEvent> {
        std::mem::take(&mut self.events)
    }

    /// When [`Library::work`] next has something to do.
    pub fn next_due(&self) -> Option<Ms> {
        self.slots
            .next_due()
            .into_iter()
            .chain(self.history.next_due())
            .min()
    }

    pub fn receive(&mut self, reply: Reply) {
        let is_end = reply == Reply::Done;
        self.history.receive(&self.store, reply);
        if is_end {
            // What has moved to the database has left room in local storage.
            self.retry_full_storage();
        }
    }

    /// Does what has fallen due or was waiting for the database, and returns what to ask of that next.
    pub fn work(&mut self) -> Option<Request> {
        for kind in self.slots.due(self.now.ms) {
            self.autosave(kind);
        }
        // The request is made first, because making it reads the rest of local storage, which ends the loading.
        let request = self.history.next_request(&self.store, self.now.ms);
        if let Some(outcome) = self.history.take_merge_outcome() {
            self.events
                .push(LibraryEvent::Backup(BackupEvent::RowsMerged(outcome)));
        }
        if self.history.is_loaded() {
            self.tidy_history();
            self.read_wanted_games();
        }
        request.or_else(|| self.history.next_request(&self.store, self.now.ms))
    }

    fn read_wanted_games(&mut self) {
        for wanted in std::mem::take(&mut self.wanted) {
            let ids = match &wanted {
                Wanted::Backup => self.history.kept.ids().to_vec(),
                Wanted::Review(id) => vec![*id],
                Wanted::EarlierTry(recipe) => self.won_daily(recipe).into_iter().collect(),
            };
            self.history.read_games(&self.store, &ids);
            self.reading.push(wanted);
        }
        if !self.reading.is_empty()
            && let Some(games) = self.history.take_games().map(Rc::new)
        {
            for wanted in std::mem::take(&mut self.reading) {
                let event = match wanted {
                    Wanted::Backup => {
                        Some(LibraryEvent::Backup(BackupEvent::GamesRead(games.clone())))
                    }
                    Wanted::Review(id) => Some(LibraryEvent::Found(games.get(id))),
                    Wanted::EarlierTry(recipe) => self
                        .earlier_try(&recipe, &games)
                        .map(|save| LibraryEvent::EarlierTry(recipe, save)),
                };
                self.events.extend(event);
            }
        }
    }
}
