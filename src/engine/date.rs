//! Days of the calendar, with no time of day and no zone.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A local date, held and stored as the number `yyyymmdd`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(pub u32);

impl Date {
    pub const fn new(year: u32, month: u32, day: u32) -> Date {
        Date(year * 10_000 + month * 100 + day)
    }

    pub fn year(self) -> u32 {
        self.0 / 10_000
    }

    /// From 1.
    pub fn month(self) -> u32 {
        self.0 / 100 % 100
    }

    pub fn day(self) -> u32 {
        self.0 % 100
    }

    /// Whether the number is a day that exists, in a century in which the game may be played.
    pub fn is_real(self) -> bool {
        (2000..2200).contains(&self.year())
            && (1..=12).contains(&self.month())
            && (1..=self.days_in_month()).contains(&self.day())
    }

    pub fn days_in_month(self) -> u32 {
        let year = self.year();
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        match self.month() {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    pub fn with_day(self, day: u32) -> Date {
        Date::new(self.year(), self.month(), day)
    }

    pub fn previous(self) -> Date {
        let month_before = match (self.month(), self.day()) {
            (_, 2..) => return Date(self.0 - 1),
            (0 | 1, _) => Date::new(self.year().saturating_sub(1), 12, 1),
            (month, _) => Date::new(self.year(), month - 1, 1),
        };
        month_before.with_day(month_before.days_in_month())
    }

    pub fn next(self) -> Date {
        match self.month() {
            _ if self.day() < self.days_in_month() => Date(self.0 + 1),
            12 => Date::new(self.year() + 1, 1, 1),
            month => Date::new(self.year(), month + 1, 1),
        }
    }

    /// From 0 for Monday, by Zeller's rule. It counts years from March, so that a leap day comes last.
    pub fn weekday(self) -> u32 {
        let is_early = self.month() < 3;
        let year = self.year().saturating_sub(u32::from(is_early));
        let month = self.month() + if is_early { 12 } else { 0 };
        (self.day() + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400 + 5) % 7
    }

    /// This day and every one before it.
    pub fn going_back(self) -> impl Iterator<Item = Date> {
        std::iter::successors(Some(self), |date| Some(date.previous()))
    }
}

/// `2026-12-25`.
impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "{}-{:02}-{:02}",
            self.year(),
            self.month(),
            self.day()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn the_day_before_crosses_months_years_and_leap_days() {
        let dates = [
            20_260_101, 20_260_301, 20_280_301, 21_000_301, 20_260_501, 20_260_801, 20_261_225,
        ]
        .map(Date);
        let before = [
            20_251_231, 20_260_228, 20_280_229, 21_000_228, 20_260_430, 20_260_731, 20_261_224,
        ]
        .map(Date);
        assert_eq!(dates.map(Date::previous), before);
        assert_eq!(before.map(Date::next), dates);
    }

    #[test]
    fn weekdays_follow_each_other_from_a_known_friday() {
        let days = Date(20_261_225).going_back().take(3000);
        let weekdays = [4, 3, 2, 1, 0, 6, 5].into_iter().cycle();
        for (date, weekday) in days.zip(weekdays) {
            assert_eq!(date.weekday(), weekday, "{date:?}");
        }
    }
}
