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
    (Plain(4, 4, Easy), 0),
    (Plain(5, 7, Easy), 0),
    (Shaped(Circle, 7), 0),
    (Shaped(Heart, 9), 0),
    (Plain(7, 10, Medium), 0),
    (Shaped(Hex, 9), 0),
    (Shaped(Triangle, 13), 0),
    (Shaped(Star, 17), 0),
    (Plain(10, 14, Hard), 0),
    (Picture(Silhouette::Apple), 1),

    (Ruled(&[Bridges], 4, 4, Easy), 0),
    (Ruled(&[Bridges], 5, 7, Easy), 0),
    (Ruled(&[Bridges], 6, 6, Hard), 0),
    (Ruled(&[Bridges], 6, 10, Medium), 0),
    (Ruled(&[Bridges], 8, 8, Hard), 0),
    (Ruled(&[Bridges], 7, 12, Hard), 0),
    (Ruled(&[Bridges], 10, 10, Hard), 0),
    (Ruled(&[Bridges], 9, 14, Hard), 0),
    (Ruled(&[Bridges], 11, 15, Hard), 0),
    (Picture(Silhouette::Duck), 1),

    (Ruled(&[Keys], 4, 4, Easy), 0),
    (Ruled(&[Keys], 5, 7, Easy), 0),
    (Ruled(&[Keys], 6, 6, Medium), 0),
    (Ruled(&[Keys], 6, 9, Medium), 0),
    (Ruled(&[Keys], 6, 7, Hard), 0),
    (Ruled(&[Keys], 9, 11, Medium), 0),
    (Ruled(&[Keys], 7, 11, Hard), 0),
    (Ruled(&[Keys], 10, 10, Hard), 0),
    (Ruled(&[Keys], 10, 14, Hard), 0),
    (Picture(Silhouette::Crown), 1),

    (Ruled(&[Ice], 4, 4, Easy), 0),
    (Ruled(&[Ice], 5, 7, Easy), 0),
    (Ruled(&[Ice], 6, 6, Medium), 0),
    (Ruled(&[Ice], 6, 9, Medium), 0),
    (Ruled(&[Ice], 7, 7, Hard), 0),
    (Ruled(&[Ice], 8, 12, Medium), 0),
    (Ruled(&[Ice], 7, 11, Hard), 0),
    (Ruled(&[Ice], 10, 10, Hard), 0),
    (Ruled(&[Ice], 10, 14, Hard), 0),
    (Picture(Silhouette::Tree), 1),

    (Ruled(&[NoLeft], 4, 4, Easy), 0),
    (Ruled(&[NoLeft], 5, 6, Easy), 0),
    (Ruled(&[NoLeft], 5, 8, Medium), 0),
    (Ruled(&[NoLeft], 7, 7, Medium), 0),
    (Ruled(&[NoLeft], 6, 8, Hard), 0),
    (Ruled(&[NoLeft], 8, 11, Medium), 0),
    (Ruled(&[NoLeft], 7, 11, Hard), 0),
    (Ruled(&[NoLeft], 10, 10, Hard), 0),
    (Ruled(&[NoLeft], 10, 13, Hard), 0),
    (Picture(Silhouette::Car), 1),

    (Plain(5, 5, Easy), 0),
    (Ruled(&[Keys], 6, 7, Easy), 0),
    (Ruled(&[Bridges], 7, 9, Medium), 0),
    (Ruled(&[Keys, Ice], 7, 8, Medium), 0),
    (Ruled(&[Bridges, NoLeft], 7, 9, Medium), 0),
    (Ruled(&[Bridges, Keys], 8, 10, Medium), 0),
    (Ruled(&[Keys, NoLeft], 8, 11, Medium), 0),
    (Ruled(&[Keys, Ice], 9, 13, Hard), 0),
    (Ruled(&[Bridges, Keys], 10, 14, Hard), 0),
    (Picture(Silhouette::Star), 1),
];
