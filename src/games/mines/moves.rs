//! A Minesweeper move, and its short form in a log.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::{Mask, Pos};

/// Whatever changes a Minesweeper game.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// Opens a closed cell, or chords an open one.
    Open(Pos),
    Chord(Pos),
    /// Flags a cell or clears it, by way of a question mark if `questions`.
    Mark {
        cell: Pos,
        questions: bool,
    },
    /// A click that did nothing in another program, whatever it would do here.
    Miss(Pos),
    /// Lays the mines and opens the first cell.
    Lay {
        start: Pos,
        mines: Mask,
    },
    UndoLoss,
    /// Flags every closed cell around a number that has no more of them than it shows.
    FlagAround(Pos),
}

impl Move {
    /// The cell that is clicked.
    pub fn cell(&self) -> Option<Pos> {
        match *self {
            Move::Open(cell)
            | Move::Chord(cell)
            | Move::Miss(cell)
            | Move::FlagAround(cell)
            | Move::Mark { cell, .. }
            | Move::Lay { start: cell, .. } => Some(cell),
            Move::UndoLoss => None,
        }
    }
}

/// No board has this column, so a code with it stands for one of the rare moves.
const RARE: Pos = Pos::new(255, 0);

/// From the lowest bit: two for the kind, five of the column, eight of the row, and the column's other three. On an
/// Expert board that is fourteen bits, which postcard writes in two bytes.
fn pack(kind: u32, cell: Pos) -> u32 {
    let (x, y) = (u32::from(cell.x), u32::from(cell.y));
    kind | (x & 31) << 2 | y << 7 | (x >> 5) << 15
}

fn unpack(code: u32) -> (u32, Pos) {
    let x = code >> 2 & 31 | code >> 15 << 5;
    (code & 3, Pos::new(x as u16, (code >> 7 & 255) as u16))
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let code = match *self {
            Move::Open(cell) => pack(0, cell),
            Move::Chord(cell) => pack(1, cell),
            Move::Mark { cell, questions } => pack(2 + u32::from(questions), cell),
            Move::Miss(cell) => return (pack(0, RARE), cell).serialize(serializer),
            Move::Lay { start, ref mines } => {
                return (pack(1, RARE), start, mines).serialize(serializer);
            }
            Move::UndoLoss => pack(2, RARE),
            Move::FlagAround(cell) => return (pack(3, RARE), cell).serialize(serializer),
        };
        code.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        deserializer.deserialize_tuple(3, MoveVisitor)
    }
}

/// Reads a code, and then as much more as that code calls for.
struct MoveVisitor;

impl<'de> Visitor<'de> for MoveVisitor {
    type Value = Move;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a move")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Move, A::Error> {
        Ok(match unpack(next(&mut parts)?) {
            (0, RARE) => Move::Miss(next(&mut parts)?),
            (1, RARE) => Move::Lay {
                start: next(&mut parts)?,
                mines: next(&mut parts)?,
            },
            (2, RARE) => Move::UndoLoss,
            (3, RARE) => Move::FlagAround(next(&mut parts)?),
            (0, cell) => Move::Open(cell),
            (1, cell) => Move::Chord(cell),
            (kind, cell) => Move::Mark {
                cell,
                questions: kind == 3,
            },
        })
    }
}

fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(parts: &mut A) -> Result<T, A::Error> {
    parts
        .next_element()?
        .ok_or_else(|| de::Error::custom("cut short"))
}
