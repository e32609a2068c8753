//! Takes the replies of the worker and the reader, and their failures.

use super::ToolEvent;
use crate::app::worker_queue::Purpose;
use crate::app::{App, Failure, Screen, text};
use crate::engine::session::Input;
use crate::jobs::files::Opened;
use crate::jobs::{Output, Program, Reply};
use crate::store::link::Page;
use crate::text::{Keyword, words};
use crate::{files, jobs};

impl App {
    pub(super) fn receive(&mut self, reply: &[u8]) {
        let Ok(Reply { id, output }) = postcard::from_bytes(reply) else {
            for &program in Program::ALL {
                self.give_up_on(program, Failure::NotLoaded);
            }
            return;
        };
        self.messages.note_worker_reply();
        let Some((purpose, question)) = self.worker.finish(id) else {
            return;
        };
        match (purpose, output) {
            (Purpose::Board, Output::Dealt(snapshot)) => self.receive_board(snapshot.as_deref()),
            (Purpose::File, Output::Opened(opened)) => self.receive_file(opened),
            (Purpose::Replay, Output::Opened(opened)) => self.keep_replay(opened),
            (Purpose::Game(kind), Output::Answer(answer)) => {
                let is_seen =
                    self.navigation.game() == Some(kind) && self.navigation.dialog().is_none();
                self.change(kind, &mut |session| {
                    session.receive(question, &answer);
                    if !is_seen && session.is_clock_running() {
                        session.handle(Input::Pause);
                    }
                });
            }
            (Purpose::Tool, Output::Dealt(snapshot)) => self.send_to_tool(ToolEvent::Dealt(
                snapshot.and_then(|json| jobs::board_of(&json, None)),
            )),
            (Purpose::Tool, Output::Answer(answer)) => self.send_to_tool(ToolEvent::Answer(answer)),
            (Purpose::Tool, Output::Findings(findings)) => {
                self.send_to_tool(ToolEvent::Findings(findings));
            }
            _ => {}
        }
    }

    /// Gives up everything that is being worked on.
    pub(super) fn cancel(&mut self) {
        let mut waiting = self.worker.stop(Program::Worker);
        waiting.extend(self.worker.stop(Program::Reader));
        self.disappoint(&waiting);
        if !waiting.is_empty() {
            self.show_message(words::CANCELLED, None);
        }
    }

    pub(super) fn give_up_on(&mut self, program: Program, failure: Failure) {
        let waiting = self.worker.stop(program);
        if program == Program::Reader && failure == Failure::Crashed {
            // Only the reader of other programs' replays is known to panic, on damaged ones.
            let refusal = Opened::Refused(self.lang().text(files::text::DAMAGED_REPLAY));
            return if waiting.contains(&Purpose::Replay) {
                self.keep_replay(refusal);
            } else {
                self.receive_file(refusal);
            };
        }
        self.disappoint(&waiting);
        if !waiting.is_empty() {
            self.messages
                .warn_of_worker(self.lang().text(text::WORKER_FAILED));
        }
    }

    /// Tells those who were waiting that no reply will come.
    fn disappoint(&mut self, waiting: &[Purpose]) {
        for &purpose in waiting {
            match purpose {
                Purpose::Game(kind) => {
                    self.change(kind, &mut |session| session.handle(Input::Cancel));
                }
                Purpose::File => self.close_dialog(),
                Purpose::Tool | Purpose::Replay => self.send_to_tool(ToolEvent::Cancelled),
                Purpose::Board => self.navigate(match self.navigation.screen().page() {
                    Page::Game(kind) if self.library.session(kind).is_some() => Screen::Game(kind),
                    _ => Screen::Home,
                }),
            }
        }
    }
}
