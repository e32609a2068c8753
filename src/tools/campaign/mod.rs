//! The map of Heist's stages, and what lies beside the campaign: endless rooms, extra stages and the player's own rooms.

mod screen;
pub mod text;

use std::rc::Rc;

pub use screen::TOOL;

use crate::app::tool::{Sources, Tool};
use crate::engine::game::Kind;
use crate::engine::link::Recipe;
use crate::engine::scene::Drawing;
use crate::games::heist::{Heist, Room, Spec, draw_room, stages};
use crate::games::hunt::Level;
use crate::store::Item;
use crate::store::campaign::{BestStars, Campaign, StageProgress};
use crate::text::{Keyword, Named, Phrase};
use crate::tools::editor;

/// The map. All that it shows is read from storage.
pub struct HeistMap;

/// The whole screen.
#[derive(Debug, PartialEq)]
pub struct MapView {
    pub campaign: Campaign,
    /// Each with its id. Their stars are no part of the campaign's.
    pub extras: Vec<(u32, StageProgress)>,
    /// The name and address of each level of endless boards.
    pub endless: Vec<(Phrase, String)>,
    pub rooms: Vec<OwnRoom>,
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

impl Tool for HeistMap {}

impl HeistMap {
    pub fn view(&self, &Sources { history, store, .. }: &Sources) -> MapView {
        let kind = Kind::of::<Heist>();
        let best = BestStars::of(&history.records, kind);
        let endless = |&level: &Level| {
            (
                level.name(),
                Recipe::of::<Heist>(&Spec::endless(level)).category_address(),
            )
        };
        MapView {
            campaign: Campaign::of(&history.records, kind).expect("Heist has stages"),
            extras: stages::extras()
                .map(|id| (id, best.stage(Recipe::of::<Heist>(&Spec::Stage(id)), true)))
                .collect(),
            endless: Level::ALL.iter().map(endless).collect(),
            rooms: Item::all(store).into_iter().filter_map(own_room).collect(),
        }
    }
}

fn own_room(kept: Item) -> Option<OwnRoom> {
    let room = Room::from_link(kept.room()?).ok()?;
    let edit = editor::edit_address(&kept);
    Some(OwnRoom {
        picture: Rc::new(Drawing::new(room.size(), &|scene, camera| {
            draw_room::room(scene, &room, stages::place(None), camera);
        })),
        address: if room.opening().is_ok() {
            editor::play_address(room, &kept.name)
        } else {
            edit.clone()
        },
        edit,
        name: kept.name,
    })
}
