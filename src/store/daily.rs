//! One board of each game for each date. Dates are local, and written as the number `yyyymmdd`.

use crate::games::{Kind, Recipe, hunt, maze, mines};
use crate::grid::{Pos, Seed, Size};

pub fn recipe(kind: Kind, date: u32) -> Recipe {
    let seed = Seed(date.into());
    match Recipe::standard(kind) {
        Recipe::Maze(spec) => {
            Recipe::Maze(maze::Spec { size: Size::new(21, 25), level: maze::Level::Hard, seed, ..spec })
        }
        Recipe::Hunt(spec) => {
            Recipe::Hunt(hunt::Spec { size: Size::new(13, 15), level: hunt::Level::Medium, seed, ..spec })
        }
        Recipe::Mines(spec) => {
            Recipe::Mines(mines::Spec { size: Size::new(10, 13), mines: 24, seed, start: Some(Pos::new(4, 6)), ..spec })
        }
    }
}

pub fn day_before(date: u32) -> u32 {
    let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    match (month, day) {
        (_, 2..) => date - 1,
        (0 | 1, _) => year.saturating_sub(1) * 10_000 + 1231,
        (3, _) => year * 10_000 + 228 + u32::from(is_leap),
        (5 | 7 | 10 | 12, _) => year * 10_000 + (month - 1) * 100 + 30,
        _ => year * 10_000 + (month - 1) * 100 + 31,
    }
}
