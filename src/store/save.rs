//! A saved game as JSON. `docs/formats.md` describes the format.

use serde::{Deserialize, Serialize};

use super::link;
use crate::games::{Board, Flaw, Recipe, Snapshot};
use crate::grid::Seed;
use crate::play::Attempt;

pub(super) const FORMAT: &str = "mines-and-mazes";
pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// `None` for a game that was put aside unasked.
    pub name: Option<String>,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub attempt: Attempt,
    pub board: Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is cut short, or not ours at all.
    Damaged,
    Newer(u32),
    Illegal(Flaw),
}

/// What every version of every kind of document begins with.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

pub(super) fn check_header(json: &str) -> Result<(), Unreadable> {
    match serde_json::from_str(json) {
        Ok(Header { format, version: VERSION }) if format == FORMAT => Ok(()),
        Ok(Header { format, version }) if format == FORMAT && version > VERSION => Err(Unreadable::Newer(version)),
        _ => Err(Unreadable::Damaged),
    }
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| unreachable!("stored types have no field that can fail"))
}

#[derive(Serialize, Deserialize)]
struct Stored {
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
    pub fn write(name: Option<&str>, saved_at: u64, attempt: &Attempt, board: &Board) -> String {
        let Attempt { id, recipe, daily, elapsed_ms, actions, assisted } = *attempt;
        let (format, name, link) = (FORMAT.to_owned(), name.map(str::to_owned), recipe.as_ref().map(link::to));
        let board = board.snapshot();
        to_json(&Stored {
            format,
            version: VERSION,
            name,
            saved_at,
            id,
            link,
            daily,
            elapsed_ms,
            actions,
            assisted,
            board,
        })
    }

    pub fn read(json: &str) -> Result<Save, Unreadable> {
        check_header(json)?;
        let Stored { name, saved_at, id, link, daily, elapsed_ms, actions, assisted, board, .. } =
            serde_json::from_str(json).map_err(|_| Unreadable::Damaged)?;
        let board = Board::restore(board).map_err(Unreadable::Illegal)?;
        let recipe = link.map(|link| link::recipe(&link).ok_or(Unreadable::Damaged)).transpose()?;
        if !agree(recipe, &board) {
            return Err(Unreadable::Illegal(Flaw::Inconsistent));
        }
        Ok(Save { name, saved_at, attempt: Attempt { id, recipe, daily, elapsed_ms, actions, assisted }, board })
    }
}

/// Mines that are not laid yet will be laid by the recipe, so it must describe this very board.
fn agree(recipe: Option<Recipe>, board: &Board) -> bool {
    match (recipe, board) {
        (Some(Recipe::Mines(spec)), Board::Mines(game)) => {
            spec.size == board.game().size() && spec.mines == game.total()
        }
        (Some(recipe), _) => recipe.kind() == board.kind(),
        (None, _) => board.game().fingerprint().is_some(),
    }
}
