//! The moves of a game, with their times.

use serde::Serialize;

use crate::engine::game::{Board, Refusal};

/// A start and the moves made from it, which together give every position of the game.
#[derive(Clone, Debug)]
pub struct Log {
    start: Board,
    /// For each move, the time since the one before and then the move, both in postcard. Most take two to six bytes.
    bytes: Vec<u8>,
    /// The clock at the last move.
    last_ms: u32,
}

/// A log played through.
pub struct Replayed {
    pub end: Board,
    /// The clock at each move.
    pub times: Vec<u32>,
}

impl Log {
    pub fn new(start: Board) -> Log {
        Log {
            start,
            bytes: Vec::new(),
            last_ms: 0,
        }
    }

    pub fn push(&mut self, elapsed_ms: u32, action: &impl Serialize) {
        let wait = elapsed_ms.saturating_sub(self.last_ms);
        self.last_ms += wait;
        let Ok(entry) = postcard::to_allocvec(&(wait, action)) else {
            unreachable!("a move has no field that can fail to be written");
        };
        self.bytes.extend(entry);
    }

    /// Makes every move again, from the start.
    #[cfg_attr(not(test), expect(dead_code, reason = "no screen shows a log"))]
    pub fn replay(&self) -> Result<Replayed, Refusal> {
        let mut replayed = Replayed {
            end: self.start.clone(),
            times: Vec::new(),
        };
        let mut bytes = self.bytes.as_slice();
        let mut clock = 0;
        while let Ok((wait, rest)) = postcard::take_from_bytes::<u32>(bytes) {
            bytes = replayed.end.apply_logged(rest)?;
            clock += wait;
            replayed.times.push(clock);
        }
        Ok(replayed)
    }
}
