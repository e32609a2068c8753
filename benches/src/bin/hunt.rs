//! How bots fare in Treasure Hunt: Classic's levels, and Expedition's rounds and relics.

use std::collections::BTreeMap;

use mines_and_mazes::workloads::{bot_runs_expedition, bot_wins_hunt, scores_by_relic};

const RUNS: u32 = 1000;

fn main() {
    for level in ["easy", "medium", "hard"] {
        benches::print_win_rate(&format!("Hunt bot, 25×25, {level}"), 5000, |seed| {
            bot_wins_hunt(level, seed)
        });
    }
    benches::print_win_rate("Careless bot's expedition ends by round 3", RUNS, |seed| {
        bot_runs_expedition(false, seed)
            .0
            .is_some_and(|round| round <= 3)
    });
    benches::print_win_rate("Careful bot finishes an expedition", RUNS, |seed| {
        bot_runs_expedition(true, seed).0.is_none()
    });
    let finished: Vec<u32> = (0..200)
        .map(|seed| bot_runs_expedition(true, seed))
        .filter(|run| run.0.is_none())
        .map(|run| run.1)
        .collect();
    println!(
        "Its finished runs take {} s of running",
        finished.iter().sum::<u32>() / finished.len().max(1) as u32
    );
    print_best_picks();
}

fn print_best_picks() {
    let mut tallies: BTreeMap<&str, (u32, u32)> = BTreeMap::new();
    for scores in (0..u64::from(RUNS)).map(scores_by_relic) {
        let best = scores.iter().map(|&(_, score)| score).max();
        for (relic, score) in scores {
            let (offered, won) = tallies.entry(relic).or_default();
            *offered += 1;
            *won += u32::from(Some(score) == best);
        }
    }
    for (relic, (offered, won)) in tallies {
        println!(
            "The {relic} is the best pick in {}% of {offered} offers",
            100 * won / offered
        );
    }
}
