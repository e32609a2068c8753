//! Boards, files and odds as text, for tests, benchmarks and bug reports.

use std::fmt;
use std::io::Cursor;

use serde::Deserialize;
use serde_json::json;

use crate::engine::game::{Board, FileFormat, Game, Outcome, Played, Rules};
use crate::engine::import::{Content, Corrections, Found, Reader};
use crate::engine::link::Recipe;
use crate::engine::session::read_moves;
use crate::files::ImportError;
use crate::files::pixels::{self, Pixels};
use crate::games;
use crate::games::heist::{self, Heist};
use crate::games::hunt::route::Route;
use crate::games::hunt::{Caution, Hunt, Move};
use crate::games::mines::solver::{self, Position};
use crate::games::mines::{self, Diagram, Layout, Mines};
use crate::grid::{Grid, LONGEST_SIDE, Mask, Pos, Seed, Size};
use crate::store::link::Page;
use crate::store::{self, Save};
use crate::text::Lang;
use crate::tools::lab::{Map, Method, Order, Search, Strategy, Ties};

/// Why an input was refused. It displays as the message that a player would get, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

fn error(message: &str) -> Error {
    Error(message.to_owned())
}

/// The board that a link opens, as text. Without `start`, Minesweeper's first cell is the centre.
///
/// ```
/// let maze = mines_and_mazes::inspect::board("#/maze?w=5&h=5&seed=1").unwrap();
/// assert!(maze.starts_with("#####\nS "));
/// ```
///
/// # Errors
/// If the link names no board, has a bad value, or asks for a no-guess board that cannot be made.
pub fn board(link: &str) -> Result<String, Error> {
    let file = board_of(link)?
        .export(FileFormat::TEXT)
        .map_err(|why| error(Lang::English.say(why)))?;
    Ok(String::from_utf8_lossy(&file).into_owned())
}

fn board_of(link: &str) -> Result<Board, Error> {
    let Some((Page::Game(kind), values)) = Page::parse(link) else {
        return Err(error("The link names no game."));
    };
    let mut recipe = kind
        .recipe(&values, Seed(0))
        .map_err(|bad| Error(bad.in_link(Lang::English)))?;
    if kind.recipe(&values, Seed(1)).as_ref() != Ok(&recipe) {
        return Err(error("The link has no seed, so it names no one board."));
    }
    if let Some(spec) = recipe.spec::<Mines>() {
        recipe = Recipe::of::<Mines>(&mines::Spec {
            start: spec.start.or(Some(spec.size.centre())),
            ..spec
        });
    }
    deal(&recipe).ok_or_else(|| {
        error(
            recipe
                .setup()
                .fallback()
                .map_or("No such board could be made.", |fallback| {
                    Lang::English.say(fallback.reason)
                }),
        )
    })
}

/// The board as the worker would make it, and as the page would then take it.
pub(crate) fn deal(recipe: &Recipe) -> Option<Board> {
    let snapshot = games::find_in_worker(recipe.kind().info().word)?.deal(&recipe.values())?;
    store::restore(&snapshot, Some(recipe)).ok()
}

/// For a maze of any shape, one line of JSON: `cells`, their number; `edges`, every pair of neighbours; `passages`, the
/// pairs with no wall between; `start` and `exit`. A square maze's cells are its rooms, in reading order.
///
/// ```
/// let graph = mines_and_mazes::inspect::graph("#/maze?shape=hex&size=5&seed=1").unwrap();
/// assert!(graph.starts_with(r#"{"cells":19,"edges":[[0,1],"#));
/// ```
///
/// # Errors
/// If the link names no board, or not a maze.
pub fn graph(link: &str) -> Result<String, Error> {
    let board = board_of(link)?;
    let maze = board
        .downcast::<games::maze::Maze>()
        .ok_or_else(|| error("Only a maze has a graph."))?;
    Ok(store::to_json(&games::maze::graph(maze.plan())))
}

/// One line of JSON that describes a board file or a save. It has `"guess":true` if the file allows another reading.
///
/// ```
/// let facts = mines_and_mazes::inspect::open(b"*..\n...").unwrap();
/// assert_eq!(facts, r#"{"bv3":2,"game":"mines","h":2,"mines":1,"w":3}"#);
/// ```
///
/// # Errors
/// If the file is broken, ambiguous or too large.
pub fn open(file: &[u8]) -> Result<String, Error> {
    let mut facts = json!({});
    let board = match read(file)? {
        Content::Grid(reading) => {
            if !reading.notes.doubts.is_empty() {
                facts["guess"] = json!(true);
            }
            match reading
                .found
                .map_err(|why| Error(why.sentence(Lang::English)))?
            {
                Found::Board { snapshot, .. } => store::restore(&snapshot, None),
                Found::Position(studied) => {
                    let diagram = Page::parse(&studied.address)
                        .and_then(|(_, values)| Diagram::from_values(&values));
                    let diagram = diagram.ok_or_else(|| error("The position cannot be shown."))?;
                    let (rows, position) = (diagram.rows(), diagram.position);
                    describe(&mut facts, reading.game, position.size());
                    facts["rows"] = json!(Vec::from_iter(rows.lines()));
                    if studied.screenshot.is_none()
                        && !reading
                            .notes
                            .remarks
                            .contains(&mines::files::text::NO_TOTAL)
                    {
                        facts["mines"] = json!(position.mines);
                    }
                    return Ok(facts.to_string());
                }
            }
        }
        Content::Replay => Ok(replay(file)?.board),
        Content::Costs(_) => unreachable!("only the lab asks for costs"),
        Content::Json(json) => Save::read_from_file(&json).map(|save| save.board),
    };
    let board = board.map_err(|why| Error(why.sentence(Lang::English)))?;
    describe(&mut facts, board.kind().info().word, board.size());
    if let Some(game) = board.downcast::<Mines>() {
        facts["mines"] = json!(game.total());
        facts["bv3"] = json!(game.par());
    } else {
        facts["route"] = json!(board.par());
    }
    if let Some(hunt) = board.downcast::<Hunt>() {
        facts["level"] = json!(hunt.level());
        facts["enemies"] = json!(hunt.enemies().len());
    }
    Ok(facts.to_string())
}

fn read(file: &[u8]) -> Result<Content, Error> {
    READER
        .read(file, &Corrections::default())
        .map_err(|why| Error(why.sentence(Lang::English)))
}

fn describe(facts: &mut serde_json::Value, game: &str, size: Size) {
    facts["game"] = json!(game);
    facts["w"] = json!(size.w);
    facts["h"] = json!(size.h);
}

/// For another program's Minesweeper replay, or a review of ours, one line of JSON: `w`, `h`, `mines`, `bv3`, `ms`,
/// `won`, and how many of its openings were `safe`, `forced`, `needless` and `blunder`.
///
/// # Errors
/// If the file is no such thing, or is damaged or too old.
pub fn review(file: &[u8]) -> Result<String, Error> {
    let save = match read(file)? {
        Content::Replay => Some(replay(file)?),
        Content::Json(json) => {
            Some(Save::read_from_file(&json).map_err(|why| Error(why.sentence(Lang::English)))?)
        }
        Content::Grid(_) | Content::Costs(_) => None,
    };
    save.as_ref()
        .and_then(graded)
        .ok_or_else(|| error("The file holds no game of Minesweeper with its moves."))
}

fn graded(save: &Save) -> Option<String> {
    let end = save.board.downcast::<Mines>()?;
    let log = save.log.as_ref().filter(|log| log.is_kept())?;
    let start = log.rewind(end).0.downcast::<Mines>()?.clone();
    let moves = &read_moves(&log.bytes, log.began_ms)?;
    let (_, grades) = mines::review::review(
        start,
        &Played {
            began_ms: log.began_ms,
            moves,
            lang: Lang::English,
        },
    );
    let mut facts = json!({
        "w": end.size().w, "h": end.size().h, "mines": end.total(), "bv3": end.par(),
        "ms": save.attempt.elapsed_ms, "won": end.outcome() == Some(Outcome::Won),
        "safe": grades.safe, "forced": grades.forced, "needless": grades.needless, "blunder": grades.blunder,
    });
    if grades.not_judged > 0 {
        facts["not_judged"] = json!(grades.not_judged);
    }
    Some(facts.to_string())
}

fn replay(file: &[u8]) -> Result<Save, Error> {
    let read = std::panic::catch_unwind(|| store::replay::read(file));
    read.unwrap_or(Err(crate::files::text::DAMAGED_REPLAY))
        .map_err(|why| error(Lang::English.say(why)))
}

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
    let moves = Vec::from_iter(
        mines::clicks::fewest(&field)
            .into_iter()
            .filter_map(written),
    );
    Ok(json!({ "bv3": field.bv3(), "moves": moves }).to_string())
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

/// For a hunt, the line `{"fair":true,"keys":"RRD.D"}`: a win as letters of `URDL` with `.` for a wait, or `null` if
/// there is none within 300 beats, and whether it can be won without ever standing in an enemy's reach at a beat.
/// A live hunt is solved as if it were by turns, and an expedition's answer is for its first round. A heist has only `keys`, which
/// take both gems in par.
///
/// ```
/// let answer = mines_and_mazes::inspect::solve("#/hunt?w=13&h=15&level=hard&mode=turns&seed=45").unwrap();
/// assert_eq!(answer, r#"{"fair":false,"keys":null}"#);
/// ```
///
/// # Errors
/// If the link names no board, or not a hunt.
pub fn solve(link: &str) -> Result<String, Error> {
    let board = board_of(link)?;
    if let Some(heist) = board.downcast::<Heist>() {
        let route = heist
            .best_moves()
            .map(|win| Route::from_iter(win.into_iter().map(heist::Move::dir)));
        let keys = route.as_ref().map(Route::letters);
        return Ok(json!({ "keys": keys }).to_string());
    }
    let hunt = board
        .downcast::<Hunt>()
        .ok_or_else(|| error("Only a Treasure Hunt can be solved."))?;
    let safe_win = hunt.solve(Caution::OutOfReach);
    let is_fair = safe_win.is_some();
    let keys = safe_win
        .or_else(|| hunt.solve(Caution::Lucky))
        .map(|win| Route::from_iter(win.into_iter().map(Move::dir)).letters());
    Ok(json!({ "keys": keys, "fair": is_fair }).to_string())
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
    let expanded = Vec::from_iter(search.expanded().map(|entry| entry.cell));
    Ok(json!({ "cost": cost, "expanded": expanded, "explored": search.taken.len() }).to_string())
}

pub(crate) const READER: Reader = Reader {
    games: games::FROM_FILES,
    decoder: decode,
    pictures: &decode_picture,
    lang: Lang::English,
};

fn decode_picture(bytes: &[u8]) -> Result<Pixels, ImportError> {
    let damaged = || ImportError::from(crate::files::text::DAMAGED_PICTURE);
    let reader = || {
        image::ImageReader::new(Cursor::new(bytes))
            .with_guessed_format()
            .ok()
    };
    let (w, h) = reader()
        .and_then(|reader| reader.into_dimensions().ok())
        .ok_or_else(damaged)?;
    let size = pixels::checked_size(w, h)?;
    let picture = reader()
        .and_then(|reader| reader.decode().ok())
        .ok_or_else(damaged)?;
    Ok(Pixels {
        size,
        rgba: picture.into_rgba8().into_raw(),
    })
}

fn decode(label: &str, bytes: &[u8]) -> String {
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes());
    encoding
        .map(|encoding| encoding.decode_without_bom_handling(bytes).0.into_owned())
        .unwrap_or_default()
}
