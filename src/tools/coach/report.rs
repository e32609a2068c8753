//! The habits that cost a player most, from the summaries of their games.
//!
//! All are measured in time, so that they can be ranked. A risk costs the time that had been played, times the chance
//! of losing it.

use crate::games::mines::habits::{Habits, Risk, median};
use crate::games::mines::solver::Pattern;
use crate::text::Keyword;

pub const FEWEST_GAMES: usize = 10;
const MOST_FAULTS: usize = 3;

/// A pattern is slow if it was met this often, and takes this many times the usual move and a second more.
const FEWEST_SIGHTINGS: usize = 8;
const SLOW_FACTOR: f64 = 2.5;
const SLOW_MARGIN_MS: u32 = 1000;
/// A pattern is a blind spot if it was missed in this many games.
const FEWEST_MISSES: usize = 3;
/// Guessing is poor if this many guesses took, on average, this many thousandths more risk than they had to.
const FEWEST_GUESSES: usize = 5;
const POOR_EXCESS: u16 = 50;
const WASTEFUL_SHARE: f64 = 0.1;
/// A change is told only if it is this many standard errors.
const CLEAR_CHANGE: f64 = 2.0;
/// A shorter game gave no habit a chance to show, so it says nothing of a change.
const FEWEST_CLICKS: u32 = 10;

/// A habit, with the numbers that show it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    Slow {
        pattern: Pattern,
        ms: u32,
        usual_ms: u32,
    },
    Missed {
        pattern: Pattern,
        games: usize,
        losses: f64,
    },
    /// `excess` is in thousandths.
    Guessing {
        guesses: usize,
        excess: u16,
        losses: f64,
    },
    Waste {
        clicks_a_game: u32,
        percent: u32,
    },
}

/// The later half of the games against the earlier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trend {
    Better,
    Unclear,
    Worse,
}

/// A habit that costs something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub habit: Habit,
    pub ms_a_game: f64,
    pub trend: Trend,
}

/// The costliest first. `games` are oldest first.
pub fn faults(games: &[Habits]) -> Vec<Fault> {
    if games.len() < FEWEST_GAMES {
        return Vec::new();
    }
    let usual_ms = median(
        &mut games
            .iter()
            .filter_map(|game| game.usual_ms)
            .collect::<Vec<_>>(),
    )
    .unwrap_or(0);
    let of_patterns = Pattern::ALL
        .iter()
        .flat_map(|&pattern| [slow(games, pattern, usual_ms), missed(games, pattern)]);
    let mut faults: Vec<_> = of_patterns
        .chain([guessing(games), waste(games, usual_ms)])
        .flatten()
        .collect();
    faults.sort_by(|a, b| b.ms_a_game.total_cmp(&a.ms_a_game));
    faults.truncate(MOST_FAULTS);
    faults
}

fn slow(games: &[Habits], pattern: Pattern, usual_ms: u32) -> Option<Fault> {
    let waits = |game: &Habits| {
        game.seen
            .iter()
            .filter(|seen| seen.pattern == pattern)
            .map(|seen| seen.ms)
            .collect::<Vec<_>>()
    };
    let mut all: Vec<_> = games.iter().flat_map(waits).collect();
    let ms = median(&mut all)?;
    let is_slow = f64::from(ms) >= SLOW_FACTOR * f64::from(usual_ms)
        && ms.saturating_sub(usual_ms) >= SLOW_MARGIN_MS;
    let cost = |game: &Habits| {
        waits(game)
            .iter()
            .map(|ms| f64::from(ms.saturating_sub(usual_ms)))
            .sum()
    };
    (is_slow && all.len() >= FEWEST_SIGHTINGS).then(|| {
        fault(
            Habit::Slow {
                pattern,
                ms,
                usual_ms,
            },
            games,
            cost,
        )
    })
}

fn missed(games: &[Habits], pattern: Pattern) -> Option<Fault> {
    let risks = |game: &Habits| {
        game.needless
            .iter()
            .filter(|missed| missed.pattern == pattern)
            .map(|missed| missed.risk)
            .collect::<Vec<_>>()
    };
    let count = games.iter().filter(|game| !risks(game).is_empty()).count();
    let habit = Habit::Missed {
        pattern,
        games: count,
        losses: games.iter().map(|game| chance_of_loss(&risks(game))).sum(),
    };
    (count >= FEWEST_MISSES).then(|| fault(habit, games, |game| time_at_risk(&risks(game))))
}

fn guessing(games: &[Habits]) -> Option<Fault> {
    let all: Vec<_> = games
        .iter()
        .flat_map(|game| &game.forced)
        .map(|risk| f64::from(risk.thousandths))
        .collect();
    let excess = mean(&all) as u16;
    let habit = Habit::Guessing {
        guesses: all.len(),
        excess,
        losses: games.iter().map(|game| chance_of_loss(&game.forced)).sum(),
    };
    (all.len() >= FEWEST_GUESSES && excess >= POOR_EXCESS)
        .then(|| fault(habit, games, |game| time_at_risk(&game.forced)))
}

fn waste(games: &[Habits], usual_ms: u32) -> Option<Fault> {
    let average = |figure: fn(&Habits) -> u32| {
        mean(
            &games
                .iter()
                .map(|game| f64::from(figure(game)))
                .collect::<Vec<_>>(),
        )
    };
    let wasted = average(|game| game.wasted);
    let share = wasted / average(|game| game.clicks);
    let habit = Habit::Waste {
        clicks_a_game: wasted.round() as u32,
        percent: (100.0 * share) as u32,
    };
    (share >= WASTEFUL_SHARE && wasted >= 1.0).then(|| {
        fault(habit, games, |game| {
            f64::from(game.wasted) * f64::from(usual_ms)
        })
    })
}

fn chance_of_loss(risks: &[Risk]) -> f64 {
    1.0 - risks
        .iter()
        .map(|risk| 1.0 - f64::from(risk.thousandths) / 1000.0)
        .product::<f64>()
}

fn time_at_risk(risks: &[Risk]) -> f64 {
    risks
        .iter()
        .map(|risk| f64::from(risk.thousandths) / 1000.0 * f64::from(risk.clock_ms))
        .sum()
}

/// The trend is of the cost for each click, so that a change of board size is not taken for one.
fn fault(habit: Habit, games: &[Habits], cost: impl Fn(&Habits) -> f64) -> Fault {
    let rates: Vec<_> = games
        .iter()
        .filter(|game| game.clicks >= FEWEST_CLICKS)
        .map(|game| cost(game) / f64::from(game.clicks))
        .collect();
    let (earlier, later) = rates.split_at(rates.len() / 2);
    let change = mean(later) - mean(earlier);
    let noise = CLEAR_CHANGE * (squared_error(earlier) + squared_error(later)).sqrt();
    let trend = if change < -noise {
        Trend::Better
    } else if change > noise {
        Trend::Worse
    } else {
        Trend::Unclear
    };
    Fault {
        habit,
        ms_a_game: mean(&games.iter().map(cost).collect::<Vec<_>>()),
        trend,
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// The square of the standard error of the mean.
fn squared_error(values: &[f64]) -> f64 {
    let (middle, count) = (mean(values), values.len() as f64);
    values
        .iter()
        .map(|value| (value - middle).powi(2))
        .sum::<f64>()
        / (count * (count - 1.0))
}
