//! The worker's side: slow work, as a pure function from bytes to bytes.
//!
//! The solver and the file readers are reached only from here, which keeps them out of the first download. Messages
//! are never stored, so they use postcard, whose code is far smaller than JSON's.

use serde::{Deserialize, Serialize};

use crate::games::{Board, Kind};
use crate::grid::Seed;
use crate::play::{Answer, Attempt, Question};
use crate::store::files::{self, Content, GbkDecoder};
use crate::store::{Save, link};
use crate::text::{self, Lang, Named};

#[derive(Debug, Serialize, Deserialize)]
pub enum Job<'a> {
    /// Make the board of this link.
    Deal(&'a str),
    Ask(Question),
    /// A file, the game to read it as, and the language to describe it in.
    Open(&'a [u8], Option<Kind>, Lang),
}

/// Boards travel as saves, so that they enter the page by the one door that checks them.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// `None` if no fair board could be made.
    Dealt(Option<String>),
    Answer(Answer),
    Opened(Opened),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Opened {
    Json(String),
    /// The board, and what to tell the player of it.
    Board(String, Vec<String>),
    Refused(String),
}

/// `None` if the job makes no sense, which only a page from another version could cause.
pub fn run_job(job: &[u8], gbk: GbkDecoder) -> Option<Vec<u8>> {
    let save = |board: &Board| Save::write(None, 0, &Attempt::new(Seed(0), None), board);
    let reply = match postcard::from_bytes(job).ok()? {
        Job::Deal(link) => Reply::Dealt(link::recipe(link)?.deal().ok().as_ref().map(save)),
        Job::Ask(question) => Reply::Answer(question.answer()),
        Job::Open(file, game, lang) => Reply::Opened(match files::read(file, game, gbk) {
            Err(fault) => Opened::Refused(text::files::fault(lang, &fault)),
            Ok(Content::Json(json)) => Opened::Json(json),
            Ok(Content::Board(reading)) => {
                let mut notes = vec![text::files::summary(lang, &reading.board), lang.fill(reading.form.name(), &[])];
                notes.extend(reading.remarks.iter().map(|remark| lang.fill(remark.name(), &[])));
                Opened::Board(save(&reading.board), notes)
            }
        }),
    };
    postcard::to_allocvec(&reply).ok()
}
