//! The same work, done by others.

use std::io::Write;
use std::process::{Command, Stdio};

use knossos::maze::{Algorithm, OrthogonalMazeBuilder, Prim, RecursiveBacktracking};
use mines_and_mazes::workloads::{MidGame, SquareMaze};

use benches::time;

pub fn knossos(algorithm: &str, side: u16, seed: u64) -> impl Sized + use<> {
    let algorithm: Box<dyn Algorithm> = if algorithm == "prim" {
        Box::new(Prim::new())
    } else {
        Box::new(RecursiveBacktracking)
    };
    let rooms = usize::from(side / 2);
    OrthogonalMazeBuilder::new()
        .width(rooms)
        .height(rooms)
        .seed(Some(seed))
        .algorithm(algorithm)
        .build()
}

pub fn pathfinding(maze: &SquareMaze, side: u16) -> Option<usize> {
    let exit = (side - 1, side - 2);
    let neighbours = |&(x, y): &(u16, u16)| {
        let sides = [
            (x, y.wrapping_sub(1)),
            (x + 1, y),
            (x, y + 1),
            (x.wrapping_sub(1), y),
        ];
        sides
            .into_iter()
            .filter(|&(x, y)| maze.is_open(x, y))
            .map(|tile| (tile, 1))
    };
    let estimate = |&(x, y): &(u16, u16)| usize::from(exit.0.abs_diff(x) + exit.1.abs_diff(y));
    pathfinding::prelude::astar(&(0, 1), neighbours, estimate, |&tile| tile == exit)
        .map(|(_, steps)| steps)
}

/// Mean milliseconds a board.
pub fn sgt_mines(w: u16, h: u16, mines: u32, boards: u64) -> Option<f64> {
    let mut command = Command::new("sgt-mines");
    command.args([
        "--generate",
        &boards.to_string(),
        &format!("{w}x{h}n{mines}"),
    ]);
    let mut succeeded = false;
    let ms = time(|| succeeded = command.output().is_ok_and(|output| output.status.success()));
    succeeded.then_some(ms / boards as f64)
}

/// Median milliseconds a position, timed inside Python around the two native calls.
pub fn toollib(positions: &[MidGame]) -> Option<f64> {
    const SCRIPT: &str = "
import json, statistics, sys, time, ms_toollib
times = []
for position in map(json.loads, sys.stdin):
    board = [[10 if cell == '.' else int(cell) for cell in row] for row in position['rows']]
    start = time.perf_counter()
    ms_toollib.cal_probability_onboard(ms_toollib.mark_board(board), position['mines'])
    times.append(time.perf_counter() - start)
print(1000 * statistics.median(times))";
    let mut python = Command::new("python3")
        .args(["-c", SCRIPT])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .ok()?;
    let lines: Vec<String> = positions.iter().map(MidGame::json).collect();
    let written = python
        .stdin
        .take()
        .map(|mut input| input.write_all(lines.join("\n").as_bytes()));
    let output = python.wait_with_output().ok()?;
    written?
        .ok()
        .and(String::from_utf8(output.stdout).ok())?
        .trim()
        .parse()
        .ok()
}
