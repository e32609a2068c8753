//! Positions from real games, whose simplest next step is a chosen pattern.

use super::exercise::{Exercise, Goal};
use crate::engine::game::Rules;
use crate::games::mines::solver::{self, Advice, Pattern};
use crate::games::mines::{Cell, Layout, Mines, Spec, scatter};
use crate::grid::{Mask, Rng, Size};

const SIDE: u16 = 8;
const MINES: u32 = 12;

/// Plays games until one comes to the pattern. Every pattern turns up within some hundreds of them.
pub fn find(pattern: Pattern, rng: &mut Rng) -> Exercise {
    loop {
        if let Some(game) = play_until(pattern, rng) {
            let way = rng.below(8);
            let turn = |mask: &Mask| mask.turned(way);
            let mines = game
                .field()
                .map(|field| turn(field.mines()))
                .unwrap_or_default();
            let exercise = Exercise::new(
                mines,
                &turn(game.open_cells()),
                turn(game.flags()),
                Goal::OneStep,
                &[pattern],
            );
            // Of two steps that are equally simple, turning the board may bring the other to the front.
            if simplest_step(&exercise) == Some(pattern) {
                return exercise;
            }
        }
    }
}

pub fn simplest_step(Exercise { diagram, .. }: &Exercise) -> Option<Pattern> {
    match solver::advise(&diagram.position, &diagram.flags, diagram.size().centre()) {
        Ok(Advice::Certain(proof)) => Some(proof.pattern),
        _ => None,
    }
}

fn play_until(pattern: Pattern, rng: &mut Rng) -> Option<Mines> {
    let spec = Spec {
        size: Size::new(SIDE, SIDE),
        mines: MINES,
        layout: Layout::Opening,
        seed: rng.seed(),
        ..Spec::STANDARD
    };
    let start = spec.size.pos(rng.below(spec.size.area()));
    let mut game = Mines::started(&spec, start, scatter(&spec, start));
    let is_one_number = matches!(pattern, Pattern::Full | Pattern::Finished);
    let mut steps_to_pass = if is_one_number { rng.below(8) } else { 0 };
    loop {
        while !is_one_number && play_single_numbers(&mut game) {}
        if game.outcome().is_some() {
            return None;
        }
        let Ok(Advice::Certain(proof)) =
            solver::advise(&game.position(), game.flags(), spec.size.centre())
        else {
            return None;
        };
        if proof.pattern == pattern && steps_to_pass == 0 {
            return Some(game);
        }
        steps_to_pass = steps_to_pass.saturating_sub(1);
        if proof.is_mine {
            game.mark(proof.cell, false);
        } else {
            game.open(proof.cell);
        }
    }
}

/// Does what each number shows by itself, which is far quicker than asking for hints. Returns whether any did.
fn play_single_numbers(game: &mut Mines) -> bool {
    let size = game.size();
    let counts = |game: &Mines| (game.open_cells().count(), game.flags().count());
    let before = counts(game);
    for at in size.cells() {
        let closed = size
            .around(at)
            .filter(|&near| !game.open_cells().has(near))
            .count();
        if game.cell(at) == Cell::Number(closed as u8) {
            for mine in game.openable_around(at) {
                game.mark(mine, false);
            }
        }
        game.chord(at);
    }
    counts(game) != before
}
