//! What the first download leaves out: every page but the home page and the games, and every dialog but the menu.
//!
//! Nothing in that download calls [`App::become_full`], so the linker drops all that a [`FullApp`] leads to. Coming to
//! any of it there hands the page over to a second build, which does.

use std::any::Any;
use std::rc::Rc;

use super::{App, Dialog, FullAction, Screen, view};
use crate::engine::scene::{Camera, CanvasSize, Scene};
use crate::tools::ToolEvent;

/// The ways into all that the first download leaves out.
pub struct FullApp {
    pub reduce: fn(&mut App, FullAction),
    pub run_tool: fn(&mut App, ToolEvent),
    pub page_content: fn(&App) -> Option<Rc<dyn Any>>,
    pub dialog_content: fn(&App, &Dialog) -> Option<Rc<dyn Any>>,
    pub file_scene: fn(&App, CanvasSize) -> Option<(Scene<'static>, Camera)>,
    pub post_file: fn(&mut App),
    pub receive_file: fn(&mut App, &[u8]),
    pub use_database_replies: fn(&mut App),
}

const FULL_APP: FullApp = FullApp {
    reduce: App::reduce_full,
    run_tool: App::run_tool,
    page_content: view::page_content,
    dialog_content: view::dialog_content,
    file_scene: App::file_scene,
    post_file: |app| app.post_file(None),
    receive_file: App::receive_file,
    use_database_replies: App::use_database_replies,
};

impl App {
    pub fn become_full(&mut self) {
        self.full = Some(&FULL_APP);
    }

    fn reduce_full(&mut self, action: FullAction) {
        match action {
            FullAction::Tool(event) => {
                self.viewport.shows_cursor |= matches!(event, ToolEvent::Key { .. });
                self.run_tool(event);
            }
            FullAction::EditSetup { values, is_final } => self.edit_setup(&values, is_final),
            FullAction::SubmitSetup => self.submit_setup(),
            FullAction::Set(setting) => {
                // A failure shows as the standing warning that storage is full.
                let _ = self.settings.set(&self.store, setting);
                self.apply_settings();
            }

            FullAction::Save { over, name } => self.save(over, &name),
            FullAction::Rename { key, name } => self.rename(&key, &name),
            FullAction::Delete(key) => self.delete(key),
            FullAction::Restore { key, save, kept_as } => self.undo_removal(&key, &save, kept_as),
            FullAction::ShowMoreSaves => self.navigation.show_more_saves(),

            FullAction::ShowRecords(group) => {
                self.navigation.screen = Screen::Records {
                    chosen: Some(group),
                }
            }
            FullAction::ClearRecords(group) => self.clear_records(&group),
            FullAction::RestoreRecords(records) => self.restore_records(&records),

            FullAction::Download(download) => self.download(download),
            FullAction::CorrectImport(correction) => self.post_file(Some(correction)),
            FullAction::AcceptImport => self.accept_import(),
        }
    }

    /// Goes on with the merge, the backup or the tool that was waiting for the database.
    fn use_database_replies(&mut self) {
        if let Some(outcome) = self.history.take_merge_outcome() {
            self.finish_merge(outcome);
        }
        if !self.history.is_loaded() {
            return;
        }
        self.read_games_for_backup();
        if let Some(games) = self.history.take_games() {
            self.finish_backup(&games);
            self.finish_finding_game(&games);
        }
    }
}
