//! Which parts of the download have arrived, which to fetch next, and the ways into their code.
//!
//! The parts build on each other. Home needs every game, the pages need Home, and each family of tools needs the pages.

use std::sync::OnceLock;

use super::library::BackupEvent;
use super::tool::ToolRequest;
use super::view::{self, DialogView, ScreenView, Standings};
use super::worker_queue::Purpose;
use super::{App, Dialog, PageAction, Tools};
use crate::engine::game::Kind;
use crate::engine::parts::Part;
use crate::engine::session::Session;
use crate::games;

pub const HOME: Part = Part("home");
/// Help, Saves, Records and every dialog, and what the tools share with them.
pub const PAGES: Part = Part("pages");

static HOME_CODE: OnceLock<fn(&App) -> ScreenView> = OnceLock::new();
static PAGES_CODE: OnceLock<PagesCode> = OnceLock::new();

/// What the core calls of the pages' part.
pub(super) struct PagesCode {
    pub on_arrival: fn(&mut App),
    pub answer_challenge: fn(&mut App, Kind),
    pub keep_tool: fn(&mut App),
    pub screen: fn(&App) -> Option<ScreenView>,
    pub dialog: fn(&App, &Dialog) -> Option<DialogView>,
    pub standings: fn(&App, &Session) -> Option<Standings>,
    pub handle: fn(&mut App, PageAction),
    pub carry_out: fn(&mut App, ToolRequest),
    pub receive: fn(&mut App, Purpose, &[u8]),
    pub follow_backup: fn(&mut App, BackupEvent),
}

pub fn install_home() {
    HOME_CODE.get_or_init(|| view::home_screen);
}

pub fn install_pages() {
    PAGES_CODE.get_or_init(|| PagesCode {
        on_arrival: |app| {
            app.library.move_old_entries();
            for &kind in games::ALL {
                app.answer_challenge(kind);
            }
        },
        answer_challenge: App::answer_challenge,
        keep_tool: App::keep_tool,
        screen: view::page_screen,
        dialog: view::dialog,
        standings: view::standings,
        handle: App::handle_on_page,
        carry_out: App::carry_out,
        receive: App::receive_on_page,
        follow_backup: App::follow_backup,
    });
}

/// Why something can't be shown yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missing {
    Loading,
    Failed,
}

/// How far the download has come.
pub struct Parts {
    tools: Tools,
    loaded: Vec<Part>,
    loading: Vec<Part>,
    /// These are not tried again until the player asks, or the connection comes back.
    failed: Vec<Part>,
}

impl Parts {
    pub fn new(tools: Tools) -> Parts {
        Parts {
            tools,
            loaded: Vec::new(),
            loading: Vec::new(),
            failed: Vec::new(),
        }
    }

    pub fn has(&self, part: Part) -> bool {
        self.loaded.contains(&part)
    }

    /// It grows whenever a part arrives.
    pub fn count(&self) -> usize {
        self.loaded.len()
    }

    pub fn missing(&self, part: Part) -> Option<Missing> {
        if self.has(part) {
            None
        } else if self.failed.contains(&part) {
            Some(Missing::Failed)
        } else {
            Some(Missing::Loading)
        }
    }

    pub(super) fn home(&self) -> Option<&'static fn(&App) -> ScreenView> {
        if self.has(HOME) {
            HOME_CODE.get()
        } else {
            None
        }
    }

    pub(super) fn pages(&self) -> Option<&'static PagesCode> {
        if self.has(PAGES) {
            PAGES_CODE.get()
        } else {
            None
        }
    }

    /// The part to start fetching: the `wanted` one or, once the app `is_idle`, the next of the rest.
    pub fn next(&mut self, wanted: Option<Part>, is_idle: bool) -> Option<Part> {
        let part = match wanted {
            Some(part) => part,
            None if is_idle && self.loading.is_empty() && self.failed.is_empty() => {
                self.first_missing()?
            }
            None => return None,
        };
        if self.loading.contains(&part) || self.failed.contains(&part) {
            return None;
        }
        self.loading.push(part);
        Some(part)
    }

    fn first_missing(&self) -> Option<Part> {
        let families = self.tools.0.iter().map(|family| family.part);
        [HOME, PAGES]
            .into_iter()
            .chain(families)
            .find(|&part| !self.has(part))
    }

    pub fn is_complete(&self) -> bool {
        self.first_missing().is_none()
    }

    /// Notes that a part has arrived, with those that it builds on.
    pub fn note_loaded(&mut self, part: Part) {
        let mut arrived = vec![part];
        if games::ALL.iter().all(|kind| kind.part() != part) {
            arrived.extend(games::ALL.iter().map(|kind| kind.part()));
            arrived.push(HOME);
            arrived.extend((part != HOME).then_some(PAGES));
        }
        self.loading.retain(|&other| other != part);
        self.failed.retain(|other| !arrived.contains(other));
        self.loaded.append(&mut arrived);
    }

    pub fn note_failed(&mut self, part: Part) {
        self.loading.retain(|&other| other != part);
        self.failed.push(part);
    }

    pub fn retry(&mut self) {
        self.failed.clear();
    }
}
