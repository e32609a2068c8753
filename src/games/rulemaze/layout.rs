//! A maze with its rules, and the one function that says where a move leads.

use serde::{Deserialize, Serialize};

use crate::games::maze::Plan;
use crate::grid::{Dir, Mask, Pos};
use crate::text::keywords;

pub const MOST_LOCKS: usize = 3;
pub const MOST_TREATS: usize = 3;

keywords! {
    /// What makes a maze hard to think through.
    Rule { Bridges = "bridges", Keys = "keys", Ice = "ice", NoLeft = "noleft" }
}

/// A key on a cell, and its door on a tile between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    pub key: Pos,
    pub door: Pos,
}

/// A maze with nobody in it. A square one has a closed border, and is walked from cell to cell, two tiles at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub plan: Plan,
    /// The cells at which two corridors cross without meeting.
    pub bridges: Mask,
    pub locks: Vec<Lock>,
    pub is_icy: bool,
    pub has_no_left: bool,
    /// Things to pick up on the way.
    pub treats: Vec<Pos>,
}

/// All that decides where the player can go next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub cell: Pos,
    /// The last move, where that limits the next.
    pub facing: Option<Dir>,
    /// A bit for each key, and above those one for each treat.
    pub held: u8,
}

impl Spot {
    pub fn has_key(self, lock: usize) -> bool {
        self.held >> lock & 1 == 1
    }
}

impl Layout {
    pub fn plain(plan: Plan) -> Layout {
        Layout {
            bridges: Mask::empty(plan.size()),
            plan,
            locks: Vec::new(),
            is_icy: false,
            has_no_left: false,
            treats: Vec::new(),
        }
    }

    pub fn goal(&self) -> Pos {
        self.plan.exits[0]
    }

    pub fn start(&self) -> Spot {
        Spot {
            cell: self.plan.start,
            facing: None,
            held: 0,
        }
    }

    pub fn rules(&self) -> Vec<Rule> {
        let has = [
            (self.bridges.count() > 0, Rule::Bridges),
            (!self.locks.is_empty(), Rule::Keys),
            (self.is_icy, Rule::Ice),
            (self.has_no_left, Rule::NoLeft),
        ];
        has.into_iter()
            .filter(|&(has, _)| has)
            .map(|(_, rule)| rule)
            .collect()
    }

    pub fn has_treat(&self, spot: Spot, treat: usize) -> bool {
        spot.held >> (self.locks.len() + treat) & 1 == 1
    }

    pub fn treats_held(&self, spot: Spot) -> usize {
        (spot.held >> self.locks.len()).count_ones() as usize
    }

    /// Where a move leads: a step, or on ice a whole slide. There is no move from the goal.
    pub fn advance(&self, from: Spot, dir: Dir) -> Option<Spot> {
        if from.cell == self.goal() || !self.may_turn(from, dir) {
            return None;
        }
        let mut spot = self.step(from, dir)?;
        while self.is_icy
            && spot.cell != self.goal()
            && let Some(further) = self.step(spot, dir)
        {
            spot = further;
        }
        let is_limiting = self.has_no_left || self.bridges.has(spot.cell);
        Some(Spot {
            facing: is_limiting.then_some(dir),
            ..spot
        })
    }

    pub fn may_turn(&self, from: Spot, dir: Dir) -> bool {
        from.facing.is_none_or(|facing| {
            let is_on_bridge = self.bridges.has(from.cell);
            let is_right = dir == Dir::ALL[(facing as usize + 1) % 4];
            dir == facing
                || if self.has_no_left {
                    is_right && !is_on_bridge
                } else {
                    dir == facing.opposite()
                }
        })
    }

    /// The lock whose door stands shut on this tile.
    pub fn shut_door(&self, spot: Spot, tile: Pos) -> Option<usize> {
        self.locks
            .iter()
            .position(|lock| lock.door == tile)
            .filter(|&lock| !spot.has_key(lock))
    }

    fn step(&self, from: Spot, dir: Dir) -> Option<Spot> {
        let mut cell = self.plan.step(from.cell, dir)?;
        if self.plan.tiling.is_none() {
            if self.shut_door(from, cell).is_some() {
                return None;
            }
            cell = self.plan.step(cell, dir)?;
        }
        let mut things = self.locks.iter().map(|lock| &lock.key).chain(&self.treats);
        let found = things
            .position(|&thing| thing == cell)
            .map_or(0, |index| 1 << index);
        Some(Spot {
            cell,
            held: from.held | found,
            ..from
        })
    }

    /// The cells that a move from one to the other enters.
    pub fn cells_between(&self, from: Pos, to: Pos) -> Vec<Pos> {
        if self.plan.tiling.is_some() {
            vec![to]
        } else {
            from.line_to(to).step_by(2).skip(1).collect()
        }
    }
}
