//! Boards as people bring them, and as they take them away.

mod block;
mod decode;
mod digits;
mod drawn;
pub mod export;
mod mbf;
mod moving_ai;
mod posts;
mod sketch;

use block::Line;
use sketch::Sketch;

use crate::games::{Board, Kind};

pub const MOST_BYTES: usize = 8 << 20;

/// Turns GBK into text. The browser has a decoder of its own, so the caller supplies one.
pub type GbkDecoder = fn(&[u8]) -> String;

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// A save or a backup.
    Json(String),
    Board(Box<Reading>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub board: Board,
    pub form: Form,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    MovingAi,
    Mbf,
    Digits,
    Stars,
    Drawing,
}

/// What the player should know before playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    AssumedLevel,
    AssumedEnds,
    Unreachable,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    FileTooLarge,
    Empty,
    NotABoard,
    BoardTooLarge(Kind),
    /// The length of the row, and of the others.
    RowLength(usize, usize),
    Symbol(char),
    SecondBoard,
    SecondStart,
    SecondTreasure,
    NoPlayer,
    NoTreasure,
    Level(String),
    /// The header gives another size than the rows have, or cannot be read.
    Header,
    /// A start or goal given by number is off the board or in a wall.
    Misplaced,
    NoRoom,
    MineCount,
    /// An MBF has this many bytes, and should have that many.
    MbfLength(usize, usize),
    /// An MBF's mine, counted from 1, is off the board or listed twice.
    MbfMine(usize),
}

impl Cause {
    fn at(self, line: &Line) -> Fault {
        Fault { line: Some(line.number), cause: self }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        Fault { line: None, cause }
    }
}

/// Works out what the file holds. `game` overrides the game that its form suggests.
pub fn read(bytes: &[u8], game: Option<Kind>, gbk: GbkDecoder) -> Result<Content, Fault> {
    if bytes.len() > MOST_BYTES {
        return Err(Cause::FileTooLarge.into());
    }
    let sketch = match mbf::read(bytes) {
        Ok(sketch) => sketch,
        Err(mbf_fault) => {
            let text = decode::text(bytes, gbk).ok_or(mbf_fault)?;
            if text.trim_start().starts_with('{') {
                return Ok(Content::Json(text));
            }
            read_text(&decode::plain(&text))?
        }
    };
    sketch.build(game).map(|reading| Content::Board(Box::new(reading)))
}

fn read_text(text: &str) -> Result<Sketch, Fault> {
    let lines = block::lines(text)?;
    if let Some(result) = moving_ai::read(&lines).or_else(|| mbf::read_hex(&lines)) {
        return result;
    }
    // A title may look like a row of one form above a board in another, so the form with the most rows wins.
    type Reader = (fn(&[Line]) -> usize, fn(&[Line]) -> Result<Sketch, Fault>);
    const READERS: [Reader; 4] = [
        (digits::rows, digits::read),
        (digits::star_rows, digits::read_stars),
        (drawn::rows, drawn::read),
        (posts::rows, posts::read),
    ];
    let claims = READERS.into_iter().rev().map(|(rows, read)| (rows(&lines), read));
    let (_, read) = claims.filter(|&(rows, _)| rows > 0).max_by_key(|&(rows, _)| rows).ok_or(Cause::NotABoard)?;
    read(&lines)
}

#[cfg(test)]
mod tests;
