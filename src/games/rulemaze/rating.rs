//! How hard a maze with rules is to think through.

use super::layout::Layout;
use super::search::Search;
use crate::grid::search::distances;
use crate::grid::{Mask, Pos};

/// A wrong way tempts only if it goes on for this many moves.
const SHORTEST_LURE: u32 = 3;

/// The measures of a maze that can be won.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// The cells at which a best route stops, from the start to the goal.
    pub route: Vec<Pos>,
    /// The bridges that it goes over or under.
    pub bridges: u32,
    pub keys_used: u32,
    /// Whether each key can be had only after the one before.
    pub are_keys_in_order: bool,
    /// The wrong moves along it that head for the goal at least as well as the right one, and go on for a while.
    pub lures: u32,
    /// The cells that the player can stop on.
    pub stops: u32,
}

impl Rating {
    pub fn of(layout: &Layout) -> Option<Rating> {
        let search = Search::of(layout);
        let (route, reached) = (search.best_route(layout)?, &search.reached);
        // For each spot: the moves that can follow it, and the next one on the route.
        let (mut depths, mut next_on_route) = (vec![1; reached.len()], vec![None; reached.len()]);
        for index in (1..reached.len()).rev() {
            let before = reached[index].before;
            depths[before] = u32::max(depths[before], depths[index] + 1);
        }
        for pair in route.windows(2) {
            next_on_route[pair[0]] = Some(pair[1]);
        }
        let from_goal = |index: usize| {
            layout
                .plan
                .distance(reached[index].spot.cell, layout.goal())
        };
        let is_lure = |&index: &usize| {
            let right = next_on_route[reached[index].before].filter(|&right| right != index);
            right.is_some_and(|right| from_goal(index) <= from_goal(right))
                && depths[index] >= SHORTEST_LURE
        };
        let keys = |index: usize| reached[index].spot.held & ((1 << layout.locks.len()) - 1);
        let cells: Vec<Pos> = route
            .iter()
            .map(|&index| reached[index].spot.cell)
            .collect();
        let size = layout.plan.size();
        Some(Rating {
            bridges: Mask::of(
                size,
                cells
                    .iter()
                    .copied()
                    .filter(|&cell| layout.bridges.has(cell)),
            )
            .count(),
            keys_used: keys(route[route.len() - 1]).count_ones(),
            are_keys_in_order: (0..reached.len()).all(|index| (keys(index) + 1).is_power_of_two()),
            lures: (1..reached.len()).filter(is_lure).count() as u32,
            stops: Mask::of(size, reached.iter().map(|reached| reached.spot.cell)).count(),
            route: cells,
        })
    }

    pub fn par(&self) -> u32 {
        self.route.len() as u32 - 1
    }
}

/// One figure for how hard a maze is: its moves and its tempting wrong ways. A slide takes the thought of three steps.
#[cfg(test)]
pub fn difficulty(layout: &Layout) -> u32 {
    let rating = Rating::of(layout).expect("it can be won");
    rating.par() * if layout.is_icy { 3 } else { 1 } + 3 * rating.lures
}

/// The steps from start to goal if there were no rule. `None` if any part of the square maze is walled off.
pub fn plain_walk(layout: &Layout) -> Option<u32> {
    let tiles = distances(&layout.plan.open, layout.plan.start);
    layout
        .plan
        .open
        .iter()
        .all(|tile| tiles[tile].is_some())
        .then_some(tiles[layout.goal()]? / 2)
}
