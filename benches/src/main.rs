//! Native benchmarks. `scripts/bench` installs the peers and runs them.

mod peers;
mod play;
mod scaling;
mod speed;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

type Part = (&'static str, fn());

const PARTS: [Part; 4] =
    [("speed", speed::run), ("scaling", scaling::run), ("hunt", play::hunt), ("autoplay", play::autoplay)];

fn main() -> ExitCode {
    let name = std::env::args().nth(1).unwrap_or_default();
    let Some((_, run)) = PARTS.iter().find(|(part, _)| *part == name) else {
        eprintln!("usage: benches {}", PARTS.map(|(part, _)| part).join(" | "));
        return ExitCode::FAILURE;
    };
    // One peer recurses once for each room of a maze.
    let thread = std::thread::Builder::new().stack_size(1 << 30).spawn(*run);
    if thread.is_ok_and(|thread| thread.join().is_ok()) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The milliseconds that `work` takes.
fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(times: impl Iterator<Item = f64>) -> f64 {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The median milliseconds of `work` over seeds from 0.
fn typical<T>(runs: u64, work: impl Fn(u64) -> T) -> f64 {
    median((0..runs).map(|seed| time(|| work(seed))))
}
