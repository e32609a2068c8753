//! How often autoplay wins Expert. `GAMES` sets the number of games.

use mines_and_mazes::workloads::autoplay_wins_expert;

fn main() {
    let games = std::env::var("GAMES")
        .ok()
        .and_then(|games| games.parse().ok())
        .unwrap_or(20_000);
    for layout in ["classic", "opening"] {
        benches::print_win_rate(&format!("Autoplay, Expert, {layout}"), games, |seed| {
            autoplay_wins_expert(layout, seed)
        });
    }
}
