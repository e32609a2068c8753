//! One page of the app, with stand-ins for its worker, its database connection and its history.

use std::any::Any;
use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::{Poll, Waker};

use super::{Date, Disk, TODAY};
use crate::app::tool::{Sources, Tool, ToolEvent};
use crate::app::{
    Action, App, Arrival, Device, Download, Effect, HistoryEntry, HistoryStep, Now, Offer,
    PageAction, text, view,
};
use crate::engine::game::ScreenShape;
use crate::engine::input::{Pointer, PointerPhase, keys};
use crate::engine::parts::Part;
use crate::engine::scene::{CanvasSize, Point};
use crate::engine::session::Input;
use crate::engine::{Ms, RecentId};
use crate::games::maze::Maze;
use crate::grid::{Dir, Pos, Seed};
use crate::inspect::READER;
use crate::jobs::files::answer;
use crate::jobs::{Program, run_job};
use crate::store::database::Request;
use crate::store::{Item, Key, Save};
use crate::text::Lang;
use crate::tools;

/// The address of a day's maze, whichever rule it has.
pub fn daily_maze(date: Date) -> String {
    ["maze", "rulemaze"]
        .into_iter()
        .find_map(|word| crate::games::find(word)?.daily(date))
        .unwrap()
        .address()
}

/// A desktop with a mouse.
pub const DESKTOP: Device = Device {
    lang: Lang::English,
    screen: ScreenShape {
        is_tall: false,
        is_phone: false,
        is_landscape: true,
        is_handheld: false,
    },
    is_wide: true,
    has_touch: false,
    has_mouse: true,
    is_embedded: false,
    prefers_dark: false,
    erases_unused_sites: false,
    prefers_reduced_motion: false,
};

/// The app and its surroundings.
pub struct Tab {
    pub app: App,
    disk: Disk,
    /// While set, the worker's replies wait in `replies` for the test to deliver, in any order.
    pub is_worker_late: bool,
    pub replies: Vec<Vec<u8>>,
    /// While set, a request waits in `request` for [`Tab::answer`].
    pub is_database_late: bool,
    pub request: Option<Request>,
    /// While set, the parts that are asked for wait in `wanted_parts` for the test to deliver or fail.
    pub are_parts_late: bool,
    pub wanted_parts: Vec<Part>,
    pub effects: Vec<Effect>,
    /// The browser's history, and the place in it.
    pub entries: Vec<(Option<HistoryEntry>, String)>,
    pub place: usize,
}

/// Natively a part is there at once.
fn install(part: Part) -> Action {
    let polled = crate::parts::load(part)
        .as_mut()
        .poll(&mut std::task::Context::from_waker(Waker::noop()));
    assert_eq!(polled, Poll::Ready(true));
    Action::PartLoaded(part)
}

impl Tab {
    pub fn open(disk: &Disk, address: &str) -> Tab {
        let mut tab = Tab::open_slowly(disk, address);
        tab.is_database_late = false;
        tab.answer();
        tab
    }

    /// A tab whose database has not answered yet.
    pub fn open_slowly(disk: &Disk, address: &str) -> Tab {
        Tab::start(disk, address, false)
    }

    /// A tab that has only the core of the download.
    pub fn open_without_parts(disk: &Disk, address: &str) -> Tab {
        let mut tab = Tab::start(disk, address, true);
        tab.is_database_late = false;
        tab.answer();
        tab
    }

    fn start(disk: &Disk, address: &str, are_parts_late: bool) -> Tab {
        thread_local!(static ENTROPY: Cell<u64> = const { Cell::new(0) });
        let entropy = Seed(ENTROPY.replace(ENTROPY.get() + 1));
        let now = Now {
            date: TODAY,
            ms_to_midnight: 3_600_000,
            ..Now::default()
        };
        let mut tab = Tab {
            app: App::new(
                tools::ALL,
                Some(Box::new(disk.clone())),
                DESKTOP,
                entropy,
                now,
            ),
            disk: disk.clone(),
            is_worker_late: false,
            replies: Vec::new(),
            is_database_late: true,
            request: None,
            are_parts_late,
            wanted_parts: Vec::new(),
            effects: Vec::new(),
            entries: vec![(None, address.to_owned())],
            place: 0,
        };

        tab.act(Action::Arrive {
            address: address.to_owned(),
            arrival: Arrival::Load(None),
        });

        tab
    }

    /// Acts a third of a second after the last action.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.pass(333);
        self.settle([action.into()].into());
    }

    pub fn wait(&mut self, ms: Ms) {
        self.pass(ms);
        self.settle([Action::Tick].into());
    }

    fn pass(&mut self, ms: Ms) {
        self.app.now.ms += ms;
        self.app.now.wall += ms;
    }

    /// Dispatches the actions, and whatever the surroundings say to them.
    fn settle(&mut self, mut actions: VecDeque<Action>) {
        while let Some(action) = actions.pop_front() {
            for effect in self.app.dispatch(action, self.app.now) {
                match effect {
                    Effect::Post(Program::Worker, job) => self.replies.push(run_job(&job).unwrap()),
                    Effect::Post(Program::Reader, job) => self
                        .replies
                        .push(answer(&job, READER.decoder, READER.pictures).unwrap()),
                    Effect::Database(request) => assert!(self.request.replace(request).is_none()),
                    Effect::History(step) => actions.extend(self.take_step(step)),
                    Effect::Load(part) => self.wanted_parts.push(part),
                    other => self.effects.push(other),
                }
            }
            if !self.are_parts_late {
                actions.extend(self.wanted_parts.drain(..).map(install));
            }
            if !self.is_worker_late {
                actions.extend(self.replies.drain(..).map(Action::Reply));
            }
            if !self.is_database_late {
                actions.extend(self.perform_request());
            }
        }
    }

    fn perform_request(&mut self) -> Vec<Action> {
        let replies = self
            .request
            .take()
            .map(|request| self.disk.perform(&request));
        replies
            .into_iter()
            .flatten()
            .map(Action::Database)
            .collect()
    }

    /// Lets the database carry out the request that is waiting.
    pub fn answer(&mut self) {
        let replies = self.perform_request();
        self.settle(replies.into());
    }

    pub fn deliver(&mut self, index: usize) {
        let reply = self.replies.remove(index);
        self.act(Action::Reply(reply));
    }

    /// Lets the part that was asked for last arrive.
    pub fn deliver_part(&mut self) {
        let part = self.wanted_parts.pop().unwrap();
        self.act(install(part));
    }

    pub fn fail_part(&mut self) {
        let part = self.wanted_parts.pop().unwrap();
        self.act(Action::PartFailed(part));
    }

    fn take_step(&mut self, step: HistoryStep) -> Option<Action> {
        match step {
            HistoryStep::Push(entry, address) => self.push(Some(entry), &address),
            HistoryStep::Replace(entry, address) => {
                self.entries[self.place] = (Some(entry), address);
            }
            HistoryStep::Back(count) => return self.travel(-(count as isize)),
        }
        None
    }

    fn push(&mut self, entry: Option<HistoryEntry>, address: &str) {
        self.place += 1;
        self.entries.truncate(self.place);
        self.entries.push((entry, address.to_owned()));
    }

    fn travel(&mut self, by: isize) -> Option<Action> {
        self.place = self
            .place
            .checked_add_signed(by)
            .filter(|&place| place < self.entries.len())?;
        let (entry, address) = self.entries[self.place].clone();
        Some(Action::Arrive {
            address,
            arrival: entry.map_or(Arrival::Link, Arrival::Return),
        })
    }

    /// The browser's Back, or with a positive number Forward.
    pub fn go(&mut self, by: isize) {
        if let Some(arrival) = self.travel(by) {
            self.act(arrival);
        }
    }

    /// Follows a link from outside the page.
    pub fn follow(&mut self, address: &str) {
        self.push(None, address);
        self.act(Action::Arrive {
            address: address.to_owned(),
            arrival: Arrival::Link,
        });
    }

    /// Clicks a link inside the page.
    pub fn visit(&mut self, address: &str) {
        self.act(Action::Visit(address.to_owned()));
    }

    /// What the address bar shows.
    pub fn address(&self) -> &str {
        &self.entries[self.place].1
    }

    /// Makes the device a phone.
    pub fn hold_in_hand(&mut self) {
        let screen = ScreenShape {
            is_tall: false,
            is_phone: true,
            is_landscape: false,
            is_handheld: true,
        };
        self.act(Action::Device(Device {
            screen,
            has_touch: true,
            has_mouse: false,
            ..DESKTOP
        }));
    }

    /// Presses and releases a finger or the mouse on a cell of the board.
    pub fn touch(&mut self, cell: Pos, is_mouse: bool) {
        self.act(Action::Resize(CanvasSize {
            extent: Point::both(600.0),
            ratio: 1.0,
        }));
        let camera = self.app.camera();
        let at = camera.origin() + Point::middle(cell) * camera.cell();
        let pointer = |(phase, buttons)| {
            Action::Pointer(Pointer {
                id: 1,
                phase,
                at,
                is_mouse,
                is_first: true,
                buttons,
                shift: false,
                is_secondary: false,
            })
        };
        self.settle(
            [(PointerPhase::Down, 1), (PointerPhase::Up, 0)]
                .map(pointer)
                .into(),
        );
    }

    pub fn backup(&mut self) -> Vec<u8> {
        self.download(PageAction::Download(Download::Backup)).1
    }

    pub fn items(&self) -> Vec<Item> {
        Item::all(self.app.library.store())
    }

    /// The items in the Recent list, the newest first.
    pub fn recent_items(&self) -> Vec<(RecentId, Item)> {
        let entries = self.app.library.history().recent().iter();
        entries
            .filter_map(|entry| Some((entry.id, Item::from_json(&entry.save)?)))
            .collect()
    }

    pub fn import(&mut self, file: &[u8]) {
        self.act(Action::Page(PageAction::Import(file.into())));
    }

    pub fn accept(&mut self, file: &[u8]) {
        self.import(file);
        self.act(Action::Page(PageAction::AcceptImport));
    }

    /// The name and contents of the file that an action downloads.
    pub fn download(&mut self, action: impl Into<Action>) -> (String, Vec<u8>) {
        self.effects.clear();
        self.act(action);
        let file = |effect| {
            if let Effect::Download { name, bytes } = effect {
                Some((name, bytes))
            } else {
                None
            }
        };
        self.effects.drain(..).find_map(file).unwrap()
    }

    pub fn alert(&self) -> Option<String> {
        self.app.view().notices.alert.clone()
    }

    pub fn message(&self) -> String {
        self.app.view().notices.message.clone().unwrap_or_default()
    }

    /// The open dialog's view. `part` picks the variant.
    pub fn dialog_view<V>(&self, part: fn(view::DialogView) -> V) -> V {
        part(Rc::into_inner(self.app.view().dialog).flatten().unwrap())
    }

    pub fn import_view(&self) -> view::ImportView {
        self.dialog_view(|view| pick!(view, view::DialogView::Import))
    }

    pub fn game_view(&self) -> Rc<view::GameView> {
        let view::ScreenView::Game(game) = self.app.view().screen else {
            panic!("no game is in view")
        };
        game
    }

    /// The tool on the screen, which must be a `T`.
    /// What is being played, as Saves names it.
    pub fn title(&self) -> String {
        text::board_title(self.app.lang(), self.app.session().unwrap().attempt())
    }

    fn offers(&self) -> Vec<Offer> {
        let view = self.game_view();
        let ways = &view.result.as_ref().unwrap().ways;
        [
            std::slice::from_ref(&ways.main),
            ways.lesser(),
            ways.in_menu(),
        ]
        .concat()
    }

    /// The labels of the result's buttons, the main one first.
    pub fn ways(&self) -> Vec<&'static str> {
        self.offers()
            .iter()
            .map(|offer| self.app.lang().say(offer.label))
            .collect()
    }

    fn way(&self, label: &str) -> Action {
        self.offers()
            .remove(self.ways().iter().position(|way| *way == label).unwrap())
            .action
    }

    pub fn way_to(&self, label: &str) -> String {
        pick!(self.way(label), Action::Visit)
    }

    pub fn take_way(&mut self, label: &str) {
        self.act(self.way(label));
    }

    /// The result's one line, if it has news.
    pub fn news(&self) -> String {
        match &self.game_view().result.as_ref().unwrap().news {
            Some(
                view::News::Best(line)
                | view::News::Streak(line)
                | view::News::Plain(line)
                | view::News::Promoted(_, line),
            ) => line.clone(),
            None => String::new(),
        }
    }

    pub fn tool<T: Tool>(&self) -> &T {
        let tool: &dyn Any = self.app.tool().unwrap().0;
        tool.downcast_ref().expect("another tool is showing")
    }

    pub fn tool_view<T: Tool, V>(&self, view: fn(&T, &Sources) -> V) -> V {
        view(self.tool(), &self.app.tool().unwrap().1)
    }

    pub fn records_view(&self) -> Rc<view::RecordsView> {
        pick!(self.app.view().screen, view::ScreenView::Records)
    }

    pub fn saves_view(&self) -> view::SavesPage {
        pick!(self.app.view().screen, view::ScreenView::Saves)
    }

    pub fn press(&mut self, name: &str) {
        let command = keys::command("", name);
        self.act(Action::Tool(ToolEvent::Key {
            name: name.to_owned(),
            command,
        }));
    }

    pub fn home_view(&mut self) -> Rc<view::HomeView> {
        self.visit("#/");
        let view::ScreenView::Home(home) = self.app.view().screen else {
            panic!("this is not the home page")
        };
        home
    }

    pub fn step(&mut self, dir: Dir) {
        self.settle(
            [Input::Press(dir), Input::Release(dir)]
                .map(Action::Play)
                .into(),
        );
    }

    /// Steps in and out of the maze's entrance.
    pub fn pace(&mut self, steps: u32) {
        for _ in 0..steps {
            self.step(if self.moves().is_multiple_of(2) {
                Dir::Right
            } else {
                Dir::Left
            });
            self.act(Action::Tick);
        }
    }

    /// Walks out of the maze by the shortest way, with the clock running for `ms` after the first step.
    pub fn escape(&mut self, ms: Ms) {
        if let Some(maze) = self
            .app
            .session()
            .unwrap()
            .board()
            .downcast::<crate::games::rulemaze::RuleMaze>()
        {
            for (index, (dir, _)) in maze.best_way().into_iter().enumerate() {
                self.step(dir);
                self.wait(if index == 0 { ms } else { 0 });
            }
            return;
        }
        let way = self
            .app
            .session()
            .unwrap()
            .board()
            .downcast::<Maze>()
            .unwrap()
            .way_out()
            .unwrap();
        for (index, tile) in way.into_iter().enumerate() {
            let board = self.app.session().unwrap().board();
            self.step(
                board
                    .downcast::<Maze>()
                    .unwrap()
                    .plan()
                    .dir_to(board.focus(), tile)
                    .unwrap(),
            );
            self.wait(if index == 0 { ms } else { 0 });
        }
    }

    pub fn moves(&self) -> u32 {
        self.app.session().unwrap().board().moves()
    }

    pub fn is_assisted(&self) -> bool {
        self.game_view().is_assisted
    }

    pub fn accept_offer(&mut self) {
        self.act(self.app.view().notices.offer.clone().unwrap().action);
    }

    /// Saves the game in a new slot.
    pub fn save(&mut self, name: &str) -> Key {
        let before = self.app.library.store().keys();
        self.act(Action::Page(PageAction::Save {
            over: None,
            name: name.into(),
        }));
        self.slots()
            .into_iter()
            .map(|(key, _)| key)
            .find(|key| !before.contains(key))
            .unwrap()
    }

    /// The moves of each readable game in a slot.
    pub fn slots(&self) -> Vec<(Key, u32)> {
        self.with_moves(
            self.app
                .library
                .store()
                .keys()
                .into_iter()
                .filter(|key| matches!(key, Key::Slot(_))),
        )
    }

    /// The moves of each recent game, the newest first.
    pub fn recent(&self) -> Vec<(Key, u32)> {
        self.with_moves(
            self.app
                .library
                .history()
                .recent()
                .iter()
                .map(|game| Key::Recent(game.id)),
        )
    }

    fn with_moves(&self, keys: impl Iterator<Item = Key>) -> Vec<(Key, u32)> {
        let moves = |key: &Key| {
            Some(
                Save::read(&self.app.library.stored_game(key)?)
                    .ok()?
                    .board
                    .moves(),
            )
        };
        keys.filter_map(|key| moves(&key).map(|moves| (key, moves)))
            .collect()
    }

    pub fn record_count(&self) -> usize {
        self.app.library.history().records.all().count()
    }
}

impl From<PageAction> for Action {
    fn from(action: PageAction) -> Action {
        Action::Page(action)
    }
}
