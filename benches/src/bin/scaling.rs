//! Time and memory for each tile, which stay level if the work grows in step with the board.

use mines_and_mazes::workloads::SquareMaze;
use peak_alloc::PeakAlloc;

use benches::typical;

/// Counting slows allocation, which is why the peers are timed by another program.
#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The usual side, then ten and a hundred times its tiles, then the largest.
const SIDES: [u16; 4] = [51, 161, 511, 1025];

fn cost<T>(side: u16, work: impl Fn(usize) -> T) -> String {
    let tiles = f64::from(side).powi(2);
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let ms = typical(9, |run| work(run as usize));
    format!(
        "{:.1} ns, {:.1} B",
        ms * 1e6 / tiles,
        (HEAP.peak_usage() - before) as f64 / tiles
    )
}

fn main() {
    let row = |work: &str, cells: [String; 4]| println!("| {work} | {} |", cells.join(" | "));
    row("For each tile", SIDES.map(|side| format!("{side}×{side}")));
    println!("|---|---|---|---|---|");
    for algorithm in [
        "backtracker",
        "prim",
        "kruskal",
        "wilson",
        "eller",
        "division",
    ] {
        row(
            algorithm,
            SIDES.map(|side| {
                cost(side, |seed| {
                    SquareMaze::natural(algorithm, side, seed as u64)
                })
            }),
        );
    }
    let on_mazes = |work: fn(&SquareMaze)| {
        SIDES.map(|side| {
            let mazes: Vec<_> = (0..9)
                .map(|seed| SquareMaze::natural("prim", side, seed))
                .collect();
            cost(side, |run| work(&mazes[run]))
        })
    };
    row(
        "A*",
        on_mazes(|maze| assert!(maze.route_length().is_some())),
    );
    row(
        "save and load",
        on_mazes(|maze| assert!(maze.save_and_load())),
    );
}
