//! What the lab is set to, and its values in a link.

use super::map::Map;
use super::method::{Heuristic, Method, Order, Strategy};
use super::text;
use crate::engine::link;
use crate::engine::link::{
    Allowed, BadValue, Param, ParamName, Query, SizeParam, Spell, keyword, link_values, whole,
};
use crate::games::maze::{self, ALGORITHM, Algorithm, Level, Maze, Spec};
use crate::grid::{Mask, Pos, Seed, Size};
use crate::text::{Keyword, keywords};
use crate::tools::lab::Ties;

pub const TOPIC: Param<Topic> = Param::word("topic", text::TOPIC, Topic::Search);
pub const SEARCH: Param<Strategy> = Param::word("search", text::SEARCH, Strategy::AStar);
pub const HEURISTIC: Param<Heuristic> =
    Param::word("estimate", text::HEURISTIC, Heuristic::Manhattan);
pub const WEIGHT: Param<Weight> = Param::word("weight", text::WEIGHT, Weight::One);
pub const DIAGONAL: Param<bool> = Param::switch("diagonal", text::DIAGONAL, false).optional();
pub const ORDER: Param<Order> = Param::new("order", text::ORDER, Order::CLOCKWISE, |word| {
    Order::from_word(word).ok_or(Allowed::Explained(text::BAD_ORDER))
});
pub const TIES: Param<Ties> = Param::word("ties", text::TIES, Ties::Usual);
pub const SHOW: Param<Compared> =
    Param::new("show", text::COMPARED, Compared::STANDARD, Compared::parse);
pub const MAP: Param<Source> = Param::word("map", text::MAP, Source::Trap);
const SIZE: SizeParam = SizeParam::new(SIZES[0], 5..=LONGEST_SIDE);
const SEED: Param<Seed> = link::SEED.with_standard(Seed(1));
pub const PICKS: Param<String> = Param::text("picks", text::YOUR_TURN).optional();
pub const TURN: Param<bool> = Param::switch("turn", text::YOUR_TURN, false).optional();
pub const STEP: Param<usize> = Param::new("step", text::STEP, 0, |text| {
    whole(text, 0..=u32::MAX.into())
});

// A map of the player's own.
const WALLS: Param<Option<Mask>> = Param::new("walls", text::WALL, None, mask);
const MUD: Param<Option<Mask>> = Param::new("mud", text::MUD, None, mask);
const COSTS: Param<String> = Param::text("costs", text::COSTS);
const FROM: Param<Option<Pos>> = Param::cell("from", text::START);
const TO: Param<Option<Pos>> = Param::cell("to", text::GOAL);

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

/// For each strategy, whether Compare shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Compared([bool; 7]);

impl Compared {
    const STANDARD: Compared = Compared([false; 7])
        .toggled(Strategy::AStar)
        .toggled(Strategy::Dijkstra)
        .toggled(Strategy::BreadthFirst)
        .toggled(Strategy::DepthFirst)
        .toggled(Strategy::Greedy);

    fn parse(text: &str) -> Result<Compared, Allowed> {
        let mut shown = [false; 7];
        for word in text.split(',') {
            shown[keyword::<Strategy>(word)? as usize] = true;
        }
        Ok(Compared(shown))
    }

    pub const fn toggled(mut self, strategy: Strategy) -> Compared {
        self.0[strategy as usize] ^= true;
        self
    }

    pub fn strategies(self) -> Vec<Strategy> {
        Strategy::ALL
            .iter()
            .copied()
            .filter(|&strategy| self.0[strategy as usize])
            .collect()
    }
}

impl Spell for Compared {
    fn spell(&self) -> String {
        self.strategies().spell()
    }
}

impl Spell for Order {
    fn spell(&self) -> String {
        self.word()
    }
}

link_values! {
    /// All that the address holds, but for a map of the player's own and the step.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Choices {
        pub topic: Topic = TOPIC,
        pub strategy: Strategy = SEARCH,
        pub heuristic: Heuristic = HEURISTIC,
        pub weight: Weight = WEIGHT,
        pub diagonal: bool = DIAGONAL,
        pub order: Order = ORDER,
        pub ties: Ties = TIES,
        pub compared: Compared = SHOW,
        pub source: Source = MAP,
        /// These three decide the generated maze, and the size is that of the other ready maps too.
        pub size: Size = SIZE,
        pub algorithm: Algorithm = ALGORITHM,
        pub seed: Seed = SEED,
    }
}

impl Choices {
    /// An even side is rounded up.
    pub fn read(values: &Query) -> Result<Choices, BadValue> {
        let choices = Choices::from_link(values)?;
        Ok(Choices {
            size: Size::new(choices.size.w | 1, choices.size.h | 1),
            ..choices
        })
    }

    pub fn values(&self) -> Query {
        self.link_values()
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

fn mask(text: &str) -> Result<Option<Mask>, Allowed> {
    maze::mask_from_link(text)
        .map(Some)
        .ok_or(Allowed::Explained(text::BAD_MAP))
}

pub fn read_own_map(values: &Query) -> Result<Map, BadValue> {
    let bad = |name: ParamName| name.refusal(values, Allowed::Explained(text::BAD_MAP));
    let walls = WALLS.read(values)?.ok_or_else(|| bad(WALLS.name))?;
    let size = walls.size();
    let mud = MUD.read(values)?.unwrap_or_else(|| Mask::empty(size));
    if mud.size() != size || mud.overlaps(&walls) {
        return Err(bad(MUD.name));
    }
    let end = |param: Param<Option<Pos>>| {
        param
            .read_on(values, size)?
            .filter(|&cell| !walls.has(cell))
            .ok_or_else(|| bad(param.name))
    };
    let (start, goal) = (end(FROM)?, end(TO)?);
    let map = Map::new(walls, start, goal);
    match values.text(COSTS.name).map(str::as_bytes) {
        None => Ok(map.with_mud(&mud)),
        Some(digits)
            if digits.len() == size.area()
                && digits.iter().all(|digit| (b'1'..=b'9').contains(digit)) =>
        {
            Ok(map.with_costs(|cell| digits[size.index(cell).unwrap_or(0)] - b'0'))
        }
        Some(_) => Err(bad(COSTS.name)),
    }
}

pub fn own_map_values(map: &Map) -> Query {
    let values = Query::default()
        .with(FROM, Some(map.start))
        .with(TO, Some(map.goal))
        .with(WALLS, Some(map.walls.clone()));
    if map.has_own_costs() {
        values.with(
            COSTS,
            map.size()
                .cells()
                .map(|cell| map.cost(cell).to_string())
                .collect(),
        )
    } else if map.mud.count() == 0 {
        values
    } else {
        values.with(MUD, Some(map.mud.clone()))
    }
}
