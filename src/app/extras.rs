//! What the first download leaves out: the tools, Records, the calendar, and opening files.
//!
//! Nothing in that download calls [`App::with_tools`], so the linker drops all that the [`Extras`] lead to. Coming to
//! any of it there hands the page over to the full app.

use std::any::Any;
use std::rc::Rc;

use super::{App, Correction, Effect, Import, csv, text};
use crate::engine::Date;
use crate::engine::scene::{Camera, CanvasSize, Scene};
use crate::engine::text::Lang;
use crate::store::{Group, Record, Records};
use crate::tools::Event;

/// The ways into all that the first download leaves out.
pub struct Extras {
    pub run_tool: fn(&mut App, Event),
    pub records_view: fn(&App, Option<&Group>) -> Rc<dyn Any>,
    pub records_csv: fn(Lang, &Records) -> String,
    pub clear_records: fn(&mut App, &Group),
    pub restore_records: fn(&mut App, &[Record]),
    pub import_view: fn(&App, &Import) -> Rc<dyn Any>,
    pub calendar_view: fn(&App, Date) -> Rc<dyn Any>,
    pub post_file: fn(&mut App, Option<Correction>),
    pub file_scene: fn(&App, CanvasSize) -> Option<(Scene<'static>, Camera)>,
    pub receive_file: fn(&mut App, &[u8]),
    pub accept_import: fn(&mut App),
}

const EXTRAS: Extras = Extras {
    run_tool: App::run_tool,
    records_view: App::records_view,
    records_csv: csv::of_records,
    clear_records: App::clear_records,
    restore_records: App::restore_records,
    import_view: App::import_view,
    calendar_view: App::calendar_view,
    post_file: App::post_file,
    file_scene: App::file_scene,
    receive_file: App::receive_file,
    accept_import: App::accept_import,
};

impl App {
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
