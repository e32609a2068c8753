//! How the first download gives way to the full app, with nothing lost on the way.

use serde::{Deserialize, Serialize};

use super::game_slots::GameSlot;
use super::{Action, App, Dialog, Effect, Import, text};
use crate::engine::Date;
use crate::engine::session::{Input, Session};
use crate::games;
use crate::grid::Seed;
use crate::store::Save;

/// All that is neither in storage nor in the address. It travels as postcard, followed by any file that is being opened.
#[derive(Serialize, Deserialize)]
struct Handover {
    dialog: Option<WantedDialog>,
    /// The dialog paused the game.
    was_playing: bool,
    has_update: bool,
    /// The games whose autosaves found no room.
    unsaved: Vec<String>,
    /// The recent games by id, oldest first, if there is no database to hold them.
    recent: Vec<(u64, String)>,
}

/// A dialog that the player has asked for, and that only the full app can show.
#[derive(Serialize, Deserialize)]
enum WantedDialog {
    Setup,
    Saves,
    Settings,
    ChooseFile,
    OpenFile,
    Export,
    Print,
    Calendar(Date),
}

impl WantedDialog {
    /// `None` if the first download shows it by itself.
    fn of(dialog: &Dialog) -> Option<WantedDialog> {
        Some(match dialog {
            Dialog::Menu | Dialog::Copy(_) => return None,
            Dialog::Setup(_) => WantedDialog::Setup,
            Dialog::Saves { .. } | Dialog::Rename { .. } => WantedDialog::Saves,
            Dialog::Settings => WantedDialog::Settings,
            Dialog::Import(import) if import.bytes.is_some() => WantedDialog::OpenFile,
            Dialog::Import(_) => WantedDialog::ChooseFile,
            Dialog::Export => WantedDialog::Export,
            Dialog::Print { .. } => WantedDialog::Print,
            Dialog::Calendar(date) => WantedDialog::Calendar(*date),
        })
    }

    fn opening(self, file: &[u8]) -> Action {
        Action::Open(match self {
            WantedDialog::Setup => return Action::OpenSetup,
            WantedDialog::OpenFile => return Action::Import(file.into()),
            WantedDialog::Saves => Dialog::saves(),
            WantedDialog::Settings => Dialog::Settings,
            WantedDialog::ChooseFile => Dialog::Import(Import::default()),
            WantedDialog::Export => Dialog::Export,
            WantedDialog::Print => Dialog::Print {
                with_solution: false,
            },
            WantedDialog::Calendar(date) => Dialog::Calendar(date),
        })
    }
}

impl App {
    fn wanted_dialog(&self) -> Option<WantedDialog> {
        WantedDialog::of(self.navigation.dialog.as_ref()?)
    }

    fn needs_full_app(&self) -> bool {
        self.full.is_none()
            && (self.navigation.screen.needs_full_app() || self.wanted_dialog().is_some())
    }

    pub(super) fn load_full_app_if_needed(&mut self) {
        if self.needs_full_app() {
            self.effects.push(Effect::LoadFullApp);
        }
    }

    pub(super) fn note_full_app(&mut self, has_loaded: bool) {
        self.is_full_app_ready = has_loaded;
        if !has_loaded {
            self.close_dialog();
            self.messages.warn(self.lang().text(text::FULL_APP_FAILED));
        }
    }

    /// Gives way to the full app, once that has loaded and the database has all that it can take.
    pub(super) fn hand_over_if_ready(&mut self) {
        if !(self.is_full_app_ready && self.needs_full_app() && self.history.flush()) {
            return;
        }
        let mut handover = Handover {
            dialog: self.wanted_dialog(),
            was_playing: self.navigation.resumes_after_dialog,
            has_update: self.messages.has_update,
            unsaved: Vec::new(),
            recent: Vec::new(),
        };
        for &kind in games::ALL {
            if let Some(slot) = self.games.slot(kind).filter(|slot| slot.is_unsaved) {
                let json = Save::of_session(None, self.now.wall, &slot.session, &[]);
                handover.unsaved.push(json);
            }
        }
        if self.history.is_unavailable {
            for game in self.history.recent().iter().rev() {
                handover.recent.push((game.id.0, game.save.to_string()));
            }
        }
        let mut bytes = postcard::to_allocvec(&handover).unwrap_or_default();
        if let Some(Dialog::Import(import)) = &self.navigation.dialog {
            bytes.extend_from_slice(import.bytes.as_deref().unwrap_or_default());
        }
        self.effects.push(Effect::HandOver(bytes));
    }

    /// Takes the games from an [`Effect::HandOver`], and returns what is to be done once the address has been followed.
    pub fn take_over(&mut self, bytes: &[u8]) -> Vec<Action> {
        let Ok((handover, file)) = postcard::take_from_bytes::<Handover>(bytes) else {
            return Vec::new();
        };
        self.messages.has_update = handover.has_update;
        for (id, save) in handover.recent {
            if self
                .store
                .get(&crate::store::Key::Recent(Seed(id)))
                .is_none()
            {
                // It is in the list even if there is still no room for it.
                let _ = self.add_recent(Seed(id), &save);
            }
        }
        for save in handover.unsaved.iter().flat_map(|json| Save::read(json)) {
            let session = Session::new(save.board, save.attempt, save.log, self.now.ms);
            self.games.put(GameSlot {
                saved: Some(session.attempt().clone()),
                is_unsaved: true,
                ..GameSlot::new(session, None)
            });
        }
        let resume = handover.was_playing.then_some(Action::Play(Input::Resume));
        let open = handover.dialog.map(|dialog| dialog.opening(file));
        resume.into_iter().chain(open).collect()
    }
}
