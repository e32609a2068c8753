//! The dialogs.

use std::any::Any;
use std::rc::Rc;

use super::{MenuView, SaveList, ToolView, dailies, import, menu, saves, setup, tool};
use crate::app::{App, Dialog, text};
use crate::engine::game::{FileFormat, Kind};
use crate::engine::session::Session;
use crate::engine::text::Phrase;
use crate::store::Key;

/// What the open dialog holds.
#[derive(Debug, PartialEq)]
pub enum DialogView {
    Menu(MenuView),

    Saves {
        kind: Kind,
        list: Rc<SaveList>,
    },
    Rename {
        key: Key,
        name: String,
    },
    /// One that only the full app has. `class` is for the stylesheet.
    Extra {
        class: &'static str,
        title: Phrase,
        content: ToolView,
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
    let extra = |class, title| DialogView::Extra {
        class,
        title,
        content: tool::without_board(
            app,
            app.extras
                .and_then(|extras| (extras.dialog_view)(app, dialog)),
        ),
    };
    Some(match dialog {
        Dialog::Menu => DialogView::Menu(menu::view(app, app.session()?)),
        Dialog::Setup(_) => extra("setup", text::NEW_GAME),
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
        Dialog::Settings => extra("settings", text::SETTINGS),
        Dialog::Import(_) => extra("import", text::OPEN),
        Dialog::Print { .. } => extra("print", text::PRINT),
        Dialog::Export => extra("export", text::EXPORT),
        Dialog::Calendar(_) => extra("calendar", text::CALENDAR),
        Dialog::Copy(text) => DialogView::Copy(text.clone()),
    })
}

/// The content of a [`DialogView::Extra`].
pub fn extra(app: &App, dialog: &Dialog) -> Option<Rc<dyn Any>> {
    Some(match dialog {
        Dialog::Setup(form) => Rc::new(setup::view(app, form)),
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
        Dialog::Menu | Dialog::Saves { .. } | Dialog::Rename { .. } | Dialog::Copy(_) => {
            return None;
        }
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
