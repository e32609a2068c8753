//! What sits under More.

use super::Onward;
use crate::app::import::Import;
use crate::app::tool::{ON_GAME, Offered, ToolPage};
use crate::app::{Action, App, Dialog, Page, PageAction, text};
use crate::engine::link::Query;
use crate::engine::session::{Link, Session};
use crate::store::{SOUND, Setting};
use crate::text::Phrase;

/// The menu.
#[derive(Debug, PartialEq)]
pub struct MenuView {
    pub groups: Vec<Vec<MenuEntry>>,
    /// What other screens have in their bar.
    pub pages: Vec<MenuEntry>,
}

/// A row of the menu.
#[derive(Debug, PartialEq)]
pub struct MenuEntry {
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

impl MenuEntry {
    fn button(label: Phrase, action: Action) -> MenuEntry {
        MenuEntry {
            label,
            target: Target::Action(action),
        }
    }

    fn page(label: Phrase, page: Page) -> MenuEntry {
        MenuEntry {
            label,
            target: Target::Page(page),
        }
    }

    fn tool(page: &ToolPage) -> Option<MenuEntry> {
        page.offered.iter().find_map(|listed| match *listed {
            Offered::InMenu { label, on_game } => {
                let values = if on_game {
                    ON_GAME.set_to("game".to_owned())
                } else {
                    Query::default()
                };
                Some(MenuEntry {
                    label,
                    target: Target::Address(page.route.with(&values)),
                })
            }
            _ => None,
        })
    }
}

pub fn view(app: &App, session: &Session) -> MenuView {
    let open = |label, dialog| MenuEntry::button(label, Action::Open(dialog));
    let update: Vec<_> = app
        .messages
        .has_update()
        .then(|| MenuEntry::button(text::UPDATE, Action::Update))
        .into_iter()
        .collect();
    let helpers = session.play().helpers(session.state());
    let result = super::game::result_of(app, session);
    let mut game: Vec<_> = result
        .iter()
        .flat_map(|result| result.ways.in_menu())
        .map(|offer| MenuEntry::button(offer.label, offer.action.clone()))
        .collect();
    if Onward::of(session) == Onward::Another {
        game.push(MenuEntry::button(text::NEW_GAME, Action::NewGame));
    }
    // A result has its Retry, and a game that can redo has Restart beside the board.
    if result.is_none() && !helpers.has_redo {
        game.push(MenuEntry::button(text::RESTART, Action::Restart));
    }
    game.extend([
        MenuEntry::button(text::CHANGE_LEVEL, Action::Page(PageAction::OpenSetup)),
        open(text::SAVE_OR_LOAD, Dialog::saves()),
        MenuEntry::button(text::SHARE, Action::Page(PageAction::Share)),
    ]);
    let is_muted = !app.library.settings().is_on(SOUND);
    let link = |link: &Link| MenuEntry {
        label: link.label,
        target: Target::Address(link.address.clone()),
    };
    let buttons = helpers
        .menu
        .iter()
        .map(|helper| MenuEntry::button(helper.label, Action::Play(helper.input)));
    let mut helpers: Vec<MenuEntry> = buttons.chain(helpers.links.iter().map(link)).collect();
    helpers.extend(
        app.tools
            .of_game(session.kind())
            .filter_map(MenuEntry::tool),
    );
    let mut files: Vec<_> = session
        .board()
        .printable()
        .map(|_| {
            open(
                text::PRINT,
                Dialog::Print {
                    with_solution: false,
                },
            )
        })
        .into_iter()
        .collect();
    files.push(open(text::EXPORT, Dialog::Export));
    files.push(open(text::OPEN, Dialog::Import(Import::default())));
    MenuView {
        groups: [update, game, helpers, files]
            .into_iter()
            .filter(|group| !group.is_empty())
            .collect(),
        pages: vec![
            MenuEntry::button(
                if is_muted { text::UNMUTE } else { text::MUTE },
                Action::Set(Setting::Toggle(SOUND, is_muted)),
            ),
            MenuEntry::page(text::RECORDS, Page::Records),
            MenuEntry::page(text::HELP, Page::Help(session.kind())),
            open(text::SETTINGS, Dialog::Settings),
        ],
    }
}
