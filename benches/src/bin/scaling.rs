//! Time and memory for each tile, which stay level if the work grows in step with the board.

use mines_and_mazes::workloads::{SquareMaze, deal_expedition_round, deal_rule_maze};
use peak_alloc::PeakAlloc;

use benches::{median, time, typical};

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

/// For boards that are searched for, whose time depends on the seed.
fn print_dealing<T>(name: &str, deal: impl Fn(u64) -> T) {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let times: Vec<f64> = (0..200).map(|seed| time(|| deal(seed))).collect();
    println!(
        "{name}: median {:.1} ms, longest {:.1} ms, at most {} KB",
        median(times.iter().copied()),
        times.iter().copied().fold(0.0, f64::max),
        (HEAP.peak_usage() - before) / 1000
    );
}

fn main() {
    print_growth();
    for rule in ["bridges", "keys", "ice", "noleft"] {
        // The second has ten times the tiles, and is the largest.
        for side in [13, 41] {
            print_dealing(&format!("Hard {rule}, {side}×{side}"), |seed| {
                deal_rule_maze(rule, side, seed)
            });
        }
    }
    for round in [1, 12, 120] {
        print_dealing(&format!("Round {round} of an expedition"), |seed| {
            deal_expedition_round(round, seed)
        });
    }
}

fn print_growth() {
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
