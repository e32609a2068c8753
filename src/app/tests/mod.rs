//! The whole app, run natively: several tabs, a disk that can fill, and a worker that can be late.

mod fourth_game;
mod jobs;
mod saving;

use std::cell::Cell;
use std::rc::Rc;

use super::*;
use crate::engine::game::{Kind, ScreenShape};
use crate::games;
use crate::grid::Dir;
use crate::inspect::READER;
use crate::store::{Full, Key};

const MAZE: &str = "#/maze?w=11&h=11&level=natural&algo=backtracker&seed=1";
const OTHER_MAZE: &str = "#/maze?w=11&h=11&level=natural&algo=backtracker&seed=2";

/// Refuses any write that would take it past its limit, as a browser does.
#[derive(Clone, Default)]
struct Disk(Memory, Rc<Cell<Option<usize>>>);

impl Disk {
    fn used(&self) -> usize {
        self.keys()
            .iter()
            .filter_map(|key| self.get(key))
            .map(|value| value.len())
            .sum()
    }
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        let needed = self.used() + value.len() - self.get(key).map_or(0, |old| old.len());
        if self.1.get().is_some_and(|limit| needed > limit) {
            Err(Full)
        } else {
            self.0.set(key, value)
        }
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}

fn kind(word: &str) -> Kind {
    games::find(word).unwrap()
}

/// One page of the app, and its worker.
struct Tab {
    app: App,
    /// While set, the worker's replies wait in `replies` for the test to deliver, in any order.
    is_worker_late: bool,
    replies: Vec<Vec<u8>>,
    effects: Vec<Effect>,
}

impl Tab {
    fn open(disk: &Disk, address: &str) -> Tab {
        thread_local!(static ENTROPY: Cell<u64> = const { Cell::new(0) });
        let device = Device {
            lang: Lang::English,
            screen: ScreenShape {
                is_phone: false,
                is_landscape: true,
            },
            has_touch: false,
            is_handheld: false,
            prefers_dark: false,
            prefers_stillness: false,
        };
        let entropy = Seed(ENTROPY.replace(ENTROPY.get() + 1));
        let app = App::new(
            Some(Box::new(disk.clone())),
            device,
            entropy,
            Now::default(),
        );
        let mut tab = Tab {
            app,
            is_worker_late: false,
            replies: Vec::new(),
            effects: Vec::new(),
        };
        tab.visit(address);
        tab
    }

    /// Acts a third of a second after the last action.
    fn act(&mut self, action: Action) {
        let now = Now {
            ms: self.app.now.ms + 333,
            ..self.app.now
        };
        for effect in self.app.dispatch(action, now) {
            match effect {
                Effect::Post(job) => self.replies.push(run_job(&job, READER.decoder).unwrap()),
                other => self.effects.push(other),
            }
        }
        while !self.is_worker_late && !self.replies.is_empty() {
            self.deliver(0);
        }
    }

    fn deliver(&mut self, index: usize) {
        let reply = self.replies.remove(index);
        self.act(Action::Reply(reply));
    }

    fn import(&mut self, file: &[u8]) {
        self.act(Action::Import {
            bytes: file.into(),
            game: None,
        });
    }

    fn alert(&self) -> Option<String> {
        self.app.view().notices.alert.clone()
    }

    fn import_view(&self) -> Rc<view::ImportView> {
        let Some(view::DialogView::Import(import)) = &*self.app.view().dialog else {
            panic!("no file is being opened")
        };
        import.clone()
    }

    fn visit(&mut self, address: &str) {
        self.act(Action::Visit(address.to_owned()));
    }

    /// Steps in and out of the maze's entrance.
    fn pace(&mut self, steps: u32) {
        for _ in 0..steps {
            let dir = if self.moves().is_multiple_of(2) {
                Dir::Right
            } else {
                Dir::Left
            };
            for input in [Input::Press(dir), Input::Release(dir)] {
                self.app.dispatch(Action::Play(input), self.app.now);
            }
            self.act(Action::Tick);
        }
    }

    fn moves(&self) -> u32 {
        self.app.session().unwrap().board().moves()
    }

    fn is_assisted(&self) -> bool {
        self.app.session().unwrap().attempt().assisted
    }

    fn accept_offer(&mut self) {
        self.act(self.app.view().notices.offer.clone().unwrap().action);
    }

    /// The moves of each readable game in a slot.
    fn slots(&self) -> Vec<(Key, u32)> {
        let slots = self
            .app
            .store
            .slots()
            .into_iter()
            .filter(|slot| matches!(slot.key, Key::Slot(_)));
        slots
            .filter_map(|slot| Some((slot.key, slot.save.ok()?.board.moves())))
            .collect()
    }
}
