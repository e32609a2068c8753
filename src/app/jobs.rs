//! The worker's side: slow work, as a pure function from JSON to JSON.
//!
//! The solver and the file readers are reached only from here, which keeps them out of the first download.

use base64::prelude::{BASE64_STANDARD_NO_PAD as BASE64, Engine};
use serde::{Deserialize, Serialize};

use crate::games::{Kind, Recipe, Snapshot};
use crate::play::{Answer, Question};
use crate::store::files::{self, Content, GbkDecoder};
use crate::store::{link, to_json};
use crate::text::{self, Lang, Named};

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    Deal(String),
    Ask(Question),
    /// A file in base64, the game to read it as, and the language to describe it in.
    Open(String, Option<Kind>, Lang),
}

impl Job {
    pub fn deal(recipe: &Recipe) -> Job {
        Job::Deal(link::to(recipe))
    }

    pub fn open(bytes: &[u8], game: Option<Kind>, lang: Lang) -> Job {
        Job::Open(BASE64.encode(bytes), game, lang)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// `None` if no fair board could be made.
    Dealt(Option<Box<Snapshot>>),
    Answer(Answer),
    Opened(Opened),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Opened {
    Json(String),
    /// The board, and what to tell the player of it.
    Board(Box<Snapshot>, Vec<String>),
    Refused(String),
}

/// `None` if the job makes no sense, which only a page from another version could cause.
pub fn run_job(json: &str, gbk: GbkDecoder) -> Option<String> {
    Some(to_json(&match serde_json::from_str(json).ok()? {
        Job::Deal(link) => Reply::Dealt(link::recipe(&link)?.deal().ok().map(|board| Box::new(board.snapshot()))),
        Job::Ask(question) => Reply::Answer(question.answer()),
        Job::Open(file, game, lang) => Reply::Opened(match files::read(&BASE64.decode(file).ok()?, game, gbk) {
            Err(fault) => Opened::Refused(text::files::fault(lang, &fault)),
            Ok(Content::Json(json)) => Opened::Json(json),
            Ok(Content::Board(reading)) => {
                let mut notes = vec![text::files::summary(lang, &reading.board), lang.fill(reading.form.name(), &[])];
                notes.extend(reading.remarks.iter().map(|remark| lang.fill(remark.name(), &[])));
                Opened::Board(Box::new(reading.board.snapshot()), notes)
            }
        }),
    }))
}
