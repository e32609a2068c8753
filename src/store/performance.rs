//! What games are ranked by.

use super::{Facts, Record};

/// The result of a game that may set a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Performance {
    Time { ms: u32 },
    Score(u32),
}

impl Performance {
    /// `None` for an assisted game, and for one that neither scored nor was won.
    pub fn of(facts: &Facts) -> Option<Performance> {
        match facts.score {
            _ if facts.assisted => None,
            Some(score) => (score > 0).then_some(Performance::Score(score)),
            None => facts.is_unassisted_win().then_some(Performance::Time {
                ms: facts.elapsed_ms,
            }),
        }
    }

    /// What averages and charts are made of. A score may set a best before its game ends, but it is no result yet.
    pub fn of_finished(records: &[&Record]) -> Vec<Performance> {
        records
            .iter()
            .filter(|record| record.facts.outcome.is_some())
            .filter_map(|record| Performance::of(&record.facts))
            .collect()
    }

    /// The milliseconds or the points.
    pub fn amount(self) -> u32 {
        let (Performance::Time { ms: amount } | Performance::Score(amount)) = self;
        amount
    }

    /// Another amount in the same unit.
    pub fn with_amount(self, amount: u32) -> Performance {
        match self {
            Performance::Time { .. } => Performance::Time { ms: amount },
            Performance::Score(_) => Performance::Score(amount),
        }
    }

    pub fn beats(self, other: Performance) -> bool {
        match self {
            Performance::Time { ms } => ms < other.amount(),
            Performance::Score(score) => score > other.amount(),
        }
    }

    /// The mean of the last `count`, if there are that many.
    pub fn mean_of_last(all: &[Performance], count: usize) -> Option<Performance> {
        let last = &all[all.len().checked_sub(count)?..];
        let total: u64 = last
            .iter()
            .map(|performance| u64::from(performance.amount()))
            .sum();
        Some(last.first()?.with_amount((total / count as u64) as u32))
    }

    pub fn best_of(records: &[&Record]) -> Option<Performance> {
        Performance::best(records, 1).first().map(|&(best, _)| best)
    }

    /// The `count` best of `records`, the best first. Of two that are equal, the earlier ranks higher.
    pub fn best<'a>(records: &[&'a Record], count: usize) -> Vec<(Performance, &'a Record)> {
        let mut best: Vec<(Performance, &Record)> = Vec::new();
        for &record in records {
            if let Some(performance) = Performance::of(&record.facts) {
                let place = best.partition_point(|&(other, _)| !performance.beats(other));
                best.insert(place, (performance, record));
                best.truncate(count);
            }
        }
        best
    }
}
