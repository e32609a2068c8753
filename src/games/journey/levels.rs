//! The sixty levels. Each seed was chosen from many, so that a world's levels get harder one by one.

use super::deal::Kind::{self, Picture, Plain, Ruled, Shaped};
use crate::games::hunt::Level::{Easy, Hard, Medium};
use crate::games::maze::Shape::{Circle, Heart, Hex, Star, Triangle};
use crate::games::maze::Silhouette;
use crate::games::rulemaze::Rule::{Bridges, Ice, Keys, NoLeft};

pub const LEVELS_A_WORLD: u32 = 10;
pub const COUNT: u32 = LEVELS.len() as u32;

/// Each level's kind, and its seed. Sizes are in cells.
#[rustfmt::skip]
pub const LEVELS: [(Kind, u64); 60] = [
    (Plain(4, 4, Easy), 3),
    (Plain(5, 7, Easy), 18),
    (Shaped(Circle, 7), 7),
    (Shaped(Heart, 9), 37),
    (Shaped(Triangle, 13), 8),
    (Plain(7, 10, Medium), 2),
    (Shaped(Hex, 9), 15),
    (Shaped(Star, 17), 13),
    (Plain(10, 14, Hard), 31),
    (Picture(Silhouette::Apple), 1),

    (Ruled(&[Bridges], 4, 4, Easy), 24),
    (Ruled(&[Bridges], 5, 7, Easy), 39),
    (Ruled(&[Bridges], 6, 6, Hard), 40),
    (Ruled(&[Bridges], 6, 10, Medium), 6),
    (Ruled(&[Bridges], 8, 8, Hard), 26),
    (Ruled(&[Bridges], 7, 12, Hard), 4),
    (Ruled(&[Bridges], 10, 10, Hard), 15),
    (Ruled(&[Bridges], 9, 14, Hard), 4),
    (Ruled(&[Bridges], 11, 15, Hard), 28),
    (Picture(Silhouette::Duck), 1),

    (Ruled(&[Keys], 4, 4, Easy), 33),
    (Ruled(&[Keys], 5, 7, Easy), 35),
    (Ruled(&[Keys], 6, 6, Medium), 36),
    (Ruled(&[Keys], 6, 9, Medium), 2),
    (Ruled(&[Keys], 6, 7, Hard), 39),
    (Ruled(&[Keys], 9, 11, Medium), 39),
    (Ruled(&[Keys], 7, 11, Hard), 30),
    (Ruled(&[Keys], 10, 10, Hard), 17),
    (Ruled(&[Keys], 10, 14, Hard), 22),
    (Picture(Silhouette::Crown), 1),

    (Ruled(&[Ice], 4, 4, Easy), 3),
    (Ruled(&[Ice], 5, 7, Easy), 1),
    (Ruled(&[Ice], 6, 6, Medium), 18),
    (Ruled(&[Ice], 6, 9, Medium), 20),
    (Ruled(&[Ice], 7, 7, Hard), 5),
    (Ruled(&[Ice], 8, 12, Medium), 3),
    (Ruled(&[Ice], 7, 11, Hard), 39),
    (Ruled(&[Ice], 10, 10, Hard), 25),
    (Ruled(&[Ice], 10, 14, Hard), 5),
    (Picture(Silhouette::Tree), 1),

    (Ruled(&[NoLeft], 4, 4, Easy), 26),
    (Ruled(&[NoLeft], 5, 6, Easy), 1),
    (Ruled(&[NoLeft], 5, 8, Medium), 38),
    (Ruled(&[NoLeft], 7, 7, Medium), 13),
    (Ruled(&[NoLeft], 6, 8, Hard), 3),
    (Ruled(&[NoLeft], 8, 11, Medium), 15),
    (Ruled(&[NoLeft], 7, 11, Hard), 18),
    (Ruled(&[NoLeft], 10, 10, Hard), 25),
    (Ruled(&[NoLeft], 10, 13, Hard), 19),
    (Picture(Silhouette::Car), 1),

    (Plain(5, 5, Easy), 4),
    (Ruled(&[Keys], 6, 7, Easy), 7),
    (Ruled(&[Bridges], 7, 9, Medium), 40),
    (Ruled(&[Keys, Ice], 7, 8, Medium), 2),
    (Ruled(&[Bridges, NoLeft], 7, 9, Medium), 2),
    (Ruled(&[Keys, NoLeft], 8, 11, Medium), 4),
    (Ruled(&[Bridges, Keys], 8, 10, Medium), 28),
    (Ruled(&[Keys, Ice], 9, 13, Hard), 18),
    (Ruled(&[Bridges, Keys], 10, 14, Hard), 30),
    (Picture(Silhouette::Star), 1),
];
