//! The map that is searched, and the maps to begin from.

use crate::games::maze::Plan;
use crate::grid::{Grid, Mask, Pos, Rng, Seed, Size};
use crate::text::keywords;

/// What it costs to enter mud, unless another cost is chosen. Floor costs 1.
pub const MUD_COST: u8 = 5;

keywords! {
    /// What drawing puts on the map.
    Brush { Wall = "wall", Mud = "mud", Erase = "erase", Start = "start", Goal = "goal" }
}

/// Walls, mud and the two ends. No cell is both wall and mud, and neither end is a wall.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub walls: Mask,
    /// The cells that cost more than 1.
    pub mud: Mask,
    /// What a straight step into each cell costs.
    costs: Grid<u8>,
    pub start: Pos,
    pub goal: Pos,
}

impl Map {
    pub fn field(size: Size) -> Map {
        let (margin, middle) = (size.w / 7, size.h / 2);
        Map::new(
            Mask::empty(size),
            Pos::new(margin, middle),
            Pos::new(size.w - 1 - margin, middle),
        )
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
        Map::field(size).with_mud(&Mask::from_fn(size, is_pool))
    }

    /// Of several exits, the goal is the nearest.
    pub fn of_maze(plan: &Plan) -> Map {
        let size = plan.open.size();
        let nearest = plan
            .way_out(plan.start)
            .and_then(|route| route.last().copied());
        Map::new(
            Mask::from_fn(size, |tile| !plan.open.has(tile)),
            plan.start,
            nearest.unwrap_or(plan.exits[0]),
        )
    }

    pub fn new(walls: Mask, start: Pos, goal: Pos) -> Map {
        Map {
            mud: Mask::empty(walls.size()),
            costs: Grid::filled(walls.size(), 1),
            walls,
            start,
            goal,
        }
    }

    pub fn with_mud(self, mud: &Mask) -> Map {
        self.with_costs(|cell| if mud.has(cell) { MUD_COST } else { 1 })
    }

    pub fn with_costs(self, cost: impl Fn(Pos) -> u8) -> Map {
        let costs = Grid::from_fn(self.size(), |cell| {
            if self.walls.has(cell) { 1 } else { cost(cell) }
        });
        Map {
            mud: Mask::from_fn(self.size(), |cell| costs[cell] > 1),
            costs,
            ..self
        }
    }

    /// From symbols: `#` for a wall, `~` for mud and a digit for a cost. Any other is floor.
    pub fn of_symbols(symbols: &Grid<u8>, start: Pos, goal: Pos) -> Map {
        let cost = |cell: Pos| match symbols[cell] {
            digit @ b'1'..=b'9' => digit - b'0',
            b'~' => MUD_COST,
            _ => 1,
        };
        Map::new(
            Mask::from_fn(symbols.size(), |cell| symbols[cell] == b'#'),
            start,
            goal,
        )
        .with_costs(cost)
    }

    /// Whether every step into a cell costs the same. No step leads into the start.
    pub fn has_equal_costs(&self) -> bool {
        let mut costs = self
            .size()
            .cells()
            .filter(|&cell| self.is_open(cell) && cell != self.start)
            .map(|cell| self.costs[cell]);
        costs
            .next()
            .is_none_or(|first| costs.all(|cost| cost == first))
    }

    /// Whether any cell has a cost that plain mud would not explain.
    pub fn has_own_costs(&self) -> bool {
        self.mud.iter().any(|cell| self.costs[cell] != MUD_COST)
    }

    pub fn size(&self) -> Size {
        self.walls.size()
    }

    pub fn is_open(&self, cell: Pos) -> bool {
        self.size().contains(cell) && !self.walls.has(cell)
    }

    /// What a straight step into the cell costs.
    pub fn cost(&self, cell: Pos) -> f64 {
        self.costs[cell].into()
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
    pub fn paint(&mut self, cell: Pos, brush: Brush, mud_cost: u8) {
        match brush {
            _ if cell == self.start || cell == self.goal => {}
            Brush::Start | Brush::Goal if !self.is_open(cell) => {}
            Brush::Start => self.start = cell,
            Brush::Goal => self.goal = cell,
            Brush::Wall | Brush::Mud | Brush::Erase => {
                self.walls.set(cell, brush == Brush::Wall);
                self.costs[cell] = if brush == Brush::Mud { mud_cost } else { 1 };
                self.mud.set(cell, self.costs[cell] > 1);
            }
        }
    }
}
