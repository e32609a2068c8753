//! Our speed beside each peer's, measured in the same run.

use mines_and_mazes::workloads::{MidGame, Minefield, SquareMaze};

use crate::{median, peers, time, typical};

const SIDE: u16 = 1001;
const RUNS: u64 = 15;

fn row(work: &str, ours: f64, peer: &str, theirs: Option<f64>) {
    let theirs =
        theirs.map_or("not installed | ".to_owned(), |theirs| format!("{theirs:.3} ms | {:.1}×", theirs / ours));
    println!("| {work} | {ours:.3} ms | {peer} | {theirs} |");
}

pub fn run() {
    println!("| Work | Ours | Peer | Theirs | Faster |\n|---|---|---|---|---|");
    for algorithm in ["backtracker", "prim"] {
        let ours = typical(RUNS, |seed| SquareMaze::natural(algorithm, SIDE, seed));
        row(
            &format!("{algorithm}, 1001×1001"),
            ours,
            "knossos",
            Some(typical(RUNS, |seed| peers::knossos(algorithm, SIDE, seed))),
        );
    }

    let mazes: Vec<_> = (0..RUNS).map(|seed| SquareMaze::natural("backtracker", SIDE, seed)).collect();
    assert_eq!(mazes[0].route_length(), peers::pathfinding(&mazes[0], SIDE));
    let theirs = median(mazes.iter().map(|maze| time(|| peers::pathfinding(maze, SIDE))));
    row("A* across it", median(mazes.iter().map(|maze| time(|| maze.route_length()))), "pathfinding", Some(theirs));

    for (w, h, mines, boards) in [(30, 16, 99, 500), (30, 16, 130, 300), (30, 16, 170, 200), (100, 100, 2000, 30)] {
        let mut made = Vec::new();
        let ours =
            time(|| made.extend((0..boards).filter_map(|seed| Minefield::no_guess(w, h, mines, seed)))) / boards as f64;
        let mean = |figure: fn(&Minefield) -> u32| f64::from(made.iter().map(figure).sum::<u32>()) / made.len() as f64;
        let (count, bv3, buried) = (made.len(), mean(Minefield::bv3), mean(Minefield::buried));
        let work = format!("no-guess {w}×{h}/{mines} ({count} of {boards} made, 3BV {bv3:.0}, {buried:.1} buried)");
        row(&work, ours, "sgt-mines", peers::sgt_mines(w, h, mines, boards));
    }

    let positions: Vec<_> = (0..).filter_map(MidGame::expert).take(300).collect();
    let ours = median(positions.iter().map(|position| time(|| assert!(position.has_exact_odds()))));
    row("exact odds, half-cleared Expert", ours, "ms_toollib", peers::toollib(&positions));
}
