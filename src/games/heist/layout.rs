//! What never changes in a heist, what does, and where a guard can walk.

use super::guards::Guard;
use crate::grid::{Mask, Pos};

pub const MOST_GUARDS: usize = 6;
pub const MOST_CRATES: usize = 4;
/// The solver packs a coordinate into four bits.
pub const LONGEST_SIDE: u16 = 15;

/// What never changes in a heist.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// Every cell but the walls.
    pub open: Mask,
    pub chest: Pos,
    pub gems: [Pos; 2],
    pub key: Option<Pos>,
    pub doors: Vec<Pos>,
    pub plates: Vec<Pos>,
    pub gates: Vec<Pos>,
}

/// Everything that does change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub player: Pos,
    pub has_gem: [bool; 2],
    pub has_key: bool,
    /// Each keeps its place here, which is empty once it is knocked out.
    pub guards: [Option<Guard>; MOST_GUARDS],
    pub crates: [Option<Pos>; MOST_CRATES],
    /// The place of the guard that has caught the player.
    pub captor: Option<u8>,
}

impl State {
    pub fn new(player: Pos, guards: &[Guard]) -> State {
        State {
            player,
            has_gem: [false; 2],
            has_key: false,
            guards: std::array::from_fn(|index| guards.get(index).copied()),
            crates: [None; MOST_CRATES],
            captor: None,
        }
    }

    pub fn gems(&self) -> u32 {
        u32::from(self.has_gem[0]) + u32::from(self.has_gem[1])
    }

    /// The guards that stand, each with its place.
    pub fn standing(&self) -> impl Iterator<Item = (usize, Guard)> {
        self.guards
            .iter()
            .enumerate()
            .filter_map(|(index, guard)| Some((index, (*guard)?)))
    }

    /// The place of the crate on this cell.
    pub fn crate_at(&self, cell: Pos) -> Option<usize> {
        self.crates.iter().position(|&at| at == Some(cell))
    }

    /// Whether the player, a guard or a crate is there.
    pub fn is_taken(&self, cell: Pos) -> bool {
        self.player == cell
            || self.crate_at(cell).is_some()
            || self.standing().any(|(_, guard)| guard.at == cell)
    }
}

impl Layout {
    /// With no key, door, plate or gate.
    pub fn new(open: Mask, chest: Pos, gems: [Pos; 2]) -> Layout {
        Layout {
            open,
            chest,
            gems,
            key: None,
            doors: Vec::new(),
            plates: Vec::new(),
            gates: Vec::new(),
        }
    }

    /// Any plate opens every gate, and a gate never shuts on what stands in it.
    pub fn is_gate_open(&self, state: &State, gate: Pos) -> bool {
        state.is_taken(gate) || self.plates.iter().any(|&plate| state.is_taken(plate))
    }

    /// Whether it is no wall, and no shut door or gate.
    pub fn is_open(&self, state: &State, cell: Pos) -> bool {
        self.open.has(cell)
            && (state.has_key || !self.doors.contains(&cell))
            && (!self.gates.contains(&cell) || self.is_gate_open(state, cell))
    }

    /// Whether a guard can walk and see through the cell, and a crate slide on to it. To those, the chest is a wall.
    pub fn is_clear(&self, state: &State, cell: Pos) -> bool {
        cell != self.chest && self.is_open(state, cell) && state.crate_at(cell).is_none()
    }
}
