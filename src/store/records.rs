//! Every record, in memory, in the pages that the database holds them in.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::database::{PAGES, RecordPage, page_of};
use super::{Group, Record};
use crate::engine::game::{Kind, Ladder, Standing};
use crate::engine::{AttemptId, Date};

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

/// A longer break between two games begins a new sitting.
const LONGEST_BREAK_MS: u64 = 30 * 60 * 1000;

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

    pub fn get(&self, id: AttemptId) -> Option<&Record> {
        self.pages[usize::from(page_of(id))].get(id)
    }

    pub fn has_played_game(&self, kind: Kind) -> bool {
        self.all().any(|record| record.kind() == Some(kind))
    }

    /// The games played in a group, oldest first.
    pub fn in_group(&self, group: &Group) -> Vec<&Record> {
        oldest_first(
            self.all()
                .filter(|record| record.facts.is_played() && record.is_in(group)),
        )
    }

    /// Every game played, oldest first.
    pub fn played(&self) -> Vec<&Record> {
        oldest_first(self.all().filter(|record| record.facts.is_played()))
    }

    /// The latest game of each group and how many it has, the most recently played group first.
    pub fn groups(&self) -> Vec<(&Record, usize)> {
        #[expect(
            clippy::mutable_key_type,
            reason = "a category hashes by its address, which never changes"
        )]
        let mut groups: HashMap<Group, (&Record, usize)> = HashMap::new();
        for record in self.all().filter(|record| record.facts.is_played()) {
            let (latest, count) = groups.entry(record.group()).or_insert((record, 0));
            if record.facts.at >= latest.facts.at {
                *latest = record;
            }
            *count += 1;
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort_by_key(|(latest, _)| Reverse((latest.facts.at, latest.id)));
        groups
    }

    /// Where the best time without help stands on a ladder, leaving out one attempt if asked.
    pub fn standing(&self, ladder: &Ladder, without: Option<AttemptId>) -> Option<Standing> {
        let counts = |record: &&Record| {
            record.facts.is_unassisted_win()
                && !record.facts.is_cleared
                && Some(record.id) != without
                && record.category.ladder() == Some(ladder)
        };
        Some(
            ladder.standing(
                self.all()
                    .filter(counts)
                    .map(|record| record.facts.elapsed_ms)
                    .min()?,
            ),
        )
    }

    /// The finished games that follow each other with no long break up to `wall`, the latest first.
    pub fn sitting(&self, kind: Kind, wall: u64) -> Vec<&Record> {
        let mut games = oldest_first(
            self.all()
                .filter(|record| record.facts.is_played() && record.kind() == Some(kind)),
        );
        games.reverse();
        let mut later = wall;
        let follows = |game: &&Record| {
            let began = game.facts.at.saturating_sub(game.facts.elapsed_ms.into());
            std::mem::replace(&mut later, began).saturating_sub(game.facts.at) <= LONGEST_BREAK_MS
        };
        games
            .into_iter()
            .take_while(follows)
            .filter(|game| game.facts.outcome.is_some())
            .collect()
    }

    pub fn daily_wins(&self) -> Vec<DailyWin<'_>> {
        let wins = self.all().filter(|record| record.facts.is_done());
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

fn oldest_first<'a>(records: impl Iterator<Item = &'a Record>) -> Vec<&'a Record> {
    let mut records: Vec<_> = records.collect();
    records.sort_by_key(|record| record.facts.at);
    records
}
