//! The map of Heist's stages, with the stars that the records hold.

pub mod text;

use super::Context;
use super::Sources;
use super::Tool;
use super::ToolEvent;
use super::ToolView;
use crate::engine::game::Kind;
use crate::engine::link::Query;
use crate::engine::link::Recipe;
use crate::games::heist::Heist;
use crate::games::heist::Spec;
use crate::games::heist::stages;
use crate::games::hunt::Level;
use crate::grid::Seed;
use crate::store::Records;
use crate::text::Keyword;
use crate::text::Named;
use crate::text::Phrase;

/// Each chapter's first stage, its name, and what it brings in.
const CHAPTERS: [(u32, Phrase, Phrase); 6] = {
    use crate::games::heist::text::HOUND_IS;
    use crate::games::heist::text::LESSON_LURE;
    use crate::games::heist::text::PATROLLER_IS;
    use crate::games::heist::text::RAM_IS;
    [
        (1, text::PATROLLERS, PATROLLER_IS),
        (stages::FIRST_HOUND, text::HOUNDS, HOUND_IS),
        (stages::FIRST_RAM, text::RAMS, RAM_IS),
        (stages::FIRST_KNOCK_OUT, text::KNOCK_OUTS, LESSON_LURE),
        (stages::FIRST_MIXED, text::TOGETHER, text::TOGETHER_IS),
        (stages::FIRST_HARD, text::VAULT, text::VAULT_IS),
    ]
};

/// The map. All that it shows is read from the records.
pub struct Campaign;

/// The whole screen.
#[derive(Debug, PartialEq)]
pub struct CampaignView {
    pub chapters: Vec<Chapter>,
    pub stars: u32,
    /// The first stage that has no star or, after that, the first that lacks one.
    pub next: Option<Stage>,
    /// The name and address of each level of endless boards.
    pub endless: Vec<(Phrase, String)>,
}

/// Some stages that are about one thing.
#[derive(Debug, PartialEq)]
pub struct Chapter {
    pub name: Phrase,
    pub about: Phrase,
    pub stages: Vec<Stage>,
}

/// One stage, and the most stars that it has been won with.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub number: u32,
    pub address: String,
    pub stars: u32,
}

fn address(spec: Spec) -> String {
    Recipe::of::<Heist>(&spec).category_address()
}

fn all_stages(records: &Records) -> Vec<Stage> {
    let mut all: Vec<Stage> = (1..=stages::COUNT)
        .map(|number| Stage {
            number,
            address: address(Spec::Stage(number)),
            stars: 0,
        })
        .collect();
    for record in records.all().filter(|record| record.facts.is_played()) {
        if let Some(stars) = record.facts.score
            && let Some(stage) = all
                .iter_mut()
                .find(|stage| stage.address == record.category.address())
        {
            stage.stars = stage.stars.max(stars.min(3));
        }
    }
    all
}

pub fn star_total(records: &Records) -> u32 {
    all_stages(records).iter().map(|stage| stage.stars).sum()
}

impl Tool for Campaign {
    fn game(&self) -> Option<Kind> {
        Some(Kind::of::<Heist>())
    }

    fn values(&self) -> Option<Query> {
        None
    }

    fn handle(&mut self, _: ToolEvent, _: &mut Context) {}

    fn view(&self, sources: &Sources) -> ToolView {
        let all = all_stages(&sources.history.records);
        let ends = CHAPTERS
            .iter()
            .skip(1)
            .map(|&(first, ..)| first)
            .chain([stages::COUNT + 1]);
        let chapter = |(&(first, name, about), end): (&(u32, Phrase, Phrase), u32)| Chapter {
            name,
            about,
            stages: all[first as usize - 1..end as usize - 1].to_vec(),
        };
        let first_under = |stars| all.iter().find(|stage| stage.stars < stars).cloned();
        ToolView::Campaign(CampaignView {
            chapters: CHAPTERS.iter().zip(ends).map(chapter).collect(),
            stars: all.iter().map(|stage| stage.stars).sum(),
            next: first_under(1).or_else(|| first_under(3)),
            endless: Level::ALL
                .iter()
                .map(|&level| {
                    (
                        level.name(),
                        address(Spec::Endless {
                            level,
                            seed: Seed(0),
                        }),
                    )
                })
                .collect(),
        })
    }
}
