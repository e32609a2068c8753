//! Boards, files and odds as text, for tests, benchmarks and bug reports.

use std::fmt;

use serde_json::json;

use crate::games::mines::solver::{self, Position};
use crate::games::mines::{self, Layout};
use crate::games::{Board, Keyword, Recipe};
use crate::grid::Seed;
use crate::store::Save;
use crate::store::files::{self, Content, export};
use crate::store::link::Page;
use crate::text::{self, Lang};

/// Why an input was refused. It displays as the message that a player would get, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

fn error(message: &str) -> Error {
    Error(message.to_owned())
}

/// The board that a link opens, as text. Without `start`, Minesweeper's first cell is the centre.
///
/// ```
/// let maze = mines_and_mazes::inspect::board("#/maze?w=5&h=5&seed=1").unwrap();
/// assert!(maze.starts_with("#####\nS "));
/// ```
///
/// # Errors
/// If the link names no board, has a bad value, or asks for a no-guess board that cannot be made.
pub fn board(link: &str) -> Result<String, Error> {
    let Some((Page::Game(kind), query)) = Page::parse(link) else { return Err(error("The link names no game.")) };
    let recipe = match query
        .recipe(kind, Seed(0))
        .map_err(|bad| Error(text::setup::bad_value(Lang::English, &bad, true)))?
    {
        _ if query.get("seed").is_none() => return Err(error("The link has no seed, so it names no one board.")),
        Recipe::Mines(spec) => Recipe::Mines(mines::Spec { start: spec.start.or(Some(spec.size.centre())), ..spec }),
        recipe => recipe,
    };
    recipe
        .deal()
        .ok()
        .as_ref()
        .and_then(export::text)
        .ok_or_else(|| error(Lang::English.say(text::mines::NO_FAIR_BOARD)))
}

/// One line of JSON that describes a board file or a save.
///
/// ```
/// let facts = mines_and_mazes::inspect::open(b"*..\n...").unwrap();
/// assert_eq!(facts, r#"{"bv3":2,"game":"mines","h":2,"mines":1,"w":3}"#);
/// ```
///
/// # Errors
/// If the file is broken, ambiguous or too large.
pub fn open(file: &[u8]) -> Result<String, Error> {
    let board =
        match files::read(file, None, decode_gbk).map_err(|fault| Error(text::files::fault(Lang::English, &fault)))? {
            Content::Board(reading) => reading.board,
            Content::Json(json) => {
                Save::read(&json).map_err(|why| Error(text::saves::unreadable(Lang::English, why)))?.board
            }
        };
    let (size, par) = (board.game().size(), board.game().par());
    let mut facts = match &board {
        Board::Maze(_) => json!({ "route": par }),
        Board::Hunt(hunt) => json!({ "route": par, "level": hunt.level(), "enemies": hunt.enemies().len() }),
        Board::Mines(game) => json!({ "mines": game.total(), "bv3": par }),
    };
    (facts["game"], facts["w"], facts["h"]) = (board.kind().word().into(), size.w.into(), size.h.into());
    Ok(facts.to_string())
}

/// For a position `{"mines":10,"rows":["..1",…]}`, the line `{"p":[[…]],"move":[x,y]}`: each cell's exact chance of a
/// mine, and the cell that autoplay would open (`null` if only mines are left).
///
/// ```
/// let odds = mines_and_mazes::inspect::odds(r#"{"mines":1,"rows":["1.."]}"#).unwrap();
/// assert_eq!(odds, r#"{"move":[2,0],"p":[[0.0,1.0,0.0]]}"#);
/// ```
///
/// # Errors
/// If the position is malformed, contradictory, or too large to count exactly.
pub fn odds(position: &str) -> Result<String, Error> {
    let position: Position = serde_json::from_str(position).map_err(|cause| Error(cause.to_string()))?;
    let contradiction = |_| error("The position is contradictory: no layout of that many mines fits the numbers.");
    let odds = solver::odds(&position).map_err(contradiction)?;
    if !odds.exact {
        return Err(error("The position is too large to count exactly."));
    }
    let moves = solver::moves(&position, Some(Layout::Classic)).map_err(contradiction)?;
    Ok(json!({ "p": odds.chances.rows().collect::<Vec<_>>(), "move": moves.open.last() }).to_string())
}

pub(crate) fn decode_gbk(bytes: &[u8]) -> String {
    encoding_rs::GBK.decode_without_bom_handling(bytes).0.into_owned()
}
