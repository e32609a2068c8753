//! What the page shows, as small values that can be compared. Yew renders again only what has changed.

mod chart;
mod dailies;
mod dialog;

mod game;
mod home;
mod import;
mod memo;
mod menu;
mod notices;
mod records;
mod result;
mod saves;
mod setup;

use std::rc::Rc;

pub use chart::ChartView;
pub(super) use dailies::day_card;
pub use dailies::{CalendarDay, CalendarView, DailyLink, DailyResult, TodayView};
pub use dialog::{DialogView, ExportView, PrintView, SendView};
pub use game::{BoardView, DockView, GameView, Onward, RaceView};
pub use home::{GameCard, HomeView};
pub use import::ImportView;
use memo::Memo;
pub use menu::{Entry, MenuView, Target};
pub use notices::Notices;
pub use records::{CategoryView, ChallengeItem, GameSummary, RecordsView, TableRow, TableView};
pub use result::{Hero, ResultView};
pub use saves::{RenameView, SaveDialog, SaveItem, SaveList, SavesPage};
pub use setup::SetupView;

use super::navigation::Screen;
use super::{App, Picture, text};
use crate::engine::game::Kind;
use crate::engine::{AttemptId, Date};
use crate::store::link::Page;
use crate::store::{Group, Pad, Save, Theme};
use crate::text::{Lang, Named, Phrase};
use crate::tools::{Sources, Tool, ToolView};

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
    Tool(Rc<ToolPageView>),
    /// The page waits for the database.
    Loading,
    /// The address of a tool was refused, and the alert says why.
    Refused,
}

/// A tool, and the buttons around its board.
#[derive(Debug, PartialEq)]
pub struct ToolPageView {
    pub tool: ToolView,
    pub has_zoom_buttons: bool,
}

/// What the stored data was when a view was made of it.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    lang: Lang,
    date: Date,
    store: u32,
    history: u32,
}

/// The views that are too slow to make again for every action.
#[derive(Default)]
pub struct Cache {
    samples: Memo<(), Vec<Picture>>,
    thumbnails: Memo<(Kind, usize), Vec<(Phrase, Picture)>>,
    home: Memo<Stamp, HomeView>,
    calendar: Memo<(Stamp, Date), CalendarView>,
    saves: Memo<(Stamp, Option<Kind>, usize), SaveList>,
    records: Memo<(Stamp, Option<Group>), RecordsView>,
    is_newcomer: Memo<(Stamp, Kind), bool>,
    result: Memo<(Stamp, AttemptId, u32), ResultView>,
    import: Memo<Rc<Save>, Picture>,
    print: Memo<(Stamp, bool), PrintView>,
}

impl App {
    pub fn view(&self) -> View {
        let lang = self.lang();
        let page = self.navigation.screen().page();
        let game = match page {
            Page::Game(kind) => Some(kind),
            _ => self
                .navigation
                .tool()
                .and_then(|screen| screen.tool()?.game()),
        };

        View {
            lang,
            theme: self.theme(),
            pad: self.library.settings().pad,
            title: title(lang, page),
            bar: Rc::new(BarView { page, game }),
            notices: Rc::new(notices::view(self)),
            screen: self.screen_view(),
            dialog: Rc::new(
                self.navigation
                    .dialog()
                    .and_then(|dialog| dialog::view(self, dialog)),
            ),
        }
    }

    fn screen_view(&self) -> ScreenView {
        match (self.navigation.screen(), self.session()) {
            (Screen::Home, _) => {
                ScreenView::Home(self.views.home.get(self.stamp(), || home::view(self)))
            }
            (Screen::Game(_), Some(session)) => {
                ScreenView::Game(Rc::new(game::view(self, session)))
            }
            (Screen::Game(_) | Screen::Generating(_), _) => ScreenView::Generating,
            (Screen::Help(kind), _) => ScreenView::Help(*kind),
            (Screen::Saves { shown }, _) => ScreenView::Saves(saves::page(self, *shown)),
            (Screen::Records { .. }, _) if !self.library.history().is_loaded() => {
                ScreenView::Loading
            }
            (Screen::Records { chosen }, _) => {
                ScreenView::Records(self.views.records.get((self.stamp(), chosen.clone()), || {
                    records::view(self, chosen.as_ref())
                }))
            }
            (Screen::Tool(screen), _) => screen.tool().map_or(ScreenView::Refused, |tool| {
                ScreenView::Tool(Rc::new(self.tool_view(tool)))
            }),
        }
    }

    fn tool_view(&self, tool: &dyn Tool) -> ToolPageView {
        let sources = Sources {
            lang: self.lang(),
            history: self.library.history(),
            store: self.library.store(),
            by_touch: self.device.screen.is_handheld,
            taps_mark: self.viewport.settings.taps_mark,
        };
        ToolPageView {
            tool: tool.view(&sources),
            has_zoom_buttons: self.viewport.needs_zoom_buttons(),
        }
    }

    fn stamp(&self) -> Stamp {
        Stamp {
            lang: self.lang(),
            date: self.now.date,
            store: self.library.store().revision(),
            history: self.library.history().revision(),
        }
    }
}

fn title(lang: Lang, page: Page) -> String {
    let name = match page {
        Page::Home => return lang.text(text::APP),
        Page::Game(kind) => kind.info().name,
        Page::Help(_) => text::HELP,
        Page::Tool(page) => page.name(),
        Page::Saves => text::SAVES,
        Page::Records => text::RECORDS,
    };
    [lang.say(name), lang.say(text::APP)].join(" · ")
}
