//! How often a bot wins each level of the hunt.

use mines_and_mazes::workloads::bot_wins_hunt;

fn main() {
    for level in ["easy", "medium", "hard"] {
        benches::print_win_rate(&format!("Hunt bot, 25×25, {level}"), 5000, |seed| {
            bot_wins_hunt(level, seed)
        });
    }
}
