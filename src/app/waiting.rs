//! The app's side of the worker: what has been asked, and what is still wanted.

use std::collections::VecDeque;

use super::jobs::{Job, Reply};
use super::{App, Dialog, Effect};
use crate::games::Kind;
use crate::play::{Intent, Ms, Phase};
use crate::store::Save;
use crate::store::link::Page;
use crate::text::shell;

/// Work that takes longer than this is shown, with a way to cancel it.
const PATIENCE: Ms = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Errand {
    Board,
    Question,
    File,
    Unwanted,
}

/// The worker answers in order, so the front of the queue is what each reply is for.
#[derive(Default)]
pub struct Queue {
    errands: VecDeque<(Errand, Ms)>,
    is_started: bool,
}

impl Queue {
    fn waiting_since(&self) -> Option<Ms> {
        self.errands.iter().find(|(errand, _)| *errand != Errand::Unwanted).map(|&(_, since)| since)
    }

    pub fn next_due(&self, now: Ms) -> Option<Ms> {
        self.waiting_since()
            .map(|since| if now < since + PATIENCE { since + PATIENCE } else { now + 1000 - (now - since) % 1000 })
    }

    fn forget(&mut self, unwanted: Errand) {
        for (errand, _) in self.errands.iter_mut().filter(|(errand, _)| *errand == unwanted) {
            *errand = Errand::Unwanted;
        }
    }
}

impl App {
    /// How long the worker has been busy, once that is long enough to mention.
    pub fn seconds_waited(&self) -> Option<u64> {
        self.queue
            .waiting_since()
            .filter(|since| self.now.ms >= since + PATIENCE)
            .map(|since| (self.now.ms - since) / 1000)
    }

    /// Starts the worker as a hand nears a Minesweeper board, so that the first click need not wait for it.
    pub(super) fn warm_up(&mut self) {
        if self.page == Page::Game(Kind::Mines) && !std::mem::replace(&mut self.queue.is_started, true) {
            self.effects.push(Effect::StartWorker);
        }
    }

    pub(super) fn post(&mut self, job: &Job) {
        let errand = match job {
            Job::Deal(_) => Errand::Board,
            Job::Ask(_) => Errand::Question,
            Job::Open(..) => Errand::File,
        };
        self.queue.errands.push_back((errand, self.now.ms));
        self.effects.push(Effect::Post(postcard::to_allocvec(job).unwrap_or_default()));
    }

    pub(super) fn forget_questions(&mut self, asker: Kind) {
        if asker == Kind::Mines {
            self.queue.forget(Errand::Question);
        }
    }

    pub(super) fn forget_readings(&mut self) {
        self.queue.forget(Errand::File);
    }

    pub(super) fn receive(&mut self, reply: &[u8]) {
        let Ok(reply) = postcard::from_bytes(reply) else {
            self.cancel();
            return self.warn(shell::WORKER_FAILED);
        };
        match (self.queue.errands.pop_front(), reply) {
            (None | Some((Errand::Unwanted, _)), _) => {}
            (_, Reply::Dealt(json)) => self.receive_board(json.and_then(|json| Some(Save::read(&json).ok()?.board))),
            (_, Reply::Answer(answer)) => {
                let is_seen = self.page == Page::Game(Kind::Mines) && self.dialog.is_none();
                self.change(Kind::Mines, &mut |session| {
                    session.receive(answer.clone());
                    if !is_seen && session.phase() == Phase::Playing {
                        session.act(Intent::Pause);
                    }
                });
            }
            (_, Reply::Opened(opened)) => self.receive_file(opened),
        }
    }

    /// The only way to interrupt a worker is to end it, so everything that it was asked is given up.
    pub(super) fn cancel(&mut self) {
        self.effects.push(Effect::StopWorker);
        for (errand, _) in std::mem::take(&mut self.queue.errands) {
            match errand {
                Errand::Question => self.change(Kind::Mines, &mut |session| session.act(Intent::Cancel)),
                Errand::File if matches!(self.dialog, Some(Dialog::Import(_))) => self.close_dialog(),
                _ => {}
            }
        }
        if let Some(recipe) = self.dealing.take() {
            self.turn_to(if self.game(recipe.kind()).is_some() { Page::Game(recipe.kind()) } else { Page::Home });
            self.tell(shell::CANCELLED, None);
        }
    }
}
