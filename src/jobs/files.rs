//! The reader's side: opening a file.

use serde::{Deserialize, Serialize};

use super::{Job, Task};
use crate::engine::encode;
use crate::engine::import::{Content, Corrections, Found, Reader, Reading, Studied};
use crate::files::text::NOT_A_BOARD;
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

/// Does one of the reader's jobs. `None` if it makes no sense.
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
    Some(encode(&super::Reply {
        id,
        output: super::Output::Opened(open(file, &corrections, &reader)),
    }))
}

fn open(file: &[u8], corrections: &Corrections, reader: &Reader) -> Opened {
    let lang = reader.lang;
    // A backup may be far larger than any board.
    if file.len() > MOST_BYTES
        && let Some(json) = str::from_utf8(file)
            .ok()
            .filter(|json| json.starts_with('{'))
    {
        return match Backup::read(json) {
            Ok(backup) => Opened::Backup(backup),
            Err(why) if json.contains(store::FORMAT) => Opened::Refused(why.sentence(lang)),
            Err(_) => Opened::Refused(lang.text(NOT_A_BOARD)),
        };
    }
    match reader.read(file, corrections) {
        Ok(Content::Replay) => match store::replay::read(file) {
            Ok(save) => Opened::Json(save.to_json()),
            Err(why) => Opened::Refused(lang.text(why)),
        },
        Err(error) => Opened::Refused(error.sentence(lang)),
        Ok(Content::Json(json)) => Backup::read(&json).map_or(Opened::Json(json), Opened::Backup),
        Ok(Content::Grid(reading)) => Opened::Grid(Box::new(OpenedGrid::of(*reading, lang))),
    }
}
