//! What the first download leaves out: the tools, Records, and every dialog but the menu and the saves.
//!
//! Nothing in that download calls [`App::with_tools`], so the linker drops all that the [`Extras`] lead to. Coming to
//! any of it there hands the page over to the full app.

use std::any::Any;
use std::rc::Rc;

use super::{Action, App, Dialog, Effect, text};
use crate::engine::scene::{Camera, CanvasSize, Scene};
use crate::store::Group;
use crate::tools::Event;

/// The ways into all that the first download leaves out.
pub struct Extras {
    pub reduce: fn(&mut App, Action),
    pub run_tool: fn(&mut App, Event),
    pub records_view: fn(&App, Option<&Group>) -> Rc<dyn Any>,
    pub dialog_view: fn(&App, &Dialog) -> Option<Rc<dyn Any>>,
    pub file_scene: fn(&App, CanvasSize) -> Option<(Scene<'static>, Camera)>,
    pub post_file: fn(&mut App),
    pub receive_file: fn(&mut App, &[u8]),
}

const EXTRAS: Extras = Extras {
    reduce: App::reduce_extra,
    run_tool: App::run_tool,
    records_view: App::records_view,
    dialog_view: App::extra_dialog_view,
    file_scene: App::file_scene,
    post_file: |app| app.post_file(None),
    receive_file: App::receive_file,
};

impl App {
    /// The actions that only the full app's screens give.
    fn reduce_extra(&mut self, action: Action) {
        match action {
            Action::EditSetup { values, is_final } => self.edit_setup(&values, is_final),
            Action::SubmitSetup => self.submit_setup(),
            Action::Set(setting) => {
                // A failure shows as the standing warning that storage is full.
                let _ = self.settings.set(&self.store, setting);
                self.apply_settings();
            }
            Action::ShowRecords(group) => {
                self.navigation.screen = super::Screen::Records {
                    chosen: Some(group),
                }
            }
            Action::ClearRecords(group) => self.clear_records(&group),
            Action::RestoreRecords(records) => self.restore_records(&records),
            Action::Download(download) => self.download(download),
            Action::CorrectImport(correction) => self.post_file(Some(correction)),
            Action::AcceptImport => self.accept_import(),
            _ => {}
        }
    }
    pub fn with_tools(self) -> App {
        App {
            extras: Some(&EXTRAS),
            ..self
        }
    }

    pub(super) fn load_full_app_if_needed(&mut self) {
        if self.extras.is_none() && self.navigation.needs_full_app() {
            self.effects.push(Effect::LoadTools);
        }
    }

    pub(super) fn note_full_app(&mut self, has_loaded: bool) {
        self.is_full_app_ready = has_loaded;
        if !has_loaded {
            self.close_dialog();
            self.messages.warn(self.lang().text(text::TOOLS_FAILED));
        }
    }

    /// Gives way to the full app, once that has loaded and all that this one knows is stored.
    pub(super) fn hand_over_if_ready(&mut self) {
        let is_wanted = self.is_full_app_ready && self.navigation.needs_full_app();
        if is_wanted && self.keep_unsaved_games().is_ok() && self.history.flush() {
            self.effects.push(Effect::HandOver {
                dialog: self.navigation.dialog.clone(),
                was_playing: self.navigation.resumes_after_dialog,
            });
        }
    }
}
