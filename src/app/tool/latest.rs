//! The latest answer to a question that keeps changing.

use super::{Context, ToolEvent};
use crate::engine::game::{Asked, Question};

/// Asks one question at a time, so that fast typing or dragging piles up no work.
pub struct Latest<Q: Question> {
    /// The question that the worker is answering.
    asking: Option<Q>,
    asked: Option<Asked<Q>>,
    answered: Option<(Q, Q::Answer)>,
    /// The player stopped the work, and has not changed the question since.
    stopped: Stopped<Q>,
}

/// Whether work was stopped, and at which question.
enum Stopped<Q> {
    No,
    JustNow,
    At(Q),
}

impl<Q: Question> Default for Latest<Q> {
    fn default() -> Self {
        Latest {
            asking: None,
            asked: None,
            answered: None,
            stopped: Stopped::No,
        }
    }
}

impl<Q: Question + PartialEq> Latest<Q> {
    /// Asks `question` unless its answer is known, or another is still being answered. Call it after every event.
    pub fn want(&mut self, question: Q, context: &mut Context) {
        match &self.stopped {
            Stopped::JustNow => return self.stopped = Stopped::At(question),
            Stopped::At(stopped) if *stopped == question => return,
            _ => self.resume(),
        }
        if self.asking.is_none() && self.answer_to(&question).is_none() {
            self.asked = Some(context.ask(&question));
            self.asking = Some(question);
        }
    }

    /// Takes the worker's answer, or the news that none will come. Returns whether an answer came.
    pub fn receive(&mut self, event: &ToolEvent) -> bool {
        match event {
            ToolEvent::Answer(answer) => {
                let Some(answer) = answer.to(&mut self.asked) else {
                    return false;
                };
                self.answered = self.asking.take().map(|question| (question, answer));
                return true;
            }
            ToolEvent::Cancelled if self.asking.take().is_some() => self.stopped = Stopped::JustNow,
            ToolEvent::Reopened => self.asking = None,
            _ => {}
        }
        false
    }

    pub fn answer_to(&self, question: &Q) -> Option<&Q::Answer> {
        self.last()
            .filter(|(answered, _)| answered == question)
            .map(|(_, answer)| answer)
    }

    /// The last question that was answered, which may be out of date, and its answer.
    pub fn last(&self) -> Option<&(Q, Q::Answer)> {
        self.answered.as_ref()
    }

    pub fn take_last(&mut self) -> Option<(Q, Q::Answer)> {
        self.answered.take()
    }

    pub fn is_stopped(&self) -> bool {
        !matches!(self.stopped, Stopped::No)
    }

    pub fn stop(&mut self) {
        self.stopped = Stopped::JustNow;
    }

    pub fn resume(&mut self) {
        self.stopped = Stopped::No;
    }
}
