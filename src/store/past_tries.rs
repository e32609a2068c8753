//! What the player has done on one board. Dailies, challenges and the rule on second tries all ask here.

use super::{Record, Records};
use crate::engine::Fingerprint;
use crate::engine::link::Recipe;
use crate::engine::session::{Attempt, Finish};

/// The records of one board, oldest first.
pub struct PastTries<'a>(Vec<&'a Record>);

impl Records {
    /// A board is known by its fingerprint or, before it is dealt and in the records of earlier releases, by its link.
    pub fn on_board(
        &self,
        fingerprint: Option<Fingerprint>,
        recipe: Option<&Recipe>,
    ) -> PastTries<'_> {
        let link =
            recipe.map(|recipe| (recipe.category_address(), recipe.board_values().to_string()));
        let daily = recipe.and_then(|recipe| Some((recipe.daily_date()?, recipe.kind())));
        let is_on_board = |record: &&Record| {
            let has_fingerprint = fingerprint.is_some() && record.facts.board == fingerprint;
            let has_link = link.as_ref().is_some_and(|(category, values)| {
                record.board_values.as_deref() == Some(values)
                    && record.category.address() == category
            });
            let is_daily = daily.is_some_and(|(date, kind)| {
                record.facts.daily == Some(date) && record.kind() == Some(kind)
            });
            has_fingerprint || has_link || is_daily
        };
        let mut records: Vec<&Record> = self.all().filter(is_on_board).collect();
        records.sort_by_key(|record| record.facts.at);
        PastTries(records)
    }
}

impl<'a> PastTries<'a> {
    /// Whether some other try ended, or went at least as far as this one had.
    pub fn came_before(&self, attempt: &Attempt) -> bool {
        let mut others = self.0.iter().filter(|other| other.id != attempt.id);
        others.any(|other| other.facts.outcome.is_some() || other.facts.actions >= attempt.actions)
    }

    /// The last try in which anything was done.
    pub fn latest(&self) -> Option<&'a Record> {
        self.0
            .iter()
            .copied()
            .rfind(|record| record.facts.actions > 0)
    }

    /// The result that would stand in a challenge's table.
    pub fn best(&self) -> Option<(&'a Record, Finish)> {
        let results = self
            .0
            .iter()
            .filter_map(|&record| Some((record, record.facts.finish()?)));
        results.min_by_key(|(record, finish)| (record.facts.assisted, finish.rank()))
    }

    /// The tries that were begun and left, the furthest first.
    pub fn unfinished(&self) -> Vec<&'a Record> {
        let mut left = self.0.clone();
        left.retain(|record| record.facts.outcome.is_none() && record.facts.actions > 0);
        left.sort_by_key(|record| std::cmp::Reverse(record.facts.actions));
        left
    }
}
