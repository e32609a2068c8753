//! What the page shows, as small values that can be compared. Yew renders again only what has changed.

mod chart;
mod dailies;
mod dialog;

mod game;
mod home;
mod import;
mod items;
mod memo;
mod menu;
mod notices;
mod onward;
mod records;
mod result;
mod saves;
mod setup;
mod sitting;

use std::rc::Rc;

use crate::engine::game::CALM;

pub use chart::ChartView;
pub(super) use dailies::day_card;
pub use dailies::{CalendarDay, CalendarView, DailyLink, DailyResult};
pub(super) use dialog::view as dialog;
pub use dialog::{DialogView, ExportView, PrintView, SendView};
pub use game::{BoardView, DockView, GameView, Onward, RaceView};
pub use home::{GameCard, HomeView, ToolLink};
pub use import::ImportView;
use memo::Memo;
pub use menu::{MenuEntry, MenuView, Target};
pub use notices::Notices;
pub use onward::Ways;
pub use records::{CategoryView, ChallengeItem, GameSummary, RecordsView, TableRow, TableView};
pub(super) use result::standings;
pub use result::{Hero, News, ResultView, Standings};
pub use saves::{RenameView, SaveDialog, SaveItem, SaveList, SavesPage};
pub use setup::SetupView;
pub use sitting::{RankView, SittingRow, SittingView};

use super::navigation::Screen;
use super::parts::{Missing, PAGES};
use super::{App, Picture, text};
use crate::app::Page;
use crate::app::tool::{Sources, Tool};
use crate::engine::game::Kind;
use crate::engine::link::Route;
use crate::engine::scene::Drawing;
use crate::engine::{AttemptId, Date};
use crate::store::{Group, Pad, Save, Theme};
use crate::text::{Lang, Phrase};

/// The whole page.
#[derive(Debug, PartialEq)]
pub struct View {
    pub lang: Lang,
    pub theme: Theme,
    pub pad: Pad,
    /// The title of the browser's tab.
    pub title: String,
    pub bar: Rc<BarView>,
    pub notices: Rc<Notices>,
    pub screen: ScreenView,
    pub dialog: Rc<Option<DialogView>>,
}

/// The bar at the top.
#[derive(Debug, PartialEq)]
pub struct BarView {
    pub page: Page,
    /// The game that the page is about.
    pub game: Option<Kind>,
}

/// The screen under the bar.
#[derive(Debug, PartialEq)]
pub enum ScreenView {
    Home(Rc<HomeView>),
    Generating,
    Game(Rc<GameView>),
    Help(Kind),
    Saves(SavesPage),
    Records(Rc<RecordsView>),
    Tool(ToolView),
    /// The part of the download that shows it has yet to arrive.
    Missing(Missing),
    /// The page waits for the database.
    Loading,
    /// The address of a tool was refused, and the alert says why.
    Refused,
}

/// A tool's screen reads the tool itself. This says only when that must be done again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ToolView {
    pub route: Route,
    pub has_zoom_buttons: bool,
    revision: u32,
    stamp: Stamp,
}

/// What the stored data was when a view was made of it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stamp {
    parts: usize,
    lang: Lang,
    date: Date,
    store: u32,
    history: u32,
    /// Differs once a game has ended or been judged, or the database has been read.
    results: u32,
}

impl Stamp {
    /// The same for as long as a game is only being played.
    fn between_games(self) -> Stamp {
        Stamp {
            store: 0,
            history: 0,
            ..self
        }
    }
}

/// The views that are too slow to make again for every action.
#[derive(Default)]
pub struct Cache {
    covers: Memo<(), Vec<Rc<Drawing>>>,
    hides_par: Memo<(Stamp, AttemptId), bool>,
    thumbnails: Memo<(Kind, usize), Vec<(Phrase, Picture)>>,
    home: Memo<Stamp, HomeView>,
    calendar: Memo<(Stamp, Date), CalendarView>,
    saves: Memo<(Stamp, Option<Kind>, usize), SaveList>,
    records: Memo<(Stamp, Option<Group>), RecordsView>,
    is_newcomer: Memo<(Stamp, Kind), bool>,
    result: Memo<(Stamp, AttemptId, u32), ResultView>,
    sitting: Memo<(Stamp, AttemptId, bool, bool), SittingView>,
    import: Memo<Rc<Save>, Picture>,
    print: Memo<(Stamp, bool), PrintView>,
}

impl App {
    pub fn view(&self) -> View {
        let lang = self.lang();
        let page = self.navigation.screen().page();
        let game = match page {
            Page::Game(kind) => Some(kind),
            Page::Tool(page) => page.game.or_else(|| self.navigation.tool()?.tool()?.game()),
            _ => None,
        };

        View {
            lang,
            theme: self.theme(),
            pad: self.library.settings().pad,
            title: title(lang, page),
            bar: Rc::new(BarView { page, game }),
            notices: Rc::new(notices::view(self)),
            screen: self.screen_view(),
            dialog: Rc::new(self.dialog_view()),
        }
    }

    fn screen_view(&self) -> ScreenView {
        let missing = self.parts.missing(self.page().part(self.tools));
        let view = match (self.navigation.screen(), self.session()) {
            (Screen::Awaiting(_), _) => None,
            (Screen::Home, _) => self.parts.home().map(|home| home(self)),
            (Screen::Game(_), Some(session)) => {
                Some(ScreenView::Game(Rc::new(game::view(self, session))))
            }
            (Screen::Game(_) | Screen::Generating(_), _) => Some(ScreenView::Generating),
            (Screen::Tool(screen), _) if screen.tool().is_none() => Some(ScreenView::Refused),
            (Screen::Tool(screen), _) => Some(ScreenView::Tool(ToolView {
                route: screen.page().route,
                has_zoom_buttons: self.viewport.needs_zoom_buttons(),
                revision: self.tool_revision,
                stamp: self.stamp(),
            })),
            (Screen::Help(_) | Screen::Saves { .. } | Screen::Records { .. }, _) => {
                self.parts.pages().and_then(|pages| (pages.screen)(self))
            }
        };
        view.unwrap_or(ScreenView::Missing(missing.unwrap_or(Missing::Loading)))
    }

    fn dialog_view(&self) -> Option<DialogView> {
        let dialog = self.navigation.dialog()?;
        match self.parts.pages() {
            Some(pages) => (pages.dialog)(self, dialog),
            None => self.parts.missing(PAGES).map(DialogView::Missing),
        }
    }

    /// Whether the player wants this game without times and ranks.
    fn is_calm(&self, kind: Kind) -> bool {
        kind.info().preferences.toggles.contains(&CALM) && self.library.settings().is_on(CALM)
    }

    /// The tool on the screen, and what else its screen may read.
    pub fn tool(&self) -> Option<(&dyn Tool, Sources<'_>)> {
        let sources = Sources {
            lang: self.lang(),
            history: self.library.history(),
            store: self.library.store(),
            by_touch: self.device.screen.is_handheld,
            device: self.device,
            today: self.now.date,
        };
        Some((self.navigation.tool()?.tool()?, sources))
    }

    fn stamp(&self) -> Stamp {
        Stamp {
            parts: self.parts.count(),
            lang: self.lang(),
            date: self.now.date,
            store: self.library.store().revision(),
            history: self.library.history().revision(),
            results: self.library.history().results_revision() + self.advice.revision(),
        }
    }
}

pub(super) fn home_screen(app: &App) -> ScreenView {
    ScreenView::Home(app.views.home.get(app.stamp(), || home::view(app)))
}

/// Help, Saves or Records.
pub(super) fn page_screen(app: &App) -> Option<ScreenView> {
    Some(match app.navigation.screen() {
        Screen::Help(kind) => ScreenView::Help(*kind),
        Screen::Saves { shown } => ScreenView::Saves(saves::page(app, *shown)),
        Screen::Records { .. } if !app.library.history().is_loaded() => ScreenView::Loading,
        Screen::Records { chosen } => {
            let make = || records::view(app, chosen.as_ref());
            ScreenView::Records(app.views.records.get((app.stamp(), chosen.clone()), make))
        }
        _ => return None,
    })
}

fn title(lang: Lang, page: Page) -> String {
    match page {
        Page::Home => lang.text(text::APP),
        _ => [lang.say(page.name()), lang.say(text::APP)].join(" · "),
    }
}
