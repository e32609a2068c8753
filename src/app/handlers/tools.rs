//! Runs the tool on the screen, and carries out what it requests.

use super::ToolEvent;
use crate::app::import::Import;
use crate::app::tool::{Context, Files, Start, ToolPage, ToolRequest};
use crate::app::worker_queue::Purpose;
use crate::app::{App, Effect, Page, Screen, ToolScreen, text};
use crate::engine::link::Query;
use crate::engine::scene::Colours;
use crate::engine::session::{Attempt, Session};
use crate::jobs::Task;
use crate::store::to_json;

impl App {
    pub(super) fn open_tool(&mut self, page: &'static ToolPage, values: Query) {
        // What such a tool is given while it is open is one more edit, and not a new start.
        let takes_more = matches!(page.files, Files::Positions | Files::Screenshots);
        if takes_more && self.page() == Page::Tool(page) && self.navigation.tool().is_some() {
            self.close_dialog();
        } else if let Some(screen) = self.navigation.take_set_aside(page) {
            self.navigate(Screen::Tool(screen));
            self.send_to_tool(ToolEvent::Reopened);
        } else {
            self.navigate(Screen::Tool(ToolScreen::new(page, values.clone())));
        }

        self.send_to_tool(ToolEvent::Open(values));
    }

    /// Opens a tool, and gives it an event as soon as it is there.
    pub(super) fn give_to_tool(&mut self, page: &'static ToolPage, event: ToolEvent) {
        self.visit(&page.route.address());
        match self.navigation.screen_mut() {
            Screen::Awaiting(awaited) => awaited.event = Some(event),
            _ => self.send_to_tool(event),
        }
    }

    pub(super) fn send_to_tool(&mut self, event: ToolEvent) {
        let lang = self.lang();
        let Some(screen) = self.navigation.tool_mut() else {
            return;
        };
        let mut context = Context {
            now: self.now.ms,
            wall: self.now.wall,
            lang,
            games: self.library.sessions().collect(),
            store: self.library.store(),
            history: self.library.history(),
            site: &self.site,
            seed: self.rng.seed(),
            requests: Vec::new(),
            asker: &mut self.asker,
        };
        self.tool_revision = self.tool_revision.wrapping_add(1);
        let has_new_values = screen.handle(event, &mut context).unwrap_or_else(|why| {
            self.messages.warn(why);
            false
        });
        if let Some(pages) = self.parts.pages() {
            for request in context.requests {
                (pages.carry_out)(self, request);
            }
            if has_new_values {
                (pages.keep_tool)(self);
            }
        }
        self.with_viewport(|viewport, viewed| viewport.keep_framed(viewed));
        self.repaint();
    }

    pub(in crate::app) fn carry_out(&mut self, request: ToolRequest) {
        match request {
            ToolRequest::Find(id) => self.library.find_game(id),
            ToolRequest::Ask(asking) => {
                self.worker.ask(Purpose::ToolQuestion, &asking, self.now.ms);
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
                self.worker.post(Purpose::Findings, task, self.now.ms);
            }
            ToolRequest::Deal(recipe) => {
                let task = Task::Deal {
                    game: recipe.kind().info().word,
                    values: &recipe.values().to_string(),
                };
                self.worker.post(Purpose::ToolBoard, task, self.now.ms);
            }
            ToolRequest::Save(item) => {
                self.save_item(&item);
                self.send_to_tool(ToolEvent::ItemsChanged);
                self.keep_tool();
            }
            ToolRequest::Delete(key) => self.delete_item(&key),
            ToolRequest::KeepChallenge(challenge) => self.library.keep_challenge(challenge),
            ToolRequest::Continue(id, rival) => self.continue_try(id, rival),
            ToolRequest::CopyLink(address) => self.effects.push(Effect::CopyLink(address)),
            ToolRequest::Keep(file) => self.worker.post(
                Purpose::Replay,
                Import::of(file).task(self.lang()),
                self.now.ms,
            ),
            ToolRequest::Send(challenge) => self.offer_challenge(challenge),
            ToolRequest::Play(start) => self.play_from_tool(start),
            ToolRequest::Star(id, is_starred) => self.library.star(id, is_starred),
            ToolRequest::NoteHelp(kind) => {
                self.change(kind, &mut Session::note_help);
                self.library.autosave(kind);
            }
            ToolRequest::Visit(address) => self.visit(&address),
            ToolRequest::Download { name, bytes } => {
                self.effects.push(Effect::Download { name, bytes });
            }
            ToolRequest::ResetBoard => {
                self.with_viewport(|viewport, viewed| viewport.open(viewed, None));
            }
            ToolRequest::ReadAgain(file, corners) => {
                self.begin_import(Import::between(file, corners));
            }
            ToolRequest::DownloadPng {
                name,
                drawing,
                cell,
            } => {
                self.effects.push(Effect::DownloadPng {
                    name,
                    drawing,
                    cell,
                    colours: Colours::LightTheme,
                });
            }
            ToolRequest::Copy(text) => self.effects.push(Effect::Copy(text)),
            ToolRequest::Share(address) => self.effects.push(Effect::ShareLink {
                address,
                text: None,
            }),
        }
    }

    fn play_from_tool(&mut self, start: Start) {
        let assisted = start.kind.is_help(start.board.kind().info());
        let fresh = self.new_attempt(start.recipe);
        let attempt = Attempt {
            elapsed_ms: start.elapsed_ms,
            kind: start.kind,
            assisted,
            daily: fresh.daily.filter(|_| !assisted),
            ..fresh
        };
        self.start_session(start.board, attempt, None, text::SET_ASIDE);
    }
}
