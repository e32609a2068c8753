//! The lists of stored games.

use std::rc::Rc;

use crate::app::{Action, App, Dialog, Download, Offer, Picture, text};
use crate::engine::game::Kind;
use crate::engine::text::format;
use crate::store::{Key, Slot};

/// Stored games, the newest first.
#[derive(Debug, PartialEq)]
pub struct SaveList {
    pub items: Vec<SaveItem>,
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

/// Every stored game or, inside a game, that game's.
pub fn list(app: &App, only: Option<Kind>) -> Rc<SaveList> {
    let is_listed = |slot: &Slot| match (&slot.key, &slot.save) {
        // An autosave before the first move holds nothing that its link does not.
        (Key::Autosave(_), Ok(save)) => only.is_none() && save.attempt.actions > 0,
        (_, Ok(save)) => only.is_none_or(|kind| kind == save.board.kind()),
        (_, Err(_)) => only.is_none(),
    };
    app.views.saves.get((app.stamp(), only), || {
        let slots = app.store.slots().into_iter().filter(is_listed);
        SaveList {
            items: slots.map(|slot| item(app, slot, only.is_some())).collect(),
        }
    })
}

fn item(app: &App, Slot { key, save }: Slot, is_brief: bool) -> SaveItem {
    let lang = app.lang();
    let is_autosave = matches!(key, Key::Autosave(_));
    let mut buttons = Vec::new();
    let mut offer = |label, action| buttons.push(Offer { label, action });
    let (name, facts) = match &save {
        Err(why) => (lang.text(text::UNREADABLE), vec![why.sentence(lang)]),
        Ok(save) => {
            let kind = save.board.kind();
            let unnamed = if is_autosave {
                text::AUTOSAVE
            } else {
                text::PREVIOUS_GAME
            };
            let name = save.name.clone().unwrap_or_else(|| lang.text(unnamed));
            offer(text::LOAD, Action::Load(key.clone()));
            if save.name.is_some() && app.games.get(kind).is_some() {
                offer(
                    text::OVERWRITE,
                    Action::Save {
                        over: Some(key.clone()),
                        name: name.clone(),
                    },
                );
            }
            if !is_brief && !is_autosave {
                offer(
                    text::RENAME,
                    Action::Open(Dialog::Rename {
                        key: key.clone(),
                        name: name.clone(),
                    }),
                );
            }
            let category = format::facts(&[
                lang.text(kind.info().name),
                text::board_title(lang, &save.attempt),
            ]);
            (name, vec![category, text::progress(lang, save)])
        }
    };
    if !is_brief {
        offer(
            text::DOWNLOAD,
            Action::Download(Download::Slot(key.clone())),
        );
        if !is_autosave || save.is_err() {
            offer(text::DELETE, Action::Delete(vec![key.clone()]));
        }
    }
    let save = save.ok();
    SaveItem {
        key: key.name(),
        name,
        facts,
        kind: save.as_ref().map(|save| save.board.kind()),
        saved_at: save.as_ref().map(|save| save.saved_at),
        picture: save.map(|save| Picture(Rc::new(save.board))),
        buttons,
    }
}
