//! The app's side of the worker and the reader: what has been asked, and what is still wanted.

use super::Effect;
use crate::engine::game::{Asking, Kind, QuestionId};
use crate::engine::{Ms, encode};
use crate::jobs::{Job, JobId, Program, Task};
use crate::text::Keyword;

/// Work that takes longer than this is shown, with a way to cancel it.
const SHOW_BUSY_AFTER: Ms = 300;

/// Who awaits a job.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Board,
    /// A question from a game's controls.
    Game(Kind),
    File,
    /// A file that a tool wants kept for review.
    Replay,
    /// A tool's question, a board that it wants, and a review.
    ToolQuestion,
    ToolBoard,
    Findings,
    /// Nobody waits for it, so it is never shown as work and its failure is not told.
    Advice,
}

/// A job that has not been answered.
struct Pending {
    id: JobId,
    purpose: Purpose,
    /// Which question it is, if it is one.
    question: QuestionId,
    program: Program,
    since: Ms,
    /// Kept so that it can be given to a new worker.
    message: Vec<u8>,
}

/// The jobs that are awaited. A reply to any other is dropped, so replies may come late and in any order.
#[derive(Default)]
pub struct WorkerQueue {
    pending: Vec<Pending>,
    last_id: JobId,
    started: Vec<Program>,
    effects: Vec<Effect>,
}

impl WorkerQueue {
    pub fn start(&mut self, program: Program) {
        if !self.started.contains(&program) {
            self.started.push(program);
            self.effects.push(Effect::Start(program));
        }
    }

    pub fn post(&mut self, purpose: Purpose, task: Task, now: Ms) {
        self.send(purpose, QuestionId::default(), task, now);
    }

    pub fn ask(&mut self, purpose: Purpose, asking: &Asking, now: Ms) {
        self.send(
            purpose,
            asking.id,
            Task::Ask {
                name: asking.name,
                question: &asking.bytes,
            },
            now,
        );
    }

    fn send(&mut self, purpose: Purpose, question: QuestionId, task: Task, now: Ms) {
        self.last_id = JobId(self.last_id.0 + 1);
        let (id, program) = (self.last_id, task.program());
        let message = encode(&Job { id, task });
        self.start(program);
        self.effects.push(Effect::Post(program, message.clone()));
        self.pending.push(Pending {
            id,
            purpose,
            question,
            program,
            since: now,
            message,
        });
    }

    /// Stops work that nobody awaits any more. The only way to interrupt a worker is to end it, so the jobs that are
    /// still wanted go to a new one.
    pub fn abandon(&mut self, is_unwanted: impl Fn(Purpose) -> bool) {
        let dropped: Vec<Program> = self
            .pending
            .extract_if(.., |job| is_unwanted(job.purpose))
            .map(|job| job.program)
            .collect();
        for &program in Program::ALL {
            if dropped.contains(&program) {
                self.restart(program);
            }
        }
    }

    fn restart(&mut self, program: Program) {
        self.started.retain(|&other| other != program);
        self.effects.push(Effect::Stop(program));
        let wanted = self.pending.iter().filter(|job| job.program == program);
        for post in wanted
            .map(|job| Effect::Post(program, job.message.clone()))
            .collect::<Vec<_>>()
        {
            self.start(program);
            self.effects.push(post);
        }
    }

    /// Ends a program, and returns who was waiting for it.
    pub fn stop(&mut self, program: Program) -> Vec<Purpose> {
        let stopped = self.pending.extract_if(.., |job| job.program == program);
        let waiting = stopped
            .map(|job| job.purpose)
            .filter(|&purpose| purpose != Purpose::Advice)
            .collect();
        self.restart(program);
        waiting
    }

    pub fn is_idle(&self) -> bool {
        self.pending.is_empty()
    }

    /// Who awaits the job, if anyone still does.
    pub fn finish(&mut self, id: JobId) -> Option<(Purpose, QuestionId)> {
        let job = self.pending.extract_if(.., |job| job.id == id).next()?;
        Some((job.purpose, job.question))
    }

    fn waiting_since(&self) -> Option<Ms> {
        Some(
            self.pending
                .iter()
                .find(|job| job.purpose != Purpose::Advice)?
                .since,
        )
    }

    /// How long the worker has been busy, once that is long enough to mention.
    pub fn seconds_waited(&self, now: Ms) -> Option<u32> {
        let waited = now.saturating_sub(self.waiting_since()?);
        (waited >= SHOW_BUSY_AFTER).then_some((waited / 1000) as u32)
    }

    /// When [`WorkerQueue::seconds_waited`] next changes.
    pub fn next_due(&self, now: Ms) -> Option<Ms> {
        let since = self.waiting_since()?;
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
