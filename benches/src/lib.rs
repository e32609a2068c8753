//! What the native benchmarks share. `scripts/bench` installs the peers and runs them.

use std::hint::black_box;
use std::time::Instant;

/// The milliseconds that `work` takes.
pub fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

pub fn median(times: impl Iterator<Item = f64>) -> f64 {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The median milliseconds of `work` over seeds from 0.
pub fn typical<T>(runs: u64, work: impl Fn(u64) -> T) -> f64 {
    median((0..runs).map(|seed| time(|| work(seed))))
}

/// Prints the share of seeds from 0 that win, with its 95% confidence interval.
pub fn print_win_rate(name: &str, games: u32, wins: impl Fn(u64) -> bool) {
    let mut won = 0;
    let ms = time(|| won = (0..u64::from(games)).filter(|&seed| wins(seed)).count());
    let (games, share) = (f64::from(games), won as f64 / f64::from(games));
    let (percent, margin) = (
        100.0 * share,
        100.0 * 1.96 * (share * (1.0 - share) / games).sqrt(),
    );
    println!(
        "{name}: {percent:.2}% ± {margin:.2} of {games} games, {:.0} a second",
        games / ms * 1000.0
    );
}
