//! A maze's walls and ends, and the ways through it, whatever its shape.

use std::rc::Rc;

use arrayvec::ArrayVec;

use super::tiling::{MOST_SIDES, Tiling};
use crate::engine::scene::Point;
use crate::grid::{Dir, Grid, Mask, Pos, Size, search};

/// Some of the neighbours of one place.
pub type Neighbours = ArrayVec<Pos, MOST_SIDES>;

/// A maze with nobody in it. Its places are the open tiles or, with a tiling, that tiling's cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub open: Mask,
    pub start: Pos,
    pub exits: Vec<Pos>,
    /// `None` for a square maze.
    pub tiling: Option<Rc<Tiling>>,
}

impl Plan {
    pub fn size(&self) -> Size {
        self.tiling
            .as_ref()
            .map_or(self.open.size(), |tiling| tiling.size)
    }

    /// Whether walls run only between rooms, as in a carved square maze, so that they can be drawn as lines.
    pub fn is_lattice(&self) -> bool {
        let Size { w, h } = self.open.size();
        let is_regular = |room: Pos| self.open.has(room) && !self.open.has(room.shifted(1, 1));
        w % 2 == 1
            && h % 2 == 1
            && (0..h / 2).all(|y| (0..w / 2).all(|x| is_regular(Pos::new(2 * x + 1, 2 * y + 1))))
    }

    /// The same generated maze with its border closed, and its ends on the cells beside the gaps that it had.
    pub fn with_ends_inside(mut self) -> Plan {
        let [start, exit] = super::generate::end_rooms(&self);
        if self.tiling.is_none() {
            self.open.set(self.start, false);
            self.open.set(self.exits[0], false);
        }
        Plan {
            start,
            exits: vec![exit],
            ..self
        }
    }

    /// Opens a closed square maze above its start and below its exit, and moves its ends there.
    pub fn with_ends_above_and_below(mut self) -> Plan {
        (self.start, self.exits[0]) = (self.start.step(Dir::Up), self.exits[0].step(Dir::Down));
        self.open.set(self.start, true);
        self.open.set(self.exits[0], true);
        self
    }

    /// Whether the player needs to be shown which arrow takes each way.
    pub fn has_slanted_ways(&self) -> bool {
        self.tiling
            .as_ref()
            .is_some_and(|tiling| tiling.has_slanted_ways())
    }

    pub fn centre(&self, place: Pos) -> Point {
        self.tiling
            .as_ref()
            .map_or(Point::middle(place), |tiling| tiling.centre(place))
    }

    /// The places that are one step away.
    #[inline]
    pub fn ways(&self, place: Pos) -> Neighbours {
        match &self.tiling {
            None => self.open.beside(place).map(|dir| place.step(dir)).collect(),
            Some(tiling) => tiling
                .sides(place)
                .iter()
                .filter(|side| self.open.has(side.door))
                .map(|side| side.to)
                .collect(),
        }
    }

    /// Where an arrow leads.
    pub fn step(&self, place: Pos, dir: Dir) -> Option<Pos> {
        match self.tiling {
            None => Some(place.step(dir)).filter(|&next| self.open.has(next)),
            Some(_) => self.arrows(place)[dir as usize],
        }
    }

    /// The arrow that leads from a place to the next.
    pub fn dir_to(&self, place: Pos, next: Pos) -> Option<Dir> {
        Dir::ALL
            .into_iter()
            .find(|&dir| self.step(place, dir) == Some(next))
    }

    /// Gives each way out of a cell an arrow of its own, so that the arrows fit their angles best in all.
    fn arrows(&self, cell: Pos) -> [Option<Pos>; 4] {
        let ways = self.ways(cell);
        let fit = |way: Pos, dir: Dir| {
            let along = self.centre(way) - self.centre(cell);
            // Rounding makes a tie a tie, which the first arrow then wins.
            ((along.x * Point::toward(dir).x + along.y * Point::toward(dir).y) / along.length()
                * 1000.0)
                .round() as i32
        };
        let mut best = (i32::MIN, [None; 4]);
        // Each choice gives every way two bits, for its arrow.
        for choice in 0..1usize << (2 * ways.len()) {
            let mut arrows = [None; 4];
            let mut total = 0;
            let is_one_each = ways.iter().enumerate().all(|(index, &way)| {
                let arrow = choice >> (2 * index) & 3;
                total += fit(way, Dir::ALL[arrow]);
                arrows[arrow].replace(way).is_none()
            });
            if is_one_each && total > best.0 {
                best = (total, arrows);
            }
        }
        best.1
    }

    /// The fewest steps from a place to `exit`, if there were no walls.
    pub fn distance(&self, place: Pos, exit: Pos) -> u32 {
        self.tiling.as_ref().map_or(place.distance(exit), |tiling| {
            tiling.distance_to_exit(place)
        })
    }

    /// The places that can be reached from `sources`, nearest first, and for each the one before it.
    pub fn flood(&self, sources: &[Pos]) -> (Vec<Pos>, Grid<Pos>) {
        let mut seen = Mask::of(self.size(), sources.iter().copied());
        let mut before = Grid::filled(self.size(), Pos::default());
        let mut order = sources.to_vec();
        let mut done = 0;
        while let Some(&place) = order.get(done) {
            done += 1;
            for next in self.ways(place) {
                if !seen.has(next) {
                    seen.set(next, true);
                    before[next] = place;
                    order.push(next);
                }
            }
        }
        (order, before)
    }

    /// A shortest way from a place to the nearest exit, without that place itself.
    pub fn way_out(&self, from: Pos) -> Option<Vec<Pos>> {
        if self.tiling.is_none() {
            return search::shortest(&self.open, from, &self.exits);
        }
        let (reached, onward) = self.flood(&self.exits);
        let way = std::iter::successors(Some(from), |&place| {
            (!self.exits.contains(&place)).then(|| onward[place])
        });
        reached.contains(&from).then(|| way.skip(1).collect())
    }
}

/// Whether a tile of a square maze is a room, and not a wall, a door or a post between rooms.
pub fn is_room(tile: Pos) -> bool {
    tile.x % 2 == 1 && tile.y % 2 == 1
}
