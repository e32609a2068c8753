//! Runs the tool on the screen, and carries out what it requests.

use super::ToolEvent;
use crate::app::import::Import;
use crate::app::worker_queue::Purpose;
use crate::app::{App, Effect, Screen, ToolScreen};
use crate::engine::link::Query;
use crate::engine::session::{Attempt, AttemptKind, Session};
use crate::jobs::Task;
use crate::store::link::ToolPage;
use crate::store::to_json;
use crate::tools::{Context, Start, ToolRequest};

impl App {
    pub(super) fn open_tool(&mut self, page: ToolPage, values: Query) {
        // The analysis board takes a pasted position as one more edit, and the next screenshot needs no setting up.
        let takes_it = matches!(page, ToolPage::Analysis | ToolPage::Screenshot)
            && self
                .navigation
                .tool()
                .is_some_and(|screen| screen.page() == page);
        if takes_it {
            self.close_dialog();
        } else if let Some(screen) = self.navigation.take_set_aside(page) {
            self.navigate(Screen::Tool(screen));
            self.send_to_tool(ToolEvent::Reopened);
        } else {
            self.navigate(Screen::Tool(ToolScreen::new(page, values.clone())));
        }

        self.send_to_tool(ToolEvent::Open(values));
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
        };
        if let Err(why) = screen.handle(event, &mut context) {
            self.messages.warn(why);
        }
        for request in context.requests {
            self.grant(request);
        }
        self.with_viewport(|viewport, viewed| viewport.keep_framed(viewed));
        self.repaint();
    }

    fn grant(&mut self, request: ToolRequest) {
        match request {
            ToolRequest::Find(id) => self.library.find_game(id),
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
            ToolRequest::Deal(recipe) => {
                let task = Task::Deal {
                    game: recipe.kind().info().word,
                    values: &recipe.values().to_string(),
                };
                self.worker.post(Purpose::Tool, task, self.now.ms);
            }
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
            ToolRequest::DownloadPng { name, slide } => {
                self.effects.push(Effect::DownloadSlide { name, slide });
            }
            ToolRequest::Copy(text) => self.effects.push(Effect::Copy(text)),
            ToolRequest::Share(address) => self.effects.push(Effect::ShareLink {
                address,
                text: None,
            }),
        }
    }

    fn play_from_tool(&mut self, start: Start) {
        // A first try at a friend's challenge is an ordinary game.
        let is_fresh = match &start.kind {
            AttemptKind::Race(rival) => rival.challenge.is_some(),
            kind => *kind == AttemptKind::Real,
        };
        let fresh = self.new_attempt(start.recipe);
        let attempt = Attempt {
            elapsed_ms: start.elapsed_ms,
            kind: start.kind,
            assisted: !is_fresh,
            daily: fresh.daily.filter(|_| is_fresh),
            ..fresh
        };
        self.start_session(start.board, attempt, None);
    }
}
