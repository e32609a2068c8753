//! A line chart of results.

use crate::app::text;
use crate::store::Performance;
use crate::text::{Lang, Phrase, format, words};

const MOST_POINTS: usize = 50;
/// The steps between the marks of an axis: seconds for times, and points for scores.
const STEPS: [u32; 16] = [
    1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200, 3000, 6000, 15_000, 60_000, 300_000,
];
const MOST_STEPS: u32 = 4;

/// Values in order, against an axis that starts at zero.
#[derive(Debug, PartialEq)]
pub struct ChartView {
    /// Each value, in thousandths of the axis.
    pub heights: Vec<u32>,
    /// The marks of the axis, evenly spaced from the top down to zero.
    pub marks: Vec<String>,
    pub y_label: Phrase,
    pub x_label: String,
    /// The chart in a sentence.
    pub summary: String,
}

/// The latest of `results`, which are oldest first. One result makes no chart.
pub fn of_results(lang: Lang, results: &[Performance]) -> Option<ChartView> {
    let shown = &results[results.len().saturating_sub(MOST_POINTS)..];
    let [_, .., latest] = *shown else { return None };
    let amounts = || shown.iter().map(|result| result.amount());
    let most = amounts().max()?;
    let is_time = matches!(latest, Performance::Time { .. });
    let steps = STEPS.map(|step| if is_time { step * 1000 } else { step });
    let step = steps
        .into_iter()
        .find(|step| most <= step * MOST_STEPS)
        .unwrap_or(most);
    let count = most.div_ceil(step).max(1);
    let mark = |index: u32| {
        if is_time {
            format::clock(index * step)
        } else {
            (index * step).to_string()
        }
    };
    let [least, greatest, last] = [amounts().min()?, most, latest.amount()]
        .map(|amount| text::performance(latest.with_amount(amount)));
    Some(ChartView {
        heights: amounts()
            .map(|amount| (u64::from(amount) * 1000 / u64::from(count * step)) as u32)
            .collect(),
        marks: (0..=count).rev().map(mark).collect(),
        y_label: if is_time { words::TIME } else { words::SCORE },
        x_label: lang.fill(text::CHART_GAMES, &[&shown.len()]),
        summary: lang.fill(text::CHART_IS, &[&shown.len(), &least, &greatest, &last]),
    })
}
