//! The dialogs.

use std::any::Any;
use std::rc::Rc;

use super::{FullView, MenuView, RenameView, SaveDialog, dailies, import, menu, saves, setup};
use crate::app::{App, Dialog, text};
use crate::engine::game::FileFormat;
use crate::engine::session::Session;
use crate::text::Phrase;

/// What the open dialog holds.
#[derive(Debug, PartialEq)]
pub enum DialogView {
    Menu(MenuView),
    /// One that only the full app has. `class` is for the stylesheet.
    Full {
        class: &'static str,
        title: Phrase,
        content: FullView,
    },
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
    let full = |class, title| DialogView::Full {
        class,
        title,
        content: FullView::new(
            app,
            app.full.and_then(|full| (full.dialog_content)(app, dialog)),
        ),
    };
    Some(match dialog {
        Dialog::Menu => DialogView::Menu(menu::view(app, app.session()?)),
        Dialog::Setup(_) => full("setup", text::NEW_GAME),
        Dialog::Saves { .. } => full("saves", text::SAVE_OR_LOAD),
        Dialog::Rename { .. } => full("rename", text::RENAME),
        Dialog::Settings => full("settings", text::SETTINGS),
        Dialog::Import(_) => full("import", text::OPEN),
        Dialog::Print { .. } => full("print", text::PRINT),
        Dialog::Export => full("export", text::EXPORT),
        Dialog::Calendar(_) => full("calendar", text::CALENDAR),
        Dialog::Copy(text) => DialogView::Copy(text.clone()),
    })
}

/// The content of a [`DialogView::Full`].
pub fn dialog_content(app: &App, dialog: &Dialog) -> Option<Rc<dyn Any>> {
    Some(match dialog {
        Dialog::Setup(form) => Rc::new(setup::view(app, form)),
        &Dialog::Saves { shown } => {
            let kind = app.navigation.game()?;
            Rc::new(SaveDialog {
                kind,
                list: saves::list(app, Some(kind), shown),
            })
        }
        Dialog::Rename { key, name } => Rc::new(RenameView {
            key: key.clone(),
            name: name.clone(),
        }),
        Dialog::Settings => Rc::new(app.settings.clone()),
        Dialog::Import(file) => Rc::new(import::view(app, file)),
        &Dialog::Print { with_solution } => {
            let name = app.session()?.info().name;
            let make = || PrintView {
                name,
                svg: app.printable(with_solution).unwrap_or_default(),
                with_solution,
            };
            app.views.print.get((app.stamp(), with_solution), make)
        }
        Dialog::Export => Rc::new(export(app.session()?)),
        &Dialog::Calendar(chosen) => app
            .views
            .calendar
            .get((app.stamp(), chosen), || dailies::calendar(app, chosen)),
        Dialog::Menu | Dialog::Copy(_) => return None,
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
