//! The dialogs.

use std::rc::Rc;

use super::{SaveList, saves};
use crate::app::setup::SetupForm;
use crate::app::transfer::{Found, Import};
use crate::app::{Action, App, Dialog, Download, Offer, Picture, text};
use crate::engine::game::{Field, Kind};
use crate::engine::link::Query;
use crate::engine::session::Session;
use crate::engine::text::{Lang, Phrase, format};
use crate::grid::Seed;
use crate::store::link::Page;
use crate::store::{Key, Settings};
use crate::tools::lesson::{self, Lesson, LessonChoice, Topic};

/// What the open dialog holds.
#[derive(Debug, PartialEq)]
pub enum DialogView {
    /// Groups of items.
    Menu(Rc<Vec<Vec<MenuItem>>>),
    Setup(Rc<SetupView>),
    Saves {
        kind: Kind,
        list: Rc<SaveList>,
    },
    Rename {
        key: Key,
        name: String,
    },
    Settings(Rc<Settings>),
    Import(Rc<ImportView>),
    Print(Rc<PrintView>),
    Link(String),
}

/// An entry under More.
#[derive(Debug, PartialEq)]
pub enum MenuItem {
    Button(Offer),
    Link { label: Phrase, page: Page },
}

/// The setup form.
#[derive(Debug, PartialEq)]
pub struct SetupView {
    pub kind: Kind,
    pub fields: Vec<Field>,
    pub values: Query,
    pub adjustment: Option<String>,
    pub error: Option<String>,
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
        Dialog::Menu => DialogView::Menu(Rc::new(menu(app, app.session()?))),
        Dialog::Setup(form) => DialogView::Setup(Rc::new(setup(app.lang(), form))),
        Dialog::Saves => {
            let kind = app.navigation.game()?;
            DialogView::Saves {
                kind,
                list: saves::list(app, Some(kind)),
            }
        }
        Dialog::Rename { key, name } => DialogView::Rename {
            key: key.clone(),
            name: name.clone(),
        },
        Dialog::Settings => DialogView::Settings(Rc::new(app.settings.clone())),
        Dialog::Import(file) => DialogView::Import(Rc::new(import(app, file))),
        &Dialog::Print { with_solution } => {
            let name = app.session()?.info().name;
            let make = || PrintView {
                name,
                svg: app.printable(with_solution).unwrap_or_default(),
                with_solution,
            };
            DialogView::Print(app.views.print.get((app.stamp(), with_solution), make))
        }
        Dialog::Link(url) => DialogView::Link(url.clone()),
    })
}

fn menu(app: &App, session: &Session) -> Vec<Vec<MenuItem>> {
    let board = session.board();
    let button = |label, action| MenuItem::Button(Offer { label, action });
    let link = |label, page| MenuItem::Link { label, page };
    let game = vec![
        button(text::RESTART, Action::Restart),
        button(text::CHANGE_LEVEL, Action::OpenSetup),
        button(text::SAVE_OR_LOAD, Action::Open(Dialog::Saves)),
        button(text::SHARE, Action::Share),
    ];

    let own = session.play().helpers(session.state()).menu;
    let mut helpers: Vec<MenuItem> = own
        .iter()
        .map(|helper| button(helper.label, Action::Play(helper.input)))
        .collect();
    if Lesson::is_offered(board) {
        let watch = |topic| {
            Action::Watch(LessonChoice {
                topic,
                algorithm: None,
            })
        };
        helpers.push(button(lesson::text::WATCH, watch(Topic::Carving)));
        helpers.push(button(lesson::text::COMPARISON, watch(Topic::Comparison)));
    }
    if board.is_printable() {
        helpers.push(button(
            text::PRINT,
            Action::Open(Dialog::Print {
                with_solution: false,
            }),
        ));
    }

    let mut files = vec![button(
        text::OPEN,
        Action::Open(Dialog::Import(Import::default())),
    )];
    files.extend(
        board
            .formats()
            .iter()
            .map(|&format| button(format.label, Action::Download(Download::Board(format)))),
    );

    let mut pages = vec![
        link(text::HELP, Page::Help(session.kind())),
        button(text::SETTINGS, Action::Open(Dialog::Settings)),
        link(text::SAVES, Page::Saves),
        link(text::RECORDS, Page::Records),
    ];
    pages.extend(
        app.messages
            .has_update
            .then(|| button(text::UPDATE, Action::Update)),
    );
    [game, helpers, files, pages]
        .into_iter()
        .filter(|group| !group.is_empty())
        .collect()
}

fn setup(
    lang: Lang,
    SetupForm {
        kind,
        values,
        adjusted_from,
    }: &SetupForm,
) -> SetupView {
    let recipe = kind.recipe(values, Seed(0));
    let still_holds = |asked: &&Query| kind.recipe(asked, Seed(0)) == recipe;
    SetupView {
        kind: *kind,
        fields: kind.form(values),
        values: values.clone(),
        adjustment: adjusted_from
            .as_ref()
            .filter(still_holds)
            .and_then(|asked| kind.adjustment(lang, asked)),
        error: recipe.err().map(|bad| bad.in_form(lang)),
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
            let (games, records) = backup.counts();
            view.notes = vec![lang.fill(text::BACKUP_HOLDS, &[&games, &records])];
            view.accept = Some(text::MERGE);
        }
        Found::Game { save, notes } => {
            let picture = app
                .views
                .import
                .get(save.clone(), || Picture(Rc::new(save.board.clone())));
            view.picture = Some(Picture::clone(&picture));
            view.notes.clone_from(notes);
            if notes.is_empty() {
                let name = save
                    .name
                    .clone()
                    .unwrap_or_else(|| lang.text(save.board.kind().info().name));
                view.notes
                    .push(format::facts(&[name, text::progress(lang, save)]));
            }
            view.accept = Some(text::PLAY);
        }
    }
    view
}
