//! The dialogs.

use std::rc::Rc;

use super::{CalendarView, MenuView, SaveList, SetupView, dailies, menu, saves, setup};
use crate::app::import::{Found, Import};
use crate::app::{App, Dialog, Picture, text};
use crate::engine::game::{FileFormat, Kind};
use crate::engine::session::Session;
use crate::engine::text::{Phrase, format};
use crate::store::{Key, Settings};

/// What the open dialog holds.
#[derive(Debug, PartialEq)]
pub enum DialogView {
    Menu(MenuView),
    Setup(SetupView),
    Saves { kind: Kind, list: Rc<SaveList> },
    Rename { key: Key, name: String },
    Settings(Settings),
    Import(ImportView),
    Print(Rc<PrintView>),
    Export(ExportView),
    Calendar(Rc<CalendarView>),
    Copy(String),
}

/// The files that the board can be written as.
#[derive(Debug, PartialEq)]
pub struct ExportView {
    pub formats: &'static [FileFormat],
    /// What those formats leave out.
    pub dropped: Option<Phrase>,
    /// Exporting would make the game assisted.
    pub is_help: bool,
}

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

/// A board for paper.
#[derive(Debug, PartialEq)]
pub struct PrintView {
    pub name: Phrase,
    pub svg: String,
    pub with_solution: bool,
}

pub fn view(app: &App, dialog: &Dialog) -> Option<DialogView> {
    Some(match dialog {
        Dialog::Menu => DialogView::Menu(menu::view(app, app.session()?)),
        Dialog::Setup(form) => DialogView::Setup(setup::view(app, form)),
        &Dialog::Saves { shown } => {
            let kind = app.navigation.game()?;
            DialogView::Saves {
                kind,
                list: saves::list(app, Some(kind), shown),
            }
        }
        Dialog::Rename { key, name } => DialogView::Rename {
            key: key.clone(),
            name: name.clone(),
        },
        Dialog::Settings => DialogView::Settings(app.settings.clone()),
        Dialog::Import(file) => DialogView::Import(import(app, file)),
        &Dialog::Print { with_solution } => {
            let name = app.session()?.info().name;
            let make = || PrintView {
                name,
                svg: app.printable(with_solution).unwrap_or_default(),
                with_solution,
            };
            DialogView::Print(app.views.print.get((app.stamp(), with_solution), make))
        }
        Dialog::Export => DialogView::Export(export(app.session()?)),
        &Dialog::Calendar(chosen) => DialogView::Calendar(
            app.views
                .calendar
                .get((app.stamp(), chosen), || dailies::calendar(app, chosen)),
        ),
        Dialog::Copy(text) => DialogView::Copy(text.clone()),
    })
}

fn export(session: &Session) -> ExportView {
    let board = session.board();
    ExportView {
        formats: board.formats(),
        dropped: board.dropped(),
        is_help: board.has_secret() && !board.is_over() && !session.attempt().assisted,
    }
}

fn import(app: &App, import: &Import) -> ImportView {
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
