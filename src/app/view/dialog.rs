//! The dialogs.

use std::rc::Rc;

use super::{MenuView, SaveList, SetupView, ToolView, menu, saves, setup, tool};
use crate::app::{App, Dialog};
use crate::engine::game::{FileFormat, Kind};
use crate::engine::session::Session;
use crate::engine::text::Phrase;
use crate::store::{Key, Settings};

/// What the open dialog holds.
#[derive(Debug, PartialEq)]
pub enum DialogView {
    Menu(MenuView),
    Setup(SetupView),
    Saves { kind: Kind, list: Rc<SaveList> },
    Rename { key: Key, name: String },
    Settings(Settings),
    Import(ToolView),
    Print(Rc<PrintView>),
    Export(ExportView),
    Calendar(ToolView),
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
        Dialog::Import(file) => DialogView::Import(tool::without_board(
            app,
            app.extras.map(|extras| (extras.import_view)(app, file)),
        )),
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
        &Dialog::Calendar(chosen) => DialogView::Calendar(tool::without_board(
            app,
            app.extras.map(|extras| (extras.calendar_view)(app, chosen)),
        )),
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
