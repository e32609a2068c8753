//! The app's side of the worker: what has been asked, and what is still wanted.

use super::navigation::Screen;
use super::{App, Dialog, Effect, text};
use crate::engine::Ms;
use crate::engine::game::Kind;
use crate::engine::session::{Input, Phase};
use crate::jobs::{Job, JobId, Output, Task};
use crate::text::words;
use crate::tools::ToolEvent;

/// Work that takes longer than this is shown, with a way to cancel it.
const SHOW_BUSY_AFTER: Ms = 300;

/// Who awaits a job.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Board,
    Question(Kind),
    File,
    Tool,
}

/// A job that has not been answered.
struct Pending {
    id: JobId,
    purpose: Purpose,
    since: Ms,
    /// Kept so that it can be given to a new worker.
    message: Vec<u8>,
}

/// The jobs that are awaited. A reply to any other is dropped, so replies may come late and in any order.
#[derive(Default)]
pub struct WorkerQueue {
    pending: Vec<Pending>,
    last_id: JobId,
    is_started: bool,
    effects: Vec<Effect>,
}

impl WorkerQueue {
    pub fn start(&mut self) {
        if !std::mem::replace(&mut self.is_started, true) {
            self.effects.push(Effect::StartWorker);
        }
    }

    pub fn post(&mut self, purpose: Purpose, task: Task, now: Ms) {
        self.last_id = JobId(self.last_id.0 + 1);
        let message = postcard::to_allocvec(&Job {
            id: self.last_id,
            task,
        })
        .unwrap_or_default();
        self.effects.push(Effect::Post(message.clone()));
        self.pending.push(Pending {
            id: self.last_id,
            purpose,
            since: now,
            message,
        });
    }

    /// Stops work that nobody awaits any more. The only way to interrupt a worker is to end it, so the jobs that are
    /// still wanted go to a new one.
    pub fn abandon(&mut self, purpose: Purpose) {
        let count = self.pending.len();
        self.pending.retain(|job| job.purpose != purpose);
        if self.pending.len() < count {
            self.restart();
        }
    }

    pub fn restart(&mut self) {
        self.is_started = !self.pending.is_empty();
        self.effects.push(Effect::StopWorker);
        self.effects.extend(
            self.pending
                .iter()
                .map(|job| Effect::Post(job.message.clone())),
        );
    }

    /// Ends the worker, and returns who was waiting for it.
    fn abandon_all(&mut self) -> Vec<Purpose> {
        let waiting = self.pending.drain(..).map(|job| job.purpose).collect();
        self.restart();
        waiting
    }

    /// Who awaits the job, if anyone still does.
    fn finish(&mut self, id: JobId) -> Option<Purpose> {
        let index = self.pending.iter().position(|job| job.id == id)?;
        Some(self.pending.remove(index).purpose)
    }

    /// How long the worker has been busy, once that is long enough to mention.
    pub fn seconds_waited(&self, now: Ms) -> Option<u32> {
        let waited = now.saturating_sub(self.pending.first()?.since);
        (waited >= SHOW_BUSY_AFTER).then_some((waited / 1000) as u32)
    }

    /// When [`WorkerQueue::seconds_waited`] next changes.
    pub fn next_due(&self, now: Ms) -> Option<Ms> {
        let since = self.pending.first()?.since;
        Some(
            since
                + self
                    .seconds_waited(now)
                    .map_or(SHOW_BUSY_AFTER, |seconds| Ms::from(seconds + 1) * 1000),
        )
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

impl App {
    pub(super) fn receive(&mut self, reply: &[u8]) {
        let Ok((id, result)) = postcard::take_from_bytes(reply) else {
            return self.give_up_on_worker();
        };
        let purpose = self.worker.finish(id);
        if let (Some(Purpose::File), Some(full)) = (purpose, self.full) {
            return (full.receive_file)(self, result);
        }
        let Ok(output) = postcard::from_bytes(result) else {
            return;
        };
        match (purpose, output) {
            (Some(Purpose::Board), Output::Dealt(snapshot)) => {
                self.receive_board(snapshot.as_deref());
            }
            (Some(Purpose::Question(kind)), Output::Answer(answer)) => {
                let is_seen =
                    self.navigation.game() == Some(kind) && self.navigation.dialog.is_none();
                self.change(kind, &mut |session| {
                    session.receive(&answer);
                    if !is_seen && session.phase() == Phase::Playing {
                        session.handle(Input::Pause);
                    }
                });
            }
            (Some(Purpose::Tool), Output::Answer(answer)) => {
                self.send_to_tool(ToolEvent::Answer(answer));
            }
            (Some(Purpose::Tool), Output::Findings(findings)) => {
                self.send_to_tool(ToolEvent::Findings(findings));
            }

            _ => {}
        }
    }

    /// Gives up everything that the worker was asked.
    pub(super) fn cancel(&mut self) {
        for purpose in self.worker.abandon_all() {
            match purpose {
                Purpose::Question(kind) => {
                    self.change(kind, &mut |session| session.handle(Input::Cancel));
                }
                Purpose::File if matches!(self.navigation.dialog, Some(Dialog::Import(_))) => {
                    self.close_dialog();
                }
                Purpose::Tool => self.send_to_tool(ToolEvent::Cancelled),
                Purpose::File | Purpose::Board => {}
            }
        }
        if let Screen::Generating(recipe) = &self.navigation.screen {
            let kind = recipe.kind();
            self.navigate(if self.games.get(kind).is_some() {
                Screen::Game(kind)
            } else {
                Screen::Home
            });
            self.show_message(words::CANCELLED, None);
        }
    }

    pub(super) fn give_up_on_worker(&mut self) {
        self.cancel();
        self.messages.warn(self.lang().text(text::WORKER_FAILED));
    }
}
