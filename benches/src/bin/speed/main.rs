//! Our speed beside each peer's, measured in the same run.

mod peers;

use mines_and_mazes::workloads::{MidGame, Minefield, SquareMaze};

use benches::{median, time};

const SIDE: u16 = 1001;
const RUNS: u64 = 25;

fn row(work: &str, ours: f64, peer: &str, theirs: Option<f64>) {
    let theirs = theirs.map_or("not installed | ".to_owned(), |theirs| {
        format!("{theirs:.3} ms | {:.1}×", theirs / ours)
    });
    println!("| {work} | {ours:.3} ms | {peer} | {theirs} |");
}

/// Times ours and theirs by turns, so that a busy moment slows both.
fn race<A, B>(work: &str, ours: impl Fn(u64) -> A, peer: &str, theirs: impl Fn(u64) -> B) {
    let (ours, theirs): (Vec<f64>, Vec<f64>) = (0..RUNS)
        .map(|run| (time(|| ours(run)), time(|| theirs(run))))
        .unzip();
    row(
        work,
        median(ours.into_iter()),
        peer,
        Some(median(theirs.into_iter())),
    );
}

fn main() {
    // One peer recurses once for each room of a maze.
    let thread = std::thread::Builder::new()
        .stack_size(1 << 30)
        .spawn(compare);
    thread
        .expect("a thread starts")
        .join()
        .expect("the benchmarks finish");
}

fn compare() {
    println!("| Work | Ours | Peer | Theirs | Faster |\n|---|---|---|---|---|");
    for algorithm in ["backtracker", "prim"] {
        let (ours, theirs) = (
            |seed| SquareMaze::natural(algorithm, SIDE, seed),
            |seed| peers::knossos(algorithm, SIDE, seed),
        );
        race(&format!("{algorithm}, 1001×1001"), ours, "knossos", theirs);
    }
    for algorithm in ["backtracker", "prim"] {
        let mazes: Vec<_> = (0..RUNS)
            .map(|seed| SquareMaze::natural(algorithm, SIDE, seed))
            .collect();
        let (ours, theirs) = (
            |run| mazes[run as usize].route_length(),
            |run| peers::pathfinding(&mazes[run as usize], SIDE),
        );
        assert_eq!(ours(0), theirs(0));
        race(
            &format!("A* across the {algorithm} maze"),
            ours,
            "pathfinding",
            theirs,
        );
    }

    for (w, h, mines, boards) in [
        (30, 16, 99, 500),
        (30, 16, 130, 300),
        (30, 16, 170, 200),
        (100, 100, 2000, 30),
    ] {
        let mut made = Vec::new();
        let ours = time(|| {
            made.extend((0..boards).filter_map(|seed| Minefield::no_guess(w, h, mines, seed)))
        }) / boards as f64;
        let mean = |figure: fn(&Minefield) -> u32| {
            f64::from(made.iter().map(figure).sum::<u32>()) / made.len() as f64
        };
        let (count, bv3, buried) = (made.len(), mean(Minefield::bv3), mean(Minefield::buried));
        let work = format!(
            "no-guess {w}×{h}/{mines} ({count} of {boards} made, 3BV {bv3:.0}, {buried:.1} buried)"
        );
        row(
            &work,
            ours,
            "sgt-mines",
            peers::sgt_mines(w, h, mines, boards),
        );
    }

    let positions: Vec<_> = (0..).filter_map(MidGame::expert).take(300).collect();
    let ours = median(
        positions
            .iter()
            .map(|position| time(|| assert!(position.has_exact_odds()))),
    );
    row(
        "exact odds, half-cleared Expert",
        ours,
        "ms_toollib",
        peers::toollib(&positions),
    );
}
