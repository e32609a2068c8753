//! Everything that decides how a map is searched, and the moves that a search may make.

use std::f64::consts::SQRT_2;

use super::map::Map;
use crate::grid::{Dir, Pos};
use crate::text::{Lang, keywords, places};

keywords! {
    /// Which cell a search takes next.
    Strategy {
        AStar = "astar", Dijkstra = "dijkstra", BreadthFirst = "bfs", DepthFirst = "dfs", Greedy = "greedy",
        Bidirectional = "bidirectional", JumpPoint = "jps",
    }
}

keywords! {
    /// How the cost that is left is judged.
    Heuristic { Manhattan = "manhattan", Octile = "octile", Euclidean = "euclidean", None = "none" }
}

keywords! {
    /// Which of several equal entries is taken. Each strategy has a usual way of its own.
    Ties { Usual = "usual", Oldest = "oldest", Newest = "newest" }
}

/// The order in which the four straight neighbours are added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order(pub [Dir; 4]);

impl Order {
    pub const CLOCKWISE: Order = Order(Dir::ALL);

    pub fn all() -> impl Iterator<Item = Order> {
        let orders =
            (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| Dir::ALL[code >> shift & 3]));
        orders
            .filter(|dirs| Dir::ALL.iter().all(|dir| dirs.contains(dir)))
            .map(Order)
    }

    pub fn from_word(word: &str) -> Option<Order> {
        Order::all().find(|order| order.word().eq_ignore_ascii_case(word))
    }

    pub fn word(self) -> String {
        self.0.map(Dir::letter).iter().collect()
    }

    pub fn in_words(self, lang: Lang) -> String {
        lang.list(&self.0.map(|dir| places::direction(lang, dir)))
    }
}

/// Everything that decides how a map is searched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    pub strategy: Strategy,
    pub heuristic: Heuristic,
    pub weight: f64,
    pub diagonal: bool,
    pub order: Order,
    pub ties: Ties,
}

/// One cell across and one down, each -1, 0 or 1.
pub type Way = (i16, i16);

impl Strategy {
    pub fn uses_heuristic(self) -> bool {
        matches!(
            self,
            Strategy::AStar | Strategy::Greedy | Strategy::JumpPoint
        )
    }
}

impl Method {
    /// With the closest heuristic that is never too high.
    pub fn plain(strategy: Strategy, diagonal: bool) -> Method {
        Method {
            strategy,
            heuristic: if diagonal {
                Heuristic::Octile
            } else {
                Heuristic::Manhattan
            },
            weight: 1.0,
            diagonal,
            order: Order::CLOCKWISE,
            ties: Ties::Usual,
        }
    }

    pub fn estimate(&self, from: Pos, to: Pos) -> f64 {
        let (across, down) = (
            f64::from(from.x.abs_diff(to.x)),
            f64::from(from.y.abs_diff(to.y)),
        );
        self.weight
            * match self.heuristic {
                _ if !self.strategy.uses_heuristic() => 0.0,
                Heuristic::Manhattan => across + down,
                Heuristic::Octile => across.max(down) + (SQRT_2 - 1.0) * across.min(down),
                Heuristic::Euclidean => across.hypot(down),
                Heuristic::None => 0.0,
            }
    }

    /// The straight ways in their order, and then any diagonals, clockwise from the top right.
    pub fn ways(&self) -> impl Iterator<Item = Way> + use<> {
        let diagonals = [(1, -1), (1, 1), (-1, 1), (-1, -1)]
            .into_iter()
            .take(if self.diagonal { 4 } else { 0 });
        self.order.0.map(Dir::offset).into_iter().chain(diagonals)
    }

    /// The cells that are one move away, with the length of each move.
    pub fn moves(&self, map: &Map, from: Pos) -> impl Iterator<Item = (Pos, f64)> {
        self.ways().filter_map(move |way| step(map, from, way))
    }
}

/// The next cell this way, and the length of the move. A diagonal cuts no corner.
pub fn step(map: &Map, from: Pos, (dx, dy): Way) -> Option<(Pos, f64)> {
    let is_clear = [(dx, dy), (dx, 0), (0, dy)]
        .iter()
        .all(|&(dx, dy)| map.is_open(from.shifted(dx, dy)));
    is_clear.then(|| {
        (
            from.shifted(dx, dy),
            if dx != 0 && dy != 0 { SQRT_2 } else { 1.0 },
        )
    })
}

pub fn way_between(from: Pos, to: Pos) -> Way {
    (to.x.cmp(&from.x) as i16, to.y.cmp(&from.y) as i16)
}
