//! What the worker and the reader do: slow work and files, each as a pure function from a job's bytes to a reply's.

pub mod files;

use serde::{Deserialize, Serialize};

use crate::engine::encode;
use crate::engine::game::{Board, Findings, Logged, Snapshot};
use crate::engine::import::Corrections;
use crate::engine::link::{Query, Recipe};
use crate::text::{Lang, keywords};
use crate::{games, store};

/// Tells which job a reply is for. No two jobs of one page have the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(pub u32);

keywords! {
    /// A program that runs beside the page.
    Program { Worker = "worker", Reader = "reader" }
}

/// A message to a [`Program`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Job<'a> {
    pub id: JobId,
    #[serde(borrow)]
    pub task: Task<'a>,
}

/// What is to be done. Games go by their words.
#[derive(Debug, Serialize, Deserialize)]
pub enum Task<'a> {
    /// Make the board that these link values name.
    Deal {
        game: &'a str,
        values: &'a str,
    },
    Ask {
        game: &'a str,
        question: &'a [u8],
    },
    /// Go over the log of a game that began at this snapshot.
    Review {
        start: &'a str,
        began_ms: u32,
        moves: &'a [u8],
        lang: Lang,
    },
    Open {
        #[serde(with = "serde_bytes")]
        file: &'a [u8],
        corrections: Corrections,
        lang: Lang,
    },
}

impl Task<'_> {
    pub fn program(&self) -> Program {
        match self {
            Task::Open { .. } => Program::Reader,
            _ => Program::Worker,
        }
    }
}

/// A message from a [`Program`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Reply {
    pub id: JobId,
    pub output: Output,
}

/// What came of a [`Task`]. Boards travel as the JSON of their snapshots.
#[derive(Debug, Serialize, Deserialize)]
pub enum Output {
    /// `None` if no fair board could be made.
    Dealt(Option<String>),
    Answer(Vec<u8>),
    Findings(Findings),
    Opened(files::Opened),
}

/// Does one of the worker's jobs. `None` if it makes no sense, which only a page from another version could cause.
pub fn run_job(job: &[u8]) -> Option<Vec<u8>> {
    let Job { id, task } = postcard::from_bytes(job).ok()?;
    let output = match task {
        Task::Deal { game, values } => {
            let board = games::find_in_worker(game)?.deal(&Query::parse(values));
            Output::Dealt(board.as_ref().map(store::to_json))
        }
        Task::Ask { game, question } => {
            Output::Answer(games::find_in_worker(game)?.answer(question)?)
        }
        Task::Review {
            start,
            began_ms,
            moves,
            lang,
        } => {
            let start: Snapshot = serde_json::from_str(start).ok()?;
            Output::Findings(games::find_in_worker(start.game())?.review(
                &start,
                Logged {
                    began_ms,
                    moves,
                    lang,
                },
            )?)
        }
        Task::Open { .. } => return None,
    };
    Some(encode(&Reply { id, output }))
}

/// A board from the worker, checked like any other from outside.
pub fn board_of(snapshot: &str, recipe: Option<&Recipe>) -> Option<Board> {
    let snapshot: Snapshot = serde_json::from_str(snapshot).ok()?;
    store::restore(&snapshot, recipe).ok()
}
