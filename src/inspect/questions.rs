//! Questions for the solvers, each a line of JSON.

use serde::Deserialize;
use serde_json::json;

use super::{Error, error};
use crate::engine::game::Game;
use crate::games::mines::solver::{self, Position};
use crate::games::mines::{self, Layout, Mines};
use crate::grid::{Grid, LONGEST_SIDE, Mask, Pos, Size};
use crate::tools::lab::{Map, Method, Order, Search, Strategy, Ties};

/// For a position `{"mines":10,"rows":["..1",…]}`, the line `{"p":[[…]],"move":[x,y]}`: each cell's exact chance of a
/// mine, and the cell that autoplay would open (`null` if only mines are left).
///
/// ```
/// let odds = mines_and_mazes::inspect::odds(r#"{"mines":1,"rows":["1.."]}"#).unwrap();
/// assert_eq!(odds, r#"{"move":[2,0],"p":[[0.0,1.0,0.0]]}"#);
/// ```
///
/// # Errors
/// If the position is malformed, contradictory, or too large to count exactly.
pub fn odds(position: &str) -> Result<String, Error> {
    let position: Position =
        serde_json::from_str(position).map_err(|cause| Error(cause.to_string()))?;
    let contradiction =
        |_| error("The position is contradictory: no layout of that many mines fits the numbers.");
    let odds = solver::odds(&position).map_err(contradiction)?;
    if !odds.exact {
        return Err(error("The position is too large to count exactly."));
    }
    let moves = solver::moves(&position, Some(Layout::Classic)).map_err(contradiction)?;
    Ok(
        json!({ "p": odds.chances.rows().collect::<Vec<_>>(), "move": moves.open.last() })
            .to_string(),
    )
}

/// The question of [`clicks`].
#[derive(Deserialize)]
struct ClicksQuestion {
    rows: Vec<String>,
}

/// For a minefield `{"rows":["..*",…]}`, the line `{"bv3":3,"moves":[["open",0,0],["flag",2,0],["chord",1,0],…]}`: the
/// shortest way found to clear it.
///
/// ```
/// let answer = mines_and_mazes::inspect::clicks(r#"{"rows":["..*."]}"#).unwrap();
/// assert_eq!(answer, r#"{"bv3":2,"moves":[["open",0,0],["open",3,0]]}"#);
/// ```
///
/// # Errors
/// If the rows are not those of a minefield.
pub fn clicks(question: &str) -> Result<String, Error> {
    let ClicksQuestion { rows } =
        serde_json::from_str(question).map_err(|cause| Error(cause.to_string()))?;
    let symbols = symbols_of(
        &rows,
        *Mines::INFO.sides.end(),
        ".*",
        ". for a safe cell and * for a mine",
    )?;
    let field = mines::Minefield::new(Mask::from_fn(symbols.size(), |cell| symbols[cell] == b'*'));
    let written = |action: mines::Move| {
        let word = match action {
            mines::Move::Mark { .. } => "flag",
            mines::Move::Chord(_) => "chord",
            _ => "open",
        };
        action.cell().map(|cell| json!([word, cell.x, cell.y]))
    };
    let moves: Vec<_> = mines::clicks::fewest(&field)
        .into_iter()
        .filter_map(written)
        .collect();
    Ok(json!({ "bv3": field.bv3(), "moves": moves }).to_string())
}

/// The question of [`search`].
#[derive(Deserialize)]
struct SearchQuestion {
    rows: Vec<String>,
    from: Pos,
    to: Pos,
    algo: Strategy,
    #[serde(default)]
    diagonal: bool,
    order: Option<String>,
    ties: Option<Ties>,
}

/// For a question `{"rows":["..#~",…],"from":[0,0],"to":[3,2],"algo":"astar","diagonal":false}`, the line
/// `{"cost":7,"expanded":[[0,0],…],"explored":12}` that the lab's search gives. The cost is `null` if there is no route.
///
/// In the rows `#` is a wall, `~` is mud and a digit is the cost of entering its cell. `algo` is `astar`, `dijkstra`,
/// `bfs`, `dfs`, `greedy`, `bidirectional` or `jps`, and the heuristic is Manhattan or, with diagonals, octile. `order`,
/// such as `"URDL"`, and `ties`, `"oldest"` or `"newest"`, may be given too.
///
/// ```
/// let answer = mines_and_mazes::inspect::search(r#"{"rows":[".~."],"from":[0,0],"to":[2,0],"algo":"astar"}"#).unwrap();
/// assert_eq!(answer, r#"{"cost":6,"expanded":[[0,0],[1,0],[2,0]],"explored":3}"#);
/// ```
///
/// # Errors
/// If the question is malformed, an end is off the map, or jump point search is given unequal costs.
pub fn search(question: &str) -> Result<String, Error> {
    let SearchQuestion {
        rows,
        from,
        to,
        algo,
        diagonal,
        order,
        ties,
    } = serde_json::from_str(question).map_err(|cause| Error(cause.to_string()))?;
    let symbols = symbols_of(
        &rows,
        LONGEST_SIDE,
        ".#~ 123456789",
        ". for floor, # for a wall, ~ for mud and 1 to 9 for a cost",
    )?;
    let map = Map::of_symbols(&symbols, from, to);
    let order = order
        .as_deref()
        .map_or(Some(Order::CLOCKWISE), Order::from_word)
        .ok_or_else(|| error("The order must have each of U, R, D and L once."))?;
    if !map.size().contains(from) || !map.size().contains(to) {
        return Err(error("Both ends must be on the map."));
    }
    if algo == Strategy::JumpPoint && !map.has_equal_costs() {
        return Err(error("Jump point search needs equal costs."));
    }
    if !map.is_open(from) || algo == Strategy::Bidirectional && !map.is_open(to) {
        return Ok(json!({ "cost": null, "expanded": [], "explored": 0 }).to_string());
    }
    let search = Search::run(
        &map,
        Method {
            order,
            ties: ties.unwrap_or(Ties::Usual),
            ..Method::plain(algo, diagonal)
        },
        &[],
    );
    let cost = search.cost.map(|cost| {
        if cost.fract() == 0.0 {
            json!(cost as u64)
        } else {
            json!(cost)
        }
    });
    let expanded: Vec<_> = search.expanded().map(|entry| entry.cell).collect();
    Ok(json!({ "cost": cost, "expanded": expanded, "explored": search.taken.len() }).to_string())
}

/// Rows of the `allowed` symbols, which `legend` explains.
fn symbols_of(
    rows: &[String],
    longest: u16,
    allowed: &str,
    legend: &str,
) -> Result<Grid<u8>, Error> {
    if let Some(symbol) = rows
        .iter()
        .flat_map(|row| row.chars())
        .find(|&symbol| !allowed.contains(symbol))
    {
        return Err(Error(format!(
            "The symbol “{symbol}” has no meaning. Use {legend}."
        )));
    }
    let width = rows.first().map_or(0, String::len);
    if width == 0
        || width.max(rows.len()) > usize::from(longest)
        || rows.iter().any(|row| row.len() != width)
    {
        return Err(Error(format!(
            "The rows must be equally long, with 1 to {longest} cells a side."
        )));
    }
    let size = Size::new(width as u16, rows.len() as u16);
    Ok(Grid::from_fn(size, |cell| {
        rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)]
    }))
}
