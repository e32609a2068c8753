//! The moves of a game, with their times.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::encode;
use crate::engine::game::{AnyBoard, Board, InvalidSave};

/// Past this many moves a game plays on without a log.
pub const MOST_MOVES: u32 = 200_000;

/// Waits are kept in hundredths of a second, so that most take one byte.
const TICK_MS: u32 = 10;

/// A start and the moves made from it, which together give every position of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    /// `None` if it is the position that restarting the board gives, which spares a second copy of the board.
    pub start: Option<Board>,
    /// The clock at the start, and at the last move.
    pub began_ms: u32,
    pub last_ms: u32,
    pub count: u32,
    /// For each move, the wait since the one before and then the move, both in postcard.
    pub bytes: Vec<u8>,
}

/// A place in a log, from which its moves can be made again.
#[derive(Clone, Copy, Debug)]
pub struct LogCursor {
    /// How many moves have been made, and the clock at the last of them.
    pub step: u32,
    pub clock_ms: u32,
    offset: usize,
}

/// A move, and the clock when it was made.
pub struct Timed<M> {
    pub clock_ms: u32,
    pub action: M,
}

impl Log {
    pub fn new(board: &dyn AnyBoard, clock_ms: u32) -> Log {
        let is_opening = board.fingerprint().is_some() && restarted(board).equals(board);
        let clock_ms = clock_ms - clock_ms % TICK_MS;
        Log {
            start: (!is_opening).then(|| board.to_board()),
            began_ms: clock_ms,
            last_ms: clock_ms,
            count: 0,
            bytes: Vec::new(),
        }
    }

    /// The log of some moves from a board's opening position, and the position that they lead to.
    pub fn of_moves(
        opening: &Board,
        began_ms: u32,
        bytes: Vec<u8>,
    ) -> Result<(Log, Board), InvalidSave> {
        let mut log = Log {
            start: Some(opening.clone()),
            began_ms,
            last_ms: began_ms,
            count: 0,
            bytes,
        };
        let (mut board, mut cursor) = log.rewind(&**opening);
        while cursor.offset < log.bytes.len() && cursor.step < MOST_MOVES {
            log.advance(&mut board, &mut cursor)?;
        }
        (log.count, log.last_ms) = (cursor.step, cursor.clock_ms);
        Ok((log, board))
    }

    /// The clock when the board stood as a restart leaves it, and the moves from there. A move may have decided the board.
    pub fn since_opening(&self, end: &dyn AnyBoard) -> Option<(u32, &[u8])> {
        let (mut board, mut cursor) = self.rewind(end);
        if board.fingerprint().is_none() {
            self.advance(&mut board, &mut cursor).ok()?;
        }
        (self.is_kept() && board == restarted(end))
            .then(|| (cursor.clock_ms, &self.bytes[cursor.offset..]))
    }

    /// Whether it holds any moves.
    pub fn is_kept(&self) -> bool {
        (1..=MOST_MOVES).contains(&self.count)
    }

    pub fn push(&mut self, clock_ms: u32, action: &impl Serialize) {
        self.count = self.count.saturating_add(1);
        if self.count > MOST_MOVES {
            self.start = None;
            self.bytes = Vec::new();
            return;
        }
        let ticks = clock_ms.saturating_sub(self.last_ms) / TICK_MS;
        self.last_ms += ticks * TICK_MS;
        self.bytes.extend(encode(&(ticks, action)));
    }

    /// The first position of the game that has come to `end`, and the place before its first move.
    pub fn rewind(&self, end: &dyn AnyBoard) -> (Board, LogCursor) {
        let start = self.start.clone().unwrap_or_else(|| restarted(end));
        (
            start,
            LogCursor {
                step: 0,
                clock_ms: self.began_ms,
                offset: 0,
            },
        )
    }

    /// Makes the next move on `board`.
    pub fn advance(&self, board: &mut Board, cursor: &mut LogCursor) -> Result<(), InvalidSave> {
        let illegal = InvalidSave::IllegalMove {
            number: cursor.step + 1,
        };
        let (clock_ms, entry) =
            take_wait(&self.bytes[cursor.offset..], cursor.clock_ms).ok_or(illegal)?;
        let rest = board.apply_logged(entry).map_err(|_| illegal)?;
        *cursor = LogCursor {
            step: cursor.step + 1,
            clock_ms,
            offset: self.bytes.len() - rest.len(),
        };
        Ok(())
    }

    /// Makes every move again, shows `visit` each position from the first, and checks that they lead to `end`.
    pub fn replay(
        &self,
        end: &dyn AnyBoard,
        visit: &mut dyn FnMut(&Board, LogCursor),
    ) -> Result<(), InvalidSave> {
        let (mut board, mut cursor) = self.rewind(end);
        visit(&board, cursor);
        while cursor.step < self.count {
            self.advance(&mut board, &mut cursor)?;
            visit(&board, cursor);
        }
        if cursor.offset != self.bytes.len() || !board.equals(end) {
            return Err(InvalidSave::Inconsistent);
        }
        Ok(())
    }
}

/// The moves in a log's bytes, for code that knows which game they are of.
pub fn read_moves<M: DeserializeOwned>(
    mut bytes: &[u8],
    mut clock_ms: u32,
) -> Option<Vec<Timed<M>>> {
    let mut moves = Vec::new();
    while !bytes.is_empty() {
        let action;
        (clock_ms, bytes) = take_wait(bytes, clock_ms)?;
        (action, bytes) = postcard::take_from_bytes(bytes).ok()?;
        moves.push(Timed { clock_ms, action });
    }
    Some(moves)
}

/// The clock after the wait that `bytes` begin with, and the rest of them.
fn take_wait(bytes: &[u8], clock_ms: u32) -> Option<(u32, &[u8])> {
    let (ticks, rest) = postcard::take_from_bytes::<u32>(bytes).ok()?;
    Some((clock_ms.saturating_add(ticks.saturating_mul(TICK_MS)), rest))
}

fn restarted(board: &dyn AnyBoard) -> Board {
    let mut board = board.to_board();
    board.restart();
    board
}
