//! A saved game as JSON. `docs/formats.md` describes the format.

use serde::{Deserialize, Serialize};

use super::link;
use super::migrations::{FORMAT, SAVE, Unreadable, to_json};
use crate::engine::Date;
use crate::engine::game::{AnyBoard, Board, InvalidSave, Kind, Snapshot};
use crate::engine::link::Recipe;
use crate::engine::session::Attempt;
use crate::games;
use crate::grid::Seed;

/// In characters.
pub const LONGEST_NAME: usize = 60;

/// A game as it was when it was stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// `None` for a game that the player has not named.
    pub name: Option<String>,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub attempt: Attempt,
    pub board: Board,
}

/// The fields of a save, which nothing has checked.
#[derive(Serialize, Deserialize)]
struct Data {
    format: String,
    version: u32,
    name: Option<String>,
    saved_at: u64,
    id: Seed,
    link: Option<String>,
    daily: Option<Date>,
    elapsed_ms: u32,
    actions: u32,
    assisted: bool,
    board: Snapshot,
}

/// What a list needs of a save to put it in its place. Reading this much builds no board.
pub struct SaveHeading {
    pub kind: Kind,
    pub saved_at: u64,
    pub actions: u32,
}

impl SaveHeading {
    pub fn read(json: &str) -> Option<SaveHeading> {
        let Data {
            saved_at,
            actions,
            board,
            ..
        } = SAVE.read(json).ok()?;
        Some(SaveHeading {
            kind: games::find(board.game())?,
            saved_at,
            actions,
        })
    }
}

impl Save {
    pub fn write(
        name: Option<&str>,
        saved_at: u64,
        attempt: &Attempt,
        board: &dyn AnyBoard,
    ) -> String {
        to_json(&Data {
            format: FORMAT.to_owned(),
            version: SAVE.version(),
            name: name.map(str::to_owned),
            saved_at,
            id: attempt.id,
            link: attempt.recipe.as_ref().map(Recipe::address),
            daily: attempt.daily,
            elapsed_ms: attempt.elapsed_ms,
            actions: attempt.actions,
            assisted: attempt.assisted,
            board: board.snapshot(),
        })
    }

    pub fn read(json: &str) -> Result<Save, Unreadable> {
        let Data {
            name,
            saved_at,
            id,
            link,
            daily,
            elapsed_ms,
            actions,
            assisted,
            board,
            ..
        } = SAVE.read(json)?;
        let recipe = link
            .map(|link| link::recipe(&link).ok_or(Unreadable::Damaged))
            .transpose()?;
        let board = restore(&board, recipe.as_ref())?;
        Ok(Save {
            name,
            saved_at,
            attempt: Attempt {
                id,
                recipe,
                daily,
                elapsed_ms,
                actions,
                assisted,
            },
            board,
        })
    }

    /// As [`Save::read`], within the limits for what comes from outside. What is stored already opens regardless.
    pub fn read_from_file(json: &str) -> Result<Save, Unreadable> {
        let save = Save::read(json)?;
        let has_long_name = save
            .name
            .as_ref()
            .is_some_and(|name| name.chars().count() > LONGEST_NAME);
        let limit = has_long_name
            .then_some(super::text::LONG_NAME)
            .or_else(|| save.board.broken_limit());
        limit.map_or(Ok(save), |limit| Err(Unreadable::PastLimit(limit)))
    }

    pub fn to_json(&self) -> String {
        Save::write(
            self.name.as_deref(),
            self.saved_at,
            &self.attempt,
            &*self.board,
        )
    }
}

/// The one way from outside data to a game. `recipe` is the one that the board claims to come from.
pub fn restore(snapshot: &Snapshot, recipe: Option<&Recipe>) -> Result<Board, Unreadable> {
    let kind = games::find(snapshot.game()).ok_or(Unreadable::Damaged)?;
    kind.restore(snapshot, recipe).map_err(|why| match why {
        InvalidSave::Malformed => Unreadable::Damaged,
        why => Unreadable::Invalid(why),
    })
}
