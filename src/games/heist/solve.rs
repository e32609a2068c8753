//! A search over whole states: the player, what they carry, the crates and every guard.
//!
//! It is A*, guided by the walk that would be left if there were only walls. No win is shorter than that walk, so the
//! first that it takes from its list is a shortest. With no guide it is breadth-first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};

use super::layout::{Layout, State};
use super::{Heist, Move};
use crate::engine::game::Rules;
use crate::grid::{Grid, Pos};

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

/// Breadth-first. The generator uses it, because the boards of its links depend on which solution is found.
pub fn solve(
    layout: &Layout,
    from: &State,
    aim: Aim,
    most_states: usize,
) -> Result<Vec<Move>, Unsolved> {
    search(layout, from, aim, &mut { most_states }, |_| 0)
}

/// It takes the states that it looks at off the `budget`.
pub fn solve_guided(
    layout: &Layout,
    from: &State,
    aim: Aim,
    budget: &mut usize,
) -> Result<Vec<Move>, Unsolved> {
    let to_chest = walks_to(layout, layout.chest);
    let to_gem = layout.gems.map(|gem| walks_to(layout, gem));
    let by_way_of = |gem: usize, at: Pos| to_gem[gem][at] + to_chest[layout.gems[gem]];
    let walk_left = |&State {
                         player, has_gem, ..
                     }: &State| match has_gem {
        _ if aim == Aim::Chest => to_chest[player],
        [true, true] => to_chest[player],
        [false, true] => by_way_of(0, player),
        [true, false] => by_way_of(1, player),
        [false, false] => {
            let [first, second] = layout.gems;
            (to_gem[0][player] + by_way_of(1, first)).min(to_gem[1][player] + by_way_of(0, second))
        }
    };
    if walk_left(from) >= NO_WALK {
        return Err(Unsolved::Impossible);
    }
    search(layout, from, aim, budget, walk_left)
}

/// Longer than any walk in a room.
const NO_WALK: u32 = 1000;

/// For each cell, the fewest steps to `goal` with only walls in the way.
fn walks_to(layout: &Layout, goal: Pos) -> Grid<u32> {
    let mut steps = Grid::filled(layout.open.size(), NO_WALK);
    steps[goal] = 0;
    let mut waiting = VecDeque::from([goal]);
    while let Some(cell) = waiting.pop_front() {
        for next in layout.open.beside(cell).map(|dir| cell.step(dir)) {
            if steps[next] == NO_WALK {
                steps[next] = steps[cell] + 1;
                waiting.push_back(next);
            }
        }
    }
    steps
}

fn search(
    layout: &Layout,
    from: &State,
    aim: Aim,
    budget: &mut usize,
    walk_left: impl Fn(&State) -> u32,
) -> Result<Vec<Move>, Unsolved> {
    // Each state that has been reached, with the index of the one before it.
    let mut reached = vec![(*from, 0)];
    let mut fewest_moves = HashMap::from([(key(from), 0)]);
    // Of two that promise as much, the one that is nearer to its end comes first, and then the older.
    let mut waiting = BinaryHeap::from([Reverse((walk_left(from), walk_left(from), 0))]);
    let found = loop {
        let Some(Reverse((total, left, index))) = waiting.pop() else {
            break Err(Unsolved::Impossible);
        };
        let (state, _) = reached[index];
        if state.player == layout.chest && (aim == Aim::Chest || state.gems() == 2) {
            break Ok(index);
        }
        if reached.len() > *budget {
            break Err(Unsolved::GaveUp);
        }
        if state.player == layout.chest || state.captor.is_some() {
            continue;
        }
        let (turn, moves) = (layout.turn(&state), total - left + 1);
        let afters = Move::TURNS
            .into_iter()
            .filter_map(|action| turn.play(action.target(state.player)));
        for after in afters.filter(|after| after.captor.is_none()) {
            let fewest = fewest_moves.entry(key(&after)).or_insert(u32::MAX);
            if moves < *fewest {
                *fewest = moves;
                let left = walk_left(&after);
                waiting.push(Reverse((moves + left, left, reached.len())));
                reached.push((after, index));
            }
        }
    };
    *budget = budget.saturating_sub(reached.len());
    let back = std::iter::successors(Some(found?), |&index| (index > 0).then(|| reached[index].1));
    let cells: Vec<_> = back.map(|index| reached[index].0.player).collect();
    Ok(cells
        .windows(2)
        .rev()
        .map(|pair| Move::between(pair[1], pair[0]))
        .collect())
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
        solve_guided(&self.layout, self.state_after(moves), aim, &mut {
            MOST_STATES
        })
    }

    /// A win from here with both gems, in the fewest moves.
    pub fn best_moves(&self) -> Option<Vec<Move>> {
        // Breadth-first, because outside checks know which of the shortest wins that gives.
        let plain = solve(&self.layout, self.state(), Aim::ChestAndGems, MOST_STATES);
        plain
            .or_else(|_| self.solve_after(self.moves() as usize, Aim::ChestAndGems))
            .ok()
    }

    /// How many moves had been made when `holds` was last true. Once it is false, it must stay so.
    pub(super) fn last_with(&self, holds: impl Fn(usize) -> bool) -> usize {
        let made: Vec<usize> = (1..=self.moves() as usize).collect();
        made.partition_point(|&moves| holds(moves))
    }
}
