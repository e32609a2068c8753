//! Every record, in memory, in the pages that the database holds them in.

use std::rc::Rc;

use super::database::{PAGES, RecordPage, page_of};
use super::{Group, Record};
use crate::engine::Date;
use crate::engine::game::Kind;
use crate::engine::session::Attempt;
use crate::grid::Seed;

/// The records that have been read so far.
pub struct Records {
    pub(super) pages: Vec<RecordPage>,
}

impl Default for Records {
    fn default() -> Records {
        Records {
            pages: vec![RecordPage::default(); PAGES],
        }
    }
}

/// A daily board that has been won.
#[derive(Clone, Copy, Debug)]
pub struct DailyWin<'a> {
    pub date: Date,
    pub record: &'a Record,
}

impl Records {
    pub fn all(&self) -> impl Iterator<Item = &Record> {
        self.pages.iter().flat_map(RecordPage::records)
    }

    pub fn get(&self, id: Seed) -> Option<&Record> {
        self.pages[usize::from(page_of(id))].get(id)
    }

    /// Whether some other attempt at this board ended, or went at least as far as this one had.
    pub fn has_played_board(&self, fingerprint: Seed, attempt: &Attempt) -> bool {
        let mut others = self
            .all()
            .filter(|other| other.facts.board == Some(fingerprint.0) && other.id != attempt.id);
        others.any(|other| other.facts.won.is_some() || other.facts.actions >= attempt.actions)
    }

    pub fn has_played_game(&self, kind: Kind) -> bool {
        self.all().any(|record| record.game() == kind.info().word)
    }

    /// The games played in a group, oldest first.
    pub fn in_group(&self, group: &Group) -> Vec<&Record> {
        let played = self
            .all()
            .filter(|record| record.facts.is_played() && record.is_in(group));
        in_order(played.map(|record| (0, record.facts.at, record)).collect())
    }

    /// Every game played, oldest first.
    pub fn played(&self) -> Vec<&Record> {
        in_order(
            self.all()
                .filter(|record| record.facts.is_played())
                .map(|record| (0, record.facts.at, record))
                .collect(),
        )
    }

    /// The latest game of each group and how many it has, the most recently played group first.
    pub fn groups(&self) -> Vec<(&Record, usize)> {
        // Equal categories are one string, so its address stands for it and spares comparing text.
        let key = |record: &Record| {
            (
                Rc::as_ptr(&record.category).addr(),
                record.board_if_from_file().unwrap_or(0),
            )
        };
        let played = self.all().filter(|record| record.facts.is_played());
        let grouped = in_order(
            played
                .map(|record| (key(record).0, key(record).1, record))
                .collect(),
        );
        let mut groups: Vec<(&Record, usize)> = Vec::new();
        for group in grouped.chunk_by(|a, b| key(a) == key(b)) {
            let latest = group
                .iter()
                .copied()
                .max_by_key(|record| record.facts.at)
                .unwrap_or(group[0]);
            let place = groups.partition_point(|(other, _)| other.facts.at > latest.facts.at);
            groups.insert(place, (latest, group.len()));
        }
        groups
    }

    pub fn daily_wins(&self) -> Vec<DailyWin<'_>> {
        let wins = self.all().filter(|record| record.facts.won == Some(true));
        wins.filter_map(|record| {
            Some(DailyWin {
                date: record.facts.daily?,
                record,
            })
        })
        .collect()
    }
}

impl DailyWin<'_> {
    pub fn counts_for(&self, date: Date) -> bool {
        self.date == date && !self.record.facts.is_late
    }

    /// The days running on which one of `wins` was won, up to today or, while today's is still open, yesterday.
    pub fn streak(wins: &[DailyWin], today: Date) -> u32 {
        let is_won = |date: Date| wins.iter().any(|win| win.counts_for(date));
        let earlier = today
            .previous()
            .going_back()
            .take(wins.len())
            .take_while(|&date| is_won(date))
            .count();
        earlier as u32 + u32::from(is_won(today))
    }
}

/// Sorts by the two numbers. Every list here goes through this one sort, since each costs kilobytes of download.
pub(super) fn in_order(mut keyed: Vec<(usize, u64, &Record)>) -> Vec<&Record> {
    keyed.sort_unstable_by_key(|&(first, second, _)| (first, second));
    keyed.into_iter().map(|(.., record)| record).collect()
}
