//! A line chart with labelled axes. Its words are HTML, so they keep their size however wide it is drawn.

use std::fmt::Write;

use yew::prelude::*;

use super::context::Ui;
use super::widgets::{note, row};
use crate::app::view::ChartView;

/// The plot's side, in its own units.
const SIDE: usize = 1000;

pub fn view(ui: &Ui, chart: &ChartView) -> Html {
    let mut rules = String::new();
    for index in 0..chart.marks.len() {
        let _ = write!(
            rules,
            "M0 {}H{SIDE}",
            index * SIDE / (chart.marks.len() - 1)
        );
    }
    let (line, dots) = (path(chart, "L", ""), path(chart, "M", "h0"));
    let paths = [("rules", rules), ("line", line), ("dots", dots)]
        .map(|(class, d)| html! { <path {class} {d} /> });
    html! {
        <div class="chart" role="img" aria-label={chart.summary.clone()}>
            { ui.note("y-label", chart.y_label) }
            { row("y-marks", chart.marks.iter().map(|mark| note("", mark.clone())).collect()) }
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">{ Html::from_iter(paths) }</svg>
            { row("x-marks", [1, chart.heights.len()].map(|number| note("", number.to_string())).into()) }
            { note("x-label", chart.x_label.clone()) }
        </div>
    }
}

/// The line alone, for a summary.
pub fn sparkline(chart: &ChartView) -> Html {
    html! { <svg class="sparkline" viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true"><path d={path(chart, "L", "")} /></svg> }
}

/// An SVG path through the values, with `between` before each but the first and `after` behind each.
fn path(chart: &ChartView, between: &str, after: &str) -> String {
    let point = |(index, &height): (usize, &u32)| {
        format!(
            "{} {}{after}",
            index * SIDE / (chart.heights.len() - 1),
            SIDE - height as usize
        )
    };
    format!(
        "M{}",
        chart
            .heights
            .iter()
            .enumerate()
            .map(point)
            .collect::<Vec<_>>()
            .join(between)
    )
}
