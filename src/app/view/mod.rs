//! What the page shows, as small values that can be compared. Yew renders again only what has changed.

mod dialog;
mod game;
mod home;
mod memo;
mod records;
mod saves;

use std::rc::Rc;

pub use dialog::{DialogView, ImportView, MenuItem, PrintView, SetupView};
pub use game::{BoardView, Cover, DockView, GameView, ResultView, TipPlace};
pub use home::{GameCard, HomeView};
pub use records::{CategoryView, RecordsView};
pub use saves::{SaveItem, SaveList};

use memo::Memo;

use super::navigation::Screen;
use super::{App, Offer, Picture, text};
use crate::engine::game::Kind;
use crate::engine::session::{Session, Standing};
use crate::engine::text::Lang;
use crate::store::link::Page;
use crate::store::{Pad, Save, Theme};
use crate::tools::lesson::LessonView;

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
    /// What is being played.
    pub board_title: Option<String>,
}

/// The messages and alerts, which every screen has a place for.
#[derive(Debug, PartialEq)]
pub struct Notices {
    pub message: Option<String>,
    pub offer: Option<Offer>,
    pub alert: Option<String>,
    pub has_update: bool,
    /// How many seconds the worker has been busy, once that is worth showing.
    pub busy: Option<u32>,
}

/// The screen under the bar.
#[derive(Debug, PartialEq)]
pub enum ScreenView {
    Home(Rc<HomeView>),
    Help(Kind),
    Saves(Rc<SaveList>),
    Records(Rc<RecordsView>),
    Generating,
    Game(Rc<GameView>),
    Lesson(Rc<LessonView>),
}

/// What the stored data was when a view was made of it.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    lang: Lang,
    date: u32,
    revision: u32,
}

/// The views that are too slow to make again for every action.
#[derive(Default)]
pub struct Cache {
    samples: Memo<(), Vec<Picture>>,
    home: Memo<Stamp, HomeView>,
    saves: Memo<(Stamp, Option<Kind>), SaveList>,
    records: Memo<Stamp, RecordsView>,
    standing: Memo<Stamp, Standing>,
    result: Memo<Stamp, ResultView>,
    import: Memo<Rc<Save>, Picture>,
    print: Memo<(Stamp, bool), PrintView>,
}

impl App {
    pub fn view(&self) -> View {
        let lang = self.lang();
        let page = self.navigation.screen.page();
        let message = self.messages.current();
        let notices = Notices {
            message: message.map(|message| message.text.clone()),
            offer: message.and_then(|message| message.offer.clone()),
            alert: self.messages.alert().map(str::to_owned),
            has_update: self.messages.has_update,
            busy: self.worker.seconds_waited(self.now.ms),
        };
        let board_title = self
            .session()
            .map(Session::attempt)
            .map(|attempt| text::board_title(lang, attempt));
        View {
            lang,
            theme: self.theme(),
            pad: self.settings.pad,
            title: title(lang, page),
            bar: Rc::new(BarView { page, board_title }),
            notices: Rc::new(notices),
            screen: self.screen_view(),
            dialog: Rc::new(
                self.navigation
                    .dialog
                    .as_ref()
                    .and_then(|dialog| dialog::view(self, dialog)),
            ),
        }
    }

    fn screen_view(&self) -> ScreenView {
        match (&self.navigation.screen, self.session()) {
            (Screen::Home, _) => {
                ScreenView::Home(self.views.home.get(self.stamp(), || home::view(self)))
            }
            (Screen::Help(kind), _) => ScreenView::Help(*kind),
            (Screen::Saves, _) => ScreenView::Saves(saves::list(self, None)),
            (Screen::Records, _) => {
                ScreenView::Records(self.views.records.get(self.stamp(), || records::view(self)))
            }
            (Screen::Lesson(lesson), _) => ScreenView::Lesson(Rc::new(lesson.view(self.lang()))),
            (Screen::Game(_), Some(session)) => {
                ScreenView::Game(Rc::new(game::view(self, session)))
            }
            (Screen::Game(_) | Screen::Generating(_), _) => ScreenView::Generating,
        }
    }

    fn stamp(&self) -> Stamp {
        Stamp {
            lang: self.lang(),
            date: self.now.date,
            revision: self.store.revision(),
        }
    }
}

fn title(lang: Lang, page: Page) -> String {
    let name = match page {
        Page::Home => return lang.text(text::APP),
        Page::Game(kind) => kind.info().name,
        Page::Help(_) => text::HELP,
        Page::Saves => text::SAVES,
        Page::Records => text::RECORDS,
    };
    [lang.say(name), lang.say(text::APP)].join(" · ")
}
