//! The worker's side: slow work, as a pure function from bytes to bytes.
//!
//! The solver is reached only from here, which keeps it out of the first download. Messages
//! are never stored, so they use postcard, whose code is far smaller than JSON's.

pub mod files;

use serde::{Deserialize, Serialize};

use crate::engine::game::{Board, Logged, Snapshot};
use crate::engine::link::{Query, Recipe};
use crate::text::Lang;
use crate::{games, store};

/// The reply of a program to a job that is for the next one. `static/solver.js` then loads that.
const FOR_NEXT_PROGRAM: Vec<u8> = Vec::new();

/// Tells which job a reply is for. No two jobs of one page have the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(pub u32);

/// A message to the worker.
#[derive(Debug, Serialize, Deserialize)]
pub struct Job<'a> {
    pub id: JobId,
    #[serde(borrow)]
    pub task: Task<'a>,
}

/// What the worker is to do. Games go by their words.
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
    /// Read a file. `corrections` are `Corrections` in postcard, which the first download has no need to write.
    Open {
        file: &'a [u8],
        corrections: &'a [u8],
        lang: Lang,
    },
}

/// A message from the worker: the job's id, and then an `Opened` for a file or an [`Output`] for anything else.
fn reply(id: JobId, result: &impl Serialize) -> Option<Vec<u8>> {
    postcard::to_allocvec(&(id, result)).ok()
}

/// What came of a [`Task`]. Boards travel as the JSON of their snapshots.
#[derive(Debug, Serialize, Deserialize)]
pub enum Output {
    /// `None` if no fair board could be made.
    Dealt(Option<String>),
    Answer(Vec<u8>),
    Findings(Vec<u8>),
}

/// Does one job. `None` if it makes no sense, which only a page from another version could cause. The reply is
/// empty if the job is for [`files::read_file`].
pub fn run_job(job: &[u8]) -> Option<Vec<u8>> {
    let Job { id, task } = postcard::from_bytes(job).ok()?;
    let output = match task {
        Task::Deal { game, values } => Output::Dealt(
            games::find_in_worker(game)?
                .deal(&Query::parse(values))
                .as_ref()
                .map(store::to_json),
        ),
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
            let findings = games::find_in_worker(start.game())?.review(
                &start,
                Logged {
                    began_ms,
                    moves,
                    lang,
                },
            )?;
            Output::Findings(postcard::to_allocvec(&findings).ok()?)
        }
        Task::Open { .. } => return Some(FOR_NEXT_PROGRAM),
    };
    reply(id, &output)
}

/// A board from the worker, checked like any other from outside.
pub fn board_of(snapshot: &str, recipe: Option<&Recipe>) -> Option<Board> {
    let snapshot: Snapshot = serde_json::from_str(snapshot).ok()?;
    store::restore(&snapshot, recipe).ok()
}
