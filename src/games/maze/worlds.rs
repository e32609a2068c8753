//! The places that mazes are set in, each with who walks it and what they are after.

use crate::engine::scene::sprites::*;
use crate::engine::scene::{Place, Sprite};

/// A place with its cast.
#[derive(Debug, PartialEq)]
pub struct World {
    pub place: Place,
    pub hero: Sprite,
    pub goal: Sprite,
}

pub static GARDEN: World = World {
    place: Place::new(
        [0x22704f, 0xf8f1d4, 0x42933f],
        [0x0d2a1e, 0x222b20, 0x479150],
        [TREE, SUNFLOWER, MUSHROOM, TULIP],
    ),
    hero: MOUSE,
    goal: CHEESE,
};
