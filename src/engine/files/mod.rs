//! Boards as people bring them. Each game lists the forms that it reads; this finds which one a file is in.

mod decode;
mod error;
mod lines;
pub mod matrix;
mod parsed_grid;
pub mod text;

pub use decode::Decoder;
pub use error::ImportError;
pub use lines::{Alphabet, Line, is_separator};
pub use parsed_grid::{Ends, ParsedGrid, Tile};

use super::game::{Snapshot, WorkerGame};
use super::text::{Lang, Phrase, plain};
use crate::grid::{Pos, Size};

pub const MOST_BYTES: usize = 8 << 20;
/// How much of a larger file is looked at, to say what is wrong with it.
const HEAD_BYTES: usize = 1 << 16;

/// One way of writing a board as text.
pub struct TextForm {
    /// How many of the lines are rows of this form, or [`TextForm::CERTAIN`].
    pub claim: fn(&[Line]) -> usize,
    pub read: fn(&[Line]) -> Result<ParsedGrid, ImportError>,
    /// Between forms that claim as many rows, the lowest wins.
    pub precedence: u8,
}

impl TextForm {
    /// The claim of a form that has recognised its own header.
    pub const CERTAIN: usize = usize::MAX;
}

/// What a file turned out to hold.
#[derive(Clone, Debug)]
pub enum Content {
    /// A save or a backup.
    Json(String),
    Board(Reading),
    /// A position to study, as the address that shows it.
    Position(String),
    /// Another program's replay, which a reader of its own takes.
    Replay,
}

/// A board from a file, and what the player should know before playing it.
#[derive(Clone, Debug)]
pub struct Reading {
    pub snapshot: Snapshot,
    /// The game, its size and its chief figures.
    pub summary: String,
    /// A sentence on the form that it was read as.
    pub form: Phrase,
    pub remarks: Vec<Phrase>,
}

/// Reads files as any of some games.
pub struct Reader {
    pub games: &'static [WorkerGame],
    pub decoder: Decoder,
    pub lang: Lang,
}

impl Reader {
    /// Works out what the file holds. `game` overrides the game that its form suggests.
    pub fn read(&self, bytes: &[u8], game: Option<WorkerGame>) -> Result<Content, ImportError> {
        if bytes.len() > MOST_BYTES {
            return Err(self.refuse_large(bytes, text::FILE_TOO_LARGE));
        }
        let mut no_board = ImportError::from(text::NOT_A_BOARD);
        for owner in self.games {
            match owner.read_binary(bytes) {
                Some(Ok(grid)) => return self.build(grid, game.unwrap_or(*owner)),
                Some(Err(error)) if bytes.contains(&0) => no_board = error,
                _ => {}
            }
        }
        for text in decode::readings(bytes, self.decoder) {
            if text.trim_start().starts_with('{') {
                return Ok(Content::Json(text));
            }
            let text = plain(&text);
            let lines = lines::split(&text).map_err(|cause| self.refuse_large(bytes, cause))?;
            if let Some(address) = self
                .games
                .iter()
                .find_map(|owner| owner.read_position(&lines))
            {
                return address.map(Content::Position);
            }
            if let Some((owner, form)) = self.best_form(&lines) {
                return self.build((form.read)(&lines)?, game.unwrap_or(owner));
            }
        }
        let is_replay = self.games.iter().any(|owner| owner.is_replay(bytes));
        is_replay.then_some(Content::Replay).ok_or(no_board)
    }

    /// A file is called too large only if it begins as a board does. Otherwise it is simply no board.
    fn refuse_large(&self, bytes: &[u8], cause: Phrase) -> ImportError {
        let is_board = |head: String| {
            let lines = lines::split(&head).unwrap_or_default();
            self.best_form(&lines)
                .is_some_and(|(_, form)| (form.claim)(&lines) > lines.len() / 2)
        };
        let begins_as_board =
            decode::readings(&bytes[..bytes.len().min(HEAD_BYTES)], self.decoder).any(is_board);
        if begins_as_board || cause == text::EMPTY {
            cause
        } else {
            text::NOT_A_BOARD
        }
        .into()
    }

    /// A title may look like a row of one form above a board in another, so the form with the most rows wins.
    fn best_form(&self, lines: &[Line]) -> Option<(WorkerGame, &'static TextForm)> {
        let forms = self
            .games
            .iter()
            .flat_map(|&owner| owner.text_forms().iter().map(move |form| (owner, form)));
        let claims = forms.map(|(owner, form)| ((form.claim)(lines), owner, form));
        let best = claims.max_by_key(|&(rows, _, form)| (rows, std::cmp::Reverse(form.precedence)));
        best.filter(|&(rows, ..)| rows > 0)
            .map(|(_, owner, form)| (owner, form))
    }

    fn build(&self, grid: ParsedGrid, game: WorkerGame) -> Result<Content, ImportError> {
        game.build(grid, self.lang).map(Content::Board)
    }
}

/// A board as text, with a symbol for each cell and a line for each row.
pub fn write_grid(size: Size, symbol: &dyn Fn(Pos) -> char) -> String {
    let mut text = String::with_capacity(size.area() + usize::from(size.h));
    for cell in size.cells() {
        text.push(symbol(cell));
        if cell.x + 1 == size.w {
            text.push('\n');
        }
    }
    text
}
