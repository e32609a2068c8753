//! The fewest clicks that we find on Expert boards, beside ZiNi.

use benches::time;
use mines_and_mazes::workloads::Minefield;

const BOARDS: u32 = 200;

fn main() {
    let boards: Vec<_> = (0..BOARDS.into()).map(Minefield::expert).collect();
    let mut clicks = 0;
    let times: Vec<_> = boards
        .iter()
        .map(|board| time(|| clicks += board.fewest_clicks()))
        .collect();
    let zini: usize = boards.iter().map(Minefield::zini).sum();
    let [ours, theirs] = [clicks, zini].map(|total| total as f64 / f64::from(BOARDS));
    let (under, slowest) = (
        100.0 * (1.0 - ours / theirs),
        times.into_iter().fold(0.0, f64::max),
    );
    println!(
        "{BOARDS} Expert boards: {ours:.1} clicks, {under:.1}% under ZiNi's {theirs:.1}. The slowest took {slowest:.0} ms."
    );
}
