//! The lists of stored games: the saves, and the recent games.

use std::rc::Rc;

use crate::app::library::Durability;
use crate::app::{Action, App, Dialog, Download, Offer, PageAction, Picture, text};
use crate::engine::game::Kind;
use crate::store::{Item, ItemKind, Key, Save, SaveHeading};
use crate::text::{Phrase, format};

/// The Saves page.
#[derive(Debug, PartialEq)]
pub struct SavesPage {
    pub list: Rc<SaveList>,
    /// What to do, if the browser has not promised to keep what is stored.
    pub advice: Option<Phrase>,
}

/// The dialog for saving a game, or loading another of its kind.
#[derive(Debug, PartialEq)]
pub struct SaveDialog {
    pub kind: Kind,
    pub list: Rc<SaveList>,
}

/// The dialog for naming a save.
#[derive(Debug, PartialEq)]
pub struct RenameView {
    pub key: Key,
    pub name: String,
}

/// Stored games, the newest first.
#[derive(Debug, PartialEq)]
pub struct SaveList {
    pub saves: Vec<SaveItem>,
    pub recent: Vec<SaveItem>,
    /// One of the two lists goes on.
    pub has_more: bool,
}

/// One stored game.
#[derive(Debug, PartialEq)]
pub struct SaveItem {
    pub key: String,
    pub name: String,
    pub facts: Vec<String>,
    /// These three are `None` if it cannot be read.
    pub kind: Option<Kind>,
    pub picture: Option<Picture>,
    pub saved_at: Option<u64>,
    pub buttons: Vec<Offer>,
}

pub fn page(app: &App, shown: usize) -> SavesPage {
    let advice = if app.device.erases_unused_sites {
        text::ERASED_AFTER_A_WEEK
    } else {
        text::MAY_BE_ERASED
    };
    SavesPage {
        list: list(app, None, shown),
        advice: (app.library.durability() == Durability::Erasable).then_some(advice),
    }
}

/// The first `shown` of each list: of every game or, inside a game, of that one.
pub fn list(app: &App, only: Option<Kind>, shown: usize) -> Rc<SaveList> {
    app.views.saves.get((app.stamp(), only, shown), || {
        let mut saves = saves(app, only);
        if only.is_none() {
            // Rooms are listed on their game's map, and replays by the coach.
            let drafts = Item::all(app.library.store())
                .into_iter()
                .filter(|item| matches!(item.kind, ItemKind::Draft { .. }));
            saves.extend(drafts.map(|item| item.key()));
        }
        let is_listed = |json: &str| {
            only.is_none() || SaveHeading::read(json).map(|heading| heading.kind) == only
        };
        let recent = app
            .library
            .history()
            .recent()
            .iter()
            .filter(|game| is_listed(&game.save));
        let recent: Vec<Key> = recent.map(|game| Key::Recent(game.id)).collect();
        let items = |keys: &[Key]| {
            keys.iter()
                .take(shown)
                .filter_map(|key| item(app, key, only.is_some()))
                .collect()
        };
        SaveList {
            saves: items(&saves),
            recent: items(&recent),
            has_more: saves.len().max(recent.len()) > shown,
        }
    })
}

/// The keys of the saves in local storage. Those that cannot be read come last.
fn saves(app: &App, only: Option<Kind>) -> Vec<Key> {
    let mut dated: Vec<(u64, Key)> = Vec::new();
    for key in app.library.store().keys().into_iter().filter(Key::is_save) {
        let heading = app
            .library
            .store()
            .get(&key)
            .and_then(|json| SaveHeading::read(&json));
        let is_listed = match (&key, &heading) {
            (Key::Autosave(_), Some(heading)) => only.is_none() && heading.is_listed_under(&key),
            (_, Some(heading)) => only.is_none_or(|kind| kind == heading.kind),
            (_, None) => only.is_none(),
        };
        if is_listed {
            let saved_at = heading.map_or(0, |heading| heading.saved_at);
            dated.insert(
                dated.partition_point(|&(other, _)| other > saved_at),
                (saved_at, key),
            );
        }
    }
    dated.into_iter().map(|(_, key)| key).collect()
}

fn item(app: &App, key: &Key, is_in_game: bool) -> Option<SaveItem> {
    let lang = app.lang();
    let json = app.library.stored_game(key)?;
    if let Some(item) = Item::from_json(&json) {
        return Some(super::items::row(app, key, &item));
    }
    let save = Save::read(&json);
    let unnamed = match key {
        Key::Autosave(_) => text::AUTOSAVE,
        Key::Recent(_) => text::UNFINISHED,
        _ => text::PREVIOUS_GAME,
    };
    let (name, facts) = match &save {
        Err(why) => (lang.text(text::UNREADABLE), vec![why.sentence(lang)]),
        Ok(Save {
            name,
            board,
            attempt,
            ..
        }) => {
            let category = format::facts(&[
                lang.text(board.kind().info().name),
                text::board_title(lang, attempt),
            ]);
            (
                name.clone().unwrap_or_else(|| lang.text(unnamed)),
                vec![category, text::progress(lang, &**board, attempt)],
            )
        }
    };
    let save = save.ok();
    Some(SaveItem {
        key: key.name(),
        buttons: buttons(key, save.as_ref(), &name, is_in_game),
        name,
        facts,
        kind: save.as_ref().map(|save| save.board.kind()),
        saved_at: save.as_ref().map(|save| save.saved_at),
        picture: save.map(|save| Picture::of_game(save.board)),
    })
}

/// Overwrite is offered only inside a game, where it is plain what would be written.
fn buttons(key: &Key, save: Option<&Save>, name: &str, is_in_game: bool) -> Vec<Offer> {
    let is_recent = matches!(key, Key::Recent(_));
    let is_in_play = matches!(key, Key::Autosave(_)) && save.is_some();
    let is_named_slot = !is_recent && save.is_some_and(|save| save.name.is_some());
    let mut buttons = Vec::new();
    let mut offer = |label, action| buttons.push(Offer { label, action });
    if save.is_some() {
        offer(
            if is_recent {
                text::CONTINUE
            } else {
                text::LOAD
            },
            Action::Load(key.clone()),
        );
    }
    if is_in_game {
        if is_named_slot {
            offer(
                text::OVERWRITE,
                Action::Page(PageAction::Save {
                    over: Some(key.clone()),
                    name: name.to_owned(),
                }),
            );
        }
        return buttons;
    }
    if save.is_some() && !is_in_play {
        let rename = Dialog::Rename {
            key: key.clone(),
            name: name.to_owned(),
        };
        offer(
            if is_recent {
                text::NAME_IT
            } else {
                text::RENAME
            },
            Action::Open(rename),
        );
    }
    offer(
        text::DOWNLOAD,
        Action::Page(PageAction::Download(Download::Slot(key.clone()))),
    );
    if !is_in_play {
        offer(text::DELETE, Action::Page(PageAction::Delete(key.clone())));
    }
    buttons
}
