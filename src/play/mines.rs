//! Minesweeper's own moves, as a session makes them.

use super::table::Table;
use super::{Cue, Notice, Phase};
use crate::games::mines::{Mines, Reveal, Spec};
use crate::games::{Game, Recipe};
use crate::grid::{Dir, Mask, Pos};

pub fn spec(table: &Table) -> Option<Spec> {
    match table.attempt.recipe {
        Some(Recipe::Mines(spec)) => Some(spec),
        _ => None,
    }
}

pub fn move_cursor(game: &mut Mines, dir: Dir) {
    game.point_at(game.focus().step(dir));
}

/// Lays the mines and opens the first cell, which from now on is part of the board's name.
pub fn lay(game: &mut Mines, table: &mut Table, start: Pos, mines: Mask) {
    table.attempt.recipe = spec(table).map(|spec| Recipe::Mines(Spec { start: Some(start), ..spec }));
    let reveal = game.lay(start, mines);
    show(game, table, &reveal);
}

pub fn mark(game: &mut Mines, table: &mut Table, cell: Pos, questions: bool) {
    if game.mark(cell, questions) {
        table.act();
        table.notice = Notice::Goal;
        table.motion.flag = Some((cell, table.now));
        table.cue(Cue::Flag);
        if game.field().is_none() && table.transport.is_none() {
            table.phase = Phase::Ready;
        }
    }
}

pub fn show(game: &Mines, table: &mut Table, reveal: &Reveal) {
    if matches!(reveal, Reveal::Opened(_) | Reveal::Exploded) {
        table.act();
        table.notice = Notice::Goal;
    }
    if let Reveal::Opened(cells) = reveal {
        table.motion.ripple = Some((Mask::of(game.size(), cells.iter().copied()), game.focus(), table.now));
        table.cue(Cue::Open);
    }
}
