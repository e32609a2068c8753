//! Opening a file or a pasted link: what was found in it, and accepting that.

use std::rc::Rc;

use super::worker_queue::Purpose;
use super::{App, Dialog, text};
use crate::engine::game::Kind;
use crate::engine::import::Corrections;
use crate::engine::scene::Drawing;
use crate::engine::session::Attempt;
use crate::files::{Role, Symbol};
use crate::jobs::files::{GridResult, Opened, OpenedGrid};
use crate::jobs::{
    Task, {self},
};
use crate::store::backup::Backup;
use crate::store::{Save, link};
use crate::text::Phrase;
use crate::tools::ToolEvent;

/// A file that is being opened.
#[derive(Clone, Debug, Default)]
pub struct Import {
    pub bytes: Option<Rc<[u8]>>,
    /// A [`Preview`]. Its type is hidden, so that the first download needs no code to compare or drop one.
    preview: Option<Rc<dyn std::any::Any>>,
}

impl PartialEq for Import {
    fn eq(&self, other: &Import) -> bool {
        self.bytes == other.bytes
    }
}

impl Import {
    pub fn of(bytes: Rc<[u8]>) -> Import {
        Import {
            bytes: Some(bytes),
            preview: None,
        }
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()?.downcast_ref()
    }
}

/// What has been made of a file so far.
#[derive(Clone, Default)]
pub struct Preview {
    pub found: FileContent,
    /// How it was read, if it is a grid. Saves and backups leave no choice.
    pub grid: Option<OpenedGrid>,
    corrections: Corrections,
    /// It is being read again, so what was found is out of date.
    pub is_stale: bool,
}

/// The player's word on how a grid is to be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Correction {
    Game(Kind),
    Role(Symbol, Role),
}

/// What has been found in a file.
#[derive(Clone, Default)]
pub enum FileContent {
    #[default]
    Nothing,
    Game(Rc<Save>),
    /// A position to study.
    Position {
        address: String,
        drawing: Rc<Drawing>,
    },
    Backup(Rc<Backup>),
    Error(String),
}

impl App {
    pub(super) fn import(&mut self, bytes: Rc<[u8]>) {
        if let Some(link) = link::find_in(&bytes) {
            self.close_dialog();
            return self.visit(link);
        }
        self.open_dialog(Dialog::Import(Import::of(bytes)));
        // The first download only carries the file over to the full app.
        if let Some(full) = self.full {
            (full.post_file)(self);
        }
    }

    pub(super) fn post_file(&mut self, correction: Option<Correction>) {
        let lang = self.lang();
        let Some(Dialog::Import(import)) = &mut self.navigation.dialog else {
            return;
        };
        let mut preview = import.preview().cloned().unwrap_or_default();
        match correction {
            Some(Correction::Game(kind)) => {
                preview.corrections = Corrections {
                    game: Some(kind.info().word.to_owned()),
                    roles: Vec::new(),
                }
            }
            Some(Correction::Role(symbol, role)) => {
                preview.corrections.game = preview.grid.as_ref().map(|grid| grid.game.clone());
                preview.corrections.roles.push((symbol, role));
                // The choice shows at once, and the board follows.
                let keys = preview.grid.iter_mut().flat_map(|grid| &mut grid.legend);
                if let Some(key) = keys.into_iter().find(|key| key.symbol == symbol) {
                    key.role = Some(role);
                }
            }
            None => {}
        }
        let corrections = &postcard::to_allocvec(&preview.corrections).unwrap_or_default();
        let task = Task::Open {
            file: import.bytes.as_deref().unwrap_or_default(),
            corrections,
            lang,
        };
        self.worker.abandon(Purpose::File);
        self.worker.post(Purpose::File, task, self.now.ms);
        import.preview = Some(Rc::new(Preview {
            is_stale: true,
            ..preview
        }));
    }

    pub(super) fn receive_file(&mut self, reply: &[u8]) {
        let Ok(opened) = postcard::from_bytes(reply) else {
            return self.give_up_on_worker();
        };
        let lang = self.lang();
        let attempt = Attempt::new(self.rng.seed(), None);
        let Some(Dialog::Import(import)) = &mut self.navigation.dialog else {
            return;
        };
        let corrections = import
            .preview()
            .map(|preview| preview.corrections.clone())
            .unwrap_or_default();
        let mut grid = None;
        let found = match opened {
            Opened::Refused(why) => FileContent::Error(why),
            Opened::ReaderFailed(why) => {
                self.worker.restart();
                FileContent::Error(why)
            }
            Opened::Backup(backup) => FileContent::Backup(Rc::new(backup)),
            Opened::Json(json) => match Save::read_from_file(&json) {
                Ok(save) if save.is_review => return self.review_file(json.into()),
                Ok(save) => FileContent::Game(Rc::new(save)),
                Err(why) => FileContent::Error(why.sentence(lang)),
            },
            Opened::Grid(opened) => {
                let is_settled = opened.is_plain && corrections == Corrections::default();
                match &grid.insert(*opened).found {
                    Ok(GridResult::Position(studied)) if is_settled => {
                        return self.visit(&studied.address);
                    }
                    Ok(GridResult::Position(studied)) => FileContent::Position {
                        address: studied.address.clone(),
                        drawing: Rc::new(studied.drawing.clone()),
                    },
                    Ok(GridResult::Snapshot(snapshot)) => jobs::board_of(snapshot, None)
                        .map_or_else(
                            || FileContent::Error(lang.text(crate::store::text::INCONSISTENT)),
                            |board| FileContent::Game(Rc::new(Save::new(attempt, board))),
                        ),
                    Err(why) => FileContent::Error(why.clone()),
                }
            }
        };
        import.preview = Some(Rc::new(Preview {
            found,
            grid,
            corrections,
            is_stale: false,
        }));
    }

    /// Whether the tool on the screen wants this game's board for itself.
    pub(super) fn tool_takes(&self, save: &Save) -> bool {
        let tool = self
            .navigation
            .tool()
            .and_then(|screen| screen.tool.as_ref());
        tool.is_some_and(|tool| tool.takes(&*save.board))
    }

    pub(super) fn refuse_import(&mut self, why: Phrase) {
        let lang = self.lang();
        self.close_dialog();
        self.messages
            .warn(lang.fill(text::NOT_OPENED, &[&lang.say(why)]));
    }

    pub(super) fn accept_import(&mut self) {
        let Some(Dialog::Import(import)) = &self.navigation.dialog else {
            return;
        };
        match import
            .preview()
            .filter(|preview| !preview.is_stale)
            .map(|preview| preview.found.clone())
            .unwrap_or_default()
        {
            FileContent::Position { address, .. } => self.visit(&address),
            FileContent::Game(save) if self.tool_takes(&save) => {
                self.close_dialog();
                self.send_to_tool(ToolEvent::File(save));
            }
            FileContent::Backup(backup) => self.merge(&backup),
            FileContent::Game(save) => {
                // A named save is kept under its name as well as played.
                let json = save.to_json();
                let is_new = save.name.is_some() && !self.store.has_identical_save(&json);
                let is_unkept = is_new
                    && self
                        .store
                        .set(&self.store.free_slot(self.rng.seed()), &json)
                        .is_err();
                self.resume(Save::clone(&save));
                if is_unkept {
                    self.show_message(text::NOT_SAVED, None);
                }
            }
            FileContent::Nothing | FileContent::Error(_) => {}
        }
    }
}
