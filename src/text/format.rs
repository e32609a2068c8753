//! Times, numbers and sizes, written the same in both languages.

use crate::grid::Size;

/// Stands where there is no figure to give.
pub const NONE: &str = "–";

/// `1:05`, or `1:01:05` past an hour.
pub fn clock(ms: u32) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    }
}

/// `1:05.27`.
pub fn precise_clock(ms: u32) -> String {
    format!("{}.{:02}", clock(ms), ms / 10 % 100)
}

/// `2.05`, for 205.
pub fn hundredths(value: u32) -> String {
    format!("{}.{:02}", value / 100, value % 100)
}

/// `4.2`, for a number of seconds.
pub fn seconds(ms: u32) -> String {
    format!("{}.{}", ms / 1000, ms / 100 % 10)
}

pub fn percent(thousandths: u16) -> String {
    match (thousandths / 10, thousandths % 10) {
        (whole, 0) => format!("{whole}%"),
        (whole, tenths) => format!("{whole}.{tenths}%"),
    }
}

pub fn size(size: Size) -> String {
    format!("{}×{}", size.w, size.h)
}

/// Short facts in one line.
pub fn facts(facts: &[String]) -> String {
    facts.join(" · ")
}
