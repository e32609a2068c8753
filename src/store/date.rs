//! Local dates, written as the number `yyyymmdd`.

pub fn day_before(date: u32) -> u32 {
    let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    match (month, day) {
        (_, 2..) => date - 1,
        (0 | 1, _) => year.saturating_sub(1) * 10_000 + 1231,
        (3, _) => year * 10_000 + 228 + u32::from(is_leap),
        (5 | 7 | 10 | 12, _) => year * 10_000 + (month - 1) * 100 + 30,
        _ => year * 10_000 + (month - 1) * 100 + 31,
    }
}
