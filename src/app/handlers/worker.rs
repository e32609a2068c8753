//! Takes the replies of the worker and the reader, and their failures.

use super::ToolEvent;
use crate::app::worker_queue::Purpose;
use crate::app::{App, Dialog, Effect, Failure, Page, Screen, text};
use crate::engine::game::Answer;
use crate::engine::session::Input;
use crate::jobs;
use crate::jobs::{Program, Reply};
use crate::text::{Keyword, words};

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
        match purpose {
            Purpose::Board => {
                if let Ok(snapshot) = postcard::from_bytes(output) {
                    self.receive_board(snapshot);
                }
            }
            Purpose::Game(kind) => {
                let answer = Answer::new(question, output.to_vec());
                let is_seen =
                    self.navigation.game() == Some(kind) && self.navigation.dialog().is_none();
                self.change(kind, &mut |session| {
                    session.receive(&answer);
                    if !is_seen && session.is_clock_running() {
                        session.handle(Input::Pause);
                    }
                });
            }
            Purpose::Advice => self.advice.receive(
                &Answer::new(question, output.to_vec()),
                self.library.store(),
            ),
            Purpose::ToolQuestion => {
                self.send_to_tool(ToolEvent::Answer(Answer::new(question, output.to_vec())));
            }
            Purpose::File | Purpose::Replay | Purpose::ToolBoard | Purpose::Findings => {
                if let Some(pages) = self.parts.pages() {
                    (pages.receive)(self, purpose, output);
                }
            }
        }
    }

    /// Takes the replies that only the pages and the tools ask for.
    pub(in crate::app) fn receive_on_page(&mut self, purpose: Purpose, output: &[u8]) {
        let _ = match purpose {
            Purpose::File => postcard::from_bytes(output).map(|opened| self.receive_file(opened)),
            Purpose::Replay => postcard::from_bytes(output).map(|opened| self.keep_replay(opened)),
            Purpose::ToolBoard => postcard::from_bytes(output).map(|snapshot: Option<&str>| {
                self.send_to_tool(ToolEvent::Dealt(
                    snapshot.and_then(|json| jobs::board_of(json, None)),
                ));
            }),
            Purpose::Findings => postcard::from_bytes(output)
                .map(|findings| self.send_to_tool(ToolEvent::Findings(findings))),
            Purpose::Board | Purpose::Game(_) | Purpose::ToolQuestion | Purpose::Advice => Ok(()),
        };
    }

    /// Gives up everything that is being worked on.
    pub(super) fn cancel(&mut self) {
        let mut waiting = self.worker.stop(Program::Worker);
        waiting.extend(self.worker.stop(Program::Reader));
        self.cancel_jobs(&waiting);
        if !waiting.is_empty() {
            self.show_message(words::CANCELLED, None);
        }
    }

    pub(super) fn give_up_on(&mut self, program: Program, failure: Failure) {
        let waiting = self.worker.stop(program);
        if program == Program::Reader && failure == Failure::Crashed {
            let lang = self.lang();
            if waiting.contains(&Purpose::Replay) {
                self.send_to_tool(ToolEvent::Kept(Err(lang.text(text::FILE_CRASHED))));
            } else if let Some(Dialog::Import(import)) = self.navigation.dialog_mut() {
                import.refuse(lang.text(if import.is_picture() {
                    text::PICTURE_CRASHED
                } else {
                    text::FILE_CRASHED
                }));
            }
            return;
        }
        self.cancel_jobs(&waiting);
        if !waiting.is_empty() {
            self.messages
                .warn_of_worker(self.lang().text(text::WORKER_FAILED));
            self.effects.push(Effect::LoadFailed);
        }
    }

    /// Tells those who were waiting that no reply will come.
    fn cancel_jobs(&mut self, waiting: &[Purpose]) {
        for &purpose in waiting {
            match purpose {
                Purpose::Game(kind) => {
                    self.change(kind, &mut |session| session.handle(Input::Cancel));
                }
                Purpose::Advice => {}
                Purpose::File => self.close_dialog(),
                Purpose::ToolQuestion
                | Purpose::ToolBoard
                | Purpose::Findings
                | Purpose::Replay => self.send_to_tool(ToolEvent::Cancelled),
                Purpose::Board => self.navigate(match self.navigation.screen().page() {
                    Page::Game(kind) if self.library.session(kind).is_some() => Screen::Game(kind),
                    _ => Screen::Home,
                }),
            }
        }
    }
}
