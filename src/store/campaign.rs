//! How far the player has come through a game's stages. It is worked out from the records, so backups carry it.

use std::collections::HashMap;

use super::Records;
use crate::engine::game::{Chapter, Ending, Kind};
use crate::engine::link::Recipe;
use crate::engine::scene::{Place, Sprite};
use crate::text::Phrase;

pub const STARS_A_STAGE: u32 = 3;

/// A game's series with the player's results.
#[derive(Debug, PartialEq)]
pub struct Campaign {
    pub chapters: Vec<ChapterProgress>,
    pub next_label: Phrase,
    pub ending: Ending,
}

/// One chapter with the player's results.
#[derive(Debug, PartialEq)]
pub struct ChapterProgress {
    pub name: Phrase,
    pub place: &'static Place,
    pub hero: Sprite,
    /// How many more stages of the chapter before must be won to open it.
    pub wins_lacking: usize,
    pub stages: Vec<StageProgress>,
}

/// One stage, and the most stars that it has been won with.
#[derive(Clone, Debug, PartialEq)]
pub struct StageProgress {
    pub recipe: Recipe,
    pub stars: u32,
    /// That many were won only with help.
    pub was_helped: bool,
    pub is_open: bool,
}

/// For each category of a game that has been played: its most stars, and whether those needed no help.
pub struct BestStars<'a>(HashMap<&'a str, (u32, bool)>);

impl<'a> BestStars<'a> {
    pub fn of(records: &'a Records, kind: Kind) -> BestStars<'a> {
        let mut best: HashMap<&str, (u32, bool)> = HashMap::new();
        for record in records
            .all()
            .filter(|record| record.facts.is_played() && record.kind() == Some(kind))
        {
            let own = (
                record.facts.score.unwrap_or(0).min(STARS_A_STAGE),
                !record.facts.assisted,
            );
            let best = best.entry(record.category.address()).or_default();
            *best = own.max(*best);
        }
        BestStars(best)
    }

    /// A stage that has been played is open, even in a chapter that is not.
    pub fn stage(&self, recipe: Recipe, is_chapter_open: bool) -> StageProgress {
        let best = self.0.get(recipe.category_address().as_str());
        let (stars, is_unaided) = best.copied().unwrap_or_default();
        StageProgress {
            recipe,
            stars,
            was_helped: stars > 0 && !is_unaided,
            is_open: is_chapter_open || best.is_some(),
        }
    }
}

impl ChapterProgress {
    /// Two thirds of its stages open the next chapter.
    fn wins_to_go(&self) -> usize {
        let won = self.stages.iter().filter(|stage| stage.stars > 0).count();
        (2 * self.stages.len()).div_ceil(3).saturating_sub(won)
    }
}

impl Campaign {
    /// `None` for a game that has no stages.
    pub fn of(records: &Records, kind: Kind) -> Option<Campaign> {
        let series = kind.code().series()?;
        let best = BestStars::of(records, kind);
        let mut chapters: Vec<ChapterProgress> = Vec::new();
        for Chapter {
            name,
            place,
            hero,
            stages,
        } in series.chapters
        {
            let wins_lacking = chapters.last().map_or(0, ChapterProgress::wins_to_go);
            let stages = stages
                .into_iter()
                .map(|recipe| best.stage(recipe, wins_lacking == 0))
                .collect();
            chapters.push(ChapterProgress {
                name,
                place,
                hero,
                wins_lacking,
                stages,
            });
        }
        Some(Campaign {
            chapters,
            next_label: series.next,
            ending: series.ending,
        })
    }

    pub fn stages(&self) -> impl Iterator<Item = &StageProgress> {
        self.chapters.iter().flat_map(|chapter| &chapter.stages)
    }

    pub fn stage(&self, recipe: &Recipe) -> Option<&StageProgress> {
        self.stages().find(|stage| stage.recipe == *recipe)
    }

    pub fn stars(&self) -> u32 {
        self.stages().map(|stage| stage.stars).sum()
    }

    pub fn most_stars(&self) -> u32 {
        STARS_A_STAGE * self.stages().count() as u32
    }

    pub fn is_won(&self) -> bool {
        self.stages().all(|stage| stage.stars > 0)
    }

    /// Where the player stands: after their furthest win or, if the way is closed there, at the first stage that lacks a win or a star.
    pub fn current(&self) -> Option<&StageProgress> {
        let stages: Vec<_> = self.stages().collect();
        let furthest = stages.iter().rposition(|stage| stage.stars > 0);
        let ahead = stages
            .get(furthest.map_or(0, |index| index + 1))
            .filter(|stage| stage.is_open);
        let first_under = |stars| stages.iter().find(|stage| stage.stars < stars);
        ahead
            .or_else(|| first_under(1))
            .or_else(|| first_under(STARS_A_STAGE))
            .copied()
    }

    /// What a win of this stage leads to: the next one, unless that is in a closed chapter or there is none.
    pub fn after(&self, recipe: &Recipe) -> Option<&StageProgress> {
        let next = self
            .stages()
            .skip_while(|stage| stage.recipe != *recipe)
            .nth(1)?;
        let opens_chapter = self
            .chapters
            .iter()
            .any(|chapter| chapter.stages.first() == Some(next));
        (next.is_open || !opens_chapter).then_some(next)
    }
}
