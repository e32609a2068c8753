//! The figures of some records.

use super::Record;

/// Counts, streaks and the best rates. Assisted games set no best.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub played: u32,
    pub finished: u32,
    pub won: u32,
    pub streak: u32,
    /// The longest run of unassisted wins.
    pub longest_streak: u32,
    pub best_speed: Option<u32>,
    pub best_efficiency: Option<u32>,
}

impl Summary {
    /// `records` are oldest first.
    pub fn of(records: &[&Record]) -> Summary {
        let mut summary = Summary {
            played: records.len() as u32,
            ..Summary::default()
        };
        let mut unassisted_streak = 0;
        for Record {
            facts,
            has_shortcuts,
            ..
        } in records
        {
            if facts.outcome.is_some() {
                let won = facts.is_won();
                summary.finished += 1;
                summary.won += u32::from(won);
                summary.streak = if won { summary.streak + 1 } else { 0 };
                unassisted_streak = if facts.is_unassisted_win() {
                    unassisted_streak + 1
                } else {
                    0
                };
                summary.longest_streak = summary.longest_streak.max(unassisted_streak);
            }
            if !facts.assisted {
                summary.best_speed = summary.best_speed.max(facts.speed());
                if !has_shortcuts {
                    summary.best_efficiency = summary.best_efficiency.max(facts.efficiency());
                }
            }
        }
        summary
    }
}
