//! Win rates, with their 95% confidence intervals.

use mines_and_mazes::workloads::{autoplay_wins_expert, bot_wins_hunt};

use crate::time;

fn rate(name: &str, games: u32, wins: impl Fn(u64) -> bool) {
    let mut won = 0;
    let ms = time(|| won = (0..u64::from(games)).filter(|&seed| wins(seed)).count());
    let (games, share) = (f64::from(games), won as f64 / f64::from(games));
    let margin = 1.96 * (share * (1.0 - share) / games).sqrt();
    println!(
        "{name}: {:.2}% ± {:.2} of {games} games, {:.0} a second",
        100.0 * share,
        100.0 * margin,
        games / ms * 1000.0
    );
}

pub fn autoplay() {
    let games = std::env::var("GAMES").ok().and_then(|games| games.parse().ok()).unwrap_or(20_000);
    for layout in ["classic", "opening"] {
        rate(&format!("Autoplay, Expert, {layout}"), games, |seed| autoplay_wins_expert(layout, seed));
    }
}

pub fn hunt() {
    for level in ["easy", "medium", "hard"] {
        rate(&format!("Hunt bot, 25×25, {level}"), 5000, |seed| bot_wins_hunt(level, seed));
    }
}
