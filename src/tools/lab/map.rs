//! The map that is searched, and the maps to begin from.

use crate::games::maze::Plan;
use crate::grid::Mask;
use crate::grid::Pos;
use crate::grid::Rng;
use crate::grid::Seed;
use crate::grid::Size;
use crate::text::keywords;

/// What it costs to enter mud. Other floor costs 1.
pub const MUD_COST: f64 = 5.0;

keywords! {
    /// What drawing puts on the map.
    Brush { Wall = "wall", Mud = "mud", Erase = "erase", Start = "start", Goal = "goal" }
}

/// Walls, mud and the two ends. No cell is both wall and mud, and neither end is a wall.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub walls: Mask,
    pub mud: Mask,
    pub start: Pos,
    pub goal: Pos,
}

impl Map {
    pub fn field(size: Size) -> Map {
        let (margin, middle) = (size.w / 7, size.h / 2);
        Map {
            walls: Mask::empty(size),
            mud: Mask::empty(size),
            start: Pos::new(margin, middle),
            goal: Pos::new(size.w - 1 - margin, middle),
        }
    }

    /// A cup that opens toward the start, which a search that heads for the goal must fill before it goes round.
    pub fn trap(size: Size) -> Map {
        let (mouth, back) = (size.w * 2 / 5, size.w * 2 / 3);
        let (top, bottom) = (size.h / 4, size.h - 1 - size.h / 4);
        let is_cup = |Pos { x, y }| {
            (mouth..=back).contains(&x)
                && (top..=bottom).contains(&y)
                && (x == back || y == top || y == bottom)
        };
        Map {
            walls: Mask::from_fn(size, is_cup),
            ..Map::field(size)
        }
    }

    /// A pool of mud between the ends, with a ragged shore, so that the shortest way is not the cheapest.
    pub fn swamp(size: Size) -> Map {
        let mut rng = Rng::new(Seed(1));
        let share = |at: u16, side: u16| (f64::from(at) + 0.5) / f64::from(side) - 0.5;
        let is_pool = |Pos { x, y }| {
            (share(x, size.w) / 0.26).hypot(share(y, size.h) / 0.4)
                < 0.85 + rng.below(30) as f64 / 100.0
        };
        Map {
            mud: Mask::from_fn(size, is_pool),
            ..Map::field(size)
        }
    }

    /// Of several exits, the goal is the nearest.
    pub fn of_maze(plan: &Plan) -> Map {
        let size = plan.open.size();
        let nearest = plan
            .way_out(plan.start)
            .and_then(|route| route.last().copied());
        Map {
            walls: Mask::from_fn(size, |tile| !plan.open.has(tile)),
            mud: Mask::empty(size),
            start: plan.start,
            goal: nearest.unwrap_or(plan.exits[0]),
        }
    }

    pub fn size(&self) -> Size {
        self.walls.size()
    }

    pub fn is_open(&self, cell: Pos) -> bool {
        self.size().contains(cell) && !self.walls.has(cell)
    }

    /// What a straight step into the cell costs.
    pub fn cost(&self, cell: Pos) -> f64 {
        if self.mud.has(cell) { MUD_COST } else { 1.0 }
    }

    /// The brush that would leave the cell as it is.
    pub fn brush_at(&self, cell: Pos) -> Brush {
        let holds = [
            (cell == self.start, Brush::Start),
            (cell == self.goal, Brush::Goal),
            (self.walls.has(cell), Brush::Wall),
            (self.mud.has(cell), Brush::Mud),
        ];
        holds
            .into_iter()
            .find(|&(holds, _)| holds)
            .map_or(Brush::Erase, |(_, brush)| brush)
    }

    /// Nothing is drawn over an end, and an end is not put on a wall.
    pub fn paint(&mut self, cell: Pos, brush: Brush) {
        match brush {
            _ if cell == self.start || cell == self.goal => {}
            Brush::Start | Brush::Goal if !self.is_open(cell) => {}
            Brush::Start => self.start = cell,
            Brush::Goal => self.goal = cell,
            Brush::Wall | Brush::Mud | Brush::Erase => {
                self.walls.set(cell, brush == Brush::Wall);
                self.mud.set(cell, brush == Brush::Mud);
            }
        }
    }
}
