//! A saved game as JSON. `docs/formats.md` describes the format.

use serde::{Deserialize, Serialize};

use super::link;
use super::migrations::{FORMAT, SAVE, Unreadable, to_json};
use crate::engine::game::{AnyBoard, Board, InvalidSave, Snapshot};
use crate::engine::link::Recipe;
use crate::engine::session::Attempt;
use crate::games;
use crate::grid::Seed;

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
    daily: Option<u32>,
    elapsed_ms: u32,
    actions: u32,
    assisted: bool,
    board: Snapshot,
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
