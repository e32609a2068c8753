//! Runs the tool on the screen, and carries out what it requests.

use super::navigation::{Dialog, Screen};
use super::worker_queue::Purpose;
use super::{App, Effect};
use crate::engine::Ms;
use crate::engine::link::Query;
use crate::engine::session::{Attempt, Session};
use crate::games;
use crate::jobs::Task;
use crate::store::link::ToolPage;
use crate::store::to_json;
use crate::tools::{
    Context, Start, Tool, ToolEvent, ToolRequest, {self},
};

/// Safari allows a hundred changes of the address in half a minute. After a burst, these come this far apart.
const ADDRESS_INTERVAL: Ms = 500;
const ADDRESS_BURST: Ms = 20 * ADDRESS_INTERVAL;

/// A tool's place on the screen.
pub struct ToolScreen {
    pub page: ToolPage,
    /// The values that the address shows.
    pub values: Query,
    /// `None` while the tools load, and if the address was refused.
    pub tool: Option<Box<dyn Tool>>,
    pub is_refused: bool,
    /// The time up to which changes of the address have used their allowance, and whether one waits for more.
    allowance_used: Ms,
    is_address_stale: bool,
}

impl ToolScreen {
    pub fn next_due(&self) -> Option<Ms> {
        let address = self
            .is_address_stale
            .then(|| self.allowance_used.saturating_sub(ADDRESS_BURST));
        address
            .into_iter()
            .chain(self.tool.as_ref()?.next_due())
            .min()
    }

    fn update_address(&mut self, now: Ms) {
        let values = self
            .tool
            .as_ref()
            .and_then(|tool| tool.values())
            .filter(|values| *values != self.values);
        self.is_address_stale = values.is_some() && now + ADDRESS_BURST < self.allowance_used;
        if let Some(values) = values.filter(|_| !self.is_address_stale) {
            self.values = values;
            self.allowance_used = self.allowance_used.max(now) + ADDRESS_INTERVAL;
        }
    }
}

impl App {
    pub(super) fn open_tool(&mut self, page: ToolPage, values: Query) {
        // The analysis board takes a pasted position as one more edit, which can be undone.
        let takes_it = page == ToolPage::Analysis
            && self
                .navigation
                .tool()
                .is_some_and(|screen| screen.page == page);
        if takes_it {
            self.close_dialog();
        } else {
            let values = values.clone();
            self.navigate(Screen::Tool(ToolScreen {
                page,
                values,
                tool: None,
                is_refused: false,
                allowance_used: 0,
                is_address_stale: false,
            }));
        }

        self.send_to_tool(ToolEvent::Open(values));
    }

    pub(super) fn send_to_tool(&mut self, event: ToolEvent) {
        if let Some(full) = self.full {
            (full.run_tool)(self, event);
        }
    }

    pub(super) fn run_tool(&mut self, event: ToolEvent) {
        let lang = self.lang();
        let Screen::Tool(screen) = &mut self.navigation.screen else {
            return;
        };
        let games = games::ALL
            .iter()
            .filter_map(|&kind| self.games.get(kind))
            .collect();
        let mut context = Context {
            now: self.now.ms,

            lang,
            games,
            store: &self.store,
            seed: self.rng.seed(),
            requests: Vec::new(),
        };
        match (&mut screen.tool, event) {
            (Some(tool), event) => tool.handle(event, &mut context),
            (None, ToolEvent::Open(values)) => {
                match tools::open(screen.page, &values, &mut context) {
                    Ok(tool) => screen.tool = Some(tool),
                    Err(why) => {
                        screen.is_refused = true;
                        self.messages.warn(why);
                    }
                }
            }
            (None, _) => {}
        }
        screen.update_address(self.now.ms);
        for request in context.requests {
            self.grant(request);
        }

        self.with_viewport(|viewport, viewed| viewport.keep_framed(viewed));
        self.repaint();
    }

    fn grant(&mut self, request: ToolRequest) {
        match request {
            ToolRequest::Find(id) => self.find_kept_game(id),
            ToolRequest::Ask { game, question } => {
                let task = Task::Ask {
                    game: game.info().word,
                    question: &question,
                };
                self.worker.post(Purpose::Tool, task, self.now.ms);
            }
            ToolRequest::Review(save) => {
                let Some(log) = &save.log else { return };
                let (start, _) = log.rewind(&*save.board);
                let start = to_json(&start.snapshot());
                let task = Task::Review {
                    start: &start,
                    began_ms: log.began_ms,
                    moves: &log.bytes,
                    lang: self.lang(),
                };
                self.worker.post(Purpose::Tool, task, self.now.ms);
            }
            ToolRequest::Play(start) => self.play_from_tool(start),
            ToolRequest::Star(id, is_starred) => self.history.star(id, is_starred),
            ToolRequest::NoteHelp(kind) => {
                self.change(kind, &mut Session::note_help);
                self.autosave(kind);
            }
            ToolRequest::Visit(address) => self.visit(&address),
            ToolRequest::Download { name, text } => self.effects.push(Effect::Download {
                name,
                bytes: text.into_bytes(),
            }),
            ToolRequest::ResetBoard => {
                self.with_viewport(|viewport, viewed| viewport.open(viewed, None));
            }
            ToolRequest::Copy(text) => self.open_dialog(Dialog::Copy(text)),
        }
    }

    fn play_from_tool(
        &mut self,
        Start {
            board,
            recipe,
            practice_from_ms,
            ghost,
        }: Start,
    ) {
        let kind = board.kind();
        let attempt = Attempt {
            elapsed_ms: practice_from_ms.unwrap_or(0),
            is_practice: practice_from_ms.is_some(),
            assisted: true,
            ..Attempt::new(self.rng.seed(), recipe)
        };
        self.start_session(board, attempt, None);
        if let Some(session) = self.games.get_mut(kind) {
            session.set_ghost(ghost);
        }
    }
}
