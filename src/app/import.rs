//! Opening a file or a pasted link: what was found in it, and accepting that.

use std::rc::Rc;

use super::jobs::{self, Opened, Task};
use super::worker_queue::Purpose;
use super::{App, Dialog, text};
use crate::engine::game::Kind;
use crate::engine::session::Attempt;
use crate::engine::text::Phrase;
use crate::store::backup::Backup;
use crate::store::{Save, link};

/// A file that is being opened.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    pub bytes: Option<Rc<[u8]>>,
    /// The game that a board file was read as. Saves and backups leave no choice.
    pub read_as: Option<Kind>,
    pub found: Found,
}

/// What has been found in a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Found {
    #[default]
    Nothing,
    /// A save, or a board with notes on how it was read.
    Game {
        save: Rc<Save>,
        notes: Vec<String>,
    },
    Backup(Rc<Backup>),
    Error(String),
}

impl App {
    pub(super) fn import(&mut self, bytes: Rc<[u8]>, game: Option<Kind>) {
        if let Some(link) = link::find_in(&bytes) {
            self.close_dialog();
            return self.visit(link);
        }
        let task = Task::Open {
            file: &bytes,
            game: game.map(|game| game.info().word),
            lang: self.lang(),
        };
        self.worker.abandon(Purpose::File);
        // The first download only carries the file over to the full app.
        if self.extras.is_some() {
            self.worker.post(Purpose::File, task, self.now.ms);
        }
        self.open_dialog(Dialog::Import(Import {
            bytes: Some(bytes),
            read_as: game,
            found: Found::Nothing,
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
        import.found = match opened {
            Opened::Refused(why) => Found::Error(why),
            Opened::ReaderFailed(why) => {
                self.worker.restart();
                Found::Error(why)
            }
            Opened::Page(address) => return self.visit(&address),
            Opened::Backup(backup) => Found::Backup(Rc::new(backup)),
            Opened::Json(json) => match Save::read_from_file(&json) {
                Ok(save) if save.is_review => return self.review_file(json.into()),
                Ok(save) => Found::Game {
                    save: Rc::new(save),
                    notes: Vec::new(),
                },
                Err(why) => Found::Error(why.sentence(lang)),
            },
            Opened::Board { snapshot, notes } => {
                let Some(board) = jobs::board_of(&snapshot, None) else {
                    return;
                };
                import.read_as = Some(board.kind());
                Found::Game {
                    save: Rc::new(Save::new(attempt, board)),
                    notes,
                }
            }
        };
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
        match import.found.clone() {
            Found::Backup(backup) => self.merge(&backup),
            Found::Game { save, .. } => {
                // A named save is kept under its name as well as played.
                let json = save.to_json();
                let is_new = save.name.is_some() && !self.store.holds_game(&json);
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
            Found::Nothing | Found::Error(_) => {}
        }
    }
}
