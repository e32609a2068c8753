//! The whole app as a reducer: pages, dialogs, and the three sessions. It knows no browser.
//!
//! Storage is handed in. Time and entropy arrive as values, and everything else leaves as an [`Effect`].

mod action;
mod dealing;
mod jobs;
mod keeping;
mod pictures;
mod playing;
mod slots;
mod transfer;
mod waiting;

pub use action::{Action, Dialog, Effect, Export, Import};
pub use jobs::run_job;
pub use pictures::Subject;

use crate::games::{Board, Keyword, Kind, Recipe};
use crate::grid::{Dice, Seed};
use crate::play::{Intent, Lesson, Ms, Phase, Session};
use crate::store::link::{self, Page};
use crate::store::{Language, LongPress, Memory, Records, Settings, Shelf, Slot, Storage, Theme, Toggle};
use crate::text::{self, Lang, Phrase};
use crate::view::{Habits, Stage};

/// How long a passing message shows.
const MESSAGE_MS: Ms = 6000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    pub ms: Ms,
    /// Milliseconds since 1970. It dates saves, and never measures play.
    pub wall: u64,
    /// The local date, as `yyyymmdd`.
    pub date: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Device {
    pub lang: Lang,
    pub is_phone: bool,
    pub is_landscape: bool,
    pub has_touch: bool,
    /// Whether a finger, rather than a mouse, is the main pointer.
    pub is_handheld: bool,
    pub prefers_dark: bool,
    pub prefers_stillness: bool,
}

/// Stands in for the game's own status line for a while.
#[derive(Clone, Debug)]
pub struct Message {
    pub text: String,
    /// A button to go with it. A message with one stays until the player does something else.
    pub offer: Option<(Phrase, Action)>,
    until: Ms,
}

/// What needs doing after an action.
#[derive(Debug, Default)]
pub struct Update {
    pub render: bool,
    pub paint: bool,
    pub effects: Vec<Effect>,
}

pub struct App {
    pub page: Page,
    pub dialog: Option<Dialog>,
    pub lesson: Option<Lesson>,
    pub message: Option<Message>,
    pub alert: Option<String>,
    pub has_update: bool,
    pub device: Device,
    pub settings: Settings,
    pub records: Records,
    /// The stored games, while a list of them shows.
    pub slots: Vec<Slot>,
    pub stage: Stage,
    pub now: Now,
    /// The board that the worker is making.
    dealing: Option<Recipe>,
    seats: [keeping::Seat; 3],
    samples: [Board; 3],
    queue: waiting::Queue,
    resumes_after_dialog: bool,
    has_shown_a_page: bool,
    has_told_of_full_storage: bool,
    shelf: Shelf,
    dice: Dice,
    effects: Vec<Effect>,
}

impl App {
    /// `storage` is `None` if the browser blocks it. The first action should be a [`Action::Visit`].
    pub fn new(storage: Option<Box<dyn Storage>>, device: Device, entropy: Seed, now: Now) -> App {
        let is_blocked = storage.is_none();
        let shelf = Shelf(storage.unwrap_or_else(|| Box::new(Memory::default())));
        let mut app = App {
            page: Page::Home,
            dialog: None,
            lesson: None,
            message: None,
            alert: None,
            has_update: false,
            device,
            settings: Settings::load(&shelf),
            records: Records::load(&shelf),
            slots: Vec::new(),
            stage: Stage::default(),
            now,
            dealing: None,
            seats: Default::default(),
            samples: pictures::samples(),
            queue: waiting::Queue::default(),
            resumes_after_dialog: false,
            has_shown_a_page: false,
            has_told_of_full_storage: false,
            shelf,
            dice: Dice::new(entropy),
            effects: Vec::new(),
        };
        app.apply_settings();
        for &kind in Kind::ALL {
            app.read_autosave(kind);
        }
        if is_blocked {
            app.warn(text::saves::BLOCKED);
        }
        app
    }

    pub fn lang(&self) -> Lang {
        match self.settings.choice() {
            Language::Auto => self.device.lang,
            Language::English => Lang::English,
            Language::Chinese => Lang::Chinese,
        }
    }

    /// Light or dark, never automatic.
    pub fn theme(&self) -> Theme {
        match self.settings.choice() {
            Theme::Auto if self.device.prefers_dark => Theme::Dark,
            Theme::Auto => Theme::Light,
            chosen => chosen,
        }
    }

    pub fn game(&self, kind: Kind) -> Option<&Session> {
        self.seats[kind as usize].session.as_ref()
    }

    /// The game on the screen.
    pub fn session(&self) -> Option<&Session> {
        self.game(self.kind_in_play()?)
    }

    fn kind_in_play(&self) -> Option<Kind> {
        match self.page {
            Page::Game(kind) if self.dealing.is_none() => Some(kind),
            _ => None,
        }
    }

    /// The address of what is on the screen.
    pub fn address(&self) -> String {
        let recipe = self.dealing.or_else(|| self.session()?.attempt().recipe);
        recipe.map_or_else(|| self.page.address(), |recipe| link::to(&recipe))
    }

    /// When the app next wants an [`Action::Tick`].
    pub fn next_due(&self) -> Option<Ms> {
        let session = self.session();
        let dues = [
            session.and_then(Session::next_due),
            session.and_then(|session| self.stage.next_due(session)),
            self.lesson.as_ref().and_then(Lesson::next_due),
            self.message.as_ref().filter(|message| message.offer.is_none()).map(|message| message.until),
            self.queue.next_due(self.now.ms),
            self.autosave_due(),
        ];
        dues.into_iter().flatten().min()
    }

    pub fn dispatch(&mut self, action: Action, now: Now) -> Update {
        // These come many times a second and mostly change nothing, so they must show that they did.
        let is_release = matches!(action, Action::Play(Intent::Release(_) | Intent::ReleaseAll));
        let is_routine = is_release || matches!(action, Action::Tick | Action::Pointer(_) | Action::Wheel { .. });
        let (page, play, view) = self.appearance();

        self.now = now;
        self.message.take_if(|message| message.offer.is_none() && message.until <= now.ms);
        self.pass_time();
        self.reduce(action);
        self.autosave_if_due();

        let (new_page, new_play, new_view) = self.appearance();
        Update {
            render: !is_routine || page != new_page || play != new_play || self.lesson.is_some(),
            paint: !is_routine || play != new_play || view != new_view,
            effects: std::mem::take(&mut self.effects),
        }
    }

    /// What routine actions can change: in the page alone, in page and board, and in the board alone.
    fn appearance(&self) -> (impl PartialEq + use<>, impl PartialEq + use<>, impl PartialEq + use<>) {
        let session = self.session();
        let seconds = session.map(|session| session.attempt().elapsed_ms / 1000);
        let page = (
            seconds,
            self.message.is_some(),
            self.alert.is_some(),
            self.seconds_waited(),
            self.stage.needs_zoom_buttons(),
        );
        let play = session.map(|session| {
            let (game, motion) = (session.board().game(), session.motion());
            let stirred = (motion.bump, motion.enemies.as_ref().map(|&(_, since)| since));
            (session.attempt().actions, session.phase(), game.focus(), game.moves(), stirred)
        });
        (page, play, (self.stage.camera, self.stage.pointing(), self.stage.shows_cursor))
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Tick | Action::Redraw => {}
            Action::Visit(address) => self.visit(&address),
            Action::Device(device) => {
                self.device = device;
                self.apply_settings();
            }
            Action::Blurred => self.let_go(),
            Action::Hidden => self.suspend(),
            Action::StorageChanged(name) => self.follow_other_tab(name.as_deref()),
            Action::UpdateReady => self.offer_update(),
            Action::Update => {
                self.suspend();
                self.effects.push(Effect::Update);
            }

            Action::Play(intent) => self.play(intent),
            Action::Key { command, shift } => self.obey(command, shift),
            Action::Pointer(pointer) => self.point(pointer),
            Action::Wheel { at, by, ctrl } => self.wheel(at, by, ctrl),
            Action::Zoom(zoom) => self.with_stage(|stage, session| stage.zoom(session, zoom)),
            Action::Resize(viewport, ratio) => self.with_stage(|stage, session| stage.resize(session, viewport, ratio)),
            Action::TapsFlag(taps_flag) => self.stage.habits.taps_flag = taps_flag,
            Action::Watch(topic, algorithm) => self.watch(topic, algorithm),
            Action::StopWatching => self.lesson = None,

            Action::NewGame => self.new_game(),
            Action::Restart => self.restart(),
            Action::Deal(recipe) => self.deal_instead(recipe),
            Action::Type(name, value) => {
                if let Some(Dialog::Setup(_, query, _)) = &mut self.dialog {
                    query.set(name, &value);
                }
            }
            Action::Edit(name, value) => self.edit_setup(name, &value),
            Action::SubmitSetup => self.submit_setup(),

            Action::Open(dialog) => self.open_dialog(dialog),
            Action::Close => self.close_dialog(),
            Action::DismissAlert => self.alert = None,
            Action::Set(name, value) => {
                let stored = self.settings.set(&self.shelf, name, &value);
                self.apply_settings();
                self.report(stored);
            }

            Action::Save(key, name) => self.save(key, &name),
            Action::Load(key) => self.load(&key),
            Action::Rename(key, name) => self.rename(&key, &name),
            Action::Delete(keys) => self.delete(&keys),
            Action::Restore(entries) => self.restore(&entries),

            Action::Export(export) => self.export(export),
            Action::Share => self.share(),
            Action::Shared => self.tell(text::shell::LINK_COPIED, None),
            Action::Import(bytes, game) => self.import(bytes, game),
            Action::AcceptImport => self.accept_import(),
            Action::Refuse(why) => self.refuse_import(self.lang().say(why)),

            Action::Reply(reply) => self.receive(&reply),
            Action::Cancel => self.cancel(),
            Action::WorkerFailed => {
                self.cancel();
                self.warn(text::shell::WORKER_FAILED);
            }
        }
    }

    fn apply_settings(&mut self) {
        self.stage.habits = Habits {
            by_touch: self.device.has_touch,
            long_press: self.settings.choice::<LongPress>().ms(),
            questions: self.settings.is_on(Toggle::Questions),
            shows_danger: self.settings.is_on(Toggle::Danger),
            is_still: self.device.prefers_stillness,
            ..self.stage.habits
        };
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        if self.session().is_some_and(|session| session.phase() == Phase::Playing) {
            self.resumes_after_dialog = true;
            self.suspend();
        }
        let is_foggy = matches!(self.session().map(Session::board), Some(Board::Maze(maze)) if maze.seen().is_some());
        if matches!(dialog, Dialog::Print { with_solution } if with_solution || is_foggy) {
            self.change(Kind::Maze, &mut Session::note_help);
        }
        self.lesson.take_if(|_| matches!(dialog, Dialog::Menu));
        self.dialog = Some(dialog);
        self.list_slots();
    }

    fn close_dialog(&mut self) {
        self.dialog = None;
        if std::mem::take(&mut self.resumes_after_dialog) {
            self.play(Intent::Resume);
        }
    }

    fn offer_update(&mut self) {
        self.has_update = true;
        if self.session().is_some_and(|session| session.phase() != Phase::Playing) && self.message.is_none() {
            self.tell(text::shell::UPDATE_READY, Some((text::shell::UPDATE, Action::Update)));
        }
    }

    fn tell(&mut self, phrase: Phrase, offer: Option<(Phrase, Action)>) {
        self.tell_text(self.lang().fill(phrase, &[]), offer);
    }

    fn tell_text(&mut self, text: String, offer: Option<(Phrase, Action)>) {
        self.message = Some(Message { text, offer, until: self.now.ms + MESSAGE_MS });
    }

    fn warn(&mut self, phrase: Phrase) {
        self.alert = Some(self.lang().fill(phrase, &[]));
    }
}

#[cfg(test)]
mod tests;
