//! What the lab is set to, and its values in a link.

use super::map::Map;
use super::method::{Heuristic, Method, Order, Strategy};
use super::text;
use crate::engine::link::{BadValue, Param, Query, SEED};
use crate::games::maze::{self, ALGORITHM, Algorithm, Level, Maze, Spec};
use crate::grid::{Mask, Seed, Size};
use crate::text::{Keyword, keywords};
use crate::tools::lab::Ties;

pub const TOPIC: Param = Param {
    name: "topic",
    label: text::TOPIC,
};
pub const SEARCH: Param = Param {
    name: "search",
    label: text::SEARCH,
};
pub const HEURISTIC: Param = Param {
    name: "estimate",
    label: text::HEURISTIC,
};
pub const WEIGHT: Param = Param {
    name: "weight",
    label: text::WEIGHT,
};
pub const DIAGONAL: Param = Param {
    name: "diagonal",
    label: text::DIAGONAL,
};
pub const ORDER: Param = Param {
    name: "order",
    label: text::ORDER,
};
pub const TIES: Param = Param {
    name: "ties",
    label: text::TIES,
};
pub const SHOW: Param = Param {
    name: "show",
    label: text::COMPARED,
};
pub const PICKS: Param = Param {
    name: "picks",
    label: text::YOUR_TURN,
};
pub const TURN: Param = Param {
    name: "turn",
    label: text::YOUR_TURN,
};
const COSTS: Param = Param {
    name: "costs",
    label: text::COSTS,
};
pub const MAP: Param = Param {
    name: "map",
    label: text::MAP,
};
pub const STEP: Param = Param {
    name: "step",
    label: text::STEP,
};
pub const ON: Param = Param {
    name: "on",
    label: text::MAP,
};
const WALLS: Param = Param {
    name: "walls",
    label: text::WALL,
};
const MUD: Param = Param {
    name: "mud",
    label: text::MUD,
};
const FROM: Param = Param {
    name: "from",
    label: text::START,
};
const TO: Param = Param {
    name: "to",
    label: text::GOAL,
};

/// The sizes on offer. The first has room for the numbers on a phone.
pub const SIZES: [Size; 4] = [
    Size::new(13, 9),
    Size::new(25, 17),
    Size::new(51, 35),
    Size::new(201, 201),
];
pub const LONGEST_SIDE: u16 = 201;

keywords! {
    /// What the lab shows.
    Topic { Search = "search", Comparison = "comparison", Carving = "carving" }
}

keywords! {
    /// Where the map comes from.
    Source { Field = "field", Trap = "trap", Swamp = "swamp", Maze = "maze", Own = "own" }
}

keywords! {
    /// What the estimate is multiplied by.
    Weight { Half = "0.5", One = "1", OneAndAHalf = "1.5", Two = "2", Three = "3", Five = "5", Ten = "10" }
}

impl Weight {
    fn factor(self) -> f64 {
        [0.5, 1.0, 1.5, 2.0, 3.0, 5.0, 10.0][self as usize]
    }
}

/// All that the address holds, but for a map of the player's own and the step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choices {
    pub topic: Topic,
    pub strategy: Strategy,
    pub heuristic: Heuristic,
    pub weight: Weight,
    pub diagonal: bool,
    pub order: Order,
    pub ties: Ties,
    /// For each strategy, whether Compare shows it.
    pub compared: [bool; 7],
    pub source: Source,
    /// These three decide the generated maze, and the size is that of the other ready maps too.
    pub size: Size,
    pub algorithm: Algorithm,
    pub seed: Seed,
}

impl Choices {
    pub fn read(values: &Query) -> Result<Choices, BadValue> {
        let size = values.size(SIZES[0], &(5..=LONGEST_SIDE))?;
        Ok(Choices {
            topic: values.word(TOPIC, Topic::Search)?,
            strategy: values.word(SEARCH, Strategy::AStar)?,
            heuristic: values.word(HEURISTIC, Heuristic::Manhattan)?,
            weight: values.word(WEIGHT, Weight::One)?,
            diagonal: values.switch(DIAGONAL)?,
            order: values
                .get(ORDER)
                .map_or(Some(Order::CLOCKWISE), Order::from_word)
                .ok_or_else(|| values.refusal(ORDER, text::BAD_ORDER))?,
            ties: values.word(TIES, Ties::Usual)?,
            compared: read_compared(values)?,
            source: values.word(MAP, Source::Trap)?,
            size: Size::new(size.w | 1, size.h | 1),
            algorithm: values.word(ALGORITHM, Algorithm::Backtracker)?,
            seed: values.seed(Seed(1))?,
        })
    }

    pub fn values(&self) -> Query {
        Query::default()
            .with(TOPIC, self.topic.word())
            .with(SEARCH, self.strategy.word())
            .with(HEURISTIC, self.heuristic.word())
            .with(WEIGHT, self.weight.word())
            .with_switch(DIAGONAL, self.diagonal)
            .with(ORDER, self.order.word())
            .with(TIES, self.ties.word())
            .with(SHOW, compared_value(self.compared))
            .with(MAP, self.source.word())
            .with_size(self.size)
            .with(ALGORITHM, self.algorithm.word())
            .with(SEED, self.seed.0)
    }

    pub fn method(&self, strategy: Strategy) -> Method {
        Method {
            strategy,
            heuristic: self.heuristic,
            weight: self.weight.factor(),
            order: self.order,
            ties: self.ties,
            diagonal: self.diagonal,
        }
    }

    pub fn spec(&self) -> Spec {
        Spec {
            size: self.size,
            algorithm: self.algorithm,
            seed: self.seed,
            level: Level::Natural,
            ..Spec::STANDARD
        }
    }

    /// `None` if the map is the player's own.
    pub fn ready_map(&self) -> Option<Map> {
        match self.source {
            Source::Field => Some(Map::field(self.size)),
            Source::Trap => Some(Map::trap(self.size)),
            Source::Swamp => Some(Map::swamp(self.size)),
            Source::Maze => Some(Map::of_maze(Maze::deal(&self.spec()).plan())),
            Source::Own => None,
        }
    }
}

fn read_compared(values: &Query) -> Result<[bool; 7], BadValue> {
    let mut compared = [false; 7];
    for word in values
        .get(SHOW)
        .unwrap_or("astar,dijkstra,bfs,dfs,greedy")
        .split(',')
    {
        compared[Query::default()
            .with(SHOW, word)
            .word(SHOW, Strategy::AStar)? as usize] = true;
    }
    Ok(compared)
}

pub fn compared_value(compared: [bool; 7]) -> String {
    Vec::from_iter(
        Strategy::ALL
            .iter()
            .filter(|&&strategy| compared[strategy as usize])
            .map(|strategy| strategy.word()),
    )
    .join(",")
}

pub fn read_own_map(values: &Query) -> Result<Map, BadValue> {
    let bad = |param: Param| values.refusal(param, text::BAD_MAP);
    let walls = values
        .get(WALLS)
        .and_then(maze::mask_from_link)
        .ok_or_else(|| bad(WALLS))?;
    let size = walls.size();
    let mud = values
        .get(MUD)
        .map_or(Some(Mask::empty(size)), maze::mask_from_link);
    let mud = mud
        .filter(|mud| mud.size() == size && !mud.overlaps(&walls))
        .ok_or_else(|| bad(MUD))?;
    let end = |param| {
        values
            .cell(param, size)?
            .filter(|&cell| !walls.has(cell))
            .ok_or_else(|| bad(param))
    };
    let (start, goal) = (end(FROM)?, end(TO)?);
    let map = Map::new(walls, start, goal);
    match values.get(COSTS).map(str::as_bytes) {
        None => Ok(map.with_mud(&mud)),
        Some(digits)
            if digits.len() == size.area()
                && digits.iter().all(|digit| (b'1'..=b'9').contains(digit)) =>
        {
            Ok(map.with_costs(|cell| digits[size.index(cell).unwrap_or(0)] - b'0'))
        }
        Some(_) => Err(bad(COSTS)),
    }
}

pub fn own_map_values(map: &Map) -> Query {
    let values = Query::default()
        .with(FROM, text::cell(map.start))
        .with(TO, text::cell(map.goal))
        .with(WALLS, maze::mask_in_link(&map.walls));
    if map.has_own_costs() {
        values.with(
            COSTS,
            String::from_iter(map.size().cells().map(|cell| map.cost(cell).to_string())),
        )
    } else if map.mud.count() == 0 {
        values
    } else {
        values.with(MUD, maze::mask_in_link(&map.mud))
    }
}
