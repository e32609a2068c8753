//! The worker's side: slow work, as a pure function from bytes to bytes.
//!
//! The solver and the file readers are reached only from here, which keeps them out of the first download. Messages
//! are never stored, so they use postcard, whose code is far smaller than JSON's.

use serde::{Deserialize, Serialize};

use crate::engine::files::text::{DAMAGED_REPLAY, NO_REPLAY_READER, NOT_A_BOARD};
use crate::engine::files::{
    Content, Corrections, Decoder, Found, Key, MOST_BYTES, Reader, Reading, Role, Studied,
};
use crate::engine::game::{Board, Logged, Snapshot};
use crate::engine::link::{Query, Recipe};
use crate::engine::text::Lang;
use crate::store::backup::Backup;
use crate::{games, store};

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
    /// Read a file. `corrections` are [`Corrections`] in postcard, which the first download has no need to write.
    Open {
        file: &'a [u8],
        corrections: &'a [u8],
        lang: Lang,
    },
}

/// A message from the worker: the job's id, and then an [`Opened`] for a file or an [`Output`] for anything else.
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

/// What a file turned out to be.
#[derive(Debug, Serialize, Deserialize)]
pub enum Opened {
    Json(String),
    Backup(Backup),
    Grid(Box<OpenedGrid>),
    Refused(String),
    /// As `Refused`, and the worker is no longer to be trusted.
    ReaderFailed(String),
}

/// A [`Reading`] in the player's language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenedGrid {
    pub game: String,
    pub legend: Vec<Key>,
    pub roles: Vec<Role>,
    pub notes: Vec<String>,
    pub doubts: Vec<String>,
    /// Whether nothing had to be assumed.
    pub is_plain: bool,
    pub found: Result<Made, String>,
}

/// What came of a grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Made {
    Snapshot(String),
    Position(Studied),
}

impl OpenedGrid {
    fn of(reading: Reading, lang: Lang) -> OpenedGrid {
        let in_words =
            |phrases: &[_]| Vec::from_iter(phrases.iter().map(|&phrase| lang.text(phrase)));
        let (notes, found) = match reading.found {
            Ok(found) => {
                let (summary, made) = match found {
                    Found::Board { snapshot, summary } => {
                        (summary, Made::Snapshot(store::to_json(&snapshot)))
                    }
                    Found::Position(studied) => (studied.summary.clone(), Made::Position(studied)),
                };
                (
                    [
                        vec![summary, lang.text(reading.form)],
                        in_words(&reading.notes.remarks),
                    ]
                    .concat(),
                    Ok(made),
                )
            }
            Err(error) => (Vec::new(), Err(error.sentence(lang))),
        };
        OpenedGrid {
            game: reading.game.to_owned(),
            legend: reading.legend,
            roles: reading.roles.to_vec(),
            notes,
            doubts: in_words(&reading.notes.doubts),
            is_plain: reading.notes.doubts.is_empty() && reading.notes.remarks.is_empty(),
            found,
        }
    }
}

/// Does one job. `None` if it makes no sense, which only a page from another version could cause. The reply is
/// empty if the job is for [`read_replay`].
pub fn run_job(job: &[u8], decoder: Decoder) -> Option<Vec<u8>> {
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
        Task::Open {
            file,
            corrections,
            lang,
        } => match open(
            file,
            &postcard::from_bytes(corrections).ok()?,
            &Reader {
                games: games::IN_WORKER,
                decoder,
                lang,
            },
        ) {
            Some(opened) => return reply(id, &opened),
            None => return Some(Vec::new()),
        },
    };
    reply(id, &output)
}

/// Reads the replay that a job holds. Only the program that has the replay reader links this.
#[cfg(any(feature = "replays", not(target_arch = "wasm32")))]
pub fn read_replay(job: &[u8]) -> Option<Vec<u8>> {
    reply_to_open(job, &|file, lang| match store::replay::read(file) {
        Ok(save) => Opened::Json(save.to_json()),
        Err(why) => Opened::Refused(lang.text(why)),
    })
}

/// The reply to a job whose replay reader could not be loaded, or else has crashed.
pub fn refuse_replay(job: &[u8], has_loaded: bool) -> Option<Vec<u8>> {
    let why = if has_loaded {
        DAMAGED_REPLAY
    } else {
        NO_REPLAY_READER
    };
    reply_to_open(job, &|_, lang| Opened::ReaderFailed(lang.text(why)))
}

fn reply_to_open(job: &[u8], open: &dyn Fn(&[u8], Lang) -> Opened) -> Option<Vec<u8>> {
    let Job {
        id,
        task: Task::Open { file, lang, .. },
    } = postcard::from_bytes(job).ok()?
    else {
        return None;
    };
    reply(id, &open(file, lang))
}

/// `None` for a replay.
fn open(file: &[u8], corrections: &Corrections, reader: &Reader) -> Option<Opened> {
    let lang = reader.lang;
    // A backup may be far larger than any board.
    if file.len() > MOST_BYTES
        && let Some(json) = str::from_utf8(file)
            .ok()
            .filter(|json| json.starts_with('{'))
    {
        return Some(match Backup::read(json) {
            Ok(backup) => Opened::Backup(backup),
            Err(why) if json.contains(store::FORMAT) => Opened::Refused(why.sentence(lang)),
            Err(_) => Opened::Refused(lang.text(NOT_A_BOARD)),
        });
    }
    Some(match reader.read(file, corrections) {
        Ok(Content::Replay) => return None,

        Err(error) => Opened::Refused(error.sentence(lang)),
        Ok(Content::Json(json)) => Backup::read(&json).map_or(Opened::Json(json), Opened::Backup),
        Ok(Content::Grid(reading)) => Opened::Grid(Box::new(OpenedGrid::of(*reading, lang))),
    })
}

/// A board from the worker, checked like any other from outside.
pub fn board_of(snapshot: &str, recipe: Option<&Recipe>) -> Option<Board> {
    let snapshot: Snapshot = serde_json::from_str(snapshot).ok()?;
    store::restore(&snapshot, recipe).ok()
}
