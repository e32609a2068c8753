//! Recursive division: start with one hall, split it by a wall with one door, and do the same to both halves.

use super::{Carver, Step};
use crate::grid::Pos;

pub fn carve(carver: &mut Carver) {
    let size = carver.open.size();
    let hall = (Pos::new(1, 1), Pos::new(size.w - 2, size.h - 2));
    for tile in size
        .cells()
        .filter(|tile| (1..=hall.1.x).contains(&tile.x) && (1..=hall.1.y).contains(&tile.y))
    {
        carver.set(tile, true);
    }

    carver.trace.end(Step::Begin, hall.0);
    let mut chambers = vec![hall];
    while let Some((first, last)) = chambers.pop() {
        let (across, down) = (last.x - first.x, last.y - first.y);
        if across == 0 || down == 0 {
            continue;
        }
        // A horizontal wall is a vertical one with the axes swapped.
        let vertical = across > down || (across == down && carver.rng.below(2) == 0);
        let turn = |pos: Pos| {
            if vertical {
                pos
            } else {
                Pos::new(pos.y, pos.x)
            }
        };
        let (first, last) = (turn(first), turn(last));

        let wall = first.x + 1 + 2 * carver.rng.below(usize::from(last.x - first.x) / 2) as u16;
        let door = first.y + 2 * carver.rng.below(usize::from(last.y - first.y) / 2 + 1) as u16;
        for y in (first.y..=last.y).filter(|&y| y != door) {
            carver.set(turn(Pos::new(wall, y)), false);
        }
        carver.trace.end(Step::Split, turn(Pos::new(wall, door)));
        chambers.push((turn(Pos::new(wall + 1, first.y)), turn(last)));
        chambers.push((turn(first), turn(Pos::new(wall - 1, last.y))));
    }
}
