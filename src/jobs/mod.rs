//! What the worker and the reader do: slow work and files, each as a pure function from a job's bytes to a reply's.

pub mod files;

use serde::{Deserialize, Serialize};

use crate::engine::encode;
use crate::engine::game::{Board, Logged, Snapshot};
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

/// What is to be done, and what its reply holds. Games go by their words, and boards travel as the JSON of their snapshots.
#[derive(Debug, Serialize, Deserialize)]
pub enum Task<'a> {
    /// Make the board that these link values name. The reply is an `Option<String>`, with no board if none is fair.
    Deal { game: &'a str, values: &'a str },
    /// Answer the [`Question`](crate::engine::game::Question) of this name.
    Ask { name: &'a str, question: &'a [u8] },
    /// Go over the log of a game that began at this snapshot. The reply is its [`Findings`](crate::engine::game::Findings).
    Review {
        start: &'a str,
        began_ms: u32,
        moves: &'a [u8],
        lang: Lang,
    },
    /// Read a file. The reply is an [`Opened`](files::Opened).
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

/// A message from a [`Program`]. Whoever awaits the job decodes its output, so each decoder is in the part that needs it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Reply<'a> {
    pub id: JobId,
    #[serde(with = "serde_bytes")]
    pub output: &'a [u8],
}

impl Reply<'_> {
    fn bytes(id: JobId, output: &[u8]) -> Vec<u8> {
        encode(&Reply { id, output })
    }
}

/// Does one of the worker's jobs. `None` if it makes no sense, which only a page from another version could cause.
pub fn run_job(job: &[u8]) -> Option<Vec<u8>> {
    let Job { id, task } = postcard::from_bytes(job).ok()?;
    let output = match task {
        Task::Deal { game, values } => {
            let board = games::find_in_worker(game)?.deal(&Query::parse(values));
            encode(&board.as_ref().map(store::to_json))
        }
        Task::Ask { name, question } => games::answer(name, question)?,
        Task::Review {
            start,
            began_ms,
            moves,
            lang,
        } => {
            let start: Snapshot = serde_json::from_str(start).ok()?;
            encode(&games::find_in_worker(start.game())?.review(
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
    Some(Reply::bytes(id, &output))
}

/// A board from the worker, checked like any other from outside.
pub fn board_of(snapshot: &str, recipe: Option<&Recipe>) -> Option<Board> {
    let snapshot: Snapshot = serde_json::from_str(snapshot).ok()?;
    store::restore(&snapshot, recipe).ok()
}
