//! The preview of a file that is being opened.

use std::rc::Rc;

use crate::app::import::{Found, Import};
use crate::app::{App, Picture, text};
use crate::engine::game::Kind;
use crate::engine::text::{Phrase, format};

/// A file that is being opened.
#[derive(Debug, Default, PartialEq)]
pub struct ImportView {
    pub busy: Option<u32>,
    pub error: Option<String>,
    pub picture: Option<Picture>,
    pub notes: Vec<String>,
    /// The game that the file was read as and the file itself, where the player may choose another game.
    pub read_as: Option<(Kind, Rc<[u8]>)>,
    /// The label of the button that accepts it.
    pub accept: Option<Phrase>,
}

pub fn view(app: &App, import: &Import) -> ImportView {
    let lang = app.lang();
    let mut view = ImportView {
        busy: app.worker.seconds_waited(app.now.ms),
        read_as: import.read_as.zip(import.bytes.clone()),
        ..ImportView::default()
    };
    match &import.found {
        Found::Nothing => {}
        Found::Error(why) => view.error = Some(lang.fill(text::NOT_OPENED, &[why])),
        Found::Backup(backup) => {
            view.notes = vec![lang.fill(
                text::BACKUP_HOLDS,
                &[&backup.game_count(), &backup.record_count],
            )];
            view.accept = Some(text::MERGE);
        }
        Found::Game { save, notes } => {
            let picture = app
                .views
                .import
                .get(save.clone(), || Picture::of(save.board.clone()));
            view.picture = Some(Picture::clone(&picture));
            view.notes.clone_from(notes);
            if notes.is_empty() {
                let name = save
                    .name
                    .clone()
                    .unwrap_or_else(|| lang.text(save.board.kind().info().name));
                view.notes.push(format::facts(&[
                    name,
                    text::progress(lang, &*save.board, &save.attempt),
                ]));
            }
            view.accept = Some(text::PLAY);
        }
    }
    view
}
