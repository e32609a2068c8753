//! Where each chapter is set. Each theme is a background, a floor and a wall.

use crate::engine::scene::Place;
use crate::engine::scene::sprites::*;

pub static COURTYARD: Place = Place::new(
    [0x3d5a80, 0xfaf3e0, 0x7f8694],
    [0x16233a, 0x262b36, 0x7a8599],
    [CASTLE, FOUNTAIN, TULIP, HERB],
);
pub static GARDEN: Place = Place::new(
    [0x22684a, 0xeef7d9, 0x479447],
    [0x0e2a20, 0x1b2b22, 0x45894f],
    [TREE, SUNFLOWER, MUSHROOM, TULIP],
);
pub static TOMB: Place = Place::new(
    [0x7d5320, 0xfdefc8, 0xab7a2c],
    [0x2b1d10, 0x2e2519, 0xa07c42],
    [PALM, CAMEL, AMPHORA, CACTUS],
);
pub static ARENA: Place = Place::new(
    [0x1f6070, 0xfdecd2, 0x8f7f6b],
    [0x0d262e, 0x2a2723, 0x8c8172],
    [STADIUM, CIRCUS, SHIELD, SWORDS],
);
pub static DUNGEON: Place = Place::new(
    [0x2f3948, 0xe6eaee, 0x627184],
    [0x0f131a, 0x20262f, 0x6a7a90],
    [STATUE, COBWEB, CANDLE, ROCK],
);
pub static DOCKS: Place = Place::new(
    [0x175a8a, 0xf6ebd6, 0x3d83ad],
    [0x0b2238, 0x222831, 0x3f84ad],
    [SHIP, SAILBOAT, ANCHOR, WAVE],
);
pub static MUSEUM: Place = Place::new(
    [0x3a2a6e, 0xefeafa, 0x7a5fc0],
    [0x17112e, 0x241f3a, 0x7c68c4],
    [MUSEUM_FRONT, PAINTING, AMPHORA, STATUE],
);
pub static VAULT: Place = Place::new(
    [0x23404a, 0xf1f4ee, 0x4f7480],
    [0x0b181d, 0x1c282d, 0x588794],
    [BANK, MONEY_BAG, CROWN, COIN],
);
