//! What sits under More.

use crate::app::import::Import;
use crate::app::{Action, App, Dialog, text};
use crate::engine::session::Session;
use crate::store::link::Page;
use crate::text::Phrase;

/// The menu.
#[derive(Debug, PartialEq)]
pub struct MenuView {
    pub groups: Vec<Vec<Entry>>,
    /// What other screens have in their bar.
    pub pages: Vec<Entry>,
}

/// A row of the menu.
#[derive(Debug, PartialEq)]
pub struct Entry {
    pub label: Phrase,
    pub target: Target,
}

/// What an entry leads to.
#[derive(Debug, PartialEq)]
pub enum Target {
    Action(Action),
    Page(Page),
    /// The address of a board or a tool.
    Address(String),
}

impl Entry {
    fn button(label: Phrase, action: Action) -> Entry {
        Entry {
            label,
            target: Target::Action(action),
        }
    }

    fn page(label: Phrase, page: Page) -> Entry {
        Entry {
            label,
            target: Target::Page(page),
        }
    }

    fn address(label: Phrase, address: &str) -> Entry {
        Entry {
            label,
            target: Target::Address(address.to_owned()),
        }
    }
}

pub fn view(app: &App, session: &Session) -> MenuView {
    let open = |label, dialog| Entry::button(label, Action::Open(dialog));
    let update = Vec::from_iter(
        app.messages
            .has_update()
            .then(|| Entry::button(text::UPDATE, Action::Update)),
    );
    let game = vec![
        Entry::button(text::RESTART, Action::Restart),
        Entry::button(text::CHANGE_LEVEL, Action::OpenSetup),
        open(text::SAVE_OR_LOAD, Dialog::saves()),
        Entry::button(text::SHARE, Action::Share),
    ];
    let own = session.play().helpers(session.state()).menu;
    let mut helpers: Vec<Entry> = own
        .iter()
        .map(|helper| Entry::button(helper.label, Action::Play(helper.input)))
        .collect();
    helpers.extend(
        session
            .info()
            .tools
            .iter()
            .filter_map(|tool| Some(Entry::address(tool.label, tool.from_game?))),
    );
    let mut files = Vec::from_iter(session.info().is_printable.then(|| {
        open(
            text::PRINT,
            Dialog::Print {
                with_solution: false,
            },
        )
    }));
    files.push(open(text::EXPORT, Dialog::Export));
    files.push(open(text::OPEN, Dialog::Import(Import::default())));
    MenuView {
        groups: [update, game, helpers, files]
            .into_iter()
            .filter(|group| !group.is_empty())
            .collect(),
        pages: vec![
            Entry::page(text::SAVES, Page::Saves),
            Entry::page(text::RECORDS, Page::Records),
            Entry::page(text::HELP, Page::Help(session.kind())),
            open(text::SETTINGS, Dialog::Settings),
        ],
    }
}
