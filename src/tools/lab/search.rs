//! The record of a search: every entry that it ever put on the open list, and which one it took on each turn. The lab
//! shows nothing but this record.

use super::map::Map;
use super::method::{Method, Strategy, Ties};
use super::run::Run;
use crate::grid::Pos;

/// A cell as it was put on the open list. A comparison on the largest maze keeps three million of these, so an entry
/// leaves out what can be worked out again.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub cell: Pos,
    /// The cost so far.
    pub g: f64,
    pub steps: u32,
    /// How many cells had been explored when it was added.
    pub turn: u32,
    /// It takes the place of an earlier entry for its cell.
    pub is_update: bool,
    pub end: End,
}

/// All that the lab tells of an entry.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
    pub cell: Pos,
    /// The start is its own parent.
    pub parent: Pos,
    /// The cost so far, and the estimate of the rest with its weight.
    pub g: f64,
    pub h: f64,
    pub steps: u32,
    pub turn: u32,
    pub end: End,
}

/// Where an entry stands on the open list, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// What the strategy goes by. Entries that are equal in this are tied.
    pub key: i64,
    tie_break: i64,
    order: i64,
}

/// Sums of square roots that should be equal may differ in their last digits, so costs are compared in millionths.
pub fn millionths(cost: f64) -> i64 {
    (cost * 1e6).round() as i64
}

/// The end that a list grows from. Only a bidirectional search has one from the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Start,
    Goal,
}

/// A finished search.
pub struct Search {
    pub method: Method,
    pub goal: Pos,
    /// In the order in which they were added.
    pub entries: Vec<Entry>,
    /// The entry that was taken on each turn.
    pub taken: Vec<u32>,
    /// From the start to the goal. Empty if there is no route.
    pub route: Vec<Pos>,
    pub cost: Option<f64>,
    /// How many of the picks that it was given were fair.
    pub fair_picks: usize,
}

impl Search {
    /// It takes `picks` first, in their order, for as long as each is tied for the next turn.
    pub fn run(map: &Map, method: Method, picks: &[Pos]) -> Search {
        let mut run = Run::new(map, method);
        while run.take_turn(map, picks) {}
        run.finish()
    }

    pub fn reached(&self, index: u32) -> Reached {
        let Entry {
            cell,
            g,
            steps,
            turn,
            end,
            ..
        } = self.entries[index as usize];
        // An entry's parent is the cell that was taken on the turn that added it.
        let parent = turn
            .checked_sub(1)
            .map_or(index, |turn| self.taken[turn as usize]);
        Reached {
            cell,
            parent: self.entries[parent as usize].cell,
            g,
            h: self.method.estimate(cell, self.goal),
            steps,
            turn,
            end,
        }
    }

    /// Whether the entry may be taken in the place of `first`. Where a rule for ties is stated, none may.
    pub fn is_as_good(&self, entry: u32, first: u32) -> bool {
        entry == first
            || self.method.ties == Ties::Usual && self.rank(entry).key == self.rank(first).key
    }

    pub fn rank(&self, index: u32) -> Rank {
        let Reached {
            g, h, steps, turn, ..
        } = self.reached(index);
        let (oldest, newest) = (i64::from(index), -i64::from(index));
        let (key, tie_break, order) = match self.method.strategy {
            // Among equals, the one that is nearest to the goal ends the search soonest.
            Strategy::AStar | Strategy::JumpPoint => (millionths(g + h), millionths(h), newest),
            Strategy::Dijkstra | Strategy::Bidirectional => (millionths(g), 0, oldest),
            Strategy::BreadthFirst => (steps.into(), 0, oldest),
            Strategy::DepthFirst => (-i64::from(turn), 0, newest),
            Strategy::Greedy => (millionths(h), 0, newest),
        };
        match self.method.ties {
            Ties::Usual => Rank {
                key,
                tie_break,
                order,
            },
            Ties::Oldest => Rank {
                key,
                tie_break: 0,
                order: oldest,
            },
            Ties::Newest => Rank {
                key,
                tie_break: 0,
                order: newest,
            },
        }
    }

    /// The entries that were taken, in order.
    pub fn expanded(&self) -> impl Iterator<Item = Reached> {
        self.taken.iter().map(|&index| self.reached(index))
    }
}
