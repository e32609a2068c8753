//! Questions for the worker. Each is a type that names its answer, and only this file sees them as bytes.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::encode;

/// Slow work that the page asks of the worker. Its game lists it with [`questions!`].
pub trait Question: Listed + Serialize + DeserializeOwned {
    type Answer: Serialize + DeserializeOwned;

    fn answer(self) -> Self::Answer;
}

/// Only [`questions!`] implements this, so a question that the worker doesn't know is a compile error.
pub trait Listed {
    const NAME: &'static str;
}

/// Declares `QUESTIONS`, the list that a game gives the worker.
macro_rules! questions {
    ($($question:ident),+) => {
        $(impl $crate::engine::game::Listed for $question {
            const NAME: &'static str = concat!(module_path!(), "::", stringify!($question));
        })+

        const QUESTIONS: &[$crate::engine::game::Answerer] = &[$($crate::engine::game::Answerer::of::<$question>()),+];
    };
}

pub(crate) use questions;

/// The worker's side of one type of question.
pub struct Answerer {
    pub name: &'static str,
    pub answer: fn(&[u8]) -> Option<Vec<u8>>,
}

impl Answerer {
    pub const fn of<Q: Question>() -> Answerer {
        Answerer {
            name: Q::NAME,
            answer: |bytes| Some(encode(&postcard::from_bytes::<Q>(bytes).ok()?.answer())),
        }
    }
}

/// Tells which question an answer is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QuestionId(u32);

/// A question on its way to the worker.
#[derive(Clone, Debug, PartialEq)]
pub struct Asking {
    pub id: QuestionId,
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

/// What the asker keeps of a question, to read its answer with.
pub struct Asked<Q>(QuestionId, PhantomData<Q>);

/// Numbers the questions of one session or tool.
#[derive(Clone, Debug, Default)]
pub struct Asker(QuestionId);

impl Asker {
    pub fn ask<Q: Question>(&mut self, question: &Q) -> (Asked<Q>, Asking) {
        self.0.0 += 1;
        (
            Asked(self.0, PhantomData),
            Asking {
                id: self.0,
                name: Q::NAME,
                bytes: encode(question),
            },
        )
    }
}

/// The worker's reply to some question.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    id: QuestionId,
    bytes: Vec<u8>,
}

impl Answer {
    pub fn new(id: QuestionId, bytes: Vec<u8>) -> Answer {
        Answer { id, bytes }
    }

    /// The answer, if this is the reply to the `awaited` question. That is then no longer awaited.
    pub fn to<Q: Question>(&self, awaited: &mut Option<Asked<Q>>) -> Option<Q::Answer> {
        awaited.take_if(|asked| asked.0 == self.id)?;
        postcard::from_bytes(&self.bytes).ok()
    }
}
