//! What a file holds.

use std::io::Cursor;

use serde_json::json;

use super::{Error, error};
use crate::engine::game::{Game, Outcome, Played, Rules};
use crate::engine::import::{Content, Corrections, Found, Reader};
use crate::engine::session::read_moves;
use crate::files::pixels::{self, Pixels};
use crate::files::{ImportError, text};
use crate::games;
use crate::games::hunt::Hunt;
use crate::games::mines::{self, Diagram, Mines};
use crate::grid::Size;
use crate::store::{self, Save};
use crate::text::Lang;

pub(crate) const READER: Reader = Reader {
    games: games::FROM_FILES,
    decoder: decode,
    pictures: &decode_picture,
    lang: Lang::English,
};

/// One line of JSON that describes a board file or a save. It has `"guess":true` if the file allows another reading.
///
/// ```
/// let facts = mines_and_mazes::inspect::open(b"*..\n...").unwrap();
/// assert_eq!(facts, r#"{"bv3":2,"game":"mines","h":2,"mines":1,"w":3}"#);
/// ```
///
/// # Errors
/// If the file is broken, ambiguous or too large.
pub fn open(file: &[u8]) -> Result<String, Error> {
    let mut facts = json!({});
    let board = match read(file)? {
        Content::Grid(reading) => {
            if !reading.notes.doubts.is_empty() {
                facts["guess"] = json!(true);
            }
            match reading
                .found
                .map_err(|why| Error(why.sentence(Lang::English)))?
            {
                Found::Board { snapshot, .. } => store::restore(&snapshot, None),
                Found::Position(studied) => {
                    let diagram = Diagram::from_values(&store::link::split(&studied.address).1);
                    let diagram = diagram.ok_or_else(|| error("The position cannot be shown."))?;
                    describe_position(&mut facts, &diagram);
                    if !reading
                        .notes
                        .remarks
                        .contains(&mines::files::text::NO_TOTAL)
                    {
                        facts["mines"] = json!(diagram.position.mines);
                    }
                    return Ok(facts.to_string());
                }
            }
        }
        Content::Screenshot(screenshot) => {
            if screenshot.unread.count() > 0 || screenshot.may_show_more() {
                facts["guess"] = json!(true);
            }
            let diagram = Diagram::of_screenshot(&screenshot);
            describe(&mut facts, Mines::INFO.word, diagram.size());
            facts["rows"] = diagram.rows_except(&screenshot.unread).lines().collect();
            facts["safe"] = mines::screenshot::safe_cells(&screenshot)
                .into_iter()
                .map(|at| json!([at.x, at.y]))
                .collect();
            return Ok(facts.to_string());
        }
        Content::Replay => Ok(replay(file)?.board),
        Content::Costs(..) => unreachable!("only the lab asks for costs"),
        Content::Json(json) => Save::read_from_file(&json).map(|save| save.board),
    };
    let board = board.map_err(|why| Error(why.sentence(Lang::English)))?;
    describe(&mut facts, board.kind().info().word, board.size());
    if let Some(game) = board.downcast::<Mines>() {
        facts["mines"] = json!(game.total());
        facts["bv3"] = json!(game.par());
    } else {
        facts["route"] = json!(board.par());
    }
    if let Some(hunt) = board.downcast::<Hunt>() {
        facts["level"] = json!(hunt.level());
        facts["enemies"] = json!(hunt.enemies().len());
    }
    Ok(facts.to_string())
}

fn read(file: &[u8]) -> Result<Content, Error> {
    READER
        .read(file, &Corrections::default())
        .map_err(|why| Error(why.sentence(Lang::English)))
}

fn describe_position(facts: &mut serde_json::Value, diagram: &Diagram) {
    describe(facts, Mines::INFO.word, diagram.size());
    facts["rows"] = diagram.rows().lines().collect();
}

fn describe(facts: &mut serde_json::Value, game: &str, size: Size) {
    facts["game"] = json!(game);
    facts["w"] = json!(size.w);
    facts["h"] = json!(size.h);
}

/// For another program's Minesweeper replay, or a review of ours, one line of JSON: `w`, `h`, `mines`, `bv3`, `ms`,
/// `won`, and how many of its openings were `safe`, `forced`, `needless` and `blunder`.
///
/// # Errors
/// If the file is no such thing, or is damaged or too old.
pub fn review(file: &[u8]) -> Result<String, Error> {
    let save = match read(file)? {
        Content::Replay => Some(replay(file)?),
        Content::Json(json) => {
            Some(Save::read_from_file(&json).map_err(|why| Error(why.sentence(Lang::English)))?)
        }
        Content::Grid(_) | Content::Costs(..) | Content::Screenshot(_) => None,
    };
    save.as_ref()
        .and_then(graded)
        .ok_or_else(|| error("The file holds no game of Minesweeper with its moves."))
}

fn graded(save: &Save) -> Option<String> {
    let end = save.board.downcast::<Mines>()?;
    let log = save.log.as_ref().filter(|log| log.is_kept())?;
    let start = log.rewind(end).0.downcast::<Mines>()?.clone();
    let moves = &read_moves(&log.bytes, log.began_ms)?;
    let (_, grades) = mines::review::review(
        start,
        &Played {
            began_ms: log.began_ms,
            moves,
            lang: Lang::English,
        },
    );
    let mut facts = json!({
        "w": end.size().w, "h": end.size().h, "mines": end.total(), "bv3": end.par(),
        "ms": save.attempt.elapsed_ms, "won": end.outcome() == Some(Outcome::Won),
        "safe": grades.safe, "forced": grades.forced, "needless": grades.needless, "blunder": grades.blunder,
    });
    if grades.not_judged > 0 {
        facts["not_judged"] = json!(grades.not_judged);
    }
    Some(facts.to_string())
}

fn replay(file: &[u8]) -> Result<Save, Error> {
    let read = std::panic::catch_unwind(|| store::replay::read(file));
    read.unwrap_or(Err(text::DAMAGED_REPLAY))
        .map_err(|why| error(Lang::English.say(why)))
}

fn decode_picture(bytes: &[u8]) -> Result<Pixels, ImportError> {
    let damaged = || ImportError::from(text::DAMAGED_PICTURE);
    let reader = || {
        image::ImageReader::new(Cursor::new(bytes))
            .with_guessed_format()
            .ok()
    };
    let (w, h) = reader()
        .and_then(|reader| reader.into_dimensions().ok())
        .ok_or_else(damaged)?;
    let size = pixels::checked_size(w, h)?;
    let picture = reader()
        .and_then(|reader| reader.decode().ok())
        .ok_or_else(damaged)?;
    Ok(Pixels {
        size,
        rgba: picture.into_rgba8().into_raw(),
    })
}

fn decode(label: &str, bytes: &[u8]) -> String {
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes());
    encoding
        .map(|encoding| encoding.decode_without_bom_handling(bytes).0.into_owned())
        .unwrap_or_default()
}
