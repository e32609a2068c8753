//! The map of Heist's stages, with the stars that the records hold.

mod screen;
pub mod text;

use std::rc::Rc;

pub use screen::TOOL;

use crate::app::tool::{Sources, Tool};
use crate::engine::link::Recipe;
use crate::engine::scene::Drawing;
use crate::games::heist::stages::{self, CHAPTERS, Standing};
use crate::games::heist::{Heist, Room, Spec, draw_room};
use crate::games::hunt::Level;
use crate::store::{Item, Records};
use crate::text::{Keyword, Lang, Named, Phrase};
use crate::tools::editor;

/// The map. Apart from each chapter's picture, all that it shows is read from storage.
pub struct Campaign {
    pictures: Vec<Rc<Drawing>>,
}

/// The whole screen.
#[derive(Debug, PartialEq)]
pub struct CampaignView {
    pub chapters: Vec<ChapterView>,
    pub extras: Vec<StageView>,
    /// Of the campaign and the extra stages together.
    pub stars: u32,
    pub most_stars: u32,
    /// The campaign's first stage that has no star or, after that, the first that lacks one.
    pub next: Option<StageView>,
    pub has_ended: bool,
    /// The name and address of each level of endless boards.
    pub endless: Vec<(Phrase, String)>,
    pub rooms: Vec<OwnRoom>,
}

/// Some stages in one place.
#[derive(Debug, PartialEq)]
pub struct ChapterView {
    pub name: Phrase,
    pub about: Phrase,
    /// The name of its walls' colour.
    pub colour: &'static str,
    pub picture: Rc<Drawing>,
    pub stages: Vec<StageView>,
}

/// One stage, and the most stars that it has been won with.
#[derive(Clone, Debug, PartialEq)]
pub struct StageView {
    pub id: u32,
    /// What its button shows.
    pub number: usize,
    pub title: String,
    pub address: String,
    pub stars: u32,
    /// That many were won only with a hint.
    pub was_helped: bool,
}

/// A room that the player drew.
#[derive(Debug, PartialEq)]
pub struct OwnRoom {
    pub name: String,
    pub picture: Rc<Drawing>,
    /// It leads to the game or, for a room that lacks a piece, to the editor.
    pub address: String,
    pub edit: String,
}

fn picture(room: &Room, stage: Option<u32>) -> Rc<Drawing> {
    Rc::new(Drawing::new(room.size(), &|scene, camera| {
        draw_room::room(scene, room, stages::place(stage), camera);
    }))
}

/// By their ids, from 1.
fn all_stages(records: &Records, lang: Lang) -> Vec<StageView> {
    let stage = |id: u32| {
        let recipe = Recipe::of::<Heist>(&Spec::Stage(id));
        let number = Standing::of(id).map_or(id as usize, |standing| standing.index + 1);
        StageView {
            id,
            number,
            title: recipe.title(lang),
            address: recipe.category_address(),
            stars: 0,
            was_helped: false,
        }
    };
    let mut all: Vec<_> = (1..=stages::COUNT).map(stage).collect();
    for record in records.all().filter(|record| record.facts.is_played()) {
        if let Some(stars) = record.facts.score.map(|stars| stars.min(3))
            && let Some(stage) = all
                .iter_mut()
                .find(|stage| stage.address == record.category.address())
            && (stars, !record.facts.assisted) > (stage.stars, !stage.was_helped)
        {
            (stage.stars, stage.was_helped) = (stars, record.facts.assisted);
        }
    }
    all
}

impl Default for Campaign {
    fn default() -> Campaign {
        let last_rooms = CHAPTERS
            .iter()
            .filter_map(|chapter| chapter.stages.last())
            .filter_map(|stage| Some(picture(&stages::room(stage.id)?, Some(stage.id))));
        Campaign {
            pictures: last_rooms.collect(),
        }
    }
}

impl Tool for Campaign {}

impl Campaign {
    pub fn view(
        &self,
        &Sources {
            lang,
            history,
            store,
            ..
        }: &Sources,
    ) -> CampaignView {
        let all = all_stages(&history.records, lang);
        let stage = |id: u32| all[id as usize - 1].clone();
        let chapter = |(chapter, picture): (&stages::Chapter, &Rc<Drawing>)| ChapterView {
            name: chapter.name,
            about: chapter.about,
            colour: chapter.place.wall.word(),
            picture: picture.clone(),
            stages: chapter.stages.iter().map(|it| stage(it.id)).collect(),
        };
        let first_under = |stars| {
            stages::in_campaign()
                .map(stage)
                .find(|stage| stage.stars < stars)
        };
        let own = |kept: Item| {
            let room = Room::from_link(kept.room()?).ok()?;
            let edit = editor::edit_address(&kept);
            Some(OwnRoom {
                picture: picture(&room, None),
                address: if room.opening().is_ok() {
                    editor::play_address(room)
                } else {
                    edit.clone()
                },
                edit,
                name: kept.name,
            })
        };
        CampaignView {
            chapters: CHAPTERS.iter().zip(&self.pictures).map(chapter).collect(),
            extras: stages::extras().map(stage).collect(),
            stars: all.iter().map(|stage| stage.stars).sum(),
            most_stars: 3 * stages::COUNT,
            next: first_under(1).or_else(|| first_under(3)),
            has_ended: first_under(1).is_none(),
            endless: Level::ALL
                .iter()
                .map(|&level| {
                    (
                        level.name(),
                        Recipe::of::<Heist>(&Spec::endless(level)).category_address(),
                    )
                })
                .collect(),
            rooms: Item::all(store).into_iter().filter_map(own).collect(),
        }
    }
}
