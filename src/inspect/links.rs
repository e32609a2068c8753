//! The board that a link opens.

use serde_json::json;

use super::{Error, error};
use crate::engine::game::{Board, FileFormat};
use crate::engine::link::Recipe;
use crate::games::heist::{self, Heist};
use crate::games::hunt::route::Route;
use crate::games::hunt::{Caution, Hunt, Move};
use crate::games::journey::Journey;
use crate::games::mines::{self, Mines};
use crate::games::rulemaze::RuleMaze;
use crate::grid::Seed;
use crate::text::Lang;
use crate::{games, store};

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
    let Some((kind, values)) = crate::store::link::game_at(link) else {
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

/// For a hunt, the line `{"fair":true,"keys":"RRD.D"}`: a win as letters of `URDL` with `.` for a wait, or `null` if
/// there is none within 300 beats, and whether it can be won without ever standing in an enemy's reach at a beat.
/// A live hunt is solved as if it were by turns, and an expedition's answer is for its first round, at the relaxed pace. A heist has only `keys`, which
/// take both gems in par. A maze has `keys` and `par`: the arrow keys of a best win, with three stars on the journey.
///
/// ```
/// let answer = mines_and_mazes::inspect::solve("#/hunt?w=13&h=15&level=hard&mode=turns&seed=45").unwrap();
/// assert_eq!(answer, r#"{"fair":false,"keys":null}"#);
/// ```
///
/// # Errors
/// If the link names no board, or neither a maze nor a hunt.
pub fn solve(link: &str) -> Result<String, Error> {
    let board = board_of(link)?;
    let walked = board
        .downcast::<Journey>()
        .map(AsRef::as_ref)
        .or(board.downcast::<RuleMaze>());
    let plain = board
        .downcast::<games::maze::Maze>()
        .map(|maze| maze.keys_out().unwrap_or_default());
    if let Some(dirs) = walked
        .map(|maze| maze.best_way().into_iter().map(|(dir, _)| dir).collect())
        .or(plain)
    {
        return Ok(json!({ "keys": dirs.iter().map(|dir| dir.letter()).collect::<String>(), "par": dirs.len() }).to_string());
    }
    if let Some(heist) = board.downcast::<Heist>() {
        let route = heist
            .best_moves()
            .map(|win| Route::from_iter(win.into_iter().map(heist::Move::dir)));
        let keys = route.as_ref().map(Route::letters);
        return Ok(json!({ "keys": keys }).to_string());
    }
    if let Some(run) = board.downcast::<games::expedition::Expedition>() {
        let keys = run.winning_route().map(|route| route.letters());
        return Ok(json!({ "fair": keys.is_some(), "keys": keys }).to_string());
    }
    let hunt = board
        .downcast::<Hunt>()
        .ok_or_else(|| error("Only a maze or a Treasure Hunt can be solved."))?;
    let safe_win = hunt.solve(Caution::OutOfReach);
    let is_fair = safe_win.is_some();
    let keys = safe_win
        .or_else(|| hunt.solve(Caution::Lucky))
        .map(|win| Route::from_iter(win.into_iter().map(Move::dir)).letters());
    Ok(json!({ "keys": keys, "fair": is_fair }).to_string())
}
