//! The reader's side: opening a file.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::{Job, Reply, Task};
use crate::engine::encode;
use crate::engine::import::{Content, Corrections, Found, Reader, Reading, Screenshot, Studied};
use crate::files::costs::Costs;
use crate::files::pixels::{self, Pixels};
use crate::files::text::NOT_A_BOARD;
use crate::files::{Decoder, ImportError, LegendEntry, MOST_BYTES, Notes, Role};
use crate::store::backup::Backup;
use crate::text::Lang;
use crate::{games, store};

/// What a file turned out to be.
#[derive(Debug, Serialize, Deserialize)]
pub enum Opened {
    Json(String),
    Backup(Backup),
    Costs { costs: Costs, notes: Vec<String> },
    Grid(Box<OpenedGrid>),
    Screenshot(Box<Screenshot>),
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
        let in_words = |phrases: &[_]| phrases.iter().map(|&phrase| lang.text(phrase)).collect();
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

/// A picture as the browser decoded it. One that it could not decode has no width.
pub struct Decoded {
    /// In pixels.
    pub w: u32,
    /// In pixels.
    pub h: u32,
    /// Left empty for a picture that is too large.
    pub rgba: Vec<u8>,
}

/// The picture in a job, if it has one for the browser to decode first.
pub fn picture_in(job: &[u8]) -> Option<&[u8]> {
    match postcard::from_bytes::<Job>(job).ok()?.task {
        Task::Open { file, .. } if pixels::is_picture(file) && file.len() <= pixels::MOST_BYTES => {
            Some(file)
        }
        _ => None,
    }
}

/// Does one of the reader's jobs. `None` if it makes no sense.
pub fn read_file(job: &[u8], decoder: Decoder, picture: Decoded) -> Option<Vec<u8>> {
    let (w, h, rgba) = (picture.w, picture.h, Cell::new(picture.rgba));
    answer(job, decoder, &|_| {
        Ok(Pixels {
            size: pixels::checked_size(w, h)?,
            rgba: rgba.take(),
        })
    })
}

pub(crate) fn answer(
    job: &[u8],
    decoder: Decoder,
    pictures: &dyn Fn(&[u8]) -> Result<Pixels, ImportError>,
) -> Option<Vec<u8>> {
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
        pictures,
        lang,
    };
    Some(Reply::bytes(
        id,
        &encode(&open(file, &corrections, &reader)),
    ))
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
        Ok(Content::Costs(costs, Notes { remarks, doubts })) => Opened::Costs {
            costs,
            notes: remarks
                .into_iter()
                .chain(doubts)
                .map(|phrase| lang.text(phrase))
                .collect(),
        },
        Ok(Content::Json(json)) => Backup::read(&json).map_or(Opened::Json(json), Opened::Backup),
        Ok(Content::Screenshot(screenshot)) => Opened::Screenshot(screenshot),
        Ok(Content::Grid(reading)) => Opened::Grid(Box::new(OpenedGrid::of(*reading, lang))),
    }
}
