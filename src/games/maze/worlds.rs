//! The places that mazes are set in, each with who walks it and what they are after.

use crate::engine::scene::sprites;
use crate::engine::scene::{Place, Sprite};
use crate::text::{Phrase, phrases};

phrases! {
    THE_GARDEN: "The Garden", "花园";
    THE_RIVER: "The River", "小河";
    THE_CASTLE: "The Castle", "城堡";
    THE_ICE: "The Ice", "冰原";
    THE_TOWN: "The Town", "小镇";
    THE_NIGHT: "The Night", "黑夜";
    GOT_CHEESE: "Cheese at last!", "吃到奶酪啦！";
    GOT_DUCKLING: "Duckling found!", "找到小鸭啦！";
    GOT_CROWN: "The crown is yours!", "王冠到手！";
    GOT_FISH: "Dinner time!", "开饭啦！";
    GOT_HOME: "Home at last!", "到家啦！";
    GOT_TO_BED: "Time for bed!", "可以睡觉啦！";
}

/// A place with its cast.
#[derive(Debug, PartialEq)]
pub struct World {
    pub name: Phrase,
    pub place: Place,
    pub hero: Sprite,
    pub goal: Sprite,
    /// What there is to pick up on the way.
    pub treat: Sprite,
    /// What a win is called.
    pub headline: Phrase,
}

pub static GARDEN: World = World {
    name: THE_GARDEN,
    place: Place::new(
        [0x22704f, 0xf8f1d4, 0x42933f],
        [0x0d2a1e, 0x222b20, 0x479150],
        [
            sprites::TREE,
            sprites::SUNFLOWER,
            sprites::MUSHROOM,
            sprites::TULIP,
        ],
    ),
    hero: sprites::MOUSE,
    goal: sprites::CHEESE,
    treat: sprites::STRAWBERRY,
    headline: GOT_CHEESE,
};

pub static RIVER: World = World {
    name: THE_RIVER,
    place: Place::new(
        [0x17688c, 0xbfe8f8, 0x2f8238],
        [0x0a2433, 0x16344a, 0x4a9a55],
        [
            sprites::SAILBOAT,
            sprites::SWAN,
            sprites::FROG,
            sprites::HERB,
        ],
    ),
    hero: sprites::DUCK,
    goal: sprites::DUCKLING,
    treat: sprites::LOTUS,
    headline: GOT_DUCKLING,
};

pub static CASTLE: World = World {
    name: THE_CASTLE,
    place: Place::new(
        [0x5a3f7d, 0xf6efe2, 0x7f7c8c],
        [0x1e1530, 0x2a2731, 0x817d92],
        [
            sprites::CASTLE,
            sprites::DRAGON,
            sprites::SWORDS,
            sprites::CANDLE,
        ],
    ),
    hero: sprites::UNICORN,
    goal: sprites::CROWN,
    treat: sprites::CUPCAKE,
    headline: GOT_CROWN,
};

pub static ICE: World = World {
    name: THE_ICE,
    place: Place::new(
        [0x2a56a5, 0xeaf5ff, 0x4581cf],
        [0x0e1d3d, 0x1b2a42, 0x5590dc],
        [
            sprites::MOUNTAIN,
            sprites::SNOWMAN,
            sprites::PINE,
            sprites::SLED,
        ],
    ),
    hero: sprites::PENGUIN,
    goal: sprites::FISH,
    treat: sprites::SHRIMP,
    headline: GOT_FISH,
};

pub static TOWN: World = World {
    name: THE_TOWN,
    place: Place::new(
        [0x7a5326, 0xeceae6, 0x66798c],
        [0x281b0e, 0x282a2e, 0x7488a0],
        [
            sprites::OFFICE,
            sprites::SHOP,
            sprites::TRAFFIC_LIGHT,
            sprites::TREE,
        ],
    ),
    hero: sprites::CAR,
    goal: sprites::HOUSE,
    treat: sprites::GIFT,
    headline: GOT_HOME,
};

pub static NIGHT: World = World {
    name: THE_NIGHT,
    place: Place::new(
        [0x232a5c, 0xe9e6fa, 0x6663b5],
        [0x0d1029, 0x2c2e50, 0x807dd6],
        [
            sprites::PINE,
            sprites::OWL,
            sprites::MOON,
            sprites::SPARKLES,
        ],
    ),
    hero: sprites::HEDGEHOG,
    goal: sprites::TENT,
    treat: sprites::STAR,
    headline: GOT_TO_BED,
};
