//! Where the rounds are set. Each theme is a background, a floor and a wall.

use super::rounds::ROUNDS_A_PLACE;
use super::text;
use crate::engine::scene::Place;
use crate::engine::scene::sprites::{
    AMPHORA, CACTUS, CAMEL, LANTERN, MOON, MOUNTAIN, PINE, ROCK, SNOWMAN, STATUE, TEMPLE,
};
use crate::games::hunt::JUNGLE;
use crate::text::Phrase;

static DESERT: Place = Place::new(
    [0x80501a, 0xfff3d6, 0xb0793a],
    [0x2b1c0e, 0x2f2619, 0xa67b45],
    [CACTUS, CAMEL, AMPHORA, ROCK],
);
static PEAKS: Place = Place::new(
    [0x24527f, 0xf0f7fc, 0x5588b8],
    [0x0c1d30, 0x1d2935, 0x5589bb],
    [MOUNTAIN, PINE, SNOWMAN, ROCK],
);
static RUINS: Place = Place::new(
    [0x1c4a52, 0xf3f0e2, 0x4f8a88],
    [0x0a1c20, 0x1d2727, 0x4f8c8a],
    [TEMPLE, STATUE, MOON, LANTERN],
);

pub static ALL: [(Phrase, &Place); 4] = [
    (text::JUNGLE, &JUNGLE),
    (text::DESERT, &DESERT),
    (text::PEAKS, &PEAKS),
    (text::TEMPLE, &RUINS),
];

/// After the last place they come round again.
pub fn of_round(round: u32) -> (Phrase, &'static Place) {
    ALL[((round - 1) / ROUNDS_A_PLACE) as usize % ALL.len()]
}
