//! Opening a file, in the worker. Each reader is a program of its own, which is loaded when it is first needed.

use serde::{Deserialize, Serialize};

use super::{FOR_NEXT_PROGRAM, Job, Task, reply};
use crate::engine::import::{Content, Corrections, Found, Reader, Reading, Studied};
use crate::files::text::{DAMAGED_REPLAY, NO_REPLAY_READER, NOT_A_BOARD};
use crate::files::{Decoder, LegendEntry, MOST_BYTES, Role};
use crate::store::backup::Backup;
use crate::text::Lang;
use crate::{games, store};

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
    pub legend: Vec<LegendEntry>,
    pub roles: Vec<Role>,
    pub notes: Vec<String>,
    pub doubts: Vec<String>,
    /// Whether nothing had to be assumed.
    pub is_plain: bool,
    pub found: Result<GridResult, String>,
}

/// What came of a grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GridResult {
    Snapshot(String),
    Position(Studied),
}

impl OpenedGrid {
    fn of(reading: Reading, lang: Lang) -> OpenedGrid {
        let in_words =
            |phrases: &[_]| Vec::from_iter(phrases.iter().map(|&phrase| lang.text(phrase)));
        let (notes, found) = match reading.found {
            Ok(found) => {
                let (summary, result) = match found {
                    Found::Board { snapshot, summary } => {
                        (summary, GridResult::Snapshot(store::to_json(&snapshot)))
                    }
                    Found::Position(studied) => {
                        (studied.summary.clone(), GridResult::Position(studied))
                    }
                };
                (
                    [
                        vec![summary, lang.text(reading.form)],
                        in_words(&reading.notes.remarks),
                    ]
                    .concat(),
                    Ok(result),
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

/// Reads the file that a job holds. The reply is empty if that is a replay, which is for [`read_replay`].
pub fn read_file(job: &[u8], decoder: Decoder) -> Option<Vec<u8>> {
    let Job {
        id,
        task: Task::Open {
            file,
            corrections,
            lang,
        },
    } = postcard::from_bytes(job).ok()?
    else {
        return None;
    };
    let reader = Reader {
        games: games::FROM_FILES,
        decoder,
        lang,
    };
    open(file, &postcard::from_bytes(corrections).ok()?, &reader)
        .map_or(Some(FOR_NEXT_PROGRAM), |opened| reply(id, &opened))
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
