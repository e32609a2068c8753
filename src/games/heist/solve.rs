//! Breadth-first search over whole states: the player, what they carry, the crates and every guard. The first win that it meets is a shortest.

use std::collections::HashSet;

use super::layout::{Layout, State};
use super::{Heist, Move};
use crate::engine::game::Rules;
use crate::grid::Pos;

/// What a search is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    ChestAndGems,
    Chest,
}

/// Why there is no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    Impossible,
    /// There were too many states to look at them all.
    GaveUp,
}

/// A hint or a review may look at this many states. The generator keeps only boards that need far fewer.
pub const MOST_STATES: usize = 400_000;

/// A state in as few bits as tell it from every other. No side is longer than 15.
fn key(state: &State) -> u128 {
    let place = |cell: Pos| u128::from(cell.x << 4 | cell.y);
    let own = place(state.player) << 3
        | u128::from(state.has_key) << 2
        | u128::from(state.has_gem[0]) << 1
        | u128::from(state.has_gem[1]);
    // One crate is as good as another.
    let mut crates = state.crates;
    crates.sort_unstable();
    let own = crates
        .into_iter()
        .flatten()
        .fold(own, |key, cell| key << 8 | place(cell));
    state.guards.iter().fold(own, |key, guard| {
        key << 11
            | guard.map_or(0, |guard| {
                1 << 10 | place(guard.at) << 2 | guard.facing as u128
            })
    })
}

pub fn solve(
    layout: &Layout,
    from: &State,
    aim: Aim,
    most_states: usize,
) -> Result<Vec<Move>, Unsolved> {
    // Each state that has been reached, with the index of the one before it.
    let mut reached = vec![(*from, 0)];
    let mut seen = HashSet::from([key(from)]);
    let mut next = 0;
    while let Some(&(state, _)) = reached.get(next) {
        if state.player == layout.chest && (aim == Aim::Chest || state.gems() == 2) {
            let back =
                std::iter::successors(Some(next), |&index| (index > 0).then(|| reached[index].1));
            let cells: Vec<_> = back.map(|index| reached[index].0.player).collect();
            return Ok(cells
                .windows(2)
                .rev()
                .map(|pair| Move::between(pair[1], pair[0]))
                .collect());
        }
        if reached.len() > most_states {
            return Err(Unsolved::GaveUp);
        }
        if state.player != layout.chest && state.captor.is_none() {
            let turn = layout.turn(&state);
            let targets = Move::TURNS.map(|action| action.target(state.player));
            let afters = targets.into_iter().filter_map(|to| turn.play(to));
            reached.extend(
                afters
                    .filter(|after| after.captor.is_none() && seen.insert(key(after)))
                    .map(|after| (after, next)),
            );
        }
        next += 1;
    }
    Err(Unsolved::Impossible)
}

/// The fewest moves that take both gems and reach the chest if there are only walls in the way.
pub fn unguarded_walk(layout: &Layout, from: &State) -> Option<u32> {
    let alone = State {
        has_gem: from.has_gem,
        ..State::new(from.player, &[])
    };
    solve(
        &Layout::new(layout.open.clone(), layout.chest, layout.gems),
        &alone,
        Aim::ChestAndGems,
        MOST_STATES,
    )
    .ok()
    .map(|moves| moves.len() as u32)
}

impl Heist {
    /// A shortest win, from the position after so many moves.
    pub(super) fn solve_after(&self, moves: usize, aim: Aim) -> Result<Vec<Move>, Unsolved> {
        solve(&self.layout, &self.states[moves], aim, MOST_STATES)
    }

    /// A win from here with both gems, in the fewest moves.
    pub fn best_moves(&self) -> Option<Vec<Move>> {
        self.solve_after(self.moves() as usize, Aim::ChestAndGems)
            .ok()
    }

    /// How many moves had been made when `holds` was last true. Once it is false, it must stay so.
    pub(super) fn last_with(&self, holds: impl Fn(usize) -> bool) -> usize {
        let made: Vec<usize> = (1..self.states.len()).collect();
        made.partition_point(|&moves| holds(moves))
    }
}
