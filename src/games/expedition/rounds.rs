//! What each round holds. Links depend on every number.

use super::enemies::Species;
use super::walker::SECOND;
use crate::grid::Size;

/// The run has its ending after this round.
pub const LAST_ROUND: u32 = 12;
pub const ROUNDS_A_PLACE: u32 = 3;
pub const LARGEST: Size = Size::new(13, 17);
/// The first round with a lamp, and the first with a ghost.
pub const LAMP_ROUND: u32 = 2;
const GHOST_ROUND: u32 = 4;

/// The makings of one round.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub size: Size,
    pub gems: usize,
    pub imps: usize,
    pub bats: usize,
    pub snakes: usize,
    /// When the ghost comes, in ticks.
    pub ghost: Option<u32>,
    /// The ticks that an enemy takes for a cell. The hero takes four.
    pub pace: u32,
    /// The enemy that it teaches, which has the round to itself.
    pub newcomer: Option<Species>,
}

impl Round {
    pub fn numbered(round: u32) -> Round {
        let (gems, [imps, bats, snakes], pace) = match round {
            1 => (3, [3, 0, 0], 8),
            2 => (4, [0, 3, 0], 8),
            3 => (5, [0, 0, 5], 7),
            4 => (5, [0, 0, 0], 6),
            5 => (6, [2, 1, 1], 7),
            6 => (6, [1, 2, 3], 7),
            7 => (6, [2, 2, 2], 6),
            8 => (7, [3, 2, 2], 6),
            9 => (7, [2, 3, 3], 6),
            10 => (7, [3, 3, 3], 6),
            11 => (7, [3, 3, 2], 5),
            12 => (7, [3, 3, 3], 5),
            13..=18 => (7, [4, 4, 3], 5),
            _ => (7, [5, 4, 3], 5),
        };
        let size = match round {
            1 => Size::new(9, 13),
            2 | 3 => Size::new(11, 15),
            _ => LARGEST,
        };
        let ghost = match round {
            ..GHOST_ROUND => None,
            GHOST_ROUND => Some(2 * SECOND),
            5 | 6 => Some(20 * SECOND),
            _ => Some(14 * SECOND),
        };
        let newcomer = Species::ALL.get(round.saturating_sub(1) as usize).copied();
        Round {
            size,
            gems,
            imps,
            bats,
            snakes,
            ghost,
            pace,
            newcomer,
        }
    }
}
