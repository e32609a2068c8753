//! Has each finished game judged by the tool that advises on it, so that a finding can show outside that tool.

use super::App;
use super::page::Page;
use super::tool::{Offered, ToolPage};
use super::worker_queue::Purpose;
use crate::engine::game::{Answer, Asker, Asking, Kind};
use crate::engine::parts::Table;
use crate::engine::scene::Sprite;
use crate::engine::scene::sprites;
use crate::engine::session::Session;
use crate::store::{History, Store};
use crate::text::{Lang, Phrase};

/// By its route, the code of each tool that is [`Offered::AsAdviser`].
pub static ADVISERS: Table<dyn Adviser + Sync> = Table::new();

/// Stores what the worker found in a game.
pub type Note = Box<dyn FnMut(&Answer, &Store)>;

/// What a tool does for its game while it is not on the screen.
pub trait Adviser {
    /// The question about a game that ended at `wall`, if it is worth judging.
    fn judge(&self, game: &Session, wall: u64, asker: &mut Asker) -> Option<(Asking, Note)>;

    /// What it has to say first, in one line.
    fn finding(&self, history: &History, store: &Store, lang: Lang) -> Option<String>;
}

/// An adviser's line, and the way to its page.
#[derive(Debug, PartialEq)]
pub struct Finding {
    pub sprite: Sprite,
    pub name: Phrase,
    pub line: String,
    pub address: String,
}

/// The game that is being judged. One that is overtaken is left for the tool to judge when it opens.
#[derive(Default)]
pub struct Advice {
    asker: Asker,
    awaited: Option<Note>,
    judged: u32,
}

impl Advice {
    pub fn revision(&self) -> u32 {
        self.judged
    }

    pub fn receive(&mut self, answer: &Answer, store: &Store) {
        if let Some(note) = &mut self.awaited {
            note(answer, store);
            self.judged += 1;
        }
    }
}

impl App {
    /// `None` until its part has arrived.
    fn adviser(&self, kind: Kind) -> Option<&'static ToolPage> {
        self.tools.of_game(kind).find(|page| {
            page.offered.contains(&Offered::AsAdviser)
                && self.parts.has(Page::Tool(page).part(self.tools))
        })
    }

    pub(super) fn seek_advice(&mut self, kind: Kind) {
        if let Some((page, game)) = self.adviser(kind).zip(self.library.session(kind))
            && let Some((asking, note)) =
                ADVISERS
                    .get(page.route.0)
                    .judge(game, self.now.wall, &mut self.advice.asker)
        {
            self.advice.awaited = Some(note);
            self.worker.ask(Purpose::Advice, &asking, self.now.ms);
        }
    }

    pub(super) fn finding(&self, kind: Kind) -> Option<Finding> {
        let page = self.adviser(kind)?;
        let line = ADVISERS.get(page.route.0).finding(
            self.library.history(),
            self.library.store(),
            self.lang(),
        )?;
        Some(Finding {
            sprite: sprites::OWL,
            name: page.name,
            line,
            address: page.route.address(),
        })
    }
}
