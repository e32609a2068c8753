//! The dialogs.

use std::rc::Rc;

use super::{
    CalendarView, ImportView, MenuView, Missing, RenameView, SaveDialog, SetupView, dailies,
    import, menu, saves, setup,
};
use crate::app::{App, Confirmation, DayCard, Device, Dialog, text};
use crate::engine::game::Exports;
use crate::engine::session::Session;
use crate::store::{Settings, challenge};
use crate::text::Phrase;

const LONGEST_IN_QR_CODE: usize = 600;

/// What the open dialog holds.
#[derive(Debug, PartialEq)]
pub enum DialogView {
    Menu(MenuView),
    Setup(SetupView),
    Saves(SaveDialog),
    Rename(RenameView),
    Settings(Settings, Device),
    Import(ImportView),
    Print(Rc<PrintView>),
    Export(ExportView),
    Calendar(Rc<CalendarView>),
    Day(DayCard),
    Copy(String),
    Confirm(Confirmation),
    Challenge(SendView),
    /// Its code has yet to arrive.
    Missing(Missing),
}

/// A challenge that is about to be sent.
#[derive(Debug, PartialEq)]
pub struct SendView {
    pub name: String,
    pub dare: String,
    /// It leaves out runs that would make a QR code too dense to scan.
    pub short_address: String,
    pub has_share_sheet: bool,
}

/// The files that the board can be written as.
#[derive(Debug, PartialEq)]
pub struct ExportView {
    pub exports: Exports,
    /// Exporting would make the game assisted.
    pub is_help: bool,
}

/// A board for paper.
#[derive(Debug, PartialEq)]
pub struct PrintView {
    pub name: Phrase,
    pub svg: String,
    pub with_solution: bool,
    /// The browser may ignore Print.
    pub is_embedded: bool,
}

pub fn view(app: &App, dialog: &Dialog) -> Option<DialogView> {
    Some(match dialog {
        Dialog::Menu => DialogView::Menu(menu::view(app, app.session()?)),
        Dialog::Setup(form) => DialogView::Setup(setup::view(app, form)),
        &Dialog::Saves { shown } => {
            let kind = app.navigation.game()?;
            DialogView::Saves(SaveDialog {
                kind,
                list: saves::list(app, Some(kind), shown),
            })
        }
        Dialog::Rename { key, name } => DialogView::Rename(RenameView {
            key: key.clone(),
            name: name.clone(),
        }),
        Dialog::Settings => DialogView::Settings(app.settings_on_device(), app.device),
        Dialog::Import(file) => DialogView::Import(import::view(app, file)),
        &Dialog::Print { with_solution } => {
            let name = app.session()?.info().name;
            let make = || PrintView {
                name,
                svg: app.svg_for_paper(with_solution).unwrap_or_default(),
                with_solution,
                is_embedded: app.device.is_embedded,
            };
            DialogView::Print(app.views.print.get((app.stamp(), with_solution), make))
        }
        &Dialog::Day(date) => DialogView::Day(dailies::day_card(app, date)),
        Dialog::Export => DialogView::Export(export(app.session()?)),
        &Dialog::Calendar(chosen) => DialogView::Calendar(
            app.views
                .calendar
                .get((app.stamp(), chosen), || dailies::calendar(app, chosen)),
        ),
        Dialog::Challenge(sent) => DialogView::Challenge(SendView {
            name: challenge::own_name(app.library.store()),
            dare: text::dare(app.lang(), sent)?,
            short_address: sent.address(LONGEST_IN_QR_CODE),
            has_share_sheet: app.device.screen.is_handheld,
        }),
        Dialog::Awaiting(_) => return None,
        Dialog::Copy(text) => DialogView::Copy(text.clone()),
        Dialog::Confirm(confirmation) => DialogView::Confirm(Confirmation::clone(confirmation)),
    })
}

fn export(session: &Session) -> ExportView {
    ExportView {
        exports: session.board().exports(),
        is_help: session.is_copy_help(),
    }
}
